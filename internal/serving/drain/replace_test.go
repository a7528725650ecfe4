package drain

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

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
