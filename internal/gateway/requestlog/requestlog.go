// Package requestlog tells of single requests, in access logs and traces. Both are written behind the
// request's back, from bounded queues, so a slow disk or collector costs entries and never time.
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

// Journal takes Entries.
type Journal struct {
	accessLog    io.Writer
	pod          string
	log          *zap.Logger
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

// New returns the Journal of a gateway's pod. It tells log of its own troubles.
func New(accessLog io.Writer, pod string, log *zap.Logger) *Journal {
	j := &Journal{accessLog: accessLog, pod: pod, log: log}
	j.lines.entries, j.spans.entries = make(chan *Entry, queueLength), make(chan *Entry, queueLength)
	return j
}

// Run writes entries until ctx ends, and then those that are left.
func (j *Journal) Run(ctx context.Context) {
	var outputs sync.WaitGroup
	outputs.Go(func() { j.writeLines(ctx) })
	outputs.Go(func() { j.exportSpans(ctx) })
	outputs.Wait()
}

// WriteMetrics is a metrics.Source.
func (j *Journal) WriteMetrics(sink metrics.Sink) {
	sink.Value(dropped, float64(j.lines.dropped.Load()), "access-log")
	sink.Value(dropped, float64(j.spans.dropped.Load()), "traces")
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
