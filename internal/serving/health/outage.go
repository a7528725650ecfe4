package health

import (
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/kube/podstatus"
)

// OutageGrace is how long pods may be unready or unreachable before Ready says so. Requests are held
// meanwhile, and gateways need a moment to reach a pod that has just turned ready.
const OutageGrace = 5 * time.Second

// diagnoseOutage finds why a pod that got as far as serving does not serve. It returns the zero value
// for a pod that is still starting.
func (e Evidence) diagnoseOutage(pod *corev1.Pod) Problem {
	subject := fmt.Sprintf("Pod %q on node %q", pod.Name, pod.Spec.NodeName)
	settled := podstatus.IsReady(pod) && UntilSettled(pod, e.Now) <= 0
	switch {
	case settled && e.NoGateway:
		return problemf(Outage, ReasonNoGateway, "Its pod is ready, but no gateway is running, or the controller can reach none. "+
			"Check the Deployment \"gateway\" in Ebbtide's namespace.")
	case settled && e.Reached && !e.ReachedByAll:
		return problemf(Outage, ReasonPodsUnreachable, "%s is ready, but not every gateway reports that it can connect to port %d. "+
			"Check the gateways, and any NetworkPolicy or firewall between their nodes and the pod.", subject, e.Port)
	case settled && !e.Proven && e.ReadyPods == 0:
		return problemf(Outage, ReasonPodsNotCounted, "%s is ready, but its autoscaler does not count it. Check that a controller for "+
			"the class %q runs, and that the EndpointSlices of the Revision's private Service list the pod.", subject, e.Class)
	case !e.Proven:
		// It has never served, so the fault is more likely in its spec, and is reported as Unresponsive.
	case settled && e.Unreached:
		return problemf(Outage, ReasonPodsUnreachable, "%s is ready, but no gateway can connect to port %d. "+
			"The node or its network may be down, the app may have closed the port, or a NetworkPolicy may keep the gateways out.", subject, e.Port)
	case turnedUnready(pod):
		return problemf(Outage, ReasonPodsUnready, "No pod is ready. %s now fails its readiness probe.", subject)
	}
	return Problem{}
}

// diagnoseLostNode names the first lost node that has cost the Revision a pod in this wait.
func (e Evidence) diagnoseLostNode() Problem {
	for _, pod := range e.OnLostNodes {
		// A deleted pod stays Terminating for as long as its node is lost. Ignore one from an earlier wait.
		if podstatus.IsActive(pod) || pod.DeletionTimestamp != nil && deletedAt(pod).Add(reportingLag).After(e.Since) {
			return problemf(Outage, ReasonNodeLost, "Node %q is not ready, so pod %q cannot serve.", pod.Spec.NodeName, pod.Name)
		}
	}
	return Problem{}
}

func deletedAt(pod *corev1.Pod) time.Time {
	if grace := pod.DeletionGracePeriodSeconds; grace != nil {
		return pod.DeletionTimestamp.Add(-time.Duration(*grace) * time.Second)
	}
	return pod.DeletionTimestamp.Time
}

// UntilSettled returns how much longer gateways may take to reach a ready pod. It is not positive after that.
func UntilSettled(pod *corev1.Pod, now time.Time) time.Duration {
	return podstatus.Condition(pod, corev1.PodReady).LastTransitionTime.Add(OutageGrace).Sub(now)
}

// turnedUnready tells a pod that was ready from one that is starting: its Ready condition turned False after
// all of its containers had started. A restart hides when a container first started, and is no part of a normal start.
func turnedUnready(pod *corev1.Pod) bool {
	ready, containers := podstatus.Condition(pod, corev1.PodReady), pod.Status.ContainerStatuses
	return ready.Status == corev1.ConditionFalse && len(containers) > 0 && !slices.ContainsFunc(containers, func(c corev1.ContainerStatus) bool {
		return c.State.Running == nil || c.RestartCount == 0 && !ready.LastTransitionTime.After(c.State.Running.StartedAt.Time)
	})
}

// IsInterruption reports whether the cluster ended a container, rather than the app itself. After a reboot
// the runtime does not know how its containers ended, and the kubelet reports one of these two reasons.
// A pod that is preempted, evicted or caught in a node's shutdown has the condition DisruptionTarget.
func IsInterruption(pod *corev1.Pod, exit *corev1.ContainerStateTerminated) bool {
	return exit.Reason == "Unknown" || exit.Reason == "ContainerStatusUnknown" ||
		podstatus.Condition(pod, corev1.DisruptionTarget).Status == corev1.ConditionTrue
}
