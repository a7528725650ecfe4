package report

import (
	"context"
	"slices"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
)

// Patience is how long a gateway that is not heard holds back decisions before it is dropped.
const Patience = 15 * time.Second

// staleAfter is how long a silent gateway's last Report still counts as its present state.
const staleAfter = 3 * Interval

// Aggregator adds up the Reports of all gateways. A gateway is heard while its Reports keep coming. It is
// a member while it is heard, and for Patience after that; then it is dropped. A gateway that is not heard
// may still have load, so no answer that would remove a pod or call something ready is given without it.
type Aggregator struct {
	mu       sync.RWMutex
	gateways map[string]*gateway
	listed   bool
	watchers []Watcher
	exits    []exitRecord

	// telling keeps Watchers' calls in the order of the changes, without holding mu over them.
	telling sync.Mutex
}

type gateway struct {
	heard   bool
	dropped bool
	// refusing means that its port refused the last connection, so no process runs in the pod.
	refusing bool
	nodeLost bool
	// lastNews is when the gateway last reported, or else when it was first expected.
	lastNews time.Time
	timer    *time.Timer

	self      Self
	routes    map[types.UID]int64
	revisions map[types.UID]Revision
	pods      map[types.UID]Pod
}

// Watcher is told of changes to an Aggregator. Its functions are optional, may read the Aggregator, and must
// not block.
type Watcher struct {
	// Route is called when a member reports another version in Report.Routes.
	Route func(types.UID)
	// Revision is called when a member's entry for a Revision changes, with the sums over all members.
	Revision func(uid types.UID, before, after Revision)
	// Pod is called when a member reports a pod as drained, or changes its view of the pod's health.
	Pod func(types.UID)
	// Released is called when a former owner of a Revision's slots reports that it has none left.
	Released func(revision types.UID)
	// Members is called when a gateway comes, goes, changes its Phase, falls silent or is heard again.
	Members func()
}

// NewAggregator returns an Aggregator that withholds its answers until SetGateways is first called.
func NewAggregator() *Aggregator { return &Aggregator{gateways: map[string]*gateway{}} }

type aggregatorKey struct{}

// WithAggregator makes the process's Aggregator known to the controller constructors.
func WithAggregator(ctx context.Context, a *Aggregator) context.Context {
	return context.WithValue(ctx, aggregatorKey{}, a)
}

// AggregatorFrom returns the Aggregator that WithAggregator stored.
func AggregatorFrom(ctx context.Context) *Aggregator {
	a, ok := ctx.Value(aggregatorKey{}).(*Aggregator)
	if !ok {
		panic("no report.Aggregator in the context")
	}
	return a
}

// Watch adds a Watcher.
func (a *Aggregator) Watch(w Watcher) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.watchers = append(a.watchers, w)
}

// SetGateways says which gateway pods exist, terminating ones included.
func (a *Aggregator) SetGateways(names ...string) {
	a.change(func(c *changes) {
		c.members, a.listed = !a.listed, true
		for name, g := range a.gateways {
			if !slices.Contains(names, name) {
				g.timer.Stop()
				a.forget(g, c)
				delete(a.gateways, name)
			}
		}
		for _, name := range names {
			if a.gateways[name] == nil {
				g := &gateway{lastNews: time.Now()}
				g.timer = time.AfterFunc(Patience, func() { a.age(name, g) })
				a.gateways[name] = g
				c.members = true
			}
		}
	})
}

// SetOnLostNodes says which of the gateway pods are on a lost node.
func (a *Aggregator) SetOnLostNodes(names ...string) {
	a.change(func(c *changes) {
		for name, g := range a.gateways {
			if lost := slices.Contains(names, name); lost != g.nodeLost {
				g.nodeLost, c.members = lost, true
			}
		}
	})
}

// Apply takes in a Report. It returns false, and takes in nothing, if the gateway is not known or
// the Report builds on a state that was dropped; the stream must then start again.
func (a *Aggregator) Apply(name string, r Report) (accepted bool) {
	a.change(func(c *changes) {
		g := a.gateways[name]
		if accepted = g != nil && (r.Full || g.routes != nil); !accepted {
			return
		}
		c.members = !g.heard
		g.heard, g.dropped, g.refusing, g.lastNews = true, false, false, time.Now()
		g.timer.Reset(staleAfter)
		a.merge(g, r, c)
		if r.Self != (Self{}) && r.Self != g.self {
			g.self, c.members = r.Self, true
		}
		if r.Full {
			// A refusal was not its end after all.
			a.exits = slices.DeleteFunc(a.exits, func(e exitRecord) bool { return e.id == r.Self.ID })
		}
		if r.Self.Phase == PhaseLeft {
			a.recordExit(g.self.ID, Exit{State: Exited})
			g.timer.Stop()
			a.forget(g, c)
		}
	})
	return accepted
}

// StreamEnded says that a gateway's stream has ended. Its last load counts until it is heard again or dropped.
func (a *Aggregator) StreamEnded(name string) {
	a.change(func(c *changes) {
		if g := a.gateways[name]; g != nil && g.heard {
			g.heard, c.members = false, true
		}
	})
}

func (a *Aggregator) age(name string, g *gateway) {
	a.change(func(c *changes) {
		if a.gateways[name] != g {
			return
		}
		switch silence := time.Since(g.lastNews); {
		case silence >= Patience:
			a.forget(g, c)
		case silence >= staleAfter:
			c.members, g.heard = g.heard, false
			g.timer.Reset(Patience - silence)
		}
	})
}

func (a *Aggregator) forget(g *gateway, c *changes) {
	a.merge(g, Report{Full: true}, c)
	g.heard, g.dropped, g.routes = false, true, nil
	c.members = true
}

func (a *Aggregator) merge(g *gateway, r Report, c *changes) {
	mergeInto(&g.routes, r.Routes, r.Full, func(uid types.UID, _ int64) { c.routes = append(c.routes, uid) })
	mergeInto(&g.revisions, r.Revisions, r.Full, func(uid types.UID, rev Revision) {
		if old := g.revisions[uid]; rev.Released && (!old.Released || old.Yielded != rev.Yielded) {
			c.released = append(c.released, uid)
		}
		// One change may take several gateways away, and is told as one step.
		if _, noted := c.revisions[uid]; !noted {
			put(&c.revisions, uid, revisionChange{before: a.sum(uid)})
		}
	})
	mergeInto(&g.pods, r.Pods, r.Full, func(uid types.UID, p Pod) {
		if old := g.pods[uid]; p.Drained != "" || p.Ejected != old.Ejected || p.Succeeding != old.Succeeding {
			c.pods = append(c.pods, uid)
		}
	})
}

// mergeInto applies updates to state, calling changing just before each entry that changes.
func mergeInto[V comparable](state *map[types.UID]V, updates map[types.UID]V, full bool, changing func(types.UID, V)) {
	var zero V
	if *state == nil {
		*state = map[types.UID]V{}
	}
	for uid := range *state {
		if !full {
			break
		}
		if _, kept := updates[uid]; !kept {
			changing(uid, zero)
			delete(*state, uid)
		}
	}
	for uid, v := range updates {
		if (*state)[uid] == v {
			continue
		}
		changing(uid, v)
		if v == zero {
			delete(*state, uid)
		} else {
			(*state)[uid] = v
		}
	}
}

type changes struct {
	members   bool
	routes    []types.UID
	revisions map[types.UID]revisionChange
	pods      []types.UID
	released  []types.UID
}

type revisionChange struct{ before, after Revision }

func (a *Aggregator) change(edit func(*changes)) {
	a.telling.Lock()
	defer a.telling.Unlock()

	var c changes
	a.mu.Lock()
	edit(&c)
	for uid, r := range c.revisions {
		c.revisions[uid] = revisionChange{before: r.before, after: a.sum(uid)}
	}
	watchers := a.watchers
	a.mu.Unlock()

	for _, w := range watchers {
		c.tell(w)
	}
}

func (c *changes) tell(w Watcher) {
	if w.Revision != nil {
		for uid, r := range c.revisions {
			w.Revision(uid, r.before, r.after)
		}
	}
	if w.Route != nil {
		for _, uid := range c.routes {
			w.Route(uid)
		}
	}
	if w.Pod != nil {
		for _, uid := range c.pods {
			w.Pod(uid)
		}
	}
	if w.Released != nil {
		for _, uid := range c.released {
			w.Released(uid)
		}
	}
	if w.Members != nil && c.members {
		w.Members()
	}
}

func (a *Aggregator) sum(uid types.UID) Revision {
	var total Revision
	for _, g := range a.gateways {
		r := g.revisions[uid]
		total.Concurrency += r.Concurrency
		total.Requests += r.Requests
		total.Responses += r.Responses
		total.Errors += r.Errors
		total.Held += r.Held
		total.Awaited += r.Awaited
		total.Reached = total.Reached || r.Reached
	}
	return total
}
