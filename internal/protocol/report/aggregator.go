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
	// Route is called when a member serves another version of a Route or DomainMapping.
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
func WithAggregator(ctx context.Context, l *Aggregator) context.Context {
	return context.WithValue(ctx, aggregatorKey{}, l)
}

// AggregatorFrom returns the Aggregator that WithAggregator stored.
func AggregatorFrom(ctx context.Context) *Aggregator {
	l, ok := ctx.Value(aggregatorKey{}).(*Aggregator)
	if !ok {
		panic("no report.Aggregator in the context")
	}
	return l
}

// Watch adds a Watcher.
func (l *Aggregator) Watch(w Watcher) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.watchers = append(l.watchers, w)
}

// SetGateways says which gateway pods exist, terminating ones included.
func (l *Aggregator) SetGateways(names ...string) {
	l.change(func(c *changes) {
		c.members, l.listed = !l.listed, true
		for name, g := range l.gateways {
			if !slices.Contains(names, name) {
				g.timer.Stop()
				l.forget(g, c)
				delete(l.gateways, name)
			}
		}
		for _, name := range names {
			if l.gateways[name] == nil {
				g := &gateway{lastNews: time.Now()}
				g.timer = time.AfterFunc(Patience, func() { l.age(name, g) })
				l.gateways[name] = g
				c.members = true
			}
		}
	})
}

// SetOnLostNodes says which of the gateway pods are on a lost node.
func (l *Aggregator) SetOnLostNodes(names ...string) {
	l.change(func(c *changes) {
		for name, g := range l.gateways {
			if lost := slices.Contains(names, name); lost != g.nodeLost {
				g.nodeLost, c.members = lost, true
			}
		}
	})
}

// Apply takes in a Report. It returns false, and takes in nothing, if the gateway is not known or
// the Report builds on a state that was dropped; the stream must then start again.
func (l *Aggregator) Apply(name string, r Report) (accepted bool) {
	l.change(func(c *changes) {
		g := l.gateways[name]
		if accepted = g != nil && (r.Full || g.routes != nil); !accepted {
			return
		}
		c.members = !g.heard
		g.heard, g.dropped, g.refusing, g.lastNews = true, false, false, time.Now()
		g.timer.Reset(staleAfter)
		l.merge(g, r, c)
		if r.Self != (Self{}) && r.Self != g.self {
			g.self, c.members = r.Self, true
		}
		if r.Full {
			// A refusal was not its end after all.
			l.exits = slices.DeleteFunc(l.exits, func(e exitRecord) bool { return e.id == r.Self.ID })
		}
		if r.Self.Phase == PhaseLeft {
			l.recordExit(g.self.ID, Exit{State: Exited})
			g.timer.Stop()
			l.forget(g, c)
		}
	})
	return accepted
}

// Lost says that a gateway's stream has ended. Its last load counts until it is heard again or dropped.
func (l *Aggregator) Lost(name string) {
	l.change(func(c *changes) {
		if g := l.gateways[name]; g != nil && g.heard {
			g.heard, c.members = false, true
		}
	})
}

func (l *Aggregator) age(name string, g *gateway) {
	l.change(func(c *changes) {
		if l.gateways[name] != g {
			return
		}
		switch silence := time.Since(g.lastNews); {
		case silence >= Patience:
			l.forget(g, c)
		case silence >= staleAfter:
			c.members, g.heard = g.heard, false
			g.timer.Reset(Patience - silence)
		}
	})
}

func (l *Aggregator) forget(g *gateway, c *changes) {
	l.merge(g, Report{Full: true}, c)
	g.heard, g.dropped, g.routes = false, true, nil
	c.members = true
}

func (l *Aggregator) merge(g *gateway, r Report, c *changes) {
	mergeInto(&g.routes, r.Routes, r.Full, func(uid types.UID, _ int64) { c.routes = append(c.routes, uid) })
	mergeInto(&g.revisions, r.Revisions, r.Full, func(uid types.UID, rev Revision) {
		if old := g.revisions[uid]; rev.Released && (!old.Released || old.Yielded != rev.Yielded) {
			c.released = append(c.released, uid)
		}
		// One change may take several gateways away, and is told as one step.
		if _, noted := c.revisions[uid]; !noted {
			put(&c.revisions, uid, revisionChange{before: l.sum(uid)})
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

func (l *Aggregator) change(edit func(*changes)) {
	l.telling.Lock()
	defer l.telling.Unlock()

	var c changes
	l.mu.Lock()
	edit(&c)
	for uid, r := range c.revisions {
		c.revisions[uid] = revisionChange{before: r.before, after: l.sum(uid)}
	}
	watchers := l.watchers
	l.mu.Unlock()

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

func (l *Aggregator) sum(uid types.UID) Revision {
	var total Revision
	for _, g := range l.gateways {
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
