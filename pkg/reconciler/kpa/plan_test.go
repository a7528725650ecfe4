package kpa

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/drain"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
)

func TestPlanDrainsPicksAsTheReplicaSetWouldAndThenTheIdlest(t *testing.T) {
	unready := readyPod("unready", nil)
	unready.Status.Conditions = nil
	pods := []pod{{Pod: readyPod("busy", nil), inFlight: 5}, {Pod: readyPod("idle", nil)}, {Pod: unready, inFlight: 9}}

	changes, _ := planDrains(pods, 3, 1, rt.Now)
	var got []string
	for _, c := range changes {
		got = append(got, c.pod.Name)
	}
	if want := []string{"unready", "idle"}; !slices.Equal(got, want) {
		t.Errorf("marked %v, want %v", got, want)
	}
}

func TestPlanDrainsWaitsNoLongerThanTheTimeout(t *testing.T) {
	marked := readyPod("a", map[string]string{keys.Drain: *drain.Mark(time.Now().Add(-time.Minute))[keys.Drain]})
	r := &reconciler{reports: report.NewAggregator()} // It has heard from no gateway.
	plan := func(timeout time.Duration) ([]podChange, time.Duration) {
		return planDrains(r.describe([]*corev1.Pod{marked}, timeout), 1, 0, time.Now())
	}
	if changes, recheck := plan(time.Hour); len(changes) != 0 || recheck <= 0 || recheck > 59*time.Minute {
		t.Errorf("before the timeout: %d changes and a recheck in %v, want none and the time left", len(changes), recheck)
	}
	if changes, _ := plan(time.Minute); len(changes) != 1 || changes[0].change[corev1.PodDeletionCost] == nil {
		t.Errorf("at the timeout: changes = %v, want the pod doomed", changes)
	}
}

func TestDemandReplacesDoomedPodsWhileAnUnreadyOneDrains(t *testing.T) {
	for name, tc := range map[string]struct {
		firstDoomedIsReady bool
		strays             int
	}{"which ranks first": {true, 3}, "which holds back a fall of the replicas": {false, 2}} {
		pods := []pod{{Pod: readyPod("slow", nil), State: drain.State{Mark: "m"}, drainLeft: time.Hour}}
		for i := range 3 {
			pods = append(pods, pod{Pod: readyPod(fmt.Sprint("doomed-", i), nil), State: drain.State{Mark: "m", Doomed: true}})
		}
		if pods[0].Status.Conditions = nil; !tc.firstDoomedIsReady {
			pods[1].Status.Conditions = nil
		}
		if changes, _ := planDrains(pods, 4, 3, rt.Now); len(changes) > 0 {
			pods[0].Mark = "" // It is taken back.
		}
		if next, strays := planReplicas(pods, 4, 3); next != 4 || len(strays) != tc.strays {
			t.Errorf("%s: %d replicas and %d strays, want 4 and %d", name, next, len(strays), tc.strays)
		}
	}
}

// Whatever the target and the pods' readiness do, a ReplicaSet deletes drained pods alone, and the
// count ends at the target.
func TestOnlyDrainedPodsGo(t *testing.T) {
	for seed := range uint64(500) {
		rng := rand.New(rand.NewPCG(seed, 0))
		var pods []pod
		var replicas, want int32
		remove := func(i int) {
			if !pods[i].drained() {
				t.Fatalf("seed %d: pod %s was deleted undrained", seed, pods[i].Name)
			}
			pods = slices.Delete(pods, i, i+1)
		}

		for step := range 80 {
			if step < 50 && rng.IntN(4) == 0 {
				want = rng.Int32N(8)
			}
			for i := range pods {
				p := &pods[i]
				if step < 50 && rng.IntN(5) == 0 {
					p.Status.Conditions[0].Status = []corev1.ConditionStatus{corev1.ConditionTrue, corev1.ConditionFalse}[rng.IntN(2)]
				}
				if step >= 50 || rng.IntN(2) == 0 {
					p.drainLeft = 0
				}
			}

			changes, _ := planDrains(pods, replicas, want, rt.Now)
			for _, c := range changes {
				p := &pods[slices.IndexFunc(pods, func(p pod) bool { return p.Pod == c.pod })]
				for key, value := range c.change {
					if delete(p.Annotations, key); value != nil {
						p.Annotations[key] = *value
					}
				}
				if p.Mark == "" {
					p.drainLeft = time.Hour
				}
				p.State = drain.StateOf(p.Pod)
			}
			var strays []*corev1.Pod
			replicas, strays = planReplicas(pods, replicas, want)
			for _, stray := range strays {
				remove(slices.IndexFunc(pods, func(p pod) bool { return p.Pod == stray }))
			}

			// Any pod may turn ready before the ReplicaSet acts.
			for _, p := range pods {
				if step < 50 && rng.IntN(3) == 0 {
					p.Status.Conditions[0].Status = corev1.ConditionTrue
				}
			}

			// The ReplicaSet: unready pods first, then by cost, then as chance has it.
			rng.Shuffle(len(pods), func(i, j int) { pods[i], pods[j] = pods[j], pods[i] })
			slices.SortStableFunc(pods, func(a, b pod) int {
				return cmp.Or(trueFirst(!drain.IsReady(a.Pod), !drain.IsReady(b.Pod)), trueFirst(a.Doomed, b.Doomed))
			})
			for len(pods) > int(replicas) {
				remove(0)
			}
			for len(pods) < int(replicas) {
				pods = append(pods, pod{Pod: readyPod(fmt.Sprint(step, "-", len(pods)), map[string]string{})})
			}
		}
		if len(pods) != int(want) || slices.ContainsFunc(pods, func(p pod) bool { return p.Mark != "" }) {
			t.Errorf("seed %d: ended with %d pods, want %d and none marked", seed, len(pods), want)
		}
	}
}

func TestRoomUnder(t *testing.T) {
	staying, doomed := readyPod("staying", nil), readyPod("doomed", nil)
	doomed.Annotations = map[string]string{}
	for key, value := range drain.Doom(drain.State{}, rt.Now) {
		doomed.Annotations[key] = *value
	}
	terminating := func(p *corev1.Pod) *corev1.Pod {
		return rt.With(p, func(p *corev1.Pod) { p.DeletionTimestamp = new(rt.Ago(0)) })
	}
	for _, tc := range []struct {
		name                  string
		pods                  []*corev1.Pod
		limit, replicas, want int32
	}{
		{"all of the cap", []*corev1.Pod{staying}, 3, 1, 3},
		{"less a pod that is still terminating", []*corev1.Pod{staying, terminating(doomed)}, 3, 1, 2},
		{"a doomed pod is not replaced before it is gone", []*corev1.Pod{staying, doomed}, 2, 2, 1},
		{"but pushes out no other", []*corev1.Pod{staying, terminating(doomed), terminating(doomed)}, 1, 1, 1},
		{"a pod on a lost node holds nothing up", []*corev1.Pod{terminating(staying)}, 1, 0, 1},
	} {
		if got := roomUnder(tc.limit, tc.replicas, tc.pods); got != tc.want {
			t.Errorf("%s: roomUnder() = %d, want %d", tc.name, got, tc.want)
		}
	}
}
