package routing

import (
	"cmp"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/protocol/hostclaim"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
)

// Object is what gateways keep of a Route or DomainMapping. It never changes.
type Object struct {
	Key     hostclaim.Holder
	UID     types.UID
	Version int64

	// Revisions lists, as namespace/name, those that a Route leads to.
	Revisions []string
	uids      map[string]types.UID
	// Roles holds, by namespace/name, the Revisions that the Route's rollouts concern.
	Roles map[string]Role

	// Target is the host that a DomainMapping leads to, and Certificate the name of its Secret.
	Target      string
	Certificate string

	clusterIP  string
	redirect   bool
	claims     []*claim
	headerTags map[string]*claim // Nil unless a header may choose the tag.
}

// NeedsRoute reports whether the object is a DomainMapping that leads to a Route.
func (o *Object) NeedsRoute() bool { return o.Key.Kind == hostclaim.DomainMapping && o.clusterIP == "" }

// RefersTo reports whether one of Revisions is the Revision with this UID, and not another of its name.
func (o *Object) RefersTo(revision string, uid types.UID) bool {
	_, name, _ := strings.Cut(revision, "/")
	return cmp.Or(o.uids[name], uid) == uid
}

func (o *Object) allClaims() []*claim {
	if o == nil {
		return nil
	}
	return o.claims
}

// claim is a claim on a host, and where the host leads if the claim wins.
type claim struct {
	hostclaim.Claim
	object *Object
	shares split
}

func newObject(kind hostclaim.Kind, meta *metav1.ObjectMeta, version int64) *Object {
	return &Object{Key: hostclaim.Holder{Kind: kind, Namespace: meta.Namespace, Name: meta.Name}, UID: meta.UID, Version: version}
}

// FromRoute returns what a Route asks gateways to serve, or nil if that is nothing yet.
func FromRoute(route *v1.Route) *Object {
	if route == nil || route.Status.Routing == nil {
		return nil
	}
	routing := route.Status.Routing
	o := newObject(hostclaim.Route, &route.ObjectMeta, routing.Version)
	o.redirect, o.uids, o.Roles = routing.RedirectToHTTPS, routing.Revisions, rolesOf(route)
	if routing.TagHeader {
		o.headerTags = map[string]*claim{}
	}

	splits := map[string]split{}
	for _, host := range hostclaim.OfRoute(route) {
		if splits[host.Tag] == nil {
			splits[host.Tag] = splitOf(route, host.Tag)
		}
		c := &claim{Claim: host, object: o, shares: splits[host.Tag]}
		o.claims = append(o.claims, c)
		if routing.TagHeader && c.Tag != "" && len(c.shares) > 0 && (o.headerTags[c.Tag] == nil || c.Public) {
			o.headerTags[c.Tag] = c
		}
		for _, s := range c.shares {
			if !slices.Contains(o.Revisions, s.revision) {
				o.Revisions = append(o.Revisions, s.revision)
			}
		}
	}
	return o
}

// FromDomainMapping returns what a DomainMapping asks gateways to serve, or nil if that is nothing.
func FromDomainMapping(mapping *v1beta1.DomainMapping) *Object {
	if mapping == nil || mapping.Status.Routing == nil {
		return nil
	}
	routing := mapping.Status.Routing
	o := newObject(hostclaim.DomainMapping, &mapping.ObjectMeta, routing.Version)
	o.Target, o.Certificate = routing.Target, routing.Certificate
	o.clusterIP, o.redirect = routing.ClusterIP, routing.RedirectToHTTPS
	o.claims = []*claim{{Claim: hostclaim.OfDomainMapping(mapping)[0], object: o}}
	return o
}
