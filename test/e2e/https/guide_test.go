//go:build e2e

package https

import (
	"encoding/base64"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

var certManager = flag.String("cert-manager", "", "the path of a build of cert-manager's cmd/controller")

var shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)\n```")

// followGuide runs the commands under these headings of docs/https.md, with Pebble in place of Let's Encrypt.
func followGuide(e *harness.Env, ca *pebble, headings ...string) {
	e.T.Helper()
	root, err := harness.RepoRoot()
	e.Must(err)
	page, err := os.ReadFile(filepath.Join(root, "docs/https.md"))
	e.Must(err)
	roots := filepath.Join(e.T.TempDir(), "roots.pem")
	e.Must(os.WriteFile(roots, ca.rootPEM, 0o600))

	// Setting each key here has it put back afterwards.
	ca.use(e, map[string]string{"accept-terms": "false"})
	e.SetConfig("config-certmanager", map[string]string{"issuerRef": ""})
	e.SetConfig("config-network", map[string]string{"external-domain-tls": "", "certificate-class": "", "http-protocol": ""})
	pointDNS(e)

	const letsEncrypt = "https://acme-v02.api.letsencrypt.org/directory"
	ours := strings.NewReplacer(
		"server: "+letsEncrypt, "server: "+ca.directory+"\n    caBundle: "+base64.StdEncoding.EncodeToString([]byte(ca.caBundle)),
		letsEncrypt, ca.directory,
		`{"example.com"`, `{"`+domain+`"`,
		"registry.example.com/hello", e.Image("testapp"),
		"kubectl -n ", "kubectl -n ",
		"kubectl ", "kubectl -n "+e.Namespace+" ",
		"curl ", fmt.Sprintf("curl --proto =https --cacert %s --connect-to ::%s ", roots, e.TLSGateway(nil).Address),
	)
	for _, heading := range headings {
		_, section, _ := strings.Cut(string(page), "\n## "+heading+"\n")
		section, _, _ = strings.Cut(section, "\n## ")
		block := shellBlock.FindStringSubmatch(section)
		if block == nil {
			e.T.Fatalf("There are no commands under %q", heading)
		}
		script := ours.Replace(block[1])
		if strings.Contains(script, "letsencrypt.org") {
			e.T.Fatalf("This would reach a public authority:\n%s", script)
		}
		began := time.Now()
		exit := e.Run("", "bash", "-euo", "pipefail", "-c", script)
		e.Must(exit.Is(0))
		e.T.Logf("%q took %v:\n%s", heading, time.Since(began).Round(100*time.Millisecond), exit.Stdout)
	}
}

func TestGlobalGuide(t *testing.T) {
	harness.SkipUnlessLong(t)
	e := newEnv(t)
	ca := startPebble(e, pebbleOptions{lifetime: time.Hour})
	followGuide(e, ca, "Before you begin", "With the built-in issuer", "Try it")
	expectSecured(e, hostOf(e, "hello"), ca.roots)
}

func TestGlobalRealCertManager(t *testing.T) {
	if *certManager == "" {
		t.Skip("needs -cert-manager")
	}
	e := newEnv(t)
	ca := startPebble(e, pebbleOptions{lifetime: time.Hour})
	installCRDs(e)
	// It may use no credentials but the cluster's, and no DNS server but the cluster's. Its webhook is not run.
	cmd := exec.Command(*certManager, "--kubeconfig="+os.Getenv("KUBECONFIG"), "--leader-elect=false", "--cluster-resource-namespace="+e.Namespace,
		"--cluster-issuer-ambient-credentials=false", "--issuer-ambient-credentials=false",
		"--acme-http01-solver-nameservers="+nodeIP+":53", "--dns01-recursive-nameservers="+nodeIP+":53", "--dns01-recursive-nameservers-only",
		"--acme-http01-solver-image="+e.Image("testapp"),
		"--metrics-listen-address="+freeAddress(e), "--internal-healthz-listen-address="+freeAddress(e))
	cmd.Env = []string{}
	startProcess(e, cmd)
	// Only cert-manager removes a Challenge's finalizer, so they go while it still runs.
	t.Cleanup(func() {
		e.Must(e.Run("", "kubectl", "delete", "clusterissuers,certificates.cert-manager.io,orders,challenges", "--all", "--all-namespaces", "--timeout=1m").Is(0))
	})

	followGuide(e, ca, "Before you begin", "With cert-manager", "Try it")
	expectSecured(e, hostOf(e, "hello"), ca.roots)

	t.Log("A Certificate in Knative's form is adopted with no new order.")
	host := hostOf(e, "old")
	e.CreateReady("old", harness.WithAnnotation("networking.knative.dev/disable-external-domain-tls", "true"),
		harness.WithAnnotation("networking.knative.dev/http-protocol", "enabled"))
	apply(e, strings.Replace(knativesCertificate, "name: test", "name: letsencrypt", 1), host)
	e.Must(e.Run("", "kubectl", "-n", e.Namespace, "wait", "certificates.cert-manager.io/route-1234", "--for=condition=Ready", "--timeout=2m").Is(0))
	e.Update("old", harness.WithAnnotation("networking.knative.dev/disable-external-domain-tls", "false"),
		harness.WithAnnotation("networking.knative.dev/http-protocol", "redirected"))
	waitCertificate(e, "route-1234", isAdopted)
	harness.WaitFor(e, e.Routes(), "old", func(r *v1.Route) error {
		return errors.Join(harness.IsReady(r), harness.Differs(r.Status.URL.Scheme, "https"))
	})
	before := expectSecured(e, host, ca.roots)
	ca.expectCounts(e, 2, 2, 2)

	t.Log("What cert-manager issues anew is served, with no failed request.")
	load := e.TLSGateway(trusting(ca.roots)).StartLoad(harness.LoadSpec{Host: host})
	harness.Edit(e, e.Kube.CoreV1().Secrets(e.Namespace), "route-1234", func(s *corev1.Secret) { s.Data[corev1.TLSCertKey] = []byte{} })
	e.Eventually("the new certificate is offered", func() error {
		leaf, err := offered(e, host, ca.roots)
		if err == nil && leaf.Equal(before) {
			return fmt.Errorf("serial %v is offered", leaf.SerialNumber)
		}
		return err
	})
	e.ExpectNoFailures(load.Stop())
}
