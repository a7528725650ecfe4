package kpa

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/metrics"
	"ebbtide.dev/serving/internal/metrics/metricstest"
	"ebbtide.dev/serving/internal/serving/autoscaler"
)

type leaderOfAllBut string

func (l leaderOfAllBut) IsLeaderFor(key types.NamespacedName) bool { return key.Name != string(l) }

func TestDecisionsArePublishedByTheirLeaderWhileAwake(t *testing.T) {
	var r reconciler
	busy := lastDecision{byRPS: true, target: 70, seen: autoscaler.Observation{Stable: 90, Panic: 200, Ready: 1}, Decision: autoscaler.Decision{Pods: 3, Panicking: true}}
	for name, last := range map[string]lastDecision{"busy": busy, "lost": busy, "deleted": busy, "asleep": {target: 70}} {
		last.revision = metrics.Revision{Namespace: "ns", Service: "s", Configuration: "c", Name: name}
		d := &decider{}
		d.last.Store(&last)
		r.deciders.Store(types.NamespacedName{Namespace: "ns", Name: name}, d)
	}
	if err := r.ObserveDeletion(t.Context(), types.NamespacedName{Namespace: "ns", Name: "deleted"}); err != nil {
		t.Fatal(err)
	}

	want := metricstest.Series{
		"autoscaler_desired_pods{ns,s,c,busy}":               3,
		"autoscaler_panic_mode{ns,s,c,busy}":                 1,
		"autoscaler_stable_requests_per_second{ns,s,c,busy}": 90,
		"autoscaler_panic_requests_per_second{ns,s,c,busy}":  200,
		"autoscaler_target_requests_per_second{ns,s,c,busy}": 70,
	}
	got := metricstest.Read(t, func(sink metrics.Sink) { r.writeDecisions(sink, leaderOfAllBut("lost")) })
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
