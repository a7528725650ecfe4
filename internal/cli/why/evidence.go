package why

import (
	"context"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/cli/cluster"
	"ebbtide.dev/serving/internal/kube/podlogs"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// The bounds on what is shown.
const (
	maxEvents    = 3
	maxLineBytes = 1000
)

// addEvidence gives the Blocker what only the pod's logs or Events tell.
func (e *explainer) addEvidence(ctx context.Context, p *podNode) {
	if p.container != nil && e.tail > 0 {
		if lines, err := podlogs.Last(ctx, e.Kube.CoreV1().Pods(e.Namespace), p.pod.Name, p.container, e.tail, maxLineBytes); e.readable("the logs", err) {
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

// addLastLogs falls back on the lines that a rejected Revision has kept, since its pods have gone.
func (e *explainer) addLastLogs(revision *v1.Revision) {
	_, container, lines := cluster.LastLogs(revision)
	if b := e.report.Blocker; b != nil && (b.Logs == nil || len(b.Logs.Lines) == 0) && len(lines) > 0 && e.tail > 0 {
		b.Logs = &Logs{Container: container, Lines: lines[max(0, int64(len(lines))-e.tail):]}
	}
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
