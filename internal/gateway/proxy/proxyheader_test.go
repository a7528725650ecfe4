package proxy

import (
	"io"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"github.com/pires/go-proxyproto"
)

// serveProxied starts a Server that answers with the client's IP address and the body.
func serveProxied(t *testing.T, allowed, required bool) string {
	l := listen(t)
	server := NewServer(ServerConfig{Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		host, _, _ := net.SplitHostPort(r.RemoteAddr)
		body, _ := io.ReadAll(r.Body)
		_, _ = io.WriteString(w, host+string(body))
	})})
	go func() {
		_ = server.Serve(WithProxyHeaders(l, func(netip.Addr) (bool, bool) { return allowed, required }, func(error) {}))
	}()
	t.Cleanup(func() { _ = server.Shutdown(t.Context()) })
	return l.Addr().String()
}

const (
	v1Header     = "PROXY TCP4 192.0.2.7 192.0.2.1 4000 80\r\n"
	plainRequest = "GET / HTTP/1.1\r\nHost: a\r\n\r\n"
)

func TestProxyHeaderNamesTheClientOfEveryRequest(t *testing.T) {
	t.Parallel()
	address := serveProxied(t, true, false)
	v2 := proxyproto.HeaderProxyFromAddrs(2, &net.TCPAddr{IP: net.ParseIP("2001:db8::7"), Port: 4000}, &net.TCPAddr{IP: net.ParseIP("2001:db8::1"), Port: 80})
	long := strings.Repeat("x", 2*fastPathBytes)
	for _, tc := range []struct{ name, header, client string }{
		{"version 1", v1Header, "192.0.2.7"},
		{"version 2", string(must(v2.Format())), "2001:db8::7"},
		{"health check", string(must(proxyproto.HeaderProxyFromAddrs(2, nil, nil).Format())), "127.0.0.1"},
		{"unknown client", "PROXY UNKNOWN\r\n", "127.0.0.1"},
		{"none", "", "127.0.0.1"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			// The long request moves a connection to net/http's server.
			longRequest := "POST / HTTP/1.1\r\nHost: a\r\nContent-Length: 8192\r\n\r\n" + long
			together, apart := dial(t, address), dial(t, address)
			together.send(tc.header+longRequest).reply().want(t, http.StatusOK, tc.client+long)
			dial(t, address).send(tc.header+plainRequest).reply().want(t, http.StatusOK, tc.client)

			apart.send(tc.header)
			apart.send(plainRequest).reply().want(t, http.StatusOK, tc.client)
			apart.send(plainRequest).reply().want(t, http.StatusOK, tc.client)
			apart.send(longRequest).reply().want(t, http.StatusOK, tc.client+long)
		})
	}
}

func TestProxyHeaderIsRefused(t *testing.T) {
	t.Parallel()
	if got := dial(t, serveProxied(t, false, false)).send(v1Header + plainRequest).reply(); got.Status != http.StatusBadRequest {
		t.Errorf("From a peer that is not trusted: got %+v, want 400", got)
	}
	address := serveProxied(t, true, true)
	dial(t, address) // A peer that says nothing holds up no other.
	dial(t, address).send(plainRequest).wantEOF(t)
	dial(t, address).send("PROXY TCP4 nonsense\r\n" + plainRequest).wantEOF(t)
	dial(t, address).send(v1Header+plainRequest).reply().want(t, http.StatusOK, "192.0.2.7")
}
