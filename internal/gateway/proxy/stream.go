package proxy

import (
	"net/http"
	"strings"
	"time"
)

// Stream is a request that may never end by itself, and whose client expects to open it again: an
// upgraded connection, an event stream that answers a GET, or a streaming gRPC call.
type Stream interface {
	// Close ends the stream after its present frame, as its protocol has it. If that takes longer than
	// closeTimeout, the stream is broken off. Close does not block, and may be called again, or late.
	Close()
}

// StreamObserver learns of the Streams among the requests that are forwarded. Its functions are called on any
// goroutine. They must not block, nor call the Stream.
type StreamObserver struct{ Opened, Ended func(Stream) }

// hasMediaType reports whether a Content-Type is this one, with any suffix or parameters.
func hasMediaType(h http.Header, want string) bool {
	values := h["Content-Type"]
	if len(values) == 0 || len(values[0]) < len(want) || !strings.EqualFold(values[0][:len(want)], want) {
		return false
	}
	rest := values[0][len(want):]
	return rest == "" || rest[0] == '+' || rest[0] == ';' || rest[0] == ' '
}

const mediaTypeGRPC = "application/grpc"

// formatOf says whether a response is a stream. An event stream that answers a POST is not: it is one
// long answer, such as a language model's, and its client would take a part of it for the whole.
func (f *forwarding) formatOf(resp *http.Response) format {
	switch {
	case resp.ContentLength >= 0 || f.opts.Streams == nil:
		return notAStream
	case hasMediaType(resp.Header, mediaTypeGRPC):
		return grpcMessages
	case f.x.r.Method != http.MethodGet || !hasMediaType(resp.Header, "text/event-stream"):
		return notAStream
	case resp.Header["Content-Encoding"] != nil:
		return opaque
	}
	return serverSentEvents
}

// isStreamLocked reports whether the request is a stream by now. A gRPC call that has no response header yet
// may be a slow unary one, unless its client is still sending.
func (f *forwarding) isStreamLocked() bool {
	if f.started {
		return f.format != notAStream
	}
	return f.x.sendsGRPC && !f.x.body.complete()
}

// announceStreamLocked tells the observer of a stream. It is not called until watchDelay has passed, so that
// a quick gRPC call costs nothing.
func (f *forwarding) announceStreamLocked() {
	if !f.announced && f.opts.Streams != nil && f.isStreamLocked() {
		f.announced = true
		f.opts.Streams.Opened(f)
	}
}

// Close implements Stream.
func (f *forwarding) Close() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.over || f.closing || !f.isStreamLocked() {
		return
	}
	if f.closing = true; !f.midFrame {
		f.interruptLocked(errStreamClosed)
	}
	time.AfterFunc(closeTimeout, func() {
		f.mu.Lock()
		defer f.mu.Unlock()
		if f.interruptLocked(errStreamClosed); f.started && !f.over {
			// The handler may be blocked in a write to a client that does not read.
			_ = http.NewResponseController(f.x.w).SetWriteDeadline(longAgo)
		}
	})
}

// untilClosed takes the result of a read of a stream, and returns the part that goes to the client.
func (f *forwarding) untilClosed(sent *frames, p []byte, err error) (int, error) {
	f.mu.Lock()
	defer f.mu.Unlock()
	n := sent.advance(p, f.closing)
	f.midFrame = !sent.between()
	if f.closing && !f.midFrame && (err == nil || n < len(p)) {
		f.interruptLocked(errStreamClosed)
		return n, errStreamClosed
	}
	return n, err
}
