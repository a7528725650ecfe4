//go:build e2e

package nodes

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// The stand-in does not shut down by itself, so the test says on the Node what a kubelet or a cloud would.
func TestPodsLeaveASpotNodeInTime(t *testing.T) {
	harness.SkipUnlessLong(t)
	for name, announce := range map[string]func(*harness.Env){
		"a notice": func(e *harness.Env) {
			const taint = "aws-node-termination-handler/spot-itn"
			e.T.Cleanup(func() { e.Must(e.Run("", "kubectl", "taint", "node", second, taint+"-").Is(0)) })
			e.Must(e.Run("", "kubectl", "taint", "node", second, taint+"=event:NoSchedule").Is(0))
		},
		"a shutdown": func(e *harness.Env) {
			// The stand-in's next heartbeat undoes this, so it is repeated. The pods must go well within their preStop pause.
			patch := []byte(`{"status": {"conditions": [{"type": "Ready", "status": "False", "reason": "KubeletNotReady", "message": "node is shutting down"}]}}`)
			took := e.Within(5*time.Second, "the node's pods are deleted", func() error {
				if _, err := e.Kube.CoreV1().Nodes().Patch(e.Ctx, second, types.StrategicMergePatchType, patch, metav1.PatchOptions{}, "status"); err != nil {
					return err
				}
				var left int
				for _, pod := range e.Pods("") {
					if pod.Spec.NodeName == second && pod.DeletionTimestamp == nil {
						left++
					}
				}
				return harness.Differs(left, 0)
			})
			e.T.Logf("Deleted after %v", took.Round(time.Millisecond))
		},
	} {
		t.Run(name, func(t *testing.T) {
			e := withSecond(t)
			service := e.CreateReady("app", onSecond(e), harness.WithScale(2, 2), func(s *v1.Service) {
				s.Spec.Template.Spec.Tolerations = []corev1.Toleration{toleratesAddedNodes}
			})
			e.Eventually("both pods are on the second node", hasReadyPods(e, map[string]int{second: 2}))
			old := e.Pods("")
			scheduleOn(e, first)
			load := e.Gateway().StartLoad(harness.LoadSpec{Host: harness.Host(service), Callers: 4, Path: "/?sleep=500ms"})
			load.WaitAnswer("ok")

			announce(e)
			e.Eventually("both pods have moved", hasReadyPods(e, map[string]int{first: 2}))
			e.WaitGone(old...)
			t.Logf("%d requests", len(e.ExpectNoFailures(load.Stop())))
		})
	}
}
