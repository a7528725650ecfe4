package proxy

import (
	"crypto/tls"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strings"
	"testing"

	"golang.org/x/net/http2"
)

func dialTLS(conn net.Conn) *tls.Conn {
	_, config := mutualTLS()
	config = config.Clone()
	config.ServerName, config.NextProtos, config.DynamicRecordSizingDisabled = "127.0.0.1", nil, true
	return tls.Client(conn, config)
}

// forEachTransport runs a test on a Server without TLS, and on one with it. listenWith returns an address that takes
// cleartext either way.
func forEachTransport(t *testing.T, test func(t *testing.T, listenWith func(http.Handler) string)) {
	t.Run("cleartext", func(t *testing.T) {
		test(t, func(handler http.Handler) string {
			_, address := serve(t, ServerConfig{Handler: handler})
			return address
		})
	})
	t.Run("TLS", func(t *testing.T) {
		test(t, func(handler http.Handler) string {
			config, _ := mutualTLS()
			_, address := serve(t, ServerConfig{Handler: handler, TLS: config})
			return serveScript(t, func(client *wire) {
				server := dialTLS(must(net.Dial("tcp", address)))
				defer server.Close()
				go func() {
					_, _ = io.Copy(server, client)
					_ = server.CloseWrite()
				}()
				_, _ = io.Copy(client, server)
			})
		})
	})
}

func TestRequestsKnowTheirClientAndTLSOnEitherHTTP1Server(t *testing.T) {
	config, _ := mutualTLS()
	l := WithProxyHeaders(listen(t), func(netip.Addr) (bool, bool) { return true, true }, func(error) {})
	_, address := serveOn(t, l, ServerConfig{TLS: config, Handler: http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, fast := w.(*fastResponse)
		fmt.Fprint(w, r.RemoteAddr, " ", len(r.TLS.PeerCertificates), " ", fast)
	})})
	w := dial(t, address).send(v1Header)
	secure := dialTLS(w.TCPConn)
	w.in.Reset(secure)

	must(io.WriteString(secure, getRequest))
	w.reply().want(t, 200, "192.0.2.7:4000 1 true")
	must(io.WriteString(secure, "OPTIONS * HTTP/1.1\r\nHost: app\r\n\r\n"))
	w.reply().want(t, 200, "192.0.2.7:4000 1 false")
}

func TestCleartextOnTheTLSPortIsToldSo(t *testing.T) {
	config, _ := mutualTLS()
	_, address := serve(t, ServerConfig{TLS: config, Handler: http.HandlerFunc(echo)})
	if got := dial(t, address).send(getRequest).reply(); got.Status != http.StatusBadRequest || !strings.Contains(got.Body, "https://") {
		t.Errorf("Got %+v, want a 400 that names the fix", got)
	}
}

func TestALatePrefaceReachesNoHandler(t *testing.T) {
	forEachTransport(t, func(t *testing.T, listenWith func(http.Handler) string) {
		w := dial(t, listenWith(http.HandlerFunc(echo)))
		w.send(getRequest).reply().want(t, 200, "")
		w.send(http2.ClientPreface).reply().wantError(t, http.StatusBadRequest, ReasonBadRequest)
	})
}

func TestAHeldRequestSeesItsTLSClientLeave(t *testing.T) {
	held, left := make(chan struct{}), make(chan struct{})
	config, _ := mutualTLS()
	_, address := serve(t, ServerConfig{TLS: config, Handler: http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		close(held)
		<-r.Context().Done()
		close(left)
	})})
	client := dialTLS(dial(t, address).TCPConn)
	must(io.WriteString(client, getRequest))
	receive(t, held)
	client.Close()
	receive(t, left)
}
