package rollout

import (
	"fmt"
	"slices"
	"time"

	"ebbtide.dev/serving/internal/api/annotations"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// Under Rolling and Recreate, new pods wait for old ones to go, and so for the requests on them. This file keeps
// that wait from becoming an outage. It lists the Revisions that are leaving, so that gateways close their
// streams. And it lets a Revision serve on while its long requests end, if new ones would be held meanwhile.

const (
	// heldStreamGrace is the most that a stream gets while other requests are held until it has ended.
	heldStreamGrace = 5 * time.Second

	// reportLag is how long gateways may take to see a Route's status, and to report what follows from it.
	reportLag = 5 * time.Second
)

// listLeaving tells gateways which Revisions' pods the rollout waits for.
func (s *step) listLeaving() {
	s.state.Leaving, s.state.StreamGracePeriodSeconds = nil, 0
	if !s.state.Exclusive || s.state.Phase != v1.RolloutProgressing && s.state.Phase != v1.RolloutRolledBack {
		return
	}
	staying := s.state.Candidate
	if s.state.Phase == v1.RolloutRolledBack || s.state.Paused {
		staying = s.state.Stable
	}
	for _, r := range s.Revisions {
		if r.Name != staying && !r.Exempt && r.InUse.Pods > 0 {
			s.state.Leaving = append(s.state.Leaving, r.Name)
		}
	}
	if len(s.state.Leaving) == 0 {
		return
	}
	grace := s.Settings.StreamGracePeriod
	if slices.ContainsFunc(s.state.Revisions, func(entry v1.RolloutRevision) bool {
		return entry.Percent > 0 && s.maxPods(entry.Name) == 0 && !s.revision(entry.Name).Exempt
	}) {
		grace = min(grace, heldStreamGrace)
	}
	s.state.StreamGracePeriodSeconds = int32(grace / time.Second)
}

// awaitRequests says which Revision has requests open that were there before the rollout, or returns "".
// Taking its last pod now would hold new requests until those have ended.
func (s *step) awaitRequests() string {
	for _, entry := range s.state.Revisions {
		r := s.revision(entry.Name)
		serves := entry.Percent > 0 && s.maxPods(r.Name) > 0 && !r.Held && r.Failure == ""
		if r.Name == s.state.Candidate || r.Exempt || !r.Awaited || !serves || s.state.StartTime == nil {
			continue
		}
		// By then they are all over. A gateway that still reports some has not seen the rollout.
		if s.waitUntil(s.state.StartTime.Add(max(s.Settings.StreamGracePeriod, r.Timeout) + reportLag)) {
			s.recheckIn(loadPollInterval)
			return fmt.Sprintf("Revision %q serves on while its open requests end. WebSockets and other streams get %v (%s), and are then closed.",
				r.Name, s.Settings.StreamGracePeriod, annotations.StreamGracePeriodKey)
		}
	}
	return ""
}
