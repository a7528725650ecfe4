package proxy

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"syscall"

	"ebbtide.dev/serving/internal/gateway/h2server"
)

// overHTTP1 forwards the request on the calling goroutine. Only a body that
// does not arrive together with its header gets a goroutine of its own.
func (f *forwarding) overHTTP1() Result {
	x, pool := f.x, &f.upstream.pool
	// A short body is read before we connect, and its confirmation comes first. A long one is confirmed only
	// after we have connected, so that the peer still has it if the pod cannot be reached.
	if f.hasShortBody() && !f.awaitConfirmation() {
		return f.unconfirmed()
	}
	whole := f.readShortBody()
	if cause := f.interruption(); cause != nil {
		return f.fail(cause, true)
	}
	// Callers allow few attempts, so only the first may risk a connection that the app is about to close.
	repeatable := x.idempotent() && !x.forwarded && (x.body == nil || whole != nil)

	for conn := pool.take(repeatable); ; {
		if conn == nil {
			var err error
			if conn, err = f.dial(); err != nil {
				return f.fail(err, true)
			}
		}
		if !f.awaitConfirmation() {
			conn.abort()
			return f.unconfirmed()
		}
		f.attach(conn)
		trip := roundTrip{f: f, conn: conn}
		resp, err := trip.run(whole) //nolint:bodyclose // Closing a body drains it; the connection is closed instead.
		if err == nil {
			return f.deliver(&trip, resp)
		}

		f.detach()
		err = conn.explain(err)
		untouched := errors.Is(err, errStale) || trip.neverArrived(err)
		conn.abort()
		if !conn.reused || conn.received > 0 || stoppedAnswering(err) || f.interruption() != nil {
			return f.fail(err, untouched)
		}
		// The app closed a pooled connection. If it did so before the request arrived, that says nothing of
		// its health, and we try again here. Otherwise the request may have crashed it, and the caller decides.
		pool.noteClosedByApp(conn)
		if !untouched || !x.rewind() {
			return f.fail(err, untouched)
		}
		conn = nil
		if errors.Is(err, errStale) {
			conn = pool.take(repeatable)
		}
	}
}

// hasShortBody reports whether the body may be read before the header is sent, so that both go in one write.
func (f *forwarding) hasShortBody() bool {
	x := f.x
	switch {
	case x.body == nil || x.chunked() || x.r.ContentLength > bufferBytes:
		return false
	case x.r.ProtoMajor == 1:
		return !f.opts.FullDuplex
	}
	return h2server.Arrived(x.r) // An HTTP/2 client may be waiting for the response before it sends more.
}

// readShortBody returns the body if it is short and one read brings all of it.
func (f *forwarding) readShortBody() []byte {
	x := f.x
	if x.unconfirmed || !f.hasShortBody() || x.awaitsContinue() {
		return nil
	}
	f.attach(cancelFunc(x.body.interrupt))
	defer f.detach()
	return x.body.readWhole(x.r.ContentLength)
}

func (f *forwarding) dial() (*upstreamConn, error) {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	f.attach(cancelFunc(cancel))
	defer f.detach()
	var conn net.Conn
	var err error
	onOwnStack(func() { conn, err = f.upstream.dial(ctx, f.upstream.tls) })
	if err != nil {
		return nil, err
	}
	return newUpstreamConn(conn), nil
}

// deliver relays resp, and then pools or closes its connection.
func (f *forwarding) deliver(trip *roundTrip, resp *http.Response) Result {
	conn := trip.conn
	if resp.StatusCode == http.StatusSwitchingProtocols {
		defer conn.abort()
		return f.tunnel(conn, resp)
	}
	res, drained := f.relay(resp, conn.reader.Buffered() > 0)
	if f.detach() && drained && !resp.Close && conn.reader.Buffered() == 0 && trip.sentAll() {
		f.upstream.pool.put(conn)
	} else {
		conn.abort()
	}
	return res
}

// roundTrip is one request on one connection, up to the response's header.
type roundTrip struct {
	f        *forwarding
	conn     *upstreamConn
	upload   *upload // Nil unless the body is streamed.
	writeErr error
}

// run sends the request, with whole as its body if that is set.
func (t *roundTrip) run(whole []byte) (*http.Response, error) {
	x, conn := t.f.x, t.conn
	streamed := x.body != nil && whole == nil
	// With Expect, a peer asks for the body only when it needs it, so we can still send the body elsewhere if
	// the peer declines. An Expect that came from a peer is not passed on to the app.
	expect := t.f.opts.Confirm || streamed && (t.f.upstream.peer || x.awaitsContinue() && !x.fromPeer)
	out := appendRequestHead(conn.out[:0], x, t.f.sentLength(), expect)
	switch {
	case t.f.opts.Confirm:
		conn.begin(out, nil)
	case len(out)+len(whole) <= keptOutBytes:
		conn.begin(append(out, whole...), nil)
	default:
		conn.begin(out, whole)
	}

	if t.writeErr = conn.send(!streamed); errors.Is(t.writeErr, errStale) {
		return nil, errStale
	}
	// Even after a failed write there may be an early reply to read.
	if streamed && t.writeErr == nil {
		if !expect {
			x.sendContinue()
		}
		t.upload = startUpload(t.f, conn, expect)
	}
	resp, err := t.readResponse(whole)
	if t.upload != nil {
		// An app that accepts the request without a 100 still needs its body.
		t.upload.decide(err == nil && resp.StatusCode < http.StatusMultipleChoices)
	}
	return resp, err
}

// readResponse returns the final response, relaying those before it.
func (t *roundTrip) readResponse(whole []byte) (*http.Response, error) {
	x := t.f.x
	for range maxInformational {
		resp, err := t.conn.readResponse(x.r)
		switch {
		case err != nil:
			return nil, err
		case resp.StatusCode < http.StatusContinue:
			return nil, fmt.Errorf("invalid status %d", resp.StatusCode)
		case resp.StatusCode >= http.StatusOK || resp.StatusCode == http.StatusSwitchingProtocols:
			if t.upload != nil && resp.StatusCode < http.StatusMultipleChoices {
				x.sendContinue()
			}
			return resp, nil
		case resp.StatusCode != http.StatusContinue:
			x.sendInformational(resp.StatusCode, resp.Header)
		default:
			t.onContinue(whole)
		}
	}
	return nil, errTooManyInformational
}

// onContinue sends what was held back until "100 Continue".
func (t *roundTrip) onContinue(whole []byte) {
	if t.f.maySendConfirmation() {
		out := confirmation
		if t.f.x.chunked() {
			out = "1\r\n" + confirmation + "\r\n"
		}
		t.writeErr = t.conn.write([]byte(out), whole)
	}
	if t.upload != nil {
		t.f.x.sendContinue()
		t.upload.decide(true)
	}
}

var errTooManyInformational = errors.New("too many informational responses")

// sentAll reports whether the request has been written to its end.
func (t *roundTrip) sentAll() bool {
	return t.writeErr == nil && t.f.confirmation.Load() != confirmationPending && (t.upload == nil || t.upload.succeeded())
}

// neverArrived reports whether the app closed the connection before the request reached it. readErr is the
// error from reading the response.
//
// A FIN acknowledges every byte that its sender has received. So if the app sent a FIN and the whole request
// is still unacknowledged, it closed before any of the request arrived. A reset proves nothing: it may follow
// a request that was read but not yet acknowledged.
func (t *roundTrip) neverArrived(readErr error) bool {
	if t.conn.received > 0 || !errors.Is(readErr, io.EOF) {
		return false
	}
	written, writeErr := t.conn.stopWriting()
	// Whichever of read and write meets a reset first reports it; the other sees an orderly end.
	return !errors.Is(writeErr, syscall.ECONNRESET) && t.conn.unacknowledged() >= written
}

func appendRequestHead(b []byte, x *Exchange, length int64, expect bool) []byte {
	r := x.r
	b = append(b, r.Method...)
	b = append(b, ' ')
	b = append(b, x.target()...)
	b = append(b, " HTTP/1.1\r\n"...)
	b = appendField(b, "Host", r.Host)
	b = appendFields(b, r.Header)
	switch {
	case x.chunked():
		b = appendField(b, "Transfer-Encoding", "chunked")
		if names := x.body.trailerNames; names != "" {
			b = appendField(b, "Trailer", names)
		}
	case length > 0 || r.Header["Content-Length"] != nil ||
		r.Method == http.MethodPost || r.Method == http.MethodPut || r.Method == http.MethodPatch:
		b = append(b, "Content-Length: "...)
		b = strconv.AppendInt(b, length, 10)
		b = append(b, "\r\n"...)
	}
	if expect {
		b = appendField(b, "Expect", "100-continue")
	}
	if x.upgrade != "" {
		b = appendField(b, "Connection", "Upgrade")
		b = appendField(b, "Upgrade", x.upgrade)
	}
	return append(b, "\r\n"...)
}

// chunked reports whether the body is sent in chunks, as one with trailers must be.
func (x *Exchange) chunked() bool {
	return x.body != nil && (x.r.ContentLength < 0 || x.body.trailerNames != "")
}
