package rollout

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/util/intstr"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/serving/autoscaler"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

var (
	byDefault = annotations.RolloutSettings{Strategy: annotations.StrategyDefault}
	recreate  = annotations.RolloutSettings{Strategy: annotations.StrategyRecreate}
)

func rolling(surge, unavailable int32) annotations.RolloutSettings {
	return annotations.RolloutSettings{Strategy: annotations.StrategyRolling, MaxSurge: intstr.FromInt32(surge), MaxUnavailable: intstr.FromInt32(unavailable)}
}

// summary writes a state as "Progressing old=75%[0,3] new=25%[2,2]": each share with its quota.
func summary(state v1.Rollout) string {
	parts := []string{string(state.Phase)}
	for _, r := range state.Revisions {
		part := fmt.Sprintf("%s=%d%%", r.Name, r.Percent)
		if r.MaxPods != nil {
			part += fmt.Sprintf("[%d,%d]", r.MinPods, *r.MaxPods)
		} else if r.MinPods > 0 {
			part += fmt.Sprintf("[%d,]", r.MinPods)
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, " ")
}

// start returns "old" serving on size pods, and "new" just resolved.
func start(settings annotations.RolloutSettings, size int32) (v1.Rollout, Observation) {
	seen := Observation{Now: time.Unix(1_000_000, 0), Settings: settings, Newest: "old", LatestReady: "old", Revisions: []Revision{
		{Name: "old", ImagesResolved: true, MaxScale: autoscaler.NoLimit, Proven: true, ReadyPods: size, WantedPods: size, InUse: Usage{Pods: autoscaler.NoLimit}, HoldTimeout: 5 * time.Minute},
	}}
	state, _ := Advance(v1.Rollout{}, seen)
	seen.Newest, seen.Revisions = "new", append(seen.Revisions, Revision{Name: "new", ImagesResolved: true, MaxScale: autoscaler.NoLimit})
	return state, seen
}

func TestAdvance(t *testing.T) {
	type world struct {
		*Observation
		old, new *Revision
	}
	type step struct {
		change func(world)
		want   string
	}
	nothing := func(world) {}
	after := func(d time.Duration) func(world) { return func(w world) { w.Now = w.Now.Add(d) } }
	newReady := func(pods int32) func(world) {
		return func(w world) {
			w.new.Proven, w.new.ReadyPods, w.new.InUse.Pods, w.LatestReady = true, pods, pods, "new"
		}
	}
	oldHas := func(pods int32) func(world) { return func(w world) { w.old.ReadyPods, w.old.InUse.Pods = pods, pods } }
	held := func(w world) { w.old.Held, w.new.InUse.Pods = true, 1 }
	// holding takes Recreate to where the new pod has just begun to start, and a request is held.
	const starting = "Progressing old=100%[0,0] new=0%[1,]"
	holding := func(then ...step) []step {
		return append([]step{{nothing, "Progressing old=100%[0,0]"}, {oldHas(0), starting}, {held, starting}}, then...)
	}
	oldOnLostNode := func(w world) { w.old.InUse.LostNode = "lost" }
	crash := func(w world) { w.new.Failure, w.new.Broken, w.new.InUse.Pods = "It exited.", true, 1 }
	answers := func(newErrors, oldErrors float64) func(world) {
		return func(w world) {
			w.new.Responses, w.new.Errors, w.old.Responses, w.old.Errors = 20, newErrors, 1000, oldErrors
		}
	}
	gradual := annotations.RolloutSettings{Strategy: annotations.StrategyDefault, Duration: 4 * time.Second, MaxErrorRate: 0.1}

	for _, tc := range []struct {
		name     string
		settings annotations.RolloutSettings
		size     int32
		steps    []step
	}{{
		name: "with no load traffic moves when the Revision is ready", settings: byDefault, size: 1,
		steps: []step{{nothing, "Complete old=100%"}, {newReady(1), "Complete new=100%"}},
	}, {
		name: "under load it waits for capacity, and holds that a while", settings: byDefault, size: 4,
		steps: []step{
			{func(w world) { newReady(1)(w); w.new.NeededPods = 4 }, "Progressing old=100% new=0%[4,]"},
			{newReady(4), "Settling new=100%[4,]"},
			{after(keepPodsFor), "Complete new=100%"},
		},
	}, {
		name: "but not for an old Revision that has no pods", settings: byDefault, size: 0,
		steps: []step{{func(w world) { newReady(1)(w); w.new.NeededPods = 4 }, "Complete new=100%"}},
	}, {
		name: "a frozen Route starts nothing", settings: byDefault, size: 1,
		steps: []step{{func(w world) { newReady(1)(w); w.Frozen = true }, "Complete old=100%"}},
	}, {
		name: "gradual steps come on time and wait for capacity", settings: gradual, size: 4,
		steps: []step{
			{func(w world) { newReady(1)(w); w.new.NeededPods = 4 }, "Progressing old=99% new=1%[1,]"},
			{after(999 * time.Millisecond), "Progressing old=99% new=1%[1,]"},
			{after(time.Millisecond), "Progressing old=99% new=1%[2,]"},
			{newReady(4), "Progressing old=66% new=34%[2,]"},
			{after(time.Second), "Progressing old=33% new=67%[3,]"},
			{after(time.Second), "Settling new=100%[4,]"},
			{after(ErrorWindow), "Complete new=100%"},
		},
	}, {
		name: "a third Revision starts at 1% and takes from the second first", settings: gradual, size: 1,
		steps: []step{
			{newReady(1), "Progressing old=99% new=1%"},
			{after(time.Second), "Progressing old=66% new=34%"},
			{func(w world) {
				w.Newest, w.LatestReady, w.Revisions = "third", "third", append(w.Revisions, Revision{Name: "third", Proven: true, MaxScale: autoscaler.NoLimit})
			}, "Progressing old=66% new=33% third=1%"},
			{after(time.Second), "Progressing old=66% third=34%"},
		},
	}, {
		name: "errors end a rollout until the user changes something", settings: gradual, size: 1,
		steps: []step{
			{newReady(1), "Progressing old=99% new=1%"},
			{answers(4, 0), "Progressing old=99% new=1%"},
			{answers(10, 450), "Progressing old=99% new=1%"},
			{answers(10, 5), "RolledBack old=100%[1,] new=0%[0,0]"},
			{after(time.Hour), "RolledBack old=100% new=0%[0,0]"},
			{func(w world) { answers(0, 0)(w); w.Retry = true }, "Progressing old=99% new=1%"},
		},
	}, {
		name: "rolling exchanges pods, and traffic follows", settings: rolling(1, 0), size: 2,
		steps: []step{
			{nothing, "Progressing old=100%[0,2]"},
			{oldHas(2), "Progressing old=100%[0,2] new=0%[1,1]"},
			{newReady(1), "Progressing old=50%[0,1] new=50%[1,1]"},
			{oldHas(1), "Progressing old=50%[0,1] new=50%[2,2]"},
			{newReady(2), "Progressing new=100%[2,2]"},
			{oldHas(0), "Settling new=100%[2,]"},
		},
	}, {
		name: "a surge that waits for a node is not given up", settings: rolling(1, 0), size: 2,
		steps: []step{
			{nothing, "Progressing old=100%[0,2]"},
			{oldHas(2), "Progressing old=100%[0,2] new=0%[1,1]"},
			{func(w world) { w.new.Failure = "No node." }, "Progressing old=100%[0,2] new=0%[1,1]"},
			{crash, "RolledBack old=100%[2,2]"},
			{func(w world) { w.new.InUse.Pods = 0 }, "RolledBack old=100%[2,]"},
		},
	}, {
		name: "recreate stops no pod for an image that is not there", settings: recreate, size: 1,
		steps: []step{{func(w world) { w.new.ImagesResolved, w.new.Failure, w.new.Broken = false, "No image.", true }, "Complete old=100%"}},
	}, {
		name: "recreate starts the new pod when the old is gone", settings: recreate, size: 1,
		steps: []step{
			{oldHas(1), "Progressing old=100%[0,0]"},
			{oldHas(0), "Progressing old=100%[0,0] new=0%[1,]"},
			{newReady(1), "Complete new=100%"},
		},
	}, {
		name: "and on a crash the old when the new is gone", settings: recreate, size: 1,
		steps: []step{
			{nothing, "Progressing old=100%[0,0]"},
			{oldHas(0), "Progressing old=100%[0,0] new=0%[1,]"},
			{crash, "RolledBack old=100%[1,0]"},
			{func(w world) { w.new.InUse.Pods = 0 }, "RolledBack old=100%[1,]"},
		},
	}, {
		name: "quota that is withdrawn is not granted to another in the same write", settings: recreate, size: 1,
		steps: []step{
			{nothing, "Progressing old=100%[0,0]"},
			{oldHas(0), "Progressing old=100%[0,0] new=0%[1,]"},
			{func(w world) {
				w.Newest, w.Revisions = "third", append(w.Revisions, Revision{Name: "third", ImagesResolved: true, MaxScale: autoscaler.NoLimit})
			}, "Progressing old=100%[0,0]"},
			{nothing, "Progressing old=100%[0,0] third=0%[1,]"},
		},
	}, {
		name: "a pod that is stuck on a lost node does not hold rolling up", settings: rolling(0, 1), size: 1,
		steps: []step{
			{oldOnLostNode, "Progressing old=100%[0,0]"},
			{oldHas(0), "Progressing old=100%[0,0] new=0%[1,]"},
		},
	}, {
		name: "but recreate keeps the old Revision serving until that pod is gone", settings: recreate, size: 1,
		steps: []step{
			{oldOnLostNode, "Progressing old=100%"},
			{after(time.Hour), "Progressing old=100%"},
			{func(w world) { w.old.InUse.LostNode = "" }, "Progressing old=100%[0,0]"},
		},
	}, {
		name: "and starts it again if the node is lost while it stops", settings: recreate, size: 1,
		steps: []step{
			{oldHas(1), "Progressing old=100%[0,0]"},
			{func(w world) { oldHas(0)(w); oldOnLostNode(w) }, "Progressing old=100%"},
		},
	}, {
		name: "nor does it fall back to a Revision that a lost node keeps from starting", settings: recreate, size: 1,
		steps: holding(
			step{func(w world) { w.new.InUse.LostNode = "lost" }, starting},
			step{after(time.Hour), starting},
			step{newReady(1), "Complete new=100%"},
		),
	}, {
		name: "a slow start is given up only when held requests would time out", settings: recreate, size: 1,
		steps: []step{
			{nothing, "Progressing old=100%[0,0]"},
			{oldHas(0), starting},
			{after(time.Hour), starting},
			{held, starting},
			{after(199 * time.Second), starting},
			{after(time.Second), "RolledBack old=100%[1,0]"},
		},
	}, {
		name: "a start-up budget gives it longer", settings: recreate, size: 1,
		steps: holding(
			step{func(w world) { w.new.StartupBudget = 11 * time.Minute }, starting},
			step{after(10 * time.Minute), starting},
			step{after(time.Minute), "RolledBack old=100%[1,0]"},
		),
	}, {
		name: "updates in a row share one clock, and the last is tried again", settings: recreate, size: 1,
		steps: holding(
			step{after(190 * time.Second), starting},
			step{func(w world) {
				w.Newest, w.Revisions = "third", append(w.Revisions, Revision{Name: "third", ImagesResolved: true})
			}, "Progressing old=100%[0,0]"},
			step{func(w world) { w.new.InUse.Pods = 0 }, "Progressing old=100%[0,0] third=0%[1,]"},
			step{after(10 * time.Second), "Progressing old=100%[0,0]"},
			step{nothing, "Progressing old=100%"},
			step{func(w world) { oldHas(1)(w); w.old.Held = false }, "Progressing old=100%[0,0]"},
			step{oldHas(0), "Progressing old=100%[0,0] third=0%[1,]"},
		),
	}, {
		name: "requests that are held for a superseded candidate count too", settings: rolling(0, 2), size: 2,
		steps: []step{
			{nothing, "Progressing old=100%[0,0]"},
			{oldHas(0), "Progressing old=100%[0,0] new=0%[2,]"},
			{newReady(1), "Progressing new=100%[2,]"},
			{func(w world) {
				w.new.Held, w.new.HoldTimeout, w.new.ReadyPods, w.new.InUse.Pods = true, time.Minute, 0, 0
				w.Newest, w.Revisions = "third", append(w.Revisions, Revision{Name: "third", ImagesResolved: true, MaxScale: 2})
			}, "Progressing new=100%[0,0]"},
			{nothing, "Progressing new=100%[0,0] third=0%[2,]"},
			{after(30 * time.Second), "RolledBack old=100%[2,0]"},
		},
	}, {
		name: "after an API outage the gateways are believed", settings: recreate, size: 1,
		steps: holding(
			step{func(w world) {
				after(time.Hour)(w)
				w.WatchingSince, w.new.Reached, w.new.Failure, w.new.Broken = w.Now, true, "Deadline.", true
			}, starting},
			step{func(w world) { newReady(1)(w); w.new.Failure = "" }, "Complete new=100%"},
		),
	}, {
		name: "and a candidate that it kept from starting is not rejected", settings: recreate, size: 1,
		steps: holding(
			step{func(w world) { after(time.Hour)(w); w.WatchingSince = w.Now }, "Progressing old=100%[0,0]"},
			step{func(w world) { w.new.InUse.Pods = 0 }, "Progressing old=100%"},
		),
	}} {
		t.Run(tc.name, func(t *testing.T) {
			state, seen := start(tc.settings, tc.size)
			for i, s := range tc.steps {
				s.change(world{&seen, &seen.Revisions[0], &seen.Revisions[1]})
				state, _ = Advance(state, seen)
				if got := summary(state); got != s.want {
					t.Fatalf("step %d: %s, want %s", i, got, s.want)
				}
			}
		})
	}
}

// Pods come and go at random speeds, and the new Revision may fail at any moment.
func TestExclusiveRolloutsStayWithinTheirBudgetAndEnd(t *testing.T) {
	for seed := range uint64(1000) {
		rng := rand.New(rand.NewPCG(seed, 0))
		size, surge, unavailable := 1+rng.Int32N(10), rng.Int32N(3), rng.Int32N(3)
		settings := rolling(surge, unavailable)
		if surge+unavailable == 0 {
			settings = recreate
		}
		failAt := rng.IntN(100)
		state, seen := start(settings, size)
		pods := []int32{size, 0}

		for step := range 400 {
			seen.Now = seen.Now.Add(time.Second)
			if step == failAt {
				seen.Revisions[1].Failure, seen.Revisions[1].Broken = "It exited.", true
			}
			state, _ = Advance(state, seen)

			var percent int64
			for _, entry := range state.Revisions {
				percent += entry.Percent
			}
			for i := range seen.Revisions {
				r := &seen.Revisions[i]
				most := QuotaOf(&state, r.Name).Max
				if want := min(size, most); rng.IntN(2) == 0 {
					r.ReadyPods = min(pods[i], want)
					pods[i] += int32(max(-1, min(1, int(want-pods[i]))))
				}
				r.InUse.Pods, r.Proven = max(pods[i], most), r.Proven || r.ReadyPods > 0
			}

			old, candidate := seen.Revisions[0], seen.Revisions[1]
			switch {
			case percent != 100:
				t.Fatalf("seed %d: %s", seed, summary(state))
			case pods[0]+pods[1] > size+surge, settings == recreate && pods[0] > 0 && pods[1] > 0:
				t.Fatalf("seed %d: %v pods for a size of %d and a surge of %d: %s", seed, pods, size, surge, summary(state))
			case settings != recreate && step < failAt && old.ReadyPods+candidate.ReadyPods < size-unavailable:
				t.Fatalf("seed %d: %d+%d ready of %d, with %d unavailable allowed", seed, old.ReadyPods, candidate.ReadyPods, size, unavailable)
			}
		}
		if got := fmt.Sprint(summary(state), pods); got != fmt.Sprintf("Complete new=100%%[0 %d]", size) && got != fmt.Sprintf("RolledBack old=100%%[%d 0]", size) {
			t.Errorf("seed %d: ended as %s", seed, got)
		}
	}
}

func TestASupersededFirstCandidateIsStopped(t *testing.T) {
	seen := Observation{Settings: recreate, Newest: "first", Revisions: []Revision{{Name: "first", ImagesResolved: true, MaxScale: autoscaler.NoLimit}}}
	state, _ := Advance(v1.Rollout{}, seen)
	if got, want := summary(state), "Progressing first=0%"; got != want {
		t.Fatalf("while it is the newest: %q, want %q", got, want)
	}
	seen.Newest, seen.Revisions = "no-image", append(seen.Revisions, Revision{Name: "no-image"})
	state, _ = Advance(state, seen)
	if QuotaOf(&state, "first").Max != 0 {
		t.Errorf("once it is not: %q, want a quota of 0", summary(state))
	}
}

func TestAFirstRevisionGetsAllTheTrafficThoughTheStrategyChanges(t *testing.T) {
	seen := Observation{Settings: recreate, Newest: "first", Revisions: []Revision{{Name: "first", ImagesResolved: true, MaxScale: autoscaler.NoLimit}}}
	state, _ := Advance(v1.Rollout{}, seen)
	seen.Settings = annotations.RolloutSettings{Strategy: annotations.StrategyDefault, Duration: time.Minute}
	seen.LatestReady, seen.Revisions[0].Proven = "first", true
	state, _ = Advance(state, seen)
	if got, want := summary(state), "Complete first=100%"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}
