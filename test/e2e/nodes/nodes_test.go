//go:build e2e

package nodes

import (
	"fmt"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// The names of the Nodes. Ebbtide's own pods are all on the first, since the others are tainted.
var first, second, third = "node", "standin-1", "standin-2"

// secondAdded tells TestMain to remove the second node, which the tests share.
var secondAdded bool

var (
	toleratesAddedNodes = corev1.Toleration{Key: "test.ebbtide.dev/guest", Operator: corev1.TolerationOpExists}
	// With this, one scenario's "kubectl drain" keeps no other's pods off the second node.
	toleratesCordons = corev1.Toleration{Key: corev1.TaintNodeUnschedulable, Operator: corev1.TolerationOpExists}
)

// nodeCommand runs "hack/cluster.sh node".
func nodeCommand(verb, name string) error {
	root, err := harness.RepoRoot()
	if err != nil {
		return err
	}
	if output, err := exec.Command(filepath.Join(root, "hack", "cluster.sh"), "node", verb, name).CombinedOutput(); err != nil {
		return fmt.Errorf("%s %s: %w\n%s", verb, name, err, output)
	}
	return nil
}

// withSecond starts a test that needs the second node, which it powers on if an earlier test left it off.
func withSecond(t *testing.T) *harness.Env {
	t.Helper()
	harness.SkipUnlessBuiltin(t)
	e := harness.New(t)
	secondAdded = true
	e.Must(nodeCommand("add", second))
	return e
}

// skipUnlessGuests skips a test of what only a real kubelet does.
func skipUnlessGuests(t *testing.T) {
	t.Helper()
	if !*guests {
		t.Skip("needs a real kubelet; run with -guests")
	}
}

// avoidLabel, on a Node, keeps this namespace's new pods off it.
func avoidLabel(e *harness.Env) string { return "avoid.test.ebbtide.dev/" + e.Namespace }

// scheduleOn lets the namespace's new pods go to these nodes alone. Pods that have a node stay there.
// It labels the nodes to avoid, because a kubelet refuses a pod if it has not yet seen a label that the pod needs.
func scheduleOn(e *harness.Env, allowed ...string) {
	e.T.Helper()
	client := e.Kube.CoreV1().Nodes()
	nodes, err := client.List(e.Ctx, metav1.ListOptions{})
	e.Must(err)
	label := func(node, value string) error {
		patch := fmt.Appendf(nil, `{"metadata":{"labels":{%q:%s}}}`, avoidLabel(e), value)
		_, err := client.Patch(e.Ctx, node, types.MergePatchType, patch, metav1.PatchOptions{})
		return err
	}
	for _, node := range nodes.Items {
		if slices.Contains(allowed, node.Name) {
			e.Must(label(node.Name, "null"))
			continue
		}
		e.Must(label(node.Name, `"true"`))
		e.T.Cleanup(func() { _ = label(node.Name, "null") }) // The Node may be gone.
	}
}

// onSecond puts a Service's pods on the second node, until scheduleOn says otherwise.
func onSecond(e *harness.Env) harness.Option {
	e.T.Helper()
	scheduleOn(e, second)
	return harness.WithSpec(func(s *v1.RevisionSpec) {
		s.AutomountServiceAccountToken = new(false) // It spares a guest's slow kubelet a volume.
		s.Tolerations = []corev1.Toleration{toleratesAddedNodes, toleratesCordons}
		s.Affinity = &corev1.Affinity{NodeAffinity: &corev1.NodeAffinity{
			RequiredDuringSchedulingIgnoredDuringExecution: &corev1.NodeSelector{NodeSelectorTerms: []corev1.NodeSelectorTerm{{
				MatchExpressions: []corev1.NodeSelectorRequirement{{Key: avoidLabel(e), Operator: corev1.NodeSelectorOpDoesNotExist}},
			}}},
		}}
	})
}

// hasReadyPods is a check of how many ready pods each node has.
func hasReadyPods(e *harness.Env, want map[string]int) func() error {
	return func() error {
		got := map[string]int{}
		for _, pod := range e.ReadyPods("") {
			got[pod.Spec.NodeName]++
		}
		return harness.Differs(got, want)
	}
}

// waitNotReady returns when the second node is no longer Ready.
func waitNotReady(e *harness.Env) time.Time {
	e.T.Helper()
	harness.WaitFor(e, e.Kube.CoreV1().Nodes(), second, func(node *corev1.Node) error {
		return harness.Differs(slices.ContainsFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool {
			return c.Type == corev1.NodeReady && c.Status == corev1.ConditionTrue
		}), false)
	})
	return time.Now()
}
