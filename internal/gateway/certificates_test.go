package gateway

import (
	"bytes"
	"fmt"
	"net/http"
	"runtime"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/gateway/certstore"
	"ebbtide.dev/serving/internal/gateway/dispatch"
	"ebbtide.dev/serving/internal/protocol/certsecret"
	"ebbtide.dev/serving/internal/protocol/certsecret/certtest"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// adminsSecret holds a certificate that expires after that long.
func adminsSecret(name string, left time.Duration, hosts ...string) *corev1.Secret {
	return &corev1.Secret{ObjectMeta: meta(name), Data: certtest.Pair(time.Now().Add(-48*time.Hour), time.Now().Add(left), hosts...)}
}

func issuedSecret(m certsecret.Manifest) *corev1.Secret {
	secret := adminsSecret(certsecret.Name(m.Namespace, m.Host), time.Hour, m.Host)
	certsecret.Write(secret, m)
	return secret
}

// issue stores a Secret with a new certificate, and waits until every gateway reports it.
func (c *cluster) issue(m certsecret.Manifest) *corev1.Secret {
	c.version++
	m.Version = c.version
	secret := issuedSecret(m)
	put(c.secrets, secret)
	c.awaitServed(secret.UID, m.Version)
	return secret
}

func (g *running) awaitOffer(host string, want *corev1.Secret) {
	g.c.t.Helper()
	g.c.await(host+" gets the certificate of "+want.Name, func() bool { return bytes.Equal(g.certificateFor(host), certtest.DER(want)) })
}

func TestIssuedCertificatesServeOnlyTheirNamespacesHosts(t *testing.T) {
	const host = "app.example.com"
	c, g, _ := onePod(t)
	c.issue(certsecret.Manifest{Namespace: "other", Host: host})
	c.issue(certsecret.Manifest{Namespace: "other", Host: "*.example.com"})
	if g.certificateFor(host) != nil {
		t.Fatal("Another namespace's certificate is offered")
	}

	wildcard := c.issue(certsecret.Manifest{Namespace: namespace, Host: "*.example.com"})
	g.awaitOffer(host, wildcard)
	if g.certificateFor("unknown.example.com") != nil {
		t.Error("A wildcard is offered for a host that its namespace does not have")
	}
	own := c.issue(certsecret.Manifest{Namespace: namespace, Host: host})
	g.awaitOffer("APP.example.com", own)

	broken := issuedSecret(certsecret.Manifest{Namespace: namespace, Host: host, Version: 100})
	broken.Data[corev1.TLSPrivateKeyKey] = []byte("half written")
	put(c.secrets, broken)
	wildcard = c.issue(certsecret.Manifest{Namespace: namespace, Host: "*.example.com"})
	g.awaitOffer(host, own)
	if len(c.reports.Lagging(broken.UID, 100)) == 0 {
		t.Error("A Secret that cannot be read is reported as served")
	}

	put(c.secrets, issuedSecret(certsecret.Manifest{Namespace: namespace, Host: host, Version: 101, Retired: new(metav1.Now())}))
	g.awaitOffer(host, wildcard)
	c.await("the retired Secret is no longer reported", func() bool { return len(c.reports.Lagging(own.UID, 1)) > 0 })
}

func TestAdminsCertificatesAreChosenBySNI(t *testing.T) {
	c, g, _ := onePod(t)
	fallback := adminsSecret(certsecret.Default, time.Hour, "fallback.test")
	shop := adminsSecret("default-certificate-shop", time.Hour, "*.shop.test", "shop.test")
	blog, renewed := adminsSecret("default-certificate-blog", time.Hour, "*.Blog.test"), adminsSecret("default-certificate-blog-2", 2*time.Hour, "*.blog.test")
	exact, expired := adminsSecret("default-certificate-pay", time.Hour, "pay.shop.test"), adminsSecret("default-certificate-old", -time.Hour, "old.shop.test")
	for _, secret := range []*corev1.Secret{adminsSecret("unrelated", time.Hour, "unrelated.test"), expired, exact, renewed, blog, shop, fallback} {
		put(c.secrets, secret)
	}
	g.awaitOffer("deep.a.shop.test", fallback) // The last to be stored.
	for host, want := range map[string]*corev1.Secret{
		"a.shop.test": shop, "shop.test": shop, "pay.shop.test": exact, "old.shop.test": shop, "a.blog.test": renewed, "unrelated.test": fallback, "": fallback,
	} {
		g.awaitOffer(host, want)
	}
	c.secrets.Delete(renewed.DeepCopy())
	g.awaitOffer("a.blog.test", blog)
}

func TestChallenges(t *testing.T) {
	const host, other = "app.example.com", "plain.example.com"
	c := newCluster(t)
	g := c.startGateway()
	c.setRevision("rev") // It has no pod, so a request that got through would be held.
	for _, name := range []string{"app", "plain"} {
		route := c.newRoute(name, "rev")
		route.Status.Routing.RedirectToHTTPS = true
		c.serve(route)
	}
	answers := func(host, token string) []certsecret.Challenge {
		return []certsecret.Challenge{{Host: host, Token: token, Answer: token + ".key"}}
	}
	c.issue(certsecret.Manifest{Namespace: namespace, Host: host, Challenges: answers(host, "own")})
	c.issue(certsecret.Manifest{Namespace: namespace, Challenges: slices.Concat(answers(other, "mirrored"), answers("app.ns", "private"))})
	c.issue(certsecret.Manifest{Namespace: "rival", Challenges: slices.Concat(answers(host, "rival"), answers(other, "rival"), answers("free.test", "rival"))})
	get := func(host, token string) answer {
		return do(t.Context(), c.client, http.MethodGet, "http://"+g.cfg.Listeners.Public.Addr().String()+certsecret.ChallengePath+token, host, "")
	}

	get("App.example.com:80", "own").wantBody(t, "own.key")
	get(other, "mirrored").wantBody(t, "mirrored.key")
	c.get(new(http.Transport), "http://"+g.cfg.Listeners.Internal.Addr().String()+certsecret.ChallengePath+"own", host).wantBody(t, "own.key")
	for _, token := range []string{"rival", "mirrored", "", "own/x"} {
		get(host, token).wantRefusal(t, http.StatusNotFound, dispatch.ReasonUnknownChallenge)
	}
	// Where the controller gets no certificate, the path is the app's.
	get(other, "rival").wantRefusal(t, http.StatusMovedPermanently, dispatch.ReasonHTTPSRequired)
	get("free.test", "rival").wantRefusal(t, http.StatusNotFound, dispatch.ReasonUnknownHost)
	get("app.ns", "private").wantRefusal(t, http.StatusNotFound, dispatch.ReasonUnknownHost)
}

func TestRedirectWaitsForAHostsCertificate(t *testing.T) {
	c, g, _ := onePod(t)
	route := c.newRoute("app", "rev")
	route.Status.Routing.RedirectToHTTPS = true
	route.Status.Routing.Hosts = append(route.Status.Routing.Hosts, v1.Host{Name: "new.example.com", Public: true, AwaitsCertificate: true})
	c.serve(route)
	g.post("app.example.com").wantRefusal(t, http.StatusPermanentRedirect, dispatch.ReasonHTTPSRequired)
	g.post("new.example.com").wantBody(t, "pod")
}

// BenchmarkHandshake takes turns between a gateway with one certificate and one with 1,000.
func BenchmarkHandshake(b *testing.B) {
	const many = 1000
	host := func(i int) string { return fmt.Sprintf("app-%d.example.com", i) }
	start := func(n int) *running {
		c := newCluster(b)
		for i := range n {
			put(c.routes, c.newRoute(fmt.Sprint("app-", i), "rev"))
			put(c.secrets, issuedSecret(certsecret.Manifest{Namespace: namespace, Host: host(i), Version: 1}))
		}
		return c.startGateway()
	}
	one, thousand := start(1), start(many)
	timed := func(g *running, host string) time.Duration {
		began := time.Now()
		if g.certificateFor(host) == nil {
			b.Fatal("No certificate for", host)
		}
		return time.Since(began)
	}
	var withOne, withMany []time.Duration
	for i := 0; b.Loop(); i++ {
		withOne, withMany = append(withOne, timed(one, host(0))), append(withMany, timed(thousand, host(i%many)))
	}
	median := func(all []time.Duration) float64 { return float64(slices.Sorted(slices.Values(all))[len(all)/2]) }
	b.ReportMetric(median(withOne), "ns/handshake")
	b.ReportMetric(median(withMany)/median(withOne), "1000/1")
}

// BenchmarkCertificateAtRest gives the heap that a gateway keeps for each certificate, beside the size of its chain.
func BenchmarkCertificateAtRest(b *testing.B) {
	const many = 1000
	var secrets []*corev1.Secret
	for i := range many {
		secret := issuedSecret(certsecret.Manifest{Namespace: namespace, Host: fmt.Sprintf("app-%d.example.com", i), Version: 1})
		secret.UID = types.UID(fmt.Sprintf("%036d", i))
		// A public authority's chain is about 2 KiB.
		secret.Data[corev1.TLSCertKey] = bytes.Repeat(secret.Data[corev1.TLSCertKey], 7)
		secrets = append(secrets, secret)
	}
	heap := func() float64 {
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc)
	}
	var each float64
	for b.Loop() {
		store, before := new(certstore.Store), heap()
		for _, secret := range secrets {
			if _, _, err := store.Set(secret.Name, secret); err != nil {
				b.Fatal(err)
			}
		}
		each = (heap() - before) / many
		runtime.KeepAlive(store)
	}
	b.ReportMetric(each, "B/certificate")
	b.ReportMetric(float64(7*len(certtest.DER(secrets[0]))), "B/chain")
}
