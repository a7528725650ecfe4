package kubelet

import (
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

func TestResize(t *testing.T) {
	pod := &corev1.Pod{Spec: corev1.PodSpec{Containers: []corev1.Container{{Name: "app"}}}}
	state := newPodState(pod, "10.0.0.1")
	for _, step := range []struct{ request, fault, reported, pending string }{
		{"1", "", "1", ""},
		{"10m", "Deferred", "10m", ""},
		{"1", "Deferred", "10m", "Deferred"},
		{"1", "Infeasible", "10m", "Infeasible"},
		{"1", "", "1", ""},
	} {
		pod.Annotations = map[string]string{resizeAnnotation: step.fault}
		pod.Spec.Containers[0].Resources.Requests = corev1.ResourceList{corev1.ResourceCPU: resource.MustParse(step.request)}
		pod.Status = *state.status(pod, now())

		var pending string
		if i := slices.IndexFunc(pod.Status.Conditions, func(c corev1.PodCondition) bool { return c.Type == corev1.PodResizePending }); i >= 0 {
			pending = pod.Status.Conditions[i].Reason
		}
		if reported := pod.Status.ContainerStatuses[0].Resources.Requests.Cpu().String(); reported != step.reported || pending != step.pending {
			t.Errorf("%+v: the status has %s, and pending is %q", step, reported, pending)
		}
	}
}
