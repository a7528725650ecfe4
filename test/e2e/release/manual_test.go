//go:build e2e

package release

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	shellBlock = regexp.MustCompile("(?s)```sh\n(.*?)```")
	// The other tests here run the blocks that name a release's manifests. The rest of these start or are tests themselves.
	runElsewhere = regexp.MustCompile(`-f ebbtide[a-z-]*\.yaml|ebb migrate |hack/\w+\.sh|go test `)
)

// TestGlobalManual runs every other shell block of the README and of docs/, page by page.
func TestGlobalManual(t *testing.T) {
	a := newAdmin(t)
	bin := t.TempDir()
	t.Setenv("PATH", bin+string(os.PathListSeparator)+os.Getenv("PATH"))

	sample := func(name string, edits ...string) string {
		text, err := os.ReadFile(filepath.Join(root, "docs/samples", name))
		a.Must(err)
		edits = append(edits, "ko://ebbtide.dev/serving/test/images/hello", a.Image("hello"))
		path := filepath.Join(bin, name)
		a.Must(os.WriteFile(path, []byte(strings.NewReplacer(edits...).Replace(string(text))), 0o600))
		return path
	}
	readers := strings.NewReplacer(
		"/usr/local/bin", bin,
		"kubectl-ebb-linux-amd64", filepath.Join(a.dir, plugin),
		"web.yaml", sample("hello.yaml", "name: hello", "name: web"),
		"ingesters.yaml", sample("ingesters.yaml"),
		"logs-a", "ingester-a",
		"metrics-a metrics-b", "ingester-b ingester-c",
		// The page says that some of a restore's creates may be refused.
		"kubectl create -f backup.json", "kubectl delete ksvc web --cascade=foreground\nkubectl create -f "+bin+"/backup.json || kubectl get ksvc/web revision/web-00001",
		"backup.json", bin+"/backup.json",
	)

	const forgetSettings = "kubectl -n knative-serving delete configmap config-autoscaler config-domain config-gateway --ignore-not-found"
	a.sh("Starting with no settings", forgetSettings)
	t.Cleanup(func() {
		a.sh("Cleaning up", forgetSettings+"\nkubectl delete --ignore-not-found "+readers.Replace("-f web.yaml -f ingesters.yaml"))
	})

	pages, err := filepath.Glob(filepath.Join(root, "docs/*.md"))
	a.Must(err)
	// test/e2e/https runs these pages, with a test authority in place of the public one.
	pages = slices.DeleteFunc(pages, func(page string) bool { return slices.Contains([]string{"https.md", "paths.md"}, filepath.Base(page)) })
	// The plugin's page comes first, as it installs the plugin.
	seen := map[string]bool{}
	for _, page := range append([]string{filepath.Join(root, "docs/kubectl-ebb.md"), filepath.Join(root, "README.md")}, pages...) {
		text, err := os.ReadFile(page)
		a.Must(err)
		for _, block := range shellBlock.FindAllStringSubmatch(string(text), -1) {
			if script := block[1]; !seen[script] && !runElsewhere.MatchString(script) {
				seen[script] = true
				a.sh(filepath.Base(page)+": "+script, "cd '"+root+"'\n"+readers.Replace(script))
			}
		}
	}
	if len(seen) == 0 {
		t.Error("the manual has no commands")
	}
}
