package harness

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

const dumpedLogLines = 20

var dumpedKinds = []string{
	"services.v1.serving.knative.dev", "configurations.v1.serving.knative.dev", "revisions.v1.serving.knative.dev",
	"routes.v1.serving.knative.dev", "domainmappings.v1beta1.serving.knative.dev",
	"podautoscalers.v1alpha1.autoscaling.internal.knative.dev", "serverlessservices.v1alpha1.networking.internal.knative.dev",
	"rolloutgroups.v1alpha1.zones.ebbtide.dev", "deployments.v1.apps", "statefulsets.v1.apps",
}

// dump logs what helps to explain a failure. What cannot be read, such as a kind that is not installed, is left out.
func (e *Env) dump() {
	ctx, cancel := context.WithTimeout(e.Ctx, 30*time.Second)
	defer cancel()
	var out strings.Builder
	e.dumpObjects(ctx, &out)
	e.dumpPods(ctx, &out)
	e.dumpEvents(ctx, &out)
	e.dumpSystemLogs(ctx, &out)
	e.T.Logf("Namespace %s at %s:\n%s", e.Namespace, time.Now().UTC().Format(time.TimeOnly), &out)
}

func (e *Env) dumpObjects(ctx context.Context, out *strings.Builder) {
	for _, kind := range dumpedKinds {
		resource, _ := schema.ParseResourceArg(kind)
		list, err := e.Dynamic.Resource(*resource).Namespace(e.Namespace).List(ctx, metav1.ListOptions{Limit: 20})
		if err != nil {
			continue
		}
		for _, item := range list.Items {
			status, _ := json.Marshal(item.Object["status"])
			fmt.Fprintf(out, "%s %s generation=%d status=%s\n", item.GetKind(), item.GetName(), item.GetGeneration(), status)
		}
	}
}

func (e *Env) dumpPods(ctx context.Context, out *strings.Builder) {
	pods, err := e.Kube.CoreV1().Pods(e.Namespace).List(ctx, metav1.ListOptions{Limit: 20})
	if err != nil {
		return
	}
	for _, pod := range pods.Items {
		fmt.Fprintf(out, "Pod %s phase=%s ip=%s ready=%t terminating=%t annotations=%v\n",
			pod.Name, pod.Status.Phase, pod.Status.PodIP, PodReady(&pod), pod.DeletionTimestamp != nil, pod.Annotations)
		for _, c := range slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses) {
			state, _ := json.Marshal(c.State)
			fmt.Fprintf(out, "  %s restarts=%d state=%s\n", c.Name, c.RestartCount, state)
			for _, line := range e.logLines(ctx, &pod, c.Name, dumpedLogLines) {
				fmt.Fprintf(out, "    %s", line)
			}
		}
	}
}

func (e *Env) dumpEvents(ctx context.Context, out *strings.Builder) {
	events, err := e.Kube.CoreV1().Events(e.Namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return
	}
	slices.SortStableFunc(events.Items, func(a, b corev1.Event) int { return eventTime(&a).Compare(eventTime(&b)) })
	for _, event := range events.Items[max(0, len(events.Items)-50):] {
		fmt.Fprintf(out, "Event %s %s/%s %s: %s\n", eventTime(&event).UTC().Format(time.TimeOnly),
			event.InvolvedObject.Kind, event.InvolvedObject.Name, event.Reason, event.Message)
	}
}

func eventTime(event *corev1.Event) time.Time {
	if event.LastTimestamp.IsZero() {
		return event.CreationTimestamp.Time
	}
	return event.LastTimestamp.Time
}

// dumpSystemLogs shows the last complaints of Ebbtide's own pods about this namespace.
func (e *Env) dumpSystemLogs(ctx context.Context, out *strings.Builder) {
	pods, err := e.Kube.CoreV1().Pods(metav1.NamespaceAll).List(ctx, metav1.ListOptions{LabelSelector: "app.kubernetes.io/name in (ebbtide, ebbtide-zones)"})
	if err != nil {
		return
	}
	for _, pod := range pods.Items {
		lines := slices.DeleteFunc(e.logLines(ctx, &pod, "", 5000), func(line string) bool {
			return !strings.Contains(line, e.Namespace) || strings.Contains(line, `"severity":"INFO"`)
		})
		for _, line := range lines[max(0, len(lines)-dumpedLogLines):] {
			fmt.Fprintf(out, "Log %s: %.600s\n", pod.Name, strings.TrimSpace(line))
		}
	}
}

func (e *Env) logLines(ctx context.Context, pod *corev1.Pod, container string, tail int64) []string {
	text, err := e.Kube.CoreV1().Pods(pod.Namespace).GetLogs(pod.Name, &corev1.PodLogOptions{Container: container, TailLines: &tail}).DoRaw(ctx)
	if err != nil {
		return nil
	}
	return slices.Collect(strings.Lines(string(text)))
}
