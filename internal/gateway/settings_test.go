package gateway

import (
	"context"
	"crypto/tls"
	"encoding/hex"
	"encoding/json"
	"io"
	"maps"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	collector "go.opentelemetry.io/proto/otlp/collector/trace/v1"
	otlp "go.opentelemetry.io/proto/otlp/trace/v1"
	"google.golang.org/protobuf/proto"
	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/metrics/metricstest"
)

// configure stores config-gateway, and waits until the gateways have it.
func (c *cluster) configure(data map[string]string, gateways ...*running) {
	var before []*config.Gateway
	for _, g := range gateways {
		before = append(before, g.state.Settings())
	}
	put(c.settings, &corev1.ConfigMap{ObjectMeta: meta(config.GatewayName), Data: data})
	for i, g := range gateways {
		c.await(g.name+" has the settings", func() bool { return g.state.Settings() != before[i] })
	}
}

// lines is an access log.
type lines struct {
	mu   sync.Mutex
	text []byte
}

func (l *lines) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.text = append(l.text, p...)
	return len(p), nil
}

// only waits for a line, and fails if there are more.
func (l *lines) only(c *cluster) (fields map[string]any) {
	c.await("a request is logged", func() bool {
		l.mu.Lock()
		defer l.mu.Unlock()
		if len(l.text) > 0 {
			c.must(json.Unmarshal(l.text, &fields))
		}
		return fields != nil
	})
	return fields
}

func TestProxyProtocolIsBelievedFromTrustedAddressesOnPublicListeners(t *testing.T) {
	c, g, a := onePod(t)
	g.enableTLS()

	viaBalancer := func(scheme string, l net.Listener) answer {
		transport := &http.Transport{
			TLSClientConfig: &tls.Config{InsecureSkipVerify: true}, ForceAttemptHTTP2: true,
			DialContext: func(context.Context, string, string) (net.Conn, error) {
				conn, err := net.Dial("tcp", l.Addr().String())
				if err == nil {
					_, err = io.WriteString(conn, "PROXY TCP4 192.0.2.7 192.0.2.1 4000 80\r\n")
				}
				return conn, err
			},
		}
		return c.get(transport, scheme+"://app.example.com", "")
	}
	l := g.cfg.Listeners

	c.configure(map[string]string{"proxy-protocol": "required", "trusted-proxies": "10.0.0.0/8"}, g)
	if got := viaBalancer("http", l.Public); got.status == http.StatusOK {
		t.Error("A header was taken from an address that is not trusted")
	}
	g.post("app.example.com").wantBody(t, "pod")

	c.configure(map[string]string{"proxy-protocol": "required", "trusted-proxies": "127.0.0.1"}, g)
	for scheme, listener := range map[string]net.Listener{"http": l.Public, "https": l.PublicTLS} {
		viaBalancer(scheme, listener).wantBody(t, "pod")
		if got := a.lastRequest.Load().Header.Get("X-Forwarded-For"); got != "192.0.2.7" {
			t.Errorf("Over %s, X-Forwarded-For = %q", scheme, got)
		}
	}
	c.send(t.Context(), l.Internal, "app.ns", "").wantBody(t, "pod")
}

func TestAccessLogShowsAColdStart(t *testing.T) {
	c, g := oneService(t)
	c.configure(map[string]string{"access-log": "all", "trusted-proxies": "127.0.0.1"}, g)
	held := g.postLater(t.Context(), "app.example.com/a?b", "", "X-Forwarded-For", "192.0.2.9, 192.0.2.7", "User-Agent", "test")
	c.awaitHeld("rev", 1)
	c.readyApp("pod", "rev", g)
	(<-held).wantBody(t, "pod")

	got := c.accessLog.only(c)
	if waking, _ := got["wakingSeconds"].(float64); waking <= 0 || waking > got["seconds"].(float64) {
		t.Errorf("The times are wrong: %v", got)
	}
	for _, varies := range []string{"time", "seconds", "wakingSeconds"} {
		delete(got, varies)
	}
	want := map[string]any{
		"client": "192.0.2.7", "method": "POST", "scheme": "http", "host": "app.example.com", "path": "/a", "protocol": "HTTP/1.1",
		"userAgent": "test", "status": 200.0, "revision": "ns/rev", "pod": "pod",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestTraceRunsFromTheClientThroughTwoGatewaysToTheApp(t *testing.T) {
	const traceID, clientSpan = "0af7651916cd43dd8448eb211c80319c", "b7ad6b7169203331"
	var mu sync.Mutex
	var spans []*otlp.Span
	receiver := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		var export collector.ExportTraceServiceRequest
		if err := proto.Unmarshal(body, &export); err != nil || r.URL.Path != "/v1/traces" {
			t.Errorf("Got a POST to %s: %v", r.URL, err)
			return
		}
		mu.Lock()
		defer mu.Unlock()
		spans = append(spans, export.ResourceSpans[0].ScopeSpans[0].Spans...)
	}))
	t.Cleanup(receiver.Close)

	c, owner, other := limited(t, "pod")
	c.configure(map[string]string{"tracing-endpoint": receiver.URL, "tracing-sampling-rate": "0", "access-log": "all"}, owner, other)
	held := other.postLater(t.Context(), "app.example.com", "", "Traceparent", "00-"+traceID+"-"+clientSpan+"-01", "Tracestate", "a=b")
	owner.awaitSeries(metricstest.Series{"ebbtide_requests_held{" + revLabels + ",waking}": 1})
	a := c.readyApp("pod", "rev", owner)
	(<-held).wantBody(t, "pod")

	// paths names each span by its ancestors.
	paths := map[string]string{clientSpan: "client"}
	c.await("five spans have found their parents", func() bool {
		mu.Lock()
		defer mu.Unlock()
		for _, s := range spans {
			if parent, ok := paths[hex.EncodeToString(s.ParentSpanId)]; ok && hex.EncodeToString(s.TraceId) == traceID && s.EndTimeUnixNano > s.StartTimeUnixNano {
				paths[hex.EncodeToString(s.SpanId)] = parent + "/" + s.Name
			}
		}
		return len(paths) > 5
	})
	got := slices.Sorted(maps.Values(paths))
	const atOwner = "client/POST/forward/POST"
	if diff := cmp.Diff([]string{"client", "client/POST", "client/POST/forward", atOwner, atOwner + "/forward", atOwner + "/waking"}, got); diff != "" {
		t.Errorf("Spans (-want +got):\n%s", diff)
	}
	header := a.lastRequest.Load().Header
	if parent := header.Get("Traceparent"); parent[3:35] != traceID || paths[parent[36:52]] != atOwner+"/forward" || header.Get("Tracestate") != "a=b" {
		t.Errorf("The app got %v; the spans are %v", header, paths)
	}
	if logged := c.accessLog.only(c); logged["traceId"] != traceID {
		t.Errorf("Logged %v", logged)
	}
}
