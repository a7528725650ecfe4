//go:build e2e

package https

import (
	"crypto/x509"
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"ebbtide.dev/serving/internal/protocol/certsecret"
	"ebbtide.dev/serving/internal/protocol/certsecret/certtest"
	"ebbtide.dev/serving/internal/serving/certificates"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// knativeSettings is config-network as Knative's guide has it.
var knativeSettings = map[string]string{
	"auto-tls": "Enabled", "certificate-class": "cert-manager.certificate.networking.knative.dev", "http-protocol": "Redirected",
	"namespace-wildcard-cert-selector": "matchLabels: {wildcard: 'true'}", "autocreate-cluster-domain-claims": "true",
}

// installCRDs installs cert-manager's real CRDs until the test ends, or remove is called.
func installCRDs(e *harness.Env) (remove func()) {
	e.T.Helper()
	cache, err := os.UserCacheDir()
	e.Must(err)
	dir := filepath.Join(cache, "ebbtide", "cert-manager-crds") + "/"
	if _, err := os.Stat(dir); err != nil {
		e.T.Fatal("cert-manager's CRDs are not fetched. Run hack/test.sh https.")
	}
	e.Must(e.Run("", "kubectl", "create", "-f", dir).Is(0))
	remove = func() { e.Must(e.Run("", "kubectl", "delete", "--ignore-not-found", "-f", dir).Is(0)) }
	e.T.Cleanup(remove)
	e.Must(e.Run("", "kubectl", "wait", "--for=condition=Established", "-f", dir).Is(0))
	// The API server takes minutes to delete the CRD of a kind that it has never listed.
	e.Eventually("every kind can be listed", func() error {
		return e.Run("", "kubectl", "get", "issuers,clusterissuers,certificates.cert-manager.io,certificaterequests,orders,challenges").Is(0)
	})
	return remove
}

func apply(e *harness.Env, format string, args ...any) {
	e.T.Helper()
	file := filepath.Join(e.T.TempDir(), "object.yaml")
	e.Must(os.WriteFile(file, fmt.Appendf([]byte("---\n"), format, args...), 0o600))
	e.Must(e.Run("", "kubectl", "-n", e.Namespace, "apply", "-f", file).Is(0))
}

func setStatus(e *harness.Env, object string, status map[string]any) {
	e.T.Helper()
	patch, err := json.Marshal(map[string]any{"status": status})
	e.Must(err)
	e.Must(e.Run("", "kubectl", "-n", e.Namespace, "patch", object, "--subresource=status", "--type=merge", "-p", string(patch)).Is(0))
}

// waitCertificate returns cert-manager's Certificate of that name, once there is one for which check returns nil.
func waitCertificate(e *harness.Env, name string, check func(*unstructured.Unstructured) error) (cert *unstructured.Unstructured) {
	e.T.Helper()
	e.Eventually("Certificate "+name+" is as wanted", func() (err error) {
		if cert, err = e.Dynamic.Resource(certificateResource).Namespace(e.Namespace).Get(e.Ctx, name, metav1.GetOptions{}); err != nil || check == nil {
			return err
		}
		return check(cert)
	})
	return cert
}

var certificateResource = schema.GroupVersionResource{Group: "cert-manager.io", Version: "v1", Resource: "certificates"}

func hasCertificates(e *harness.Env, want ...string) func() error {
	return func() error {
		list, err := e.Dynamic.Resource(certificateResource).Namespace(e.Namespace).List(e.Ctx, metav1.ListOptions{})
		if err != nil {
			return err
		}
		var names []string
		for _, cert := range list.Items {
			names = append(names, cert.GetName())
		}
		return harness.Differs(names, want)
	}
}

// knativesCertificate is what `migrate finish` leaves of a Route's certificate.
const knativesCertificate = `
apiVersion: cert-manager.io/v1
kind: Certificate
metadata:
  name: route-1234
  annotations: {networking.knative.dev/certificate.class: cert-manager.certificate.networking.knative.dev}
  labels: {serving.knative.dev/route: old, networking.knative.dev/certificate-type: external-domain}
spec:
  dnsNames: [%s]
  secretName: route-1234
  issuerRef: {kind: ClusterIssuer, name: test}
  secretTemplate: {labels: {networking.internal.knative.dev/certificate-uid: "5678"}}
`

func isAdopted(cert *unstructured.Unstructured) error {
	if owner := metav1.GetControllerOf(cert); owner == nil || owner.Kind != "HostCertificate" || cert.GetGeneration() != 1 {
		return fmt.Errorf("its owner is %v, and its generation %d", owner, cert.GetGeneration())
	}
	return nil
}

// The test stands in for cert-manager's controller. TestGlobalRealCertManager has the real one.
func TestGlobalCertManagerCRDs(t *testing.T) {
	e := newEnv(t)
	roots := x509.NewCertPool()
	issue := func(name, host string, revision int) *corev1.Secret {
		t.Helper()
		waitCertificate(e, name, nil)
		end := time.Now().Add(time.Hour)
		secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: name}, Data: certtest.Pair(time.Now().Add(-time.Minute), end, host)}
		roots.AppendCertsFromPEM(secret.Data[corev1.TLSCertKey])
		if secrets := e.Kube.CoreV1().Secrets(e.Namespace); revision == 1 {
			harness.Create(e, secrets, secret)
		} else {
			harness.Edit(e, secrets, name, func(s *corev1.Secret) { s.Data = secret.Data })
		}
		setStatus(e, "certificates.cert-manager.io/"+name, map[string]any{
			"revision": revision, "notAfter": end.UTC().Format(time.RFC3339), "conditions": []any{map[string]any{"type": "Ready", "status": "True"}},
		})
		return secret
	}
	offers := func(host string, want *corev1.Secret) func() error {
		return func() error {
			leaf, err := offered(e, host, roots)
			if err != nil {
				return err
			}
			return harness.Differs(leaf.Raw, certtest.DER(want))
		}
	}
	host, name := hostOf(e, "app"), certificates.Name(hostOf(e, "app"))
	e.SetConfig("config-certmanager", map[string]string{"issuerRef": "kind: ClusterIssuer\r\nname: test\r\n"})
	e.SetConfig("config-network", knativeSettings)

	t.Log("cert-manager is installed after Ebbtide.")
	e.Create("app", public)
	e.WaitFalse("app", "cert-manager is not installed")
	removeCRDs := installCRDs(e)
	e.WaitFalse("app", `ClusterIssuer "test" does not exist`)
	apply(e, `{apiVersion: cert-manager.io/v1, kind: ClusterIssuer, metadata: {name: test}, spec: {selfSigned: {}}}`)
	spec := waitCertificate(e, name, nil).Object["spec"].(map[string]any)
	e.Must(harness.Differs([]any{spec["dnsNames"], spec["secretName"], spec["issuerRef"]},
		[]any{[]any{host}, name, map[string]any{"group": "cert-manager.io", "kind": "ClusterIssuer", "name": "test"}}))

	t.Log("Every gateway answers its challenge, and not another namespace's.")
	const challenge = `{apiVersion: acme.cert-manager.io/v1, kind: Challenge, metadata: {name: c}, spec: {type: HTTP-01, dnsName: %s, token: %s,
  key: %[2]s.thumbprint, url: "https://ca.test/c", authorizationURL: "https://ca.test/a", issuerRef: {name: test}, solver: {http01: {}}}}`
	apply(harness.New(t), challenge, host, "stolen")
	apply(e, challenge, host, "token")
	for _, pod := range gateways(e) {
		gateway := e.ClientOf(pod, "8080")
		e.Eventually("the challenge is answered", func() error {
			return harness.Differs(gateway.Get(host, certsecret.ChallengePath+"token").Body, "token.thumbprint")
		})
		e.Must(harness.Differs(gateway.Get(host, certsecret.ChallengePath+"stolen").Status, http.StatusNotFound))
	}
	setStatus(e, "challenges.acme.cert-manager.io/c", map[string]any{"reason": "the authority is thinking"})
	harness.WaitFor(e, e.Routes(), "app", provisioned[*v1.Route]("Unknown CertificateNotReady", "the authority is thinking"))

	t.Log("It is served when it is issued, and again when it is renewed.")
	issue(name, host, 1)
	e.Must(harness.Differs(e.WaitReady("app").Status.URL.Scheme, "https"))
	expectSecured(e, host, roots)
	e.Eventually("the renewal is offered", offers(host, issue(name, host, 2)))

	t.Log("Knative's Certificate is adopted as it is.")
	apply(e, knativesCertificate, hostOf(e, "old"))
	inherited := issue("route-1234", hostOf(e, "old"), 1)
	e.CreateReady("old", public)
	waitCertificate(e, "route-1234", isAdopted)
	e.Must(offers(hostOf(e, "old"), inherited)())
	e.Must(hasCertificates(e, name, "route-1234")())

	t.Log("A wildcard takes over with no gap.")
	history := e.Gateway().StartLoad(harness.LoadSpec{Host: host})
	harness.Edit(e, e.Kube.CoreV1().Namespaces(), e.Namespace, func(ns *corev1.Namespace) { ns.Labels["wildcard"] = "true" })
	wildcard := issue(certificates.Name(hostOf(e, "*")), hostOf(e, "*"), 1)
	for _, each := range []string{host, hostOf(e, "old")} {
		e.Eventually("the wildcard is offered", func() error {
			err := offers(each, wildcard)()
			if err != nil && strings.Contains(err.Error(), "tls:") {
				t.Error("A handshake failed:", err)
			}
			return err
		})
	}
	if bodies := history.Stop().Bodies(); len(bodies) > 0 {
		t.Error("Plain HTTP was served meanwhile:", bodies)
	}
	e.Eventually("the hosts' own certificates are given up", func() error {
		list, err := certificatesAPI(e).HostCertificates(e.Namespace).List(e.Ctx, metav1.ListOptions{})
		if err != nil {
			return err
		}
		return harness.Differs(len(list.Items), 1)
	})
	expectNoKeys(e)

	t.Log("When cert-manager is removed, what it issued serves on, with a warning.")
	removeCRDs()
	harness.WaitFor(e, e.Routes(), "app", provisioned[*v1.Route]("True RenewalFailing", "not installed"))
	expectSecured(e, host, roots)
}
