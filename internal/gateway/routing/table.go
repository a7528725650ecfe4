// Package routing maps a request's host to a Revision. Reads take no lock and allocate nothing, and a
// change costs as much as the object that changed.
package routing

import (
	"slices"
	"sync"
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
}

// Destination is where a request goes.
type Destination struct {
	// Revision is namespace/name. It is empty where Service is not.
	Revision string
	// Service is the host name of a plain core Service, and ClusterIP where it is dialled.
	Service, ClusterIP string

	// Tag is the tag to tell the app of, and DefaultRoute says to tell it that no tag was chosen.
	Tag          string
	DefaultRoute bool

	RedirectToHTTPS bool

	// Version rises when the objects that gave this answer change.
	Version int64
}

// Table holds every claim on a host name. Resolve and Certificate may be called at any time; the
// other methods must be called one at a time.
type Table struct {
	winners sync.Map // host name → *winners

	claims  map[string][]*claim
	objects map[Key]*Object
}

// winners holds the claim that each listener serves. The oldest wins, except that inside the cluster a
// name of its own DNS always does: Route shop in namespace dev must work, and must not take shop.dev
// from an owner who had it first.
type winners struct{ internal, public *claim }

func winnersOf(rivals []*claim) *winners {
	rivals = slices.SortedFunc(slices.Values(rivals), compareClaims)
	w := &winners{internal: rivals[max(0, slices.IndexFunc(rivals, func(c *claim) bool { return !c.public }))]}
	if rivals[0].public {
		w.public = rivals[0]
	}
	return w
}

// NewTable returns an empty Table.
func NewTable() *Table { return &Table{claims: map[string][]*claim{}, objects: map[Key]*Object{}} }

// Get returns what was last Set under key, or nil.
func (t *Table) Get(key Key) *Object { return t.objects[key] }

// Set replaces an object's claims, or with nil withdraws them. A host that the object keeps is never
// missing in between.
func (t *Table) Set(key Key, obj *Object) {
	old := t.objects[key]
	if obj == nil {
		delete(t.objects, key)
	} else {
		t.objects[key] = obj
	}

	for _, c := range obj.allClaims() {
		t.claims[c.host] = append(t.claims[c.host], c)
	}
	for _, c := range old.allClaims() {
		i := slices.Index(t.claims[c.host], c)
		t.claims[c.host] = slices.Delete(t.claims[c.host], i, i+1)
	}
	for _, c := range slices.Concat(obj.allClaims(), old.allClaims()) {
		if rivals := t.claims[c.host]; len(rivals) > 0 {
			t.winners.Store(c.host, winnersOf(rivals))
		} else {
			t.winners.Delete(c.host)
			delete(t.claims, c.host)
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

// Resolve returns a request's Destination, and false if nothing serves its host on its listener.
func (t *Table) Resolve(q Query) (Destination, bool) {
	c := t.winner(q.Host, q.Public)
	if c == nil {
		return Destination{}, false
	}
	d := Destination{RedirectToHTTPS: c.object.redirect, Version: c.object.Version}
	if c.object.clusterIP != "" {
		d.Service, d.ClusterIP = c.object.Target, c.object.clusterIP
		return d, true
	}
	if c.object.Key.Kind == KindDomainMapping {
		if c = t.target(c.object); c == nil {
			return Destination{}, false
		}
		d.Version += c.object.Version
	}

	shares := c.shares
	if tags := c.object.headerTags; tags != nil {
		// A header must not reach from outside what a host name may not.
		if chosen := tags[q.Tag]; c.tag == "" && chosen != nil && (chosen.public || !q.Public) {
			shares = chosen.shares
		} else {
			d.Tag, d.DefaultRoute = c.tag, c.tag == ""
		}
	}
	d.Revision = shares.pick(q.Roll)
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
	if c == nil || c.object.Key.Kind != KindRoute || c.object.Key.Namespace != mapping.Key.Namespace {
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
