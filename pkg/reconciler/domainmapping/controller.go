// Package domainmapping serves a host of the user's choice from an object in the same namespace.
package domainmapping

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	serviceinformer "knative.dev/pkg/client/injection/kube/informers/core/v1/service"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/injection/clients/dynamicclient"
	secretinformer "knative.dev/pkg/injection/clients/namespacedkube/informers/core/v1/secret"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config/live"
	"ebbtide.dev/serving/internal/api/statuscas"
	"ebbtide.dev/serving/internal/kube/objectwatch"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/hostclaim"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/certificates"
	"ebbtide.dev/serving/internal/serving/hosts"
	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
	"ebbtide.dev/serving/pkg/client/injection/client"
	claiminformer "ebbtide.dev/serving/pkg/client/injection/informers/networking/v1alpha1/clusterdomainclaim"
	routeinformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route"
	kserviceinformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/service"
	mappinginformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1beta1/domainmapping"
	mappingreconciler "ebbtide.dev/serving/pkg/client/injection/reconciler/serving/v1beta1/domainmapping"
	"ebbtide.dev/serving/pkg/reconciler/domainmapping/resources"
)

// NewController returns the controller of DomainMappings.
func NewController(ctx context.Context, configMaps configmap.Watcher) *controller.Impl {
	mappings, claims, copies := mappinginformer.Get(ctx), claiminformer.Get(ctx), secretinformer.Get(ctx)
	routes, kservices, services := routeinformer.Get(ctx), kserviceinformer.Get(ctx), serviceinformer.Get(ctx)

	r := &reconciler{
		kube:         kubeclient.Get(ctx),
		client:       client.Get(ctx),
		dynamic:      dynamicclient.Get(ctx),
		domainClaims: claims.Lister(),
		copies:       copies.Lister().Secrets(system.Namespace()),
		services:     services.Lister(),
		kservices:    kservices.Lister(),
		routes:       routes.Lister(),
		routesByHost: watch.NewIndex(routes, "in-cluster-host", inClusterHosts),
		reports:      report.AggregatorFrom(ctx),
	}
	impl := reconcile.Wrap(ctx, mappings, mappingreconciler.NewImpl(statuscas.With(ctx), r, func(impl *controller.Impl) controller.Options {
		return controller.Options{ConfigStore: live.NewStore(ctx, configMaps, func(string) { impl.GlobalResync(mappings.Informer()) })}
	}))
	r.tracker = objectwatch.New(ctx, impl.EnqueueKey)
	r.hostClaims = hosts.NewClaims(ctx, hostclaim.DomainMapping, impl.EnqueueKey)
	r.certificates = certificates.NewProvisioner(ctx, v1beta1.SchemeGroupVersion.WithKind("DomainMapping"), impl.EnqueueKey,
		func() { impl.GlobalResync(mappings.Informer()) })

	watch.SameName(mappings, impl)
	watch.Each(claims, func(claim *networkingv1alpha1.ClusterDomainClaim) { r.tracker.Changed(claimKey(claim.Name)) })
	for _, informer := range []watch.Informer{routes, kservices, services} {
		watch.Each(informer, func(obj metav1.Object) { r.tracker.Changed(nameKey(obj.GetNamespace(), obj.GetName())) })
	}
	watch.Each(routes, func(route *v1.Route) {
		for _, host := range inClusterHosts(route) {
			r.tracker.Changed(hostKey(host))
		}
	})
	// This also finds a copy whose DomainMapping went without being finalized.
	watch.Each(copies, func(secret *corev1.Secret) {
		if mapping, ok := resources.MappingOf(secret); ok {
			impl.EnqueueKey(mapping)
		}
	})

	byUID := watch.ByUID[*v1beta1.DomainMapping](mappings)
	dependsOnGateways := func(mapping *v1beta1.DomainMapping) bool {
		return !conditions.Ready(mapping).IsTrue() || hosts.NoGateway(r.reports)
	}
	r.reports.Watch(report.Watcher{
		Members: func() { watch.EnqueueIf(mappings, impl, dependsOnGateways) },
		Route: func(uid types.UID) {
			for _, mapping := range byUID.Get(string(uid)) {
				if dependsOnGateways(mapping) {
					impl.Enqueue(mapping)
				}
			}
		},
	})
	return impl
}

func claimKey(domain string) objectwatch.Key { return objectwatch.Key{Kind: "claim", Name: domain} }

func hostKey(host string) objectwatch.Key { return objectwatch.Key{Kind: "host", Name: host} }

// nameKey stands for the Service, Route and core Service of one name.
func nameKey(namespace, name string) objectwatch.Key {
	return objectwatch.Key{Kind: "name", Namespace: namespace, Name: name}
}

func inClusterHosts(route *v1.Route) (names []string) {
	for _, claim := range hostclaim.OfRoute(route) {
		if _, own := serviceOfHost(claim.Name, route.Namespace); own && !claim.Public {
			names = append(names, claim.Name)
		}
	}
	return names
}
