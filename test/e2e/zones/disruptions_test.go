//go:build e2e

package zones

import (
	"maps"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/watch"

	"ebbtide.dev/serving/test/internal/harness"
)

// disruptions records what is down from now on, in a group that keeps its size.
type disruptions struct {
	t       testing.TB
	history *harness.History[*corev1.Pod]
	isUp    func(*corev1.Pod) bool
}

func (g *group) record() disruptions {
	g.T.Helper()
	return g.recordBy(harness.PodReady)
}

func (g *group) recordBy(isUp func(*corev1.Pod) bool) disruptions {
	g.T.Helper()
	g.Eventually("every pod is up", func() error {
		return harness.Differs(slices.ContainsFunc(g.Pods(inGroup), func(pod corev1.Pod) bool { return !isUp(&pod) }), false)
	})
	history, _ := harness.Record[*corev1.Pod](g.Env, g.Kube.CoreV1().Pods(g.Namespace), inGroup)
	return disruptions{g.T, history, isUp}
}

// expectAtMost replays every change in the order in which it was stored, and returns the pods that were ever down.
func (d disruptions) expectAtMost(pods, zones int) []string {
	d.t.Helper()
	down, ever := pairs{}, pairs{}
	for _, change := range d.history.Changes() {
		if pod := change.Object; change.Type == watch.Deleted || !d.isUp(pod) {
			down[pod.Name], ever[pod.Name] = pod.Labels["zone"], ""
		} else {
			delete(down, pod.Name)
		}
		if len(down) > pods || len(slices.Compact(slices.Sorted(maps.Values(down)))) > zones {
			d.t.Fatalf("At %v these were down together: %v", change.At, down)
		}
	}
	if len(ever) == 0 {
		d.t.Fatal("No pod was seen to go down")
	}
	return slices.Sorted(maps.Keys(ever))
}
