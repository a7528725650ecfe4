package gateway

import (
	"net/http"
	"testing"

	"ebbtide.dev/serving/internal/gateway/dispatch"
)

func TestARevisionHasItsOwnNameInsideTheCluster(t *testing.T) {
	c, g := oneService(t)
	c.setRevision("unrouted")
	c.await("the Revision is known", func() bool { return g.state.Revision("ns/unrouted") != nil })

	held := make(chan answer, 1)
	go func() { held <- c.send(t.Context(), g.cfg.Listeners.Internal, "unrouted.ns", "") }()
	c.awaitHeld("unrouted", 1)
	c.readyApp("pod", "unrouted", g)
	(<-held).wantBody(t, "pod")

	for _, host := range []string{"unrouted.ns.svc", "Unrouted.ns.svc.cluster.local.:80"} {
		c.send(t.Context(), g.cfg.Listeners.Internal, host, "").wantBody(t, "pod")
		g.post(host).wantRefusal(t, http.StatusNotFound, dispatch.ReasonUnknownHost)
	}
	for _, host := range []string{"unrouted", "unrouted.other", "unrouted.ns.example.com", "missing.ns"} {
		c.send(t.Context(), g.cfg.Listeners.Internal, host, "").wantRefusal(t, http.StatusNotFound, dispatch.ReasonUnknownHost)
	}

	c.readyApp("routed", "rev", g)
	c.serve(c.newRoute("unrouted", "rev"))
	c.send(t.Context(), g.cfg.Listeners.Internal, "unrouted.ns", "").wantBody(t, "routed")
}

func TestOnlyAProxyInsideTheClusterCanNameTheOriginalHost(t *testing.T) {
	c, g, a := onePod(t)
	for original, want := range map[string]string{"shop.example.org:8443": "shop.example.org:8443", "": "app.ns", "no host/": "app.ns"} {
		c.send(t.Context(), g.cfg.Listeners.Internal, "app.ns", "", headerOriginalHost, original).wantBody(t, "pod")
		if seen := a.lastRequest.Load(); seen.Host != want || seen.Header[headerOriginalHost] != nil {
			t.Errorf("With %q the app saw Host %q and %v, want %q and no such header", original, seen.Host, seen.Header, want)
		}
	}
	g.post("app.example.com", headerOriginalHost, "shop.example.org").wantBody(t, "pod")
	if got := a.lastRequest.Load().Host; got != "app.example.com" {
		t.Errorf("From outside, the app saw Host %q", got)
	}
}

func TestALoadBalancerCanCheckByAddress(t *testing.T) {
	c, g, _ := onePod(t)
	check := func(host, path string) answer {
		return c.get(new(http.Transport), "http://"+g.cfg.Listeners.Public.Addr().String()+path, host)
	}
	check("192.0.2.1", "/healthz").wantBody(t, "")
	check("192.0.2.1", "/").wantRefusal(t, http.StatusNotFound, dispatch.ReasonUnknownHost)
	check("app.example.com", "/healthz").wantBody(t, "pod")
	g.ready.Store(false)
	check("192.0.2.1", "/healthz").wantRefusal(t, http.StatusServiceUnavailable, dispatch.ReasonNotReady)
}

func TestAProbeOfKnativesIngressWakesNothing(t *testing.T) {
	c, g := oneService(t)
	got := c.send(t.Context(), g.cfg.Listeners.Internal, "app.example.com/healthz", "", "K-Network-Probe", "probe", "K-Network-Hash", "abc")
	if got.wantBody(t, ""); got.header.Get("K-Network-Hash") != "abc" {
		t.Errorf("Got the headers %v, want the hash back", got.header)
	}
}
