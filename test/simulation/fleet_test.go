package simulation

import (
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"

	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/protocol/slots"
	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// fleet is the gateways' Deployment.
type fleet struct {
	*world
	// gateways holds the latest process of each gateway pod.
	gateways []*gateway
	started  int
	// lostAt is when a gateway last crashed, or could last be dropped for its silence.
	lostAt time.Time
}

func newFleet(w *world) *fleet {
	f := &fleet{world: w}
	observe(w.api, func(obj object, c change) {
		for _, g := range f.gateways {
			if s := g.watchOf(obj); s != nil {
				s.send(func() {
					g.apply(obj, c.what != watch.Deleted)
					w.promises.changed = true
					g.refresh()
				})
			}
		}
	})
	return f
}

func (g *gateway) watchOf(obj object) *stream {
	switch obj.(type) {
	case *v1.Route:
		return &g.routeWatch
	case *networkingv1alpha1.ServerlessService:
		return &g.specWatch
	case *corev1.Pod:
		return &g.podWatch
	}
	return nil
}

// start returns a new process for the gateway pod of this name, with its caches filled.
func (f *fleet) start(name string) *gateway {
	f.started++
	f.note(name, "starts")
	s := func(of string) stream { return stream{world: f.world, name: name + "'s stream of " + of} }
	g := &gateway{
		world: f.world, name: name, self: report.Self{ID: fmt.Sprint("process-", f.started), Phase: report.PhaseStarting}, heardAt: time.Now(),
		routeWatch: s("Routes"), specWatch: s("ServerlessServices"), podWatch: s("pods"), reports: s("reports"),
		routes: map[string]*v1.Route{}, specs: map[string]*networkingv1alpha1.ServerlessService{}, pods: map[types.UID][]*corev1.Pod{},
		counted: map[types.UID]*report.Load{}, ejected: map[types.UID]report.Ejection{}, succeededAt: map[types.UID]time.Time{},
		views: map[string]*slots.FormerOwnerView{},
	}
	for k := range f.api.objects {
		for _, obj := range listKind(f.api, k, func(obj object) bool { return g.watchOf(obj) != nil }) {
			g.apply(obj, true)
		}
	}
	f.after(f.between(0, report.Interval), g.tick)
	return g
}

func (f *fleet) add() {
	f.gateways = append(f.gateways, f.start(fmt.Sprint("gateway-", f.started)))
	f.controller.listGateways()
}

func (f *fleet) remove(g *gateway) {
	f.note(g.name, "is gone")
	f.gateways = slices.DeleteFunc(f.gateways, func(other *gateway) bool { return other == g })
	f.controller.listGateways()
}

// serving returns the gateways that get clients' requests.
func (f *fleet) serving() []*gateway {
	return slices.DeleteFunc(slices.Clone(f.gateways), func(g *gateway) bool { return g.exited || g.self.Phase != report.PhaseServing })
}

// running returns the process with this ID, or nil if it has exited.
func (f *fleet) running(id string) *gateway {
	if i := slices.IndexFunc(f.gateways, func(g *gateway) bool { return g.self.ID == id && !g.exited }); i >= 0 {
		return f.gateways[i]
	}
	return nil
}

// ownerOf returns the owner of a Revision's slots, or nil if that gateway would refuse a forwarded request.
func (f *fleet) ownerOf(spec *networkingv1alpha1.ServerlessService) *gateway {
	if owner := f.running(ownerID(spec)); owner != nil && ownerID(owner.specs[spec.Name]) == owner.self.ID {
		return owner
	}
	return nil
}

// noteHeard is called when the controller takes in a report.
func (f *fleet) noteHeard(heard *gateway) {
	// A report counts for a few intervals, during which another gateway's time can run out.
	const reportCountsFor = 3 * report.Interval
	for _, g := range f.gateways {
		if g != heard && time.Since(g.heardAt) >= report.Patience-reportCountsFor {
			g.droppedAt = time.Now().Add(reportCountsFor)
			f.lostAt = g.droppedAt
		}
	}
	heard.heardAt = time.Now()
}

// scale adds a gateway, or has one leave, or both, as in a rolling update.
func (f *fleet) scale() {
	if len(f.gateways) < 3 && f.chance(0.7) {
		f.add()
	}
	f.after(f.upTo(5*time.Second), func() {
		if serving := f.serving(); len(serving) > 1 && f.chance(0.8) {
			g := pick(f.world, serving...)
			f.note(g.name, "is leaving")
			g.self.Phase = report.PhaseLeaving
		}
	})
}

// crash kills a gateway's process. The kubelet starts another in the same pod.
func (f *fleet) crash() {
	serving := f.serving()
	if len(serving) == 0 {
		return
	}
	g := pick(f.world, serving...)
	f.note(actorFault, "%s crashes", g.name)
	for _, r := range g.queued {
		f.after(time.Second, r.done)
	}
	g.exited, g.queued, g.open, f.lostAt = true, nil, nil, later(f.lostAt, time.Now())
	g.tellController(func(reports *report.Aggregator) {
		reports.StreamEnded(g.name)
		reports.Refused(g.name)
	})
	downtime := f.upTo(20 * time.Second)
	f.faults.disturb(downtime + 2*report.Interval)
	f.after(downtime, func() {
		next := f.start(g.name)
		next.silentUntil, next.reports, next.heardAt = g.silentUntil, g.reports, g.heardAt
		f.gateways[slices.Index(f.gateways, g)] = next
	})
}

// silence cuts one gateway off from the controller, or all of them. They go on serving.
func (f *fleet) silence() {
	cutOff, what := f.gateways, "all gateways are"
	if f.chance(0.4) {
		g := pick(f.world, f.gateways...)
		cutOff, what = []*gateway{g}, g.name+" is"
	}
	d := f.between(5*time.Second, 4*report.Patience)
	f.note(actorFault, "%s silent for %v", what, d)
	f.faults.disturb(d + report.Interval)
	for _, g := range cutOff {
		if f.chance(0.5) {
			g.tellController(func(reports *report.Aggregator) { reports.StreamEnded(g.name) })
		}
		g.silentUntil = later(g.silentUntil, time.Now().Add(d))
	}
}
