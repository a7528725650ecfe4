// Package disruptionledger cleans up after approved disruptions. It drops finished reservations, records downscales,
// and cancels the preparations for downscales that never happened.
package disruptionledger

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	pkgreconciler "knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/arbiter"
	"ebbtide.dev/serving/internal/zones/caches"
	"ebbtide.dev/serving/pkg/client/injection/client"
	ledgerinformer "ebbtide.dev/serving/pkg/client/injection/informers/zones/v1alpha1/disruptionledger"
	ledgerreconciler "ebbtide.dev/serving/pkg/client/injection/reconciler/zones/v1alpha1/disruptionledger"
)

// NewController returns the controller of DisruptionLedgers.
func NewController(ctx context.Context, _ configmap.Watcher) *controller.Impl {
	c := caches.Get(ctx)
	r := &reconciler{caches: c, arbiter: &arbiter.Arbiter{Kube: kubeclient.Get(ctx), Client: client.Get(ctx), Compiler: c.Compiler}}
	impl := reconcile.Wrap(ctx, ledgerinformer.Get(ctx), ledgerreconciler.NewImpl(ctx, r, func(impl *controller.Impl) controller.Options {
		// The generated code enqueues only the namespaces that have a ledger already.
		return controller.Options{PromoteFunc: func(pkgreconciler.Bucket) {
			for _, set := range c.Sets.All() {
				watch.Enqueue(impl, set.Namespace, zones.LedgerName)
			}
		}}
	}))

	enqueue := func(obj metav1.Object) { watch.Enqueue(impl, obj.GetNamespace(), zones.LedgerName) }
	watch.Each(ledgerinformer.Get(ctx), enqueue)
	watch.Each(c.Sets, enqueue)
	watch.Each(c.Pods, enqueue)
	return impl
}
