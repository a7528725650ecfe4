package simulation

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"runtime"
	"runtime/debug"
	"sync/atomic"
	"testing"
	"testing/synctest"

	gocmp "github.com/google/go-cmp/cmp"
	"knative.dev/pkg/system"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

var (
	seeds       = flag.Uint64("seeds", defaultSeeds, "How many seeds to run.")
	firstSeed   = flag.Uint64("first-seed", 1, "The first of those seeds.")
	onlySeed    = flag.Uint64("seed", 0, "Run this seed alone, and print its history even if it passes.")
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
	for seed := range uint64(defaultSeeds/100 + 1) {
		if diff := gocmp.Diff(simulate(t, seed+1).history.String(), simulate(t, seed+1).history.String()); diff != "" {
			t.Errorf("Seed %d took another course the second time (-first +second):\n%s", seed+1, diff)
		}
	}
}

func simulate(t *testing.T, seed uint64) (w *world) {
	synctest.Test(t, func(*testing.T) {
		w = newWorld(seed)
		defer w.close()
		w.play()
	})
	return w
}

// play runs one seed: user actions among faults, then recovery, and then no load.
func (w *world) play() {
	w.controller.start()
	w.user.create()
	for range 3 + w.rand.IntN(6) {
		w.run(w.pause())
		if w.chance(0.6) {
			w.faults.inject()
			w.run(w.pause() / 4)
		}
		w.user.act()
	}
	w.run(w.pause())

	w.faults.stop()
	w.run(convergeWithin)
	if w.violation != "" {
		return // The run ended early, so the Service may have no Route yet.
	}
	if rolledBack(get[*v1.Route](w.api, serviceName)) {
		// A rollback stays until the user acts, and the status must say so.
		w.checkFailed()
		w.user.retry()
		w.run(convergeWithin)
	}
	w.checkConverged()

	w.user.setClients(0)
	w.run(idleWithin)
	w.checkConverged()
	w.checkIdle()

	// A new process reconciles every object. If it writes anything, the old one missed an event.
	w.mustNotWrite = true
	w.run(quietFor)
	w.controller.restart(false)
	w.run(quietFor)
}

// violated records the first violation. The run ends when the present step does.
func (w *world) violated(property, format string, args ...any) {
	w.violation = cmp.Or(w.violation, "["+property+"] "+fmt.Sprintf(format, args...))
}
