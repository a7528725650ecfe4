package revision

import (
	"context"
	"errors"
	"fmt"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/kmap"

	"ebbtide.dev/serving/internal/config"
	"ebbtide.dev/serving/internal/keys"
	autoscalingv1alpha1 "ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/reconciler/internal/child"
	"ebbtide.dev/serving/pkg/reconciler/internal/rollout"
	"ebbtide.dev/serving/pkg/reconciler/internal/routed"
	"ebbtide.dev/serving/pkg/reconciler/revision/resources"
)

func (r *reconciler) syncChildren(ctx context.Context, revision *v1.Revision, bounds routed.Bounds) error {
	if stands, err := r.confirmRoom(ctx, revision, bounds); !stands {
		return err
	}
	cfg, ns := config.FromContext(ctx), revision.Namespace
	parent := child.ParentOf(revision, r.client.ServingV1().Revisions(ns))

	// The pod template is written once, so that no later setting or release restarts a pod.
	// The replicas are the autoscaler's.
	deployment := resources.MakeDeployment(revision, cfg, bounds)
	_, deploymentErr := child.Sync(ctx, parent, r.deployments.Deployments(ns), r.kube.AppsV1().Deployments(ns), deployment, func(have *appsv1.Deployment) {
		have.Labels, have.Annotations = kmap.Union(have.Labels, deployment.Labels), kmap.Union(have.Annotations, deployment.Annotations)
		retryCreation(have, time.Now())
	})

	wantPA := resources.MakePodAutoscaler(revision, cfg, bounds)
	autoscalers := r.client.AutoscalingV1alpha1().PodAutoscalers(ns)
	pa, paErr := child.Sync(ctx, parent, r.autoscalers.PodAutoscalers(ns), autoscalers, wantPA, func(have *autoscalingv1alpha1.PodAutoscaler) {
		// A new default class is for new Revisions.
		if class := have.Annotations[keys.Class]; class != "" && revision.Annotations[keys.Class] == "" {
			wantPA.Annotations[keys.Class] = class
		}
		have.Labels, have.Annotations, have.Spec = wantPA.Labels, wantPA.Annotations, wantPA.Spec
	})
	if paErr != nil || pa.DeletionTimestamp != nil {
		return errors.Join(deploymentErr, paErr)
	}

	// The ServerlessService is made here, not by the autoscaler, so that every class has one.
	sks := resources.MakeServerlessService(revision, pa)
	services := r.client.NetworkingV1alpha1().ServerlessServices(ns)
	_, sksErr := child.Sync(ctx, child.ParentOf(pa, autoscalers), r.services.ServerlessServices(ns), services, sks, func(have *networkingv1alpha1.ServerlessService) {
		have.Labels, have.Spec = sks.Labels, sks.Spec
	})
	return errors.Join(deploymentErr, sksErr)
}

// confirmRoom reads a Route afresh before the room that its exclusive rollout gives is taken up, as it
// may have given that to another Revision since. If it has changed, its watch event brings another pass.
func (r *reconciler) confirmRoom(ctx context.Context, revision *v1.Revision, bounds routed.Bounds) (stands bool, _ error) {
	var had int32
	if pa, err := r.autoscalers.PodAutoscalers(revision.Namespace).Get(revision.Name); err == nil {
		had = ptr.Deref(pa.Spec.MaxPods, rollout.Unbounded)
	}
	if ptr.Deref(bounds.Max, rollout.Unbounded) <= had {
		return true, nil
	}
	for _, route := range r.routes.Concerning(revision) {
		if state := routed.RolloutOf(route, revision.Labels[keys.Configuration]); state == nil || !state.Exclusive {
			continue
		}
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
