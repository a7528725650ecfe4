package proxy

import (
	"bufio"
	"context"
	"crypto/tls"
	"crypto/x509"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"
)

const (
	// patience bounds every wait. It is reached only when a test fails.
	patience = 30 * time.Second
	// brief is a timeout that a test means to reach.
	brief = 100 * time.Millisecond

	getRequest  = "GET / HTTP/1.1\r\nHost: app\r\n\r\n"
	postRequest = "POST / HTTP/1.1\r\nHost: app\r\nContent-Length: 4\r\n\r\nbody"
	okResponse  = "HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\nok"
)

var quietLog = log.New(io.Discard, "", 0)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func receive[T any](t testing.TB, c <-chan T) T {
	t.Helper()
	select {
	case v := <-c:
		return v
	case <-time.After(patience):
		t.Fatal("Gave up waiting")
		panic("unreachable")
	}
}

func eventually(t testing.TB, what string, holds func() bool) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	if poll(ctx, holds) != nil {
		t.Fatal("Gave up waiting until", what)
	}
}

func listen(t testing.TB) net.Listener {
	l := must(net.Listen("tcp", "127.0.0.1:0"))
	t.Cleanup(func() { l.Close() })
	return l
}

// serve runs a Server until the test ends.
func serve(t testing.TB, cfg ServerConfig) (*Server, string) {
	return serveOn(t, listen(t), cfg)
}

func serveOn(t testing.TB, l net.Listener, cfg ServerConfig) (*Server, string) {
	cfg.ErrorLog = quietLog
	s := NewServer(cfg)
	go func() { _ = s.Serve(l) }()
	t.Cleanup(func() { _ = s.Shutdown(t.Context()) }) // That context has ended, so it closes everything.
	return s, l.Addr().String()
}

// serveApp runs a plain net/http server that speaks HTTP/1.1 and h2c.
func serveApp(t testing.TB, handler http.HandlerFunc) string {
	s, l := &http.Server{Handler: handler, Protocols: new(http.Protocols), ErrorLog: quietLog}, listen(t)
	s.Protocols.SetHTTP1(true)
	s.Protocols.SetUnencryptedHTTP2(true)
	go func() { _ = s.Serve(l) }()
	t.Cleanup(func() { s.Close() })
	return l.Addr().String()
}

// serveScript runs an app that script plays on each connection, which is then closed.
func serveScript(t testing.TB, script func(*wire)) string {
	l := listen(t)
	go func() {
		for {
			conn, err := l.Accept()
			if err != nil {
				return
			}
			go func() {
				defer conn.Close()
				script(newWire(conn))
			}()
		}
	}()
	return l.Addr().String()
}

// refusingAddress returns a port of our own on which nothing listens: that of
// a connection's near end, which no other process can be given meanwhile.
func refusingAddress(t testing.TB) string {
	return dial(t, listen(t).Addr().String()).LocalAddr().String()
}

func newUpstream(t testing.TB, address string, protocol Protocol) *Upstream {
	u := NewUpstream(UpstreamConfig{Address: address, Protocol: protocol})
	t.Cleanup(u.Close)
	return u
}

// gateway is a Server that tries its upstreams in turn.
type gateway struct {
	*Server
	address string
	results chan Result
}

func newGateway(t testing.TB, opts Options, upstreams ...*Upstream) *gateway {
	g := &gateway{results: make(chan Result, 100)}
	g.Server, g.address = serve(t, ServerConfig{Handler: g.handler(Trust{}, opts, upstreams), DrainIdle: patience})
	return g
}

func (g *gateway) handler(trust Trust, opts Options, upstreams []*Upstream) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		x := NewExchange(w, r, trust)
		defer x.Finish()
		var res Result
		for _, u := range upstreams {
			res = u.Forward(x, opts)
			select {
			case g.results <- res:
			default:
			}
			if !res.Retry {
				return
			}
		}
		WriteError(w, r, res.Status, res.Reason, "no upstream is left")
	}
}

func (g *gateway) url() string { return "http://" + g.address }

// wantResult checks the next Result, but for its Err and the fields that TestResultSaysHowFarARequestGot checks.
func (g *gateway) wantResult(t testing.TB, want Result) {
	t.Helper()
	got := receive(t, g.results)
	if want.Err, want.Untouched, want.Responded = got.Err, got.Untouched, got.Responded; got != want {
		t.Errorf("Forward() = %+v, want %+v", got, want)
	}
}

// mutualTLS returns configs by which each side knows the other.
var mutualTLS = sync.OnceValues(func() (server, client *tls.Config) {
	s := httptest.NewTLSServer(nil)
	defer s.Close()
	roots := x509.NewCertPool()
	roots.AddCert(s.Certificate())
	return &tls.Config{Certificates: s.TLS.Certificates, ClientAuth: tls.RequireAnyClientCert},
		&tls.Config{Certificates: s.TLS.Certificates, RootCAs: roots}
})

// newPeer serves handler over mutual TLS, and returns the way to it.
func newPeer(t testing.TB, protocol Protocol, handler http.HandlerFunc) *Upstream {
	server, client := mutualTLS()
	_, address := serve(t, ServerConfig{Handler: handler, TLS: server})
	u := NewUpstream(UpstreamConfig{Address: address, Protocol: protocol, Peer: true, TLS: client})
	t.Cleanup(u.Close)
	return u
}

func viaPeer(t testing.TB, protocol Protocol, app *Upstream) *Upstream {
	return newPeer(t, protocol, new(gateway).handler(Trust{Peer: true}, Options{}, []*Upstream{app}))
}

func newClient(t testing.TB, protocol Protocol) *http.Client {
	transport := &http.Transport{Protocols: new(http.Protocols), DisableCompression: true, MaxIdleConnsPerHost: 64}
	transport.Protocols.SetHTTP1(protocol == HTTP1)
	transport.Protocols.SetUnencryptedHTTP2(protocol == HTTP2)
	t.Cleanup(transport.CloseIdleConnections)
	return &http.Client{Transport: transport, Timeout: patience}
}

var protocolNames = map[Protocol]string{HTTP1: "http1", HTTP2: "http2"}

func forEachProtocol(t *testing.T, test func(*testing.T, Protocol)) {
	for protocol, name := range protocolNames {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, protocol)
		})
	}
}

// forEachPair runs test for each protocol of the client and each of the upstream.
func forEachPair(t *testing.T, test func(t *testing.T, client *http.Client, upstream Protocol)) {
	t.Parallel()
	forEachProtocol(t, func(t *testing.T, client Protocol) {
		forEachProtocol(t, func(t *testing.T, upstream Protocol) { test(t, newClient(t, client), upstream) })
	})
}

// reply is what a client makes of a response.
type reply struct {
	Informational   []string // Status and Link header of each.
	Status          int
	Header, Trailer http.Header
	Body            string
	Broken          bool
}

func readReply(resp *http.Response, err error) reply {
	if err != nil {
		return reply{Broken: true}
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	if resp.Close {
		resp.Header.Set("Connection", "close")
	}
	return reply{Status: resp.StatusCode, Header: resp.Header, Trailer: resp.Trailer, Body: string(body), Broken: err != nil}
}

func fetch(client *http.Client, method, url string, body io.Reader) reply {
	return readReply(client.Do(must(http.NewRequest(method, url, body))))
}

func (r reply) want(t testing.TB, status int, body string) {
	t.Helper()
	if r.Status != status || r.Body != body || r.Broken {
		t.Errorf("Got %d %.200q (broken: %v), want %d %.200q", r.Status, r.Body, r.Broken, status, body)
	}
}

func (r reply) wantError(t testing.TB, status int, reason string) {
	t.Helper()
	if r.Status != status || r.Header.Get(ReasonHeader) != reason || r.Broken ||
		!strings.HasPrefix(r.Header.Get("Content-Type"), "text/plain") {
		t.Errorf("Got %+v, want status %d as plain text with reason %s", r, status, reason)
	}
}

// wire is one end of a connection on which a test speaks HTTP/1 by hand.
type wire struct {
	*net.TCPConn
	in *bufio.Reader
}

func newWire(conn net.Conn) *wire {
	_ = conn.SetDeadline(time.Now().Add(patience))
	return &wire{conn.(*net.TCPConn), bufio.NewReader(conn)}
}

func dial(t testing.TB, address string) *wire {
	// Binding first gives the connection a port that it shares with no other.
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)}}
	w := newWire(must(dialer.Dial("tcp", address)))
	t.Cleanup(func() { w.Close() })
	return w
}

// dialStandard returns a connection to a gateway that net/http's server has taken over.
func dialStandard(t testing.TB, address string) *wire {
	w := dial(t, address)
	w.send("CONNECT app:80 HTTP/1.1\r\nHost: app\r\n\r\n").reply().wantError(t, 405, ReasonMethodNotAllowed)
	return w
}

// dialers reach the two servers of cleartext HTTP/1.1.
var dialers = []func(testing.TB, string) *wire{dial, dialStandard}

func (w *wire) send(s string) *wire {
	_, _ = io.WriteString(w, s) // A failure shows in what the other end does.
	return w
}

// seen is what an app makes of a request.
type seen struct {
	Method, Target, Host string
	Header, Trailer      http.Header
	Body                 string
	Broken               bool
}

func see(r *http.Request) seen {
	body, err := io.ReadAll(r.Body)
	return seen{r.Method, r.RequestURI, r.Host, r.Header, r.Trailer, string(body), err != nil}
}

func (w *wire) request() (seen, bool) {
	r, err := http.ReadRequest(w.in)
	if err != nil {
		return seen{}, false
	}
	return see(r), true
}

func (w *wire) reply() reply { return w.replyTo(http.MethodGet) }

func (w *wire) replyTo(method string) reply {
	var informational []string
	for {
		resp, err := http.ReadResponse(w.in, &http.Request{Method: method})
		if err == nil && resp.StatusCode < http.StatusOK && resp.StatusCode != http.StatusSwitchingProtocols {
			informational = append(informational, resp.Status[:3]+resp.Header.Get("Link"))
			continue
		}
		r := readReply(resp, err)
		r.Informational = informational
		return r
	}
}

func (w *wire) wantText(t testing.TB, want string) {
	t.Helper()
	got := make([]byte, len(want))
	if _, err := io.ReadFull(w.in, got); err != nil || string(got) != want {
		t.Errorf("Read %q, %v; want %q", got, err, want)
	}
}

func (w *wire) wantEOF(t testing.TB) {
	t.Helper()
	if rest, err := io.ReadAll(w.in); err != nil || len(rest) > 0 {
		t.Errorf("Read %q, %v; want the end of the connection", rest, err)
	}
}

func echo(w http.ResponseWriter, r *http.Request) { _, _ = io.WriteString(w, see(r).Body) }

func flush(w http.ResponseWriter, text string) {
	_, _ = io.WriteString(w, text)
	w.(http.Flusher).Flush()
}
