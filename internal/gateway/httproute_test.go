package gateway

import (
	"net/http"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	routingv1alpha1 "ebbtide.dev/serving/internal/crd/apis/routing/v1alpha1"
	"ebbtide.dev/serving/internal/gateway/dispatch"
	"ebbtide.dev/serving/internal/gateway/proxy"
)

type (
	rule    = routingv1alpha1.Rule
	backend = routingv1alpha1.Backend
	pairs   = []routingv1alpha1.Pair
)

// serveRules stores an HTTPRoute's rules for a host, and waits until every gateway has them.
func (c *cluster) serveRules(host string, rules ...rule) {
	c.t.Helper()
	c.version++
	route := &routingv1alpha1.ResolvedRoute{ObjectMeta: meta(host), Spec: routingv1alpha1.ResolvedRouteSpec{
		Hosts: []routingv1alpha1.Host{{Name: host, HTTP: true, HTTPS: true}}, Rules: rules,
	}}
	route.Generation = c.version
	put(c.resolved, route)
	c.awaitServed(route.UID, route.Generation)
}

// toRoute is a rule that sends a prefix to a Route.
func toRoute(prefix, route string, edits ...func(*rule)) rule {
	r := rule{Matches: []routingv1alpha1.Match{{Path: prefix}}, Backends: []backend{{Weight: 1, Host: route + ".ns"}}}
	for _, edit := range edits {
		edit(&r)
	}
	return r
}

// readyRoute serves a Route, its Revision and its one pod, which all have one name.
func (c *cluster) readyRoute(name string, annotations map[string]string, gateways ...*running) *app {
	c.t.Helper()
	c.setRevision(name)
	route := c.newRoute(name, name)
	route.Annotations = annotations
	c.serve(route)
	return c.readyApp(name, name, gateways...)
}

func TestRuleRewritesTheRequestAndItsResponse(t *testing.T) {
	c := newCluster(t)
	g := c.startGateway()
	api, web := c.readyRoute("api", nil, g), c.readyRoute("web", nil, g)
	c.serveRules("shop.test", toRoute("/", "web"), toRoute("/api", "api", func(r *rule) {
		r.Rewrite = &routingv1alpha1.Rewrite{Host: "inner.test", Prefix: new("/v2")}
		r.Request = &routingv1alpha1.HeaderEdit{Set: pairs{{Name: "X-Set", Value: "new"}}, Add: pairs{{Name: "X-Add", Value: "second"}}, Remove: []string{"X-Gone"}}
		r.Backends[0].Response = &routingv1alpha1.HeaderEdit{Set: pairs{{Name: "X-Backend", Value: "api"}}}
	}))

	got := g.post("shop.test/web/../%61pi//cart?a=%2e", "X-Set", "old", "X-Add", "first", "X-Gone", "x")
	got.wantBody(t, "api")
	seen := api.lastRequest.Load()
	if seen.Host != "inner.test" || seen.RequestURI != "/v2/cart?a=%2e" || seen.Header.Get("X-Set") != "new" ||
		strings.Join(seen.Header["X-Add"], ",") != "first,second" || seen.Header["X-Gone"] != nil || got.header.Get("X-Backend") != "api" {
		t.Errorf("The app got %s%s %v, and the client %v", seen.Host, seen.RequestURI, seen.Header, got.header)
	}

	g.post("shop.test/api/../apiary").wantBody(t, "web")
	if seen := web.lastRequest.Load(); seen.Host != "shop.test" || seen.RequestURI != "/apiary" {
		t.Errorf("The app got %s%s, want the path that was matched", seen.Host, seen.RequestURI)
	}
	g.post("shop.test/web/..%2Fapi").wantRefusal(t, http.StatusBadRequest, proxy.ReasonBadRequest)
}

func TestRulesThatTheGatewayAnswers(t *testing.T) {
	c := newCluster(t)
	g := c.startGateway()
	slow := c.readyRoute("slow", nil, g)
	plain := slow.pod.Status.PodIP + ":" + c.portText()
	with := func(prefix string, backends ...backend) rule {
		return rule{Matches: []routingv1alpha1.Match{{Path: prefix}}, Backends: backends}
	}
	c.serveRules("*.shop.test",
		with("/none"), with("/invalid", backend{Weight: 1, Invalid: true}), with("/empty", backend{Weight: 1}), toRoute("/absent", "absent"),
		with("/plain", backend{Weight: 0, Invalid: true}, backend{Weight: 1, Addresses: []string{c.closedAddress(), plain}}),
		toRoute("/block", "slow", func(r *rule) { r.Timeout = &metav1.Duration{Duration: 50 * time.Millisecond} }),
		rule{Matches: []routingv1alpha1.Match{{Path: "/old/"}}, Redirect: &routingv1alpha1.Redirect{
			Scheme: "https", Port: 8443, Status: http.StatusPermanentRedirect, Rewrite: routingv1alpha1.Rewrite{Prefix: new("/")},
		}},
	)

	g.post("a.shop.test/other").wantRefusal(t, http.StatusNotFound, dispatch.ReasonNoMatchingRule)
	g.post("shop.test/plain").wantRefusal(t, http.StatusNotFound, dispatch.ReasonUnknownHost)
	g.post("a.shop.test/none").wantRefusal(t, http.StatusInternalServerError, dispatch.ReasonBackendInvalid)
	g.post("a.shop.test/invalid").wantRefusal(t, http.StatusInternalServerError, dispatch.ReasonBackendInvalid)
	g.post("a.shop.test/empty").wantRefusal(t, http.StatusServiceUnavailable, dispatch.ReasonBackendUnavailable)
	g.post("a.shop.test/absent").wantRefusal(t, http.StatusServiceUnavailable, dispatch.ReasonBackendUnavailable)
	g.post("a.shop.test/block").wantRefusal(t, http.StatusGatewayTimeout, proxy.ReasonTimeout)
	for range 8 {
		g.post("a.b.shop.test/plain").wantBody(t, "slow")
	}
	if got := g.post("A.shop.test:80/old/page?q=1"); got.status != http.StatusPermanentRedirect || got.header.Get("Location") != "https://a.shop.test:8443/page?q=1" {
		t.Errorf("The redirect is %d to %q", got.status, got.header.Get("Location"))
	}
}

func TestCatchAllLeavesTheHealthCheck(t *testing.T) {
	c := newCluster(t)
	g := c.startGateway()
	c.readyRoute("app", nil, g)
	c.serveRules("*", toRoute("/", "app"))
	g.post("192.0.2.1/").wantBody(t, "app")
	c.get(new(http.Transport), "http://"+g.cfg.Listeners.Public.Addr().String()+"/healthz", "192.0.2.1").wantBody(t, "")
	c.send(t.Context(), g.cfg.Listeners.Internal, "typo.ns", "").wantRefusal(t, http.StatusNotFound, dispatch.ReasonUnknownHost)
}

func TestRequestHeldByTheOwnerFollowsItsBackendsRoute(t *testing.T) {
	c, owner, other := limited(t, "pod")
	c.serveRules("shop.test", toRoute("/", "app"))
	held := other.postLater(t.Context(), "shop.test/", "")
	c.awaitHeld("rev", 1)

	c.setRevision("next")
	c.readyApp("new", "next", owner, other)
	c.serve(c.newRoute("app", "next"))
	(<-held).wantBody(t, "new")
}
