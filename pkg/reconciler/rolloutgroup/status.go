package rolloutgroup

import (
	"context"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/apis"
	"knative.dev/pkg/controller"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/events"
	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/scaler"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

const (
	reasonNoStatefulSets   = "NoStatefulSets"
	reasonPodsDown         = "PodsDown"
	reasonPodStuck         = "PodStuck"
	reasonDeadlineExceeded = "ProgressDeadlineExceeded"
	reasonMisconfigured    = "Misconfigured"
)

// report computes the whole status. The generated reconciler stores it.
func (r *reconciler) report(group *v1alpha1.RolloutGroup, v *zones.View, awaited string, rolledOut conditions.Verdict, scaled map[string]scaler.Outcome) {
	members := v.Group(group.Name)
	last := group.Status.Zones
	group.Status.Zones, group.Status.Replicas, group.Status.UpdatedReplicas, group.Status.ReadyReplicas = nil, 0, 0, 0
	for _, z := range members {
		status := zoneStatus(z, scaled)
		status.SettledAt = v.SettledAt(z, last)
		group.Status.Zones = append(group.Status.Zones, status)
		group.Status.Replicas += status.Replicas
		group.Status.UpdatedReplicas += status.UpdatedReplicas
		group.Status.ReadyReplicas += status.ReadyReplicas
	}

	if awaited != "" {
		rolledOut = conditions.Unknown(conditions.ReasonOutOfDate, "A change to StatefulSet %s is being stored.", awaited)
	} else if len(members) == 0 {
		rolledOut = empty
	}
	available := availability(members)

	switch {
	case (rolledOut.IsTrue() || isIntendedWait(rolledOut)) && available.IsTrue():
		group.Status.WaitingSince = nil
	case group.Status.WaitingSince == nil || !slices.EqualFunc(last, group.Status.Zones, sameProgress):
		group.Status.WaitingSince = ptr.To(zones.RoundUp(v.Now))
	}
	if deadline := zones.ProgressDeadline(members); group.Status.WaitingSince != nil && !v.Before(group.Status.WaitingSince.Add(deadline)) {
		rolledOut, available = overdue(rolledOut, deadline), overdue(available, deadline)
	}

	conditions.Set(group, v1alpha1.RolloutGroupConditionRolledOut, rolledOut)
	conditions.Set(group, v1alpha1.RolloutGroupConditionAvailable, available)
	conditions.Set(group, v1alpha1.RolloutGroupConditionScaled, scaling(members, scaled))
	conditions.Set(group, v1alpha1.RolloutGroupConditionConfigured, r.configuration(group.Namespace, v, members))
}

// isIntendedWait reports whether the rollout stands still because its settings say so.
func isIntendedWait(v conditions.Verdict) bool {
	return v.Reason == zones.ReasonPaused || v.Reason == zones.ReasonSoaking
}

// overdue turns a wait that has outlasted the progress deadline into a failure.
func overdue(v conditions.Verdict, deadline time.Duration) conditions.Verdict {
	if v.Status != corev1.ConditionUnknown || isIntendedWait(v) {
		return v
	}
	return conditions.False(reasonDeadlineExceeded, "No progress for %v; still trying. %s", deadline, v.Message)
}

var empty = conditions.Unknown(reasonNoStatefulSets, "No StatefulSet names this group in its label %s or its annotation %s.", zones.LabelGroup, zones.AnnotationGroup)

func markEmpty(group *v1alpha1.RolloutGroup) {
	group.Status = v1alpha1.RolloutGroupStatus{Status: group.Status.Status}
	conditions.Set(group, v1alpha1.RolloutGroupConditionRolledOut, empty)
}

func zoneStatus(z *zones.Zone, scaled map[string]scaler.Outcome) v1alpha1.ZoneStatus {
	status := v1alpha1.ZoneStatus{
		Name: z.Name(), Generation: z.Set.Generation, Revision: z.Set.Status.UpdateRevision, Replicas: z.Replicas(),
		UpdatedReplicas: z.Count(func(p *zones.Pod) bool { return !p.Outdated }),
		ReadyReplicas:   z.Count(func(p *zones.Pod) bool { return !p.Down() }),
		Warnings:        z.Warnings,
	}
	if outcome, known := scaled[z.Name()]; known {
		if status.Scaling = outcome.Verdict.Message; outcome.Target != z.Replicas() {
			status.TargetReplicas = &outcome.Target
		}
	}
	return status
}

// sameProgress leaves readiness out: a pod that keeps turning ready and crashing is no progress.
func sameProgress(a, b v1alpha1.ZoneStatus) bool {
	return a.Name == b.Name && a.Revision == b.Revision && a.Replicas == b.Replicas && a.UpdatedReplicas == b.UpdatedReplicas
}

func availability(members []*zones.Zone) conditions.Verdict {
	causes := zones.WhyUnavailable(members)
	if causes == "" {
		return conditions.True()
	}
	for _, z := range members {
		// An outdated pod is about to be replaced, and an unschedulable one may be waiting for its node.
		if z.Observed() && z.Count(func(p *zones.Pod) bool {
			return p.Health >= zones.PartlyServing && p.Cause != "" && !p.Outdated && p.Cause != corev1.PodReasonUnschedulable
		}) > 0 {
			return conditions.False(reasonPodStuck,
				"In %s a pod cannot run the present template: %s. Correct the cause or the template; stuck pods are then replaced.", z.Name(), causes)
		}
	}
	return conditions.Unknown(reasonPodsDown, "Waiting for pods: %s.", causes)
}

// scaling combines the outcomes, with the reason of the worst and the messages of all.
func scaling(members []*zones.Zone, scaled map[string]scaler.Outcome) conditions.Verdict {
	worst := conditions.True()
	var messages []string
	for _, z := range members {
		if outcome, known := scaled[z.Name()]; known && !outcome.Verdict.IsTrue() {
			worst = conditions.Worst(worst, outcome.Verdict)
			messages = append(messages, z.Name()+": "+outcome.Verdict.Message+".")
		}
	}
	worst.Message = strings.Join(messages, " ")
	return worst
}

func (r *reconciler) configuration(namespace string, v *zones.View, members []*zones.Zone) conditions.Verdict {
	problems := slices.Concat(r.caches.BudgetProblems(namespace, v, members), v.CoverageProblems(members))
	for _, z := range members {
		for _, warning := range z.Warnings {
			problems = append(problems, z.Name()+": "+warning)
		}
	}
	if len(problems) == 0 {
		return conditions.True()
	}
	return conditions.False(reasonMisconfigured, "%s.", strings.Join(problems, ". "))
}

// recordEvents records an Event for each change of condition that a person would want to know of.
func recordEvents(ctx context.Context, before, after *v1alpha1.RolloutGroup) {
	recorder := controller.GetEventRecorder(ctx)
	was, is := conditions.Get(before, apis.ConditionReady), conditions.Get(after, apis.ConditionReady)
	events.ReadyChanged(ctx, after, was)
	if is.Reason != was.Reason && isIntendedWait(is) {
		recorder.Event(after, corev1.EventTypeNormal, is.Reason, is.Message)
	}
	for _, condition := range []apis.ConditionType{v1alpha1.RolloutGroupConditionScaled, v1alpha1.RolloutGroupConditionConfigured} {
		if is := conditions.Get(after, condition); is.IsFalse() && is != conditions.Get(before, condition) {
			recorder.Event(after, corev1.EventTypeWarning, is.Reason, is.Message)
		}
	}
}
