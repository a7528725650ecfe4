package httproute

import (
	"context"
	"fmt"
	"slices"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	gwv1 "sigs.k8s.io/gateway-api/apis/v1"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/serving/gatewayapi"
	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
	"ebbtide.dev/serving/pkg/client/injection/client"
	claiminformer "ebbtide.dev/serving/pkg/client/injection/informers/networking/v1alpha1/clusterdomainclaim"
	mappinginformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1beta1/domainmapping"
)

// NewClaimController returns the controller that deletes a ClusterDomainClaim which was made for HTTPRoutes, once nothing
// in its namespace has the host. Several routes share a claim, and so they need no finalizer.
func NewClaimController(ctx context.Context, _ configmap.Watcher) *controller.Impl {
	claims, mappings, routes := claiminformer.Get(ctx), mappinginformer.Get(ctx), gatewayapi.CachesFrom(ctx).Routes
	api := client.Get(ctx).NetworkingV1alpha1().ClusterDomainClaims()

	release := func(ctx context.Context, _ types.NamespacedName, claim *networkingv1alpha1.ClusterDomainClaim) error {
		if claim == nil || claim.Labels[keys.MadeForHTTPRoute] == "" {
			return nil
		}
		namespace := claim.Spec.Namespace
		if _, err := mappings.Lister().DomainMappings(namespace).Get(claim.Name); err == nil || anyNeeds(routes.List(namespace), claim.Name) {
			return nil
		}
		fresh, err := routes.ListLive(ctx, namespace)
		if err == nil && !anyNeeds(fresh, claim.Name) {
			err = api.Delete(ctx, claim.Name, child.IfUnchanged(claim))
		}
		if err != nil && !apierrors.IsNotFound(err) {
			return fmt.Errorf("release ClusterDomainClaim %q: %w", claim.Name, err)
		}
		return nil
	}
	impl := reconcile.Foreign[*networkingv1alpha1.ClusterDomainClaim]{Name: "httproute-claims", Informer: claims, Reconcile: release}.Build(ctx)

	byNamespace := watch.NewIndex(claims, "made-for", func(claim *networkingv1alpha1.ClusterDomainClaim) []string {
		if claim.Labels[keys.MadeForHTTPRoute] == "" {
			return nil
		}
		return []string{claim.Spec.Namespace}
	})
	watch.Specs(routes, func(route *gwv1.HTTPRoute) {
		for _, claim := range byNamespace.Get(route.Namespace) {
			impl.Enqueue(claim)
		}
	})
	watch.Each(mappings, func(mapping *v1beta1.DomainMapping) { watch.Enqueue(impl, "", mapping.Name) })
	return impl
}

// anyNeeds counts a route with no hostnames too, since a listener may give it the host.
func anyNeeds(routes []*gwv1.HTTPRoute, host string) bool {
	return slices.ContainsFunc(routes, func(route *gwv1.HTTPRoute) bool {
		return len(route.Spec.Hostnames) == 0 || slices.ContainsFunc(route.Spec.Hostnames, func(h gwv1.Hostname) bool { return gatewayapi.Covers(string(h), host) })
	})
}
