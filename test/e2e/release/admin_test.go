//go:build e2e

package release

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/util/yaml"

	"ebbtide.dev/serving/test/internal/harness"
)

const zonesNamespace = "ebbtide-zones"

var systemNamespaces = []string{harness.SystemNamespace, zonesNamespace}

// admin acts as a cluster admin who has the release's files.
type admin struct {
	*harness.Env
	dir string
}

// newAdmin is for a test that changes the installation. After it the working tree is installed, with the settings of before.
func newAdmin(t *testing.T) admin {
	t.Helper()
	harness.SkipUnlessLong(t)
	e := harness.New(t)
	a := admin{e, releaseDir(e)}

	var settings []corev1.ConfigMap
	for _, namespace := range systemNamespaces {
		list, err := e.Kube.CoreV1().ConfigMaps(namespace).List(e.Ctx, metav1.ListOptions{FieldSelector: "metadata.name!=kube-root-ca.crt"})
		e.Must(err)
		settings = append(settings, list.Items...)
	}
	t.Cleanup(func() {
		a.sh("Restoring", filepath.Join(root, "hack/install.sh"))
		for _, cm := range settings {
			cm.ObjectMeta = metav1.ObjectMeta{Namespace: cm.Namespace, Name: cm.Name, Labels: cm.Labels, Annotations: cm.Annotations}
			client := e.Kube.CoreV1().ConfigMaps(cm.Namespace)
			_, err := client.Update(e.Ctx, &cm, metav1.UpdateOptions{})
			if apierrors.IsNotFound(err) {
				_, err = client.Create(e.Ctx, &cm, metav1.CreateOptions{})
			}
			e.Must(err)
		}
	})
	return a
}

// sh runs a script in the release's directory, and logs how long it took.
func (a admin) sh(what, script string) {
	a.T.Helper()
	start := time.Now()
	a.Must(a.Run(a.dir, "timeout", "10m", "bash", "-euo", "pipefail", "-c", script).Is(0))
	a.T.Logf("%s took %v", what, time.Since(start).Round(time.Second))
}

// documented returns the shell blocks under a heading of docs/install.md.
func (a admin) documented(heading string) []string {
	a.T.Helper()
	page, err := os.ReadFile(filepath.Join(root, "docs/install.md"))
	a.Must(err)
	_, section, _ := strings.Cut(string(page), "# "+heading+"\n")
	section, _, _ = strings.Cut(section, "\n#")
	var scripts []string
	for _, rest := range strings.Split(section, "```sh\n")[1:] {
		script, _, _ := strings.Cut(rest, "```")
		scripts = append(scripts, script)
	}
	if len(scripts) == 0 {
		a.T.Fatalf("docs/install.md has no commands under %q", heading)
	}
	return scripts
}

// install runs the documented commands, with other arguments to apply.
func (a admin) install(arguments string) {
	a.T.Helper()
	a.sh("Installing "+arguments, strings.Replace(a.documented("Install")[0], "-f ebbtide.yaml", arguments, 1))
}

// waitRolledOut waits until each Deployment has at least two pods, all of them ready and of its present template.
func (a admin) waitRolledOut() {
	a.T.Helper()
	a.Eventually("the installation is rolled out", func() error {
		for _, namespace := range systemNamespaces {
			deployments, err := a.Kube.AppsV1().Deployments(namespace).List(a.Ctx, metav1.ListOptions{})
			if err != nil {
				return err
			}
			for _, d := range deployments.Items {
				pods := a.In(namespace).Pods(metav1.FormatLabelSelector(d.Spec.Selector))
				if n := *d.Spec.Replicas; n < 2 || d.Status.ObservedGeneration != d.Generation || d.Status.UpdatedReplicas != n || d.Status.ReadyReplicas != n || len(pods) != int(n) {
					return fmt.Errorf("%s wants %d pods, and has %d, of which %d are ready and %d updated", d.Name, n, len(pods), d.Status.ReadyReplicas, d.Status.UpdatedReplicas)
				}
			}
		}
		return nil
	})
}

// readManifest returns a file's objects.
func readManifest(e *harness.Env, path ...string) []unstructured.Unstructured {
	e.T.Helper()
	file, err := os.Open(filepath.Join(path...))
	e.Must(err)
	defer file.Close()
	var objects []unstructured.Unstructured
	for decoder := yaml.NewYAMLToJSONDecoder(file); ; {
		var object map[string]any
		err := decoder.Decode(&object)
		if errors.Is(err, io.EOF) {
			return objects
		}
		if e.Must(err); object != nil {
			objects = append(objects, unstructured.Unstructured{Object: object})
		}
	}
}

func nameOf(object *unstructured.Unstructured) string {
	return object.GetKind() + " " + strings.TrimPrefix(object.GetNamespace()+"/"+object.GetName(), "/")
}
