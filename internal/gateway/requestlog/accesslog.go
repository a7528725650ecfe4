package requestlog

import (
	"bytes"
	"context"
	"encoding/json"
	"net/netip"
	"time"
)

const linesPerWrite = 64

// line is one line of the access log. Its field names are public.
type line struct {
	Time      time.Time  `json:"time"`
	Client    netip.Addr `json:"client"`
	Method    string     `json:"method"`
	Scheme    string     `json:"scheme"`
	Host      string     `json:"host"`
	Path      string     `json:"path"`
	Protocol  string     `json:"protocol"`
	UserAgent string     `json:"userAgent,omitempty"`
	Status    int        `json:"status"`
	Reason    string     `json:"reason,omitempty"`
	Revision  string     `json:"revision,omitempty"`
	Pod       string     `json:"pod,omitempty"`
	Seconds   float64    `json:"seconds"`
	Waking    float64    `json:"wakingSeconds,omitempty"`
	Queued    float64    `json:"queuedSeconds,omitempty"`
	TraceID   string     `json:"traceId,omitempty"`
}

func (e *Entry) line() line {
	l := line{
		Time: e.arrival.UTC(), Client: e.client, Method: e.method, Scheme: e.scheme, Host: e.host, Path: e.path, Protocol: e.protocol,
		UserAgent: e.userAgent, Status: e.Status, Reason: e.Reason, Revision: e.Revision, Seconds: e.end.Sub(e.arrival).Seconds(),
	}
	for _, s := range e.steps {
		switch s.kind {
		case stepWaking:
			l.Waking += s.end.Sub(s.start).Seconds()
		case stepQueued:
			l.Queued += s.end.Sub(s.start).Seconds()
		case stepForward:
			l.Pod = s.pod
		}
	}
	if e.trace != nil {
		l.TraceID = e.trace.traceID.String()
	}
	return l
}

func (l *Log) writeLines(ctx context.Context) {
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	for {
		batch := l.lines.next(ctx, linesPerWrite)
		if len(batch) == 0 {
			return
		}
		lines.Reset()
		for _, e := range batch {
			_ = encoder.Encode(e.line()) // No field can fail.
		}
		if _, err := l.accessLog.Write(lines.Bytes()); err != nil {
			l.lines.dropped.Add(uint64(len(batch)))
		}
	}
}
