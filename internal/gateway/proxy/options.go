package proxy

import (
	"cmp"
	"net/http"
	"time"
)

// Timeouts are a Revision's three timeouts. Zero turns one off.
//
// One that fires before the response has begun gives 504. Later, the upstream
// is cancelled and the body ends normally, unless it had a Content-Length.
// Once a connection is upgraded only Idle applies, to bytes in either direction.
type Timeouts struct {
	// Total runs from arrival until the response is complete.
	Total time.Duration
	// ResponseStart runs from arrival until the response header.
	ResponseStart time.Duration
	// Idle runs from arrival, and anew from each write of the response.
	Idle time.Duration
}

// Deadline returns when a request that is still unanswered times out, or the
// zero time if it never does. A caller that holds a request waits until then,
// and calls WriteTimeout.
func (t Timeouts) Deadline(arrival time.Time) time.Time {
	after, cause := t.next(false, 0)
	if cause == nil {
		return time.Time{}
	}
	return arrival.Add(after)
}

// WriteTimeout answers 504 for a request that was held until its Deadline, and
// returns the reason it gave.
func (t Timeouts) WriteTimeout(w http.ResponseWriter, r *http.Request) string {
	_, cause := t.next(false, 0)
	cause = cmp.Or(cause, errTimeout)
	WriteError(w, r, cause.status, cause.reason, cause.message)
	return cause.reason
}

// next returns the timeout that fires first, or nil, and when. Times count from arrival.
func (t Timeouts) next(started bool, lastWrite time.Duration) (at time.Duration, cause *failure) {
	if t.Total > 0 {
		at, cause = t.Total, errTimeout
	}
	if !started && t.ResponseStart > 0 && (cause == nil || t.ResponseStart < at) {
		at, cause = t.ResponseStart, errResponseStartTimeout
	}
	if t.Idle > 0 && (cause == nil || lastWrite+t.Idle < at) {
		at, cause = lastWrite+t.Idle, errIdleTimeout
	}
	return at, cause
}

// Options say how one request is forwarded.
type Options struct {
	// Arrival is when the request reached the gateway. Zero means now.
	Arrival  time.Time
	Timeouts Timeouts

	// FullDuplex lets an HTTP/1 client wait for the response before it sends more of its body: the app gets
	// the header at once, and the body may pause for any time. Without it, the header is sent together with a
	// short body, and a body that stalls is ended. HTTP/2 clients always have it. Use the same value towards a
	// peer as towards the Revision's pods.
	FullDuplex bool

	// OutliveClient keeps Forward from returning when the client leaves: it
	// returns once the app has finished its response, or at the timeout. It is
	// for revisions with a concurrency limit.
	//
	// An HTTP/1.1 app that is waiting for the rest of the body, or has begun
	// its response, is told by a half-close. HTTP/2 has no such thing, so there
	// a request whose body breaks off is cancelled, and Forward returns.
	OutliveClient bool

	// Confirm is for a peer, which must have Trust.Confirm for this request. The peer then asks us before it
	// passes the request on, so that Result.Untouched is known even if it dies. See ShouldConfirm.
	//
	// A peer that does not know Confirm would take part of the exchange for the request's body. The caller
	// must mark the request in a way that such a peer refuses with ReasonBadRequest. Forward treats that
	// as Decline.
	Confirm bool

	// MaxBodyBytes, if positive, refuses a longer request body with 413.
	MaxBodyBytes int64

	// ResponseEdits change the header of the upstream's final response.
	ResponseEdits []HeaderEditor

	// Observer, if set, is told of the request's progress.
	Observer Observer

	// Streams, if set, is told if the request turns out to be a Stream.
	Streams *StreamObserver
}

// HeaderEditor changes a header.
type HeaderEditor interface{ Edit(http.Header) }

// Observer learns of a request's progress before Forward returns, which for a stream can take hours.
type Observer interface {
	// Responded is called at most once, on the handler's goroutine, when Result.Responded becomes true.
	Responded()
}

// Result says what became of one call of Forward.
type Result struct {
	// Status is the status sent to the client, or StatusClientGone. With Retry,
	// it is the status to send if no other upstream is to be had.
	Status int

	// Retry means that no response has been written, and that the request may
	// go elsewhere: its body is still at hand, and either the upstream cannot
	// have acted on it or its method is idempotent. The caller must forward it
	// again or call WriteError. Without Retry the request has been dealt with.
	Retry bool

	// Unreachable means that no connection could be made, or that the upstream's machine stopped
	// answering on an open one. In the second case the app may have acted on the request.
	Unreachable bool

	// Untouched means that the upstream failed or declined, and that no app can have seen this attempt.
	Untouched bool

	// Responded means that the header of the upstream's final response arrived, and was passed on.
	Responded bool

	// GRPCStatus is the grpc-status that the upstream sent, in its trailers or in a response that is
	// only a header. It is 0 if that was OK, or if there was none.
	GRPCStatus uint32

	// Reason is empty if the upstream's response was relayed whole, and otherwise
	// one of the Reason constants, also when the upstream's Status was sent.
	Reason string

	// Err is the cause behind Reason. It may hold internal addresses, so it is for logs.
	Err error
}
