package revision

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/serving/rollout"
	"ebbtide.dev/serving/internal/serving/routed"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/reconciler/revision/resources"
)

// takeRoom returns the bounds that may be written now, and whether the PodAutoscaler is to claim more.
//
// An exclusive rollout can take room back, and give it to another Revision, while the write that takes
// it up is on its way. So both sides write first and read second: a Revision stores a claim and then
// reads the Route, and the Route stores the withdrawal and then reads the claims. One sees the other.
func (r *reconciler) takeRoom(ctx context.Context, revision *v1.Revision, bounds routed.Bounds, granting []*v1.Route) (_ routed.Bounds, claims bool, _ error) {
	held, claimed := r.roomHeld(revision)
	if len(granting) == 0 || ptr.Deref(bounds.Max, rollout.Unbounded) <= held {
		return bounds, false, nil
	}
	if !claimed {
		return bounds.Capped(held), true, nil
	}
	if stands, err := r.unchanged(ctx, granting); !stands {
		return bounds.Capped(held), true, err
	}
	return bounds, false, nil
}

// roomHeld returns the cap that a Revision's children have now, and whether more has been claimed.
func (r *reconciler) roomHeld(revision *v1.Revision) (pods int32, claimed bool) {
	if pa, err := r.autoscalers.PodAutoscalers(revision.Namespace).Get(revision.Name); err == nil {
		return ptr.Deref(pa.Spec.MaxPods, rollout.Unbounded), pa.Annotations[keys.ClaimsRoom] != ""
	}
	// A PodAutoscaler that is made again must not take away the pods that serve.
	if deployment, err := r.deployments.Deployments(revision.Namespace).Get(resources.DeploymentName(revision)); err == nil {
		return ptr.Deref(deployment.Spec.Replicas, 1), false
	}
	return 0, false
}

// unchanged reads Routes afresh. If one has changed, its watch event brings another pass.
func (r *reconciler) unchanged(ctx context.Context, routes []*v1.Route) (bool, error) {
	for _, route := range routes {
		fresh, err := r.client.ServingV1().Routes(route.Namespace).Get(ctx, route.Name, metav1.GetOptions{})
		if err != nil && !apierrors.IsNotFound(err) {
			return false, fmt.Errorf("read Route %q: %w", route.Name, err)
		}
		if apierrors.IsNotFound(err) || fresh.ResourceVersion != route.ResourceVersion {
			return false, nil
		}
	}
	return true, nil
}
