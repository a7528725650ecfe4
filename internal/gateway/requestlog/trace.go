package requestlog

import (
	"context"
	"encoding/binary"
	"math/rand/v2"
	"net/http"

	"go.opentelemetry.io/otel/propagation"
	"go.opentelemetry.io/otel/trace"
)

type spanID = trace.SpanID

func newSpanID() (id spanID) {
	binary.BigEndian.PutUint64(id[:], max(rand.Uint64(), 1))
	return id
}

// traceState places a request's own span in a trace.
type traceState struct {
	traceID trace.TraceID
	id      spanID
	// parent is the zero value for a trace that starts here.
	parent trace.SpanContext
}

// sample follows the caller's decision if there is one, and returns nil for a request not to trace.
func sample(header http.Header, rate float64, fromPeer bool) *traceState {
	var parent trace.SpanContext
	if len(header["Traceparent"]) > 0 {
		parent = trace.SpanContextFromContext(propagation.TraceContext{}.Extract(context.Background(), propagation.HeaderCarrier(header)))
	}
	switch {
	case parent.IsSampled():
		return &traceState{traceID: parent.TraceID(), id: newSpanID(), parent: parent}
	case parent.IsValid(), fromPeer, rand.Float64() >= rate:
		return nil
	}
	delete(header, "Tracestate") // It belongs to no trace.
	t := &traceState{id: newSpanID()}
	high, low := newSpanID(), newSpanID()
	copy(t.traceID[:], high[:])
	copy(t.traceID[len(high):], low[:])
	return t
}

// inject makes a span the parent of what the receiver of header does.
func (t *traceState) inject(header http.Header, id spanID) {
	span := t.parent.WithTraceID(t.traceID).WithSpanID(id).WithTraceFlags(t.parent.TraceFlags().WithSampled(true))
	propagation.TraceContext{}.Inject(trace.ContextWithSpanContext(context.Background(), span), propagation.HeaderCarrier(header))
}
