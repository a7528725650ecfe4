//go:build e2e

package release

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"ebbtide.dev/serving/test/internal/harness"
)

// versionOf asks the release's plugin.
func versionOf(e *harness.Env) string {
	e.T.Helper()
	exit := e.Run(releaseDir(e), plugin, "version", "--client")
	e.Must(exit.Is(0))
	return strings.TrimSpace(strings.TrimPrefix(exit.Stdout, "kubectl-ebb:"))
}

func TestReleaseFiles(t *testing.T) {
	e := harness.New(t)
	dir, version := releaseDir(e), versionOf(e)
	e.Must(e.Run(dir, "sha256sum", "--check", "checksums.txt").Is(0, "ebbtide.yaml: OK", plugin[2:]+": OK"))

	all, data, core := readManifest(e, dir, "ebbtide.yaml"), readManifest(e, dir, "ebbtide-crds.yaml"), readManifest(e, dir, "ebbtide-core.yaml")
	if diff := cmp.Diff(all, slices.Concat(data, core)); diff != "" {
		t.Errorf("The two halves are not the whole (-whole +halves):\n%s", diff)
	}
	zones := slices.DeleteFunc(slices.Clone(all), func(o unstructured.Unstructured) bool {
		return o.GetLabels()["app.kubernetes.io/name"] != "ebbtide-zones"
	})
	if diff := cmp.Diff(zones, readManifest(e, dir, "ebbtide-zones.yaml")); diff != "" {
		t.Errorf("ebbtide-zones.yaml is not the whole's zones (-want +got):\n%s", diff)
	}

	pinned := regexp.MustCompile(":" + regexp.QuoteMeta(version) + "@sha256:[0-9a-f]{64}$")
	for i, object := range all {
		kind, name := object.GetKind(), nameOf(&object)
		if got := object.GetLabels()["app.kubernetes.io/version"]; got != version {
			t.Errorf("%s has the version %q, want %q", name, got, version)
		}
		if isData := kind == "Namespace" || kind == "CustomResourceDefinition"; isData != (i < len(data)) {
			t.Errorf("%s is in the wrong half", name)
		}
		if kind == "ConfigMap" || object.Object["data"] != nil {
			t.Errorf("%s would overwrite what an admin or the controller has put there", name)
		}
		containers, _, err := unstructured.NestedSlice(object.Object, "spec", "template", "spec", "containers")
		e.Must(err)
		for _, container := range containers {
			if image := container.(map[string]any)["image"].(string); !pinned.MatchString(image) {
				t.Errorf("%s runs %s, which is not this version by digest", name, image)
			}
		}
	}

	e.Must(e.Run(dir, "kubectl", "apply", "--dry-run=server", "-f", "ebbtide.yaml").Is(0))
}
