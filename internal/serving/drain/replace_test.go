package drain

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

func TestAHealthyPodIsReplacedOnRequest(t *testing.T) {
	asked := func(name string, ago time.Duration) *corev1.Pod {
		return newPod(name, true, Change{keys.Replace: stamp(now.Add(-ago))})
	}
	unscheduled := newPod("new", false)
	unscheduled.Spec.NodeName = ""
	for name, tc := range map[string]struct {
		pods    []*corev1.Pod
		noSurge bool
		want    Replacement
		recheck time.Duration
	}{
		"a successor starts first":         {pods: []*corev1.Pod{asked("old", time.Second)}, want: AwaitsReplacement, recheck: ReplacementWait - time.Second},
		"and takes over when it is ready":  {pods: []*corev1.Pod{asked("old", time.Second), newPod("new", true)}, want: ReadyToRemove},
		"a slow starter is waited for":     {pods: []*corev1.Pod{asked("old", time.Hour), newPod("new", false)}, want: AwaitsReplacement},
		"one that has no room is not":      {pods: []*corev1.Pod{asked("old", time.Hour), unscheduled}, want: ReadyToRemove},
		"another that is asked is no heir": {pods: []*corev1.Pod{asked("old", 0), asked("older", 0)}, want: AwaitsReplacement, recheck: ReplacementWait},
		"under Recreate it goes first":     {pods: []*corev1.Pod{asked("old", 0)}, noSurge: true, want: ReadyToRemove},
		"no pod is replaced unasked":       {pods: []*corev1.Pod{newPod("old", true)}, want: NotReplaced},
	} {
		pa := &v1alpha1.PodAutoscaler{Spec: v1alpha1.PodAutoscalerSpec{NoSurge: tc.noSurge}, Status: v1alpha1.PodAutoscalerStatus{DesiredScale: new(int32(1))}}
		pods := gateways{}.observe(tc.pods...)
		if recheck := SetReplacements(pods, pa, now); pods[0].Replacement != tc.want || recheck != tc.recheck {
			t.Errorf("%s: got %v with a recheck in %v, want %v and %v", name, pods[0].Replacement, recheck, tc.want, tc.recheck)
		}
	}
}

// Pods fall ill and recover at random. None is replaced early or too often, and none that stays ill is forgotten.
func TestReplacementsAreDueAndRateLimited(t *testing.T) {
	faults := []v1alpha1.PodFault{"", v1alpha1.PodFaultErrors, v1alpha1.PodFaultHanging, v1alpha1.PodFaultUnreachable, v1alpha1.PodFaultNodeLost}
	for seed := range uint64(300) {
		rng := rand.New(rand.NewPCG(seed, 0))
		pods, illSince := make([]Pod, 1+rng.IntN(6)), map[string]time.Time{}
		for i := range pods {
			pods[i] = Pod{Pod: newPod(fmt.Sprint(i), true), Phase: Serving}
		}
		var status v1alpha1.PodAutoscalerStatus
		var lastEjected time.Time
		at, recheck := now, time.Duration(0)

		// After step 100 nothing changes, and only the requeues that were asked for happen.
		for step := 0; step <= 100 || recheck > 0; step++ {
			if step > 100 {
				at = at.Add(recheck)
			} else if at = at.Add(time.Duration(rng.IntN(3000)) * time.Millisecond); rng.IntN(8) == 0 {
				p := &pods[rng.IntN(len(pods))]
				if p.Fault == "" {
					illSince[p.Name] = at
				}
				p.Fault, p.Phase = faults[rng.IntN(len(faults))], Serving
				if p.Fault != "" {
					p.Phase = Ejected
				}
			}
			var begun []v1alpha1.UnhealthyPod
			begun, recheck = TrackUnhealthy(&status, pods, at)
			for _, entry := range begun {
				if entry.Reason == v1alpha1.PodFaultNodeLost {
					continue
				}
				wait := replaceEjectedAfter
				if entry.Reason == v1alpha1.PodFaultUnreachable {
					wait = replaceUnreachableAfter
				}
				if ill := at.Sub(illSince[entry.Name]); ill < wait || at.Sub(lastEjected) < replaceEvery {
					t.Fatalf("seed %d: %+v is replaced after %v, and %v after the one before", seed, entry, ill, at.Sub(lastEjected))
				}
				lastEjected = at
			}
		}
		for _, p := range pods {
			if replacing := entryOf(&status, p.Pod).ReplacingSince != nil; replacing != (p.Fault != "") {
				t.Errorf("seed %d: pod %s has fault %q, and being replaced is %t", seed, p.Name, p.Fault, replacing)
			}
		}
	}
}

func TestOnlyAPodThatTheKubeletCallsReadyIsEjected(t *testing.T) {
	g := gateways{ejected: map[types.UID]report.Ejection{"a": report.EjectedUnreachable}}
	onLostNode := newPod("b", false)
	onLostNode.Spec.NodeName = "lost"
	var got []Phase
	for _, p := range g.observe(newPod("a", true), newPod("a", false), onLostNode, newPod("a", true, Request(now))) {
		got = append(got, p.Phase)
	}
	if want := []Phase{Ejected, Starting, Ejected, Drained}; !slices.Equal(got, want) {
		t.Errorf("phases = %v, want %v", got, want)
	}
}
