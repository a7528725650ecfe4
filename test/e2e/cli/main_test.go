//go:build e2e

// Package cli tests kubectl-ebb, as kubectl runs it, against an installed Ebbtide:
//
//	hack/cluster.sh exec go test -tags e2e -parallel 8 ./test/e2e/cli
package cli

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

// The plugin's exit codes.
const (
	fine   = 0
	failed = 1
	unwell = 2
)

func TestMain(m *testing.M) {
	flag.Parse()
	bin, err := os.MkdirTemp("", "kubectl-ebb")
	if err == nil {
		if err = setUp(bin); err == nil {
			m.Run()
		}
		err = errors.Join(err, os.RemoveAll(bin))
	}
	if err != nil {
		log.Fatal(err)
	}
}

func setUp(bin string) error {
	cluster, err := harness.Connect()
	if err != nil {
		return err
	}
	// The other suites leave this on too.
	if _, err := cluster.Configure(context.Background(), "config-features", map[string]string{"kubernetes.podspec-nodeselector": "enabled"}); err != nil {
		return err
	}
	build := exec.Command("go", "build", "-ldflags", "-s -w", "-o", bin, "ebbtide.dev/serving/cmd/kubectl-ebb")
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("build the plugin: %w\n%s", err, output)
	}
	_, err = harness.BuildImage("testapp")
	return errors.Join(err,
		os.Symlink("kubectl-ebb", filepath.Join(bin, "kubectl_complete-ebb")),
		os.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH")))
}

// ebb runs the plugin in the test's namespace.
func ebb(e *harness.Env, arguments string) harness.Exit {
	e.T.Helper()
	return e.Run("", append(append([]string{"kubectl", "ebb"}, strings.Fields(arguments)...), "-n", e.Namespace)...)
}
