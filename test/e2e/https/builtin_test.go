//go:build e2e

package https

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/protocol/certsecret"
	"ebbtide.dev/serving/internal/protocol/certsecret/certtest"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
	"ebbtide.dev/serving/test/internal/harness"
)

var builtIn = map[string]string{
	"external-domain-tls": "Enabled", "certificate-class": "acme.ebbtide.dev", "http-protocol": "Redirected", "autocreate-cluster-domain-claims": "true",
}

func TestGlobalBuiltInIssuer(t *testing.T) {
	e := newEnv(t)
	ca := startPebble(e, pebbleOptions{lifetime: time.Hour, needsBinding: true})
	system := e.Kube.CoreV1().Secrets(harness.SystemNamespace)
	putSecret := func(name string, data map[string][]byte) {
		harness.Create(e, system, &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: name}, Data: data})
		t.Cleanup(func() { e.Must(system.Delete(e.Ctx, name, metav1.DeleteOptions{})) })
	}
	putSecret(e.Namespace, map[string][]byte{"key-id": []byte(bindingID + "\n"), "hmac-key": []byte(bindingKey + "\r\n")})
	ca.use(e, map[string]string{"accept-terms": "false", "external-account-secret": e.Namespace, "certificates-per-week": "12"})
	e.SetConfig("config-network", builtIn)
	route := func(name string, words ...string) *v1.Route {
		t.Helper()
		return harness.WaitFor(e, e.Routes(), name, provisioned[*v1.Route](words...))
	}

	t.Log("Nothing is ordered before the terms are accepted and the host leads here. Meanwhile there is no redirect.")
	e.Create("early", public)
	e.WaitFalse("early", "CertificateProvisionFailed", "accept-terms")
	e.SetConfig("config-acme", map[string]string{"accept-terms": "true"})
	waiting := route("early", "Unknown CertificateNotReady", "not in DNS")
	e.Must(harness.Differs(waiting.Status.URL.String(), "http://"+hostOf(e, "early")))
	e.Gateway().Expect(hostOf(e, "early"), "ok")
	e.Must(harness.Differs(ca.count(""), 0))
	pointDNS(e)
	e.WaitReady("early")
	first := expectSecured(e, hostOf(e, "early"), ca.roots)

	t.Log("A new Service, its tag, and a new mapping whose name is too long for a common name.")
	began := time.Now()
	service := e.CreateReady("app", public, harness.WithTraffic(harness.ToLatest(100, "blue")))
	expectSecured(e, hostOf(e, "app"), ca.roots)
	serviceTook := time.Since(began)
	expectSecured(e, hostOf(e, "blue-app"), ca.roots)
	e.Must(harness.Differs([]string{service.Status.URL.String(), service.Status.Traffic[0].URL.String()},
		[]string{"https://" + hostOf(e, "app"), "https://" + hostOf(e, "blue-app")}))

	began, mapped := time.Now(), hostOf(e, strings.Repeat("w", 50))
	createMapping(e, mapped, "app")
	mapping := harness.WaitFor(e, e.DomainMappings(), mapped, harness.IsReady)
	expectSecured(e, mapped, ca.roots)
	mappingTook := time.Since(began)
	e.Must(harness.Differs(mapping.Status.URL.String(), "https://"+mapped))
	if t.Logf("HTTPS after %v for the Service and %v for the mapping", serviceTook, mappingTook); max(serviceTook, mappingTook) > 30*time.Second {
		t.Error("That is over 30 s")
	}
	e.Must(harness.Differs(e.Gateway().Get(mapped, certsecret.ChallengePath+"unknown").Header.Get("Ebbtide-Reason"), "UnknownChallenge"))

	t.Log("A Service that is created again gets its certificate back.")
	e.Must(e.Services().Delete(e.Ctx, "early", metav1.DeleteOptions{}))
	e.Eventually("its certificate is retired", func() error {
		if manifest, _ := certsecret.Read(harness.Get(e, system, certsecret.Name(e.Namespace, hostOf(e, "early")))); manifest.Retired == nil {
			return errors.New("it is in use")
		}
		return nil
	})
	e.CreateReady("early", public)
	e.Must(harness.Differs(expectSecured(e, hostOf(e, "early"), ca.roots).SerialNumber.String(), first.SerialNumber.String()))
	ca.expectCounts(e, 4, 4, 4)

	t.Log("A refusal is told in the authority's words, and a namespace gets half of the week's certificates.")
	for _, step := range [][]string{{"forbidden", "False CertificateProvisionFailed", "rejectedIdentifier"}, {"sixth", "True"}, {"seventh", "Unknown", "certificates-per-week"}} {
		createMapping(e, hostOf(e, step[0]), "app")
		harness.WaitFor(e, e.DomainMappings(), hostOf(e, step[0]), provisioned[*v1beta1.DomainMapping](step[1:]...))
	}
	other := harness.New(t)
	pointDNS(other)
	other.CreateReady("app", public)
	ca.expectCounts(e, 6, 6, 6)
	e.Eventually("the metric shows both", func() error {
		var sum float64
		for _, pod := range e.System().ReadyPods("app.kubernetes.io/component=controller") {
			sum += e.Metric(pod, "ebbtide_certificate_failing")
		}
		if sum < 2 {
			return fmt.Errorf("%v certificates are failing", sum)
		}
		return nil
	})

	t.Log("A redirect with no certificate is not Ready, until an admin brings one.")
	e.Create("own", public, harness.WithAnnotation("networking.knative.dev/disable-external-domain-tls", "true"))
	e.WaitFalse("own", "CertificateNotReady", "redirected")
	brought := certtest.Pair(time.Now().Add(-time.Minute), time.Now().Add(time.Hour), hostOf(e, "*"))
	putSecret("default-certificate-"+e.Namespace, brought)
	e.WaitReady("own")
	ca.roots.AppendCertsFromPEM(brought[corev1.TLSCertKey])
	expectSecured(e, hostOf(e, "own"), ca.roots)
	harness.WaitFor(e, e.DomainMappings(), hostOf(e, "seventh"), harness.IsReady)
	expectNoKeys(e)

	t.Log("Turning it off applies at once.")
	e.SetConfig("config-network", map[string]string{"external-domain-tls": "Disabled", "http-protocol": "Enabled"})
	harness.WaitFor(other, other.Routes(), "app", provisioned[*v1.Route]("True TLSNotEnabled"))
	e.Eventually("the certificate is withdrawn", func() error {
		if _, err := offered(e, hostOf(other, "app"), ca.roots); err == nil {
			return errors.New("it is offered")
		}
		return nil
	})
}

// leader returns the controller pod that reconciles HostCertificates.
func leader(e *harness.Env) corev1.Pod {
	e.T.Helper()
	leases, err := e.Kube.CoordinationV1().Leases(harness.SystemNamespace).List(e.Ctx, metav1.ListOptions{})
	e.Must(err)
	for _, lease := range leases.Items {
		if strings.Contains(lease.Name, "hostcertificate") {
			name, _, _ := strings.Cut(*lease.Spec.HolderIdentity, "_")
			return *harness.Get(e, e.Kube.CoreV1().Pods(harness.SystemNamespace), name)
		}
	}
	e.T.Fatal("There is no Lease for HostCertificates")
	return corev1.Pod{}
}

func TestGlobalRenewalUnderLoad(t *testing.T) {
	harness.SkipUnlessLong(t)
	e := newEnv(t)
	// The last third of a certificate's life must outlast an election.
	ca := startPebble(e, pebbleOptions{lifetime: 90 * time.Second})
	ca.use(e, nil)
	e.SetConfig("config-network", builtIn)
	pointDNS(e)
	host := harness.Host(e.CreateReady("app", public, harness.WithScale(1, 1)))
	current, trust := expectSecured(e, host, ca.roots), trusting(ca.roots)

	// One load shakes hands for each request. The other must keep its connection throughout.
	kept := e.TLSGateway(trust, harness.KeepAlive)
	loads := []*harness.Load{e.TLSGateway(trust).StartLoad(harness.LoadSpec{Host: host, Callers: 2}), kept.StartLoad(harness.LoadSpec{Host: host})}
	first := current
	awaitRenewal := func(what string) {
		t.Helper()
		e.Eventually(what, func() error {
			leaf, err := offered(e, host, ca.roots)
			if err == nil && leaf.Equal(current) {
				err = errors.New("the old certificate is offered")
			} else if err == nil {
				t.Logf("Renewed with %v left, when %s", time.Until(current.NotAfter).Round(time.Second), what)
				current = leaf
			}
			return err
		})
	}
	killLeaderAfter := func(call string) {
		t.Helper()
		reached, killed := make(chan struct{}), make(chan struct{})
		defer close(killed)
		ca.intercept.Store(new(func(endpoint string, answered bool) bool {
			if endpoint != call || !answered {
				return true
			}
			ca.intercept.Store(nil)
			close(reached)
			<-killed
			return false
		}))
		select {
		case <-reached:
			e.System().Crash(leader(e))
		case <-time.After(harness.Patience):
			t.Fatal("There was no call of", call)
		}
	}

	killLeaderAfter(validate)
	awaitRenewal("the leader was killed during the validation")
	killLeaderAfter(finalize)
	awaitRenewal("the leader was killed after the authority had issued it")
	ca.expectCounts(e, 3, 3, 3)

	ca.intercept.Store(new(func(string, bool) bool { return false }))
	harness.WaitFor(e, e.Routes(), "app", provisioned[*v1.Route]("True RenewalFailing", "not available"))
	e.Must(e.Run("", buildPlugin(e), "doctor").Is(0, host, "not available"))
	e.Consistently(10*time.Second, "the Service is Ready", func() error { return harness.IsReady(harness.Get(e, e.Services(), "app")) })
	ca.intercept.Store(nil)
	awaitRenewal("the authority was down")
	ca.expectCounts(e, 4, 4, 4)

	t.Logf("%d requests on new connections", len(e.ExpectNoFailures(loads[0].Stop())))
	outcomes := e.ExpectNoFailures(loads[1].Stop())
	if last := outcomes[len(outcomes)-1]; last.Status == http.StatusOK && !last.TLS.PeerCertificates[0].Equal(first) {
		t.Error("The connection that was open before the renewals was closed")
	}
	t.Logf("%d requests on one connection", len(outcomes))
}
