//go:build e2e

// Package nodes tests an installed Ebbtide on several nodes of the built-in cluster:
//
//	hack/cluster.sh exec go test -tags e2e -parallel 8 ./test/e2e/nodes
//
// The tests add stand-in nodes, cordon them and cut their power, so they run one after another, and
// only their subtests are parallel. With -guests the added nodes are real kubelets in emulated machines:
// see "hack/test.sh --guests" in docs/testing.md. Every added node is removed at the end.
package nodes

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"ebbtide.dev/serving/test/internal/harness"
)

var guests = flag.Bool("guests", false, "add real kubelets in emulated machines, not stand-in nodes")

// plugin is the path of kubectl-ebb.
var plugin string

func TestMain(m *testing.M) {
	if flag.Parse(); *guests {
		second, third = "guest-1", "guest-2"
	}
	bin, err := os.MkdirTemp("", "kubectl-ebb")
	if err == nil {
		plugin = filepath.Join(bin, "kubectl-ebb")
		if err = setUp(context.Background()); err == nil {
			m.Run()
		}
		err = errors.Join(err, os.RemoveAll(bin))
	}
	if secondAdded {
		err = errors.Join(err, nodeCommand("remove", second))
	}
	if err != nil {
		log.Fatal(err)
	}
}

func setUp(ctx context.Context) error {
	cluster, err := harness.Connect()
	if err != nil {
		return err
	}
	// The other suites leave these on too.
	for name, data := range map[string]map[string]string{
		"config-domain":   {"example.com": ""},
		"config-features": {"kubernetes.podspec-affinity": "enabled", "kubernetes.podspec-tolerations": "enabled"},
	} {
		if _, err := cluster.Configure(ctx, name, data); err != nil {
			return fmt.Errorf("set %s: %w", name, err)
		}
	}
	if output, err := exec.Command("go", "build", "-ldflags", "-s -w", "-o", plugin, "ebbtide.dev/serving/cmd/kubectl-ebb").CombinedOutput(); err != nil {
		return fmt.Errorf("build the plugin: %w\n%s", err, output)
	}
	_, err = harness.BuildImage("testapp")
	return err
}

// why returns what "kubectl ebb why" says of the Service "app".
func why(e *harness.Env) string {
	e.T.Helper()
	exit := e.Run("", plugin, "why", "app", "-n", e.Namespace)
	return strings.Join(strings.Fields(exit.Stdout+exit.Stderr), " ")
}
