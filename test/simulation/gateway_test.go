package simulation

import (
	"cmp"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/protocol/report"
	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

const requestTimeout = time.Minute

// gateway routes, holds and reports as the real one does, from three watches that each have their own delay.
type gateway struct {
	*world
	name                                     string
	routeWatch, specWatch, podWatch, reports stream

	route *v1.Route
	// revisions holds the UID of the Revision that each ServerlessService is for.
	revisions map[string]types.UID
	pods      []*corev1.Pod

	held, open []*request
	// counted is the traffic since the last tick, and load that of the interval before.
	counted, load map[types.UID]*report.Load
	reported      report.Report
}

type request struct {
	// roll is the percentile that picks the traffic target.
	roll    int64
	arrived time.Time
	done    func()

	revision, pod types.UID
}

func newGateway(w *world, name string) *gateway {
	s := func(of string) stream { return stream{world: w, name: name + "'s stream of " + of} }
	g := &gateway{
		world: w, name: name, routeWatch: s("Routes"), specWatch: s("ServerlessServices"), podWatch: s("pods"), reports: s("reports"),
		revisions: map[string]types.UID{}, counted: map[types.UID]*report.Load{},
	}
	watchFrom(g, &g.routeWatch, func(route *v1.Route, exists bool) {
		if g.route = nil; exists && route.Status.Routing != nil {
			g.route = route
		}
	})
	watchFrom(g, &g.specWatch, func(sks *networkingv1alpha1.ServerlessService, exists bool) {
		if delete(g.revisions, sks.Name); exists {
			g.revisions[sks.Name] = revisionOf(sks)
		}
	})
	watchFrom(g, &g.podWatch, func(pod *corev1.Pod, exists bool) {
		if g.pods = slices.DeleteFunc(g.pods, func(other *corev1.Pod) bool { return other.UID == pod.UID }); exists {
			g.pods = append(g.pods, pod)
		}
	})
	w.after(w.between(0, report.Interval), g.tick)
	return g
}

func watchFrom[T object](g *gateway, s *stream, apply func(obj T, exists bool)) {
	observe(g.api, func(obj T, c change) {
		s.send(func() {
			apply(obj, c.what != watch.Deleted)
			g.promises.changed = true
			g.refresh()
		})
	})
}

func revisionOf(obj object) types.UID { return types.UID(obj.GetLabels()[keys.RevisionUID]) }

// reaches is the gateway's own probe. It waits for the kubelet's only if the container has exited before.
func (g *gateway) reaches(pod *corev1.Pod) bool {
	return g.kubelet.listening[pod.UID] && !g.faults.has(networkClosed) && pod.Status.Phase == corev1.PodRunning &&
		pod.DeletionTimestamp == nil && (isReady(pod) || pod.Status.ContainerStatuses[0].LastTerminationState.Terminated == nil)
}

func (g *gateway) receive(done func()) {
	g.held = append(g.held, &request{roll: g.rand.Int64N(100), arrived: time.Now(), done: done})
	g.refresh()
}

// refresh dispatches the held requests that now have a pod, and reports any change at once.
func (g *gateway) refresh() {
	g.held = slices.DeleteFunc(g.held, g.dispatch)
	if r := g.state(); !maps.Equal(r.Routes, g.reported.Routes) || !maps.Equal(r.Revisions, g.reported.Revisions) || !maps.Equal(r.Pods, g.reported.Pods) {
		g.publish(r)
	}
}

// dispatch reports whether the request has left the queue.
func (g *gateway) dispatch(r *request) bool {
	if g.route == nil || time.Since(r.arrived) > requestTimeout {
		g.after(time.Second, r.done)
		return true
	}
	roll := r.roll
	for _, target := range g.route.Status.Traffic {
		if roll -= *target.Percent; roll < 0 {
			if revision := g.revisions[target.RevisionName]; revision != r.revision {
				r.revision = revision
				g.count(revision).Requests++
			}
			break
		}
	}

	var idlest *corev1.Pod
	for _, pod := range g.pods {
		if revisionOf(pod) == r.revision && pod.Annotations[keys.Drain] == "" && g.reaches(pod) &&
			(idlest == nil || g.inFlight(pod.UID) < g.inFlight(idlest.UID)) {
			idlest = pod
		}
	}
	if idlest == nil {
		return false
	}
	r.pod, g.open = idlest.UID, append(g.open, r)
	g.promises.checkDispatch(g, idlest)
	g.after(g.between(time.Second/2, pick(g.world, 2*time.Second, 12*time.Second)), func() {
		counted := g.count(r.revision)
		if counted.Responses++; imageIn(idlest) == imageErring {
			counted.Errors++
		}
		g.open = slices.DeleteFunc(g.open, func(other *request) bool { return other == r })
		g.refresh()
		r.done()
	})
	return true
}

func (g *gateway) count(revision types.UID) *report.Load {
	g.counted[revision] = cmp.Or(g.counted[revision], &report.Load{})
	return g.counted[revision]
}

func (g *gateway) inFlight(pod types.UID) (requests int) {
	for _, r := range g.open {
		if r.pod == pod {
			requests++
		}
	}
	return requests
}

func (g *gateway) tick() {
	g.held = slices.DeleteFunc(g.held, g.dispatch)
	for _, r := range slices.Concat(g.held, g.open) {
		g.count(r.revision).Concurrency++
	}
	g.load, g.counted = g.counted, map[types.UID]*report.Load{}
	g.publish(g.state())
	g.promises.changed = true
	g.after(report.Interval, g.tick)
}

func (g *gateway) state() report.Report {
	r := report.Report{
		Full: true, Self: report.Self{ID: g.name, Phase: report.PhaseServing},
		Revisions: map[types.UID]report.Revision{}, Pods: map[types.UID]report.Pod{},
	}
	if g.route != nil && !slices.ContainsFunc(g.route.Status.Traffic, func(t v1.TrafficTarget) bool {
		known := g.revisions[t.RevisionName]
		return (*t.Percent > 0 || t.Tag != "") && (known == "" || cmp.Or(g.route.Status.Routing.Revisions[t.RevisionName], known) != known)
	}) {
		r.Routes = map[types.UID]int64{g.route.UID: g.route.Status.Routing.Version}
	}
	for _, uid := range g.revisions {
		revision := report.Revision{Load: ptr.Deref(g.load[uid], report.Load{})}
		revision.Reached = slices.ContainsFunc(g.pods, func(pod *corev1.Pod) bool { return revisionOf(pod) == uid && g.reaches(pod) })
		for _, request := range g.held {
			if request.revision == uid {
				revision.Held++
			}
		}
		if revision != (report.Revision{}) {
			r.Revisions[uid] = revision
		}
	}
	for _, pod := range g.pods {
		if inFlight := g.inFlight(pod.UID); inFlight > 0 {
			r.Pods[pod.UID] = report.Pod{InFlight: inFlight}
		} else if drainRequest := pod.Annotations[keys.Drain]; drainRequest != "" {
			r.Pods[pod.UID] = report.Pod{Drained: drainRequest}
		}
	}
	return r
}

func (g *gateway) publish(r report.Report) {
	g.reported = r
	if p := g.controller.process; p != nil {
		g.reports.send(func() {
			if !p.stopped {
				p.reports.Apply(g.name, r)
			}
		})
	}
}
