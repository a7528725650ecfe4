package proxy

import (
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptrace"
	"net/url"
	"strings"
	"sync/atomic"

	"golang.org/x/net/http2"

	"ebbtide.dev/serving/internal/gateway/h2server"
)

// http2Tries limits how often we send a request to an upstream that refuses it unprocessed, as a server does
// with the requests that cross its GOAWAY.
const http2Tries = 3

// overHTTP2 forwards the request as one stream.
func (f *forwarding) overHTTP2() Result {
	ctx, cancel := context.WithCancel(context.Background())
	defer cancel()
	f.attach(cancelFunc(cancel))
	pool := f.upstream.http2

	for try := 1; ; try++ {
		conn, err := pool.take(ctx)
		if err != nil {
			return f.fail(err, true)
		}
		if f.x.unconfirmed {
			// The wait may be long, so give the stream back meanwhile. What matters is that the pod could be reached.
			conn.Release()
			pool.release(conn)
			if !f.awaitConfirmation() {
				return f.unconfirmed()
			}
			return f.overHTTP2()
		}
		resp, untouched, err := f.openStream(ctx, conn)
		if err == nil {
			if body, ok := resp.Request.Body.(*http2Body); ok && body.body != nil && !f.x.body.complete() {
				// From here on the transport does not notice a cancelled context while it waits for the body.
				f.attach(cancelFunc(func() { cancel(); body.Close() }))
			}
			res, _ := f.relay(resp, false)
			cancel() // Otherwise Close would wait for the request body.
			resp.Body.Close()
			pool.release(conn)
			return res
		}
		pool.release(conn)
		if !untouched || try == http2Tries || ctx.Err() != nil || !f.x.rewind() {
			return f.fail(err, untouched)
		}
	}
}

// openStream sends the request and waits for the response's header. If it
// fails, untouched says that the upstream cannot have acted on the request.
func (f *forwarding) openStream(ctx context.Context, conn *http2Conn) (resp *http.Response, untouched bool, err error) {
	x := f.x
	var sent atomic.Bool
	informational := &informationalRelay{x: x}
	defer informational.finish()
	req := f.newHTTP2Request(httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		WroteHeaderField: func(string, []string) { sent.Store(true) },
		Got1xxResponse:   informational.add,
	}))
	if !f.upstream.peer {
		x.sendContinue() // gRPC servers never send it.
	}
	if resp, err = conn.RoundTrip(req); err != nil {
		// Unless it is interrupted, RoundTrip fails only once it has stopped writing.
		return nil, !sent.Load() || refusedUnprocessed(err), err
	}
	if resp.StatusCode < http.StatusOK || resp.StatusCode > 999 {
		resp.Body.Close()
		return nil, false, fmt.Errorf("invalid status %d", resp.StatusCode)
	}
	return resp, false, nil
}

// refusedUnprocessed reports whether err is one of the two ways in which an HTTP/2
// server promises that it has not processed a request.
func refusedUnprocessed(err error) bool {
	// net/http's own stream error is unexported, but errors.As converts it to this one.
	if reset, ok := errors.AsType[http2.StreamError](err); ok {
		return reset.Code == http2.ErrCodeRefusedStream
	}
	// net/http exports no value for this; a test fails if the text changes.
	return err.Error() == "http2: Transport received Server's graceful shutdown GOAWAY"
}

func (f *forwarding) newHTTP2Request(ctx context.Context) *http.Request {
	x, u := f.x, f.upstream
	path, query, hasQuery := strings.Cut(x.target(), "?")
	target := &url.URL{Scheme: u.http2.scheme, Host: u.address, Opaque: path, RawQuery: query, ForceQuery: hasQuery}
	if strings.HasPrefix(path, "//") { // As Opaque it would be taken for a host.
		target.Opaque, target.Path, target.RawPath = "", x.r.URL.Path, x.r.URL.RawPath
	}
	// The transport may still read the header after it has failed.
	header := maps.Clone(x.r.Header)
	if _, ok := header["User-Agent"]; !ok {
		header["User-Agent"] = nil // Keeps the transport from adding its own.
	}
	req := (&http.Request{Method: x.r.Method, URL: target, Host: x.r.Host, Header: header}).WithContext(ctx)
	if req.ContentLength = f.sentLength(); req.ContentLength == 0 {
		return req
	}

	if u.peer {
		// The peer may queue the request and then decline it, so we keep the body until it asks.
		header["Expect"] = []string{"100-continue"}
	}
	body := &http2Body{f: f, confirm: f.opts.Confirm}
	if x.body != nil {
		body.body = x.body.open()
		if x.body.trailerNames != "" {
			body.trailer = http.Header{}
			for name := range strings.SplitSeq(x.body.trailerNames, ", ") {
				body.trailer[name] = nil
			}
		}
	}
	req.Body, req.Trailer = body, body.trailer
	return req
}

// http2Body is a request body whose Close interrupts a Read, as the transport
// requires: it reports a failed stream only after the body's reader returns.
type http2Body struct {
	f       *forwarding
	confirm bool        // The confirmation has yet to be read.
	body    *bodyReader // Nil if there is only the confirmation.
	trailer http.Header // Filled in at the end of the body.

	pipe   atomic.Pointer[io.PipeReader]
	closed atomic.Bool
}

func (b *http2Body) Read(p []byte) (int, error) {
	if b.confirm { // The transport first reads after "100 Continue".
		if b.confirm = false; !b.f.maySendConfirmation() {
			return 0, errBodyWithdrawn
		}
		return copy(p, confirmation), nil
	}
	if b.body == nil {
		return 0, io.EOF
	}
	n, err := b.source().Read(p)
	if errors.Is(err, io.EOF) {
		for name := range b.trailer {
			b.trailer[name] = b.f.x.r.Trailer[name]
		}
	}
	return n, err
}

// source returns the body itself if reading that cannot block, and otherwise a pipe that a goroutine fills from it.
func (b *http2Body) source() io.Reader {
	if pipe := b.pipe.Load(); pipe != nil {
		return pipe
	}
	if h2server.Arrived(b.f.x.r) {
		return b.body
	}
	pipe, w := io.Pipe()
	if b.pipe.Store(pipe); b.closed.Load() {
		pipe.Close()
		return pipe
	}
	go func() {
		b.f.x.sendContinue() // It may still be queued, and the first read would then send a second.
		buf := buffers.Get().(*[bufferBytes]byte)
		defer buffers.Put(buf)
		_, err := io.CopyBuffer(w, b.body, buf[:])
		w.CloseWithError(err)
	}()
	return pipe
}

func (b *http2Body) Close() error {
	b.closed.Store(true)
	if pipe := b.pipe.Load(); pipe != nil {
		pipe.Close()
	}
	return nil
}
