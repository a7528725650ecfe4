package drain

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/podstatus"
	"ebbtide.dev/serving/internal/protocol/report"
)

var now = time.Unix(1_000_000, 0)

// gateways reports every drain as finished, except on the pods that it lists as busy.
type gateways struct {
	busy    map[types.UID]int
	ejected map[types.UID]report.Ejection
}

func (g gateways) InFlight(pod types.UID) int           { return g.busy[pod] }
func (g gateways) Drained(pod types.UID, _ string) bool { return g.busy[pod] == 0 }

func (g gateways) Health(pod types.UID) report.Health { return report.Health{Ejected: g.ejected[pod]} }

func (g gateways) observe(pods ...*corev1.Pod) (observed []Pod) {
	for _, pod := range pods {
		observed = append(observed, Observer{g, func(node string) bool { return node == "lost" }}.Observe(pod, time.Hour, now))
	}
	return observed
}

func newPod(name string, ready bool, changes ...Change) *corev1.Pod {
	pod := &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Name: name, UID: types.UID(name), Annotations: map[string]string{}},
		Spec:       corev1.PodSpec{NodeName: "node"},
		Status:     corev1.PodStatus{Phase: corev1.PodRunning, PodIP: "192.0.2.1"},
	}
	setReady(pod, ready)
	for _, change := range changes {
		write(pod, change)
	}
	return pod
}

func setReady(pod *corev1.Pod, ready bool) {
	if pod.Status.Conditions = nil; ready {
		pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
	}
}

func write(pod *corev1.Pod, change Change) {
	for key, value := range change {
		if delete(pod.Annotations, key); value != nil {
			pod.Annotations[key] = *value
		}
	}
}

// applyChanges carries out one plan, and returns the names of the pods that it changed.
func (g gateways) applyChanges(pods []*corev1.Pod, replicas, want int32) (changed []string, recheck time.Duration) {
	changes, recheck := PlanChanges(g.observe(pods...), replicas, want, now)
	for _, c := range changes {
		write(c.Pod, c.Change)
		changed = append(changed, c.Pod.Name)
	}
	return changed, recheck
}

func TestPodsArePickedAsTheReplicaSetWouldAndThenTheIdlest(t *testing.T) {
	g := gateways{busy: map[types.UID]int{"busy": 5, "unready": 9}}
	got, _ := g.applyChanges([]*corev1.Pod{newPod("busy", true), newPod("idle", true), newPod("unready", false)}, 3, 1)
	if want := []string{"unready", "idle"}; !slices.Equal(got, want) {
		t.Errorf("drained %v, want %v", got, want)
	}
}

func TestAnEjectedPodGoesFirstThoughItIsTheBusiest(t *testing.T) {
	g := gateways{busy: map[types.UID]int{"hung": 9}, ejected: map[types.UID]report.Ejection{"hung": report.EjectedHanging}}
	got, _ := g.applyChanges([]*corev1.Pod{newPod("idle", true), newPod("hung", true)}, 2, 1)
	if want := []string{"hung"}; !slices.Equal(got, want) {
		t.Errorf("drained %v, want %v", got, want)
	}
}

// A node is left with at most one pod fewer than the fullest, unless it has lost none.
func TestScalingDownKeepsPodsSpreadOverNodes(t *testing.T) {
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 0))
		g, pods := gateways{busy: map[types.UID]int{}}, make([]*corev1.Pod, 2+rng.IntN(10))
		for i := range pods {
			pods[i] = newPod(fmt.Sprint(i), true)
			pods[i].Spec.NodeName, g.busy[pods[i].UID] = fmt.Sprint(rng.IntN(3)), rng.IntN(5)
		}
		g.applyChanges(pods, int32(len(pods)), 1+rng.Int32N(int32(len(pods))))

		kept, fullest := map[string]int{}, 0
		for _, pod := range pods {
			if StoredPhase(pod) == Serving {
				kept[pod.Spec.NodeName]++
				fullest = max(fullest, kept[pod.Spec.NodeName])
			}
		}
		for _, pod := range pods {
			if StoredPhase(pod) != Serving && kept[pod.Spec.NodeName] < fullest-1 {
				t.Fatalf("seed %d: a pod was taken from node %s, which leaves %v", seed, pod.Spec.NodeName, kept)
			}
		}
	}
}

func TestADrainLastsNoLongerThanTheTimeout(t *testing.T) {
	g := gateways{busy: map[types.UID]int{"a": 1}}
	if changed, recheck := g.applyChanges([]*corev1.Pod{newPod("a", true, Request(now.Add(-time.Minute)))}, 1, 0); len(changed) != 0 || recheck != 59*time.Minute {
		t.Errorf("before the timeout: changed %v with a recheck in %v, want none and the time left", changed, recheck)
	}
	overdue := newPod("a", true, Request(now.Add(-time.Hour)))
	if g.applyChanges([]*corev1.Pod{overdue}, 1, 0); StoredPhase(overdue) != Removing {
		t.Errorf("at the timeout: annotations = %v, want the pod Removing", overdue.Annotations)
	}
}

func TestAPodThatAnEvictorIsDeletingIsNotRemovedAsWell(t *testing.T) {
	for ago, want := range map[time.Duration]Phase{time.Second: Draining, deletedWithin: Removing} {
		pod := newPod("a", true, Request(now.Add(-time.Minute)), RecordAllowed(now.Add(-ago)))
		_, recheck := gateways{}.applyChanges([]*corev1.Pod{pod}, 1, 0)
		if StoredPhase(pod) != want || recheck != deletedWithin-ago {
			t.Errorf("let go %v ago: phase %v with a recheck in %v, want %v and the time left", ago, StoredPhase(pod), recheck, want)
		}
	}
}

func TestDemandReplacesRemovingPodsWhileAnUnreadyOneDrains(t *testing.T) {
	for name, tc := range map[string]struct {
		firstIsReady bool
		deleted      int
	}{"which ranks first": {true, 3}, "which holds back a fall of the replicas": {false, 2}} {
		g, remove := gateways{busy: map[types.UID]int{"slow": 1}}, Remove(Serving, now)
		pods := []*corev1.Pod{newPod("slow", false, Request(now)), newPod("a", tc.firstIsReady, remove), newPod("b", true, remove), newPod("c", true, remove)}
		g.applyChanges(pods, 4, 3)
		if next, deleted := PlanReplicas(g.observe(pods...), 4, 3); next != 4 || len(deleted) != tc.deleted {
			t.Errorf("%s: %d replicas and %d pods deleted directly, want 4 and %d", name, next, len(deleted), tc.deleted)
		}
	}
}

// Whatever the target and the pods' readiness do, only drained pods are deleted, and the count ends at the target.
func TestOnlyDrainedPodsGo(t *testing.T) {
	for seed := range uint64(500) {
		rng := rand.New(rand.NewPCG(seed, 0))
		g := gateways{busy: map[types.UID]int{}}
		var pods []*corev1.Pod
		var replicas, want int32
		remove := func(pod *corev1.Pod) {
			if pod.Annotations[keys.Drain] == "" || g.busy[pod.UID] > 0 {
				t.Fatalf("seed %d: pod %s was deleted undrained", seed, pod.Name)
			}
			pods = slices.DeleteFunc(pods, func(other *corev1.Pod) bool { return other == pod })
		}

		for step := range 80 {
			sometimes := func(oneIn int) bool { return step < 50 && rng.IntN(oneIn) == 0 }
			if sometimes(4) {
				want = rng.Int32N(8)
			}
			for _, pod := range pods {
				if sometimes(5) {
					setReady(pod, rng.IntN(2) == 0)
				}
				if pod.Annotations[keys.Drain] == "" {
					g.busy[pod.UID] = 1
				} else if !sometimes(2) {
					g.busy[pod.UID] = 0
				}
			}

			g.applyChanges(pods, replicas, want)
			var deleteDirectly []*corev1.Pod
			replicas, deleteDirectly = PlanReplicas(g.observe(pods...), replicas, want)
			for _, pod := range deleteDirectly {
				remove(pod)
			}

			// Any pod may turn ready before the ReplicaSet acts.
			for _, pod := range pods {
				if sometimes(3) {
					setReady(pod, true)
				}
			}

			// The ReplicaSet takes unready pods first, then goes by cost, then by chance.
			rng.Shuffle(len(pods), func(i, j int) { pods[i], pods[j] = pods[j], pods[i] })
			slices.SortStableFunc(pods, func(a, b *corev1.Pod) int {
				return cmp.Or(trueFirst(!podstatus.IsReady(a), !podstatus.IsReady(b)), trueFirst(StoredPhase(a) == Removing, StoredPhase(b) == Removing))
			})
			for len(pods) > int(replicas) {
				remove(pods[0])
			}
			for len(pods) < int(replicas) {
				pods = append(pods, newPod(fmt.Sprint(step, "-", len(pods)), true))
			}
		}
		if len(pods) != int(want) || slices.ContainsFunc(pods, func(pod *corev1.Pod) bool { return StoredPhase(pod).DrainRequested() }) {
			t.Errorf("seed %d: ended with %d pods, want %d and none draining", seed, len(pods), want)
		}
	}
}
