// Package logs shows and follows what a Service's containers write, and the requests that gateways have seen for it.
package logs

import (
	"context"
	"fmt"
	"slices"
	"sync"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/kube/podlogs"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

const maxLineBytes = 64 << 10

// Options say what is shown.
type Options struct {
	Follow bool
	// Tail is how many lines of each container, or how many requests, to show from before the command. It is negative for all.
	Tail int64
	// Revision and Container are empty for all.
	Revision, Container string
	// MaxStreams bounds the containers that are followed at a time.
	MaxStreams int
	// Warn may be called from several goroutines.
	Warn func(string)
}

// Line is one that a container wrote. Its JSON form must stay compatible.
type Line struct {
	Revision  string `json:"revision"`
	Pod       string `json:"pod"`
	Container string `json:"container"`
	Text      string `json:"text"`
}

// reader reads the logs of one Service.
type reader struct {
	Options
	client   cluster.Client
	selected metav1.ListOptions

	mu   sync.Mutex
	show func(Line)
}

// Containers calls show with each line of a Service's containers, one call at a time. It begins with the lines that the
// newest Revision has kept, if that was rejected and its pod has gone.
func Containers(ctx context.Context, client cluster.Client, service *v1.Service, o Options, show func(Line)) error {
	r := &reader{Options: o, client: client, selected: cluster.OfService(service), show: show}
	revisions, err := client.Revisions(ctx, service)
	if err != nil {
		return err
	}
	if o.Revision != "" {
		if revisions = slices.DeleteFunc(revisions, func(revision v1.Revision) bool { return revision.Name != o.Revision }); len(revisions) == 0 {
			return fmt.Errorf("%q has no Revision %q; to list them, run: %s", service.Name, o.Revision, client.Command(client.Namespace, "get revisions -l %s", r.selected.LabelSelector))
		}
		r.selected.LabelSelector += "," + keys.Revision + "=" + o.Revision
	}
	pods, err := client.Kube.CoreV1().Pods(client.Namespace).List(ctx, r.selected)
	if err != nil {
		return fmt.Errorf("list the pods of %q: %w", service.Name, err)
	}
	if len(revisions) > 0 {
		r.showLastLogs(&revisions[0], pods.Items)
	}
	if !slices.ContainsFunc(pods.Items, func(pod corev1.Pod) bool { return len(r.runsOf(&pod)) > 0 }) {
		o.Warn(r.explainNoContainer())
	}

	if o.Follow {
		return r.follow(ctx, pods.Items)
	}
	for i := range pods.Items {
		for _, run := range r.runsOf(&pods.Items[i]) {
			if err := r.read(ctx, run, r.Tail); err != nil && ctx.Err() == nil {
				o.Warn(run.explain(err))
			}
		}
	}
	return ctx.Err()
}

func (r *reader) explainNoContainer() string {
	what := "No container"
	if r.Container != "" {
		what += fmt.Sprintf(" named %q", r.Container)
	}
	if r.Follow {
		return what + " is running. Waiting for one."
	}
	return what + " is running, and a pod's log goes with the pod."
}

func (r *reader) showLastLogs(revision *v1.Revision, pods []corev1.Pod) {
	pod, container, lines := cluster.LastLogs(revision)
	if r.Tail >= 0 {
		lines = lines[max(0, int64(len(lines))-r.Tail):]
	}
	if len(lines) == 0 || !r.wants(container) || slices.ContainsFunc(pods, func(p corev1.Pod) bool { return p.Name == pod }) {
		return
	}
	r.Warn(fmt.Sprintf("Revision %s was rejected, and has kept its last lines.", revision.Name))
	for _, text := range lines {
		r.show(Line{Revision: revision.Name, Pod: pod, Container: container, Text: text})
	}
}

func (r *reader) wants(container string) bool { return r.Container == "" || r.Container == container }

// run is one start of a container.
type run struct {
	Line
	id string
	// previous means that the container waits for its next start.
	previous bool
}

func (r run) explain(err error) string {
	return fmt.Sprintf("Cannot read the log of %s/%s: %v", r.Pod, r.Container, err)
}

func containerStatuses(pod *corev1.Pod) []corev1.ContainerStatus {
	return slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses)
}

// runsOf returns the latest run of each container that has had one.
func (r *reader) runsOf(pod *corev1.Pod) (runs []run) {
	for _, status := range containerStatuses(pod) {
		latest := run{Line: Line{Revision: pod.Labels[keys.Revision], Pod: pod.Name, Container: status.Name}, id: status.ContainerID}
		if last := status.LastTerminationState.Terminated; status.State.Waiting != nil && last != nil {
			latest.id, latest.previous = last.ContainerID, true
		}
		if latest.id != "" && r.wants(status.Name) {
			runs = append(runs, latest)
		}
	}
	return runs
}

func (r *reader) read(ctx context.Context, run run, tail int64) error {
	options := &corev1.PodLogOptions{Container: run.Container, Previous: run.previous, Follow: r.Follow && !run.previous}
	if tail >= 0 {
		options.TailLines = &tail
	}
	return podlogs.Each(ctx, r.client.Kube.CoreV1().Pods(r.client.Namespace), run.Pod, options, maxLineBytes, func(text string) {
		r.mu.Lock()
		defer r.mu.Unlock()
		run.Text = text
		r.show(run.Line)
	})
}
