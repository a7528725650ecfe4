// Package podstatus holds the predicates on a pod that need only Kubernetes' own fields. What Ebbtide is
// doing with a pod is its phase, in package drain.
package podstatus

import corev1 "k8s.io/api/core/v1"

// HasEnded reports whether a pod's containers have stopped for good. Such a pod uses no quota.
func HasEnded(pod *corev1.Pod) bool {
	return pod.Status.Phase == corev1.PodSucceeded || pod.Status.Phase == corev1.PodFailed
}

// IsActive reports whether a pod has neither ended nor been deleted. A ReplicaSet counts only these.
func IsActive(pod *corev1.Pod) bool { return pod.DeletionTimestamp == nil && !HasEnded(pod) }

// IsStoppedByKubelet reports whether a pod's kubelet has said that it ends the pod, for a shutdown or under
// pressure. Such a pod gets no deletionTimestamp. Whoever else sets DisruptionTarget deletes the pod next, and if
// that fails the pod runs on, with the condition.
func IsStoppedByKubelet(pod *corev1.Pod) bool {
	condition := Condition(pod, corev1.DisruptionTarget)
	return condition.Status == corev1.ConditionTrue && condition.Reason == corev1.PodReasonTerminationByKubelet
}

// IsReady reports whether a pod's Ready condition is True.
func IsReady(pod *corev1.Pod) bool {
	return Condition(pod, corev1.PodReady).Status == corev1.ConditionTrue
}

// Condition returns one of a pod's conditions, or the zero value if it has none of that type.
func Condition(pod *corev1.Pod, conditionType corev1.PodConditionType) corev1.PodCondition {
	for _, condition := range pod.Status.Conditions {
		if condition.Type == conditionType {
			return condition
		}
	}
	return corev1.PodCondition{}
}
