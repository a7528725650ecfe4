// Package hosts says whether a Route or DomainMapping is served on its hosts: whether its claims win,
// in the order of package hostclaim, and whether every gateway has its routing.
package hosts

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/hostclaim"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
	routeinformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route"
	domainmappinginformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1beta1/domainmapping"
)

// ReasonHostTaken means that an older claim has one of an object's hosts.
const ReasonHostTaken = "HostTaken"

// Claims holds the claims stored in the status of all Routes and DomainMappings.
type Claims struct {
	routes   watch.Index[*v1.Route]
	mappings watch.Index[*v1beta1.DomainMapping]
}

// NewClaims indexes the claims. When an object changes, it enqueues the objects of the given kind that
// claim one of the same hosts.
func NewClaims(ctx context.Context, kind hostclaim.Kind, enqueue func(types.NamespacedName)) *Claims {
	routes, mappings := routeinformer.Get(ctx), domainmappinginformer.Get(ctx)
	c := &Claims{
		routes:   watch.NewIndex(routes, "host", func(r *v1.Route) []string { return names(hostclaim.OfRoute(r)) }),
		mappings: watch.NewIndex(mappings, "host", func(m *v1beta1.DomainMapping) []string { return names(hostclaim.OfDomainMapping(m)) }),
	}
	enqueueRivals := func(changed []hostclaim.Claim) {
		for _, claim := range changed {
			for _, rival := range c.rivalsOf(claim) {
				if rival.Holder.Kind == kind {
					enqueue(types.NamespacedName{Namespace: rival.Holder.Namespace, Name: rival.Holder.Name})
				}
			}
		}
	}
	watch.Each(routes, func(r *v1.Route) { enqueueRivals(hostclaim.OfRoute(r)) })
	watch.Each(mappings, func(m *v1beta1.DomainMapping) { enqueueRivals(hostclaim.OfDomainMapping(m)) })
	return c
}

// Verdict is False, and names the winner, if one of an object's claims loses.
func (c *Claims) Verdict(claims []hostclaim.Claim) conditions.Verdict {
	for _, claim := range claims {
		if winner := hostclaim.Winner(append(c.rivalsOf(claim), claim), claim.Public).Holder; winner != claim.Holder {
			return conditions.False(ReasonHostTaken,
				"Host %q belongs to %s %s/%s, which had it first. It is served from here as soon as that one lets go of it.",
				claim.Name, winner.Kind, winner.Namespace, winner.Name)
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
	return slices.DeleteFunc(all, func(other hostclaim.Claim) bool { return other.Name != claim.Name || other.Holder == claim.Holder })
}

func names(claims []hostclaim.Claim) (names []string) {
	for _, claim := range claims {
		names = append(names, claim.Name)
	}
	return names
}
