package simulation

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"slices"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"knative.dev/pkg/system"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

var (
	seeds       = flag.Uint64("seeds", defaultSeeds, "How many seeds to run.")
	firstSeed   = flag.Uint64("first-seed", 1, "The first of those seeds.")
	onlySeed    = flag.Uint64("seed", 0, "Run this seed alone, and print its history even if it passes.")
	onlyTheme   = flag.String("theme", "", "Skip the seeds of other themes.")
	maxFailures = flag.Uint64("max-failures", 1, "Stop after this many seeds have failed. The first prints its history.")
)

func TestMain(m *testing.M) {
	os.Setenv(system.NamespaceEnvKey, "knative-serving")
	// A seed makes much garbage and keeps little, so the default setting would collect all the time.
	debug.SetGCPercent(800)
	runtime.MemProfileRate = 0
	os.Exit(m.Run())
}

func TestConvergence(t *testing.T) {
	first, count := *firstSeed, *seeds
	if *onlySeed != 0 {
		first, count = *onlySeed, 1
	}
	var taken, failures atomic.Uint64
	for worker := range runtime.GOMAXPROCS(0) {
		t.Run(fmt.Sprint("worker", worker), func(t *testing.T) {
			t.Parallel()
			for n := taken.Add(1); n <= count && failures.Load() < *maxFailures; n = taken.Add(1) {
				seed := first + n - 1
				if *onlyTheme != "" && themeOf(seed) != theme(*onlyTheme) {
					continue
				}
				w := simulate(t, seed)
				if w.violation != "" && failures.Add(1) == 1 || *onlySeed != 0 {
					t.Logf("History of seed %d:\n%s", seed, w.history)
				}
				if w.violation != "" {
					t.Errorf("-seed=%d: %s", seed, w.violation)
				}
				if n%500 == 0 {
					t.Logf("%d of %d seeds", n, count)
				}
			}
		})
	}
}

func TestSeedRepeats(t *testing.T) {
	for seed := range uint64(min(defaultSeeds/5, len(themes))) {
		if diff := gocmp.Diff(simulate(t, seed+1).history.String(), simulate(t, seed+1).history.String()); diff != "" {
			t.Errorf("Seed %d took another course the second time (-first +second):\n%s", seed+1, diff)
		}
	}
}

func simulate(t *testing.T, seed uint64) (w *world) {
	synctest.Test(t, func(*testing.T) {
		w = newWorld(seed)
		defer w.close()
		w.play(themeOf(seed))
	})
	return w
}

// play runs one seed: user actions among faults, then recovery, and then no load.
func (w *world) play(theme theme) {
	w.controller.start()
	switch theme {
	case themeMixed:
		w.playMixed()
	case themeSickPods:
		w.playBusy(w.faults.sickenPod)
	case themeLostNodes:
		w.playBusy(w.nodes.cutPower, w.users[0].deploy)
	case themeEvictions:
		w.playBusy(w.faults.evictPod)
	case themeGateways:
		w.playBusy(w.fleet.scale, w.fleet.crash, w.fleet.silence)
	case themeHolding:
		w.playHolding()
	case themeStandby:
		w.playStandby()
	}

	w.faults.stop()
	w.run(convergeWithin)
	w.forEachUser(func(u *user) {
		if rolledBack(u.route()) && w.holding == nil && len(u.blockers()) == 0 {
			// A rollback stays until the user acts, and the status must say so.
			u.checkFailed()
			u.retry()
			w.run(convergeWithin)
		}
	})
	w.forEachUser(func(u *user) {
		if len(u.blockers()) == 0 {
			u.checkConverged()
		}
	})
	w.playLastingFaults()

	w.forEachUser(func(u *user) { u.setClients(0) })
	w.run(idleWithin)
	w.forEachUser((*user).checkConverged)
	w.forEachUser((*user).checkIdle)

	// A new process reconciles every object. If it writes anything, the old one missed an event.
	w.mustNotWrite = true
	w.run(quietFor)
	w.controller.restart(false)
	w.run(quietFor)
}

// playLastingFaults has a user deploy while nodes stay lost, or the other Service is in trouble. Then those faults end too.
func (w *world) playLastingFaults() {
	if w.violation != "" || len(w.users) == 1 && !slices.ContainsFunc(w.nodes.all, func(n *node) bool { return n.off }) {
		return
	}
	if len(w.users) > 1 {
		other := w.users[1]
		w.note(actorFault, "every write for %s fails", other.name)
		w.faults.refused = other.name
		other.edit(func(s *v1.Service) { s.Spec.Template = other.newTemplate(pick(w, imageGood, imageCrashing)) })
	}
	if w.violation == "" {
		w.users[0].deployDespiteLastingFaults()
	}
	if w.faults.refused != "" {
		w.note(actorFault, "writes succeed again")
		w.faults.refused = ""
		w.faults.disturb(30 * time.Second) // The controller's retries have backed off.
	}
	for _, each := range w.nodes.all {
		w.nodes.restorePower(each)
	}
	w.forEachUser(func(u *user) { w.runUntil(convergeWithin, u.hasConverged) })
	w.forEachUser((*user).checkConverged)
}

// forEachUser does nothing after a violation, since the run may have ended before a Service had its Route.
func (w *world) forEachUser(do func(*user)) {
	for _, u := range w.users {
		if w.violation == "" {
			do(u)
		}
	}
}

// violated records the first violation. The run ends when the present step does.
func (w *world) violated(property, format string, args ...any) {
	w.violation = cmp.Or(w.violation, "["+property+"] "+fmt.Sprintf(format, args...))
}
