package drain

import (
	"cmp"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/kube/podstatus"
	"ebbtide.dev/serving/internal/kube/requeue"
	"ebbtide.dev/serving/internal/serving/standby"
)

// We cannot tell a ReplicaSet which pods to delete. When it shrinks, it takes pods that are unscheduled,
// pending or unready first, and looks at the deletion cost only among equals. So a scale-down has two
// halves: PlanChanges drains the pods that are to go, and PlanReplicas lowers the replicas only as far as
// the ReplicaSet is sure to take drained ones.

// deletionRank is what a shrinking ReplicaSet looks at before the deletion cost. Lower goes first.
func deletionRank(p *corev1.Pod) int {
	switch {
	case p.Spec.NodeName == "":
		return 0
	case p.Status.Phase == corev1.PodPending:
		return 1
	case p.Status.Phase != corev1.PodRunning:
		return 2
	case !podstatus.IsReady(p):
		return 3
	}
	return 4
}

// AheadOfRemoving counts the pods that a shrinking ReplicaSet would take before it has taken all Removing ones.
func AheadOfRemoving(pods []*corev1.Pod) (ahead int32) {
	var last int
	for _, pod := range pods {
		if podstatus.IsActive(pod) && StoredPhase(pod) == Removing {
			last = max(last, deletionRank(pod))
		}
	}
	for _, pod := range pods {
		if podstatus.IsActive(pod) && StoredPhase(pod) != Removing && deletionRank(pod) < last {
			ahead++
		}
	}
	return ahead
}

// mayBeDeletedFirst reports whether a shrinking ReplicaSet could take this pod instead of a Removing one.
// That is so for every unready pod, because the Removing one can turn ready at any moment. A pod that is
// being evicted is left to the webhook, since a disruption budget may yet keep it in service.
func (p Pod) mayBeDeletedFirst() bool {
	return p.Phase != Removing && !podstatus.IsReady(p.Pod) && p.Eviction.LastAsked.IsZero()
}

// PodChange is a Change and the pod that it is for.
type PodChange struct {
	Pod    *corev1.Pod
	Change Change
}

// PlanChanges returns the next phase changes on the way from replicas to want pods, and when to plan again.
// The pods are those that the ReplicaSet counts.
func PlanChanges(pods []Pod, replicas, want int32, now time.Time) (changes []PodChange, recheck time.Duration) {
	// Pods beyond the replicas are for the Deployment to remove, as when it is restarted by hand.
	surplus := 0
	if want < replicas {
		surplus = len(pods) - int(want)
	}
	shrinking := int(min(replicas, lowestSafeReplicas(pods, replicas, want))) < len(pods) && len(removing(pods)) > 0

	for i, p := range inRemovalOrder(pods, now) {
		var change Change
		switch leaving := i < surplus || p.Replacement == ReadyToRemove; {
		case p.Phase == Removing:
		case leaving && now.Sub(p.Eviction.Allowed) < deletedWithin:
			// The pod is being deleted, and its ReplicaSet will replace it. Lowering the replicas for it would race with that.
			recheck = requeue.Soonest(recheck, p.Eviction.Allowed.Add(deletedWithin).Sub(now))
		case leaving && (p.Phase == Drained || p.Status.PodIP == ""):
			change = Remove(p.Phase, now)
		case leaving, shrinking && p.mayBeDeletedFirst():
			if !p.Phase.DrainRequested() {
				change = Request(now)
			}
			recheck = requeue.Soonest(recheck, p.DrainLeft)
		case shrinking && p.Phase.DrainRequested() && len(pods) > int(replicas):
			// The pod has turned ready, but the ReplicaSet is choosing now and may not have seen that.
		case p.Eviction.IsPending(now):
			recheck = requeue.Soonest(recheck, p.Eviction.LastAsked.Add(abandonedAfter).Sub(now))
		case p.Phase.DrainRequested() || p.Eviction.isAbandoned(now):
			change = Cancel()
		}
		if change != nil {
			changes = append(changes, PodChange{p.Pod, change})
		}
	}
	return changes, recheck
}

// inRemovalOrder sorts a copy of pods so that those we would rather lose come first.
func inRemovalOrder(pods []Pod, now time.Time) []Pod {
	// crowding is how many pods on the same node we would rather keep. Removing the highest first leaves
	// the rest spread over the nodes. It is all zeros for the first sort, which finds those preferences.
	crowding := map[types.UID]int{}
	order := func(a, b Pod) int {
		return cmp.Or(
			trueFirst(a.Phase == Removing, b.Phase == Removing),
			trueFirst(a.Replacement == ReadyToRemove, b.Replacement == ReadyToRemove),
			cmp.Compare(deletionRank(a.Pod), deletionRank(b.Pod)),
			trueFirst(a.Fault != "", b.Fault != ""),
			trueFirst(!a.Eviction.isAbandoned(now), !b.Eviction.isAbandoned(now)),
			trueFirst(a.Phase.DrainRequested(), b.Phase.DrainRequested()),
			trueFirst(a.Eviction.IsPending(now), b.Eviction.IsPending(now)),
			trueFirst(a.Health.Suspected, b.Health.Suspected),
			trueFirst(standby.IsMarked(a.Pod), standby.IsMarked(b.Pod)),
			cmp.Compare(crowding[b.UID], crowding[a.UID]),
			cmp.Compare(a.InFlight, b.InFlight),
			b.CreationTimestamp.Compare(a.CreationTimestamp.Time),
		)
	}
	pods = slices.SortedStableFunc(slices.Values(pods), order)
	onNode := map[string]int{}
	for _, p := range slices.Backward(pods) {
		crowding[p.UID] = onNode[p.Spec.NodeName]
		onNode[p.Spec.NodeName]++
	}
	slices.SortStableFunc(pods, order)
	return pods
}

// PlanReplicas returns the replicas nearest to want at which the ReplicaSet deletes only drained pods,
// and the Removing pods that it will not delete at that count.
func PlanReplicas(pods []Pod, replicas, want int32) (next int32, deleteDirectly []*corev1.Pod) {
	next, leaving := lowestSafeReplicas(pods, replicas, want), removing(pods)
	if int(next) >= len(pods) {
		// While other pods drain, the replicas are still to fall, and will then take the Removing ones too.
		if next > want && slices.ContainsFunc(pods, func(p Pod) bool { return p.Phase == Draining || p.Phase == Drained }) {
			return next, nil
		}
		return next, leaving
	}
	if next < replicas && slices.ContainsFunc(pods, func(p Pod) bool { return p.mayBeDeletedFirst() && p.Phase != Drained }) {
		// We cannot lower the replicas yet: the ReplicaSet could delete an unready pod that still has requests.
		// If load has risen meanwhile, delete Removing pods directly, so that their replacements start now.
		return min(replicas, int32(len(pods))), leaving[min(len(leaving), len(pods)-int(want)):]
	}
	return next, nil
}

// lowestSafeReplicas returns the replicas nearest to want at which the ReplicaSet, as pods rank now,
// deletes only Removing ones.
func lowestSafeReplicas(pods []Pod, replicas, want int32) int32 {
	kept := slices.SortedStableFunc(slices.Values(pods), func(a, b Pod) int {
		return cmp.Or(cmp.Compare(deletionRank(a.Pod), deletionRank(b.Pod)), trueFirst(a.Phase == Removing, b.Phase == Removing))
	})
	for len(kept) > 0 && kept[0].Phase == Removing {
		kept = kept[1:]
	}
	return max(want, min(replicas, int32(len(kept))))
}

func removing(pods []Pod) (found []*corev1.Pod) {
	for _, p := range pods {
		if p.Phase == Removing {
			found = append(found, p.Pod)
		}
	}
	return found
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
