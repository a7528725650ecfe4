package rollout

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/serving/drain"
)

func TestMaxReplicas(t *testing.T) {
	staying, removing := &corev1.Pod{}, &corev1.Pod{}
	for key, value := range drain.Remove(drain.Serving, time.Now()) {
		metav1.SetMetaDataAnnotation(&removing.ObjectMeta, key, *value)
	}
	terminating := func(pod *corev1.Pod) *corev1.Pod {
		pod = pod.DeepCopy()
		pod.DeletionTimestamp = new(metav1.Now())
		return pod
	}
	stuck := terminating(removing)
	stuck.Spec.NodeName = "lost"
	for _, tc := range []struct {
		name                    string
		pods                    []*corev1.Pod
		maxPods, replicas, want int32
	}{
		{"all of the quota", []*corev1.Pod{staying}, 3, 1, 3},
		{"less a pod that is still terminating", []*corev1.Pod{staying, terminating(removing)}, 3, 1, 2},
		{"a Removing pod is not replaced before it is gone", []*corev1.Pod{staying, removing}, 2, 2, 1},
		{"but makes us remove no other", []*corev1.Pod{staying, terminating(removing), terminating(removing)}, 1, 1, 1},
		{"a pod that is stuck on a lost node uses none", []*corev1.Pod{stuck}, 1, 0, 1},
		{"a pod that someone else deleted uses none either", []*corev1.Pod{terminating(staying)}, 1, 0, 1},
	} {
		if got := MaxReplicas(tc.maxPods, tc.replicas, tc.pods, func(node string) bool { return node == "lost" }); got != tc.want {
			t.Errorf("%s: MaxReplicas() = %d, want %d", tc.name, got, tc.want)
		}
	}
}
