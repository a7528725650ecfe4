package why

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// The bounds on what is shown.
const (
	maxPods      = 5
	maxEvents    = 3
	maxLogBytes  = 1 << 20
	maxLineBytes = 1000
)

// trouble orders pods by how much they have to tell.
type trouble int

const (
	leaving trouble = iota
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
	if pod.DeletionTimestamp != nil {
		p.trouble, p.node.Reason = leaving, "Terminating"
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

// addEvidence gives the Blocker what only the pod's logs or Events tell.
func (e *explainer) addEvidence(ctx context.Context, p *podNode) {
	if p.container != nil && e.tail > 0 {
		if lines, err := e.lastWords(ctx, p); e.readable("the logs", err) {
			e.report.Blocker.Logs = &Logs{Container: p.container.Name, Lines: lines}
		}
	}
	list, err := e.Kube.CoreV1().Events(e.Namespace).List(ctx, metav1.ListOptions{FieldSelector: "type=Warning,involvedObject.uid=" + string(p.pod.UID)})
	if !e.readable("the Events", err) {
		return
	}
	slices.SortStableFunc(list.Items, func(a, b corev1.Event) int { return lastSeen(&a).Compare(lastSeen(&b)) })
	var events []string
	for _, event := range list.Items {
		if line := event.Reason + ": " + event.Message; !slices.Contains(events, line) && !strings.Contains(e.report.Blocker.Message, event.Message) {
			events = append(events, line)
		}
	}
	e.report.Blocker.Events = events[max(0, len(events)-maxEvents):]
}

func lastSeen(event *corev1.Event) time.Time {
	switch {
	case event.Series != nil:
		return event.Series.LastObservedTime.Time
	case !event.LastTimestamp.IsZero():
		return event.LastTimestamp.Time
	}
	return event.EventTime.Time
}

// lastWords reads the logs of the run that ended. The container may have restarted since its status
// was written, so the other run is tried if that one has nothing.
func (e *explainer) lastWords(ctx context.Context, p *podNode) ([]string, error) {
	previous := p.container.State.Terminated == nil
	lines, err := e.readLogs(ctx, p, previous)
	if len(lines) == 0 {
		if other, otherErr := e.readLogs(ctx, p, !previous); otherErr == nil {
			return other, nil
		}
	}
	return lines, err
}

func (e *explainer) readLogs(ctx context.Context, p *podNode, previous bool) ([]string, error) {
	options := &corev1.PodLogOptions{Container: p.container.Name, Previous: previous, TailLines: &e.tail}
	stream, err := e.Kube.CoreV1().Pods(e.Namespace).GetLogs(p.pod.Name, options).Stream(ctx)
	if err != nil {
		return nil, err
	}
	defer stream.Close()
	text, err := io.ReadAll(io.LimitReader(stream, maxLogBytes))
	lines := []string{}
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimRight(line, "\r\n"); len(line) > maxLineBytes {
			line = strings.ToValidUTF8(line[:maxLineBytes], "") + "…"
		}
		lines = append(lines, line)
	}
	return lines, err
}
