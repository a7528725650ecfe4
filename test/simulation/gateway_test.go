package simulation

import (
	"cmp"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/protocol/slots"
	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// gateway is one gateway process. It routes, holds and reports as the real one does, from three watches
// that each have their own delay.
type gateway struct {
	*world
	name                                     string
	self                                     report.Self
	routeWatch, specWatch, podWatch, reports stream
	exited                                   bool

	routes map[string]*v1.Route
	specs  map[string]*networkingv1alpha1.ServerlessService
	pods   map[types.UID][]*corev1.Pod // By Revision.

	queued, open []*request
	departures   departures
	// counted is the traffic since the last tick, and load that of the interval before.
	counted, load map[types.UID]*report.Load
	ejected       map[types.UID]report.Ejection
	succeededAt   map[types.UID]time.Time

	reported report.Report
	// views holds what former slot owners have reported to this gateway. Subscribers read its own reports.
	views       map[string]*slots.FormerOwnerView
	subscribers []func(report.Report)

	// silentUntil is when the controller can reach the gateway again.
	silentUntil time.Time
	// heardAt is when the controller last had a report. DroppedAt is when it last had the right to go on
	// without one, because this gateway had been silent for report.Patience while another was heard.
	heardAt, droppedAt time.Time
}

// apply puts an object in the gateway's caches, or takes it out.
func (g *gateway) apply(obj object, exists bool) {
	switch obj := obj.(type) {
	case *v1.Route:
		if delete(g.routes, obj.Name); exists && obj.Status.Routing != nil {
			g.routes[obj.Name] = obj
		}
	case *networkingv1alpha1.ServerlessService:
		if delete(g.specs, obj.Name); exists {
			g.specs[obj.Name] = obj
		}
	case *corev1.Pod:
		revision := revisionOf(obj)
		if g.pods[revision] = slices.DeleteFunc(g.pods[revision], func(other *corev1.Pod) bool { return other.UID == obj.UID }); exists {
			g.pods[revision] = append(g.pods[revision], obj)
		}
	}
}

func revisionOf(obj object) types.UID { return types.UID(obj.GetLabels()[keys.RevisionUID]) }

// destination returns the Revision that a traffic target leads to, or "" if the gateway does not know it.
func (g *gateway) destination(target v1.TrafficTarget) types.UID {
	if spec := g.specs[target.RevisionName]; spec != nil {
		return revisionOf(spec)
	}
	return ""
}

// reaches is the gateway's own probe. It waits for the kubelet's only if the container has exited before.
func (g *gateway) reaches(pod *corev1.Pod) bool {
	return g.kubelet.listening[pod.UID] && !g.faults.has(networkClosed) && g.ejected[pod.UID] != report.EjectedUnreachable &&
		pod.Status.Phase == corev1.PodRunning && pod.DeletionTimestamp == nil &&
		(isReady(pod) || pod.Status.ContainerStatuses[0].LastTerminationState.Terminated == nil)
}

// refresh dispatches the queued requests that now have a pod, and reports any change at once.
func (g *gateway) refresh() {
	if g.exited {
		return
	}
	g.queued = slices.DeleteFunc(g.queued, g.dispatch)
	if r := g.state(); !maps.Equal(r.Routes, g.reported.Routes) || !maps.Equal(r.Revisions, g.reported.Revisions) || !maps.Equal(r.Pods, g.reported.Pods) {
		g.publish(r)
	}
}

func (g *gateway) tick() {
	if g.exited {
		return
	}
	g.reviewEjections()
	g.reviewStreams()
	g.queued = slices.DeleteFunc(g.queued, g.dispatch)
	for _, r := range slices.Concat(g.queued, g.open) {
		g.count(r.revision).Concurrency++
	}
	g.load, g.counted = g.counted, map[types.UID]*report.Load{}
	if g.self.Phase == report.PhaseLeaving && len(g.queued)+len(g.open) == 0 && !g.holdsSlots() {
		g.self.Phase, g.exited = report.PhaseLeft, true
		g.after(g.upTo(5*time.Second), func() { g.fleet.remove(g) })
	}
	g.publish(g.state())
	g.promises.changed = true
	g.after(report.Interval, g.tick)
}

func (g *gateway) count(revision types.UID) *report.Load {
	g.counted[revision] = cmp.Or(g.counted[revision], &report.Load{})
	return g.counted[revision]
}

func (g *gateway) state() report.Report {
	r := report.Report{
		Full: true, Self: g.self,
		Routes: map[types.UID]int64{}, Revisions: map[types.UID]report.Revision{}, Pods: map[types.UID]report.Pod{},
	}
	for _, route := range g.routes {
		if !slices.ContainsFunc(route.Status.Traffic, func(t v1.TrafficTarget) bool {
			known := g.destination(t)
			return (*t.Percent > 0 || t.Tag != "") && (known == "" || cmp.Or(route.Status.Routing.Revisions[t.RevisionName], known) != known)
		}) {
			r.Routes[route.UID] = route.Status.Routing.Version
		}
	}
	for _, spec := range g.specs {
		if revision := g.revisionState(spec); revision != (report.Revision{}) {
			r.Revisions[revisionOf(spec)] = revision
		}
	}
	for _, pods := range g.pods {
		for _, pod := range pods {
			if state := g.podState(pod); state != (report.Pod{}) {
				r.Pods[pod.UID] = state
			}
		}
	}
	return r
}

func (g *gateway) revisionState(spec *networkingv1alpha1.ServerlessService) report.Revision {
	uid := revisionOf(spec)
	state := report.Revision{Load: ptr.Deref(g.load[uid], report.Load{}), Awaited: g.departures.awaited[uid], Reached: slices.ContainsFunc(g.pods[uid], g.reaches)}
	for _, r := range g.queued {
		if r.revision == uid && r.waitsFor == aPod {
			state.Held++
		}
	}
	if isFormerOwner(spec, g.self.ID) {
		state.Yielded = spec.Status.Slots.Epoch
		state.Released = !slices.ContainsFunc(g.open, func(r *request) bool { return r.revision == uid })
	}
	return state
}

func (g *gateway) podState(pod *corev1.Pod) report.Pod {
	state := report.Pod{InFlight: g.inFlight(pod.UID), Ejected: g.ejected[pod.UID], Succeeding: time.Since(g.succeededAt[pod.UID]) < succeedingFor}
	if state.Used = state.InFlight > 0; !state.Used {
		state.Drained = pod.Annotations[keys.Drain]
	}
	return state
}

func (g *gateway) publish(r report.Report) {
	g.reported = r
	for _, subscriber := range g.subscribers {
		subscriber(r)
	}
	g.tellController(func(reports *report.Aggregator) {
		if !reports.Apply(g.name, r) {
			return
		}
		g.fleet.noteHeard(g)
		// A gateway turns ready once the controller counts it, and it serves all that the others do.
		if g.self.Phase == report.PhaseStarting && len(reports.Behind(g.name)) == 0 {
			g.self.Phase = report.PhaseServing
		}
	})
}

func (g *gateway) tellController(tell func(*report.Aggregator)) {
	if p := g.controller.process; p != nil && !time.Now().Before(g.silentUntil) {
		g.reports.send(func() {
			if !p.stopped {
				tell(p.reports)
			}
		})
	}
}
