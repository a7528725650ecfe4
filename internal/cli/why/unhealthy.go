package why

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/kube/podstatus"
	"ebbtide.dev/serving/internal/serving/health"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

const (
	// maxNodeReads bounds the calls to the API server when many pods are unready.
	maxNodeReads = 20
	// maxWarnings bounds the warnings of each sort.
	maxWarnings = 5
)

// findFaults notes which of a Service's pods gateways have ejected, and which are on a lost node.
func (e *explainer) findFaults(ctx context.Context, service *v1.Service, pods []corev1.Pod) {
	e.faults = map[string]v1alpha1.PodFault{}
	if list, err := e.Ebbtide.AutoscalingV1alpha1().PodAutoscalers(e.Namespace).List(ctx, cluster.OfService(service)); e.readable("the PodAutoscalers", err) {
		for _, pa := range list.Items {
			for _, pod := range pa.Status.UnhealthyPods {
				e.faults[pod.Name] = pod.Reason
			}
		}
	}

	// A PodAutoscaler no longer lists a pod that has been deleted, although it stays for as long as its node is lost.
	var warnings []string
	nodes := map[string]*corev1.Node{}
	for i := range pods {
		pod, name := &pods[i], pods[i].Spec.NodeName
		if pod.DeletionTimestamp == nil || name == "" || podstatus.HasEnded(pod) {
			continue
		}
		if _, tried := nodes[name]; !tried && len(nodes) < maxNodeReads {
			nodes[name] = nil
			if node, err := e.Kube.CoreV1().Nodes().Get(ctx, name, metav1.GetOptions{}); err == nil {
				nodes[name] = node
			}
		}
		if isOnLostNode(pod, nodes[name]) {
			e.faults[pod.Name] = v1alpha1.PodFaultNodeLost
			warnings = append(warnings, fmt.Sprintf("Pod %q stays Terminating until node %q is ready again or is deleted.", pod.Name, name))
		}
	}
	e.warn(warnings)
}

// isOnLostNode also works without the Node, which most users may not read. For a lost node, Kubernetes sets
// each pod's Ready condition to False and leaves ContainersReady True. A kubelet would change both.
func isOnLostNode(pod *corev1.Pod, node *corev1.Node) bool {
	if node == nil {
		return !podstatus.IsReady(pod) && podstatus.Condition(pod, corev1.ContainersReady).Status == corev1.ConditionTrue
	}
	return slices.ContainsFunc(node.Status.Conditions, func(c corev1.NodeCondition) bool {
		return c.Type == corev1.NodeReady && c.Status != corev1.ConditionTrue
	})
}

// warnOfReplacements shows the latest PodReplaced Events. Nothing else tells of a pod that has gone.
func (e *explainer) warnOfReplacements(ctx context.Context, branches []branch) {
	list, err := e.Kube.CoreV1().Events(e.Namespace).List(ctx, metav1.ListOptions{FieldSelector: "type=Warning,reason=PodReplaced"})
	if !e.readable("the Events of replaced pods", err) {
		return
	}
	events := slices.DeleteFunc(list.Items, func(event corev1.Event) bool {
		return !slices.ContainsFunc(branches, func(b branch) bool { return b.revision.UID == event.InvolvedObject.UID })
	})
	slices.SortStableFunc(events, func(a, b corev1.Event) int { return lastSeen(&b).Compare(lastSeen(&a)) })
	var warnings []string
	for _, event := range events {
		warnings = append(warnings, event.Reason+": "+event.Message)
	}
	e.warn(warnings)
}

// warnOfOOMKills covers the kills that no condition shows, because the pod has recovered or others serve.
func (e *explainer) warnOfOOMKills(pods []corev1.Pod) {
	var warnings []string
	for i := range pods {
		for _, container := range health.ContainerStatuses(&pods[i]) {
			if exit := cmp.Or(container.State.Terminated, container.LastTerminationState.Terminated); exit != nil && exit.Reason == health.ReasonOOMKilled {
				warnings = append(warnings, fmt.Sprintf("Pod %q: %s", pods[i].Name, health.DescribeOOMKill(&pods[i], container.Name, exit)))
			}
		}
	}
	e.warn(warnings)
}

func (e *explainer) warn(warnings []string) {
	if more := len(warnings) - maxWarnings; more > 0 {
		warnings = append(warnings[:maxWarnings], fmt.Sprintf("There are %d more like these.", more))
	}
	e.report.Warnings = append(e.report.Warnings, warnings...)
}
