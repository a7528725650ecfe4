package why

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/kube/podstatus"
	"ebbtide.dev/serving/internal/serving/drain"
	"ebbtide.dev/serving/internal/serving/health"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

// maxPods bounds the pods shown under one parent.
const maxPods = 5

// severity orders pods by how likely they are to explain a failure.
type severity int

const (
	ended severity = iota
	healthy
	starting
	unready
	// unhealthy is a pod that gateways have ejected, or that its node has failed.
	unhealthy
	blocked
	crashed
)

type podNode struct {
	node     *Node
	pod      *corev1.Pod
	severity severity
	// container is the one that crashed.
	container *corev1.ContainerStatus
}

// addPods puts the selected pods under parent, worst first, and returns the worst if it has a problem.
func (e *explainer) addPods(parent *Node, pods []corev1.Pod, selected func(*corev1.Pod) bool) *podNode {
	var nodes []podNode
	for i := range pods {
		if selected(&pods[i]) {
			nodes = append(nodes, examine(&pods[i], e.faults[pods[i].Name]))
		}
	}
	slices.SortFunc(nodes, func(a, b podNode) int {
		return cmp.Or(cmp.Compare(b.severity, a.severity), cmp.Compare(a.pod.Name, b.pod.Name))
	})
	for _, shown := range nodes[:min(len(nodes), maxPods)] {
		parent.add(shown.node)
	}
	parent.Omitted = max(0, len(nodes)-maxPods)
	if len(nodes) == 0 || nodes[0].severity <= healthy {
		return nil
	}
	return &nodes[0]
}

func examine(pod *corev1.Pod, fault v1alpha1.PodFault) podNode {
	p := podNode{node: &Node{Kind: "Pod", Name: pod.Name, Ready: corev1.ConditionUnknown, Reason: string(pod.Status.Phase)}, pod: pod, severity: starting}
	switch {
	case fault == v1alpha1.PodFaultNodeLost:
		p.severity, p.node.Ready, p.node.Reason, p.node.Detail = unhealthy, corev1.ConditionFalse, string(fault), "on node "+pod.Spec.NodeName
		if pod.DeletionTimestamp != nil {
			p.severity = ended // It may have been replaced days ago.
		}
		return p
	case fault != "" && podstatus.IsReady(pod):
		p.severity, p.node.Ready, p.node.Reason, p.node.Detail = unhealthy, corev1.ConditionFalse, "Ejected", drain.Explain(fault)
		return p
	case pod.DeletionTimestamp != nil:
		p.severity, p.node.Reason = ended, "Terminating"
		return p
	case podstatus.HasEnded(pod):
		// Such as one that its node evicted. It stays listed long after it was replaced.
		p.severity, p.node.Reason = ended, cmp.Or(pod.Status.Reason, p.node.Reason)
		return p
	}
	note := func(t severity, reason string) bool {
		if t <= p.severity {
			return false
		}
		p.severity, p.node.Reason = t, reason
		if t >= blocked {
			p.node.Ready = corev1.ConditionFalse
		}
		return true
	}
	if podstatus.IsReady(pod) {
		p.severity, p.node.Ready, p.node.Reason = healthy, corev1.ConditionTrue, ""
		return p
	}
	if scheduled := podstatus.Condition(pod, corev1.PodScheduled); scheduled.Status == corev1.ConditionFalse {
		note(blocked, scheduled.Reason)
	}
	for _, container := range health.ContainerStatuses(pod) {
		state := container.State
		switch exit := cmp.Or(state.Terminated, container.LastTerminationState.Terminated); {
		case container.Ready:
		case exit != nil && exit.Reason != health.ReasonOOMKilled && health.IsInterruption(pod, exit):
			note(unhealthy, "Interrupted")
		case exit != nil:
			if note(crashed, health.ExitReason(exit)) {
				p.container, p.node.Detail = &container, fmt.Sprintf("restarts: %d", container.RestartCount)
			}
		case state.Running != nil:
			note(unready, "NotReady")
		case health.CannotStart(container):
			note(blocked, state.Waiting.Reason)
		}
	}
	return p
}
