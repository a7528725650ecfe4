package gateway

import (
	"context"
	"fmt"
	"io"
	"net"
	"net/http"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"go.uber.org/zap"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	fcache "k8s.io/client-go/tools/cache/testing"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/gateway/state"
	"ebbtide.dev/serving/internal/gateway/tokens/tokenstest"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

const (
	namespace = "ns"
	patience  = 60 * time.Second

	headerTag, headerDefaultRoute     = "Knative-Serving-Tag", "Knative-Serving-Default-Route"
	headerOriginalHost, headerHandoff = "K-Original-Host", "Ebbtide-Handoff"
)

// cluster stands in for the API server and a controller's Aggregator. Gateways and apps are real servers.
type cluster struct {
	t                                                   testing.TB
	routes, mappings, services, pods, secrets, settings *fcache.FakeControllerSource
	resolved, allPods, gateways                         *fcache.FakeControllerSource
	issuer                                              *tokenstest.Issuer

	identity *report.Identity
	reports  *report.Aggregator
	names    []string
	client   *http.Client
	port     int // Each app listens on this port of a loopback address of its own.
	apps     int
	version  int64

	accessLog lines
}

func newCluster(t testing.TB) *cluster {
	if t, ok := t.(*testing.T); ok {
		t.Parallel()
	}
	c := &cluster{t: t, reports: report.NewAggregator(), issuer: tokenstest.NewIssuer(t)}
	for _, source := range []**fcache.FakeControllerSource{&c.routes, &c.mappings, &c.services, &c.pods, &c.secrets, &c.settings, &c.resolved, &c.allPods, &c.gateways} {
		*source = fcache.NewFakeControllerSource()
		t.Cleanup((*source).Broadcaster.Shutdown)
	}
	c.port = c.listen("127.0.0.1:0").Addr().(*net.TCPAddr).Port

	cert, key, err := report.GenerateIdentity()
	c.must(err)
	c.identity, err = report.ParseIdentity(cert, key)
	c.must(err)
	c.setSecret(report.IdentitySecret, cert, key)

	c.client = &http.Client{
		Transport:     &http.Transport{MaxIdleConnsPerHost: 100},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Timeout:       patience,
	}
	return c
}

func (c *cluster) must(err error) {
	c.t.Helper()
	if err != nil {
		c.t.Fatal(err)
	}
}

func (c *cluster) listen(address string) net.Listener {
	c.t.Helper()
	l, err := net.Listen("tcp", address)
	c.must(err)
	c.t.Cleanup(func() { l.Close() })
	return l
}

// closedAddress is one at which connections are refused.
func (c *cluster) closedAddress() string { return net.JoinHostPort("127.0.3.3", c.portText()) }

func (c *cluster) portText() string { return strconv.Itoa(c.port) }

func (c *cluster) await(what string, done func() bool) {
	c.t.Helper()
	for deadline := time.Now().Add(patience); !done(); time.Sleep(2 * time.Millisecond) {
		if time.Now().After(deadline) {
			c.t.Fatal("Timed out waiting until", what)
		}
	}
}

func put(source *fcache.FakeControllerSource, obj runtime.Object) {
	source.Modify(obj.DeepCopyObject())
}

func meta(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: namespace, Name: name, UID: types.UID(name)}
}

func (c *cluster) setSecret(name string, cert, key []byte) {
	put(c.secrets, &corev1.Secret{ObjectMeta: meta(name), Data: map[string][]byte{corev1.TLSCertKey: cert, corev1.TLSPrivateKeyKey: key}})
}

// setRevision stores a ServerlessService whose Revision has its name for a UID.
func (c *cluster) setRevision(name string, edits ...func(*v1alpha1.ServerlessServiceSpec)) *v1alpha1.ServerlessService {
	sks := &v1alpha1.ServerlessService{ObjectMeta: meta(name), Spec: v1alpha1.ServerlessServiceSpec{Port: int32(c.port), TimeoutSeconds: 300}}
	sks.Labels = map[string]string{keys.RevisionUID: name}
	sks.OwnerReferences = []metav1.OwnerReference{{Name: name, Controller: new(true)}}
	for _, edit := range edits {
		edit(&sks.Spec)
	}
	put(c.services, sks)
	return sks
}

func withHTTPProbe(spec *v1alpha1.ServerlessServiceSpec) {
	spec.Probe = &corev1.Probe{ProbeHandler: corev1.ProbeHandler{HTTPGet: &corev1.HTTPGetAction{Path: "/ready"}}}
}

// newRoute has the public host <name>.example.com and the private one <name>.ns.
func (c *cluster) newRoute(name, revision string) *v1.Route {
	c.version++
	route := &v1.Route{ObjectMeta: meta(name)}
	route.Status.Traffic = []v1.TrafficTarget{{RevisionName: revision, Percent: new(int64(100))}}
	route.Status.Routing = &v1.Routing{Version: c.version, Hosts: []v1.Host{{Name: name + ".example.com", Public: true}, {Name: name + ".ns"}}}
	return route
}

func (c *cluster) serve(route *v1.Route) {
	c.t.Helper()
	put(c.routes, route)
	c.awaitServed(route.UID, route.Status.Routing.Version)
}

func (c *cluster) awaitServed(uid types.UID, version int64) {
	c.t.Helper()
	c.await(fmt.Sprint("every gateway serves ", uid), func() bool { return len(c.reports.Lagging(uid, version)) == 0 })
}

// app is a pod and the server in it. It answers with its name. A request for /block waits for unblock.
type app struct {
	c      *cluster
	pod    *corev1.Pod
	server *http.Server

	unready    atomic.Bool
	probes     atomic.Int32
	open, most atomic.Int32
	// handler, if set, answers every request but the probe.
	handler atomic.Pointer[http.HandlerFunc]
	// sockets holds the listener and its connections.
	sockets     sync.Map
	lastRequest atomic.Pointer[http.Request]
	unblocked   context.Context
	unblock     context.CancelFunc
}

// newApp starts the server. The pod is not stored until update is called.
func (c *cluster) newApp(name, revision string) *app {
	c.apps++
	a := &app{c: c, pod: &corev1.Pod{ObjectMeta: meta(name)}}
	a.unblocked, a.unblock = context.WithCancel(c.t.Context())
	a.pod.Labels = map[string]string{keys.RevisionUID: revision}
	a.pod.Status.PodIP = "127.0.0." + strconv.Itoa(1+c.apps)
	a.start()
	return a
}

// readyApp is newApp for a pod that the kubelet calls ready. It waits until all gateways use it.
func (c *cluster) readyApp(name, revision string, gateways ...*running) *app {
	a := c.newApp(name, revision)
	a.update(ready(true))
	for _, g := range gateways {
		g.awaitInService(a, true)
	}
	return a
}

func (a *app) start() {
	var config net.ListenConfig
	config.SetMultipathTCP(false) // Such a socket takes no packet filter, which setPower needs.
	l, err := config.Listen(context.Background(), "tcp", net.JoinHostPort(a.pod.Status.PodIP, strconv.Itoa(a.c.port)))
	if err != nil {
		a.c.t.Skip("This test needs more loopback addresses than 127.0.0.1:", err)
	}
	server := &http.Server{Handler: a, Protocols: new(http.Protocols)}
	server.Protocols.SetHTTP1(true)
	server.Protocols.SetUnencryptedHTTP2(true)
	server.ConnState = func(conn net.Conn, _ http.ConnState) { a.sockets.Store(conn, nil) }
	a.sockets.Store(l, nil)
	a.server = server
	go func() { _ = server.Serve(l) }()
	a.c.t.Cleanup(func() { server.Close() })
}

func (a *app) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.URL.Path == "/ready" {
		if a.unready.Load() {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		a.probes.Add(1)
		return
	}
	for open, most := a.open.Add(1), a.most.Load(); open > most && !a.most.CompareAndSwap(most, open); {
		most = a.most.Load()
	}
	defer a.open.Add(-1)
	a.lastRequest.Store(r.Clone(context.Background()))
	body, _ := io.ReadAll(r.Body)
	if handler := a.handler.Load(); handler != nil {
		(*handler)(w, r)
		return
	}
	switch r.URL.Path {
	case "/block":
		<-a.unblocked.Done()
	case "/work":
		time.Sleep(2 * time.Millisecond)
	case "/fail":
		w.WriteHeader(http.StatusInternalServerError)
	case "/crash":
		panic(http.ErrAbortHandler)
	}
	_, _ = io.WriteString(w, a.pod.Name+string(body))
}

func (a *app) update(edits ...func(*corev1.Pod)) {
	for _, edit := range edits {
		edit(a.pod)
	}
	put(a.c.pods, a.pod)
}

func ready(is bool) func(*corev1.Pod) {
	status := corev1.ConditionFalse
	if is {
		status = corev1.ConditionTrue
	}
	return func(pod *corev1.Pod) {
		pod.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: status}}
	}
}

func drainRequested(request string) func(*corev1.Pod) {
	return func(pod *corev1.Pod) { pod.Annotations = map[string]string{keys.Drain: request} }
}

// running is a Gateway whose reports the cluster's Aggregator reads.
type running struct {
	*Gateway
	c    *cluster
	name string
	// stop begins the shutdown, and wait returns what Run did.
	stop func()
	wait func() error
}

func (c *cluster) startGateway(edits ...func(*Gateway)) *running {
	c.t.Helper()
	listen := func() net.Listener { return c.listen("127.0.0.1:0") }
	g := &running{c: c, name: "gateway-" + strconv.Itoa(len(c.names)), Gateway: New(Config{
		Sources: state.Sources{
			Routes: c.routes, DomainMappings: c.mappings, ServerlessServices: c.services, Pods: c.pods, Secrets: c.secrets, Settings: c.settings,
			ResolvedRoutes: c.resolved, AllPods: c.allPods, Gateways: c.gateways, Get: c.issuer.Get,
		},
		Listeners: Listeners{Public: listen(), PublicTLS: listen(), Internal: listen(), Reports: listen(), Forward: listen()},
		Logger:    zap.NewNop(), AccessLog: &c.accessLog, MaxHeld: 1000, MaxHeldPerRevision: 50, ShutdownDelay: 200 * time.Millisecond, ShutdownTimeout: patience,
	})}
	for _, edit := range edits {
		edit(g.Gateway)
	}

	ctx, stop := context.WithCancel(context.Background())
	done := make(chan error, 1)
	go func() { done <- g.Run(ctx) }()
	g.stop, g.wait = stop, sync.OnceValue(func() error { return <-done })

	c.names = append(c.names, g.name)
	c.reports.SetGateways(c.names...)
	following, stopFollowing := context.WithCancel(context.Background())
	go report.Subscribe(following, g.cfg.Listeners.Reports.Addr().String(), func() *report.Identity { return c.identity }, c.reports.Reader(g.name))

	c.t.Cleanup(func() {
		c.client.CloseIdleConnections()
		stop()
		// An owner would wait for a controller to name another.
		c.await("the gateway is leaving", func() bool { return g.lastPeer.Load() != nil })
		g.lastPeer.Store(&time.Time{})
		if err := g.wait(); err != nil {
			c.t.Error("Run() =", err)
		}
		stopFollowing()
	})
	c.await("the gateway is ready", g.Ready)
	return g
}

func (g *running) awaitInService(a *app, want bool) {
	g.c.t.Helper()
	g.c.await(fmt.Sprint(a.pod.Name, " is in service: ", want), func() bool {
		rev := g.state.Revision(namespace + "/" + a.pod.Labels[keys.RevisionUID])
		return rev != nil && rev.Queue.InService(a.pod.UID) == want
	})
}

type answer struct {
	status       int
	body, reason string
	header       http.Header
	err          error
}

// send POSTs, so that no replay can hide a loss. The target is a host and a path.
func (c *cluster) send(ctx context.Context, l net.Listener, target, body string, headers ...string) answer {
	host, path, _ := strings.Cut(target, "/")
	return do(ctx, c.client, http.MethodPost, "http://"+l.Addr().String()+"/"+path, host, body, headers...)
}

// get sends a GET over a connection of its own.
func (c *cluster) get(transport *http.Transport, url, host string, headers ...string) answer {
	defer transport.CloseIdleConnections()
	return do(c.t.Context(), &http.Client{Transport: transport}, http.MethodGet, url, host, "", headers...)
}

// do sends one request. Headers are pairs of name and value.
func do(ctx context.Context, client *http.Client, method, url, host, content string, headers ...string) answer {
	req, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(content))
	if err != nil {
		return answer{err: err}
	}
	req.Host = host
	for i := 0; i < len(headers); i += 2 {
		req.Header.Set(headers[i], headers[i+1])
	}
	resp, err := client.Do(req)
	if err != nil {
		return answer{err: err}
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	return answer{resp.StatusCode, string(body), resp.Header.Get(proxy.ReasonHeader), resp.Header, err}
}

func (g *running) post(target string, headers ...string) answer {
	return g.c.send(context.Background(), g.cfg.Listeners.Public, target, "", headers...)
}

// get sends the Route "app" a request that may be replayed.
func (g *running) get() answer {
	return g.c.get(new(http.Transport), "http://"+g.cfg.Listeners.Public.Addr().String(), "app.example.com")
}

func (g *running) postLater(ctx context.Context, target, body string, headers ...string) <-chan answer {
	done := make(chan answer, 1)
	go func() { done <- g.c.send(ctx, g.cfg.Listeners.Public, target, body, headers...) }()
	return done
}

// hold sends a request to the Route "app", and waits until it is held.
func (g *running) hold(body string) <-chan answer {
	defer g.c.awaitHeld("rev", 1)
	return g.postLater(g.c.t.Context(), "app.example.com", body)
}

// block sends a request to the Route "app", and waits until it is open on a.
func (g *running) block(ctx context.Context, a *app) <-chan answer {
	defer g.c.await("the request has arrived", func() bool { return a.open.Load() == 1 })
	return g.postLater(ctx, "app.example.com/block", "")
}

func (a answer) wantBody(t testing.TB, body string) {
	t.Helper()
	if a.err != nil || a.status != http.StatusOK || a.body != body {
		t.Fatalf("Got %d %.100q, error %v; want 200 %.100q", a.status, a.body, a.err, body)
	}
}

func (a answer) wantRefusal(t testing.TB, status int, reason string) {
	t.Helper()
	if a.err != nil || a.status != status || a.reason != reason {
		t.Fatalf("Got %d, reason %q, body %q, error %v; want %d, reason %q", a.status, a.reason, a.body, a.err, status, reason)
	}
}

func (c *cluster) awaitHeld(revision types.UID, want int) {
	c.t.Helper()
	c.await(fmt.Sprintf("%d requests are reported held for %s", want, revision), func() bool { return c.reports.Revision(revision).Held == want })
}
