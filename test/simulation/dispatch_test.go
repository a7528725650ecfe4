package simulation

import (
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/protocol/slots"
	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
)

type request struct {
	service string
	// roll is the percentile that picks the traffic target.
	roll    int64
	arrived time.Time
	done    func()
	// closed is set for a stream, which ends only when its gateway closes it.
	closed func()
	sent   time.Time

	revision, pod types.UID
	waitsFor      wait
	// hangs means that the pod will never answer it.
	hangs bool
}

// wait is what keeps a request in the queue.
type wait int

const (
	aPod wait = iota
	aSlotOwner
	aFreeSlot
)

func (g *gateway) receive(r *request) {
	if g.exited {
		g.after(time.Second, r.done)
		return
	}
	g.queued = append(g.queued, r)
	g.refresh()
}

// dispatch reports whether the request has left the queue.
func (g *gateway) dispatch(r *request) bool {
	route := g.routes[r.service]
	if timedOut := time.Since(r.arrived) > g.timeout; route == nil || timedOut {
		if timedOut && g.holding != nil {
			g.holding.checkTimeout(r)
		}
		g.after(time.Second, r.done)
		return true
	}
	var spec *networkingv1alpha1.ServerlessService
	roll := r.roll
	for _, target := range route.Status.Traffic {
		if roll -= *target.Percent; roll < 0 {
			if revision := g.destination(target); revision != r.revision {
				r.revision = revision
				g.count(revision).Requests++
			}
			spec = g.specs[target.RevisionName]
			break
		}
	}
	if r.waitsFor = aPod; spec == nil {
		return false
	}

	mode := g.dispatchMode(spec)
	if owner := g.fleet.ownerOf(spec); mode.Owner != nil && owner != nil {
		g.after(g.upTo(time.Millisecond), func() { owner.receive(r) })
		return true
	}
	var idlest *corev1.Pod
	for _, pod := range g.pods[r.revision] {
		if !g.inService(pod) || spec.Status.Slots != nil && slices.Contains(spec.Status.Slots.Retired, pod.UID) {
			continue
		}
		switch open := g.inFlight(pod.UID); {
		case !mode.Send:
			r.waitsFor = aSlotOwner
		case mode.Limit > 0 && open+mode.Taken[pod.UID] >= mode.Limit:
			r.waitsFor = aFreeSlot
		case idlest == nil || open < g.inFlight(idlest.UID):
			idlest = pod
		}
	}
	if idlest != nil {
		g.send(r, idlest, mode.Limit)
	}
	g.holding.noteDispatch(idlest == nil)
	return idlest != nil
}

func (g *gateway) inService(pod *corev1.Pod) bool {
	return pod.Annotations[keys.Drain] == "" && g.ejected[pod.UID] == "" && g.reaches(pod)
}

// send has a pod work on a request. The pod goes on with it even if the gateway crashes.
func (g *gateway) send(r *request, pod *corev1.Pod, limit int) {
	r.pod, r.sent, g.open = pod.UID, time.Now(), append(g.open, r)
	sickness, takes := g.kubelet.sickness[pod.UID], g.between(time.Second/2, pick(g.world, 2*time.Second, 12*time.Second))
	g.kubelet.working[pod.UID]++
	g.promises.checkDispatch(g, pod, limit)
	if r.closed != nil {
		return
	}
	if sickness != "" {
		noticed := g.between(time.Second/2, 5*time.Second)
		g.after(noticed, func() { g.eject(pod) })
		if takes = noticed; sickness == report.EjectedHanging {
			takes, r.hangs = g.between(noticed, g.timeout), true
		}
	}
	g.after(takes, func() {
		g.kubelet.working[pod.UID]--
		counted := g.count(r.revision)
		if counted.Responses++; imageIn(pod) == imageErring || g.kubelet.sickness[pod.UID] != "" {
			counted.Errors++
		} else {
			g.succeededAt[pod.UID] = time.Now()
		}
		g.open = slices.DeleteFunc(g.open, func(other *request) bool { return other == r })
		g.refresh()
		r.done()
	})
}

func (g *gateway) inFlight(pod types.UID) (requests int) {
	for _, r := range g.open {
		if r.pod == pod {
			requests++
		}
	}
	return requests
}

// dispatchMode runs the real gateway's half of the slot protocol.
func (g *gateway) dispatchMode(spec *networkingv1alpha1.ServerlessService) slots.DispatchMode {
	var pods []types.UID
	for _, pod := range g.pods[revisionOf(spec)] {
		pods = append(pods, pod.UID)
	}
	return slots.DispatchModeOf(g.self.ID, int(spec.Spec.ContainerConcurrency), spec.Status.Slots, revisionOf(spec), pods, g.viewOf)
}

// viewOf subscribes to a former owner's reports, on first use.
func (g *gateway) viewOf(id string) *slots.FormerOwnerView {
	if g.views[id] != nil {
		return g.views[id]
	}
	view, reports := slots.NewFormerOwnerView(id), &stream{world: g.world}
	g.views[id] = view
	if former := g.fleet.running(id); former != nil {
		read := func(r report.Report) { reports.send(func() { view.Apply(r); g.refresh() }) }
		former.subscribers = append(former.subscribers, read)
		read(former.reported)
	}
	return view
}

// holdsSlots reports whether the gateway is the present or a former owner for any pod. If so, it does not exit.
func (g *gateway) holdsSlots() bool {
	for _, spec := range g.specs {
		if len(g.pods[revisionOf(spec)]) > 0 && (ownerID(spec) == g.self.ID || isFormerOwner(spec, g.self.ID)) {
			return true
		}
	}
	return false
}

func ownerID(spec *networkingv1alpha1.ServerlessService) string {
	if spec == nil || spec.Status.Slots == nil || spec.Status.Slots.Owner == nil {
		return ""
	}
	return spec.Status.Slots.Owner.ID
}

func isFormerOwner(spec *networkingv1alpha1.ServerlessService, id string) bool {
	return spec.Status.Slots != nil && slices.ContainsFunc(spec.Status.Slots.Former, func(f networkingv1alpha1.FormerOwner) bool { return f.ID == id })
}
