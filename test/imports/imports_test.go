// Package imports holds the directions in which the project's packages may import each other.
package imports

import (
	"io/fs"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const module = "ebbtide.dev/serving/"

// Each rule covers indirect imports too. Paths of our own are relative to the module.
var rules = []struct {
	packages  string
	forbidden []string
}{
	{"pkg/apis", []string{"pkg/client", "pkg/reconciler", "internal/gateway", "internal/protocol", "internal/serving", "k8s.io/client-go/kubernetes"}},
	{"pkg/client", []string{"pkg/reconciler", "internal/gateway", "internal/protocol", "internal/serving"}},
	{"internal/kube", []string{"pkg", "internal/api", "internal/serving", "internal/protocol", "internal/gateway", "internal/zones"}},
	{"internal/api", []string{"internal/serving", "internal/protocol", "internal/gateway"}},
	{"internal/protocol", []string{"internal/serving", "internal/gateway"}},
	{"internal", []string{"pkg/reconciler"}},
	{"internal/gateway", []string{"internal/serving"}},
	{"internal/serving", []string{"internal/gateway"}},
	{"pkg/reconciler", []string{"internal/gateway"}},
	// These hold decisions, which get their facts as arguments.
	{"internal/serving/autoscaler", []string{"pkg/client", "internal/protocol", "k8s.io/client-go/kubernetes"}},
	{"internal/serving/drain", []string{"pkg/client"}},
	{"internal/serving/health", []string{"pkg/client"}},
	{"internal/serving/rollout", []string{"pkg/client"}},
	{"internal/serving/standby", []string{"pkg/client", "k8s.io/client-go/kubernetes"}},
	// The whole clientset would double the gateway's memory.
	{"cmd/gateway", []string{"pkg/reconciler", "k8s.io/client-go/kubernetes"}},
	// Importing an informer starts it, and zones must run without Serving's CRDs.
	{"cmd/zones", []string{"pkg/client/injection/informers/serving", "pkg/client/injection/informers/autoscaling", "pkg/client/injection/informers/networking"}},
	{"cmd", []string{"test", "knative.dev/serving", "knative.dev/networking"}},
}

// dependOnSources keeps go test from reusing a result after the code has changed: it knows which
// directories a test opens, but not what go list reads.
func dependOnSources(t *testing.T) {
	for _, dir := range []string{"cmd", "internal", "pkg"} {
		if err := filepath.WalkDir(filepath.Join("..", "..", dir), func(_ string, _ fs.DirEntry, err error) error { return err }); err != nil {
			t.Fatal(err)
		}
	}
}

func TestImportsPointOneWay(t *testing.T) {
	dependOnSources(t)
	out, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, module+"...").Output()
	if err != nil {
		t.Fatal("go list:", err)
	}
	within := func(path, root string) bool { return path == root || strings.HasPrefix(path, root+"/") }

	for _, rule := range rules {
		checked := false
		for line := range strings.Lines(strings.ReplaceAll(string(out), module, "")) {
			paths := strings.Fields(line)
			if !within(paths[0], rule.packages) {
				continue
			}
			checked = true
			for _, forbidden := range rule.forbidden {
				if i := slices.IndexFunc(paths[1:], func(dep string) bool { return within(dep, forbidden) }); i >= 0 {
					t.Errorf("%s depends on %s", paths[0], paths[1+i])
				}
			}
		}
		if !checked {
			t.Errorf("no package is under %s", rule.packages)
		}
	}
}
