// Package hosts says whether a Route, DomainMapping or HTTPRoute is served on its hosts: whether its claims win,
// in the order of package hostclaim, and whether every gateway has its routing. It also says which core Services
// gateways may dial for it.
package hosts

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/api/conditions"
	routingv1alpha1 "ebbtide.dev/serving/internal/crd/apis/routing/v1alpha1"
	resolvedinformer "ebbtide.dev/serving/internal/crd/client/injection/informers/routing/v1alpha1/resolvedroute"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/hostclaim"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
	routeinformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route"
	domainmappinginformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1beta1/domainmapping"
)

// ReasonHostTaken means that an older claim has one of an object's hosts.
const ReasonHostTaken = "HostTaken"

// Claims holds the claims stored in all Routes, DomainMappings and ResolvedRoutes.
type Claims struct {
	routes   watch.Index[*v1.Route]
	mappings watch.Index[*v1beta1.DomainMapping]
	resolved watch.Index[*routingv1alpha1.ResolvedRoute]
}

// NewClaims indexes the claims. When an object changes, it enqueues the objects of the given kind that
// claim one of the same hosts.
func NewClaims(ctx context.Context, kind hostclaim.Kind, enqueue func(types.NamespacedName)) *Claims {
	routes, mappings, resolved := routeinformer.Get(ctx), domainmappinginformer.Get(ctx), resolvedinformer.Get(ctx)
	c := &Claims{
		routes:   watch.NewIndex(routes, "host", func(r *v1.Route) []string { return names(hostclaim.OfRoute(r)) }),
		mappings: watch.NewIndex(mappings, "host", func(m *v1beta1.DomainMapping) []string { return names(hostclaim.OfDomainMapping(m)) }),
		resolved: watch.NewIndex(resolved, "host", func(r *routingv1alpha1.ResolvedRoute) []string { return names(hostclaim.OfResolvedRoute(r)) }),
	}
	enqueueRivals := func(changed []hostclaim.Claim) {
		for _, claim := range changed {
			rivals := c.rivalsOf(claim)
			// Hundreds of HTTPRoutes can share a host. While nothing else claims it, one is no news to the others.
			contested := slices.ContainsFunc(rivals, func(rival hostclaim.Claim) bool { return !rival.SharesWith(claim) || !claim.SharesWith(rival) })
			for _, rival := range rivals {
				if contested && rival.Holder.Kind == kind {
					enqueue(types.NamespacedName{Namespace: rival.Holder.Namespace, Name: rival.Holder.Name})
				}
			}
		}
	}
	watch.Each(routes, func(r *v1.Route) { enqueueRivals(hostclaim.OfRoute(r)) })
	watch.Each(mappings, func(m *v1beta1.DomainMapping) { enqueueRivals(hostclaim.OfDomainMapping(m)) })
	watch.Each(resolved, func(r *routingv1alpha1.ResolvedRoute) { enqueueRivals(hostclaim.OfResolvedRoute(r)) })
	return c
}

// Verdict is False, and names the winner, if one of an object's claims loses.
func (c *Claims) Verdict(claims []hostclaim.Claim) conditions.Verdict {
	for _, claim := range claims {
		if winner := hostclaim.Winner(append(c.rivalsOf(claim), claim), claim.Public); !claim.SharesWith(winner) {
			return conditions.False(ReasonHostTaken,
				"Host %q belongs to %s %s/%s, which had it first. It is served from here as soon as that one lets go of it.",
				claim.Name, winner.Holder.Kind, winner.Holder.Namespace, winner.Holder.Name)
		}
	}
	return conditions.True()
}

// rivalsOf returns the claims that other objects have on the same host.
func (c *Claims) rivalsOf(claim hostclaim.Claim) []hostclaim.Claim {
	var all []hostclaim.Claim
	for _, route := range c.routes.Get(claim.Name) {
		all = append(all, hostclaim.OfRoute(route)...)
	}
	for _, mapping := range c.mappings.Get(claim.Name) {
		all = append(all, hostclaim.OfDomainMapping(mapping)...)
	}
	for _, route := range c.resolved.Get(claim.Name) {
		all = append(all, hostclaim.OfResolvedRoute(route)...)
	}
	return slices.DeleteFunc(all, func(other hostclaim.Claim) bool { return other.Name != claim.Name || other.Holder == claim.Holder })
}

func names(claims []hostclaim.Claim) (names []string) {
	for _, claim := range claims {
		names = append(names, claim.Name)
	}
	return names
}
