package why

import (
	"cmp"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// maxPods bounds the pods shown under one parent.
const maxPods = 5

// trouble orders pods by how much they have to tell.
type trouble int

const (
	over trouble = iota
	none
	starting
	unready
	blocked
	crashed
)

type podNode struct {
	node    *Node
	pod     *corev1.Pod
	trouble trouble
	// container is the one that crashed.
	container *corev1.ContainerStatus
}

// addPods puts the selected pods under parent, worst first, and returns the worst if it is in trouble.
func addPods(parent *Node, pods []corev1.Pod, selected func(*corev1.Pod) bool) *podNode {
	var nodes []podNode
	for i := range pods {
		if selected(&pods[i]) {
			nodes = append(nodes, examine(&pods[i]))
		}
	}
	slices.SortFunc(nodes, func(a, b podNode) int {
		return cmp.Or(cmp.Compare(b.trouble, a.trouble), cmp.Compare(a.pod.Name, b.pod.Name))
	})
	for _, shown := range nodes[:min(len(nodes), maxPods)] {
		parent.add(shown.node)
	}
	parent.Omitted = max(0, len(nodes)-maxPods)
	if len(nodes) == 0 || nodes[0].trouble <= none {
		return nil
	}
	return &nodes[0]
}

func examine(pod *corev1.Pod) podNode {
	p := podNode{node: &Node{Kind: "Pod", Name: pod.Name, Ready: corev1.ConditionUnknown, Reason: string(pod.Status.Phase)}, pod: pod, trouble: starting}
	switch {
	case pod.DeletionTimestamp != nil:
		p.trouble, p.node.Reason = over, "Terminating"
		return p
	case pod.Status.Phase == corev1.PodFailed, pod.Status.Phase == corev1.PodSucceeded:
		// Such as one that its node evicted. It stays listed long after it was replaced.
		p.trouble, p.node.Reason = over, cmp.Or(pod.Status.Reason, p.node.Reason)
		return p
	}
	note := func(t trouble, reason string) bool {
		if t <= p.trouble {
			return false
		}
		p.trouble, p.node.Reason = t, reason
		if t >= blocked {
			p.node.Ready = corev1.ConditionFalse
		}
		return true
	}
	for _, condition := range pod.Status.Conditions {
		switch {
		case condition.Type == corev1.PodReady && condition.Status == corev1.ConditionTrue:
			p.trouble, p.node.Ready, p.node.Reason = none, corev1.ConditionTrue, ""
			return p
		case condition.Type == corev1.PodScheduled && condition.Status == corev1.ConditionFalse:
			note(blocked, condition.Reason)
		}
	}
	for i, container := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
		state, isInit := container.State, i < len(pod.Status.InitContainerStatuses)
		switch exit := cmp.Or(state.Terminated, container.LastTerminationState.Terminated); {
		case container.Ready, isInit && state.Terminated != nil && state.Terminated.ExitCode == 0:
		case exit != nil:
			if note(crashed, fmt.Sprint(exitCodePrefix, exit.ExitCode)) {
				p.container, p.node.Detail = &container, fmt.Sprintf("restarts: %d", container.RestartCount)
			}
		case state.Running != nil:
			note(unready, "NotReady")
		case state.Waiting != nil && !slices.Contains([]string{"", "ContainerCreating", "PodInitializing"}, state.Waiting.Reason):
			note(blocked, state.Waiting.Reason)
		}
	}
	return p
}
