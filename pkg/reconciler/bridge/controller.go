package bridge

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	discoveryinformers "k8s.io/client-go/informers/discovery/v1"
	"k8s.io/client-go/tools/cache"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	serviceinformer "knative.dev/pkg/client/injection/kube/informers/core/v1/service"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/logging"
	pkgreconciler "knative.dev/pkg/reconciler"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
)

// NewController returns the controller of bridge Services. Outside a migration there are none, and it does nothing.
func NewController(ctx context.Context, _ configmap.Watcher) *controller.Impl {
	services := serviceinformer.Get(ctx)
	// Injected informers cannot be narrowed to one namespace and selector.
	gateways := discoveryinformers.NewFilteredEndpointSliceInformer(kubeclient.Get(ctx), system.Namespace(), 0, cache.Indexers{},
		func(o *metav1.ListOptions) {
			o.LabelSelector = discoveryv1.LabelServiceName + "=" + keys.InternalGateway
		})
	bridges := watch.NewIndex(services, keys.Bridge, func(service *corev1.Service) []string {
		if isBridge(service) {
			return []string{keys.Bridge}
		}
		return nil
	})

	r := &reconciler{kube: kubeclient.Get(ctx)}
	key, leadership := types.NamespacedName{Namespace: system.Namespace(), Name: keys.InternalGateway}, &pkgreconciler.LeaderAwareFuncs{}
	impl := reconcile.Singleton{
		Name: "bridge", Key: key, Leadership: leadership,
		OnEveryReplica: func(ctx context.Context) error {
			if !leadership.IsLeaderFor(key) || !gateways.HasSynced() {
				r.written = nil
				return nil
			}
			return r.sync(ctx, bridges.Get(keys.Bridge), watch.Sorted[*discoveryv1.EndpointSlice](gateways.GetStore().List()))
		},
	}.Build(ctx)

	watch.Each(services, func(service *corev1.Service) {
		if isBridge(service) {
			impl.EnqueueKey(key)
		}
	})
	if _, err := gateways.AddEventHandler(controller.HandleAll(impl.EnqueueSentinel(key))); err != nil {
		logging.FromContext(ctx).Panicw("Cannot watch the gateways", "error", err)
	}
	go gateways.RunWithContext(ctx)
	go func() {
		if cache.WaitForCacheSync(ctx.Done(), gateways.HasSynced) {
			impl.EnqueueKey(key)
		}
	}()
	return impl
}
