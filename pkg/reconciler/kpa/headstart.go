package kpa

import (
	"time"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/conditions"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

// headStart is how long status waits after a wake. The writes that start the pod, which a request is
// waiting for, then need not share the API server with ours and the Revision's.
const headStart = 250 * time.Millisecond

// headStartLeft is called in a pass with demand and no ready pod. It is 0 unless all that status has
// to say is that an idle Revision is waking.
func (r *reconciler) headStartLeft(pa *v1alpha1.PodAutoscaler, deployment *appsv1.Deployment, now time.Time) time.Duration {
	stored, ok := r.deciders.Load(nameOf(pa))
	if !ok || !conditions.Observed(pa) || pa.Spec.MaxPods != nil || conditions.Get(pa, conditionActive).Reason != reasonNoTraffic {
		return 0
	}
	d := stored.(*decider)
	if ptr.Deref(deployment.Spec.Replicas, 1) == 0 {
		d.wokeAt = now
	}
	return max(d.wokeAt.Add(headStart).Sub(now), 0)
}
