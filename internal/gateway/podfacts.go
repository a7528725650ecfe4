package gateway

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/api/keys"
)

// podFacts is all that a gateway keeps of a Pod object.
type podFacts struct {
	set  podSet
	ip   string
	mark string
	// leaving means that the pod is being deleted or has ended.
	leaving bool

	// ready is the kubelet's verdict.
	ready bool
	// troubled means that something which no probe can see speaks against the pod: a container has
	// exited, or its node or a readiness gate keeps it unready.
	troubled bool
	// relapsed means that the pod turned unready after its containers started, so it was ready once.
	relapsed bool

	restarts int32
	// started is when the last container started. It is zero until all have.
	started time.Time
}

func factsOf(pod *corev1.Pod) podFacts {
	status := &pod.Status
	f := podFacts{
		set:     podSet{pod.Namespace, types.UID(pod.Labels[keys.RevisionUID])},
		ip:      status.PodIP,
		mark:    pod.Annotations[keys.Drain],
		leaving: pod.DeletionTimestamp != nil || status.Phase == corev1.PodSucceeded || status.Phase == corev1.PodFailed,
	}

	allRunning := true
	for _, container := range status.ContainerStatuses {
		f.restarts += container.RestartCount
		f.troubled = f.troubled || container.RestartCount > 0 || container.State.Terminated != nil || container.LastTerminationState.Terminated != nil
		if running := container.State.Running; running == nil {
			allRunning = false
		} else if running.StartedAt.After(f.started) {
			f.started = running.StartedAt.Time
		}
	}
	if !allRunning {
		f.started = time.Time{}
	}

	var containersReady bool
	for _, condition := range status.Conditions {
		switch isTrue := condition.Status == corev1.ConditionTrue; condition.Type {
		case corev1.ContainersReady:
			containersReady = isTrue
		case corev1.PodReady:
			f.ready = isTrue
			f.relapsed = !isTrue && !f.started.IsZero() && condition.LastTransitionTime.After(f.started)
		}
	}
	f.troubled = f.troubled || (containersReady && !f.ready)
	return f
}
