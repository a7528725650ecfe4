package revision

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/apis"
	"knative.dev/pkg/controller"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/events"
	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/internal/serving/health"
	autoscalingv1alpha1 "ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// storedRecord reads back what storeJudgement wrote.
func storedRecord(revision *v1.Revision) health.Record {
	record := health.Record{
		Problem:      health.ProblemOf(revision),
		Proven:       revision.Status.FirstReadyTime != nil,
		WaitingSince: ptr.Deref(revision.Status.WaitingSince, metav1.Time{}).Time,
		GaveUpAfter:  ptr.Deref(revision.Status.GaveUpAfter, metav1.Duration{}).Duration,
	}
	// A failed write of a child shows only in ResourcesAvailable, and must not be read back as a failure
	// of the pods. So ContainerHealthy is what tells whether the last verdict was True.
	if record.Verdict = conditions.Get(revision, v1.RevisionConditionContainerHealthy); !record.Verdict.IsTrue() {
		record.Verdict = conditions.Get(revision, apis.ConditionReady)
	}
	if record.Verdict.IsWriteFailure() && revision.Status.Problem == nil {
		record.Verdict = conditions.Pending()
	}
	return record
}

func storeJudgement(revision *v1.Revision, record health.Record, written conditions.Verdict, now time.Time) {
	healthy, available := record.Verdict, record.Verdict
	if record.Verdict.IsFalse() {
		undecided := conditions.Unknown(health.ReasonDeploying, "No pod is serving.")
		if health.IsContainerFault(record.Verdict.Reason) {
			available = undecided
		} else {
			healthy = undecided
		}
	}
	if !written.IsTrue() && !record.Verdict.IsFalse() {
		available, record.Problem = written, v1.RevisionProblem{}
		if !healthy.IsTrue() {
			healthy = conditions.Pending()
		}
	}
	conditions.Set(revision, v1.RevisionConditionContainerHealthy, healthy)
	conditions.Set(revision, v1.RevisionConditionResourcesAvailable, available)

	status := &revision.Status
	status.WaitingSince, status.GaveUpAfter, status.Problem = nil, nil, nil
	if record.Problem.Reason != "" {
		status.Problem = &record.Problem
	}
	if !record.WaitingSince.IsZero() {
		status.WaitingSince = &metav1.Time{Time: record.WaitingSince}
	}
	if record.GaveUpAfter != 0 {
		status.GaveUpAfter = &metav1.Duration{Duration: record.GaveUpAfter}
	}
	if record.Proven && status.FirstReadyTime == nil {
		status.FirstReadyTime = &metav1.Time{Time: now.Truncate(time.Second)}
	}
}

// writeVerdict says whether the children could be written. After a conflict, the stored answer stands.
func writeVerdict(revision *v1.Revision, err error) conditions.Verdict {
	if !child.IsStaleCache(err) {
		return conditions.OfChild(err)
	}
	stored := conditions.Get(revision, v1.RevisionConditionResourcesAvailable)
	if !stored.IsWriteFailure() {
		return conditions.True()
	}
	stored.Message = health.ProblemOf(revision).Message
	return stored
}

// unwrittenBelow returns a failed write that the ServerlessService or the PodAutoscaler reports, or else True.
// It takes their conditions at any generation. The failure makes us change the PodAutoscaler's quota, and would
// otherwise vanish each time that we did.
func (r *reconciler) unwrittenBelow(revision *v1.Revision) conditions.Verdict {
	pa, err := r.autoscalers.PodAutoscalers(revision.Namespace).Get(revision.Name)
	if err != nil || !metav1.IsControlledBy(pa, revision) {
		return conditions.True()
	}
	if sks, err := r.services.ServerlessServices(pa.Namespace).Get(pa.Name); err == nil && metav1.IsControlledBy(sks, pa) {
		if verdict := conditions.Get(sks, apis.ConditionReady); verdict.IsWriteFailure() {
			return verdict
		}
	}
	if verdict := conditions.Get(pa, autoscalingv1alpha1.PodAutoscalerConditionActive); verdict.IsWriteFailure() {
		return verdict
	}
	return conditions.True()
}

// recordChange records the Events that every kind has. It adds a Warning for a problem that is found
// before the deadline, while Ready is still Unknown.
func recordChange(ctx context.Context, revision *v1.Revision, before conditions.Verdict, problemBefore v1.RevisionProblem) {
	after, problem := conditions.Get(revision, apis.ConditionReady), revision.Status.Problem
	if after.Status == corev1.ConditionUnknown && problem != nil && problem.Reason != problemBefore.Reason {
		controller.GetEventRecorder(ctx).Event(revision, corev1.EventTypeWarning, after.Reason, after.Message)
		return
	}
	events.ReadyChanged(ctx, revision, before)
}
