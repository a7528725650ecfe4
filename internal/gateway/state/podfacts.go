package state

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/podstatus"
)

// podFacts is all that a gateway keeps of a Pod object.
type podFacts struct {
	set          podSet
	ip           string
	drainRequest string
	sidecars     sidecars
	// terminating means that the pod is being deleted, is being stopped by its kubelet, or has ended.
	terminating bool

	// ready is the pod's Ready condition.
	ready bool
	// needsKubelet means that the pod has a problem which a probe cannot see: a container has exited,
	// or its node or a readiness gate keeps it unready. Only the kubelet's word puts it in service.
	needsKubelet bool
	// wasReady means that the pod turned unready after its containers started, so it was ready once.
	wasReady bool

	restarts int32
	// started is when the last container started. It is zero until all have.
	started time.Time
}

func factsOf(pod *corev1.Pod) podFacts {
	f := podFacts{
		set:          podSet{pod.Namespace, types.UID(pod.Labels[keys.RevisionUID])},
		ip:           pod.Status.PodIP,
		drainRequest: pod.Annotations[keys.Drain],
		sidecars:     sidecarsOf(pod),
		terminating:  !podstatus.IsActive(pod) || podstatus.IsStoppedByKubelet(pod),
		ready:        podstatus.IsReady(pod),
	}

	allRunning := true
	for _, container := range pod.Status.ContainerStatuses {
		f.restarts += container.RestartCount
		f.needsKubelet = f.needsKubelet || container.RestartCount > 0 || container.State.Terminated != nil || container.LastTerminationState.Terminated != nil
		if running := container.State.Running; running == nil {
			allRunning = false
		} else if running.StartedAt.After(f.started) {
			f.started = running.StartedAt.Time
		}
	}
	if !allRunning {
		f.started = time.Time{}
	}

	f.wasReady = !f.ready && !f.started.IsZero() && podstatus.Condition(pod, corev1.PodReady).LastTransitionTime.After(f.started)
	f.needsKubelet = f.needsKubelet || (!f.ready && podstatus.Condition(pod, corev1.ContainersReady).Status == corev1.ConditionTrue)
	return f
}
