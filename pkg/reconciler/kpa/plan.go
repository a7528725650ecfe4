package kpa

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/serving/drain"
)

// pod is a pod that its ReplicaSet counts, and what gateways say of it.
type pod struct {
	*corev1.Pod
	drain.State
	inFlight int
	// drainLeft is how long a marked pod may still have requests open. It is 0 once gateways have answered.
	drainLeft time.Duration
}

// drained reports whether a pod can go without harm. Gateways see a mark before any later address.
func (p pod) drained() bool { return p.Mark != "" && (p.drainLeft == 0 || p.Status.PodIP == "") }

// exposed reports whether a shrinking ReplicaSet could take a pod that is to stay. It looks at readiness
// before cost, and a doomed pod can turn ready at any moment. Gateways may use a pod before it is ready.
// The mark of one that is being evicted is the webhook's to set, as a disruption budget may yet keep it.
func (p pod) exposed() bool { return !p.Doomed && !drain.IsReady(p.Pod) && p.LastAsked.IsZero() }

// rank is what a shrinking ReplicaSet looks at before the deletion cost: lower goes first.
func (p pod) rank() int {
	switch {
	case p.Spec.NodeName == "":
		return 0
	case p.Status.Phase == corev1.PodPending:
		return 1
	case p.Status.Phase != corev1.PodRunning:
		return 2
	case !drain.IsReady(p.Pod):
		return 3
	}
	return 4
}

type podChange struct {
	pod    *corev1.Pod
	change drain.Change
}

// planDrains returns the changes that move pods toward there being only want of them, and when time
// alone calls for more, or 0.
func planDrains(pods []pod, replicas, want int32, now time.Time) (changes []podChange, recheck time.Duration) {
	// Pods beyond the replicas are the Deployment's to remove, as when it is restarted by hand.
	surplus := 0
	if want < replicas {
		surplus = len(pods) - int(want)
	}
	shrinking := int(min(replicas, withoutDoomed(pods, replicas, want))) < len(pods) && len(doomedOf(pods)) > 0

	wakeIn := func(d time.Duration) {
		if recheck == 0 || d < recheck {
			recheck = d
		}
	}
	abandoned := func(p pod) bool { return !p.LastAsked.IsZero() && !p.Evicting(now) }

	pods = slices.Clone(pods)
	slices.SortStableFunc(pods, func(a, b pod) int {
		return cmp.Or(
			trueFirst(a.Doomed, b.Doomed),
			cmp.Compare(a.rank(), b.rank()),
			trueFirst(!abandoned(a), !abandoned(b)),
			trueFirst(a.Mark != "", b.Mark != ""),
			trueFirst(a.Evicting(now), b.Evicting(now)),
			cmp.Compare(a.inFlight, b.inFlight),
			b.CreationTimestamp.Compare(a.CreationTimestamp.Time),
		)
	})

	for i, p := range pods {
		var change drain.Change
		switch leaving := i < surplus; {
		case p.Doomed:
		case leaving && (p.Status.PodIP == "" || p.drained()):
			change = drain.Doom(p.State, now)
		case leaving, shrinking && p.exposed():
			if p.Mark == "" {
				change = drain.Mark(now)
			} else if !p.drained() {
				wakeIn(p.drainLeft)
			}
		case shrinking && p.Mark != "" && len(pods) > int(replicas):
			// The ReplicaSet is choosing, and may not have seen this one turn ready.
		case p.Evicting(now):
			wakeIn(p.LastAsked.Add(drain.AbandonedAfter).Sub(now))
		case p.Mark != "" || abandoned(p):
			change = drain.Undo()
		}
		if change != nil {
			changes = append(changes, podChange{p.Pod, change})
		}
	}
	return changes, recheck
}

// planReplicas returns the replicas nearest to want at which the ReplicaSet deletes drained pods alone,
// and the doomed pods that it will not delete.
func planReplicas(pods []pod, replicas, want int32) (next int32, strays []*corev1.Pod) {
	next, doomed := withoutDoomed(pods, replicas, want), doomedOf(pods)
	if int(next) >= len(pods) {
		// While others drain, the replicas are still to fall and will take the doomed with them.
		if next > want && slices.ContainsFunc(pods, func(p pod) bool { return p.Mark != "" && !p.Doomed }) {
			return next, nil
		}
		return next, doomed
	}
	if next < replicas && slices.ContainsFunc(pods, func(p pod) bool { return p.exposed() && !p.drained() }) {
		// The fall has to wait, but not the replacement of those that demand wants back.
		return min(replicas, int32(len(pods))), doomed[min(len(doomed), len(pods)-int(want)):]
	}
	return next, nil
}

// withoutDoomed returns the replicas nearest to want at which the ReplicaSet, as pods rank now, deletes doomed ones alone.
func withoutDoomed(pods []pod, replicas, want int32) int32 {
	kept := slices.Clone(pods)
	slices.SortStableFunc(kept, func(a, b pod) int { return cmp.Or(cmp.Compare(a.rank(), b.rank()), trueFirst(a.Doomed, b.Doomed)) })
	for len(kept) > 0 && kept[0].Doomed {
		kept = kept[1:]
	}
	return max(want, min(replicas, int32(len(kept))))
}

func doomedOf(pods []pod) (doomed []*corev1.Pod) {
	for _, p := range pods {
		if p.Doomed {
			doomed = append(doomed, p.Pod)
		}
	}
	return doomed
}

// roomUnder returns the most replicas that a cap allows now. A doomed pod takes up room until it is
// gone, but pushes out no other.
func roomUnder(limit, replicas int32, all []*corev1.Pod) int32 {
	var staying int32
	for _, p := range all {
		switch doomed, live := drain.StateOf(p).Doomed, drain.IsLive(p); {
		case doomed && live:
			limit, replicas = limit-1, replicas-1
		case doomed && p.DeletionTimestamp != nil:
			limit--
		case live:
			staying++
		}
	}
	return max(limit, replicas, staying)
}

func trueFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case a:
		return -1
	}
	return 1
}
