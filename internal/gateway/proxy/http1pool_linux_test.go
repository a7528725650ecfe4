package proxy

import (
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"
)

// countingApp answers every request, and reports the connections that it gets and that end.
func countingApp(t *testing.T) (u *Upstream, accepted chan *wire, ended chan struct{}) {
	accepted, ended = make(chan *wire, 100), make(chan struct{}, 100)
	return newUpstream(t, serveScript(t, func(w *wire) {
		accepted <- w
		for _, ok := w.request(); ok; _, ok = w.request() {
			w.send(okResponse)
		}
		ended <- struct{}{}
	}), HTTP1), accepted, ended
}

// age makes the pooled connections look idle for so long.
func (p *http1Pool) age(d time.Duration) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, conn := range p.idle {
		conn.idleSince = time.Now().Add(-d)
	}
}

func (g *gateway) wantOK(t *testing.T, request string) {
	t.Helper()
	dial(t, g.address).send(request).reply().want(t, 200, "ok")
	g.wantResult(t, Result{Status: 200})
}

func TestPoolReusesAndReaps(t *testing.T) {
	u, accepted, ended := countingApp(t)
	g := newGateway(t, Options{}, u)
	g.wantOK(t, postRequest)
	u.pool.age(-time.Hour)
	g.wantOK(t, postRequest)
	u.pool.age(maxSafeIdle)
	g.wantOK(t, getRequest)
	if len(accepted) != 1 {
		t.Errorf("The app got %d connections, want 1", len(accepted))
	}

	u.pool.age(maxSafeIdle)
	g.wantOK(t, postRequest)
	if receive(t, ended); len(accepted) != 2 {
		t.Errorf("The app got %d connections, want a new one for a POST", len(accepted))
	}

	u.pool.age(upstreamIdleTimeout)
	u.pool.reap()
	receive(t, ended)

	g.wantOK(t, getRequest)
	u.Close()
	receive(t, ended)
	g.wantOK(t, getRequest)
	receive(t, ended)
}

func TestPoolTrustsHalfOfWhatItHasSeen(t *testing.T) {
	u, accepted, _ := countingApp(t)
	g := newGateway(t, Options{}, u)
	g.wantOK(t, postRequest)
	u.pool.age(time.Minute / 4)
	g.wantOK(t, postRequest)
	if len(accepted) != 2 || u.pool.provenIdle < time.Minute/4 {
		t.Errorf("%d connections and %v proven, want the first to be replaced and learned from", len(accepted), u.pool.provenIdle)
	}
	for proven, want := range map[time.Duration]time.Duration{0: minSafeIdle, time.Second: time.Second / 2, time.Minute: maxSafeIdle} {
		if got := safeIdle(proven); got != want {
			t.Errorf("safeIdle(%v) = %v, want %v", proven, got, want)
		}
	}
}

func TestPOSTAvoidsAStaleConnection(t *testing.T) {
	for name, spoil := range map[string]func(*wire){
		"closed":      func(w *wire) { w.Close() },
		"half-closed": func(w *wire) { _ = w.CloseWrite() },
		"reset":       func(w *wire) { _ = w.SetLinger(0); w.Close() },
		"written to":  func(w *wire) { w.send("HTTP/1.1 408 Timeout\r\nContent-Length: 0\r\n\r\n") },
	} {
		for kind, request := range map[string]string{
			"short":    postRequest,
			"streamed": "POST / HTTP/1.1\r\nHost: app\r\nTransfer-Encoding: chunked\r\n\r\n1\r\na\r\n0\r\n\r\n",
		} {
			t.Run(name+"/"+kind, func(t *testing.T) {
				u, accepted, _ := countingApp(t)
				g := newGateway(t, Options{}, u)
				g.wantOK(t, getRequest)
				spoil(receive(t, accepted))
				u.pool.age(-time.Hour)
				g.wantOK(t, request)

				// An app that closes connections so soon gets a new one for each POST.
				g.wantOK(t, request)
				if len(accepted) != 2 {
					t.Errorf("The app got %d further connections, want 2", len(accepted))
				}
			})
		}
	}
}

// The app's close and the request cross on the way, so no check beforehand can help.
func TestNeverArrived(t *testing.T) {
	for _, tc := range []struct {
		name         string
		first, reset bool // Whether the app closes before the request is written, and how.
		want         bool
	}{
		{name: "closed before the request came", first: true, want: true},
		{name: "closed after reading it"},
		{name: "reset after reading it", reset: true},
	} {
		t.Run(tc.name, func(t *testing.T) {
			l := listen(t)
			conn := newUpstreamConn(dial(t, l.Addr().String()).TCPConn)
			app := newWire(must(l.Accept()))
			if tc.first {
				app.Close()
				awaitHangup(conn.socket)
			}
			conn.begin([]byte(postRequest), nil)
			_ = conn.send(true)
			if !tc.first {
				app.request()
				if tc.reset {
					_ = app.SetLinger(0)
				}
				app.Close()
			}
			_, err := conn.readResponse(nil) //nolint:bodyclose // There is none.
			if got := (&roundTrip{conn: conn}).neverArrived(err); got != tc.want {
				t.Errorf("neverArrived(%v) = %v, want %v", err, got, tc.want)
			}
		})
	}
}

// The request may be what made the app close the connection, so only the caller may send it again.
func TestRequestThatTheAppSawOnAReusedConnectionIsNotResent(t *testing.T) {
	for method, retry := range map[string]bool{http.MethodPost: false, http.MethodPatch: false, http.MethodPut: true} {
		t.Run(method, func(t *testing.T) {
			var sent atomic.Int32
			u := newUpstream(t, serveScript(t, func(w *wire) {
				for r, ok := w.request(); ok; r, ok = w.request() {
					if r.Method == method && sent.Add(1) == 1 {
						return
					}
					w.send(okResponse)
				}
			}), HTTP1)
			g := newGateway(t, Options{}, u)
			g.wantOK(t, getRequest)
			u.pool.age(-time.Hour)
			fetch(newClient(t, HTTP1), method, g.url(), io.MultiReader(strings.NewReader("body"))).wantError(t, 502, ReasonUpstreamFailed)
			g.wantResult(t, Result{Status: 502, Retry: retry, Reason: ReasonUpstreamFailed})
			if sent.Load() != 1 {
				t.Errorf("Sent %d times, want once", sent.Load())
			}
		})
	}
}
