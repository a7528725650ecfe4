// Package hpa hands a Revision's scale to a HorizontalPodAutoscaler.
package hpa

import (
	"context"

	appsv1 "k8s.io/api/apps/v1"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	deploymentinformer "knative.dev/pkg/client/injection/kube/informers/apps/v1/deployment/filtered"
	hpainformer "knative.dev/pkg/client/injection/kube/informers/autoscaling/v2/horizontalpodautoscaler/filtered"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"

	"ebbtide.dev/serving/internal/api/config/live"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/api/statuscas"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/pkg/client/injection/client"
	painformer "ebbtide.dev/serving/pkg/client/injection/informers/autoscaling/v1alpha1/podautoscaler"
	sksinformer "ebbtide.dev/serving/pkg/client/injection/informers/networking/v1alpha1/serverlessservice"
	pareconciler "ebbtide.dev/serving/pkg/client/injection/reconciler/autoscaling/v1alpha1/podautoscaler"
)

// NewController returns the controller of PodAutoscalers of the HPA class.
func NewController(ctx context.Context, configMaps configmap.Watcher) *controller.Impl {
	autoscalers, serverless := painformer.Get(ctx), sksinformer.Get(ctx)
	deployments, hpas := deploymentinformer.Get(ctx, keys.RevisionUID), hpainformer.Get(ctx, keys.RevisionUID)

	r := &reconciler{
		kube:        kubeclient.Get(ctx),
		client:      client.Get(ctx).AutoscalingV1alpha1(),
		deployments: deployments.Lister(),
		hpas:        hpas.Lister(),
		serverless:  serverless.Lister(),
	}
	impl := reconcile.Wrap(pareconciler.NewImpl(statuscas.With(ctx), r, keys.ClassHPA, func(impl *controller.Impl) controller.Options {
		return controller.Options{ConfigStore: live.NewStore(ctx, configMaps, func(string) { impl.GlobalResync(autoscalers.Informer()) })}
	}))

	watch.SameName(autoscalers, impl)
	watch.SameName(serverless, impl)
	watch.SameName(hpas, impl)
	// Most Deployments are another class's.
	watch.Each(deployments, func(deployment *appsv1.Deployment) {
		pa, err := autoscalers.Lister().PodAutoscalers(deployment.Namespace).Get(deployment.Labels[keys.Revision])
		if err == nil && pa.Annotations[keys.Class] == keys.ClassHPA {
			impl.Enqueue(pa)
		}
	})
	return impl
}
