package zones

import (
	"cmp"
	"slices"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

// repair replaces outdated pods that serve in part. Clients that find pods by a ring still use them, so they need
// their zone's turn. But a broken helper container leaves no zone whole, so the turn cannot wait for that. It is
// decided for each container instead: a pod may go while every container that is ready in it is ready in all pods of
// the other zones. That holds whichever container is the one that clients use.
func (v *View) repair(due []*Pod, last []v1alpha1.ZoneStatus, step *Step) conditions.Verdict {
	first := due[0]
	verdict := conditions.Unknown(ReasonWaitingForZone, "Pod %s has a ready container, so it waits for its turn: %s.",
		first.Name, whyDisrupted(v.Group(first.Zone.Group), v.holdsBack(first)))
	stalemate := true
	for _, p := range due {
		z := p.Zone
		stalemate = stalemate && whyDisrupted(v.Zones, v.holdsBack(p)) != ""
		if whyDisrupted(v.othersInGroup(z), v.holdsBack(p)) != "" || z.countDown(v.holdsBack(p)) >= z.MaxUnavailable {
			continue
		}
		if soak := v.soakBeforeRepair(p, last); !soak.IsTrue() {
			return soak
		}
		if refusal := v.replaceWithinBudget(p, step); !refusal.Allowed() {
			verdict = heldByBudget(refusal)
		}
	}

	if p := slices.MaxFunc(due, byRepairOrder); stalemate && len(step.Replace) == 0 && v.onlyRepairHelps(p) {
		if soak := v.soakBeforeRepair(p, last); !soak.IsTrue() {
			return soak
		}
		v.replace(p, step)
	}
	if len(step.Replace) > 0 {
		p := step.Replace[len(step.Replace)-1]
		return conditions.Unknown(ReasonRolling, "Updating %s: %s.", p.Zone.Name(), p.whyDown())
	}
	return verdict
}

// needsRepair reports whether a pod serves in part, is not expected to recover, and has a new template waiting.
func (v *View) needsRepair(p *Pod) bool {
	return p.Health == PartlyServing && !p.Surplus && p.replaceable() && p.Zone.rollable() && v.staysDown(p)
}

// holdsBack returns the test for the pods that count as down when p is to be updated. A pod that has the present
// template must become whole before its own zone or a later one goes on, or a bad template would spread. But that pod
// may need its peers to become ready, so one whose main container is down waits only for the progress deadline.
func (v *View) holdsBack(p *Pod) func(*Pod) bool {
	overdue := p.Health == PartlyServing && p.mainIsDown() && !v.Before(p.Since.Add(ProgressDeadline(v.Group(p.Zone.Group))))
	return func(other *Pod) bool {
		hadItsTurn := !other.Outdated && other.Zone.Name() <= p.Zone.Name()
		return other != p && other.Down() && ((hadItsTurn && !overdue) || !other.standsInFor(p))
	}
}

// standsInFor reports whether both pods serve in part, and p has every container ready that other has.
func (p *Pod) standsInFor(other *Pod) bool {
	if p.Health != PartlyServing || other.Health != PartlyServing || p.Surplus || p.Reserved != "" || p.mayBeLost() {
		return false
	}
	return !slices.ContainsFunc(other.readyContainers, func(name string) bool { return !slices.Contains(p.readyContainers, name) })
}

// soakBeforeRepair leaves out the earlier zones that are not rolled out, because their healthy pods wait for p. If p's
// main container is down, a soak would only make the outage longer.
func (v *View) soakBeforeRepair(p *Pod, last []v1alpha1.ZoneStatus) conditions.Verdict {
	if p.mainIsDown() {
		return conditions.True()
	}
	z := p.Zone
	return v.soak(filter(v.Group(z.Group), func(o *Zone) bool { return o.Name() < z.Name() && o.Settled() }), z, last)
}

// onlyRepairHelps reports whether nothing that p waits for will come up unless some pod is repaired first. One pod
// must then go out of turn. While it is away this is false, so no second one follows.
func (v *View) onlyRepairHelps(p *Pod) bool {
	for _, z := range v.Zones {
		// Under OrderedReady, Kubernetes creates no pod after an unready one, and removes none.
		var blocker *Pod
		if z.Set.Spec.PodManagementPolicy != appsv1.ParallelPodManagement {
			blocker = find(z.Pods, func(q *Pod) bool { return q.Health >= PartlyServing && !q.Surplus })
		}
		if blocker != nil && blocker.Health == PartlyServing && !v.needsRepair(blocker) {
			blocker = nil // No repair frees the pods behind it.
		}
		if z.Missing > 0 && (blocker == nil || z.firstMissing() < blocker.Ordinal) {
			return false
		}
		for _, q := range filter(z.Pods, v.holdsBack(p)) {
			switch {
			case v.needsRepair(q) && q.Reserved == "":
			case q.Surplus && q.Health != Terminating && blocker != nil:
			case q.Cause == corev1.PodReasonUnschedulable && z.sizeWith(q) > z.served:
				// An upscale found no room. The downscale that undoes it may be waiting for this repair.
			default:
				return false
			}
		}
	}
	return true
}

// byRepairOrder ranks highest the pod whose zone most likely fails its clients already.
func byRepairOrder(a, b *Pod) int {
	signs := func(p *Pod) []bool {
		z := p.Zone
		return []bool{
			p.mainIsDown(),
			p.mayBeLost(),
			z.Missing > 0 && z.firstMissing() < z.Ordinal(z.served),
			z.Missing > 0 || z.hasSurplus(),
		}
	}
	return slices.CompareFunc(signs(a), signs(b), func(a, b bool) int {
		rank := map[bool]int{true: 1}
		return cmp.Compare(rank[a], rank[b])
	})
}
