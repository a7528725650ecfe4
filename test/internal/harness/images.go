package harness

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"

	"github.com/google/go-containerregistry/pkg/authn"
	"github.com/google/go-containerregistry/pkg/name"
	"github.com/google/go-containerregistry/pkg/v1/remote"
)

var builds sync.Map // Image name to func() (string, error).

// BuildImage builds and pushes test/images/<image>, once, and returns its reference by digest.
func BuildImage(image string) (string, error) {
	build, _ := builds.LoadOrStore(image, sync.OnceValues(func() (string, error) {
		root, err := RepoRoot()
		if err != nil {
			return "", err
		}
		var stderr bytes.Buffer
		cmd := exec.Command("ko", "build", "--sbom=none", "--base-import-paths", "./test/images/"+image)
		cmd.Dir, cmd.Stderr = root, &stderr
		out, err := cmd.Output()
		if err != nil {
			return "", fmt.Errorf("build the image %s: %w\n%s", image, err, &stderr)
		}
		return strings.TrimSpace(string(out)), nil
	}))
	return build.(func() (string, error))()
}

// Image is BuildImage for a test.
func (e *Env) Image(image string) string {
	e.T.Helper()
	ref, err := BuildImage(image)
	e.Must(err)
	return ref
}

// OwnImage returns a reference by tag, in a repository of this test's own. Nothing is there before Push.
func (e *Env) OwnImage(tag string) string {
	return os.Getenv("KO_DOCKER_REPO") + "/" + e.Namespace + ":" + tag
}

// Push copies test/images/<image> to ref, and returns its digest ("sha256:...").
func (e *Env) Push(image, ref string) string {
	e.T.Helper()
	from, err := name.ParseReference(e.Image(image))
	e.Must(err)
	to, err := name.ParseReference(ref)
	e.Must(err)
	options := []remote.Option{remote.WithContext(e.Ctx), remote.WithAuthFromKeychain(authn.DefaultKeychain)}
	found, err := remote.Get(from, options...)
	e.Must(err)
	e.Must(remote.Push(to, found, options...))
	return found.Digest.String()
}

// RepoRoot finds the checkout from the working directory.
func RepoRoot() (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, ".ko.yaml")); err == nil {
			return dir, nil
		}
	}
	return "", errors.New("the working directory is not in Ebbtide's checkout")
}
