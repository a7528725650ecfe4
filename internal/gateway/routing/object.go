package routing

import (
	"cmp"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/annotations"
	routingv1alpha1 "ebbtide.dev/serving/internal/crd/apis/routing/v1alpha1"
	"ebbtide.dev/serving/internal/gateway/recent"
	"ebbtide.dev/serving/internal/protocol/hostclaim"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
)

// Object is what gateways keep of a Route, DomainMapping or HTTPRoute. It never changes.
type Object struct {
	Key     hostclaim.Holder
	UID     types.UID
	Version int64

	// Revisions lists, as namespace/name, those that a Route leads to.
	Revisions []string
	uids      map[string]types.UID
	// Roles holds, by namespace/name, the Revisions that the Route's rollouts concern.
	Roles map[string]Role

	// Recent is where a Route's requests are recorded. It is set before the Object enters the Table.
	Recent *recent.Route

	// UnderDefault means that an admin has limited who may call cluster-local hosts.
	UnderDefault bool

	// Target is the host that a DomainMapping leads to, and Certificate the name of its Secret.
	Target      string
	Certificate string

	clusterIP  string
	redirect   bool
	claims     []*claim
	headerTags map[string]*claim // Nil unless a header may choose the tag.
	// policy is for all of a Route's hosts but the cluster-local ones, which have localPolicy.
	policy, localPolicy *Policy
	affinity            *Affinity

	// These are an HTTPRoute's.
	rules   []routingv1alpha1.Rule
	created time.Time
}

// Policies returns those that a Route has. The Object may be nil.
func (o *Object) Policies() []*Policy {
	if o == nil || o.localPolicy == nil {
		return nil
	}
	if o.policy == nil || o.policy == o.localPolicy {
		return []*Policy{o.localPolicy}
	}
	return []*Policy{o.policy, o.localPolicy}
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

	// These are set only for an HTTPRoute. rules is set only in the table's copy of the winning claim.
	listeners *routingv1alpha1.Host
	rules     *Rules
}

func newObject(kind hostclaim.Kind, meta *metav1.ObjectMeta, version int64) *Object {
	return &Object{Key: hostclaim.Holder{Kind: kind, Namespace: meta.Namespace, Name: meta.Name}, UID: meta.UID, Version: version}
}

// FromRoute returns what a Route asks gateways to serve, or nil if that is nothing yet.
func FromRoute(route *v1.Route) *Object {
	// A Route with a policy counts before it has anything to route to, as its Revisions' own names must stay closed.
	if route == nil || route.Status.Routing == nil && annotations.PolicyText(route.Annotations) == "" {
		return nil
	}
	routing := cmp.Or(route.Status.Routing, &v1.Routing{})
	o := newObject(hostclaim.Route, &route.ObjectMeta, routing.Version)
	o.redirect, o.uids, o.Roles = routing.RedirectToHTTPS, routing.Revisions, rolesOf(route)
	stored := ptr.Deref(routing.Policy, v1.RoutingPolicy{})
	o.policy, o.localPolicy = policiesOf(route, stored)
	o.UnderDefault = stored.DefaultAllowFrom != ""
	o.affinity = affinityOf(route)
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

// FromResolvedRoute returns what an HTTPRoute asks gateways to serve, or nil for nil.
func FromResolvedRoute(route *routingv1alpha1.ResolvedRoute) *Object {
	if route == nil {
		return nil
	}
	o := newObject(hostclaim.HTTPRoute, &route.ObjectMeta, route.Generation)
	o.rules, o.created = route.Spec.Rules, route.Spec.Created.Time
	for i, host := range hostclaim.OfResolvedRoute(route) {
		o.claims = append(o.claims, &claim{Claim: host, object: o, listeners: &route.Spec.Hosts[i]})
	}
	return o
}
