// Package gateway keeps the status of Gateway API's Gateways, and gives their listeners' certificates to the gateway pods.
package gateway

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	serviceinformer "knative.dev/pkg/client/injection/kube/informers/core/v1/service"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	secretinformer "knative.dev/pkg/injection/clients/namespacedkube/informers/core/v1/secret"
	"knative.dev/pkg/system"
	gwv1 "sigs.k8s.io/gateway-api/apis/v1"

	"ebbtide.dev/serving/internal/api/config/live"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/objectwatch"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/gatewayapi"
)

// NewController returns the controller of Gateways.
func NewController(ctx context.Context, configMaps configmap.Watcher) *controller.Impl {
	services, secrets := serviceinformer.Get(ctx), secretinformer.Get(ctx)
	r := &reconciler{
		Caches:     gatewayapi.CachesFrom(ctx),
		kube:       kubeclient.Get(ctx),
		services:   services.Lister().Services(system.Namespace()),
		copies:     watch.NewIndex(secrets, "gateway", gatewayOfCopy),
		namespaces: reconcile.NamespacesFrom(ctx),
		reports:    report.AggregatorFrom(ctx),
	}
	impl := reconcile.Foreign[*gwv1.Gateway]{
		Name: "gateway", Informer: r.Gateways, Reconcile: r.reconcile,
		NotLeading: func(key types.NamespacedName) { r.tracker.Forget(key) },
	}.Build(ctx)
	enqueueAll := func() { impl.GlobalResync(r.Gateways.Informer()) }
	r.tracker = objectwatch.New(ctx, impl.EnqueueKey)
	r.settings = live.NewStore(ctx, configMaps, func(string) { enqueueAll() })

	watch.Each(r.Classes, func(*gwv1.GatewayClass) { enqueueAll() })
	watch.Each(r.Grants, func(*gwv1.ReferenceGrant) { enqueueAll() })
	// A change to a namespace's labels comes by way of its routes' status.
	watch.Each(r.Routes, func(route *gwv1.HTTPRoute) {
		for _, ref := range route.Spec.ParentRefs {
			if name, ok := gatewayapi.GatewayOf(route, ref); ok {
				impl.EnqueueKey(name)
			}
		}
	})
	watch.Each(services, func(service *corev1.Service) {
		if service.Namespace == system.Namespace() && service.Name == keys.PublicGateway {
			enqueueAll()
		}
	})
	// This also finds a copy whose Gateway went while no controller ran.
	enqueueOwner := func(secret *corev1.Secret) {
		if name, ok := ownerOfCopy(secret); ok {
			impl.EnqueueKey(name)
		}
	}
	watch.Each(secrets, enqueueOwner)
	byUID := watch.ByUID[*corev1.Secret](secrets)
	r.reports.Watch(report.Watcher{
		Members: enqueueAll,
		Route: func(uid types.UID) {
			for _, secret := range byUID.Get(string(uid)) {
				enqueueOwner(secret)
			}
		},
	})
	return impl
}
