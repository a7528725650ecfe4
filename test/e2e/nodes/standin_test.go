//go:build e2e

package nodes

import (
	"fmt"
	"regexp"
	"slices"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// TestStandInWordsFailuresAsTheKubeletDoes runs the same bare pods on both nodes. The other suites
// see the stand-in alone, so they prove little unless it reports what a kubelet would.
func TestStandInWordsFailuresAsTheKubeletDoes(t *testing.T) {
	skipUnlessGuests(t)
	harness.SkipUnlessLong(t)
	withSecond(t)
	// The keys are those of causes. Each pattern must match a container's state or an Event.
	for name, patterns := range map[string][]string{
		"exit":            {`^waiting CrashLoopBackOff`},
		"no such command": {`^waiting CrashLoopBackOff`},
		"Secret volume":   {`^Event FailedMount`},
		"Secret variable": {`^waiting CreateContainerConfigError`},
		"corrupt image":   {`^waiting ImagePullBackOff`},
		"absent digest":   {`^waiting ImagePullBackOff`},
		"root forbidden":  {`^waiting CreateContainerConfigError`},
	} {
		for _, node := range []string{second, first} {
			t.Run(name+"/"+node, func(t *testing.T) {
				t.Parallel()
				e := harness.New(t)
				pods, _ := harness.Record[*corev1.Pod](e, e.Kube.CoreV1().Pods(e.Namespace), "")
				harness.Create(e, e.Kube.CoreV1().Pods(e.Namespace), barePod(e.NewService("app", causes[name].arrange(e)), node))
				e.Eventually("the node has said all that is expected", func() error {
					said := reports(e, pods)
					for _, pattern := range patterns {
						if !slices.ContainsFunc(said, regexp.MustCompile(pattern).MatchString) {
							return fmt.Errorf("no match of %q in %q", pattern, said)
						}
					}
					return nil
				})
				for _, line := range reports(e, pods) {
					t.Log(line)
				}
			})
		}
	}
}

func barePod(service *v1.Service, node string) *corev1.Pod {
	spec := service.Spec.Template.Spec.PodSpec
	spec.NodeName, spec.AutomountServiceAccountToken = node, new(false)
	spec.Containers[0].Name, spec.Containers[0].TerminationMessagePolicy = "app", corev1.TerminationMessageFallbackToLogsOnError
	return &corev1.Pod{ObjectMeta: metav1.ObjectMeta{Name: "app"}, Spec: spec}
}

// reports returns a line for each state that the container was in, and for each Warning.
func reports(e *harness.Env, pods *harness.History[*corev1.Pod]) (lines []string) {
	add := func(format string, args ...any) {
		if line := fmt.Sprintf(format, args...); !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	for _, change := range pods.Changes() {
		for _, c := range change.Object.Status.ContainerStatuses {
			if waiting := c.State.Waiting; waiting != nil {
				add("waiting %s: %s", waiting.Reason, waiting.Message)
			}
			if exit := c.State.Terminated; exit != nil {
				add("terminated %d %s: %s", exit.ExitCode, exit.Reason, exit.Message)
			}
			if exit := c.LastTerminationState.Terminated; exit != nil {
				add("last %d %s: %s", exit.ExitCode, exit.Reason, exit.Message)
			}
		}
	}
	for _, event := range e.Events("type=Warning") {
		add("Event %s: %s", event.Reason, event.Message)
	}
	return lines
}
