package revision

import (
	"context"
	"errors"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	"knative.dev/pkg/kmap"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/internal/serving/routed"
	autoscalingv1alpha1 "ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/reconciler/revision/resources"
)

func (r *reconciler) syncChildren(ctx context.Context, revision *v1.Revision, bounds routed.Bounds, granting []*v1.Route) error {
	bounds, claims, roomErr := r.takeRoom(ctx, revision, bounds, granting)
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
	if claims {
		wantPA.Annotations[keys.ClaimsRoom] = "true"
	}
	autoscalers := r.client.AutoscalingV1alpha1().PodAutoscalers(ns)
	pa, paErr := child.Sync(ctx, parent, r.autoscalers.PodAutoscalers(ns), autoscalers, wantPA, func(have *autoscalingv1alpha1.PodAutoscaler) {
		// A new default class is for new Revisions.
		if class := have.Annotations[keys.Class]; class != "" && revision.Annotations[keys.Class] == "" {
			wantPA.Annotations[keys.Class] = class
		}
		have.Labels, have.Annotations, have.Spec = wantPA.Labels, wantPA.Annotations, wantPA.Spec
	})
	if paErr != nil || pa.DeletionTimestamp != nil {
		return errors.Join(roomErr, deploymentErr, paErr)
	}

	// The ServerlessService is made here, not by the autoscaler, so that every class has one.
	sks := resources.MakeServerlessService(revision, pa)
	services := r.client.NetworkingV1alpha1().ServerlessServices(ns)
	_, sksErr := child.Sync(ctx, child.ParentOf(pa, autoscalers), r.services.ServerlessServices(ns), services, sks, func(have *networkingv1alpha1.ServerlessService) {
		have.Labels, have.Spec = sks.Labels, sks.Spec
	})
	return errors.Join(roomErr, deploymentErr, sksErr)
}
