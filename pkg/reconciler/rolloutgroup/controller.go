// Package rolloutgroup scales and updates the StatefulSets of each rollout group, and keeps a
// RolloutGroup that shows how that goes.
package rolloutgroup

import (
	"context"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/injection/clients/dynamicclient"
	pkgreconciler "knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/api/statuscas"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/metrics/blocked"
	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/arbiter"
	"ebbtide.dev/serving/internal/zones/caches"
	"ebbtide.dev/serving/internal/zones/scaler"
	"ebbtide.dev/serving/pkg/client/injection/client"
	ledgerinformer "ebbtide.dev/serving/pkg/client/injection/informers/zones/v1alpha1/disruptionledger"
	groupinformer "ebbtide.dev/serving/pkg/client/injection/informers/zones/v1alpha1/rolloutgroup"
	groupreconciler "ebbtide.dev/serving/pkg/client/injection/reconciler/zones/v1alpha1/rolloutgroup"
)

// NewController returns the controller of RolloutGroups.
func NewController(ctx context.Context, _ configmap.Watcher) *controller.Impl {
	c, groups, ledgers := caches.Get(ctx), groupinformer.Get(ctx), ledgerinformer.Get(ctx)
	a := &arbiter.Arbiter{Kube: kubeclient.Get(ctx), Client: client.Get(ctx), Compiler: c.Compiler}
	r := &reconciler{caches: c, ledgers: ledgers.Lister(), arbiter: a, scaler: scaler.New(a, dynamicclient.Get(ctx))}

	impl := reconcile.Wrap(ctx, groups, groupreconciler.NewImpl(statuscas.With(ctx), r, func(impl *controller.Impl) controller.Options {
		blocked.Publish(ctx, impl.Reconciler.(blocked.Leader), map[string]watch.Informer{"RolloutGroup": groups})
		return controller.Options{
			// The generated code enqueues only the groups that have an object already.
			PromoteFunc: func(pkgreconciler.Bucket) {
				for _, set := range c.Sets.All() {
					watch.Enqueue(impl, set.Namespace, zones.GroupOf(set))
				}
			},
			DemoteFunc: func(bucket pkgreconciler.Bucket) {
				for _, set := range c.Sets.All() {
					if key := (types.NamespacedName{Namespace: set.Namespace, Name: zones.GroupOf(set)}); bucket.Has(key) {
						r.forget(key)
					}
				}
			},
		}
	}))

	// A budget or a mirrored object can concern several groups. A namespace has few, so we enqueue them all.
	enqueueNamespace := func(obj metav1.Object) {
		for _, set := range c.SetsIn(obj.GetNamespace()) {
			watch.Enqueue(impl, set.Namespace, zones.GroupOf(set))
		}
	}
	watch.SameName(groups, impl)
	watch.Each(ledgers, enqueueNamespace)
	watch.Each(c.Budgets, enqueueNamespace)
	watch.Each(c.Templates, enqueueNamespace)
	watch.Each(c.Sets, func(set *appsv1.StatefulSet) {
		watch.Enqueue(impl, set.Namespace, zones.GroupOf(set))
		enqueueNamespace(set)
	})
	watch.Each(c.Pods, func(pod *corev1.Pod) {
		if len(c.Budgets.In(pod.Namespace)) > 0 {
			enqueueNamespace(pod)
		} else if set := c.Sets.Get(pod.Namespace, zones.Owner(pod)); set != nil {
			watch.Enqueue(impl, set.Namespace, zones.GroupOf(set))
		}
	})
	return impl
}
