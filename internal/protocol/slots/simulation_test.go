package slots_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/gateway/queue"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/protocol/slots"
	"ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
)

var seeds = flag.Int("seeds", 60, "how many runs of each simulation")

const revision = "revision"

// TestSimulation runs the real Assign, DispatchModeOf, Queue and Aggregator, with two controllers that both
// believe they lead, and with every watch and report stream lagging by itself.
func TestSimulation(t *testing.T) {
	for name, faults := range map[string]bool{"gateways are replaced": false, "gateways also crash and are cut off": true} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var handovers, retired int
			for seed := range *seeds {
				synctest.Test(t, func(t *testing.T) {
					w := newWorld(t, uint64(seed), faults)
					for range 1500 {
						w.step()
					}
					w.checkRecovery()
					handovers, retired = handovers+w.busyHandovers, retired+w.retired
				})
			}
			if handovers == 0 || (retired > 0) != faults {
				t.Errorf("There were %d handovers under load and %d pods retired", handovers, retired)
			}
		})
	}
}

type world struct {
	*testing.T
	seed   uint64
	rand   *rand.Rand
	faults bool
	limit  int

	history     []*v1alpha1.Slots // Every version that the API server has stored.
	pods        []types.UID
	open        []request // What the apps are working on.
	gateways    []*gateway
	controllers [2]*controller

	names, busyHandovers, retired int
}

type request struct {
	pod  *queue.Pod[struct{}]
	from *gateway
}

type controller struct {
	reports *report.Aggregator
	seen    int
}

type gateway struct {
	id    string
	phase report.Phase
	// cutOff goes on sending to the pods it knows, but hears nothing and is not heard.
	cutOff, dead bool

	seen  int
	pods  []*queue.Pod[struct{}]
	pool  *queue.Queue[struct{}]
	mode  slots.DispatchMode
	queue []*queue.Ticket[struct{}]
	views map[string]*slots.FormerOwnerView

	reports []report.Report
	read    map[any]int // How many reports each reader has taken.
}

func newWorld(t *testing.T, seed uint64, faults bool) *world {
	w := &world{T: t, seed: seed, rand: rand.New(rand.NewPCG(seed, 1)), faults: faults, history: []*v1alpha1.Slots{nil}}
	w.limit = 1 + w.rand.IntN(3)
	for i := range w.controllers {
		w.controllers[i] = &controller{reports: report.NewAggregator()}
	}
	w.addGateway()
	w.addGateway()
	return w
}

func pick[T any](w *world, from []T) T { return from[w.rand.IntN(len(from))] }

func (w *world) step() {
	g, c := pick(w, w.gateways), pick(w, w.controllers[:])
	switch n := w.rand.IntN(200); {
	case n < 50:
		w.arrive(g)
	case n < 65:
		w.finish()
	case n < 90:
		w.watchSlots(g)
	case n < 100:
		w.watchPods(g)
	case n < 125:
		w.hear(c, g, 1+w.rand.IntN(10))
	case n < 145:
		w.hearFormer(g, 1+w.rand.IntN(10))
	case n < 160:
		c.seen = min(c.seen+1, len(w.history)-1)
	case n < 180:
		w.reconcile(c)
	case n < 184:
		w.changePods()
	case n < 187 && len(w.gateways) < 5:
		w.addGateway()
	case n < 190 && g.phase == report.PhaseServing:
		g.phase = report.PhaseLeaving
		w.sync(g)
	case n < 194:
		w.exit(g)
	case n < 198:
		w.passTime()
	case w.faults && n == 198:
		w.crash(g)
	case w.faults && w.rand.IntN(2) == 0:
		g.cutOff = true
	}
}

func (w *world) addGateway() {
	w.names++
	g := &gateway{
		id: fmt.Sprint("gateway-", w.names), phase: report.PhaseServing, seen: len(w.history) - 1,
		pool: queue.New[struct{}]("", queue.NewBudget(1000, 20)), views: map[string]*slots.FormerOwnerView{}, read: map[any]int{},
	}
	w.gateways = append(w.gateways, g)
	w.listGateways()
	w.watchPods(g)
}

func (w *world) listGateways() {
	var names []string
	for _, g := range w.gateways {
		names = append(names, g.id)
	}
	for _, c := range w.controllers {
		c.reports.SetGateways(names...)
	}
}

func (w *world) gateway(match func(*gateway) bool) *gateway {
	if i := slices.IndexFunc(w.gateways, match); i >= 0 {
		return w.gateways[i]
	}
	return nil
}

// sync does what a gateway does after any event.
func (w *world) sync(g *gateway) {
	s := w.history[g.seen]
	var uids []types.UID
	var serving []*queue.Pod[struct{}]
	for _, pod := range g.pods {
		uids = append(uids, pod.UID)
		if s == nil || !slices.Contains(s.Retired, pod.UID) {
			serving = append(serving, pod)
		}
	}
	g.mode = slots.DispatchModeOf(g.id, w.limit, s, revision, uids, func(id string) *slots.FormerOwnerView {
		if g.views[id] == nil {
			g.views[id] = slots.NewFormerOwnerView(id)
		}
		return g.views[id]
	})
	g.pool.Set(g.mode, serving, 0)

	g.queue = slices.DeleteFunc(g.queue, func(t *queue.Ticket[struct{}]) bool {
		select {
		case grant := <-t.Granted():
			if grant.Pod != nil {
				w.send(g, grant.Pod)
			}
			return true
		default:
			return false
		}
	})

	r := report.Report{Full: true, Self: report.Self{ID: g.id, Phase: g.phase, Address: g.id + ":1"}, Pods: map[types.UID]report.Pod{}}
	released := g.mode.Yielded != 0
	for _, pod := range g.pods {
		r.Pods[pod.UID] = report.Pod{InFlight: pod.InFlight(), Used: pod.InFlight() > 0}
		released = released && pod.InFlight() == 0
	}
	r.Revisions = map[types.UID]report.Revision{revision: {Yielded: g.mode.Yielded, Released: released}}
	if !g.cutOff {
		g.reports = append(g.reports, r)
	}
}

func (w *world) openOn(pod types.UID) (n int) {
	for _, r := range w.open {
		if r.pod.UID == pod {
			n++
		}
	}
	return n
}

func (w *world) send(g *gateway, pod *queue.Pod[struct{}]) {
	w.open = append(w.open, request{pod, g})
	if n := w.openOn(pod.UID); n > w.limit && slices.Contains(w.pods, pod.UID) {
		w.Fatalf("Seed %d: %s sent request %d to %s, whose limit is %d; it knew %+v", w.seed, g.id, n, pod.UID, w.limit, w.history[g.seen])
	}
}

func (w *world) arrive(g *gateway) {
	var after int64
	if owner := g.mode.Owner; owner != nil {
		if g, after = w.gateway(func(g *gateway) bool { return g.id+":0" == owner.Address }), owner.Epoch; g == nil {
			return
		}
	}
	t := &queue.Ticket[struct{}]{TriedEpoch: after, Moved: func() bool { return false }}
	if joined, _ := g.pool.Join(t); joined {
		g.queue = append(g.queue, t)
	}
	w.sync(g)
}

func (w *world) finish() {
	if len(w.open) == 0 {
		return
	}
	i := w.rand.IntN(len(w.open))
	r := w.open[i]
	w.open = slices.Delete(w.open, i, i+1)
	if !r.from.dead {
		r.pod.Release()
		w.sync(r.from)
	}
}

func (w *world) watchSlots(g *gateway) {
	if !g.cutOff && g.seen < len(w.history)-1 {
		g.seen++
		w.sync(g)
	}
}

func (w *world) watchPods(g *gateway) {
	if g.cutOff {
		return
	}
	g.pods = slices.DeleteFunc(g.pods, func(pod *queue.Pod[struct{}]) bool { return !slices.Contains(w.pods, pod.UID) })
	for _, uid := range w.pods {
		if !slices.ContainsFunc(g.pods, func(pod *queue.Pod[struct{}]) bool { return pod.UID == uid }) {
			g.pods = append(g.pods, queue.NewPod(uid, struct{}{}, func() {}))
		}
	}
	w.sync(g)
}

func (g *gateway) take(reader any, most int) []report.Report {
	from := g.read[reader]
	g.read[reader] = from + min(most, len(g.reports)-from)
	return g.reports[from:g.read[reader]]
}

const all = 1 << 30

func (w *world) hear(c *controller, g *gateway, most int) {
	for _, r := range g.take(c, most) {
		c.reports.Apply(g.id, r)
	}
}

func (w *world) hearFormer(g *gateway, most int) {
	for _, former := range slots.FormerOwnersToWatch(g.id, w.history[g.seen]) {
		from := w.gateway(func(g *gateway) bool { return g.id == former.ID })
		if view := g.views[former.ID]; from != nil && view != nil && !g.cutOff {
			for _, r := range from.take(g, most) {
				view.Apply(r)
			}
		}
	}
	w.sync(g)
}

func (w *world) reconcile(c *controller) {
	current := w.history[c.seen]
	next, _ := slots.Assign(current, slots.Facts{Revision: revision, Pods: w.pods, Reports: c.reports, Now: time.Now()})
	if c.seen < len(w.history)-1 || reflect.DeepEqual(current, next) {
		return // The compare-and-swap fails, or there is nothing to write.
	}
	w.history = append(w.history, next)
	if current != nil && current.Epoch != next.Epoch && len(w.open) > 0 {
		w.busyHandovers++
	}
}

// changePods deletes a retired pod, or else scales.
func (w *world) changePods() {
	s := w.history[len(w.history)-1]
	retired := slices.IndexFunc(w.pods, func(uid types.UID) bool { return s != nil && slices.Contains(s.Retired, uid) })
	switch {
	case retired >= 0:
		w.retired++
		w.pods = slices.Delete(w.pods, retired, retired+1)
	case w.rand.IntN(4) < len(w.pods):
		w.pods = w.pods[1:]
	default:
		w.addPod()
	}
}

func (w *world) addPod() {
	w.names++
	w.pods = append(w.pods, types.UID(fmt.Sprint("pod-", w.names)))
}

// passTime first delivers all Reports, because a gateway that is not cut off reports every second.
func (w *world) passTime() {
	for _, g := range w.gateways {
		w.sync(g)
		for _, c := range w.controllers {
			w.hear(c, g, all)
		}
	}
	time.Sleep(2 * time.Second)
	synctest.Wait()
}

func (w *world) exit(g *gateway) {
	if g.phase == report.PhaseLeaving && !g.cutOff && len(g.queue) == 0 && !slices.ContainsFunc(w.open, func(r request) bool { return r.from == g }) {
		g.phase = report.PhaseLeft
		w.crash(g)
	}
}

// crash ends a process. What it has written is still read, and then its port refuses.
func (w *world) crash(g *gateway) {
	w.sync(g)
	for _, c := range w.controllers {
		if w.hear(c, g, all); !g.cutOff {
			c.reports.StreamEnded(g.id)
			c.reports.Refused(g.id)
		}
	}
	g.dead = true
	w.gateways = slices.DeleteFunc(w.gateways, func(other *gateway) bool { return other == g })
	w.listGateways()
	if len(w.gateways) == 0 {
		w.addGateway()
	}
}

// checkRecovery ends the faults, and requires that every slot of every pod comes to be filled,
// although requests that living gateways have open never end.
func (w *world) checkRecovery() {
	for _, g := range slices.Clone(w.gateways) {
		if g.cutOff {
			w.crash(g)
		}
	}
	w.addGateway()
	for range 8 {
		w.passTime()
		w.controllers[0].seen = len(w.history) - 1
		w.reconcile(w.controllers[0])
		if s := w.history[len(w.history)-1]; s != nil {
			w.pods = slices.DeleteFunc(w.pods, func(uid types.UID) bool { return slices.Contains(s.Retired, uid) })
		}
		if len(w.pods) == 0 {
			w.addPod()
		}
		for _, g := range w.gateways {
			g.seen = len(w.history) - 1
			w.watchPods(g)
			w.hearFormer(g, all)
		}
	}
	for range len(w.pods) * w.limit {
		w.arrive(pick(w, w.gateways))
	}
	for _, pod := range w.pods {
		if n := w.openOn(pod); n != w.limit {
			w.Fatalf("Seed %d: %s has %d of %d slots filled while requests wait; the API has %+v", w.seed, pod, n, w.limit, w.history[len(w.history)-1])
		}
	}
}
