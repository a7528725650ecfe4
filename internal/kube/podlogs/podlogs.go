// Package podlogs reads containers' logs in bounded memory.
package podlogs

import (
	"bufio"
	"context"
	"errors"
	"io"
	"strings"

	corev1 "k8s.io/api/core/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
)

// Last returns a container's last lines, each cut at maxBytes. For a container that is not ready and has exited before,
// they are those of the run that ended. It may have restarted since its status was written, so the other run is tried if that one has none.
func Last(ctx context.Context, pods corev1client.PodInterface, pod string, container *corev1.ContainerStatus, count int64, maxBytes int) ([]string, error) {
	read := func(previous bool) ([]string, error) {
		lines, options := []string{}, &corev1.PodLogOptions{Container: container.Name, Previous: previous, TailLines: &count}
		err := Each(ctx, pods, pod, options, maxBytes, func(line string) { lines = append(lines, line) })
		return lines, err
	}
	previous := !container.Ready && container.State.Terminated == nil && container.LastTerminationState.Terminated != nil
	lines, err := read(previous)
	if len(lines) == 0 {
		if other, otherErr := read(!previous); otherErr == nil {
			return other, nil
		}
	}
	return lines, err
}

// Each calls visit for every line of a log, cut at maxBytes.
func Each(ctx context.Context, pods corev1client.PodInterface, pod string, options *corev1.PodLogOptions, maxBytes int, visit func(string)) error {
	stream, err := pods.GetLogs(pod, options).Stream(ctx)
	if err != nil {
		return err
	}
	defer stream.Close()
	return eachLine(stream, maxBytes, visit)
}

// eachLine cuts a line as it reads, so that a long one costs no memory and hides no later line.
func eachLine(log io.Reader, maxBytes int, visit func(string)) error {
	reader := bufio.NewReaderSize(log, maxBytes+len("\r\n"))
	for {
		start, more, err := reader.ReadLine()
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return err
		}
		line := strings.ToValidUTF8(string(start[:min(len(start), maxBytes)]), "")
		if more || len(start) > maxBytes {
			line += "…"
		}
		visit(line)
		for more {
			if _, more, err = reader.ReadLine(); err != nil && !errors.Is(err, io.EOF) {
				return err
			}
		}
	}
}
