//go:build e2e

// Package https tests certificates on the built-in cluster, against Pebble and against cert-manager's CRDs:
//
//	hack/test.sh https
//
// Every test changes settings of the whole cluster, so none is parallel. None may reach a public authority.
package https

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	duckv1 "knative.dev/pkg/apis/duck/v1"

	"ebbtide.dev/serving/internal/crd/client/clientset/versioned"
	typed "ebbtide.dev/serving/internal/crd/client/clientset/versioned/typed/certificates/v1alpha1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
	"ebbtide.dev/serving/test/internal/harness"
)

// domain is the one whose hosts a test can put in the cluster's DNS.
const domain = "dns.test"

// public gives a Service its host under domain.
var public = harness.WithLabel("test.ebbtide.dev/domain", domain)

func newEnv(t testing.TB) *harness.Env {
	harness.SkipUnlessBuiltin(t)
	e := harness.New(t)
	e.Image("testapp") // Built now, so that no timing includes it.
	e.SetConfig("config-domain", map[string]string{domain: "{type: wildcard, selector: {test.ebbtide.dev/domain: " + domain + "}}"})
	return e
}

func hostOf(e *harness.Env, name string) string { return name + "." + e.Namespace + "." + domain }

// pointDNS makes the namespace's hosts lead to the gateways.
func pointDNS(e *harness.Env) {
	e.T.Helper()
	gateway := harness.Get(e, e.Kube.CoreV1().Services(harness.SystemNamespace), "gateway")
	meta := metav1.ObjectMeta{Name: "dns", Labels: map[string]string{discoveryv1.LabelServiceName: "dns"}}
	harness.Create(e, e.Kube.DiscoveryV1().EndpointSlices(e.Namespace), &discoveryv1.EndpointSlice{
		ObjectMeta: meta, AddressType: discoveryv1.AddressTypeIPv4, Endpoints: []discoveryv1.Endpoint{{Addresses: []string{gateway.Spec.ClusterIP}}},
	})
	harness.Create(e, e.Kube.CoreV1().Services(e.Namespace), &corev1.Service{ObjectMeta: meta, Spec: corev1.ServiceSpec{ClusterIP: corev1.ClusterIPNone}})
}

func createMapping(e *harness.Env, host, service string) {
	e.T.Helper()
	harness.Create(e, e.DomainMappings(), &v1beta1.DomainMapping{
		ObjectMeta: metav1.ObjectMeta{Name: host},
		Spec:       v1beta1.DomainMappingSpec{Ref: duckv1.KReference{APIVersion: "serving.knative.dev/v1", Kind: "Service", Name: service}},
	})
}

func certificatesAPI(e *harness.Env) typed.CertificatesV1alpha1Interface {
	return versioned.NewForConfigOrDie(e.REST).CertificatesV1alpha1()
}

// provisioned is a check that "<status> <reason>: <message>" of CertificateProvisioned holds each of words.
func provisioned[T harness.Conditioned](words ...string) func(T) error {
	return func(object T) error {
		c, err := harness.Condition(object, "CertificateProvisioned")
		if err != nil {
			return err
		}
		return harness.HasWords(fmt.Sprintf("%s %s: %s", c.Status, c.Reason, c.Message), words...)
	}
}

func gateways(e *harness.Env) []corev1.Pod {
	return e.System().ReadyPods("app.kubernetes.io/component=gateway")
}

func trusting(roots *x509.CertPool) *tls.Config { return &tls.Config{RootCAs: roots} }

// offered returns the certificate that every gateway offers for a host, verified against roots.
func offered(e *harness.Env, host string, roots *x509.CertPool) (leaf *x509.Certificate, _ error) {
	for _, pod := range gateways(e) {
		conn, err := tls.Dial("tcp", pod.Status.PodIP+":8443", &tls.Config{ServerName: host, RootCAs: roots})
		if err != nil {
			return nil, fmt.Errorf("%s at %s: %w", host, pod.Name, err)
		}
		got := conn.ConnectionState().PeerCertificates[0]
		if conn.Close(); leaf != nil && !leaf.Equal(got) {
			return nil, errors.New("gateways offer different certificates for " + host)
		}
		leaf = got
	}
	if leaf == nil {
		return nil, errors.New("there is no gateway")
	}
	return leaf, nil
}

// expectSecured requires that every gateway has a host's certificate and redirects to it, and that the app answers.
func expectSecured(e *harness.Env, host string, roots *x509.CertPool) *x509.Certificate {
	e.T.Helper()
	leaf, err := offered(e, host, roots)
	e.Must(err)
	for _, pod := range gateways(e) {
		if got := e.ClientOf(pod, "8080").Get(host, "/a"); got.Status != http.StatusMovedPermanently || got.Header.Get("Location") != "https://"+host+"/a" {
			e.T.Fatalf("Plain HTTP to %s got %v", host, got)
		}
	}
	e.TLSGateway(trusting(roots)).Expect(host, "ok")
	return leaf
}

// expectNoKeys requires that no line of an issued key is in a system pod's log, or in what the tenant can read of ours.
func expectNoKeys(e *harness.Env) {
	e.T.Helper()
	readable := e.Run("", "kubectl", "-n", e.Namespace, "get", "ksvc,routes.serving.knative.dev,domainmappings,hostcertificates,events", "-o", "json")
	e.Must(readable.Is(0, "HostCertificate"))
	text := readable.Stdout
	for _, pod := range e.System().ReadyPods("app.kubernetes.io/name=ebbtide") {
		text += e.Run("", "kubectl", "-n", harness.SystemNamespace, "logs", pod.Name).Stdout
	}
	secrets, err := e.Kube.CoreV1().Secrets(harness.SystemNamespace).List(e.Ctx, metav1.ListOptions{})
	e.Must(err)
	checked := 0
	for _, secret := range secrets.Items {
		if lines := strings.Split(string(secret.Data["tls.key"])+string(secret.Data["account.key"]), "\n"); len(lines) > 3 {
			if checked++; strings.Contains(text, lines[2]) {
				e.T.Errorf("The key of Secret %s has got out", secret.Name)
			}
		}
	}
	if checked == 0 || strings.Contains(text, "PRIVATE KEY") {
		e.T.Errorf("%d keys were looked for; a private key's heading was found: %t", checked, strings.Contains(text, "PRIVATE KEY"))
	}
}

// buildPlugin returns the path of kubectl-ebb.
func buildPlugin(e *harness.Env) string {
	e.T.Helper()
	root, err := harness.RepoRoot()
	e.Must(err)
	path := filepath.Join(e.T.TempDir(), "kubectl-ebb")
	e.Must(e.Run(root, "go", "build", "-trimpath", "-o", path, "./cmd/kubectl-ebb").Is(0))
	return path
}
