package why

import (
	"bufio"
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// The bounds on what is shown.
const (
	maxEvents    = 3
	maxLineBytes = 1000
)

// addEvidence gives the Blocker what only the pod's logs or Events tell.
func (e *explainer) addEvidence(ctx context.Context, p *podNode) {
	if p.container != nil && e.tail > 0 {
		if lines, err := e.crashLogs(ctx, p); e.readable("the logs", err) {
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

// crashLogs reads the logs of the run that ended. The container may have restarted since its status
// was written, so the other run is tried if that one has nothing.
func (e *explainer) crashLogs(ctx context.Context, p *podNode) ([]string, error) {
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
	return readLines(stream)
}

// readLines cuts each line as it reads, so that long ones cost no memory and hide no later line.
func readLines(log io.Reader) ([]string, error) {
	reader, lines := bufio.NewReader(log), []string{}
	for {
		start, more, err := reader.ReadLine()
		if errors.Is(err, io.EOF) {
			return lines, nil
		} else if err != nil {
			return lines, err
		}
		line := string(start)
		if len(line) > maxLineBytes {
			line = strings.ToValidUTF8(line[:maxLineBytes], "") + "…"
		}
		lines = append(lines, line)
		for more {
			if _, more, err = reader.ReadLine(); err != nil && !errors.Is(err, io.EOF) {
				return lines, err
			}
		}
	}
}
