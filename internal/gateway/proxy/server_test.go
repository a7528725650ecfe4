package proxy

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"
)

// beginShutdown returns once the server accepts no more.
func beginShutdown(ctx context.Context, t *testing.T, s *Server) <-chan error {
	done := make(chan error, 1)
	go func() { done <- s.Shutdown(ctx) }()
	eventually(t, "the server stops accepting", func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		return s.stopped
	})
	return done
}

func TestShutdownLosesNothing(t *testing.T) {
	t.Parallel()
	arrived, release := make(chan struct{}), make(chan struct{})
	g := newGateway(t, Options{}, newUpstream(t, serveApp(t, func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/slow" {
			arrived <- struct{}{}
			<-release
		}
		echo(w, r)
	}), HTTP1))
	unused, idle, busy := dial(t, g.address), dial(t, g.address), dial(t, g.address)
	standard := dialStandard(t, g.address)
	idle.send(postRequest).reply().want(t, 200, "body")
	busy.send(strings.Replace(postRequest, "/", "/slow", 1))
	receive(t, arrived)
	stream := make(chan reply, 1)
	go func() {
		stream <- fetch(newClient(t, HTTP2), http.MethodPost, g.url()+"/slow", strings.NewReader("body"))
	}()
	receive(t, arrived)

	done := beginShutdown(t.Context(), t, g.Server)
	select {
	case err := <-done:
		t.Fatalf("Shutdown() = %v with requests in flight", err)
	case <-time.After(brief):
	}
	close(release)
	for _, w := range []*wire{busy, idle.send(postRequest), unused.send(postRequest), standard.send(postRequest)} {
		got := w.reply()
		if got.want(t, 200, "body"); got.Header.Get("Connection") != "close" {
			t.Errorf("Header = %v, want Connection: close", got.Header)
		}
		w.wantEOF(t)
	}
	receive(t, stream).want(t, 200, "body")
	if err := receive(t, done); err != nil {
		t.Error("Shutdown() =", err)
	}
}

func TestShutdownClosesQuietConnections(t *testing.T) {
	t.Parallel()
	s, address := serve(t, ServerConfig{Handler: http.HandlerFunc(echo), DrainIdle: brief})
	w, standard := dial(t, address), dial(t, address)
	w.send(getRequest).reply().want(t, 200, "")
	standard.send("OPTIONS * HTTP/1.1\r\nHost: app\r\n\r\n").reply().want(t, 200, "")
	fetch(newClient(t, HTTP2), http.MethodGet, "http://"+address, nil).want(t, 200, "")
	if err := receive(t, beginShutdown(t.Context(), t, s)); err != nil {
		t.Error("Shutdown() =", err)
	}
	w.wantEOF(t)
	standard.wantEOF(t)
}

func TestShutdownWaitsForTunnelsUntilItsDeadline(t *testing.T) {
	g := newGateway(t, Options{}, tunnelApp(t))
	w := openTunnel(t, g)
	ctx, cancel := context.WithCancel(t.Context())
	done := beginShutdown(ctx, t, g.Server)
	w.send("ping").wantText(t, "ping")
	cancel()
	if err := receive(t, done); !errors.Is(err, context.Canceled) {
		t.Errorf("Shutdown() = %v, want the context's error", err)
	}
	w.wantEOF(t)
	g.wantResult(t, Result{Status: 101})
}

func TestDrainMovesClientsOn(t *testing.T) {
	t.Parallel()
	forEachProtocol(t, func(t *testing.T, protocol Protocol) {
		g := newGateway(t, Options{}, newUpstream(t, serveApp(t, echo), HTTP1))
		g.Drain()
		fetch(newClient(t, protocol), http.MethodPost, g.url(), strings.NewReader("body")).want(t, 200, "body")
		eventually(t, "the connection has ended", func() bool {
			for range g.conns.Range {
				return false
			}
			return true
		})
	})
}
