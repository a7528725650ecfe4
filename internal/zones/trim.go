package zones

import (
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// TrimSet returns all that this package reads of a set. The result must never be written back.
func TrimSet(set *appsv1.StatefulSet) *appsv1.StatefulSet {
	trimmed := &appsv1.StatefulSet{
		ObjectMeta: trimMeta(set.ObjectMeta),
		Spec: appsv1.StatefulSetSpec{
			Replicas: set.Spec.Replicas, Ordinals: set.Spec.Ordinals, Selector: set.Spec.Selector, ServiceName: set.Spec.ServiceName,
			UpdateStrategy: appsv1.StatefulSetUpdateStrategy{Type: set.Spec.UpdateStrategy.Type}, MinReadySeconds: set.Spec.MinReadySeconds,
			PodManagementPolicy: set.Spec.PodManagementPolicy,
		},
		Status: set.Status,
	}
	for key, value := range set.Annotations {
		if isOurs(key) {
			metav1.SetMetaDataAnnotation(&trimmed.ObjectMeta, key, value)
		}
	}
	return trimmed
}

// TrimPod returns all that this package reads of a pod. The result must never be written back.
func TrimPod(pod *corev1.Pod) *corev1.Pod {
	trimmed := &corev1.Pod{
		ObjectMeta: trimMeta(pod.ObjectMeta),
		Status: corev1.PodStatus{
			Phase: pod.Status.Phase, PodIP: pod.Status.PodIP,
			InitContainerStatuses: trimContainers(pod.Status.InitContainerStatuses),
			ContainerStatuses:     trimContainers(pod.Status.ContainerStatuses),
		},
	}
	trimmed.OwnerReferences = pod.OwnerReferences
	if name, given := pod.Annotations[annotationDefaultContainer]; given {
		trimmed.Annotations = map[string]string{annotationDefaultContainer: name}
	}
	for _, c := range pod.Spec.Containers {
		trimmed.Spec.Containers = append(trimmed.Spec.Containers, corev1.Container{Name: c.Name, Ports: c.Ports})
	}
	for _, c := range pod.Status.Conditions {
		if c.Type == corev1.PodReady || (c.Type == corev1.PodScheduled && c.Status == corev1.ConditionFalse) {
			c.Message = ""
			trimmed.Status.Conditions = append(trimmed.Status.Conditions, c)
		}
	}
	return trimmed
}

func trimMeta(meta metav1.ObjectMeta) metav1.ObjectMeta {
	return metav1.ObjectMeta{
		Namespace: meta.Namespace, Name: meta.Name, UID: meta.UID, ResourceVersion: meta.ResourceVersion, Generation: meta.Generation,
		CreationTimestamp: meta.CreationTimestamp, DeletionTimestamp: meta.DeletionTimestamp, Labels: meta.Labels,
	}
}

func trimContainers(statuses []corev1.ContainerStatus) []corev1.ContainerStatus {
	var trimmed []corev1.ContainerStatus
	for _, c := range statuses {
		state := corev1.ContainerState{Running: c.State.Running}
		if c.State.Waiting != nil {
			state.Waiting = &corev1.ContainerStateWaiting{Reason: c.State.Waiting.Reason}
		}
		if c.State.Terminated != nil {
			state.Terminated = &corev1.ContainerStateTerminated{}
		}
		trimmed = append(trimmed, corev1.ContainerStatus{Name: c.Name, Ready: c.Ready, RestartCount: c.RestartCount, State: state})
	}
	return trimmed
}
