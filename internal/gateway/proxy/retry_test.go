package proxy

import (
	"io"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"golang.org/x/net/http2"

	"ebbtide.dev/serving/internal/gateway/h2server"
)

func TestRefusedRequestGoesElsewhere(t *testing.T) {
	forEachPair(t, func(t *testing.T, client *http.Client, protocol Protocol) {
		g := newGateway(t, Options{}, newUpstream(t, refusingAddress(t), protocol), newUpstream(t, serveApp(t, echo), protocol))
		for _, size := range []int{0, 4, 9000, 3 * replayBytes} {
			body := strings.Repeat("a", size)
			fetch(client, http.MethodPost, g.url(), strings.NewReader(body)).want(t, 200, body)
			g.wantResult(t, Result{Status: 502, Retry: true, Unreachable: true, Reason: ReasonUpstreamUnreachable})
			g.wantResult(t, Result{Status: 200})
		}
	})
}

func TestRetryAfterTheAppTookTheRequest(t *testing.T) {
	forEachPair(t, func(t *testing.T, client *http.Client, protocol Protocol) {
		dying := serveApp(t, func(_ http.ResponseWriter, r *http.Request) {
			see(r)
			panic(http.ErrAbortHandler)
		})
		g := newGateway(t, Options{}, newUpstream(t, dying, protocol), newUpstream(t, serveApp(t, echo), protocol))
		for _, tc := range []struct {
			method string
			size   int
			retry  bool
		}{
			{http.MethodGet, 0, true},
			{http.MethodPut, replayBytes, true},
			{http.MethodPut, 2 * replayBytes, false},
			{http.MethodPost, 0, false},
			{http.MethodPost, 4, false},
		} {
			body := strings.Repeat("abcd", tc.size/4)
			got := fetch(client, tc.method, g.url(), strings.NewReader(body))
			g.wantResult(t, Result{Status: 502, Retry: tc.retry, Reason: ReasonUpstreamFailed})
			if tc.retry {
				got.want(t, 200, body)
				g.wantResult(t, Result{Status: 200})
			} else {
				got.wantError(t, 502, ReasonUpstreamFailed)
			}
		}
	})
}

// The first attempt leaves a read of the body pending, whose bytes the second needs.
func TestRetryInTheMiddleOfABody(t *testing.T) {
	forEachPair(t, func(t *testing.T, client *http.Client, protocol Protocol) {
		dying := serveApp(t, func(w http.ResponseWriter, r *http.Request) {
			_, _ = io.ReadFull(r.Body, make([]byte, 2))
			_ = http.NewResponseController(w).SetReadDeadline(longAgo) // Or it would wait for the rest.
			panic(http.ErrAbortHandler)
		})
		g := newGateway(t, Options{}, newUpstream(t, dying, protocol), newUpstream(t, serveApp(t, echo), protocol))
		body, send := io.Pipe()
		done := make(chan reply, 1)
		go func() { done <- fetch(client, http.MethodPut, g.url(), body) }()
		_, _ = io.WriteString(send, "bo")
		g.wantResult(t, Result{Status: 502, Retry: true, Reason: ReasonUpstreamFailed})
		_, _ = io.WriteString(send, "dy")
		send.Close()
		receive(t, done).want(t, 200, "body")
	})
}

func TestPeerDeclines(t *testing.T) {
	forEachPair(t, func(t *testing.T, client *http.Client, protocol Protocol) {
		peer := newPeer(t, protocol, func(w http.ResponseWriter, r *http.Request) {
			x := NewExchange(w, r, Trust{Peer: true})
			defer x.Finish()
			x.Decline()
		})
		g := newGateway(t, Options{}, peer, newUpstream(t, serveApp(t, echo), HTTP1))
		for _, size := range []int{0, 4, 1 << 20} {
			body := strings.Repeat("a", size)
			fetch(client, http.MethodPost, g.url(), strings.NewReader(body)).want(t, 200, body)
			g.wantResult(t, Result{Status: 502, Retry: true, Reason: ReasonDeclined})
			g.wantResult(t, Result{Status: 200})
		}
	})
}

func TestHTTP2RepeatsOnlyWhatWasRefusedUnprocessed(t *testing.T) {
	for name, tc := range map[string]struct {
		answer   func(f *http2.Framer, stream uint32) error
		repeated bool
	}{
		"GOAWAY":         {func(f *http2.Framer, _ uint32) error { return f.WriteGoAway(0, http2.ErrCodeNo, nil) }, true},
		"REFUSED_STREAM": {func(f *http2.Framer, id uint32) error { return f.WriteRSTStream(id, http2.ErrCodeRefusedStream) }, true},
		"PROTOCOL_ERROR": {func(f *http2.Framer, id uint32) error { return f.WriteRSTStream(id, http2.ErrCodeProtocol) }, false},
	} {
		t.Run(name, func(t *testing.T) {
			var sent atomic.Int32
			g := newGateway(t, Options{}, newUpstream(t, serveScript(t, func(w *wire) {
				_, _ = w.in.Discard(len(http2.ClientPreface))
				framer := http2.NewFramer(w, w.in)
				_ = framer.WriteSettings()
				for frame, err := framer.ReadFrame(); err == nil; frame, err = framer.ReadFrame() {
					if frame.Header().Type == http2.FrameHeaders {
						sent.Add(1)
						_ = tc.answer(framer, frame.Header().StreamID)
					}
				}
			}), HTTP2))
			dial(t, g.address).send(postRequest).reply().wantError(t, 502, ReasonUpstreamFailed)
			g.wantResult(t, Result{Status: 502, Retry: tc.repeated, Reason: ReasonUpstreamFailed})
			if got := sent.Load(); (got > 1) != tc.repeated {
				t.Errorf("Sent %d times, want repeated = %v", got, tc.repeated)
			}
		})
	}
}

func TestHTTP2OpensMoreConnectionsThanOneHasStreams(t *testing.T) {
	t.Parallel()
	const requests = h2server.MaxStreams + 20
	var arrived, done sync.WaitGroup
	arrived.Add(requests)
	g := newGateway(t, Options{}, newUpstream(t, serveApp(t, func(http.ResponseWriter, *http.Request) {
		arrived.Done()
		arrived.Wait()
	}), HTTP2))
	for range requests {
		w := dial(t, g.address).send(postRequest)
		done.Go(func() { w.reply().want(t, 200, "") })
	}
	done.Wait()
}

func TestAnAppWithTLSIsNotTrustedAsAPeer(t *testing.T) {
	forEachProtocol(t, func(t *testing.T, protocol Protocol) {
		server, client := mutualTLS()
		_, address := serve(t, ServerConfig{TLS: server, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			WriteError(w, r, http.StatusMisdirectedRequest, ReasonDeclined, "forged")
		})})
		app := NewUpstream(UpstreamConfig{Address: address, Protocol: protocol, TLS: client})
		defer app.Close()
		got := fetch(newClient(t, HTTP1), http.MethodGet, newGateway(t, Options{}, app).url(), nil)
		if got.want(t, http.StatusMisdirectedRequest, "forged\n"); got.Header.Get(ReasonHeader) != "" {
			t.Errorf("The app's %s header reached the client", ReasonHeader)
		}
	})
}
