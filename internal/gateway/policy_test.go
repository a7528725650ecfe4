package gateway

import (
	"bufio"
	"crypto/tls"
	"fmt"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/api/annotations"
	routingv1alpha1 "ebbtide.dev/serving/internal/crd/apis/routing/v1alpha1"
	"ebbtide.dev/serving/internal/gateway/dispatch"
	"ebbtide.dev/serving/internal/protocol/certsecret"
	"ebbtide.dev/serving/internal/protocol/report"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
)

const appAudience = "serving.knative.dev/route/ns/app"

func (c *cluster) bearer(account, audience string) string {
	return "Bearer " + c.issuer.Token(account, audience)
}

// from sends a request to a listener from a loopback address of the caller's choice.
func (c *cluster) from(address string, l net.Listener, host string, headers ...string) answer {
	dialer := &net.Dialer{LocalAddr: &net.TCPAddr{IP: net.ParseIP(address)}}
	return c.get(&http.Transport{DialContext: dialer.DialContext}, "http://"+l.Addr().String(), host, headers...)
}

func (c *cluster) addPod(namespace, address string) {
	put(c.allPods, &corev1.Pod{
		ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: address},
		Status:     corev1.PodStatus{PodIPs: []corev1.PodIP{{IP: address}}},
	})
}

func TestCallersAreToldApartAndNamedToTheApp(t *testing.T) {
	c := newCluster(t)
	g := c.startGateway()
	a := c.readyRoute("app", map[string]string{annotations.AllowCallersKey: "shop/checkout, billing/*"}, g)
	call := func(authorization string) answer {
		return g.post("app.example.com", "Authorization", authorization, "Ebbtide-Caller", "forged", "Ebbtide_caller", "forged", "Connection", "Ebbtide-Caller")
	}

	for _, account := range []string{"shop/checkout", "billing/any"} {
		call(c.bearer(account, appAudience)).wantBody(t, "app")
		if seen := a.lastRequest.Load().Header; strings.Join(seen["Ebbtide-Caller"], ",") != account || seen["Ebbtide_caller"] != nil {
			t.Errorf("The app got %v from %s", seen, account)
		}
	}
	for _, account := range []string{"shop/checkout2", "billing2/any", "other/checkout"} {
		call(c.bearer(account, appAudience)).wantRefusal(t, http.StatusForbidden, dispatch.ReasonCallerNotAllowed)
	}
	for _, authorization := range []string{"", "Basic dXNlcg==", "Bearer nonsense", c.bearer("shop/checkout", "another")} {
		got := call(authorization)
		if got.wantRefusal(t, http.StatusUnauthorized, dispatch.ReasonUnauthenticated); !strings.HasPrefix(got.header.Get("WWW-Authenticate"), "Bearer") {
			t.Errorf("A 401 came with %v", got.header)
		}
	}

	open := c.readyRoute("open", nil, g)
	if g.post("open.example.com", "Ebbtide-Caller", "forged").wantBody(t, "open"); open.lastRequest.Load().Header["Ebbtide-Caller"] != nil {
		t.Error("An app with no policy got the client's Ebbtide-Caller")
	}
}

func TestSourcesByNamespaceAndAddress(t *testing.T) {
	c := newCluster(t)
	g := c.startGateway()
	c.addPod("friend", "127.0.1.1")
	c.addPod("stranger", "127.0.1.2")
	c.addPod(namespace, "127.0.1.3")
	c.readyRoute("app", map[string]string{annotations.AllowFromKey: "friend 127.0.2.0/24"}, g)
	internal, public := g.cfg.Listeners.Internal, g.cfg.Listeners.Public

	c.from("127.0.1.1", internal, "app.ns").wantBody(t, "app")
	c.from("127.0.2.9", public, "app.example.com").wantBody(t, "app")
	c.from("127.0.1.2", internal, "app.ns", "X-Forwarded-For", "127.0.1.1").wantRefusal(t, http.StatusForbidden, dispatch.ReasonSourceNotAllowed)
	c.from("127.0.3.1", public, "app.example.com").wantRefusal(t, http.StatusForbidden, dispatch.ReasonSourceNotAllowed)

	// The admin's default is for cluster-local hosts, of Routes that say nothing themselves.
	c.readyRoute("quiet", nil, g)
	for name, own := range map[string]map[string]string{"quiet": nil, "app": {annotations.AllowFromKey: "*"}} {
		route := c.newRoute(name, name)
		route.Annotations, route.Status.Routing.Policy = own, &v1.RoutingPolicy{Hosts: route.Status.Routing.Hosts, DefaultAllowFrom: "own-namespace"}
		c.serve(route)
	}
	c.from("127.0.1.3", internal, "quiet.ns").wantBody(t, "quiet")
	c.from("127.0.1.2", internal, "quiet.ns").wantRefusal(t, http.StatusForbidden, dispatch.ReasonSourceNotAllowed)
	c.from("127.0.1.2", public, "quiet.example.com").wantBody(t, "quiet")
	c.from("127.0.1.2", internal, "app.ns").wantBody(t, "app")
}

func TestAuthServiceDecidesAndSpeaksToBothSides(t *testing.T) {
	c := newCluster(t)
	g := c.startGateway()
	a := c.readyRoute("app", map[string]string{annotations.AuthURLKey: "http://auth/check?x=1"}, g)
	g.post("app.example.com").wantRefusal(t, http.StatusServiceUnavailable, dispatch.ReasonPolicyUnavailable)

	auth := c.readyRoute("auth", nil, g)
	auth.handler.Store(new(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Cookie") != "session=good" {
			http.Redirect(w, r, "https://login.test/", http.StatusFound)
			return
		}
		w.Header().Set("X-Auth-Request-User", "ada")
		w.Header().Set("Set-Cookie", "session=fresh")
		w.WriteHeader(http.StatusAccepted)
	})))

	got := g.post("app.example.com")
	if got.wantRefusal(t, http.StatusFound, dispatch.ReasonAuthDenied); got.header.Get("Location") != "https://login.test/" || a.lastRequest.Load() != nil {
		t.Errorf("The client got %v, and the app %v", got.header, a.lastRequest.Load())
	}

	got = c.send(t.Context(), g.cfg.Listeners.Public, "app.example.com/public/../admin?a=b", " body", "Cookie", "session=good",
		"X-Auth-Request-Groups", "forged", "X_Auth_Request_User", "forged", "X-Forwarded-Uri", "/public")
	got.wantBody(t, "app body")
	asked, seen := auth.lastRequest.Load(), a.lastRequest.Load()
	if asked.Method != http.MethodGet || asked.RequestURI != "/check?x=1" || asked.ContentLength != 0 || asked.Header.Get("X-Forwarded-Uri") != "/admin?a=b" ||
		asked.Header.Get("X-Forwarded-Method") != http.MethodPost || asked.Header.Get("X-Forwarded-Host") != "app.example.com" {
		t.Errorf("The auth Service got %s %s %v", asked.Method, asked.RequestURI, asked.Header)
	}
	if seen.RequestURI != "/admin?a=b" || seen.Header.Get("X-Auth-Request-User") != "ada" || strings.Contains(fmt.Sprint(seen.Header), "forged") ||
		got.header.Get("Set-Cookie") != "session=fresh" {
		t.Errorf("The app got %s %v, and the client %v", seen.RequestURI, seen.Header, got.header)
	}

	// The same server, as a plain core Service.
	route := c.newRoute("app", "app")
	route.Annotations = map[string]string{annotations.AuthURLKey: "plain:4180"}
	route.Status.Routing.Policy = &v1.RoutingPolicy{Hosts: route.Status.Routing.Hosts, AuthService: "plain", AuthAddress: auth.pod.Status.PodIP + ":" + c.portText()}
	c.serve(route)
	g.post("app.example.com", "Cookie", "session=good").wantBody(t, "app")
	g.post("app.example.com").wantRefusal(t, http.StatusFound, dispatch.ReasonAuthDenied)
}

func TestRateLimitIsSharedByTheGateways(t *testing.T) {
	c := newCluster(t)
	first, second := c.startGateway(), c.startGateway()
	for _, g := range []*running{first, second} {
		pod := &corev1.Pod{ObjectMeta: meta(g.name), Status: corev1.PodStatus{PodIP: "127.0.0.1"}}
		port := int32(g.cfg.Listeners.Forward.Addr().(*net.TCPAddr).Port)
		pod.Spec.Containers = []corev1.Container{{Ports: []corev1.ContainerPort{{Name: "forward", ContainerPort: port}}}}
		put(c.gateways, pod)
	}
	c.readyRoute("app", map[string]string{annotations.RateLimitKey: "1000/h"}, first, second)

	for range 1000 {
		first.post("app.example.com").wantBody(t, "app")
	}
	// Alone, the second would admit 1,000 too, which takes longer than it takes to hear the first.
	var got answer
	admitted := 0
	c.await("the second gateway refuses", func() bool {
		admitted++
		got = second.post("app.example.com")
		return got.status != http.StatusOK
	})
	got.wantRefusal(t, http.StatusTooManyRequests, dispatch.ReasonRateLimited)
	if after, _ := strconv.Atoi(got.header.Get("Retry-After")); after < 1 || admitted >= 1000 {
		t.Errorf("The second gateway admitted %d, and then answered with %v", admitted, got.header)
	}
}

func TestClientRateLimitAndWhoMayUseUpARate(t *testing.T) {
	c := newCluster(t)
	g := c.startGateway()
	c.readyRoute("app", map[string]string{annotations.ClientRateLimitKey: "1/h", annotations.RateLimitKey: "2/h", annotations.AllowFromKey: "127.0.1.0/24"}, g)
	public := g.cfg.Listeners.Public
	for range 3 {
		c.from("127.0.2.1", public, "app.example.com").wantRefusal(t, http.StatusForbidden, dispatch.ReasonSourceNotAllowed)
	}
	c.from("127.0.1.1", public, "app.example.com").wantBody(t, "app")
	c.from("127.0.1.1", public, "app.example.com", "X-Forwarded-For", "127.0.1.7").wantRefusal(t, http.StatusTooManyRequests, dispatch.ReasonClientRateLimited)
	c.from("127.0.1.2", public, "app.example.com").wantBody(t, "app")
	c.from("127.0.1.3", public, "app.example.com").wantRefusal(t, http.StatusTooManyRequests, dispatch.ReasonRateLimited)
}

func TestHeldRequestMeetsAPolicyThatCameMeanwhile(t *testing.T) {
	c := newCluster(t)
	g := c.startGateway()
	c.setRevision("rev")
	c.serve(c.newRoute("app", "rev"))
	held := g.hold("")

	c.setRevision("next")
	c.readyApp("pod", "next")
	route := c.newRoute("app", "next")
	route.Annotations = map[string]string{annotations.AllowCallersKey: "shop/*"}
	c.serve(route)
	(<-held).wantRefusal(t, http.StatusUnauthorized, dispatch.ReasonUnauthenticated)
}

func TestRouteIsNotServedUntilItsPolicyCanBeEnforced(t *testing.T) {
	c := newCluster(t)
	c.issuer.Down.Store(true)
	g := c.startGateway()
	c.setRevision("rev")
	route := c.newRoute("app", "rev")
	route.Annotations = map[string]string{annotations.AllowCallersKey: "shop/*"}
	put(c.routes, route)
	c.serve(c.newRoute("later", "rev"))

	g.post("app.example.com", "Authorization", c.bearer("shop/a", appAudience)).wantRefusal(t, http.StatusServiceUnavailable, dispatch.ReasonPolicyUnavailable)
	if len(c.reports.Lagging(route.UID, route.Status.Routing.Version)) == 0 {
		t.Error("A gateway with no keys reports that it serves the Route")
	}
	c.issuer.Down.Store(false)
	c.awaitServed(route.UID, route.Status.Routing.Version)
}

// Each policy refuses this test's client. The app is asleep, so a request that got through would be held, and reported.
func TestNoWayAroundAPolicy(t *testing.T) {
	for name, policy := range map[string]map[string]string{
		"callers": {annotations.AllowCallersKey: "shop/checkout"},
		"sources": {annotations.AllowFromKey: "192.0.2.0/24"},
		"auth":    {annotations.AuthURLKey: "deny/fail"},
		"invalid": {annotations.RateLimitKey: "many"},
	} {
		t.Run(name, func(t *testing.T) {
			c := newCluster(t)
			g := c.startGateway()
			c.readyRoute("open", nil, g)
			c.readyRoute("deny", nil, g)
			c.serveEveryWayToApp(policy)
			tokens := []string{"", "Bearer x", c.bearer("shop/other", appAudience), c.bearer("shop/checkout", "serving.knative.dev/route/ns/open")}

			var counted atomic.Bool
			c.reports.Watch(report.Watcher{Revision: func(uid types.UID, _, after report.Revision) {
				if uid != "open" && uid != "deny" && uid != "marker" && (after.Held > 0 || after.Load != report.Load{}) {
					counted.Store(true)
				}
			}})

			refused := 0
			for seed := range uint64(600) {
				request, status := g.sendAnyhow(rand.New(rand.NewPCG(seed, 0)), tokens)
				if status == 0 {
					t.Fatalf("Seed %d: this request got no answer, so it was let through:\n%s", seed, request)
				}
				if status != http.StatusOK && status != http.StatusNotFound && status != http.StatusBadRequest {
					refused++
				}
			}
			// Load is reported once a second. The report of this request covers all before it.
			c.readyRoute("marker", nil, g)
			c.await("the load has been reported", func() bool {
				g.post("marker.example.com")
				return c.reports.Revision("marker").Requests > 0
			})
			if counted.Load() {
				t.Error("A refused request was reported as load")
			}
			if refused < 200 {
				t.Errorf("Only %d requests came as far as the policy", refused)
			}
		})
	}
}

// serveEveryWayToApp gives the Service "app" a policy, a tag, a Revision with no traffic, mappings and HTTPRoutes.
func (c *cluster) serveEveryWayToApp(policy map[string]string) {
	cert, key, err := report.GenerateIdentity()
	c.must(err)
	c.setSecret(certsecret.Default, cert, key)
	c.setRevision("rev")
	c.setRevision("tagged")
	retired := c.setRevision("retired")
	retired.Labels["serving.knative.dev/service"] = "app"
	put(c.services, retired)
	c.setRevision("last")
	c.serve(c.newRoute("last", "last"))

	route := c.newRoute("app", "rev")
	route.Annotations, route.Status.Routing.TagHeader = policy, true
	route.Status.Traffic = append(route.Status.Traffic, v1.TrafficTarget{RevisionName: "tagged", Tag: "new"})
	hosts := append([]v1.Host{{Name: "new-app.example.com", Tag: "new", Public: true}, {Name: "new-app.ns", Tag: "new"}}, route.Status.Routing.Hosts...)
	route.Status.Routing.Hosts, route.Status.Routing.Policy = nil, &v1.RoutingPolicy{Hosts: hosts}
	c.serve(route)

	for host, target := range map[string]string{"mapped.test": "app.ns", "tag.mapped.test": "new-app.ns"} {
		mapping := &v1beta1.DomainMapping{ObjectMeta: meta(host)}
		mapping.Status.Routing = &v1beta1.Routing{Version: 1, Target: target}
		put(c.mappings, mapping)
		c.awaitServed(mapping.UID, 1)
	}
	forge := func(r *rule) {
		r.Rewrite = &routingv1alpha1.Rewrite{Host: "open.example.com", Prefix: new("/")}
		r.Request = &routingv1alpha1.HeaderEdit{Set: pairs{{Name: "X-Forwarded-For", Value: "192.0.2.1"}}}
	}
	for _, host := range []string{"shop.test", "*.wild.test"} {
		c.serveRules(host, toRoute("/open", "open"), toRoute("/", "app"), toRoute("/tag", "new-app"), toRoute("/forge", "app", forge), toRoute("/own", "rev"))
	}
}

// sendAnyhow sends a request of random spelling to a random listener. The status is 0 if no answer comes.
func (g *running) sendAnyhow(random *rand.Rand, tokens []string) (request string, status int) {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	host := pick("app.example.com", "app.ns", "new-app.example.com", "new-app.ns", "mapped.test", "tag.mapped.test", "shop.test", "shop.test", "a.wild.test",
		"rev.ns", "tagged.ns.svc", "retired.ns.svc.cluster.local", "open.example.com")
	host = pick(host, host, strings.ToUpper(host)) + pick("", "", ".", ":80")
	target := pick("", "", "", "http://"+host, "http://app.example.com")
	for range 1 + random.IntN(3) {
		target += pick("/", "/open", "/open", "/tag", "/forge", "/own", "/..", "//", "/%2e%2e", "%2f..", "/healthz", "/demand", "/.well-known/acme-challenge/x", ";")
	}
	request = fmt.Sprintf("%s %s HTTP/1.1\r\nHost: %s\r\nAuthorization: %s\r\n", pick("GET", "POST", "OPTIONS", "HEAD"), target, host, pick(tokens...))
	for range random.IntN(4) {
		request += pick("Knative-Serving-Tag: new", "K-Original-Host: open.example.com", "X-Forwarded-For: 192.0.2.1", "Forwarded: for=192.0.2.1",
			"Ebbtide-Caller: shop/checkout", "Ebbtide-Handoff: ns/rev 0 0 0 0 0", "Connection: X-Forwarded-For, Authorization", "Cookie: ebbtide-affinity=rev_pod",
			"Connection: Upgrade\r\nUpgrade: websocket", "K-Network-Probe: probe\r\nK-Network-Hash: x", "X-Forwarded-Proto: https") + "\r\n"
	}
	request += "\r\n"

	listeners := g.cfg.Listeners
	l := []net.Listener{listeners.Public, listeners.PublicTLS, listeners.Internal}[random.IntN(3)]
	conn, err := net.Dial("tcp", l.Addr().String())
	g.c.must(err)
	defer conn.Close()
	g.c.must(conn.SetDeadline(time.Now().Add(patience)))
	if l == listeners.PublicTLS {
		conn = tls.Client(conn, &tls.Config{InsecureSkipVerify: true}) //nolint:gosec // The certificate is not what is tested.
	}
	_, err = io.WriteString(conn, request)
	g.c.must(err)
	response, err := http.ReadResponse(bufio.NewReader(conn), &http.Request{Method: http.MethodHead})
	if err != nil {
		return request, 0
	}
	response.Body.Close()
	return request, response.StatusCode
}
