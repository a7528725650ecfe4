package simulation

import (
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
)

const actorFault = "fault"

// obstacle is something outside Ebbtide that keeps pods from serving.
type obstacle int

const (
	noNode obstacle = iota
	noQuota
	noSecret
	registryDown
	notPushed      // Concerns imageLate.
	dependencyDown // Concerns imageDependent.
	networkClosed
	obstacles
)

func (o obstacle) String() string {
	return [...]string{"no node", "no quota", "no Secret", "registry down", "image not pushed", "dependency down", "network closed"}[o]
}

type callFault string

const (
	callSucceeds    callFault = ""
	callFails       callFault = "fails"
	callConflicts   callFault = "meets another's write"
	callSeemsToFail callFault = "is applied, but reports failure"
)

// faults is all that goes wrong. Disturbances keep the controller from seeing or acting, and end by
// themselves. Obstacles come and go.
type faults struct {
	*world
	// disturbedUntil is when the last disturbance ends.
	disturbedUntil        time.Time
	flakyUntil, slowUntil time.Time
	writesUntilRestart    int

	// The resolver of digests reads these from its own goroutines.
	standing [obstacles]atomic.Bool
}

func newFaults(w *world) *faults { return &faults{world: w} }

func (f *faults) strike() {
	for range 1 + f.rand.IntN(3) {
		pick(f.world,
			f.flakyAPI, f.flakyAPI, f.slowAPI, f.stallCaches, f.stallCaches, f.stallGateway,
			f.armRestart, f.armRestart, f.raiseAny, f.raiseAny, f.raiseAny, f.losePod,
		)()
	}
}

// stop ends all faults, and returns when the last disturbance has passed.
func (f *faults) stop() {
	f.writesUntilRestart = 0
	for o := range obstacles {
		f.set(o, false)
	}
	f.run(max(0, time.Until(f.disturbedUntil)))
	f.note(actorFault, "no more faults")
}

func (f *faults) disturb(d time.Duration) time.Time {
	f.disturbedUntil = later(f.disturbedUntil, time.Now().Add(d))
	return time.Now().Add(d)
}

func (f *faults) flakyAPI() {
	d := f.between(time.Second, 20*time.Second)
	f.note(actorFault, "requests fail for %v", d)
	f.flakyUntil = f.disturb(d)
}

func (f *faults) forCall() callFault {
	if time.Now().Before(f.flakyUntil) && f.chance(0.35) {
		return pick(f.world, callFails, callConflicts, callSeemsToFail)
	}
	return callSucceeds
}

func (f *faults) slowAPI() {
	d := f.between(time.Second, 15*time.Second)
	f.note(actorFault, "requests are slow for %v", d)
	f.slowUntil = f.disturb(d)
}

func (f *faults) slowsPass() bool { return time.Now().Before(f.slowUntil) || f.chance(0.1) }

func (f *faults) latency() time.Duration {
	if !time.Now().Before(f.slowUntil) {
		return f.upTo(20 * time.Millisecond)
	}
	d := f.upTo(2 * time.Second)
	f.disturb(d)
	return d
}

func (f *faults) stallCaches() {
	if p := f.controller.process; p != nil {
		for range 1 + f.rand.IntN(3) {
			w := pick(f.world, p.watches...)
			f.stall(&w.stream, "the controller's cache of "+w.kind.String())
		}
	}
}

func (f *faults) stallGateway() {
	g := pick(f.world, f.gateways...)
	name := pick(f.world, "Routes", "ServerlessServices", "pods", "reports")
	f.stall(map[string]*stream{"Routes": &g.routeWatch, "ServerlessServices": &g.specWatch, "pods": &g.podWatch, "reports": &g.reports}[name],
		g.name+"'s stream of "+name)
}

// stall stays below report.Patience, past which a gateway is dropped and no promise covers it.
func (f *faults) stall(s *stream, name string) {
	if s.notBefore.After(time.Now().Add(time.Second)) {
		return
	}
	d := f.between(0, 10*time.Second)
	f.note(actorFault, "%s stalls for %v", name, d)
	f.disturb(d)
	s.stall(d)
}

func (f *faults) armRestart() { f.writesUntilRestart = 1 + f.rand.IntN(30) }

func (f *faults) afterWrite() {
	if f.writesUntilRestart--; f.writesUntilRestart == 0 {
		f.controller.restart(f.chance(0.7))
	}
}

func (f *faults) losePod() {
	if pods := list[*corev1.Pod](f.api); len(pods) > 0 {
		f.api.remove(actorFault, pick(f.world, pods...))
	}
}

func (f *faults) raiseAny() { f.raise(obstacle(f.rand.IntN(int(obstacles)))) }

// raise puts an obstacle in the way, for less than the deadline or for more.
func (f *faults) raise(o obstacle) {
	f.set(o, true)
	f.after(f.between(0, 4*progressDeadline), func() { f.set(o, false) })
}

func (f *faults) set(o obstacle, standing bool) {
	if f.standing[o].Swap(standing) != standing {
		f.note(actorFault, "%v: %t", o, standing)
		f.kubelet.obstaclesChanged()
	}
}

func (f *faults) has(o obstacle) bool { return f.standing[o].Load() }
