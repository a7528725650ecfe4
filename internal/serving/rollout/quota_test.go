package rollout

import (
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/serving/autoscaler"
	"ebbtide.dev/serving/internal/serving/drain"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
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
	scheduled := func(pod *corev1.Pod) *corev1.Pod {
		pod = pod.DeepCopy()
		pod.Spec.NodeName = "node"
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
		{"unless the ReplicaSet would take it first", []*corev1.Pod{scheduled(staying), staying, staying, scheduled(removing)}, 4, 4, 1},
		{"a pod that is stuck on a lost node uses none", []*corev1.Pod{stuck}, 1, 0, 1},
		{"a pod that someone else deleted uses none either", []*corev1.Pod{terminating(staying)}, 1, 0, 1},
	} {
		if got := MaxReplicas(tc.maxPods, tc.replicas, tc.pods, func(node string) bool { return node == "lost" }); got != tc.want {
			t.Errorf("%s: MaxReplicas() = %d, want %d", tc.name, got, tc.want)
		}
	}
}

func TestPodsInUseAddsTerminatingPodsToThoseStillToCome(t *testing.T) {
	meta := metav1.ObjectMeta{Labels: map[string]string{keys.Revision: "rev"}}
	deployment := &appsv1.Deployment{ObjectMeta: meta, Spec: appsv1.DeploymentSpec{Replicas: new(int32(4))}}
	running, terminating := &corev1.Pod{ObjectMeta: meta}, &corev1.Pod{ObjectMeta: meta}
	terminating.DeletionTimestamp = &metav1.Time{}
	inUse := PodsInUse(nil, []*appsv1.Deployment{deployment}, []*corev1.Pod{running, terminating}, func(string) bool { return false })
	if got := inUse["rev"].Pods; got != 5 {
		t.Errorf("4 replicas, of which 1 exists, and a terminating pod count for %d pods, want 5", got)
	}
}

func TestPodsInUseWhileAChangeIsNotObserved(t *testing.T) {
	for generation, want := range map[int64]int32{1: 0, 2: autoscaler.NoLimit} {
		meta := metav1.ObjectMeta{Name: "rev", Generation: generation, Labels: map[string]string{keys.Revision: "rev"}}
		pa := &v1alpha1.PodAutoscaler{ObjectMeta: meta, Spec: v1alpha1.PodAutoscalerSpec{MaxPods: new(int32(0))}}
		deployment := &appsv1.Deployment{ObjectMeta: meta, Spec: appsv1.DeploymentSpec{Replicas: new(int32(0))}}
		byAutoscaler := PodsInUse([]*v1alpha1.PodAutoscaler{pa}, nil, nil, nil)["rev"].Pods
		byDeployment := PodsInUse(nil, []*appsv1.Deployment{deployment}, nil, nil)["rev"].Pods
		if byAutoscaler != want || byDeployment != want {
			t.Errorf("At generation %d the PodAutoscaler counts for %d pods and the Deployment for %d, want %d", generation, byAutoscaler, byDeployment, want)
		}
	}
}
