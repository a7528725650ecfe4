// Package requestlog records single requests, in access logs and traces. Both are written in the
// background from bounded queues, so a slow disk or collector loses entries but never delays a request.
package requestlog

import (
	"context"
	"io"
	"sync"
	"sync/atomic"

	"go.uber.org/zap"

	"ebbtide.dev/serving/internal/metrics"
)

// queueLength bounds the entries that wait for each output.
const queueLength = 4096

var dropped = metrics.Counter("ebbtide_gateway_dropped_total", "Requests whose access log line or trace could not be written.", "output")

// Log writes Entries to the access log, and exports them as traces.
type Log struct {
	accessLog    io.Writer
	pod          string
	logger       *zap.Logger
	lines, spans queue
}

type queue struct {
	entries chan *Entry
	dropped atomic.Uint64
}

func (q *queue) offer(e *Entry) {
	select {
	case q.entries <- e:
	default:
		q.dropped.Add(1)
	}
}

// New returns the Log of a gateway's pod. Its own errors go to logger.
func New(accessLog io.Writer, pod string, logger *zap.Logger) *Log {
	l := &Log{accessLog: accessLog, pod: pod, logger: logger}
	l.lines.entries, l.spans.entries = make(chan *Entry, queueLength), make(chan *Entry, queueLength)
	return l
}

// Run writes entries until ctx ends, and then those that are left.
func (l *Log) Run(ctx context.Context) {
	var outputs sync.WaitGroup
	outputs.Go(func() { l.writeLines(ctx) })
	outputs.Go(func() { l.exportSpans(ctx) })
	outputs.Wait()
}

// WriteMetrics is a metrics.Source.
func (l *Log) WriteMetrics(sink metrics.Sink) {
	sink.Value(dropped, float64(l.lines.dropped.Load()), "access-log")
	sink.Value(dropped, float64(l.spans.dropped.Load()), "traces")
}

// next waits for entries, and returns up to most of them. It returns none once ctx has ended and the
// queue is empty.
func (q *queue) next(ctx context.Context, most int) []*Entry {
	var batch []*Entry
	select {
	case e := <-q.entries:
		batch = append(batch, e)
	case <-ctx.Done():
	}
	for len(batch) < most && len(q.entries) > 0 {
		batch = append(batch, <-q.entries)
	}
	return batch
}
