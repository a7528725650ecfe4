//go:build e2e

package release

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/client-go/tools/clientcmd"

	"ebbtide.dev/serving/test/internal/harness"
)

// TestGlobalManualGuides runs the shell blocks of docs/guides as a user who has edit in one namespace, and nothing else.
func TestGlobalManualGuides(t *testing.T) {
	harness.SkipUnlessLong(t)
	e := harness.New(t)
	e.SetConfig("config-domain", map[string]string{"example.com": ""})
	bin := t.TempDir()
	e.Must(os.Symlink(filepath.Join(releaseDir(e), plugin), filepath.Join(bin, "kubectl-ebb")))

	setGPUs := func(count string) {
		patch := fmt.Sprintf(`{"status": {"capacity": {"nvidia.com/gpu": %s}, "allocatable": {"nvidia.com/gpu": %[1]s}}}`, count)
		e.Must(e.Run("", "kubectl", "patch", "node", e.System().Pods("app=gateway")[0].Spec.NodeName, "--subresource", "status", "--type", "merge", "-p", patch).Is(0))
	}
	setGPUs(`"1"`)
	t.Cleanup(func() {
		setGPUs("null")
		e.Must(e.Run("", "kubectl", "delete", "--ignore-not-found", "clusterdomainclaim", "www.example.org").Is(0))
	})

	pages, err := filepath.Glob(filepath.Join(root, "docs/guides/*.md"))
	e.Must(err)
	for _, page := range pages {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			followGuide(harness.New(t), page, bin)
		})
	}
}

func followGuide(e *harness.Env, page, bin string) {
	dir := e.T.TempDir()
	e.Must(e.Run("", "kubectl", "create", "rolebinding", "reader", "--clusterrole", "edit", "--user", "reader", "-n", e.Namespace).Is(0))
	kubeconfig, err := clientcmd.NewDefaultClientConfigLoadingRules().Load()
	e.Must(err)
	current := kubeconfig.Contexts[kubeconfig.CurrentContext]
	current.Namespace, kubeconfig.AuthInfos[current.AuthInfo].Impersonate = e.Namespace, "reader"
	e.Must(clientcmd.WriteToFile(*kubeconfig, filepath.Join(dir, "kubeconfig")))

	text, err := os.ReadFile(page)
	e.Must(err)
	blocks := shellBlock.FindAllStringSubmatch(strings.NewReplacer("registry.example.com/hello", e.Image("testapp"), "my-namespace", e.Namespace).Replace(string(text)), -1)
	if len(blocks) == 0 {
		e.T.Error("It has no commands")
	}
	for _, block := range blocks {
		// This stands in for DNS.
		gateway := e.Gateway()
		if strings.Contains(block[1], ".status.address.url") {
			gateway = e.InternalGateway()
		}
		script := fmt.Sprintf("PATH=%q:$PATH\ncurl() { command curl --connect-to ::%s \"$@\"; }\n", bin, gateway.Address)
		if !strings.HasPrefix(block[1], "# As an admin") {
			script += "export KUBECONFIG=$PWD/kubeconfig\n"
		}
		exit := e.Run(dir, "timeout", "3m", "bash", "-euo", "pipefail", "-c", script+block[1])
		if e.Must(exit.Is(0)); strings.Contains(exit.Stderr, "Warning") {
			e.T.Errorf("%s warns: %s", block[1], exit.Stderr)
		}
	}
}
