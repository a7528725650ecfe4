package gateway

import (
	"context"
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"sync"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/gateway/dispatch"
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

// onePod is oneService with a pod in service.
func onePod(t testing.TB, edits ...func(*v1alpha1.ServerlessServiceSpec)) (*cluster, *running, *app) {
	c, g := oneService(t, edits...)
	return c, g, c.readyApp("pod", "rev", g)
}

func TestListenersServeTheirOwnHosts(t *testing.T) {
	c, g, a := onePod(t)

	g.post("APP.Example.com.:8080").wantBody(t, "pod")
	if got := a.lastRequest.Load().Host; got != "APP.Example.com.:8080" {
		t.Errorf("The app saw Host %q, want it as the client sent it", got)
	}
	for _, host := range []string{"app.example.com", "app.ns"} {
		c.send(t.Context(), g.cfg.Listeners.Internal, host, "").wantBody(t, "pod")
	}
	for _, host := range []string{"app.ns", "App.ns.:80", "other.example.com"} {
		g.post(host, "X-Forwarded-Host", "app.example.com", headerHandoff, "ns/rev 0 0 0 0 0").
			wantRefusal(t, http.StatusNotFound, dispatch.ReasonUnknownHost)
	}

	c.routes.Delete(&v1.Route{ObjectMeta: meta("app")})
	c.await("the Route is no longer reported", func() bool { return len(c.reports.Lagging("app", 1)) == 1 })
	g.post("app.example.com").wantRefusal(t, http.StatusNotFound, dispatch.ReasonUnknownHost)
}

func TestInternalHeadersAreDropped(t *testing.T) {
	_, g, a := onePod(t)
	for _, name := range []string{headerDefaultRoute, headerOriginalHost, headerHandoff} {
		g.post("app.example.com", strings.ToLower(name), "true").wantBody(t, "pod")
		if got := a.lastRequest.Load().Header[name]; got != nil {
			t.Errorf("The app saw %s: %q", name, got)
		}
	}
}

func TestTagHeaders(t *testing.T) {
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
	c := newCluster(t)
	g := c.startGateway()
	put(c.routes, c.newRoute("app", "rev"))
	c.await("the Route is in the table", func() bool {
		_, found := g.state.Table.Resolve(routing.Query{Host: "app.ns"})
		return found
	})
	if version := g.state.Publisher.State().Routes["app"]; version != 0 {
		t.Errorf("Version %d is reported before the Revision is known", version)
	}

	held := g.postLater(t.Context(), "app.example.com", "")
	c.await("the request is held", func() bool { return g.state.Revision("ns/rev").Queue.Held() == 1 })
	c.setRevision("rev")
	c.awaitServed("app", 1)
	c.readyApp("pod", "rev")
	(<-held).wantBody(t, "pod")
}

func TestARouteIsNotServedFromAnEarlierRevisionOfTheSameName(t *testing.T) {
	c := newCluster(t)
	c.startGateway()
	sks := c.setRevision("rev")
	route := c.newRoute("app", "rev")
	route.Status.Routing.Revisions = map[string]types.UID{"rev": "later"}
	put(c.routes, route)

	// Routes are taken in order, so the first has been seen once this one is served.
	c.serve(c.newRoute("other", "rev"))
	if len(c.reports.Lagging(route.UID, route.Status.Routing.Version)) == 0 {
		t.Error("The Route counts as served, though its requests would go to the earlier Revision.")
	}

	sks.Labels[keys.RevisionUID] = "later"
	put(c.services, sks)
	c.awaitServed(route.UID, route.Status.Routing.Version)
}

func TestLongHeldRequestStillWaitsForItsRevisionToBeKnown(t *testing.T) {
	c := newCluster(t)
	g := c.startGateway()
	put(c.routes, c.newRoute("app", "rev"))
	c.await("the Revision is routed to", func() bool { return g.state.Revision("ns/rev") != nil })

	w, r := httptest.NewRecorder(), httptest.NewRequestWithContext(t.Context(), http.MethodGet, "http://app.ns", http.NoBody)
	r.Header.Set(headerHandoff, fmt.Sprintf("ns/rev 1 %d 1 0 0", time.Hour))
	var serving sync.WaitGroup
	serving.Go(func() { g.servePeer(w, r) })
	c.await("the request is held", func() bool { return g.state.Revision("ns/rev").Queue.Held() == 1 })
	c.setRevision("rev")
	if serving.Wait(); w.Header().Get(proxy.ReasonHeader) != proxy.ReasonDeclined {
		t.Errorf("It was answered with %d, want it routed again", w.Code)
	}
}

func TestHeldRequestFollowsItsRouteAndIsNotAdmittedAgain(t *testing.T) {
	c, g := oneService(t)
	held := g.hold("+body")

	c.setRevision("next")
	route := c.newRoute("app", "next")
	route.Status.Routing.RedirectToHTTPS = true
	c.serve(route)
	c.awaitHeld("next", 1)
	c.awaitHeld("rev", 0)
	c.readyApp("pod", "next")
	(<-held).wantBody(t, "pod+body")
}

func TestHeldRequestTimesOut(t *testing.T) {
	_, g := oneService(t, func(spec *v1alpha1.ServerlessServiceSpec) { spec.ResponseStartTimeoutSeconds = 1 })
	g.post("app.example.com").wantRefusal(t, http.StatusGatewayTimeout, proxy.ReasonResponseStartTimeout)
}

func TestFullQueueRefusesAndAbandonedRequestsAreFreed(t *testing.T) {
	c, g := oneService(t)
	ctx, abandon := context.WithCancel(t.Context())
	defer abandon()
	for range g.cfg.MaxHeldPerRevision {
		g.postLater(ctx, "app.example.com", "a body that nobody has read")
	}
	c.awaitHeld("rev", g.cfg.MaxHeldPerRevision)

	refused := g.post("app.example.com")
	refused.wantRefusal(t, http.StatusServiceUnavailable, dispatch.ReasonQueueFull)
	if refused.header.Get("Retry-After") == "" {
		t.Error("The refusal has no Retry-After")
	}

	abandon()
	c.awaitHeld("rev", 0)
}

func TestRefusedRequestGoesToAnotherPod(t *testing.T) {
	c, g := oneService(t)
	dead := c.readyApp("dead", "rev", g)
	c.readyApp("alive", "rev", g)
	dead.server.Close()

	for range 50 {
		(<-g.postLater(t.Context(), "app.example.com", "+body")).wantBody(t, "alive+body")
	}
	g.awaitInService(dead, false)
	dead.start()
	g.awaitInService(dead, true)
}

func TestRequestThatBreaksTheAppIsNotRepeatedForEver(t *testing.T) {
	c, g, _ := onePod(t)
	g.post("app.example.com/crash").wantRefusal(t, http.StatusBadGateway, proxy.ReasonUpstreamFailed)

	c.get(new(http.Transport), "http://"+g.cfg.Listeners.Public.Addr().String()+"/crash", "app.example.com").wantRefusal(t, http.StatusBadGateway, proxy.ReasonUpstreamFailed)
}

func TestProtocolIsTheRevisions(t *testing.T) {
	_, g, a := onePod(t, func(spec *v1alpha1.ServerlessServiceSpec) { spec.ProtocolType = v1alpha1.ProtocolH2C })
	g.post("app.example.com").wantBody(t, "pod")
	if got := a.lastRequest.Load().Proto; got != "HTTP/2.0" {
		t.Errorf("The app was spoken to in %s", got)
	}
}

func TestLoadIsReported(t *testing.T) {
	c, g, a := onePod(t)
	open := g.postLater(t.Context(), "app.example.com/block", "")
	c.await("one open request is reported", func() bool {
		load := c.reports.Revision("rev")
		return load.Concurrency > 0.99 && load.Concurrency < 1.01 && c.reports.InFlight("pod") == 1
	})
	a.unblock()
	(<-open).wantBody(t, "pod")

	c.await("errors are reported", func() bool {
		g.post("app.example.com/fail")
		load := c.reports.Revision("rev")
		return load.Errors > 0 && load.Requests > 0 && load.Responses > 0
	})
}

func TestShutdownKeepsAcceptingAndFinishesWhatIsHeld(t *testing.T) {
	c := newCluster(t)
	g := c.startGateway(func(g *Gateway) { g.cfg.ShutdownDelay = 3 * time.Second })
	c.setRevision("rev")
	c.serve(c.newRoute("app", "rev"))
	held := g.hold("")

	g.stop()
	c.await("the gateway is unready", func() bool { return !g.Ready() })
	c.readyApp("pod", "rev") // Watches and probes go on.
	g.post("app.example.com").wantBody(t, "pod")
	(<-held).wantBody(t, "pod")

	c.must(g.wait())
	c.await("the gateway is no member", func() bool { return len(c.reports.Members()) == 0 })
}

// BenchmarkRequest compares a request through the gateway with one through the proxy alone. Both
// include the client's and the app's work, so the difference is what routing and balancing cost.
func BenchmarkRequest(b *testing.B) {
	c, g, a := onePod(b)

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
