//go:build e2e

// Package release tests the files that hack/release.sh writes, with the commands of docs/install.md:
//
//	hack/cluster.sh exec go test -tags e2e -timeout 60m ./test/e2e/release -long
//
// With -long it removes Ebbtide, and with it every Service in the cluster. Each test then installs
// the working tree again, and puts back the ConfigMaps.
package release

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"testing"

	"ebbtide.dev/serving/test/internal/harness"
)

var (
	prebuilt = flag.String("release", "", "a directory that hack/release.sh has filled; by default the working tree is built")
	earlier  = flag.String("earlier", "", "the manifest to upgrade from; by default the working tree under another version")
)

// root is the checkout, and scratch lasts as long as the tests.
var root, scratch string

func TestMain(m *testing.M) {
	flag.Parse()
	var err error
	if root, err = harness.RepoRoot(); err != nil {
		log.Fatal(err)
	}
	if scratch, err = os.MkdirTemp("", "ebbtide-release"); err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(scratch)
	m.Run()
}

func build(version string) (dir string, _ error) {
	dir = filepath.Join(scratch, version)
	cmd := exec.Command(filepath.Join(root, "hack/release.sh"), dir)
	cmd.Env = append(os.Environ(), "EBBTIDE_VERSION="+version, "EBBTIDE_PLATFORMS="+runtime.GOOS+"/"+runtime.GOARCH)
	if output, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("build the release %s: %w\n%s", version, err, output)
	}
	return dir, nil
}

var buildOnce = sync.OnceValues(func() (string, error) {
	if *prebuilt != "" {
		return *prebuilt, nil
	}
	return build("v0.0.0-test")
})

// releaseDir returns a directory that holds the release and nothing else.
func releaseDir(e *harness.Env) string {
	e.T.Helper()
	dir, err := buildOnce()
	e.Must(err)
	return dir
}

var plugin = "./kubectl-ebb-" + runtime.GOOS + "-" + runtime.GOARCH
