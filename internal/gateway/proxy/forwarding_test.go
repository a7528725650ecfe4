package proxy

import (
	"context"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"
)

// allowance is a timeout that a test means to reach only after the response has begun.
const allowance = 2 * time.Second

func TestNextTimeout(t *testing.T) {
	for _, tc := range []struct {
		name          string
		timeouts      Timeouts
		started       bool
		lastWrite, at time.Duration
		want          *failure
	}{
		{name: "all off"},
		{name: "total wins a tie", timeouts: Timeouts{5, 5, 5}, at: 5, want: errTimeout},
		{name: "response start", timeouts: Timeouts{9, 2, 3}, at: 2, want: errResponseStartTimeout},
		{name: "response start is over once it has begun", timeouts: Timeouts{ResponseStart: 2}, started: true},
		{name: "idle runs from arrival", timeouts: Timeouts{Idle: 3}, at: 3, want: errIdleTimeout},
		{name: "idle runs from the last write", timeouts: Timeouts{9, 2, 3}, started: true, lastWrite: 4, at: 7, want: errIdleTimeout},
		{name: "writes do not put off the total", timeouts: Timeouts{9, 2, 3}, started: true, lastWrite: 8, at: 9, want: errTimeout},
	} {
		t.Run(tc.name, func(t *testing.T) {
			if at, got := tc.timeouts.next(tc.started, tc.lastWrite); at != tc.at || got != tc.want {
				t.Errorf("next() = %v, %v; want %v, %v", at, got, tc.at, tc.want)
			}
		})
	}
}

func TestTimeoutBeforeTheResponse(t *testing.T) {
	forEachPair(t, func(t *testing.T, client *http.Client, protocol Protocol) {
		app := newUpstream(t, serveApp(t, func(_ http.ResponseWriter, r *http.Request) {
			see(r)
			<-r.Context().Done()
		}), protocol)
		for _, tc := range []struct {
			opts   Options
			reason string
		}{
			{Options{Timeouts: Timeouts{Total: brief}}, ReasonTimeout},
			{Options{Timeouts: Timeouts{Total: time.Hour, ResponseStart: brief}}, ReasonResponseStartTimeout},
			{Options{Timeouts: Timeouts{Idle: brief}, OutliveClient: true}, ReasonIdleTimeout},
			{Options{Timeouts: Timeouts{Total: time.Hour}, Arrival: time.Now().Add(-time.Hour)}, ReasonTimeout},
		} {
			g := newGateway(t, tc.opts, app)
			fetch(client, http.MethodPost, g.url(), strings.NewReader("body")).wantError(t, 504, tc.reason)
			g.wantResult(t, Result{Status: 504, Reason: tc.reason})
		}
	})
}

func TestTimeoutWhileTheBodyIsAwaited(t *testing.T) {
	t.Parallel()
	forEachProtocol(t, func(t *testing.T, protocol Protocol) {
		g := newGateway(t, Options{Timeouts: Timeouts{Total: brief}}, newUpstream(t, serveApp(t, echo), protocol))
		for _, request := range []string{strings.TrimSuffix(postRequest, "body"), strings.TrimSuffix(postRequest, "dy")} {
			dial(t, g.address).send(request).reply().wantError(t, 504, ReasonTimeout)
		}
	})
}

func TestTimeoutAfterTheHeaderEndsTheBodyNormally(t *testing.T) {
	forEachPair(t, func(t *testing.T, client *http.Client, protocol Protocol) {
		cancelled := make(chan struct{})
		g := newGateway(t, Options{Timeouts: Timeouts{Total: allowance}}, newUpstream(t, serveApp(t, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", "application/grpc")
			flush(w, "start")
			<-r.Context().Done()
			close(cancelled)
		}), protocol))
		got := fetch(client, http.MethodGet, g.url(), nil)
		if got.want(t, 200, "start"); got.Trailer.Get("Grpc-Status") != "4" {
			t.Errorf("Trailer = %v, want DEADLINE_EXCEEDED", got.Trailer)
		}
		g.wantResult(t, Result{Status: 200, Reason: ReasonTimeout})
		receive(t, cancelled)
	})
}

func TestWritesPutOffTheIdleTimeout(t *testing.T) {
	t.Parallel()
	const writes = 12
	g := newGateway(t, Options{Timeouts: Timeouts{ResponseStart: allowance, Idle: allowance}}, newUpstream(t, serveApp(t, func(w http.ResponseWriter, r *http.Request) {
		for range writes {
			flush(w, ".")
			time.Sleep(allowance / 10)
		}
		<-r.Context().Done()
	}), HTTP1))
	dial(t, g.address).send(getRequest).reply().want(t, 200, strings.Repeat(".", writes))
	g.wantResult(t, Result{Status: 200, Reason: ReasonIdleTimeout})
}

func TestTimeoutFreesAClientThatDoesNotRead(t *testing.T) {
	t.Parallel()
	g := newGateway(t, Options{Timeouts: Timeouts{Total: allowance}}, newUpstream(t, serveApp(t, func(w http.ResponseWriter, r *http.Request) {
		for piece := strings.Repeat("a", bufferBytes); r.Context().Err() == nil; {
			flush(w, piece)
		}
	}), HTTP1))
	dial(t, g.address).send(getRequest)
	if got := receive(t, g.results); got.Status != 200 || got.Reason == "" {
		t.Errorf("Forward() = %+v, want an unfinished 200", got)
	}
}

// leave sends a request, and abandons it once the app has it.
func leave(t *testing.T, client *http.Client, url string, arrived <-chan struct{}) {
	ctx, cancel := context.WithCancel(t.Context())
	done := make(chan reply)
	go func() {
		done <- readReply(client.Do(must(http.NewRequestWithContext(ctx, http.MethodPost, url, strings.NewReader("body")))))
	}()
	receive(t, arrived)
	cancel()
	receive(t, done)
}

func TestClientThatLeavesCancelsTheApp(t *testing.T) {
	forEachPair(t, func(t *testing.T, client *http.Client, protocol Protocol) {
		arrived, cancelled := make(chan struct{}), make(chan struct{})
		g := newGateway(t, Options{}, newUpstream(t, serveApp(t, func(_ http.ResponseWriter, r *http.Request) {
			see(r)
			close(arrived)
			<-r.Context().Done()
			close(cancelled)
		}), protocol))
		leave(t, client, g.url(), arrived)
		g.wantResult(t, Result{Status: StatusClientGone, Reason: ReasonClientGone})
		receive(t, cancelled)
	})
}

func TestOutliveClient(t *testing.T) {
	forEachPair(t, func(t *testing.T, client *http.Client, protocol Protocol) {
		arrived, proceed := make(chan struct{}), make(chan struct{})
		g := newGateway(t, Options{OutliveClient: true}, newUpstream(t, serveApp(t, func(w http.ResponseWriter, r *http.Request) {
			see(r)
			close(arrived)
			<-proceed
			if r.Context().Err() != nil {
				w.WriteHeader(http.StatusGone)
			}
			flush(w, strings.Repeat("a", 1<<20))
			<-proceed
		}), protocol))
		leave(t, client, g.url(), arrived)
		for range 2 {
			select {
			case res := <-g.results:
				t.Fatalf("Forward() = %+v while the app was at work", res)
			case <-time.After(brief):
				proceed <- struct{}{}
			}
		}
		if got := receive(t, g.results); got.Status != 200 {
			t.Errorf("Forward() = %+v, want the answer of an app that was not disturbed", got)
		}
	})
}

func TestOutliveClientDoesNotLeaveTheAppWaiting(t *testing.T) {
	for name, request := range map[string]string{"for a body": strings.TrimSuffix(postRequest, "dy"), "in a stream": getRequest} {
		t.Run(name, func(t *testing.T) {
			arrived := make(chan struct{})
			g := newGateway(t, Options{OutliveClient: true}, newUpstream(t, serveApp(t, func(w http.ResponseWriter, r *http.Request) {
				close(arrived)
				see(r)
				flush(w, "event")
				<-r.Context().Done()
			}), HTTP1))
			w := dial(t, g.address).send(request)
			receive(t, arrived)
			w.Close()
			if got := receive(t, g.results); got.Status != 200 {
				t.Errorf("Forward() = %+v, want the app's answer", got)
			}
		})
	}
}

func TestHalfClosedClientGetsNoFalseAnswer(t *testing.T) {
	g := newGateway(t, Options{}, newUpstream(t, serveScript(t, func(w *wire) { _, _ = io.Copy(io.Discard, w.in) }), HTTP1))
	w := dial(t, g.address).send(getRequest)
	_ = w.CloseWrite()
	w.wantEOF(t)
}
