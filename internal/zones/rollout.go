package zones

import (
	"cmp"
	"net/http"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

// Reasons why a group is not rolled out.
const (
	ReasonRolling          = "Rolling"
	ReasonWaitingForZone   = "WaitingForZone"
	ReasonWaitingForBudget = "WaitingForBudget"
	ReasonSoaking          = "Soaking"
	ReasonPaused           = "Paused"
	ReasonNotOnDelete      = "NotOnDelete"
	ReasonBudgetUnusable   = "BudgetUnusable"
)

// unreadyGrace is how long an unready pod is expected to recover by itself.
const unreadyGrace = 30 * time.Second

// Step is the next step of a rollout.
type Step struct {
	// Replace are the pods to delete. The view's ledger holds their reservations.
	Replace []*Pod
	// Decisions are those that budgets made, for the metrics.
	Decisions []Decision
	// Verdict is True when every pod has its set's template, and else says what is being waited for.
	Verdict conditions.Verdict
}

// Roll decides a group's next step. It reads from last, the group's stored status, when each soak began.
func (v *View) Roll(group string, last []v1alpha1.ZoneStatus) Step {
	zones := v.Group(group)
	if z := find(zones, func(z *Zone) bool { return !IsOnDelete(z.Set) }); z != nil {
		return Step{Verdict: conditions.False(ReasonNotOnDelete,
			"StatefulSet %s must have spec.updateStrategy.type OnDelete. No pod of the group is updated until it has. "+
				"If it is not one of the zones, set the groups apart with the annotation %s.", z.Name(), AnnotationGroup)}
	}
	var step Step
	v.replaceDownPods(zones, &step)
	step.Verdict = v.updateNextZone(zones, last, &step)
	return step
}

// replaceDownPods replaces outdated pods that are already down. That takes nothing out of service, so it ignores
// zone order and budgets. This is what lets a corrected template reach a group in any state.
func (v *View) replaceDownPods(zones []*Zone, step *Step) {
	// A pod that is unready but not stuck may be catching up. So we replace such pods in one zone at a time. If the
	// replacements do not turn ready, the next zone waits for the progress deadline.
	busy := slices.ContainsFunc(zones, (*Zone).recovering)
	deadline := ProgressDeadline(zones)
	for _, z := range filter(zones, (*Zone).rollable) {
		wait, before := unreadyGrace, len(step.Replace)
		if busy {
			wait = max(unreadyGrace, deadline)
		}
		for _, p := range z.Pods {
			// A pod that serves in part is left to repair, unless a downscale has already given it up.
			down := p.Health >= Unready || (p.Health == PartlyServing && p.Surplus)
			if down && p.replaceable() && (p.Cause != "" || !v.Before(p.Since.Add(wait))) {
				v.replace(p, step)
			}
		}
		busy = busy || len(step.Replace) > before
	}
}

// updateNextZone replaces as many pods of the zone whose turn it is as the limits allow.
func (v *View) updateNextZone(zones []*Zone, last []v1alpha1.ZoneStatus, step *Step) conditions.Verdict {
	if z := find(zones, func(z *Zone) bool { return !z.Observed() }); z != nil {
		return conditions.Unknown(conditions.ReasonOutOfDate, "Waiting for Kubernetes to observe the latest change to StatefulSet %s.", z.Name())
	}
	outdated := filter(zones, (*Zone).Outdated)
	if len(outdated) == 0 {
		return conditions.True()
	}
	waiting := filter(outdated, (*Zone).rollable)
	if len(waiting) == 0 {
		if z := find(outdated, func(z *Zone) bool { return z.Set.DeletionTimestamp != nil }); z != nil {
			return conditions.Unknown(ReasonWaitingForZone, "StatefulSet %s is being deleted, so its pods are not updated. Its finalizers say what it waits for.", z.Name())
		}
		return conditions.Unknown(ReasonPaused, "StatefulSet %s is paused. Remove its annotation %s to go on.", outdated[0].Name(), AnnotationPaused)
	}

	var due []*Pod
	for _, z := range waiting {
		due = append(due, filter(z.Pods, v.needsRepair)...)
	}
	if len(due) > 0 {
		return v.repair(due, last, step)
	}

	// If a zone is already disrupted, it must go next. Any other choice would disrupt a second zone.
	z := cmp.Or(find(waiting, (*Zone).Disrupted), waiting[0])
	if causes := whyDisrupted(v.othersInGroup(z), (*Pod).Down); causes != "" {
		return conditions.Unknown(ReasonWaitingForZone, "%s is updated once the other zones are whole: %s.", z.Name(), causes)
	}
	if verdict := v.soak(zones[:slices.Index(zones, z)], z, last); !verdict.IsTrue() {
		return verdict
	}

	var refusal Decision
	for _, p := range z.Pods {
		// An unready pod in a later zone may recover in a moment, and then the first zone should go first. If it does
		// not recover, replaceDownPods or repair replaces it.
		mayRecover := p.Health != Serving && z != waiting[0]
		if !p.replaceable() || p.Surplus || mayRecover || slices.Contains(step.Replace, p) || z.countDown(besides(p)) >= z.MaxUnavailable {
			continue
		}
		if decision := v.replaceWithinBudget(p, step); !decision.Allowed() {
			refusal = cmp.Or(refusal, decision)
		}
	}
	if len(step.Replace) > 0 || refusal == (Decision{}) {
		return conditions.Unknown(ReasonRolling, "Updating %s: %s.", z.Name(), z.whyDown((*Pod).Down))
	}
	return heldByBudget(refusal)
}

func (v *View) replaceWithinBudget(p *Pod, step *Step) Decision {
	decision := v.decideUpdate(p)
	if step.Decisions = append(step.Decisions, decision); decision.Allowed() {
		v.replace(p, step)
	}
	return decision
}

func heldByBudget(refusal Decision) conditions.Verdict {
	if refusal.Code == http.StatusTooManyRequests {
		return conditions.Unknown(ReasonWaitingForBudget, "%s.", refusal.Message)
	}
	return conditions.False(ReasonBudgetUnusable, "The rollout goes on once this is corrected: %s.", refusal.Message)
}

// soak holds z back until each zone before it has run the new template for long enough.
func (v *View) soak(earlier []*Zone, z *Zone, last []v1alpha1.ZoneStatus) conditions.Verdict {
	for _, before := range filter(earlier, (*Zone).rollable) {
		soak := v.soakOf(before)
		if soak == 0 || before.Replicas() == 0 {
			continue
		}
		since := v.SettledAt(before, last)
		if since == nil {
			return conditions.Unknown(ReasonWaitingForZone, "%s is updated first, once %s is whole: %s.", before.Name(), z.Name(), z.whyDown((*Pod).Down))
		}
		if until := since.Add(soak); v.Before(until) {
			return conditions.Unknown(ReasonSoaking, "%s soaks until %s. Then %s is updated.", before.Name(), formatTime(until), z.Name())
		}
	}
	return conditions.True()
}

// soakOf is the zone's own soak, or else the longest in its group.
func (v *View) soakOf(z *Zone) time.Duration {
	if z.Soak.Given && z.Soak.Err == nil {
		return z.Soak.Value
	}
	return slices.MaxFunc(v.Group(z.Group), func(a, b *Zone) int { return cmp.Compare(a.Soak.Value, b.Soak.Value) }).Soak.Value
}

// SettledAt returns since when all of a zone's pods have served with its present template, or nil. A pod that goes
// down during the soak restarts the soak. One that goes down afterwards does not.
func (v *View) SettledAt(z *Zone, last []v1alpha1.ZoneStatus) *metav1.Time {
	var known *metav1.Time
	for _, status := range last {
		if status.Name == z.Name() && status.Revision == z.Set.Status.UpdateRevision {
			known = status.SettledAt
		}
	}
	soaked := func(by time.Time) bool { return known != nil && !by.Before(known.Add(v.soakOf(z))) }
	switch {
	case !z.Settled() && !z.Outdated() && soaked(v.Now):
		return known
	case !z.Settled() || len(z.Pods) == 0:
		return nil
	}
	// Kubernetes rounds the time down to the second.
	newest := slices.MaxFunc(z.Pods, func(a, b *Pod) int { return a.Since.Compare(b.Since) }).Since.Add(time.Second)
	if soaked(newest) {
		return known
	}
	return ptr.To(RoundUp(newest))
}

// ProgressDeadline is how long a group may make no progress before that is reported.
func ProgressDeadline(zones []*Zone) time.Duration {
	var longest time.Duration
	for _, z := range zones {
		longest = max(longest, z.ProgressDeadline)
	}
	return cmp.Or(longest, defaultProgressDeadline)
}

func (v *View) replace(p *Pod, step *Step) {
	v.reserve(p, v1alpha1.DisruptionUpdate, writeLifetime)
	step.Replace = append(step.Replace, p)
}

// replaceable is also true of a pod that is already reserved for an update, because the replica that reserved it may
// have crashed before deleting it.
func (p *Pod) replaceable() bool {
	return p.Outdated && p.Health != Terminating && (p.Reserved == "" || p.Reserved == v1alpha1.DisruptionUpdate)
}

func (z *Zone) rollable() bool { return z.Observed() && !z.Paused && z.Set.DeletionTimestamp == nil }

// recovering reports whether pods are on their way to the present template, or have it and are not ready.
func (z *Zone) recovering() bool {
	stalled := false
	for _, p := range z.Pods {
		switch {
		case p.Health == Terminating, p.Health >= PartlyServing && !p.Outdated:
			return true
		case p.Health >= PartlyServing:
			stalled = true
		}
	}
	// Under OrderedReady, missing pods are waiting for the stalled one.
	return z.Missing > 0 && !stalled
}
