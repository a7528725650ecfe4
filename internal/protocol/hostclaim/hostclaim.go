// Package hostclaim decides which Route, DomainMapping or HTTPRoute gets a host name that several claim. Gateways
// route by this order, and the controller reports the losers by it, so the two always agree.
package hostclaim

import (
	"cmp"
	"slices"
	"time"

	routingv1alpha1 "ebbtide.dev/serving/internal/crd/apis/routing/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
)

// Kind is a kind of object that claims hosts.
type Kind string

// The kinds that claim hosts.
const (
	Route         Kind = "Route"
	DomainMapping Kind = "DomainMapping"
	HTTPRoute     Kind = "HTTPRoute"
)

// Holder names an object that claims hosts.
type Holder struct {
	Kind            Kind
	Namespace, Name string
}

// Claim is one object's claim on one host.
type Claim struct {
	v1.Host
	Holder Holder
	// Delegated is for an HTTPRoute that has the host from a Gateway other than the shared one.
	Delegated bool
	created   time.Time
}

func (c Claim) claim() Claim { return c }

// OfRoute returns the claims in a Route's status.
func OfRoute(route *v1.Route) (claims []Claim) {
	for _, host := range HostsOf(route.Status.Routing) {
		claims = append(claims, Claim{Host: host, Holder: Holder{Route, route.Namespace, route.Name}, created: route.CreationTimestamp.Time})
	}
	return claims
}

// HostsOf returns a Route's hosts, with a policy or without. The routing may be nil.
func HostsOf(routing *v1.Routing) []v1.Host {
	switch {
	case routing == nil:
		return nil
	case routing.Policy != nil:
		return routing.Policy.Hosts
	}
	return routing.Hosts
}

// OfResolvedRoute returns an HTTPRoute's claims, in the order of its hosts.
func OfResolvedRoute(route *routingv1alpha1.ResolvedRoute) (claims []Claim) {
	for _, host := range route.Spec.Hosts {
		claims = append(claims, Claim{
			Host:   v1.Host{Name: host.Name, Public: true, Since: host.Since},
			Holder: Holder{HTTPRoute, route.Namespace, route.Name}, Delegated: host.Delegated, created: route.Spec.Created.Time,
		})
	}
	return claims
}

// OfDomainMapping returns the one claim in a DomainMapping's status, or none.
func OfDomainMapping(mapping *v1beta1.DomainMapping) []Claim {
	if mapping.Status.Routing == nil {
		return nil
	}
	host := v1.Host{Name: mapping.Name, Public: true, Since: mapping.Status.Routing.Since}
	return []Claim{{Host: host, Holder: Holder{DomainMapping, mapping.Namespace, mapping.Name}, created: mapping.CreationTimestamp.Time}}
}

// SharesWith reports whether the claim is served when the winner has its host. HTTPRoutes share a host with those of their
// namespace. A Gateway of an admin's making has already said which namespaces may share its hosts.
func (c Claim) SharesWith(winner Claim) bool {
	if c.Holder.Kind != HTTPRoute || winner.Holder.Kind != HTTPRoute {
		return c.Holder == winner.Holder
	}
	return c.Holder.Namespace == winner.Holder.Namespace || winner.Delegated
}

// Winner returns the claim that has a host on the public or the internal listener. There must be at
// least one claim, and C is Claim or embeds it. The public listener serves nothing if the winner is not Public.
//
// The oldest claim wins, except that on the internal listener a cluster-local claim beats all public
// ones. Route shop in namespace dev then works inside the cluster as shop.dev, while whoever had the
// domain shop.dev before keeps it outside. A delegated claim loses to every other.
func Winner[C interface{ claim() Claim }](claims []C, public bool) C {
	return slices.MinFunc(claims, func(x, y C) int {
		a, b := x.claim(), y.claim()
		switch {
		case a.Delegated && !b.Delegated:
			return 1
		case b.Delegated && !a.Delegated:
			return -1
		case public || a.Public == b.Public:
		case a.Public:
			return 1
		default:
			return -1
		}
		// The order must be total, or two claims made at the same time could each lose to the other.
		return cmp.Or(
			a.Since.Compare(b.Since.Time),
			a.created.Compare(b.created),
			cmp.Compare(a.Holder.Namespace+"/"+a.Holder.Name, b.Holder.Namespace+"/"+b.Holder.Name),
			cmp.Compare(a.Holder.Kind, b.Holder.Kind),
		)
	})
}
