//go:build e2e

package serving

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// tryConfigMap writes one of Ebbtide's ConfigMaps as a dry run.
func tryConfigMap(e *harness.Env, name string, data map[string]string) (warnings string, _ error) {
	e.T.Helper()
	var list harness.Warnings
	cluster := e.WithClients(func(c *rest.Config) { c.WarningHandler = &list })
	patch, err := json.Marshal(&corev1.ConfigMap{
		TypeMeta: metav1.TypeMeta{APIVersion: "v1", Kind: "ConfigMap"}, ObjectMeta: metav1.ObjectMeta{Name: name}, Data: data,
	})
	e.Must(err)
	_, err = cluster.Kube.CoreV1().ConfigMaps(harness.SystemNamespace).Patch(e.Ctx, name, types.ApplyPatchType, patch,
		metav1.PatchOptions{DryRun: asDryRun.DryRun, FieldManager: "test", Force: new(true)})
	return strings.Join(list, "\n"), err
}

func TestSettingsAreValidatedOnWrite(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	const accepted, warned, refused = "accepted", "warned about", "refused"
	for _, tc := range []struct{ configMap, key, value, want string }{
		{"config-autoscaler", "_example", "# stable-window: anything", accepted},
		{"config-autoscaler", "stable-window", " 90s\r\n", accepted},
		{"config-autoscaler", "enable-scale-to-zero", "TRUE", accepted},
		{"config-autoscaler", "stable-window", "1s", refused},
		{"config-autoscaler", "max-scale", "many", refused},
		{"config-autoscaler", "activator-capacity", "100", warned},
		{"config-autoscaler", "stable-widnow", "90s", warned},
		{"config-defaults", "revision-timeout-seconds", "601", refused},
		{"config-defaults", "revision-cpu-request", "lots", refused},
		{"config-deployment", "progressDeadline", "120s", accepted},
		{"config-deployment", "queue-sidecar-image", "example.com/queue", warned},
		{"config-deployment", "progress-deadline", "soon", refused},
		{"config-domain", "not_a_domain", "", refused},
		{"config-features", "multi-container", "Enabled", accepted},
		{"config-features", "multi-container", "perhaps", warned},
		{"config-gc", "max-non-active-revisions", "-5", refused},
		{"config-network", "domain-template", "{{.Name", refused},
		{"config-network", "ingress-class", "kourier.ingress.networking.knative.dev", warned},
		{"config-network", "external-domain-tls", "Disabled", accepted},
		{"config-network", "external-domain-tls", "Enabled", accepted},
		{"config-network", "system-internal-tls", "Enabled", refused},
		{"config-acme", "directory", "http://ca.test", refused},
		{"config-certmanager", "issuerRef", "kind: ClusterIssuer", refused},
	} {
		t.Run(fmt.Sprintf("%s %s is %s", tc.configMap, tc.key, tc.want), func(t *testing.T) {
			warnings, err := tryConfigMap(e.For(t), tc.configMap, map[string]string{tc.key: tc.value})
			if tc.want == refused {
				expectRefused(t, err, tc.key)
			} else if err != nil || strings.Contains(warnings, tc.key) != (tc.want == warned) {
				t.Errorf("Got the error %v and the warnings %q", err, warnings)
			}
		})
	}
}

func TestGlobalSettingsApplyLiveAndRestartNoPod(t *testing.T) {
	e := harness.New(t)
	service := e.CreateReady("old", harness.WithScale(1, 1))
	pod, deployments := e.WaitReadyPods(harness.OfService("old"), 1)[0], e.Kube.AppsV1().Deployments(e.Namespace)
	template := harness.Get(e, deployments, "old-00001-deployment").Spec.Template
	hostAliases := harness.WithSpec(func(s *v1.RevisionSpec) {
		s.HostAliases = []corev1.HostAlias{{IP: "192.0.2.1", Hostnames: []string{"alias"}}}
	})
	_, err := e.Services().Create(e.Ctx, e.NewService("new", hostAliases), asDryRun)
	expectRefused(t, err, "hostAliases", "kubernetes.podspec-hostaliases")

	e.SetConfig("config-defaults", map[string]string{
		"revision-timeout-seconds": " 123\r\n", "revision-cpu-request": "10m", "container-name-template": "{{.Name}}-main",
	})
	e.SetConfig("config-features", map[string]string{"kubernetes.podspec-hostaliases": "Enabled", "secure-pod-defaults": "ENABLED"})
	e.SetConfig("config-deployment", map[string]string{"default-affinity-type": "none", "progress-deadline": "500s"})
	e.SetConfig("config-observability", map[string]string{"logging.revision-url-template": "https://logs.example.com/${REVISION_UID}"})

	// The defaults are enough for the restricted Pod Security level.
	harness.Edit(e, e.Kube.CoreV1().Namespaces(), e.Namespace, func(ns *corev1.Namespace) { ns.Labels["pod-security.kubernetes.io/enforce"] = "restricted" })
	expectEqual(t, "timeoutSeconds", *e.CreateReady("new", hostAliases).Spec.Template.Spec.TimeoutSeconds, 123)
	spec := e.Pods(harness.OfService("new"))[0].Spec
	expectEqual(t, "a new pod",
		[]any{spec.Containers[0].Name, spec.Containers[0].Resources.Requests.Cpu().String(), len(spec.HostAliases), spec.Affinity == nil},
		[]any{"new-main", "10m", 1, true})

	// This shows that the old Revision has been through its reconciler with the last of the settings.
	harness.WaitFor(e, e.Revisions(), "old-00001", func(r *v1.Revision) error {
		return harness.Differs(r.Status.LogURL, "https://logs.example.com/"+string(r.UID))
	})
	expectEqual(t, "the old pod's template", harness.Get(e, deployments, "old-00001-deployment").Spec.Template, template)
	expectPodAmong(t, pod, e.ReadyPods(harness.OfService("old")))
	expectEqual(t, "the old Service's Revisions", revisionNames(e, harness.OfService("old")), []string{"old-00001"})
	e.Must(harness.IsReady(harness.Get(e, e.Services(), "old")))
	e.Gateway().Expect(harness.Host(service), "ok")
}

func TestGlobalAutoscalerSettingsApplyLive(t *testing.T) {
	e := harness.New(t)
	e.CreateReady("app")
	e.SetConfig("config-autoscaler", map[string]string{"stable-window": "6s", "scale-to-zero-grace-period": "1s"})
	e.Within(30*time.Second, "the idle Revision is scaled to zero, well before the stock window ends", func() error {
		return harness.Differs(*harness.Get(e, e.Kube.AppsV1().Deployments(e.Namespace), "app-00001-deployment").Spec.Replicas, 0)
	})
}
