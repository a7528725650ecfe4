package requestlog

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"time"

	common "go.opentelemetry.io/proto/otlp/common/v1"
	resource "go.opentelemetry.io/proto/otlp/resource/v1"
	otlp "go.opentelemetry.io/proto/otlp/trace/v1"
	"go.uber.org/zap"
	"google.golang.org/protobuf/proto"
)

// OpenTelemetry's own OTLP/HTTP exporter links all of gRPC, which every gateway would keep in memory
// with tracing off. So its message types are posted here.

const (
	entriesPerExport = 512
	// exportPause lets a batch gather.
	exportPause   = 200 * time.Millisecond
	exportTimeout = 5 * time.Second
)

func (l *Log) exportSpans(ctx context.Context) {
	client := &http.Client{
		Transport:     &http.Transport{IdleConnTimeout: time.Minute},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Timeout:       exportTimeout,
	}
	defer client.CloseIdleConnections()

	for failing := false; ; {
		batch := l.spans.next(ctx, entriesPerExport)
		if len(batch) == 0 {
			return
		}
		err := l.export(client, batch)
		if err != nil {
			l.spans.dropped.Add(uint64(len(batch)))
			if !failing {
				l.logger.Warn("Traces are dropped until tracing-endpoint takes them", zap.Error(err))
			}
			if ctx.Err() != nil {
				return // A collector that is down must not hold up the shutdown.
			}
		}
		if failing = err != nil; failing || len(batch) < entriesPerExport {
			select {
			case <-ctx.Done():
			case <-time.After(exportPause):
			}
		}
	}
}

func (l *Log) export(client *http.Client, batch []*Entry) error {
	scope := &otlp.ScopeSpans{Scope: &common.InstrumentationScope{Name: "ebbtide.dev/serving/gateway"}}
	for _, e := range batch {
		scope.Spans = append(scope.Spans, e.spans()...)
	}
	// TracesData has the wire format of ExportTraceServiceRequest, whose package imports gRPC.
	body, err := proto.Marshal(&otlp.TracesData{ResourceSpans: []*otlp.ResourceSpans{{
		Resource:   &resource.Resource{Attributes: attributes("service.name", "ebbtide-gateway", "k8s.pod.name", l.pod)},
		ScopeSpans: []*otlp.ScopeSpans{scope},
	}}})
	if err != nil {
		return err
	}
	response, err := client.Post(batch[len(batch)-1].settings.TracingEndpoint, "application/x-protobuf", bytes.NewReader(body))
	if err != nil {
		return err
	}
	defer response.Body.Close()
	_, _ = io.CopyN(io.Discard, response.Body, 64<<10) // So that the connection can be used again.
	if response.StatusCode/100 != 2 {
		return fmt.Errorf("the collector answered %s", response.Status)
	}
	return nil
}

var knownMethods = []string{
	http.MethodGet, http.MethodHead, http.MethodPost, http.MethodPut, http.MethodPatch,
	http.MethodDelete, http.MethodConnect, http.MethodOptions, http.MethodTrace,
}

// spans returns the request's span, and a child for each step.
func (e *Entry) spans() []*otlp.Span {
	namespace, revision, _ := strings.Cut(e.Revision, "/")
	server := e.span("HTTP", e.trace.id, e.arrival, e.end)
	if slices.Contains(knownMethods, e.method) {
		server.Name = e.method
	}
	if parent := e.trace.parent.SpanID(); parent.IsValid() {
		server.ParentSpanId = parent[:]
	}
	server.Kind = otlp.Span_SPAN_KIND_SERVER
	server.Attributes = attributes(
		"http.request.method", e.method, "url.scheme", e.scheme, "server.address", e.host, "url.path", e.path,
		"client.address", e.client.String(), "user_agent.original", e.userAgent,
		"k8s.namespace.name", namespace, "kn.revision.name", revision, "error.type", e.Reason)
	if e.Status != 0 {
		status := &common.AnyValue{Value: &common.AnyValue_IntValue{IntValue: int64(e.Status)}}
		server.Attributes = append(server.Attributes, &common.KeyValue{Key: "http.response.status_code", Value: status})
	}
	if e.Status >= http.StatusInternalServerError {
		server.Status = &otlp.Status{Code: otlp.Status_STATUS_CODE_ERROR}
	}

	spans := []*otlp.Span{server}
	for _, s := range e.steps {
		span := e.span(s.kind, s.id, s.start, s.end)
		span.ParentSpanId, span.Attributes = e.trace.id[:], attributes("ebbtide.pod.name", s.pod, "error.type", s.failure)
		if s.kind == stepForward {
			span.Kind = otlp.Span_SPAN_KIND_CLIENT
		}
		if s.failure != "" {
			span.Status = &otlp.Status{Code: otlp.Status_STATUS_CODE_ERROR}
		}
		spans = append(spans, span)
	}
	return spans
}

func (e *Entry) span(name string, id spanID, start, end time.Time) *otlp.Span {
	return &otlp.Span{
		TraceId: e.trace.traceID[:], SpanId: id[:], TraceState: e.trace.parent.TraceState().String(),
		Name: name, Kind: otlp.Span_SPAN_KIND_INTERNAL, StartTimeUnixNano: uint64(start.UnixNano()), EndTimeUnixNano: uint64(end.UnixNano()),
	}
}

// attributes takes keys and values in turn, and leaves out the empty ones.
func attributes(pairs ...string) (all []*common.KeyValue) {
	for pair := range slices.Chunk(pairs, 2) {
		if pair[1] != "" {
			all = append(all, &common.KeyValue{Key: pair[0], Value: &common.AnyValue{Value: &common.AnyValue_StringValue{StringValue: pair[1]}}})
		}
	}
	return all
}
