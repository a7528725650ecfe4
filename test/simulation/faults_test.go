package simulation

import (
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	clienttesting "k8s.io/client-go/testing"
)

const (
	actorFault   = "fault"
	longestStall = 10 * time.Second
	// leaseEndsAfter is how long a leader goes on without renewing its lease.
	leaseEndsAfter = 10 * time.Second
)

// outage is something outside Ebbtide that keeps pods from serving.
type outage int

const (
	noNode outage = iota
	noQuota
	noSecret
	registryDown
	notPushed      // Concerns imageLate.
	dependencyDown // Concerns imageDependent.
	networkClosed
	probesFail
	outages
)

func (o outage) String() string {
	return [...]string{"no node", "no quota", "no Secret", "registry down", "image not pushed", "dependency down", "network closed", "probes fail"}[o]
}

type callFault string

const (
	callSucceeds    callFault = ""
	callFails       callFault = "fails"
	callConflicts   callFault = "meets another's write"
	callSeemsToFail callFault = "is applied, but reports failure"
)

// faults injects two kinds of trouble. A disturbance keeps the controller from seeing or acting, as a slow
// API server or a stale cache does. An outage keeps pods from serving.
type faults struct {
	*world
	// disturbedSince and disturbedUntil span the last disturbance, and those that overlap it.
	disturbedSince, disturbedUntil                  time.Time
	flakyUntil, slowUntil, staleUntil, apiDownUntil time.Time
	writesUntilRestart                              int
	// outageUntil is when the last outage ends.
	outageUntil time.Time
	// refused names a Service for whose objects every write by the controller fails.
	refused string
	// admit, if set, is asked about each write by the controller.
	admit func(clienttesting.Action) error
	// evicted counts, by pod name, how often an evictor has come for it.
	evicted map[string]int
	// over means that no new fault will come.
	over bool

	// The resolver of digests reads these from its own goroutines.
	active [outages]atomic.Bool
	// onlyNodesPull means that the registry denies the controller, for the whole run.
	onlyNodesPull bool
}

func (f *faults) inject() {
	for range 1 + f.rand.IntN(4) {
		pick(f.world,
			f.flakyAPI, f.flakyAPI, f.slowAPI, f.stallCaches, f.stallCaches, f.stallGateway,
			f.armRestart, f.armRestart, f.beginAnyOutage, f.beginAnyOutage, f.beginAnyOutage, f.losePod,
			f.sickenPod, f.sickenPod, f.sickenPod, f.evictPod, f.evictPod, f.nodes.cutPower, f.nodes.cutPower,
			f.fleet.scale, f.fleet.crash, f.fleet.silence, f.fleet.silence, f.stopAPI, f.resizes.disturb,
		)()
	}
}

// stop ends the outages, and returns when the last disturbance has passed. Some sick pods and lost nodes remain.
func (f *faults) stop() {
	f.writesUntilRestart, f.over = 0, true
	for o := range outages {
		f.set(o, false)
	}
	f.resizes.set(resizesWork)
	f.outageUntil = time.Now()
	f.nodes.bootReturning()
	for time.Now().Before(f.disturbedUntil) && f.violation == "" {
		f.run(time.Until(f.disturbedUntil))
	}
	f.note(actorFault, "no more faults")
}

func (f *faults) disturb(d time.Duration) time.Time {
	if time.Now().After(f.disturbedUntil) {
		f.disturbedSince = time.Now()
	}
	f.disturbedUntil = later(f.disturbedUntil, time.Now().Add(d))
	return time.Now().Add(d)
}

// disturbUpTo begins a disturbance of random length, and returns its end.
func (f *faults) disturbUpTo(most time.Duration, what string) time.Time {
	d := f.between(0, most)
	f.note(actorFault, "%s for %v", what, d)
	return f.disturb(d)
}

func (f *faults) flakyAPI() { f.flakyUntil = f.disturbUpTo(21*time.Second, "requests fail") }
func (f *faults) slowAPI()  { f.slowUntil = f.disturbUpTo(16*time.Second, "requests are slow") }

func (f *faults) stopAPI() { f.stopAPIFor(f.between(0, 40*time.Second)) }

// stopAPIFor keeps the API server from the controller, the kubelets and Kubernetes' controllers of workloads.
// Containers that have been started go on, and so do the gateways and their reports.
func (f *faults) stopAPIFor(d time.Duration) {
	f.note(actorFault, "the API server is away for %v", d)
	f.apiDownUntil = later(f.apiDownUntil, time.Now().Add(d))
	f.disturb(d + min(d, leaseEndsAfter)) // The controller's retries back off.
	if d > leaseEndsAfter {
		f.after(leaseEndsAfter, f.controller.loseLease)
	}
}

// needsAPI wraps a step, so that it waits until the API server is back.
func (f *faults) needsAPI(do func()) func() {
	return func() {
		if time.Now().Before(f.apiDownUntil) {
			f.at(f.apiDownUntil.Add(f.upTo(2*time.Second)), f.needsAPI(do))
		} else {
			do()
		}
	}
}

func (f *faults) forCall() callFault {
	if time.Now().Before(f.apiDownUntil) {
		return callFails
	}
	if time.Now().Before(f.flakyUntil) && f.chance(0.35) {
		return pick(f.world, callFails, callConflicts, callSeemsToFail)
	}
	return callSucceeds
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
			s := &pick(f.world, p.watches...).stream
			f.stall(s)
			f.staleUntil = later(f.staleUntil, s.notBefore)
		}
	}
}

func (f *faults) stallGateway() {
	g := pick(f.world, f.fleet.gateways...)
	f.stall(pick(f.world, &g.routeWatch, &g.specWatch, &g.podWatch, &g.reports))
}

func (f *faults) stall(s *stream) {
	if time.Until(s.notBefore) < time.Second {
		s.notBefore = later(s.notBefore, f.disturbUpTo(longestStall, s.name+" stalls"))
	}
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

func (f *faults) beginAnyOutage() { f.beginOutage(outage(f.rand.IntN(int(outages)))) }

// beginOutage starts an outage, which may be shorter or longer than the progress deadline.
func (f *faults) beginOutage(o outage) {
	f.set(o, true)
	end := time.Now().Add(f.between(0, 4*progressDeadline))
	f.outageUntil = later(f.outageUntil, end)
	f.at(end, func() { f.set(o, false) })
}

func (f *faults) set(o outage, active bool) {
	if f.active[o].Swap(active) != active {
		f.note(actorFault, "%v: %t", o, active)
		f.kubelet.outagesChanged()
	}
}

func (f *faults) has(o outage) bool { return f.active[o].Load() }
