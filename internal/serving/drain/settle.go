package drain

import (
	"slices"
	"time"
)

// settleWait is the longest that a scale-down waits for its ReplicaSet, which may never create the pod.
// Evictors ask every 5 or 10 s, so the wait ends between two of their requests.
const settleWait = 7 * time.Second

// Settling keeps a Deployment's replicas from falling just as its ReplicaSet creates a pod. The ReplicaSet
// would delete that pod again when it heard of the lower replicas, and nobody would have drained it.
// The end of an eviction invites this: the ReplicaSet replaces the pod as the surge is taken back.
//
// The zero value is ready for use. Losing one in a restart only begins the wait again.
type Settling struct{ until time.Time }

// Wait returns how long to put off lowering the replicas, or 0 to do it now.
func (s *Settling) Wait(pods []Pod, replicas int32, now time.Time) time.Duration {
	aboutToBeEvicted := func(p Pod) bool { return (p.Phase == Draining || p.Phase == Drained) && p.Eviction.IsPending(now) }
	if len(pods) >= int(replicas) && !slices.ContainsFunc(pods, aboutToBeEvicted) {
		s.until = time.Time{}
		return 0
	}
	// A wait that has run out stays so for a while, so that a write which fails can be tried again.
	if now.After(s.until.Add(settleWait)) {
		s.until = now.Add(settleWait)
	}
	return max(0, s.until.Sub(now))
}
