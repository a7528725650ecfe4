//go:build e2e

package serving

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
	"ebbtide.dev/serving/test/internal/harness"
)

// presents is a check that several new connections, which spread over the gateways, each get this certificate and a 200.
func presents(e *harness.Env, client *harness.Client, host string, want tls.Certificate) func() error {
	return func() error {
		for range 8 {
			response, err := client.Do(e.Ctx, harness.Request{Host: host})
			if err != nil {
				return err
			}
			if response.Status != http.StatusOK || !response.TLS.PeerCertificates[0].Equal(want.Leaf) {
				return fmt.Errorf("got %v with the certificate %v", response, response.TLS.PeerCertificates[0].SerialNumber)
			}
		}
		return nil
	}
}

func TestTLSIsChosenBySNIAndRenewed(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	authority := newAuthority(t)
	trust := &tls.Config{RootCAs: authority.pool}
	client, one, two := e.TLSGateway(trust), mappedHost(e, "one"), mappedHost(e, "two")
	e.CreateReady("app")

	certificates := map[string]tls.Certificate{one: authority.issue(t, one), two: authority.issue(t, two)}
	for host, certificate := range certificates {
		putCertificate(e, e.Namespace, host, certificate)
		createMapping(e, host, refToService("app"), withTLS(host))
		mapping := harness.WaitFor(e, e.DomainMappings(), host, harness.IsReady)
		e.Must(presents(e, client, host, certificate)())
		expectEqual(t, "status.url", mapping.Status.URL.String(), "https://"+host)
		expectEqual(t, "reason", mapping.Status.GetCondition("CertificateProvisioned").Reason, "CertificateExternallyProvided")
	}
	e.Must(presents(e, client, strings.ToUpper(one)+":443", certificates[one])())
	expectEqual(t, "X-Forwarded-Proto", requestAtApp(client, one, nil).Headers.Get("X-Forwarded-Proto"), "https")
	expectEqual(t, "protocol", e.TLSGateway(trust, harness.HTTP2).Get(one, "/").Proto, "HTTP/2.0")
	e.Gateway().Expect(one, "ok")

	ctx, cancel := context.WithTimeout(e.Ctx, harness.Patience)
	defer cancel()
	_, echoes := dialEcho(ctx, e, e.TLSGateway(trust, harness.KeepAlive), "wss://"+one+"/ws")
	load := client.StartLoad(harness.LoadSpec{Host: one, Pause: 100 * time.Millisecond})
	load.WaitAnswer("ok")
	renewed := authority.issue(t, one)
	putCertificate(e, e.Namespace, one, renewed)
	took := e.Within(harness.Patience, "the renewed certificate is served", presents(e, client, one, renewed))
	t.Logf("A renewed certificate was served after %v", took)
	e.ExpectNoFailures(load.Stop())
	e.Must(errors.Join(echoes(), presents(e, client, two, certificates[two])()))
}

func TestTLSWaitsForItsSecret(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	authority, host := newAuthority(t), mappedHost(e, "www")
	e.CreateReady("app")
	createMapping(e, host, refToService("app"), withTLS("late"))
	harness.WaitFor(e, e.DomainMappings(), host, func(m *v1beta1.DomainMapping) error {
		ready, err := harness.Condition(m, apis.ConditionReady)
		if err == nil && (ready.IsTrue() || !strings.Contains(ready.Message, "late")) {
			return fmt.Errorf("it does not name the missing Secret: %+v", ready)
		}
		return err
	})

	certificate := authority.issue(t, host)
	putCertificate(e, e.Namespace, "late", certificate)
	harness.WaitFor(e, e.DomainMappings(), host, harness.IsReady)
	e.Must(presents(e, e.TLSGateway(&tls.Config{RootCAs: authority.pool}), host, certificate)())
}

func expectRedirect(t testing.TB, client *harness.Client, host string) {
	t.Helper()
	for method, status := range map[string]int{http.MethodGet: http.StatusMovedPermanently, http.MethodPost: http.StatusPermanentRedirect} {
		response := client.Send(harness.Request{Method: method, Host: host + ":80", Path: "/a%2Fb?c=d"})
		expectStatus(t, method, response, status)
		expectEqual(t, "Location", response.Header.Get("Location"), "https://"+host+"/a%2Fb?c=d")
	}
}

func TestTLSRedirectOfAMapping(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	authority, host := newAuthority(t), mappedHost(e, "www")
	e.CreateReady("app")
	putCertificate(e, e.Namespace, "certificate", authority.issue(t, host))
	createMapping(e, host, refToService("app"), withTLS("certificate"), func(m *v1beta1.DomainMapping) {
		m.Annotations = map[string]string{"networking.knative.dev/http-protocol": "Redirected"}
	})
	harness.WaitFor(e, e.DomainMappings(), host, harness.IsReady)

	expectRedirect(t, e.Gateway(), host)
	claimed := e.Gateway().Send(harness.Request{Host: host, Header: http.Header{"X-Forwarded-Proto": {"https"}}})
	expectStatus(t, "plain HTTP that claims to be HTTPS", claimed, http.StatusMovedPermanently)
	e.TLSGateway(&tls.Config{RootCAs: authority.pool}).Expect(host, "ok")
}

func TestGlobalDefaultCertificateAndRedirect(t *testing.T) {
	const name = "default-certificate"
	e := harness.New(t)
	secrets := e.Kube.CoreV1().Secrets(harness.SystemNamespace)
	if harness.IsAbsent(e, secrets, name)() != nil {
		t.Skip("the cluster has a default certificate of its own")
	}
	authority, wildcard := newAuthority(t), "*."+e.Namespace+"."+domain
	client := e.TLSGateway(&tls.Config{RootCAs: authority.pool})
	e.Create("plain", harness.WithAnnotation("networking.knative.dev/http-protocol", "enabled"))
	service := e.CreateReady("app")
	host := harness.Host(service)

	t.Cleanup(func() { e.Must(secrets.Delete(e.Ctx, name, metav1.DeleteOptions{})) })
	for _, what := range []string{"the first certificate is served", "its renewal is served"} {
		certificate := authority.issue(t, wildcard)
		putCertificate(e, harness.SystemNamespace, name, certificate)
		e.Eventually(what, presents(e, client, host, certificate))
	}
	unchecked := e.TLSGateway(&tls.Config{InsecureSkipVerify: true}, harness.HTTP2)
	expectStatus(t, "an in-cluster name as SNI and Host", unchecked.Get(harness.InternalHost(service), "/"), http.StatusNotFound)

	e.SetConfig("config-network", map[string]string{"http-protocol": "Redirected"})
	for _, replica := range gatewayReplicas(e) {
		e.Eventually("plain HTTP is redirected", hasStatus(replica, host, http.StatusMovedPermanently))
	}
	expectRedirect(t, e.Gateway(), host)
	client.Expect(host, "ok")
	e.InternalGateway().Expect(harness.InternalHost(service), "ok")
	e.Gateway().Expect(harness.Host(e.WaitReady("plain")), "ok")
}
