//go:build e2e

package nodes

import (
	"errors"
	"strconv"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// The test app exits at once on SIGTERM, so with this only Ebbtide's drain protects its requests.
var withoutTerminationDelay = harness.WithTemplateAnnotation("ebbtide.dev/termination-delay", "0s")

// setMinScale scales the first Revision of "app" without making another.
func setMinScale(e *harness.Env, pods int) {
	e.T.Helper()
	harness.Edit(e, e.Revisions(), "app-00001", func(r *v1.Revision) { r.Annotations["autoscaling.knative.dev/min-scale"] = strconv.Itoa(pods) })
}

func drainLosesNoRequest(e *harness.Env, to string) {
	const drained = "test.ebbtide.dev/drained"
	service := e.CreateReady("app", onSecond(e), harness.WithScale(2, 2), withoutTerminationDelay, func(s *v1.Service) {
		s.Spec.Template.Labels = map[string]string{drained: e.Namespace}
		s.Spec.Template.Spec.Tolerations = []corev1.Toleration{toleratesAddedNodes}
	})
	e.Eventually("both pods are on the second node", hasReadyPods(e, map[string]int{second: 2}))
	scheduleOn(e, second, to)
	quick := e.Gateway().StartLoad(harness.LoadSpec{Host: harness.Host(service), Callers: 2, Pause: 100 * time.Millisecond})
	slow := e.Gateway().StartLoad(harness.LoadSpec{Host: harness.Host(service), Callers: 6, Path: "/?sleep=4s"})
	e.Eventually("both pods have answered", func() error { return harness.Differs(len(slow.Outcomes().Pods()), 2) })

	e.T.Cleanup(func() { e.Must(e.Run("", "kubectl", "uncordon", second).Is(0)) })
	began := time.Now()
	e.Must(e.Run("", "kubectl", "drain", second, "--pod-selector", drained+"="+e.Namespace, "--timeout", "3m").Is(0, "drained"))
	took := time.Since(began)
	e.Eventually("both pods have moved", hasReadyPods(e, map[string]int{to: 2}))
	quick.WaitAnswer("ok")
	outcomes := e.ExpectNoFailures(append(quick.Stop(), slow.Stop()...))
	e.T.Logf("Drained in %v, under %d requests", took.Round(time.Second), len(outcomes))
}

// The two older pods are on one node and the two newer on the other, so removing by age empties a node either way.
func scaleDownKeepsPodsSpread(e *harness.Env) {
	e.CreateReady("app", onSecond(e), harness.WithScale(2, 4), harness.WithAutoscaling("window", "6s"), withoutTerminationDelay)
	e.Eventually("two pods are on the second node", hasReadyPods(e, map[string]int{second: 2}))
	scheduleOn(e, first)
	setMinScale(e, 4)
	e.Eventually("each node has two pods", hasReadyPods(e, map[string]int{second: 2, first: 2}))

	setMinScale(e, 2)
	e.WaitPods("", 2)
	e.Within(30*time.Second, "each node has one pod", func() error {
		return errors.Join(e.HasPods("", 2)(), hasReadyPods(e, map[string]int{second: 1, first: 1})())
	})
}

// TestTwoNodes runs, side by side, the scenarios in which both nodes stay up.
func TestTwoNodes(t *testing.T) {
	withSecond(t)
	for name, scenario := range map[string]func(*harness.Env){
		"drain":                func(e *harness.Env) { drainLosesNoRequest(e, first) },
		"scale-down":           scaleDownKeepsPodsSpread,
		"kill during scale-up": oneKillCapsNothing,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			scenario(harness.New(t))
		})
	}
}

func TestDrainBetweenAddedNodes(t *testing.T) {
	harness.SkipUnlessLong(t)
	e := withSecond(t)
	t.Cleanup(func() { e.Must(nodeCommand("remove", third)) })
	e.Must(nodeCommand("add", third))
	drainLosesNoRequest(e, third)
}
