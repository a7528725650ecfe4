package gateway

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"testing"
	"time"

	"github.com/coder/websocket"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/gateway/dispatch"
	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/metrics/metricstest"
	"ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// leaving is a Recreate rollout away from "rev".
func leaving(graceSeconds int32) v1.Rollout {
	return v1.Rollout{
		Phase: v1.RolloutProgressing, Exclusive: true, Stable: "rev", Candidate: "next",
		Revisions: []v1.RolloutRevision{{Name: "rev", Percent: 100}}, Leaving: []string{"rev"}, StreamGracePeriodSeconds: graceSeconds,
	}
}

func (c *cluster) rollOut(state v1.Rollout) {
	route := c.newRoute("app", "rev")
	route.Status.Rollouts = []v1.Rollout{state}
	c.serve(route)
}

func (c *cluster) awaitAwaited(want int) {
	c.t.Helper()
	c.await(fmt.Sprint(want, " requests are reported as awaited"), func() bool { return c.reports.Revision("rev").Awaited == want })
}

// serveStreams makes the app echo on WebSockets, and answer other requests with one event and no end.
func (a *app) serveStreams() {
	a.handler.Store(new(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Upgrade") == "" {
			w.Header().Set("Content-Type", "text/event-stream")
			_, _ = io.WriteString(w, "data: 1\n\n")
			w.(http.Flusher).Flush()
			<-a.unblocked.Done()
			return
		}
		conn, err := websocket.Accept(w, r, nil)
		for err == nil {
			var message []byte
			if _, message, err = conn.Read(a.unblocked); err == nil {
				err = conn.Write(a.unblocked, websocket.MessageText, message)
			}
		}
	})))
}

// openWebSocket returns a channel with the error that ends the connection.
func (g *running) openWebSocket() <-chan error {
	ctx, cancel := context.WithTimeout(g.c.t.Context(), patience)
	g.c.t.Cleanup(cancel)
	conn, _, err := websocket.Dial(ctx, "ws://"+g.cfg.Listeners.Public.Addr().String(), &websocket.DialOptions{Host: "app.example.com"}) //nolint:bodyclose // The connection owns it.
	g.c.must(err)
	g.c.must(conn.Write(ctx, websocket.MessageText, []byte("hello")))
	_, _, err = conn.Read(ctx)
	g.c.must(err)
	ended := make(chan error, 1)
	go func() {
		_, _, err := conn.Read(ctx)
		ended <- err
	}()
	return ended
}

func wantGoingAway(t *testing.T, ended <-chan error) {
	t.Helper()
	if err := <-ended; websocket.CloseStatus(err) != websocket.StatusGoingAway {
		t.Fatalf("The WebSocket ended with %v, want a close frame that says going away", err)
	}
}

func TestRolloutClosesStreamsWhenTheirPodDrains(t *testing.T) {
	for name, forwarded := range map[string]bool{"direct": false, "through the owner of the slots": true} {
		t.Run(name, func(t *testing.T) {
			c, owner, g := twoGateways(t, 5, []types.UID{"pod"})
			if !forwarded {
				g = owner
			}
			a := c.readyApp("pod", "rev", owner, g)
			a.serveStreams()
			socket, events := g.openWebSocket(), make(chan answer, 1)
			go func() { events <- g.get() }()
			c.awaitAwaited(2)

			began := time.Now()
			c.rollOut(leaving(2))
			c.awaitAwaited(0)
			if took := time.Since(began); took < 2*time.Second || len(socket)+len(events) > 0 {
				t.Fatalf("Streams were awaited for %v, and %d ended; want 2s, and none while the pod serves", took, len(socket)+len(events))
			}

			began = time.Now()
			late := g.openWebSocket()
			a.update(drainRequested("1"))
			wantGoingAway(t, socket)
			(<-events).wantBody(t, "data: 1\n\n")
			wantGoingAway(t, late)
			if took := time.Since(began); took < 2*time.Second {
				t.Errorf("A stream that began during the rollout lasted %v, want a grace period of its own", took)
			}
			c.await("the pod is drained", func() bool { return c.reports.Drained("pod", "1") })
		})
	}
}

func TestRolloutAwaitsEarlierRequestsAndClosesNone(t *testing.T) {
	c, g, a := onePod(t)
	a.serveStreams()
	// An event stream that answers a POST is a long answer, which its client would not ask for again.
	earlier := g.postLater(t.Context(), "app.example.com", "")
	socket := g.openWebSocket()
	c.awaitAwaited(2)
	c.rollOut(leaving(0))
	later := g.postLater(t.Context(), "app.example.com", "")
	c.await("three requests are open", func() bool { return c.reports.InFlight("pod") == 3 })
	c.awaitAwaited(1)

	a.update(drainRequested("1"))
	wantGoingAway(t, socket)
	c.await("two requests stay open", func() bool { return c.reports.InFlight("pod") == 2 })
	a.unblock()
	(<-earlier).wantBody(t, "data: 1\n\n")
	(<-later).wantBody(t, "data: 1\n\n")
	c.awaitAwaited(0)
}

func TestStreamsOutlastARolloutThatIsCalledOff(t *testing.T) {
	c, g, a := onePod(t)
	a.serveStreams()
	socket := g.openWebSocket()
	c.awaitAwaited(1)
	c.rollOut(leaving(0))
	c.awaitAwaited(0)

	c.rollOut(v1.Rollout{Phase: v1.RolloutComplete, Exclusive: true})
	a.update(drainRequested("1"))
	c.awaitAwaited(1)
	select {
	case err := <-socket:
		t.Error("A drain with no rollout ended the WebSocket:", err)
	case <-time.After(1500 * time.Millisecond): // More than one report interval, at which streams are closed.
	}
	a.unblock()
}

func TestRequestHeldForARolloutGets503(t *testing.T) {
	stable := func(entry v1.RolloutRevision) []v1.RolloutRevision {
		entry.Name, entry.Percent = "rev", 100
		return []v1.RolloutRevision{entry}
	}
	stopped := stable(v1.RolloutRevision{MaxPods: new(int32(0))})
	for name, tc := range map[string]struct {
		state v1.Rollout
		want  bool
	}{
		"the new Revision starts":   {v1.Rollout{Phase: v1.RolloutProgressing, Exclusive: true, Stable: "rev", Revisions: stopped}, true},
		"its pod is being removed":  {v1.Rollout{Phase: v1.RolloutRolledBack, Exclusive: true, Stable: "rev", Revisions: stopped}, true},
		"the old one starts again":  {v1.Rollout{Phase: v1.RolloutRolledBack, Exclusive: true, Stable: "rev", Revisions: stable(v1.RolloutRevision{MinPods: 1})}, true},
		"a wake after falling back": {v1.Rollout{Phase: v1.RolloutRolledBack, Exclusive: true, Stable: "rev", Revisions: stable(v1.RolloutRevision{})}, false},
		"a wake after a rollout":    {v1.Rollout{Phase: v1.RolloutComplete, Exclusive: true, Stable: "rev", Revisions: stable(v1.RolloutRevision{})}, false},
		"the Default strategy":      {v1.Rollout{Phase: v1.RolloutProgressing, Stable: "rev", Revisions: stable(v1.RolloutRevision{})}, false},
	} {
		t.Run(name, func(t *testing.T) {
			c, g := oneService(t, func(spec *v1alpha1.ServerlessServiceSpec) { spec.ResponseStartTimeoutSeconds = 1 })
			c.rollOut(tc.state)
			got := g.post("app.example.com")
			if tc.want {
				got.wantRefusal(t, http.StatusServiceUnavailable, dispatch.ReasonRolloutInProgress)
			} else {
				got.wantRefusal(t, http.StatusGatewayTimeout, proxy.ReasonResponseStartTimeout)
			}
			if retryAfter := got.header.Get("Retry-After"); (retryAfter != "") != tc.want {
				t.Errorf("Retry-After is %q", retryAfter)
			}
		})
	}
}

func TestGRPCErrorsCountAsErrors(t *testing.T) {
	c, g, a := onePod(t)
	a.handler.Store(new(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Type", "application/grpc")
		w.Header().Set("Grpc-Status", r.URL.Path[1:])
	})))
	const ok, notFound, internal, unavailable = "0", "5", "13", "14"
	for _, code := range []string{ok, notFound, internal, unavailable} {
		g.post("app.example.com/"+code).wantBody(t, "")
	}
	g.awaitSeries(metricstest.Series{
		"ebbtide_requests_total{" + revLabels + ",200}":               1,
		"ebbtide_requests_total{" + revLabels + ",404}":               1,
		"ebbtide_requests_total{" + revLabels + ",500}":               1,
		"ebbtide_requests_total{" + revLabels + ",503}":               1,
		"activator_request_count{" + revLabels + ",,gateway,500,5xx}": 1,
		"revision_app_request_count{" + revLabels + ",503,5xx}":       1,
	})

	for code, share := range map[string]float64{notFound: 0, internal: 1} {
		c.await("status "+code+" is reported as it should be", func() bool {
			g.post("app.example.com/" + code)
			load := c.reports.Revision("rev").Load
			return load.Responses > 5 && load.Errors >= 0.9*share*load.Responses && load.Errors <= (share+0.1)*load.Responses
		})
	}
}
