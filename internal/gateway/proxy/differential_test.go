package proxy

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/http/httputil"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	gocmp "github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// newStandardProxy is httputil.ReverseProxy, set up for the same job.
func newStandardProxy(t testing.TB, upstream string) *httputil.ReverseProxy {
	transport := &http.Transport{DisableCompression: true, MaxIdleConnsPerHost: maxIdleConns, ExpectContinueTimeout: continueTimeout}
	t.Cleanup(transport.CloseIdleConnections)
	return &httputil.ReverseProxy{
		Transport: transport,
		ErrorLog:  quietLog,
		Rewrite: func(r *httputil.ProxyRequest) {
			r.Out.URL.Scheme, r.Out.URL.Host = "http", upstream
			r.Out.URL.RawQuery = r.In.URL.RawQuery
			r.Out.Trailer = r.In.Trailer
			r.SetXForwarded()
		},
	}
}

// bothProxies returns the addresses of ours and of the standard one, in front of app.
func bothProxies(t testing.TB, app string) (ours, standard string) {
	reference := newStandardProxy(t, app)
	return newGateway(t, Options{}, newUpstream(t, app, HTTP1)).address,
		serveApp(t, reference.ServeHTTP)
}

// sameMessage leaves out the fields in which the two may differ: framing, the
// forwarded headers, and those that net/http makes up.
var sameMessage = gocmp.Options{cmpopts.EquateEmpty(), cmpopts.IgnoreMapEntries(func(name string, _ []string) bool {
	switch name {
	case "Date", "Connection", "Content-Length", "Content-Type", "Expect", forwardedHeader, forwardedHostHeader:
		return true
	}
	return false
})}

// outline drops what may differ of a failure: our words, and how much came before a break.
func (r reply) outline() reply {
	switch {
	case r.Broken:
		return reply{Broken: true}
	case r.Status == http.StatusBadGateway:
		return reply{Status: r.Status}
	}
	return r
}

const chunkedHead = "HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n"

var exchanges = []struct {
	name              string
	request, response string // Default to getRequest and okResponse.
	early             bool   // The app answers without reading the body.
	hangUp            bool   // The app closes the connection after its response.
	status            int    // Zero for a broken response.
}{
	{name: "plain", status: 200},
	{name: "escapes and odd queries", request: "GET /a%2Fb//../c%7e?x=1;y=%zz&& HTTP/1.1\r\nHost: App:80\r\n\r\n", status: 200},
	{name: "leading double slash", request: "GET //a/b? HTTP/1.1\r\nHost: app\r\n\r\n", status: 200},
	{name: "absolute target", request: "GET http://app/p?q HTTP/1.1\r\nHost: other\r\n\r\n", status: 200},
	{name: "HTTP/1.0 client", request: "GET / HTTP/1.0\r\nHost: app\r\n\r\n", response: chunkedHead + "\r\n1\r\na\r\n0\r\n\r\n", status: 200},
	{name: "repeated and empty fields", request: "GET / HTTP/1.1\r\nHost: app\r\nA: 1\r\na: 2\r\nB:\r\n\r\n",
		response: "HTTP/1.1 200 OK\r\nSet-Cookie: a\r\nSet-Cookie: b\r\nContent-Length: 0\r\n\r\n", status: 200},
	{name: "hop-by-hop fields",
		request:  "GET / HTTP/1.1\r\nHost: app\r\nConnection: a, keep-alive\r\nA: 1\r\nKeep-Alive: 5\r\nTE: gzip, trailers\r\nProxy-Authorization: x\r\nUpgrade: y\r\n\r\n",
		response: "HTTP/1.1 200 OK\r\nConnection: b\r\nB: 1\r\nKeep-Alive: timeout=5\r\nContent-Length: 0\r\n\r\n", status: 200},
	{name: "short body", request: postRequest, status: 200},
	{name: "empty body", request: "POST / HTTP/1.1\r\nHost: app\r\nContent-Length: 0\r\n\r\n", status: 200},
	{name: "body of several reads", request: "POST / HTTP/1.1\r\nHost: app\r\nContent-Length: 9000\r\n\r\n" + strings.Repeat("abc", 3000), status: 200},
	{name: "long bodies", request: "PUT / HTTP/1.1\r\nHost: app\r\nContent-Length: 300000\r\n\r\n" + strings.Repeat("abc", 100000),
		response: "HTTP/1.1 201 Created\r\nContent-Length: 300000\r\n\r\n" + strings.Repeat("xyz", 100000), status: 201},
	{name: "long chunk", request: "POST / HTTP/1.1\r\nHost: app\r\nTransfer-Encoding: chunked\r\n\r\n30000\r\n" + strings.Repeat("abc", 0x10000) + "\r\n0\r\n\r\n", status: 200},
	{name: "chunks and trailers",
		request:  "POST / HTTP/1.1\r\nHost: app\r\nTransfer-Encoding: chunked\r\nTrailer: Sum\r\n\r\n2;x=y\r\nab\r\n1\r\nc\r\n0\r\nSum: 3\r\n\r\n",
		response: chunkedHead + "Trailer: Sum\r\n\r\n1\r\na\r\n1\r\nb\r\n0\r\nSum: 2\r\n\r\n", status: 200},
	{name: "unannounced trailer", response: chunkedHead + "\r\n0\r\nSum: 0\r\n\r\n", status: 200},
	{name: "length beside chunks", request: "POST / HTTP/1.1\r\nHost: app\r\nContent-Length: 1\r\nTransfer-Encoding: chunked\r\n\r\n2\r\nab\r\n0\r\n\r\n",
		response: chunkedHead + "Content-Length: 9\r\n\r\n1\r\na\r\n0\r\n\r\n", status: 200},
	{name: "early hints", response: "HTTP/1.1 103 Early Hints\r\nLink: </a>\r\n\r\nHTTP/1.1 102 Processing\r\n\r\n" + okResponse, status: 200},
	{name: "HEAD", request: "HEAD / HTTP/1.1\r\nHost: app\r\n\r\n", response: "HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\n", status: 200},
	{name: "HEAD of chunks", request: "HEAD / HTTP/1.1\r\nHost: app\r\n\r\n", response: chunkedHead + "\r\n", status: 200},
	{name: "no content", response: "HTTP/1.1 204 No Content\r\n\r\n", status: 204},
	{name: "not modified", response: "HTTP/1.1 304 Not Modified\r\nContent-Length: 9\r\nEtag: a\r\n\r\n", status: 304},
	{name: "early reply", request: postRequest, response: "HTTP/1.1 401 No\r\nConnection: close\r\nContent-Length: 2\r\n\r\nno", early: true, status: 401},
	{name: "body that ends with the connection", response: "HTTP/1.0 200 OK\r\n\r\nall", hangUp: true, status: 200},
	{name: "bytes after the body", response: okResponse + "HTTP/1.1 500 Stray\r\nContent-Length: 0\r\n\r\n", status: 200},
	{name: "dies within a length", response: "HTTP/1.1 200 OK\r\nContent-Length: 9\r\n\r\nab", hangUp: true},
	{name: "dies between chunks", response: chunkedHead + "\r\n1\r\na\r\n", hangUp: true},
	{name: "bad chunk", response: chunkedHead + "\r\n1\r\na\r\nzz\r\n", hangUp: true},
	{name: "dies within the header", response: "HTTP/1.1 200 OK\r\nA: ", hangUp: true, status: 502},
	{name: "not HTTP", response: "hello\r\n\r\n", status: 502},
	{name: "two lengths", response: "HTTP/1.1 200 OK\r\nContent-Length: 1\r\nContent-Length: 2\r\n\r\nab", status: 502},
	{name: "switch that nobody asked for", response: "HTTP/1.1 101 Switching\r\nConnection: upgrade\r\nUpgrade: x\r\n\r\n", status: 502},
}

func TestAgreesWithReverseProxy(t *testing.T) {
	for _, tc := range exchanges {
		t.Run(tc.name, func(t *testing.T) {
			t.Parallel()
			request := cmp.Or(tc.request, getRequest)
			method, _, _ := strings.Cut(request, " ")
			requests := make(chan seen, 10)
			ours, standard := bothProxies(t, serveScript(t, func(w *wire) {
				for {
					r, err := http.ReadRequest(w.in)
					if err != nil {
						return
					}
					if tc.early {
						r.Body = http.NoBody
					}
					requests <- see(r)
					w.send(cmp.Or(tc.response, okResponse))
					if tc.hangUp {
						return
					}
					if tc.early {
						_, _ = io.Copy(io.Discard, w.in)
					}
				}
			}))
			want := dial(t, standard).send(request).replyTo(method).outline()
			wantSeen := receive(t, requests)
			if want.Status != tc.status {
				t.Errorf("Status by ReverseProxy = %d, want %d", want.Status, tc.status)
			}
			// The later rounds meet whatever the first left in the pool.
			for round := range 4 {
				got := dialers[round%2](t, ours).send(request).replyTo(method).outline()
				if diff := gocmp.Diff(want, got, sameMessage); diff != "" {
					t.Errorf("Response (-ReverseProxy +ours):\n%s", diff)
				}
				if diff := gocmp.Diff(wantSeen, receive(t, requests), sameMessage); diff != "" {
					t.Errorf("Request (-ReverseProxy +ours):\n%s", diff)
				}
			}
		})
	}
}

// FuzzResponse has an app send anything, and compares what the client gets.
func FuzzResponse(f *testing.F) {
	for _, tc := range exchanges {
		if len(tc.response) < 1000 {
			f.Add(tc.response)
		}
	}
	var response atomic.Pointer[string]
	ours, standard := bothProxies(f, serveScript(f, func(w *wire) {
		if _, ok := w.request(); ok {
			w.send(*response.Load())
		}
	}))
	f.Fuzz(func(t *testing.T, sent string) {
		// Unlike ReverseProxy, we refuse a status below 100, and let no app give a reason.
		if strings.Contains(sent, " 0") && !strings.Contains(sent, ": 0") || strings.Contains(strings.ToLower(sent), "ebbtide") {
			t.Skip()
		}
		response.Store(&sent)
		ask := func(address string) reply {
			w := dial(t, address)
			_ = w.SetLinger(0) // Or a long run would use up the ports.
			r := w.send(getRequest).reply().outline()
			r.Informational = nil // We drop a 100 that was not asked for.
			return r
		}
		got, want := ask(ours), ask(standard)
		if want.Broken && got.Status == http.StatusBadGateway {
			return
		}
		if diff := gocmp.Diff(want, got, sameMessage); diff != "" {
			t.Errorf("Response (-ReverseProxy +ours):\n%s", diff)
		}
	})
}

// FuzzRequest has a client send anything that net/http accepts. The app must
// see that one request, and nothing after it.
func FuzzRequest(f *testing.F) {
	for _, tc := range exchanges {
		if len(tc.request) < 1000 {
			f.Add(tc.request)
		}
	}
	for _, header := range []string{"", "Host: a b\r\n", "Host:\r\n", "Host: a\r\nA b: c\r\n", "Host: a\r\nContent-Length : 0\r\n", "Host: a\nA: b\n c\n"} {
		f.Add("GET / HTTP/1.1\r\n" + header + "\r\n")
	}
	requests := make(chan seen, 100)
	g := newGateway(f, Options{}, newUpstream(f, serveScript(f, func(w *wire) {
		for {
			r, ok := w.request()
			if !ok {
				return
			}
			requests <- r
			w.send("HTTP/1.1 204 No Content\r\n\r\n")
		}
	}), HTTP1))
	f.Fuzz(func(t *testing.T, sent string) {
		in := bufio.NewReader(strings.NewReader(sent))
		r, err := http.ReadRequest(in)
		if err != nil || r.ProtoMajor != 1 || r.Header["Expect"] != nil {
			t.Skip()
		}
		want := see(r)
		if rest, _ := io.ReadAll(in); want.Broken || len(rest) > 0 {
			t.Skip()
		}
		w, standard := dial(t, g.address), dialStandard(t, g.address)
		_, _ = w.SetLinger(0), standard.SetLinger(0)
		wantStatus := standard.send(sent).replyTo(r.Method).Status
		if wantStatus == http.StatusNoContent {
			receive(t, requests)
		}
		status := w.send(sent).replyTo(r.Method).Status
		if status != wantStatus {
			t.Fatalf("Status = %d, but %d from net/http's server", status, wantStatus)
		}
		if status != http.StatusNoContent {
			if status == http.StatusBadGateway || len(requests) > 0 {
				t.Fatalf("Status = %d with %d requests at the app, want it refused by the gateway", status, len(requests))
			}
			return
		}
		got := receive(t, requests)
		if !strings.HasPrefix(want.Target, "/") {
			want.Target = strings.ReplaceAll(r.URL.RequestURI(), " ", "%20")
		}
		for _, h := range []http.Header{got.Header, want.Header} {
			removeHopByHop(h)
			h.Del(forwardedForHeader)
			h.Del(forwardedProtoHeader)
			h.Del("Cache-Control") // net/http derives it from Pragma.
		}
		got.Trailer, want.Trailer = nil, nil
		if diff := gocmp.Diff(want, got, sameMessage); diff != "" || len(requests) > 0 {
			t.Errorf("%d further requests; the first (-sent +seen):\n%s", len(requests), diff)
		}
	})
}

// BenchmarkForward sends requests over loopback through each proxy, and to the
// app directly. Every figure includes the client's and the app's share, which
// is the "direct" line.
func BenchmarkForward(b *testing.B) {
	app := serveScript(b, func(w *wire) {
		_ = w.SetDeadline(time.Time{})
		for skipMessage(w.in) {
			w.send("HTTP/1.1 200 OK\r\nContent-Type: text/plain\r\nContent-Length: 3\r\n\r\nok$")
		}
	})
	opts := Options{Timeouts: Timeouts{Total: patience}}
	_, ours := serve(b, ServerConfig{Handler: new(gateway).handler(Trust{}, opts, []*Upstream{newUpstream(b, app, HTTP1)})})
	standard := serveApp(b, newStandardProxy(b, app).ServeHTTP)

	for _, request := range []string{
		"GET / HTTP/1.1\r\nHost: app\r\nX-End: $\r\n\r\n",
		"POST / HTTP/1.1\r\nHost: app\r\nContent-Length: 512\r\n\r\n" + strings.Repeat("a", 511) + "$",
	} {
		for _, via := range [][2]string{{"direct", app}, {"proxy", ours}, {"ReverseProxy", standard}} {
			b.Run(fmt.Sprintf("%s/%s", strings.Fields(request)[0], via[0]), func(b *testing.B) {
				b.ReportAllocs()
				b.SetParallelism(16)
				b.RunParallel(func(pb *testing.PB) {
					w := dial(b, via[1])
					for pb.Next() {
						if !skipMessage(w.send(request).in) {
							b.Error("The connection ended")
							return
						}
					}
				})
			})
		}
	}
}

// skipMessage reads up to the one dollar sign in a benchmark's message, without allocating.
func skipMessage(in *bufio.Reader) bool {
	_, err := in.ReadSlice('$')
	return err == nil
}
