package proxy

import (
	"context"
	"errors"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/httptrace"
	"net/textproto"
	"net/url"
	"strings"
	"sync/atomic"
	"time"
)

func (u *Upstream) newHTTP2Transport() *http.Transport {
	t := &http.Transport{
		Protocols:              new(http.Protocols),
		DisableCompression:     true,
		IdleConnTimeout:        upstreamIdleTimeout,
		MaxResponseHeaderBytes: maxResponseHeaderBytes,
		ExpectContinueTimeout:  24 * time.Hour, // Only peers are asked, and they always answer.
		// The default would let each slow client park 4 MiB here.
		HTTP2: &http.HTTP2Config{MaxReceiveBufferPerStream: 512 << 10},
	}
	if !u.isPeer() {
		t.Protocols.SetUnencryptedHTTP2(true)
		t.DialContext = func(ctx context.Context, _, _ string) (net.Conn, error) { return u.dial(ctx, nil) }
		return t
	}
	config := u.tls.Clone()
	config.NextProtos = []string{"h2"}
	t.Protocols.SetHTTP2(true)
	t.DialTLSContext = func(ctx context.Context, _, _ string) (net.Conn, error) { return u.dial(ctx, config) }
	return t
}

// overHTTP2 forwards the request through net/http's transport, which itself
// repeats a request that the upstream says it has not processed.
func (f *forwarding) overHTTP2() Result {
	x, u := f.x, f.upstream
	ctx, cancel := context.WithCancel(context.Background())
	defer func() {
		cancel()
		if u.closed.Load() {
			u.http2.CloseIdleConnections()
		}
	}()
	f.attach(cancelLink(cancel))

	var sent atomic.Bool
	informational := 0
	req := f.newHTTP2Request(httptrace.WithClientTrace(ctx, &httptrace.ClientTrace{
		WroteHeaderField: func(string, []string) { sent.Store(true) },
		Got1xxResponse: func(status int, header textproto.MIMEHeader) error {
			if informational++; informational > maxInformational {
				return errTooManyInformational
			}
			if status == http.StatusContinue {
				x.sendContinue()
			} else if status != http.StatusSwitchingProtocols {
				x.sendInformational(status, http.Header(header))
			}
			return nil
		},
	}))
	if !u.isPeer() {
		x.sendContinue() // gRPC servers never send it.
	}
	resp, err := u.http2.RoundTrip(req)
	if err != nil {
		// Without an interruption, RoundTrip fails only once it has stopped writing.
		return f.fail(err, !sent.Load())
	}
	defer func() {
		cancel() // Or Close would wait for a pending read of the request body.
		resp.Body.Close()
	}()
	if resp.StatusCode < http.StatusOK || resp.StatusCode > 999 {
		return f.fail(errors.New("invalid status "+resp.Status), false)
	}
	res, _ := f.relay(resp, false)
	return res
}

func (f *forwarding) newHTTP2Request(ctx context.Context) *http.Request {
	x, u := f.x, f.upstream
	path, query, hasQuery := strings.Cut(x.target(), "?")
	target := &url.URL{Scheme: "http", Host: u.address, Opaque: path, RawQuery: query, ForceQuery: hasQuery}
	if strings.HasPrefix(path, "//") { // As Opaque it would be taken for a host.
		target.Opaque, target.Path, target.RawPath = "", x.r.URL.Path, x.r.URL.RawPath
	}
	if u.isPeer() {
		target.Scheme = "https"
	}
	// The transport may still read the header after it has failed.
	header := maps.Clone(x.r.Header)
	if _, ok := header["User-Agent"]; !ok {
		header["User-Agent"] = nil // Keeps the transport from adding its own.
	}
	req := (&http.Request{Method: x.r.Method, URL: target, Host: x.r.Host, Header: header}).WithContext(ctx)
	if x.body == nil {
		return req
	}

	if u.isPeer() {
		// The bodies of requests that the peer holds would use up the connection's window.
		header["Expect"] = []string{"100-continue"}
	}
	if x.body.trailerNames != "" {
		req.Trailer = http.Header{}
		for name := range strings.SplitSeq(x.body.trailerNames, ", ") {
			req.Trailer[name] = nil
		}
	}
	req.ContentLength = x.r.ContentLength
	req.Body = &http2Body{f: f, body: x.body.open(), trailer: req.Trailer}
	req.GetBody = func() (io.ReadCloser, error) {
		if !x.body.rewind() {
			return nil, errBodyWithdrawn
		}
		return &http2Body{f: f, body: x.body.open(), trailer: req.Trailer}, nil
	}
	return req
}

// http2Body is a request body whose Close interrupts a Read, as the transport
// requires: it reports a failed stream only after the body's reader returns.
type http2Body struct {
	f       *forwarding
	body    *bodyReader
	trailer http.Header // Filled in at the end of the body.

	pipe   atomic.Pointer[io.PipeReader]
	closed atomic.Bool
}

func (b *http2Body) Read(p []byte) (int, error) {
	pipe := b.pipe.Load()
	if pipe == nil {
		var w *io.PipeWriter
		pipe, w = io.Pipe()
		b.pipe.Store(pipe)
		if b.closed.Load() {
			pipe.Close()
			return 0, io.ErrClosedPipe
		}
		go func() {
			buf := buffers.Get().(*[bufferBytes]byte)
			defer buffers.Put(buf)
			_, err := io.CopyBuffer(w, b.body, buf[:])
			w.CloseWithError(err)
		}()
	}
	n, err := pipe.Read(p)
	if errors.Is(err, io.EOF) {
		for name := range b.trailer {
			b.trailer[name] = b.f.x.r.Trailer[name]
		}
	}
	return n, err
}

func (b *http2Body) Close() error {
	b.closed.Store(true)
	if pipe := b.pipe.Load(); pipe != nil {
		pipe.Close()
	}
	return nil
}
