// Package hosts settles which Route or DomainMapping has a host name that several want.
// Gateways apply the same order to the same claims.
package hosts

import (
	"cmp"
	"context"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/kube/watch"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
	routeinformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route"
	domainmappinginformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1beta1/domainmapping"
)

// ReasonHostTaken means that an older claim has one of an object's hosts.
const ReasonHostTaken = "HostTaken"

// The kinds that claim hosts.
const (
	KindRoute         = "Route"
	KindDomainMapping = "DomainMapping"
)

// Claims holds the claims stored in the status of all Routes and DomainMappings.
type Claims struct {
	routes   watch.Index[*v1.Route]
	mappings watch.Index[*v1beta1.DomainMapping]
}

type claim struct {
	kind   string
	holder metav1.Object
	host   v1.Host
}

// NewClaims indexes the claims. It calls wake for each object of the given kind that shares a host
// with an object that has changed.
func NewClaims(ctx context.Context, kind string, wake func(metav1.Object)) *Claims {
	routes, mappings := routeinformer.Get(ctx), domainmappinginformer.Get(ctx)
	c := &Claims{
		routes:   watch.NewIndex(routes, "host", routeHosts),
		mappings: watch.NewIndex(mappings, "host", mappingHosts),
	}
	wakeRivals := func(changed metav1.Object, names []string) {
		for _, name := range names {
			for _, rival := range c.on(name) {
				if rival.kind == kind && rival.holder.GetUID() != changed.GetUID() {
					wake(rival.holder)
				}
			}
		}
	}
	watch.Each(routes, func(r *v1.Route) { wakeRivals(r, routeHosts(r)) })
	watch.Each(mappings, func(m *v1beta1.DomainMapping) { wakeRivals(m, mappingHosts(m)) })
	return c
}

// Verdict is False, and names the holder, if another's claim beats obj's on one of these hosts.
func (c *Claims) Verdict(obj metav1.Object, wanted ...v1.Host) conditions.Verdict {
	for _, host := range wanted {
		mine := claim{holder: obj, host: host}
		// No public claim can take a name of the cluster's own DNS from the internal listener.
		rivals := slices.DeleteFunc(c.on(host.Name), func(rival claim) bool {
			return rival.holder.GetUID() == obj.GetUID() || rival.host.Public && !host.Public
		})
		if best := slices.MinFunc(append(rivals, mine), compare); best.holder != obj {
			return conditions.False(ReasonHostTaken,
				"Host %q belongs to %s %s/%s, which had it first. It is served from here as soon as that one lets go of it.",
				host.Name, best.kind, best.holder.GetNamespace(), best.holder.GetName())
		}
	}
	return conditions.True()
}

func (c *Claims) on(name string) []claim {
	var claims []claim
	for _, route := range c.routes.Get(name) {
		for _, host := range route.Status.Routing.Hosts {
			if host.Name == name {
				claims = append(claims, claim{KindRoute, route, host})
			}
		}
	}
	for _, mapping := range c.mappings.Get(name) {
		claims = append(claims, claim{KindDomainMapping, mapping, v1.Host{Name: name, Public: true, Since: mapping.Status.Routing.Since}})
	}
	return claims
}

func compare(a, b claim) int {
	return cmp.Or(
		a.host.Since.Compare(b.host.Since.Time),
		a.holder.GetCreationTimestamp().Compare(b.holder.GetCreationTimestamp().Time),
		cmp.Compare(watch.Key(a.holder.GetNamespace(), a.holder.GetName()), watch.Key(b.holder.GetNamespace(), b.holder.GetName())),
	)
}

func routeHosts(route *v1.Route) []string {
	if route.Status.Routing == nil {
		return nil
	}
	var names []string
	for _, host := range route.Status.Routing.Hosts {
		names = append(names, host.Name)
	}
	return names
}

func mappingHosts(mapping *v1beta1.DomainMapping) []string {
	if mapping.Status.Routing == nil {
		return nil
	}
	return []string{mapping.Name}
}
