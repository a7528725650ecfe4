// Package httproute turns each of Gateway API's HTTPRoutes into the ResolvedRoute that gateways serve, and keeps its status.
package httproute

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	serviceinformer "knative.dev/pkg/client/injection/kube/informers/core/v1/service"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	gwv1 "sigs.k8s.io/gateway-api/apis/v1"

	"ebbtide.dev/serving/internal/api/config/live"
	routingv1alpha1 "ebbtide.dev/serving/internal/crd/apis/routing/v1alpha1"
	crdclient "ebbtide.dev/serving/internal/crd/client/injection/client"
	resolvedinformer "ebbtide.dev/serving/internal/crd/client/injection/informers/routing/v1alpha1/resolvedroute"
	"ebbtide.dev/serving/internal/kube/objectwatch"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/hostclaim"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/certificates"
	"ebbtide.dev/serving/internal/serving/gatewayapi"
	"ebbtide.dev/serving/internal/serving/hosts"
	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	"ebbtide.dev/serving/pkg/client/injection/client"
	claiminformer "ebbtide.dev/serving/pkg/client/injection/informers/networking/v1alpha1/clusterdomainclaim"
	routeinformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route"
)

var kind = schema.GroupVersion(gwv1.GroupVersion).WithKind(gatewayapi.KindHTTPRoute)

// NewController returns the controller of HTTPRoutes.
func NewController(ctx context.Context, configMaps configmap.Watcher) *controller.Impl {
	resolved, claims := resolvedinformer.Get(ctx), claiminformer.Get(ctx)
	routes, services := routeinformer.Get(ctx), serviceinformer.Get(ctx)
	r := &reconciler{
		Caches:       gatewayapi.CachesFrom(ctx),
		kube:         kubeclient.Get(ctx),
		client:       client.Get(ctx),
		crdClient:    crdclient.Get(ctx),
		resolved:     resolved.Lister(),
		domainClaims: claims.Lister(),
		routes:       routes.Lister(),
		services:     services.Lister(),
		namespaces:   reconcile.NamespacesFrom(ctx),
		reports:      report.AggregatorFrom(ctx),
	}
	impl := reconcile.Foreign[*gwv1.HTTPRoute]{
		Name: "httproute", Informer: r.Routes, Reconcile: r.reconcile,
		NotLeading: func(key types.NamespacedName) { r.tracker.Forget(key) },
	}.Build(ctx)
	enqueueAll := func() { impl.GlobalResync(r.Routes.Informer()) }
	enqueue := func(found []*gwv1.HTTPRoute) {
		for _, route := range found {
			impl.Enqueue(route)
		}
	}
	r.tracker = objectwatch.New(ctx, impl.EnqueueKey)
	r.settings = live.NewStore(ctx, configMaps, func(string) { enqueueAll() })
	r.hostClaims = hosts.NewClaims(ctx, hostclaim.HTTPRoute, impl.EnqueueKey)
	r.certificates = certificates.NewProvisioner(ctx, kind, impl.EnqueueKey, enqueueAll)
	r.admins = certificates.NewAdmins(ctx, func(*corev1.Secret) {}) // The Provisioner enqueues for these.

	watch.SameName(resolved, impl)
	watch.Specs(r.Classes, func(*gwv1.GatewayClass) { enqueueAll() })
	watch.Specs(r.Gateways, func(gateway *gwv1.Gateway) { enqueue(r.RoutesOf(gateway)) })
	watch.Each(r.Grants, func(grant *gwv1.ReferenceGrant) { r.tracker.Changed(grantsKey(grant.Namespace)) })
	watch.Each(claims, func(claim *networkingv1alpha1.ClusterDomainClaim) { r.tracker.Changed(claimKey(claim.Name)) })
	for _, informer := range []watch.Informer{routes, services} {
		watch.Each(informer, func(obj metav1.Object) { r.tracker.Changed(nameKey(obj.GetNamespace(), obj.GetName())) })
	}
	r.namespaces.OnLabelChange(func(namespace string) { enqueue(r.Routes.List(namespace)) })

	byUID := watch.ByUID[*routingv1alpha1.ResolvedRoute](resolved)
	dependsOnGateways := func(route *gwv1.HTTPRoute) bool { return !wasReady(route) || hosts.NoGateway(r.reports) }
	r.reports.Watch(report.Watcher{
		Members: func() { watch.EnqueueIf(r.Routes, impl, dependsOnGateways) },
		Route: func(uid types.UID) {
			for _, stored := range byUID.Get(string(uid)) {
				if route := r.Routes.Get(stored.Namespace, stored.Name); route != nil && dependsOnGateways(route) {
					impl.Enqueue(route)
				}
			}
		},
	})
	return impl
}

func claimKey(domain string) objectwatch.Key { return objectwatch.Key{Kind: "claim", Name: domain} }

func grantsKey(namespace string) objectwatch.Key {
	return objectwatch.Key{Kind: "grants", Namespace: namespace}
}

// nameKey stands for the Route and the core Service of one name.
func nameKey(namespace, name string) objectwatch.Key {
	return objectwatch.Key{Kind: "name", Namespace: namespace, Name: name}
}
