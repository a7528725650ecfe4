package routing

import (
	"cmp"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
)

// Kind is a kind of object that claims hosts.
type Kind string

// The kinds that claim hosts.
const (
	KindRoute         Kind = "Route"
	KindDomainMapping Kind = "DomainMapping"
)

// Key names a Route or DomainMapping.
type Key struct {
	Kind            Kind
	Namespace, Name string
}

// Object is what gateways keep of a Route or DomainMapping. It never changes.
type Object struct {
	Key     Key
	UID     types.UID
	Version int64

	// Revisions lists, as namespace/name, those that a Route leads to.
	Revisions []string
	uids      map[string]types.UID

	// Target is the host that a DomainMapping leads to, and Certificate the name of its Secret.
	Target      string
	Certificate string

	created    time.Time
	clusterIP  string
	redirect   bool
	claims     []*claim
	headerTags map[string]*claim // Nil unless a header may choose the tag.
}

// NeedsRoute reports whether the object is a DomainMapping that leads to a Route.
func (o *Object) NeedsRoute() bool { return o.Key.Kind == KindDomainMapping && o.clusterIP == "" }

// Means reports whether one of Revisions is the Revision with this UID, and not another of its name.
func (o *Object) Means(revision string, uid types.UID) bool {
	_, name, _ := strings.Cut(revision, "/")
	return cmp.Or(o.uids[name], uid) == uid
}

func (o *Object) allClaims() []*claim {
	if o == nil {
		return nil
	}
	return o.claims
}

type claim struct {
	object *Object
	host   string
	tag    string
	public bool
	since  time.Time
	shares split
}

// compareClaims puts the winner first. The controller tells the losers by the same order.
func compareClaims(a, b *claim) int {
	return cmp.Or(
		a.since.Compare(b.since),
		a.object.created.Compare(b.object.created),
		cmp.Compare(a.object.Key.Namespace+"/"+a.object.Key.Name, b.object.Key.Namespace+"/"+b.object.Key.Name),
		cmp.Compare(a.object.Key.Kind, b.object.Key.Kind),
	)
}

func newObject(kind Kind, meta *metav1.ObjectMeta, version int64) *Object {
	return &Object{
		Key: Key{kind, meta.Namespace, meta.Name}, UID: meta.UID, Version: version, created: meta.CreationTimestamp.Time,
	}
}

// FromRoute returns what a Route asks gateways to serve, or nil if that is nothing yet.
func FromRoute(route *v1.Route) *Object {
	routing := route.Status.Routing
	if routing == nil {
		return nil
	}
	o := newObject(KindRoute, &route.ObjectMeta, routing.Version)
	o.redirect, o.uids = routing.RedirectToHTTPS, routing.Revisions
	if routing.TagHeader {
		o.headerTags = map[string]*claim{}
	}

	splits := map[string]split{}
	for _, host := range routing.Hosts {
		if splits[host.Tag] == nil {
			splits[host.Tag] = splitOf(route, host.Tag)
		}
		c := &claim{object: o, host: host.Name, tag: host.Tag, public: host.Public, since: host.Since.Time, shares: splits[host.Tag]}
		o.claims = append(o.claims, c)
		if routing.TagHeader && c.tag != "" && len(c.shares) > 0 && (o.headerTags[c.tag] == nil || c.public) {
			o.headerTags[c.tag] = c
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
	routing := mapping.Status.Routing
	if routing == nil {
		return nil
	}
	o := newObject(KindDomainMapping, &mapping.ObjectMeta, routing.Version)
	o.Target, o.Certificate = routing.Target, routing.Certificate
	o.clusterIP, o.redirect = routing.ClusterIP, routing.RedirectToHTTPS
	o.claims = []*claim{{object: o, host: mapping.Name, public: true, since: routing.Since.Time}}
	return o
}
