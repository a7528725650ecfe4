package kubelet

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// podState is what the node knows of a pod.
type podState struct {
	hostIP, podIP string
	startTime     metav1.Time
	initialized   bool
	finished      bool // Every container has exited, and none will be restarted.
	containers    map[string]*corev1.ContainerStatus
}

func newPodState(pod *corev1.Pod, hostIP string) podState {
	s := podState{
		hostIP:      hostIP,
		startTime:   now(),
		initialized: len(pod.Spec.InitContainers) == 0,
		containers:  map[string]*corev1.ContainerStatus{},
	}
	reason := "ContainerCreating"
	if !s.initialized {
		reason = "PodInitializing"
	}
	for _, c := range slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers) {
		s.containers[c.Name] = &corev1.ContainerStatus{Name: c.Name, Image: c.Image, Started: new(false), State: waiting(reason, "")}
	}
	// A container that has run already did so before a reboot. This is how containerd reports one that it finds gone.
	for _, c := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		if c.ContainerID == "" {
			continue
		}
		if running := c.State.Running; running != nil {
			c.State = corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{
				ExitCode: 255, Reason: "Unknown", ContainerID: c.ContainerID, StartedAt: running.StartedAt, FinishedAt: now(),
			}}
		}
		c.Started, c.Ready = new(false), false
		s.containers[c.Name] = &c
	}
	return s
}

func (s *podState) finish() { s.finished = true }

// status returns the pod's status with this state written over it. Fields that others wrote are kept.
func (s *podState) status(pod *corev1.Pod, at metav1.Time) *corev1.PodStatus {
	status := pod.Status.DeepCopy()
	status.ObservedGeneration = pod.Generation
	status.StartTime = new(s.startTime)
	status.HostIP, status.HostIPs = s.hostIP, []corev1.HostIP{{IP: s.hostIP}}
	if s.podIP != "" {
		status.PodIP, status.PodIPs = s.podIP, []corev1.PodIP{{IP: s.podIP}}
	}
	deleted := pod.DeletionTimestamp != nil
	status.InitContainerStatuses = s.statuses(pod.Spec.InitContainers, deleted)
	status.ContainerStatuses = s.statuses(pod.Spec.Containers, deleted)
	status.Phase = s.phase(status.ContainerStatuses)

	var incomplete, unready []string
	for _, c := range pod.Spec.InitContainers {
		if ready := s.containers[c.Name].Ready; !ready && isSidecar(&c) {
			unready = append(unready, c.Name)
		} else if !ready {
			incomplete = append(incomplete, c.Name)
		}
	}
	for _, c := range status.ContainerStatuses {
		if !c.Ready {
			unready = append(unready, c.Name)
		}
	}
	reason, message := "ContainersNotReady", fmt.Sprintf("containers with unready status: %v", unready)
	if s.finished {
		reason, message = map[corev1.PodPhase]string{corev1.PodSucceeded: "PodCompleted", corev1.PodFailed: "PodFailed"}[status.Phase], ""
	}

	set := func(kind corev1.PodConditionType, holds bool, reason, message string) {
		condition := corev1.PodCondition{Type: kind, Status: corev1.ConditionTrue, LastTransitionTime: at, ObservedGeneration: pod.Generation}
		if !holds {
			condition.Status, condition.Reason, condition.Message = corev1.ConditionFalse, reason, message
		}
		setCondition(status, condition)
	}
	set(corev1.PodReadyToStartContainers, s.podIP != "" && !s.finished, "", "")
	set(corev1.PodInitialized, s.initialized, "ContainersNotInitialized", fmt.Sprintf("containers with incomplete status: %v", incomplete))
	set(corev1.PodReady, len(unready) == 0, reason, message)
	set(corev1.ContainersReady, len(unready) == 0, reason, message)
	set(corev1.PodScheduled, true, "", "")
	reportResources(pod, status, at)
	return status
}

func (s *podState) statuses(containers []corev1.Container, deleted bool) []corev1.ContainerStatus {
	statuses := make([]corev1.ContainerStatus, 0, len(containers))
	for _, c := range containers {
		status := s.containers[c.Name].DeepCopy()
		if s.finished && deleted && status.State.Waiting != nil {
			status.State = corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{
				ExitCode: 137, Reason: "ContainerStatusUnknown", Message: "The container could not be located when the pod was terminated",
			}}
		}
		statuses = append(statuses, *status)
	}
	return statuses
}

func (s *podState) phase(containers []corev1.ContainerStatus) corev1.PodPhase {
	neverRan := func(c corev1.ContainerStatus) bool { return c.ContainerID == "" }
	failed := func(c corev1.ContainerStatus) bool {
		return c.State.Terminated == nil || c.State.Terminated.ExitCode != 0
	}
	switch {
	case s.finished && slices.ContainsFunc(containers, failed):
		return corev1.PodFailed
	case s.finished:
		return corev1.PodSucceeded
	case slices.ContainsFunc(containers, neverRan):
		return corev1.PodPending
	}
	return corev1.PodRunning
}

func setCondition(status *corev1.PodStatus, condition corev1.PodCondition) {
	i := slices.IndexFunc(status.Conditions, func(c corev1.PodCondition) bool { return c.Type == condition.Type })
	if i < 0 {
		status.Conditions = append(status.Conditions, condition)
		return
	}
	if old := status.Conditions[i]; old.Status == condition.Status {
		condition.LastTransitionTime = old.LastTransitionTime
	}
	status.Conditions[i] = condition
}

func waiting(reason, message string) corev1.ContainerState {
	return corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: reason, Message: message}}
}

// now has the API's precision, so that a status compares equal to its stored copy.
func now() metav1.Time { return metav1.Now().Rfc3339Copy() }
