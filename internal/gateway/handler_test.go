package gateway

import (
	"context"
	"net"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"time"

	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/gateway/routing"
	"ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// oneService has a gateway, and a Route "app" to a Revision "rev" with no pod.
func oneService(t testing.TB, edits ...func(*v1alpha1.ServerlessServiceSpec)) (*cluster, *running) {
	c := newCluster(t)
	g := c.startGateway()
	c.setRevision("rev", edits...)
	c.serve(c.newRoute("app", "rev"))
	return c, g
}

func TestListenersServeTheirOwnHosts(t *testing.T) {
	t.Parallel()
	c, g := oneService(t)
	a := c.readyApp("pod", "rev", g)

	g.post("APP.Example.com.:8080").wantBody(t, "pod")
	if got := a.lastRequest.Load().Host; got != "APP.Example.com.:8080" {
		t.Errorf("The app saw Host %q, want it as the client sent it", got)
	}
	for _, host := range []string{"app.example.com", "app.ns"} {
		c.send(t.Context(), g.cfg.Listeners.Internal, host, "").wantBody(t, "pod")
	}
	for _, host := range []string{"app.ns", "App.ns.:80", "other.example.com"} {
		g.post(host, "X-Forwarded-Host", "app.example.com", headerHandoff, handoff{revision: "ns/rev"}.String()).
			wantRefusal(t, http.StatusNotFound, reasonUnknownHost)
	}

	c.routes.Delete(&v1.Route{ObjectMeta: meta("app")})
	c.await("the Route is no longer reported", func() bool { return len(c.reports.Lagging("app", 1)) == 1 })
	g.post("app.example.com").wantRefusal(t, http.StatusNotFound, reasonUnknownHost)
}

func TestInternalHeadersAreDropped(t *testing.T) {
	t.Parallel()
	c, g := oneService(t)
	a := c.readyApp("pod", "rev", g)
	for _, name := range internalHeaders {
		g.post("app.example.com", strings.ToLower(name), "true").wantBody(t, "pod")
		if got := a.lastRequest.Load().Header[name]; got != nil {
			t.Errorf("The app saw %s: %q", name, got)
		}
	}
}

func TestTagHeaders(t *testing.T) {
	t.Parallel()
	c, g := oneService(t)
	c.setRevision("canary")
	main, canary := c.readyApp("main", "rev", g), c.readyApp("canary", "canary", g)
	route := c.newRoute("app", "rev")
	route.Status.Traffic = append(route.Status.Traffic, v1.TrafficTarget{Tag: "new", RevisionName: "canary"})
	route.Status.Routing.TagHeader = true
	route.Status.Routing.Hosts = append(route.Status.Routing.Hosts, v1.Host{Name: "new-app.example.com", Tag: "new", Public: true})
	c.serve(route)

	for _, tc := range []struct {
		host, tag            string
		want                 *app
		wantTag, wantDefault string
	}{
		{"app.example.com", "new", canary, "new", ""},
		{"app.example.com", "unknown", main, "unknown", "true"},
		{"new-app.example.com", "other", canary, "new", ""},
	} {
		g.post(tc.host, headerTag, tc.tag).wantBody(t, tc.want.pod.Name)
		if h := tc.want.lastRequest.Load().Header; h.Get(headerTag) != tc.wantTag || h.Get(headerDefaultRoute) != tc.wantDefault {
			t.Errorf("%s with tag %s: the app saw %v", tc.host, tc.tag, h)
		}
	}
}

func TestRouteIsServedOnceItsRevisionIsKnown(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	g := c.startGateway()
	put(c.routes, c.newRoute("app", "rev"))
	c.await("the Route is in the table", func() bool {
		_, found := g.table.Resolve(routing.Query{Host: "app.ns"})
		return found
	})
	if version := g.publisher.State().Routes["app"]; version != 0 {
		t.Errorf("Version %d is reported before the Revision is known", version)
	}

	held := g.postLater(t.Context(), "app.example.com", "")
	c.await("the request is held", func() bool { return g.revision("ns/rev").pool.Held() == 1 })
	c.setRevision("rev")
	c.awaitServed("app", 1)
	c.readyApp("pod", "rev")
	(<-held).wantBody(t, "pod")
}

func TestCopiesOfAServerlessServiceAreIgnored(t *testing.T) {
	t.Parallel()
	original := newCluster(t).setRevision("rev")
	restored, renamed := original.DeepCopy(), original.DeepCopy()
	restored.Namespace, restored.OwnerReferences, renamed.Name = "restored", nil, "renamed"
	if specOf(original) == nil || specOf(restored) != nil || specOf(renamed) != nil {
		t.Errorf("specOf() = %v, %v and %v; want a spec for the original alone", specOf(original), specOf(restored), specOf(renamed))
	}
}

func TestLongHeldRequestStillWaitsForItsRevisionToBeKnown(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	g := c.startGateway()
	put(c.routes, c.newRoute("app", "rev"))
	c.await("the Revision is routed to", func() bool { return g.revision("ns/rev") != nil })

	w, r := httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), http.MethodGet, "http://app.ns", http.NoBody)
	req := &request{
		gateway: g.Gateway, w: w, r: r, arrival: time.Now().Add(-time.Hour), exchange: proxy.NewExchange(w, r, proxy.Trust{}), query: queryOf(r, false, 0),
	}
	defer req.exchange.Finish()
	rev, done := g.revision("ns/rev"), make(chan struct{})
	go func() {
		defer close(done)
		req.hold(rev, 1)
	}()
	c.await("the request is held", func() bool { return rev.pool.Held() == 1 })
	c.setRevision("rev")
	if <-done; req.status != 0 {
		t.Errorf("It was answered with %d, want it routed again", req.status)
	}
}

func TestHeldRequestFollowsItsRoute(t *testing.T) {
	t.Parallel()
	c, g := oneService(t)
	held := g.postLater(t.Context(), "app.example.com", "+body")
	c.awaitHeld("rev", 1)

	c.setRevision("next")
	c.serve(c.newRoute("app", "next"))
	c.awaitHeld("next", 1)
	c.awaitHeld("rev", 0)
	c.readyApp("pod", "next")
	(<-held).wantBody(t, "pod+body")
}

func TestHeldRequestTimesOut(t *testing.T) {
	t.Parallel()
	_, g := oneService(t, func(spec *v1alpha1.ServerlessServiceSpec) { spec.ResponseStartTimeoutSeconds = 1 })
	g.post("app.example.com").wantRefusal(t, http.StatusGatewayTimeout, proxy.ReasonResponseStartTimeout)
}

func TestFullQueueRefusesAndAbandonedRequestsAreFreed(t *testing.T) {
	t.Parallel()
	c, g := oneService(t)
	ctx, abandon := context.WithCancel(t.Context())
	defer abandon()
	for range g.cfg.MaxHeldPerRevision {
		g.postLater(ctx, "app.example.com", "a body that nobody has read")
	}
	c.awaitHeld("rev", g.cfg.MaxHeldPerRevision)

	refused := g.post("app.example.com")
	refused.wantRefusal(t, http.StatusServiceUnavailable, reasonQueueFull)
	if refused.header.Get("Retry-After") == "" {
		t.Error("The refusal has no Retry-After")
	}

	abandon()
	c.awaitHeld("rev", 0)
}

func TestRefusedRequestGoesToAnotherPod(t *testing.T) {
	t.Parallel()
	c, g := oneService(t)
	dead := c.readyApp("dead", "rev", g)
	c.readyApp("alive", "rev", g)
	dead.server.Close()

	for range 50 {
		(<-g.postLater(t.Context(), "app.example.com", "+body")).wantBody(t, "alive+body")
	}
	g.awaitHealthy(dead, false)
	dead.start()
	g.awaitHealthy(dead, true)
}

func TestRequestThatBreaksTheAppIsNotRepeatedForEver(t *testing.T) {
	t.Parallel()
	c, g := oneService(t)
	c.readyApp("pod", "rev", g)
	g.post("app.example.com/crash").wantRefusal(t, http.StatusBadGateway, proxy.ReasonUpstreamFailed)

	req, err := http.NewRequest(http.MethodGet, "http://"+g.cfg.Listeners.Public.Addr().String()+"/crash", nil)
	c.must(err)
	req.Host = "app.example.com"
	do(c.client, req).wantRefusal(t, http.StatusBadGateway, proxy.ReasonUpstreamFailed)
}

func TestProtocolIsTheRevisions(t *testing.T) {
	t.Parallel()
	c, g := oneService(t, func(spec *v1alpha1.ServerlessServiceSpec) { spec.ProtocolType = v1alpha1.ProtocolH2C })
	a := c.readyApp("pod", "rev", g)
	g.post("app.example.com").wantBody(t, "pod")
	if got := a.lastRequest.Load().Proto; got != "HTTP/2.0" {
		t.Errorf("The app was spoken to in %s", got)
	}
}

func TestLoadIsReported(t *testing.T) {
	t.Parallel()
	c, g := oneService(t)
	a := c.readyApp("pod", "rev", g)
	open := g.postLater(t.Context(), "app.example.com/block", "")
	c.await("one open request is reported", func() bool {
		load := c.reports.Revision("rev")
		return load.Concurrency > 0.99 && load.Concurrency < 1.01 && c.reports.InFlight("pod") == 1
	})
	a.unblockFinal()
	(<-open).wantBody(t, "pod")

	c.await("errors are reported", func() bool {
		g.post("app.example.com/fail")
		load := c.reports.Revision("rev")
		return load.Errors > 0 && load.Requests > 0 && load.Responses > 0
	})
}

func TestShutdownFinishesWhatIsOpenAndHeld(t *testing.T) {
	t.Parallel()
	c, g := oneService(t)
	held := g.postLater(t.Context(), "app.example.com", "")
	c.awaitHeld("rev", 1)

	g.stop()
	c.await("the gateway is unready", func() bool { return !g.Ready() })
	c.readyApp("pod", "rev") // Watches and probes go on.
	(<-held).wantBody(t, "pod")

	c.must(g.wait())
	c.await("the gateway is no member", func() bool { return len(c.reports.Members()) == 0 })
}

func TestLeavingGatewayKeepsAccepting(t *testing.T) {
	t.Parallel()
	c := newCluster(t)
	g := c.startGateway(func(g *Gateway) { g.cfg.ShutdownDelay = 3 * time.Second })
	c.setRevision("rev")
	c.serve(c.newRoute("app", "rev"))
	c.readyApp("pod", "rev", g)

	g.stop()
	c.await("the gateway is unready", func() bool { return !g.Ready() })
	g.post("app.example.com").wantBody(t, "pod")
}

// BenchmarkRequest compares a request through the gateway with one through the proxy alone. Both
// include the client's and the app's work, so the difference is what routing and balancing cost.
func BenchmarkRequest(b *testing.B) {
	c, g := oneService(b)
	a := c.readyApp("pod", "rev", g)

	upstream := proxy.NewUpstream(proxy.UpstreamConfig{Address: net.JoinHostPort(a.pod.Status.PodIP, strconv.Itoa(c.port))})
	defer upstream.Close()
	bare := c.listen("127.0.0.1:0")
	server := proxy.NewServer(proxy.ServerConfig{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		x := proxy.NewExchange(w, r, proxy.Trust{})
		defer x.Finish()
		upstream.Forward(x, proxy.Options{Timeouts: proxy.Timeouts{Total: time.Minute}})
	})})
	go func() { _ = server.Serve(bare) }()

	for name, l := range map[string]net.Listener{"proxy": bare, "gateway": g.cfg.Listeners.Public} {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				c.send(context.Background(), l, "app.example.com", "").wantBody(b, "pod")
			}
		})
	}
}
