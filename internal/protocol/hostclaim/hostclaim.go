// Package hostclaim decides which Route or DomainMapping gets a host name that several claim. Gateways
// route by this order, and the controller reports the losers by it, so the two always agree.
package hostclaim

import (
	"cmp"
	"slices"
	"time"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
)

// Kind is a kind of object that claims hosts.
type Kind string

// The kinds that claim hosts.
const (
	Route         Kind = "Route"
	DomainMapping Kind = "DomainMapping"
)

// Holder names a Route or DomainMapping.
type Holder struct {
	Kind            Kind
	Namespace, Name string
}

// Claim is one object's claim on one host.
type Claim struct {
	v1.Host
	Holder  Holder
	created time.Time
}

func (c Claim) claim() Claim { return c }

// OfRoute returns the claims in a Route's status.
func OfRoute(route *v1.Route) (claims []Claim) {
	if route.Status.Routing != nil {
		for _, host := range route.Status.Routing.Hosts {
			claims = append(claims, Claim{host, Holder{Route, route.Namespace, route.Name}, route.CreationTimestamp.Time})
		}
	}
	return claims
}

// OfDomainMapping returns the one claim in a DomainMapping's status, or none.
func OfDomainMapping(mapping *v1beta1.DomainMapping) []Claim {
	if mapping.Status.Routing == nil {
		return nil
	}
	host := v1.Host{Name: mapping.Name, Public: true, Since: mapping.Status.Routing.Since}
	return []Claim{{host, Holder{DomainMapping, mapping.Namespace, mapping.Name}, mapping.CreationTimestamp.Time}}
}

// Winner returns the claim that has a host on the public or the internal listener. There must be at
// least one claim, and C is Claim or embeds it. The public listener serves nothing if the winner is not Public.
//
// The oldest claim wins, except that on the internal listener a cluster-local claim beats all public
// ones. Route shop in namespace dev then works inside the cluster as shop.dev, while whoever had the
// domain shop.dev before keeps it outside.
func Winner[C interface{ claim() Claim }](claims []C, public bool) C {
	return slices.MinFunc(claims, func(x, y C) int {
		a, b := x.claim(), y.claim()
		switch {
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
