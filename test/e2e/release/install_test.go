//go:build e2e

package release

import (
	"errors"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"ebbtide.dev/serving/test/internal/harness"
)

// TestGlobalInstall runs twice, to try both ways to uninstall and both ways to apply.
func TestGlobalInstall(t *testing.T) {
	a := newAdmin(t)
	a.serveTheSample()
	for _, round := range []struct{ uninstall, apply string }{
		{"Uninstall", "--server-side -f ebbtide.yaml"},
		{"If the controller is already gone", "-f ebbtide.yaml"},
	} {
		a.uninstall(round.uninstall)
		a.install(round.apply)
		a.sh("Writing settings at once, in Knative's way and in ours", `
			kubectl -n knative-serving patch configmap/config-network --type merge -p '{"data": {"rollout-duration": "0"}}'
			kubectl -n knative-serving create configmap config-gc --from-literal=min-non-active-revisions=20`)
		a.Must(a.Run(a.dir, plugin, "doctor", "--dns=false").Is(0, "ok Versions "+versionOf(a.Env)))
		a.serveTheSample()
		a.expectVersionInLogs()
		a.applyAgain(round.apply)
	}
}

func TestGlobalInstallFromAClone(t *testing.T) {
	a := newAdmin(t)
	clone := t.TempDir()
	a.Must(a.Run("", "git", "clone", "--quiet", root, clone).Is(0))
	a.uninstall("Uninstall")
	a.sh("Installing from a clone", filepath.Join(clone, "hack/install.sh"))
	a.serveTheSample()
}

func TestGlobalCoreIsRemovedAndComesBack(t *testing.T) {
	a := newAdmin(t)
	a.SetConfig("config-gc", map[string]string{"min-non-active-revisions": "7"})
	tenant := populate(a.Env)
	before := tenant.snapshot()
	// No controller is running when the slot owner of the Service "limited" shuts down, so that Revision's pods are replaced.
	maps.DeleteFunc(before, func(field, _ string) bool {
		return strings.HasPrefix(field, "Pod limited-") ||
			strings.HasPrefix(field, "PodAutoscaler "+a.Namespace+"/limited-") && strings.HasSuffix(strings.ToLower(field), "generation")
	})

	scripts := a.documented("Remove the software and keep the data")
	a.sh("Removing the core", scripts[0])
	a.expectNoWebhook()
	for _, namespace := range systemNamespaces {
		a.In(namespace).WaitPods("", 0)
	}
	a.sh("Installing the core", scripts[1])
	a.waitRolledOut()

	for _, host := range tenant.hosts {
		a.Eventually(host+" answers", a.Gateway().Answers(host, "ok"))
	}
	tenant.expectIntact(before)
	if got := harness.Get(a.Env, a.Kube.CoreV1().ConfigMaps(harness.SystemNamespace), "config-gc").Data; got["min-non-active-revisions"] != "7" {
		t.Errorf("config-gc is now %v", got)
	}
}

// serveTheSample also maps a domain to it, so that an uninstall has a finalizer that it could get stuck on.
func (a admin) serveTheSample() {
	a.T.Helper()
	sample, err := os.ReadFile(filepath.Join(root, "docs/samples/hello.yaml"))
	a.Must(err)
	path := filepath.Join(a.T.TempDir(), "hello.yaml")
	a.Must(os.WriteFile(path, []byte(strings.Replace(string(sample), "ko://ebbtide.dev/serving/test/images/hello", a.Image("hello"), 1)), 0o600))
	a.Must(a.Run("", "kubectl", "apply", "-n", a.Namespace, "-f", path).Is(0))
	mapped := mapDomain(a.Env, "hello")
	a.InternalGateway().Expect(harness.InternalHost(a.WaitReady("hello")), "Hello Ebbtide!\n")
	a.Gateway().Expect(mapped, "Hello Ebbtide!\n")
}

func (a admin) expectVersionInLogs() {
	a.T.Helper()
	version := versionOf(a.Env)
	for name, namespace := range map[string]string{"controller": harness.SystemNamespace, "gateway": harness.SystemNamespace, "zones": zonesNamespace} {
		a.Must(a.Run("", "kubectl", "logs", "-n", namespace, "deployment/"+name).Is(0, "Ebbtide "+name, version))
	}
}

func (a admin) uninstall(heading string) {
	a.T.Helper()
	a.sh(heading, a.documented(heading)[0])
	a.expectNoWebhook()
	if left := a.Run(a.dir, "kubectl", "get", "-f", "ebbtide.yaml", "--ignore-not-found", "-o", "name"); left.Code != 0 || left.Stdout != "" {
		a.T.Fatalf("Left behind: %+v", left)
	}
	a.Eventually("the Services' Deployments are gone", func() error {
		list, err := a.Kube.AppsV1().Deployments(a.Namespace).List(a.Ctx, metav1.ListOptions{})
		if err == nil && len(list.Items) > 0 {
			return errors.New(list.Items[0].Name + " is left")
		}
		return err
	})
}

func (a admin) expectNoWebhook() {
	a.T.Helper()
	hooks := a.Run("", "kubectl", "get", "validatingwebhookconfigurations,mutatingwebhookconfigurations", "-o", "name")
	if a.Must(hooks.Is(0)); strings.Contains(hooks.Stdout, "serving.knative.dev") || strings.Contains(hooks.Stdout, "ebbtide.dev") {
		a.T.Errorf("Webhooks are left:\n%s", hooks.Stdout)
	}
}

// applyAgain changes what an admin and the autoscaler would, and requires that applying changes nothing.
func (a admin) applyAgain(arguments string) {
	a.T.Helper()
	a.sh("Changing settings", `
		kubectl -n knative-serving scale deployment/gateway --replicas 3
		kubectl -n knative-serving annotate service gateway example.com/load-balancer=internal`)
	for _, namespace := range systemNamespaces {
		harness.Create(a.Env, a.Kube.CoreV1().ConfigMaps(namespace), &corev1.ConfigMap{
			ObjectMeta: metav1.ObjectMeta{Name: "config-logging"}, Data: map[string]string{"loglevel.test": "error"},
		})
	}

	before := a.installed()
	a.sh("Applying again", "kubectl apply "+arguments)
	if diff := cmp.Diff(before, a.installed()); diff != "" {
		a.T.Errorf("Applying again changed (-before +after):\n%s", diff)
	}
	a.sh("Undoing the settings", `
		kubectl -n knative-serving scale deployment/gateway --replicas 2
		kubectl -n knative-serving annotate service gateway example.com/load-balancer-
		kubectl -n knative-serving delete configmap config-logging
		kubectl -n ebbtide-zones delete configmap config-logging`)
}

// installed returns the release's objects as they are stored, without what a status write changes.
func (a admin) installed() map[string]map[string]any {
	a.T.Helper()
	exit := a.Run(a.dir, "kubectl", "get", "-f", "ebbtide.yaml", "-o", "json")
	a.Must(exit.Is(0))
	var list unstructured.UnstructuredList
	a.Must(list.UnmarshalJSON([]byte(exit.Stdout)))
	objects := map[string]map[string]any{}
	for _, object := range list.Items {
		object.SetResourceVersion("")
		object.SetManagedFields(nil)
		delete(object.Object, "status")
		objects[nameOf(&object)] = object.Object
	}
	return objects
}
