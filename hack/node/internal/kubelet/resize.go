package kubelet

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// resizeAnnotation, on a pod, is a fault for tests. While it is Deferred or Infeasible, a resize that raises a
// CPU request stays pending for that reason.
const resizeAnnotation = "test.ebbtide.dev/resize"

// reportResources fills in the resources of each container's status, without which the API server refuses a
// resize. There are no cgroups here, so accepting a resize is all that there is to applying it.
func reportResources(pod *corev1.Pod, status *corev1.PodStatus, at metav1.Time) {
	wanted, allocated := map[string]corev1.ResourceRequirements{}, map[string]corev1.ResourceRequirements{}
	for _, c := range slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers) {
		wanted[c.Name], allocated[c.Name] = c.Resources, c.Resources
	}
	grows := false
	for _, c := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		if requests := wanted[c.Name].Requests; c.Resources != nil {
			allocated[c.Name] = *c.Resources
			grows = grows || requests.Cpu().Cmp(*c.Resources.Requests.Cpu()) > 0
		}
	}

	// A kubelet accepts a resize for all containers or for none.
	if reason := pod.Annotations[resizeAnnotation]; grows && (reason == corev1.PodReasonDeferred || reason == corev1.PodReasonInfeasible) {
		setCondition(status, corev1.PodCondition{
			Type: corev1.PodResizePending, Status: corev1.ConditionTrue, Reason: reason, Message: "Node didn't have enough resource: cpu",
			LastTransitionTime: at, ObservedGeneration: pod.Generation,
		})
	} else {
		allocated = wanted
		status.Conditions = slices.DeleteFunc(status.Conditions, func(c corev1.PodCondition) bool { return c.Type == corev1.PodResizePending })
	}
	for _, statuses := range [][]corev1.ContainerStatus{status.InitContainerStatuses, status.ContainerStatuses} {
		for i, c := range statuses {
			resources := allocated[c.Name]
			statuses[i].Resources, statuses[i].AllocatedResources = resources.DeepCopy(), resources.Requests.DeepCopy()
		}
	}
}
