// Package routing maps a request's host to a Revision. Reads take no lock, and allocate nothing for a Route's
// own host without session affinity. A change costs as much as the object that changed.
package routing

import (
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/util/validation"

	routingv1alpha1 "ebbtide.dev/serving/internal/crd/apis/routing/v1alpha1"
	"ebbtide.dev/serving/internal/gateway/recent"
	"ebbtide.dev/serving/internal/protocol/hostclaim"
)

// Query is the part of a request that decides where it goes.
type Query struct {
	// Host is normalized.
	Host string
	// Tag is the value of the Knative-Serving-Tag header.
	Tag string
	// Public means that the request came through the public listener.
	Public bool
	// Roll is a random number that picks the share of a split. A request keeps its Roll while it is
	// held, so that it moves only when its share does.
	Roll uint32
	// Backend means that an HTTPRoute or an auth-url has led to Host, which is a Route's cluster-local one.
	Backend bool
	// Cookies are the values of the Cookie header.
	Cookies []string
}

// Destination is where a request goes.
type Destination struct {
	// Revision is namespace/name. Only one of Revision, Service, Rules and Plain is set.
	Revision string
	// Service is the host name of a plain core Service, and ClusterIP where it is dialled.
	Service, ClusterIP string
	// Rules are those of a host of HTTPRoutes, and Plain is the core Service that one of them has chosen.
	Rules *Rules
	Plain *routingv1alpha1.Backend

	// Policy, Affinity and Recent are the Route's, or nil.
	Recent   *recent.Route
	Policy   *Policy
	Affinity *Affinity

	// Tag is the tag to tell the app of, and DefaultRoute says to tell it that no tag was chosen.
	Tag          string
	DefaultRoute bool

	RedirectToHTTPS bool

	// Version rises when the objects that gave this answer change.
	Version int64
}

// Table holds every claim on a host name. Resolve, Certificate and NamespaceOf may be called at any time;
// the other methods must be called one at a time.
type Table struct {
	winners sync.Map // host name → *winners

	claims  map[string][]*claim
	objects map[hostclaim.Holder]*Object
}

// winners holds the claim that each listener serves, or nil.
type winners struct{ internal, public *claim }

func winnersOf(rivals []*claim) *winners {
	w := &winners{internal: hostclaim.Winner(rivals, false), public: hostclaim.Winner(rivals, true)}
	if c := w.public; c.listeners != nil {
		merged := *c
		merged.rules = rulesOf(slices.DeleteFunc(slices.Clone(rivals), func(rival *claim) bool { return !rival.SharesWith(c.Claim) }))
		if w.public = &merged; w.internal == c {
			w.internal = &merged
		}
	}
	if !w.public.Public {
		w.public = nil
	}
	// Nothing has checked such a claim against the names inside the cluster.
	if w.internal.Delegated || strings.HasPrefix(w.internal.Name, "*") {
		w.internal = nil
	}
	return w
}

// NewTable returns an empty Table.
func NewTable() *Table {
	return &Table{claims: map[string][]*claim{}, objects: map[hostclaim.Holder]*Object{}}
}

// Get returns what was last Set under key, or nil.
func (t *Table) Get(key hostclaim.Holder) *Object { return t.objects[key] }

// Set replaces an object's claims, or with nil withdraws them. A host that the object keeps is never
// missing in between.
func (t *Table) Set(key hostclaim.Holder, obj *Object) {
	old := t.objects[key]
	if obj == nil {
		delete(t.objects, key)
	} else {
		t.objects[key] = obj
	}

	for _, c := range obj.allClaims() {
		t.claims[c.Name] = append(t.claims[c.Name], c)
	}
	for _, c := range old.allClaims() {
		i := slices.Index(t.claims[c.Name], c)
		t.claims[c.Name] = slices.Delete(t.claims[c.Name], i, i+1)
	}
	for _, c := range slices.Concat(obj.allClaims(), old.allClaims()) {
		if rivals := t.claims[c.Name]; len(rivals) > 0 {
			t.winners.Store(c.Name, winnersOf(rivals))
		} else {
			t.winners.Delete(c.Name)
			delete(t.claims, c.Name)
		}
	}
}

func (t *Table) winner(host string, public bool) *claim {
	found, ok := t.winners.Load(host)
	switch {
	case !ok:
		return nil
	case public:
		return found.(*winners).public
	}
	return found.(*winners).internal
}

// publicWinner returns the claim on a host, or else on the closest wildcard above it.
func (t *Table) publicWinner(host string) *claim {
	c := t.winner(host, true)
	for rest := host; c == nil && rest != "" && len(host) <= validation.DNS1123SubdomainMaxLength; {
		_, rest, _ = strings.Cut(rest, ".")
		c = t.winner(strings.TrimSuffix("*."+rest, "."), true)
	}
	return c
}

// Resolve returns a request's Destination, and false if nothing serves its host on its listener.
func (t *Table) Resolve(q Query) (Destination, bool) {
	var c *claim
	if q.Public && !q.Backend {
		c = t.publicWinner(q.Host)
	} else {
		c = t.winner(q.Host, false)
	}
	if c == nil || q.Backend && c.Public {
		return Destination{}, false
	}
	if c.rules != nil {
		return Destination{Rules: c.rules, RedirectToHTTPS: c.listeners.RedirectToHTTPS}, true
	}
	local := !c.Public && !q.Backend
	d := Destination{RedirectToHTTPS: c.object.redirect && !c.AwaitsCertificate, Version: c.object.Version}
	if c.object.clusterIP != "" {
		d.Service, d.ClusterIP = c.object.Target, c.object.clusterIP
		return d, true
	}
	if c.object.Key.Kind == hostclaim.DomainMapping {
		if c = t.target(c.object); c == nil {
			return Destination{}, false
		}
		d.Version += c.object.Version
	}
	d.Policy, d.Affinity, d.Recent = c.object.policy, c.object.affinity, c.object.Recent
	if local {
		d.Policy = c.object.localPolicy
	}
	// It is the HTTPRoute's host that is public, and so may redirect.
	d.RedirectToHTTPS = d.RedirectToHTTPS && !q.Backend

	shares := c.shares
	if tags := c.object.headerTags; tags != nil {
		// From outside the cluster, the header can choose only a tag that has a public host.
		if chosen := tags[q.Tag]; c.Tag == "" && chosen != nil && (chosen.Public || !q.Public) {
			shares = chosen.shares
		} else {
			d.Tag, d.DefaultRoute = c.Tag, c.Tag == ""
		}
	}
	d.Revision = c.object.choose(shares, q)
	return d, d.Revision != ""
}

// Target returns the Route that a DomainMapping leads to, or nil if there is none.
func (t *Table) Target(mapping *Object) *Object {
	if c := t.target(mapping); c != nil {
		return c.object
	}
	return nil
}

func (t *Table) target(mapping *Object) *claim {
	c := t.winner(mapping.Target, false)
	if c == nil || c.object.Key.Kind != hostclaim.Route || c.object.Key.Namespace != mapping.Key.Namespace {
		return nil
	}
	return c
}

// Certificate returns the name of the Secret that holds a normalized host's own certificate, if any.
func (t *Table) Certificate(host string) string {
	if c := t.winner(host, true); c != nil {
		return c.object.Certificate
	}
	return ""
}

// NamespaceOf returns the namespace that has a normalized host on the public listener, or "".
func (t *Table) NamespaceOf(host string) string {
	if c := t.publicWinner(host); c != nil {
		return c.object.Key.Namespace
	}
	return ""
}
