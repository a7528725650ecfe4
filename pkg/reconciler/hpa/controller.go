// Package hpa hands a Revision's scale to a HorizontalPodAutoscaler.
package hpa

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	deploymentinformer "knative.dev/pkg/client/injection/kube/informers/apps/v1/deployment/filtered"
	hpainformer "knative.dev/pkg/client/injection/kube/informers/autoscaling/v2/horizontalpodautoscaler/filtered"
	podinformer "knative.dev/pkg/client/injection/kube/informers/core/v1/pod/filtered"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"

	"ebbtide.dev/serving/internal/api/config/live"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/api/statuscas"
	"ebbtide.dev/serving/internal/kube/nodes"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/drain"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	"ebbtide.dev/serving/pkg/client/injection/client"
	painformer "ebbtide.dev/serving/pkg/client/injection/informers/autoscaling/v1alpha1/podautoscaler"
	sksinformer "ebbtide.dev/serving/pkg/client/injection/informers/networking/v1alpha1/serverlessservice"
	pareconciler "ebbtide.dev/serving/pkg/client/injection/reconciler/autoscaling/v1alpha1/podautoscaler"
)

// NewController returns the controller of PodAutoscalers of the HPA class.
func NewController(ctx context.Context, configMaps configmap.Watcher) *controller.Impl {
	autoscalers, serverless := painformer.Get(ctx), sksinformer.Get(ctx)
	deployments, hpas := deploymentinformer.Get(ctx, keys.RevisionUID), hpainformer.Get(ctx, keys.RevisionUID)
	pods, reports := podinformer.Get(ctx, keys.RevisionUID), report.AggregatorFrom(ctx)

	r := &reconciler{
		kube:        kubeclient.Get(ctx),
		client:      client.Get(ctx).AutoscalingV1alpha1(),
		deployments: deployments.Lister(),
		hpas:        hpas.Lister(),
		serverless:  serverless.Lister(),
		pods:        watch.ByLabel[*corev1.Pod](pods, keys.RevisionUID),
		observer:    drain.Observer{Gateways: reports, IsNodeLost: nodes.Get(ctx).IsLost},
	}
	impl := reconcile.Wrap(ctx, autoscalers, pareconciler.NewImpl(statuscas.With(ctx), r, keys.ClassHPA, func(impl *controller.Impl) controller.Options {
		return controller.Options{ConfigStore: live.NewStore(ctx, configMaps, func(string) { impl.GlobalResync(autoscalers.Informer()) })}
	}))

	watch.SameName(autoscalers, impl)
	watch.SameName(serverless, impl)
	watch.SameName(hpas, impl)
	// Most Deployments and pods belong to another class.
	enqueueOwner := func(obj metav1.Object) {
		pa, err := autoscalers.Lister().PodAutoscalers(obj.GetNamespace()).Get(obj.GetLabels()[keys.Revision])
		if err == nil && pa.Annotations[keys.Class] == keys.ClassHPA {
			impl.Enqueue(pa)
		}
	}
	watch.Each(deployments, enqueueOwner)
	watch.Each(pods, enqueueOwner)
	nodes.Get(ctx).WatchPods(pods, func(pod *corev1.Pod) { enqueueOwner(pod) })
	podsByUID := watch.ByUID[*corev1.Pod](pods)
	reports.Watch(report.Watcher{
		// Gateways matter only to the health and the draining of pods.
		Members: func() {
			watch.EnqueueIf(autoscalers, impl, func(pa *v1alpha1.PodAutoscaler) bool {
				return pa.Annotations[keys.Class] == keys.ClassHPA && len(r.pods.Get(watch.Key(pa.Namespace, pa.Labels[keys.RevisionUID]))) > 0
			})
		},
		Pod: func(uid types.UID) {
			for _, pod := range podsByUID.Get(string(uid)) {
				enqueueOwner(pod)
			}
		},
	})
	return impl
}
