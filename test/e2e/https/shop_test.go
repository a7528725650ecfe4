//go:build e2e

package https

import (
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"ebbtide.dev/serving/test/internal/harness"
)

// TestGlobalShop follows docs/paths.md, with Services that start at zero.
func TestGlobalShop(t *testing.T) {
	e := newEnv(t)
	ca := startPebble(e, pebbleOptions{lifetime: time.Hour})
	ca.use(e, nil)
	e.SetConfig("config-network", map[string]string{"external-domain-tls": "enabled", "certificate-class": "acme.ebbtide.dev", "autocreate-cluster-domain-claims": "true"})
	e.SetConfig("config-autoscaler", map[string]string{"allow-zero-initial-scale": "true", "initial-scale": "0"})
	pointDNS(e)
	t.Cleanup(func() { e.Must(harness.RemoveGatewayAPI(e.Ctx)) })
	e.Must(e.InstallGatewayAPI(e.Ctx))

	root, err := harness.RepoRoot()
	e.Must(err)
	dir, host := t.TempDir(), hostOf(e, "shop")
	ours := strings.NewReplacer(
		"shop.example.com", host,
		"ko://ebbtide.dev/serving/test/images/hello", e.Image("testapp"),
		"kubectl ", "kubectl -n "+e.Namespace+" ",
		"curl ", fmt.Sprintf("curl --proto =https --cacert roots.pem --connect-to ::%s ", e.TLSGateway(nil).Address),
	)
	read := func(name string) string {
		text, err := os.ReadFile(filepath.Join(root, "docs", name))
		e.Must(err)
		return ours.Replace(string(text))
	}
	e.Must(os.WriteFile(filepath.Join(dir, "roots.pem"), ca.rootPEM, 0o600))
	e.Must(os.WriteFile(filepath.Join(dir, "shop.yaml"), []byte(read("samples/shop.yaml")), 0o600))
	e.Must(e.Run(dir, "bash", "-euo", "pipefail", "-c", shellBlock.FindStringSubmatch(read("paths.md"))[1]).Is(0, "ok"))

	// The guide's request went to the API, and woke nothing else.
	e.Must(e.HasPods(harness.OfService("storefront"), 0)())
	e.Must(e.HasPods(harness.OfService("images"), 0)())
	gateway := e.TLSGateway(trusting(ca.roots))
	for path, service := range map[string]string{"/api/cart": "api", "/apiary": "storefront", "/static/images/logo.png": "images"} {
		if got := gateway.Get(host, path); got.Status != http.StatusOK || !strings.HasPrefix(got.Pod(), service+"-") {
			t.Errorf("%s got %v, want an answer of %s", path, got, service)
		}
	}
	var seen struct{ URI string }
	gateway.JSON(harness.Request{Host: host, Path: "/static/images/request?shade=dark"}, &seen)
	e.Must(harness.Differs(seen.URI, "/request?shade=dark"))
	expectSecured(e, host, ca.roots)
	ca.expectCounts(e, 1, 1, 1)

	plugin := buildPlugin(e)
	e.Must(e.Run("", plugin, "-n", e.Namespace, "status").Is(0, "httproute/shop True", "ksvc/api, ksvc/images, ksvc/storefront"))
	e.Must(e.Run("", plugin, "-n", e.Namespace, "why", "httproute/shop").Is(0, "Service/images", "Nothing blocks HTTPRoute shop"))
	e.Must(e.Run("", "kubectl", "-n", e.Namespace, "delete", "ksvc", "images").Is(0))
	e.Eventually("why names the missing Service", func() error {
		return e.Run("", plugin, "-n", e.Namespace, "why", "httproute/shop").Is(2, "Blocked at HTTPRoute shop: BackendNotFound", `"images"`)
	})
}
