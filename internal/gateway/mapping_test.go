package gateway

import (
	"bytes"
	"crypto/tls"
	"encoding/pem"
	"net/http"
	"strconv"
	"testing"

	"ebbtide.dev/serving/internal/gateway/dispatch"
	"ebbtide.dev/serving/internal/protocol/certsecret"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
)

func (c *cluster) setMapping(host string, routing v1beta1.Routing) {
	mapping := &v1beta1.DomainMapping{ObjectMeta: meta(host)}
	routing.Version = 1
	mapping.Status.Routing = &routing
	put(c.mappings, mapping)
}

// setCertificate stores a new certificate, and returns it as it is sent.
func (c *cluster) setCertificate(name string) []byte {
	cert, key, err := report.GenerateIdentity()
	c.must(err)
	c.setSecret(name, cert, key)
	block, _ := pem.Decode(cert)
	return block.Bytes
}

func (g *running) enableTLS() {
	g.c.setCertificate(certsecret.Default)
	g.c.await("the certificate is loaded", func() bool { return g.certificateFor("app.example.com") != nil })
}

func (g *running) certificateFor(serverName string) []byte {
	conn, err := tls.Dial("tcp", g.cfg.Listeners.PublicTLS.Addr().String(), &tls.Config{ServerName: serverName, InsecureSkipVerify: true})
	if err != nil {
		return nil
	}
	defer conn.Close()
	return conn.ConnectionState().PeerCertificates[0].Raw
}

func (g *running) getOverHTTP2(serverName, host string) answer {
	transport := &http.Transport{TLSClientConfig: &tls.Config{ServerName: serverName, InsecureSkipVerify: true}, Protocols: new(http.Protocols)}
	transport.Protocols.SetHTTP2(true)
	return g.c.get(transport, "https://"+g.cfg.Listeners.PublicTLS.Addr().String(), host)
}

func TestMappingToARoute(t *testing.T) {
	c := newCluster(t)
	g := c.startGateway()
	c.setMapping("shop.example.org", v1beta1.Routing{Target: "app.ns"})
	put(c.routes, c.newRoute("app", "rev"))
	c.setRevision("rev")
	c.awaitServed("shop.example.org", 1)

	a := c.readyApp("pod", "rev", g)
	g.post("shop.example.org").wantBody(t, "pod")
	if got := a.lastRequest.Load().Host; got != "shop.example.org" {
		t.Errorf("The app saw Host %q", got)
	}
}

func TestMappingToACoreService(t *testing.T) {
	c := newCluster(t)
	a := c.newApp("plain", "")
	g := c.startGateway(func(g *Gateway) { g.dispatcher.ServicePort = strconv.Itoa(c.port) })
	c.setMapping("shop.example.org", v1beta1.Routing{Target: "plain.ns.svc.cluster.local", ClusterIP: a.pod.Status.PodIP})
	c.awaitServed("shop.example.org", 1)

	g.post("shop.example.org", headerOriginalHost, "forged").wantBody(t, "plain")
	if seen := a.lastRequest.Load(); seen.Host != "plain.ns.svc.cluster.local" || seen.Header.Get(headerOriginalHost) != "shop.example.org" {
		t.Errorf("The app saw Host %q and %v", seen.Host, seen.Header)
	}

	a.server.Close()
	if got := g.post("shop.example.org"); got.status != http.StatusBadGateway || got.reason == "" {
		t.Errorf("With the Service down, got %+v", got)
	}
}

func TestCertificatesBySNI(t *testing.T) {
	c, g, a := onePod(t)
	offers := func(serverName string, want []byte) {
		t.Helper()
		c.await(serverName+" has the right certificate", func() bool { return bytes.Equal(g.certificateFor(serverName), want) })
	}
	offers("app.example.com", nil)

	fallback := c.setCertificate(certsecret.Default)
	c.setMapping("shop.example.org", v1beta1.Routing{Target: "app.ns", Certificate: "copy"})
	c.await("the mapping is in the table", func() bool { return g.state.Table.Certificate("shop.example.org") != "" })
	if g.state.Publisher.State().Routes["shop.example.org"] != 0 {
		t.Error("The mapping is reported served without its certificate")
	}
	own := c.setCertificate("copy")
	c.awaitServed("shop.example.org", 1)
	offers("SHOP.example.org", own)
	offers("app.example.com", fallback)

	renewed := c.setCertificate("copy")
	offers("shop.example.org", renewed)
	c.setSecret("copy", []byte("half written"), nil)
	offers("app.example.com", c.setCertificate(certsecret.Default))
	offers("shop.example.org", renewed)

	g.getOverHTTP2("shop.example.org", "shop.example.org").wantBody(t, "pod")
	if got := a.lastRequest.Load().Header.Get("X-Forwarded-Proto"); got != "https" {
		t.Errorf("X-Forwarded-Proto = %q", got)
	}
	for _, serverName := range []string{"shop.example.org", "app.ns"} {
		g.getOverHTTP2(serverName, "app.ns").wantRefusal(t, http.StatusNotFound, dispatch.ReasonUnknownHost)
	}
}

func TestRedirectToHTTPS(t *testing.T) {
	c, g, _ := onePod(t)
	g.enableTLS()
	route := c.newRoute("app", "rev")
	route.Status.Routing.RedirectToHTTPS = true
	c.serve(route)

	got := g.post("app.example.com:80/a%2Fb?q=1", "X-Forwarded-Proto", "https")
	got.wantRefusal(t, http.StatusPermanentRedirect, dispatch.ReasonHTTPSRequired)
	if location := got.header.Get("Location"); location != "https://app.example.com/a%2Fb?q=1" {
		t.Errorf("Location = %q", location)
	}
	c.configure(map[string]string{"trusted-proxies": "127.0.0.1/32"}, g)
	g.post("app.example.com", "X-Forwarded-Proto", "https").wantBody(t, "pod")
	c.send(t.Context(), g.cfg.Listeners.Internal, "app.ns", "").wantBody(t, "pod")
	g.getOverHTTP2("app.example.com", "app.example.com").wantBody(t, "pod")
}
