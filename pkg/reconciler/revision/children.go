package revision

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/kmap"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/internal/serving/rollout"
	autoscalingv1alpha1 "ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/reconciler/revision/resources"
)

func (r *reconciler) syncChildren(ctx context.Context, revision *v1.Revision, quota rollout.Quota, granting []*v1.Route) error {
	quota, accepting, quotaErr := r.acceptQuota(ctx, revision, quota, granting)
	cfg, ns := config.FromContext(ctx), revision.Namespace
	parent := child.ParentOf(revision, r.client.ServingV1().Revisions(ns))

	// The pod template is not updated here, so that no later setting or release restarts a pod. syncTemplate makes the
	// only changes to it. The replicas are the autoscaler's.
	deployment := resources.MakeDeployment(revision, cfg, quota)
	pullTagsAfresh(&deployment.Spec.Template.Spec, cfg)
	_, deploymentErr := child.Sync(ctx, parent, r.deployments.Deployments(ns), r.kube.AppsV1().Deployments(ns), deployment, func(have *appsv1.Deployment) {
		have.Labels, have.Annotations = kmap.Union(have.Labels, deployment.Labels), kmap.Union(have.Annotations, deployment.Annotations)
		retryCreation(have, time.Now())
	})

	wantPA := resources.MakePodAutoscaler(revision, cfg, quota)
	// Evictions follow the present strategy, not the one that the Revision was created under.
	if configuration, err := r.configurations.Configurations(ns).Get(revision.Labels[keys.Configuration]); err == nil {
		wantPA.Spec.NoSurge = annotations.Rollout(configuration.Annotations, cfg.Network).Strategy == annotations.StrategyRecreate
	}
	if accepting {
		wantPA.Annotations[keys.AcceptingQuota] = "true"
	}
	autoscalers := r.client.AutoscalingV1alpha1().PodAutoscalers(ns)
	pa, paErr := child.Sync(ctx, parent, r.autoscalers.PodAutoscalers(ns), autoscalers, wantPA, func(have *autoscalingv1alpha1.PodAutoscaler) {
		// A change of the default class applies only to new Revisions.
		if class := have.Annotations[keys.Class]; class != "" && revision.Annotations[keys.Class] == "" {
			wantPA.Annotations[keys.Class] = class
		}
		have.Labels, have.Annotations, have.Spec = wantPA.Labels, wantPA.Annotations, wantPA.Spec
	})
	if paErr != nil || pa.DeletionTimestamp != nil {
		return errors.Join(quotaErr, deploymentErr, paErr)
	}

	// The ServerlessService is made here, not by the autoscaler, so that every class has one.
	sks := resources.MakeServerlessService(revision, pa)
	services := r.client.NetworkingV1alpha1().ServerlessServices(ns)
	_, sksErr := child.Sync(ctx, child.ParentOf(pa, autoscalers), r.services.ServerlessServices(ns), services, sks, func(have *networkingv1alpha1.ServerlessService) {
		have.Labels, have.Spec = sks.Labels, sks.Spec
	})
	return errors.Join(quotaErr, deploymentErr, sksErr)
}

// acceptQuota does the reading for the Revision's part in the pod-quota handshake.
func (r *reconciler) acceptQuota(ctx context.Context, revision *v1.Revision, granted rollout.Quota, granting []*v1.Route) (quota rollout.Quota, accepting bool, err error) {
	if len(granting) == 0 {
		return granted, false, nil
	}
	pa, _ := r.autoscalers.PodAutoscalers(revision.Namespace).Get(revision.Name)
	deployment, _ := r.deployments.Deployments(revision.Namespace).Get(resources.DeploymentName(revision))
	// If a Route has changed, its watch event brings another pass.
	hasChanged := func(route *v1.Route) bool {
		fresh, getErr := r.client.ServingV1().Routes(route.Namespace).Get(ctx, route.Name, metav1.GetOptions{})
		if getErr != nil && !apierrors.IsNotFound(getErr) {
			err = fmt.Errorf("read Route %q: %w", route.Name, getErr)
		}
		return getErr != nil || fresh.ResourceVersion != route.ResourceVersion
	}
	quota, accepting = rollout.Accept(granted, pa, deployment, func() bool { return !slices.ContainsFunc(granting, hasChanged) })
	return quota, accepting, err
}
