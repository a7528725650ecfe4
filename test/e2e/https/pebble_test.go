//go:build e2e

package https

import (
	"crypto/tls"
	"crypto/x509"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/protocol/certsecret/certtest"
	"ebbtide.dev/serving/test/internal/harness"
)

const (
	// nodeIP is where pods reach the test, and where the cluster's DNS is.
	nodeIP = "10.244.0.1"

	bindingID, bindingKey = "kid-1", "zWNDZM6eQGHWpSRTPal5eIUYFTu7EajVIoguysqZ9wG44nMEtx3MUAsUDkMTQ12W"

	// The first part of the path of each of Pebble's endpoints that a test counts.
	newOrder, validate, finalize = "order-plz", "chalZ", "finalize-order"
)

// pebble is a real ACME server that really validates. A proxy in front of it counts calls, and can fail them.
type pebble struct {
	directory, caBundle string
	roots               *x509.CertPool
	rootPEM             []byte

	// intercept, if set, runs before a request is passed on and again before its answer is. False cuts the connection.
	intercept atomic.Pointer[func(endpoint string, answered bool) bool]

	mu       sync.Mutex
	accepted map[string]int
}

type pebbleOptions struct {
	lifetime     time.Duration
	needsBinding bool
}

func freeAddress(e *harness.Env) string {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	e.Must(err)
	defer l.Close()
	return l.Addr().String()
}

// startProcess runs a program until the test ends, and shows the end of its output if the test fails.
func startProcess(e *harness.Env, cmd *exec.Cmd) {
	e.T.Helper()
	output, err := os.Create(filepath.Join(e.T.TempDir(), "output"))
	e.Must(err)
	cmd.Stdout, cmd.Stderr = output, output
	e.Must(cmd.Start())
	e.T.Cleanup(func() {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		if text, _ := os.ReadFile(output.Name()); e.T.Failed() {
			e.T.Logf("%s wrote:\n%s", cmd.Path, text[max(0, len(text)-6000):])
		}
		output.Close()
	})
}

func startPebble(e *harness.Env, options pebbleOptions) *pebble {
	e.T.Helper()
	if _, err := exec.LookPath("pebble"); err != nil {
		e.T.Fatal("Pebble is not built. Run hack/test.sh https.")
	}
	dir, api, management := e.T.TempDir(), freeAddress(e), freeAddress(e)
	files := certtest.Pair(time.Now().Add(-time.Hour), time.Now().Add(24*time.Hour), nodeIP, "127.0.0.1")
	files["config.json"], _ = json.Marshal(map[string]any{"pebble": map[string]any{
		"listenAddress": api, "managementListenAddress": management, "certificate": "tls.crt", "privateKey": "tls.key",
		"httpPort": 80, "keyAlgorithm": "ecdsa", "domainBlocklist": []string{hostOf(e, "forbidden")},
		"externalAccountBindingRequired": options.needsBinding, "externalAccountMACKeys": map[string]string{bindingID: bindingKey},
		"profiles": map[string]any{"default": map[string]any{"validityPeriod": int(options.lifetime.Seconds())}},
	}})
	for name, data := range files {
		e.Must(os.WriteFile(filepath.Join(dir, name), data, 0o600))
	}
	cmd := exec.Command("pebble", "-config", "config.json", "-dnsserver", nodeIP+":53")
	// Every order is validated anew. Pebble still rejects one nonce in twenty, on purpose.
	cmd.Dir, cmd.Env = dir, []string{"PEBBLE_VA_NOSLEEP=1", "PEBBLE_AUTHZREUSE=0"}
	startProcess(e, cmd)

	p := &pebble{caBundle: string(files[corev1.TLSCertKey]), roots: x509.NewCertPool(), accepted: map[string]int{}}
	trust := &tls.Config{RootCAs: x509.NewCertPool()}
	trust.RootCAs.AppendCertsFromPEM(files[corev1.TLSCertKey])
	transport := &http.Transport{TLSClientConfig: trust, MaxIdleConnsPerHost: 32}
	e.Eventually("Pebble gives its root", func() error {
		response, err := (&http.Client{Transport: transport}).Get("https://" + management + "/roots/0")
		if err != nil {
			return err
		}
		defer response.Body.Close()
		if p.rootPEM, _ = io.ReadAll(response.Body); !p.roots.AppendCertsFromPEM(p.rootPEM) {
			return fmt.Errorf("got %q", p.rootPEM)
		}
		return nil
	})

	pair, err := tls.X509KeyPair(files[corev1.TLSCertKey], files[corev1.TLSPrivateKeyKey])
	e.Must(err)
	listener, err := net.Listen("tcp", nodeIP+":0")
	e.Must(err)
	front := &httptest.Server{
		Listener: listener, TLS: &tls.Config{Certificates: []tls.Certificate{pair}},
		Config: &http.Server{Handler: p.proxy(api, transport), ReadHeaderTimeout: time.Minute, ErrorLog: log.New(io.Discard, "", 0)},
	}
	front.StartTLS()
	p.directory = front.URL + "/dir"
	e.T.Cleanup(func() {
		front.Close()
		p.forget(e)
	})
	return p
}

func (p *pebble) proxy(api string, transport http.RoundTripper) http.Handler {
	pass := func(r *http.Request, answered bool) (endpoint string) {
		endpoint, _, _ = strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
		if intercept := p.intercept.Load(); intercept != nil && !(*intercept)(endpoint, answered) {
			panic(http.ErrAbortHandler)
		}
		return endpoint
	}
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "https", Host: api})
	proxy.Transport, proxy.ErrorLog = transport, log.New(io.Discard, "", 0)
	proxy.ModifyResponse = func(response *http.Response) error {
		if response.StatusCode < http.StatusBadRequest {
			endpoint, _, _ := strings.Cut(strings.TrimPrefix(response.Request.URL.Path, "/"), "/")
			p.mu.Lock()
			p.accepted[endpoint]++
			p.accepted[""]++
			p.mu.Unlock()
			pass(response.Request, true)
		}
		return nil
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		pass(r, false)
		proxy.ServeHTTP(w, r)
	})
}

// count returns how many calls of an endpoint, or with "" of any, Pebble has accepted.
func (p *pebble) count(endpoint string) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.accepted[endpoint]
}

func (p *pebble) expectCounts(e *harness.Env, orders, validations, certificates int) {
	e.T.Helper()
	if got, want := [...]int{p.count(newOrder), p.count(validate), p.count(finalize)}, [...]int{orders, validations, certificates}; got != want {
		e.T.Errorf("Orders, validations and certificates are %v, want %v", got, want)
	}
}

// use makes this Pebble the built-in issuer's authority. It comes before anything turns certificates on, so that the
// default authority is never in force together with accept-terms.
func (p *pebble) use(e *harness.Env, more map[string]string) {
	e.T.Helper()
	settings := map[string]string{"directory": p.directory, "ca-bundle": p.caBundle, "email": "ops@example.com", "accept-terms": "true"}
	for key, value := range more {
		settings[key] = value
	}
	e.SetConfig("config-acme", settings)
}

// forget deletes what the controller keeps for this authority.
func (p *pebble) forget(e *harness.Env) {
	secrets, ledgers := e.Kube.CoreV1().Secrets(harness.SystemNamespace), certificatesAPI(e).OrderLedgers(harness.SystemNamespace)
	allSecrets, err := secrets.List(e.Ctx, metav1.ListOptions{})
	e.Must(err)
	for _, secret := range allSecrets.Items {
		if strings.Contains(string(secret.Data["directory"])+string(secret.Data["issuance.json"]), p.directory) {
			_ = secrets.Delete(e.Ctx, secret.Name, metav1.DeleteOptions{}) // The controller may have been quicker.
		}
	}
	allLedgers, err := ledgers.List(e.Ctx, metav1.ListOptions{})
	e.Must(err)
	for _, ledger := range allLedgers.Items {
		if ledger.Authority == p.directory {
			e.Must(ledgers.Delete(e.Ctx, ledger.Name, metav1.DeleteOptions{}))
		}
	}
}
