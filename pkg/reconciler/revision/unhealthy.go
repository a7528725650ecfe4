package revision

import (
	"fmt"
	"strings"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/serving/drain"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// maxPodsNamed bounds the message of PodsHealthy.
const maxPodsNamed = 3

// showUnhealthyPods sums up the autoscaler's list in the condition PodsHealthy. That is no part of Ready,
// since other pods may be serving well, and it exists only while the list has entries.
func showUnhealthyPods(revision *v1.Revision, pods []v1alpha1.UnhealthyPod) {
	if len(pods) == 0 {
		_ = revision.GetConditionSet().Manage(revision.GetStatus()).ClearCondition(v1.RevisionConditionPodsHealthy) // It fails only for a part of Ready.
		return
	}
	var sentences []string
	for _, pod := range pods[:min(len(pods), maxPodsNamed)] {
		state := "is unhealthy"
		if pod.ReplacingSince != nil {
			state = "is being replaced"
		}
		sentences = append(sentences, fmt.Sprintf("Pod %q on node %q %s, because %s.", pod.Name, pod.Node, state, drain.Explain(pod.Reason)))
	}
	if more := len(pods) - maxPodsNamed; more > 0 {
		sentences = append(sentences, fmt.Sprintf("The PodAutoscaler lists %d more.", more))
	}
	conditions.Set(revision, v1.RevisionConditionPodsHealthy, conditions.False(string(pods[0].Reason), "%s", strings.Join(sentences, " ")))
}
