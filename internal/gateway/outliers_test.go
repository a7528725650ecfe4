package gateway

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/metrics/metricstest"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
)

func answersAfter(d time.Duration) http.HandlerFunc {
	return func(http.ResponseWriter, *http.Request) { time.Sleep(d) }
}

func answers500(w http.ResponseWriter, _ *http.Request) {
	w.WriteHeader(http.StatusInternalServerError)
}

func resets(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

// grpcStatus answers as a gRPC server does that has sent its header before it knows the status.
func grpcStatus(code string, after time.Duration) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "application/grpc")
		_ = http.NewResponseController(w).Flush()
		time.Sleep(after)
		w.Header().Set(http.TrailerPrefix+"Grpc-Status", code)
	}
}

func (a *app) behave(handler http.HandlerFunc) { a.handler.Store(&handler) }

func (a *app) hang() {
	a.behave(func(http.ResponseWriter, *http.Request) { <-a.unblocked.Done() })
}

// readyApps puts n pods in service, named pod-0 and so on.
func (c *cluster) readyApps(n int, handler http.HandlerFunc, gateways ...*running) (apps []*app) {
	for i := range n {
		apps = append(apps, c.readyApp(fmt.Sprint("pod-", i), "rev", gateways...))
		apps[i].behave(handler)
	}
	return apps
}

// load is a number of clients that each send one request after another.
type load struct {
	answered, failed atomic.Int32
	// stop lets each client finish its request, and send no more.
	stop func()
}

func (c *cluster) startLoad(clients int, target string, gateways ...*running) *load {
	ctx, stop := context.WithCancel(c.t.Context())
	l := &load{stop: stop}
	var running sync.WaitGroup
	c.t.Cleanup(running.Wait)
	for i := range clients {
		running.Go(func() {
			for ctx.Err() == nil {
				got := c.send(c.t.Context(), gateways[i%len(gateways)].cfg.Listeners.Public, target, "")
				if l.answered.Add(1); got.status != http.StatusOK {
					l.failed.Add(1)
				}
			}
		})
	}
	return l
}

func (g *running) reported(a *app) report.Pod { return g.state.Publisher.State().Pods[a.pod.UID] }

func (g *running) awaitEjected(a *app, want report.Ejection) {
	g.c.t.Helper()
	began := time.Now()
	g.c.await(fmt.Sprintf("%s reports %s with Ejected=%q", g.name, a.pod.Name, want), func() bool { return g.reported(a).Ejected == want })
	g.c.t.Logf("%s reported %s with Ejected=%q after %v", g.name, a.pod.Name, want, time.Since(began).Round(100*time.Millisecond))
}

// wantEjections checks how often the gateway has ever ejected a pod.
func (g *running) wantEjections(want float64) {
	g.c.t.Helper()
	var got float64
	for _, n := range g.scrape().Named("ebbtide_ejections_total") {
		got += n
	}
	if got != want {
		g.c.t.Errorf("%s has ejected pods %v times, want %v", g.name, got, want)
	}
}

func TestOneFailingPodInFiveCostsFewRequests(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		sick  http.HandlerFunc
		limit int64
	}{
		"500":                {sick: answers500},
		"resets":             {sick: resets},
		"500, with slots":    {sick: answers500, limit: 5},
		"resets, with slots": {sick: resets, limit: 5},
	} {
		t.Run(name, func(t *testing.T) {
			c, owner, other := twoGateways(t, tc.limit, []types.UID{"pod-0", "pod-1", "pod-2", "pod-3", "pod-4"})
			apps := c.readyApps(5, answersAfter(700*time.Millisecond), owner, other)
			apps[0].behave(tc.sick)
			l := c.startLoad(30, "app.example.com", owner, other)
			time.Sleep(15 * time.Second) // This is the period that is measured.
			failed, answered := l.failed.Load(), l.answered.Load()
			if t.Logf("%d of %d requests failed", failed, answered); failed*100 > answered*3 {
				t.Error("That is over 3%")
			}

			owner.awaitEjected(apps[0], report.EjectedErrors)
			if tc.limit == 0 {
				other.awaitEjected(apps[0], report.EjectedErrors)
			}
			if sick, well := owner.reported(apps[0]), owner.reported(apps[1]); sick.Succeeding || !well.Succeeding {
				t.Errorf("The sick pod is reported as %+v, and a healthy one as %+v", sick, well)
			}
			owner.wantEjections(1)
		})
	}
}

func TestGRPCErrorsEjectAPodUntilItRecovers(t *testing.T) {
	c, g := oneService(t, func(spec *v1alpha1.ServerlessServiceSpec) { spec.ProtocolType = v1alpha1.ProtocolH2C })
	const notFound, unavailable = "5", "14"
	apps := c.readyApps(3, grpcStatus(notFound, 50*time.Millisecond), g)
	apps[0].behave(grpcStatus(unavailable, 0))
	c.startLoad(4, "app.example.com", g)
	g.awaitEjected(apps[0], report.EjectedErrors)
	g.awaitSeries(metricstest.Series{"ebbtide_pods_ejected{" + revLabels + "}": 1, "ebbtide_ejections_total{" + revLabels + ",Errors}": 1})

	apps[0].behave(grpcStatus("0", 0))
	g.awaitEjected(apps[0], "")
	g.awaitInService(apps[0], true)
	g.awaitSeries(metricstest.Series{"ebbtide_pods_ejected{" + revLabels + "}": 0})
}

func TestHangingPodLeavesServiceAsLoadFalls(t *testing.T) {
	c, g := oneService(t)
	apps := c.readyApps(3, answersAfter(50*time.Millisecond), g)
	apps[0].hang()
	heavy := c.startLoad(9, "app.example.com", g)
	c.await("requests hang", func() bool { return apps[0].open.Load() >= 2 })
	heavy.stop()
	c.startLoad(3, "app.example.com", g)
	c.await("the pod is suspected", func() bool { return g.reported(apps[0]).Suspected })
	g.awaitEjected(apps[0], report.EjectedHanging)
	g.awaitInService(apps[0], false)
	g.wantEjections(1)

	apps[0].update(drainRequested("1"))
	apps[0].unblock()
	c.await("the pod is drained", func() bool { return g.reported(apps[0]).Drained == "1" })
	if got := g.reported(apps[0]); got.Ejected != report.EjectedHanging {
		t.Errorf("While it drains, the pod is reported as %+v", got)
	}
}

func TestBadRequestsAndOpenStreamsEjectNoPod(t *testing.T) {
	c, g := oneService(t)
	apps := c.readyApps(3, func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/stream":
			_ = http.NewResponseController(w).Flush()
			<-r.Context().Done()
		case "/bad":
			time.Sleep(10 * time.Millisecond)
			answers500(w, r)
		default:
			time.Sleep(100 * time.Millisecond)
		}
	}, g)
	// The balancer sends a lone client elsewhere, so for all that follows this pod only has its stream.
	g.postLater(t.Context(), "app.example.com/stream", "")
	c.await("the stream is open", func() bool { return apps[0].open.Load()+apps[1].open.Load()+apps[2].open.Load() == 1 })
	good := c.startLoad(1, "app.example.com", g)
	c.await("ten seconds' worth of requests are answered", func() bool { return good.answered.Load() >= 100 })

	c.startLoad(1, "app.example.com/bad", g)
	good = c.startLoad(5, "app.example.com", g)
	c.await("as many again are answered", func() bool { return good.answered.Load() >= 500 })
	g.wantEjections(0)
}

func TestRequestThatCrashesTheAppIsReplayedOnceOnAnotherPod(t *testing.T) {
	c, g := oneService(t)
	apps := c.readyApps(4, answersAfter(0), g)
	var crashes atomic.Int32
	for _, a := range apps {
		c.await("the pod has an idle connection", func() bool { g.post("app.example.com"); return a.lastRequest.Load() != nil })
	}
	for _, a := range apps {
		a.behave(func(http.ResponseWriter, *http.Request) {
			crashes.Add(1)
			a.server.Close()
		})
	}
	g.get().wantRefusal(t, http.StatusBadGateway, proxy.ReasonUpstreamFailed)
	if n := crashes.Load(); n != 2 {
		t.Errorf("The request crashed %d pods, want 2", n)
	}
}

func TestReplayWaitsForAnotherPodThoughTheFailedOneIsIdler(t *testing.T) {
	c, g, _ := limited(t, "busy", "failing")
	busy := c.readyApp("busy", "rev", g)
	g.block(t.Context(), busy)
	c.readyApp("failing", "rev", g).behave(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodGet {
			resets(w, r)
		}
	})
	replayed := make(chan answer)
	go func() { replayed <- g.get() }()
	g.awaitSeries(metricstest.Series{"ebbtide_requests_held{" + revLabels + ",queued}": 1})
	g.post("app.example.com").wantBody(t, "") // The replay does not hold up those behind it.
	busy.unblock()
	(<-replayed).wantBody(t, "busy")
}
