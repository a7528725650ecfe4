package h2server

import (
	"context"
	"errors"
	"net/http"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/net/http/httpguts"
	"golang.org/x/net/http2"
)

var (
	errStreamReset     = errors.New("the HTTP/2 stream was reset")
	errStreamFinished  = errors.New("the HTTP/2 stream has finished")
	errConnectionEnded = errors.New("the HTTP/2 connection has ended")
)

// stream is one request and its response. Other goroutines may hold on to it after its handler has returned, so
// it is never reused.
type stream struct {
	conn     *Conn
	id       uint32
	handler  http.Handler
	request  http.Request
	cancel   context.CancelFunc
	response response

	handlerReturned atomic.Bool

	// conn.mu guards the rest.
	err          error // Why the stream is closed, or nil.
	body         body
	sendWindow   int64
	changed      sync.Cond // The body or sendWindow has.
	awaitingRoom int       // Goroutines in awaitRoom.

	readDeadline, writeDeadline *time.Timer
}

// newStream returns nil if the request is malformed.
func (c *Conn) newStream(f *http2.MetaHeadersFrame) *stream {
	st := &stream{conn: c, id: f.StreamID, handler: c.cfg.Handler, sendWindow: c.initialWindow}
	r := &st.request
	if f.Truncated {
		st.handler, r.ContentLength = http.HandlerFunc(refuseLargeHeader), -1
	} else if !parseRequest(r, f) {
		return nil
	}
	st.changed.L = &c.mu
	st.body = body{stream: st, window: StreamWindow, missing: r.ContentLength, ended: f.StreamEnded()}
	st.body.owesContinue = httpguts.HeaderValuesContainsToken(r.Header["Expect"], "100-continue")
	st.response = response{stream: st, length: -1, isHead: r.Method == http.MethodHead}

	r.RemoteAddr, r.TLS, r.Body = c.cfg.RemoteAddr, c.cfg.TLS, &st.body
	ctx, cancel := context.WithCancel(c.cfg.Context)
	*r, st.cancel = *r.WithContext(ctx), cancel
	return st
}

func refuseLargeHeader(w http.ResponseWriter, _ *http.Request) {
	http.Error(w, "the request's URL and headers are too large", http.StatusRequestHeaderFieldsTooLarge)
}

// serve runs the handler, and then ends the stream.
func (st *stream) serve(buffers *responseBuffers) {
	c := st.conn
	defer func() {
		if p := recover(); p != nil && p != http.ErrAbortHandler { //nolint:errorlint // As net/http compares it.
			c.cfg.ErrorLog.Printf("panic serving %s: %v\n%s", c.cfg.RemoteAddr, p, debug.Stack())
		}
		c.mu.Lock()
		defer c.mu.Unlock()
		c.handlers--
		st.abort() // Does nothing after a complete response.
	}()
	if st.request.Context().Err() == nil {
		st.response.responseBuffers = buffers
		st.handler.ServeHTTP(&st.response, &st.request)
		st.handlerReturned.Store(true)
		st.response.finish()
	}
}

// finish follows the frame that ends the response.
func (st *stream) finish() {
	if st.body.ended {
		st.close(errStreamFinished)
	} else {
		st.conn.reset(st.id, http2.ErrCodeNo) // Tells the client to stop sending, and to keep the response.
	}
}

// abort breaks the response off, if the stream is still open.
func (st *stream) abort() {
	if st.err == nil {
		st.conn.reset(st.id, http2.ErrCodeInternal)
	}
}

// close ends whatever waits on an open stream, and lets the client open another.
func (st *stream) close(err error) {
	c := st.conn
	st.err = err
	st.cancel()
	st.body.fail(err)
	if st.awaitingRoom > 0 {
		c.emptied.Broadcast()
		c.sendGrant.Broadcast()
	}
	stopTimer(st.readDeadline)
	stopTimer(st.writeDeadline)

	if delete(c.streams, st.id); len(c.streams) == 0 {
		c.idleSince = time.Now()
		c.filled.Signal() // The connection may have been waiting for this stream alone.
	}
}

// setDeadline replaces a deadline. When it passes, expire is called with conn.mu held.
func (st *stream) setDeadline(timer **time.Timer, at time.Time, expire func()) {
	c := st.conn
	c.mu.Lock()
	defer c.mu.Unlock()
	stopTimer(*timer)
	*timer = nil
	switch left := time.Until(at); {
	case at.IsZero() || st.err != nil:
	case left <= 0:
		expire()
	default:
		*timer = c.afterLocked(left, expire)
	}
}

// afterLocked is time.AfterFunc for a function that needs c.mu.
func (c *Conn) afterLocked(wait time.Duration, f func()) *time.Timer {
	return time.AfterFunc(wait, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		f()
	})
}

func stopTimer(t *time.Timer) {
	if t != nil {
		t.Stop()
	}
}
