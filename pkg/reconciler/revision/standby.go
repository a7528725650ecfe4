package revision

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"knative.dev/pkg/controller"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// showStandby copies the autoscaler's condition Standby, which is no part of Ready. It records an Event when
// a resize fails, since the condition goes with the pod.
func showStandby(ctx context.Context, revision *v1.Revision, pa *v1alpha1.PodAutoscaler) {
	if pa.Status.GetCondition(v1alpha1.PodAutoscalerConditionStandby) == nil {
		_ = revision.GetConditionSet().Manage(revision.GetStatus()).ClearCondition(v1.RevisionConditionStandby) // It fails only for a part of Ready.
		return
	}
	verdict := conditions.Get(pa, v1alpha1.PodAutoscalerConditionStandby)
	if verdict.IsFalse() && verdict.Reason != conditions.Get(revision, v1.RevisionConditionStandby).Reason {
		controller.GetEventRecorder(ctx).Event(revision, corev1.EventTypeWarning, verdict.Reason, verdict.Message)
	}
	conditions.Set(revision, v1.RevisionConditionStandby, verdict)
}
