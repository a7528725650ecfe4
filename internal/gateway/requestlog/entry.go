package requestlog

import (
	"net/http"
	"net/netip"
	"strings"
	"time"

	"ebbtide.dev/serving/internal/api/config"
)

const (
	// maxText bounds each piece of a client's text, and maxSteps the steps of one request.
	maxText  = 1024
	maxSteps = 32
)

// The kinds of step, which are also the names of their spans.
const (
	stepWaking  = "waking"
	stepQueued  = "queued"
	stepForward = "forward"
)

// Entry is the record of one request. It belongs to the handler's goroutine until End. The methods
// of a nil Entry do nothing.
type Entry struct {
	log      *Log
	settings *config.Gateway
	logged   bool
	trace    *traceState // Nil unless the request is traced.

	arrival, end                                    time.Time
	method, scheme, host, path, protocol, userAgent string
	client                                          netip.Addr
	steps                                           []step
	Outcome
}

// Outcome is what became of a request.
type Outcome struct {
	Status int
	// Reason is that of an answer which a gateway made itself.
	Reason string
	// Revision is namespace/name, or empty.
	Revision string
}

type step struct {
	kind       string
	start, end time.Time
	id         spanID
	// A forward step has a pod, unless it went to another gateway or a core Service, and may have failed.
	pod, failure string
}

// Begin returns the Entry of a request whose forwarded headers are set, or nil if it is neither logged
// nor traced. A request from another gateway is logged by that one, and traced here only if it is traced there.
func (l *Log) Begin(settings *config.Gateway, r *http.Request, fromPeer bool) *Entry {
	logged := settings.AccessLog != config.AccessLogDisabled && !fromPeer
	var trace *traceState
	if settings.TracingEndpoint != "" {
		trace = sample(r.Header, settings.TracingSamplingRate, fromPeer)
	}
	if !logged && trace == nil {
		return nil
	}
	// The query is left out, since it often holds secrets.
	return &Entry{
		log: l, settings: settings, logged: logged, trace: trace, arrival: time.Now(),
		method: text(r.Method), scheme: r.Header.Get("X-Forwarded-Proto"), host: text(r.Host), path: text(r.URL.EscapedPath()),
		protocol: r.Proto, userAgent: text(r.UserAgent()), client: settings.ClientOf(r.Header.Get("X-Forwarded-For")),
	}
}

// text copies a client's text, so that a queue does not keep the whole request.
func text(s string) string {
	return strings.Clone(strings.ToValidUTF8(s[:min(len(s), maxText)], "\uFFFD"))
}

// Held notes a wait that has just ended: for a first pod if waking, and else for room on one.
func (e *Entry) Held(since time.Time, waking bool) {
	if e == nil {
		return
	}
	s := step{kind: stepQueued, start: since, end: time.Now(), id: newSpanID()}
	if waking {
		s.kind = stepWaking
	}
	e.add(s)
}

// Forwarding notes that the request is about to be sent on, and sets its trace header.
func (e *Entry) Forwarding(header http.Header, pod string) {
	if e == nil {
		return
	}
	s := step{kind: stepForward, start: time.Now(), id: newSpanID(), pod: pod}
	e.add(s)
	if e.trace != nil {
		e.trace.inject(header, s.id)
	}
}

// Forwarded ends what Forwarding began. The failure is a reason, or empty.
func (e *Entry) Forwarded(failure string) {
	if e != nil {
		last := &e.steps[len(e.steps)-1]
		last.end, last.failure = time.Now(), failure
	}
}

// add keeps the first steps and the latest.
func (e *Entry) add(s step) { e.steps = append(e.steps[:min(len(e.steps), maxSteps-1)], s) }

// End hands the Entry to its outputs.
func (e *Entry) End(outcome Outcome) {
	if e == nil {
		return
	}
	e.end, e.Outcome = time.Now(), outcome
	if n := len(e.steps); n > 0 && e.Reason == "" {
		e.Reason = e.steps[n-1].failure // Such as of an answer that broke off.
	}
	e.Reason = text(e.Reason)
	if e.logged && (e.settings.AccessLog == config.AccessLogAll || e.failed()) {
		e.log.lines.offer(e)
	}
	if e.trace != nil {
		e.log.spans.offer(e)
	}
}

func (e *Entry) failed() bool { return e.Status >= http.StatusInternalServerError || e.Reason != "" }
