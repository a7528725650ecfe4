package kpa

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/pkg/reconciler/internal/drain"
)

// pod is a pod that its ReplicaSet counts, and what gateways say of it.
type pod struct {
	*corev1.Pod
	drain.State
	inFlight int
	drained  bool
}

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
func planDrains(pods []pod, want int32, timeout time.Duration, now time.Time) (changes []podChange, recheck time.Duration) {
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
		switch leaving, left := i < len(pods)-int(want), p.MarkedAt.Add(timeout).Sub(now); {
		case p.Doomed:
		case !leaving && p.Evicting(now):
			wakeIn(p.LastAsked.Add(drain.AbandonedAfter).Sub(now))
		case !leaving && (p.Mark != "" || abandoned(p)):
			change = drain.Undo()
		case !leaving:
		case p.Status.PodIP == "", p.Mark != "" && (p.drained || left <= 0):
			change = drain.Doom(p.State, now)
		case p.Mark == "":
			change = drain.Mark(now)
		default:
			wakeIn(left)
		}
		if change != nil {
			changes = append(changes, podChange{p.Pod, change})
		}
	}
	return changes, recheck
}

// planReplicas returns the replicas nearest to want at which the ReplicaSet deletes doomed pods alone,
// and the doomed pods that it will not delete.
func planReplicas(pods []pod, replicas, want int32) (next int32, strays []*corev1.Pod) {
	pods = slices.Clone(pods)
	slices.SortStableFunc(pods, func(a, b pod) int { return cmp.Or(cmp.Compare(a.rank(), b.rank()), trueFirst(a.Doomed, b.Doomed)) })
	kept := pods
	for len(kept) > 0 && kept[0].Doomed {
		kept = kept[1:]
	}
	next = max(want, min(replicas, int32(len(kept))))

	// While others drain, the replicas are still to fall and will take the doomed with them.
	draining := slices.ContainsFunc(pods, func(p pod) bool { return p.Mark != "" && !p.Doomed }) && next > want
	if int(next) >= len(pods) && !draining {
		for _, p := range pods {
			if p.Doomed {
				strays = append(strays, p.Pod)
			}
		}
	}
	return next, strays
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
