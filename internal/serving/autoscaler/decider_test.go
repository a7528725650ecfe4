package autoscaler

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"
)

func TestDecide(t *testing.T) {
	type step struct {
		second int
		seen   Observation
		want   Decision
	}
	for _, tc := range []struct {
		name   string
		policy func(*Policy)
		resume int32
		steps  []step
	}{{
		name:  "follows the stable window",
		steps: []step{{0, Observation{35, 10, 4}, Decision{Pods: 4}}},
	}, {
		name:  "a load of exactly the target needs no further pod",
		steps: []step{{0, Observation{0.1 + 0.2 + 29.700000000000003, 30, 3}, Decision{Pods: 3}}},
	}, {
		name:  "no load and no pods is settled",
		steps: []step{{0, Observation{}, Decision{Settled: true}}},
	}, {
		name: "a panic holds its peak until a window after its cause",
		steps: []step{
			{0, Observation{10, 60, 2}, Decision{Pods: 6, Panicking: true}},
			{60, Observation{40, 0, 6}, Decision{Pods: 6, Panicking: true}},
			{61, Observation{40, 0, 6}, Decision{Pods: 4}},
		},
	}, {
		name:   "a step up is limited",
		policy: func(p *Policy) { p.UpRate = 1.5 },
		steps:  []step{{0, Observation{1000, 1000, 3}, Decision{Pods: 5, Panicking: true}}},
	}, {
		name: "a step down is limited to one a tick",
		steps: []step{
			{0, Observation{Ready: 8}, Decision{Pods: 4, Settled: true}},
			{1, Observation{Ready: 4}, Decision{Pods: 4}},
			{3, Observation{Ready: 4}, Decision{Pods: 2, Settled: true}},
		},
	}, {
		name:   "without a down rate the pods go at once",
		policy: func(p *Policy) { p.DownRate = 0 },
		steps:  []step{{0, Observation{Ready: 8}, Decision{Settled: true}}},
	}, {
		name:   "activation scale applies to any load, and to none but that",
		policy: func(p *Policy) { p.ActivationScale = 3 },
		steps: []step{
			{0, Observation{}, Decision{Settled: true}},
			{2, Observation{0.01, 0.01, 0}, Decision{Pods: 3}},
		},
	}, {
		name:   "a scale-down is delayed",
		policy: func(p *Policy) { p.ScaleDownDelay = 30 * time.Second },
		steps: []step{
			{0, Observation{10, 10, 1}, Decision{Pods: 1}},
			{2, Observation{Ready: 1}, Decision{Pods: 1}},
			{31, Observation{Ready: 1}, Decision{Pods: 1}},
			{32, Observation{Ready: 1}, Decision{Settled: true}},
		},
	}, {
		name:   "a resumed decider keeps what it found for a window",
		resume: 5,
		steps: []step{
			{60, Observation{Ready: 5}, Decision{Pods: 5, Panicking: true}},
			{61, Observation{Ready: 5}, Decision{Pods: 2, Settled: true}},
		},
	}, {
		name:   "an absurd load does not overflow",
		policy: func(p *Policy) { p.Target, p.UpRate = 0.01, 1e30 },
		steps:  []step{{0, Observation{1e30, 1e30, 1}, Decision{Pods: math.MaxInt32, Panicking: true}}},
	}} {
		t.Run(tc.name, func(t *testing.T) {
			policy := Policy{Target: 10, UpRate: 1000, DownRate: 2, Window: time.Minute, PanicThreshold: 2}
			if tc.policy != nil {
				tc.policy(&policy)
			}
			d := &Decider{}
			if tc.resume > 0 {
				d = Resume(epoch, tc.resume, policy)
			}
			for _, s := range tc.steps {
				if got := d.Decide(at(s.second), s.seen, policy); got != s.want {
					t.Errorf("at %ds: Decide(%+v) = %+v, want %+v", s.second, s.seen, got, s.want)
				}
			}
		})
	}
}

// Whatever came before, pods end up matching a steady load, and never fall during a panic.
func TestDecideConverges(t *testing.T) {
	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 0))
		policy := Policy{
			Target:         1 + 50*rng.Float64(),
			UpRate:         1.1 + 10*rng.Float64(),
			DownRate:       1.1 + 3*rng.Float64(),
			Window:         time.Duration(6+rng.IntN(60)) * time.Second,
			PanicThreshold: 1.1 + 3*rng.Float64(),
			ScaleDownDelay: time.Duration(rng.IntN(20)) * time.Second,
		}
		steady := float64(rng.IntN(3)) * 100 * rng.Float64()

		var d Decider
		var last Decision
		for tick := range 1500 {
			seen := Observation{steady, steady, last.Pods}
			if tick < 50 {
				seen.Stable, seen.Panic = 300*rng.Float64(), 600*rng.Float64()
			}
			got := d.Decide(at(2*tick), seen, policy)
			if last.Panicking && got.Panicking && policy.ScaleDownDelay == 0 && got.Pods < last.Pods {
				t.Fatalf("seed %d: fell from %d to %d pods in a panic", seed, last.Pods, got.Pods)
			}
			last = got
		}
		if want := PodsFor(steady, policy.Target); last.Pods != want || last.Settled != (steady == 0) {
			t.Errorf("seed %d: ended at %+v under a load of %v, want %d pods", seed, last, steady, want)
		}
	}
}
