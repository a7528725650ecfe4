//go:build e2e

package release

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	registrationv1 "k8s.io/api/admissionregistration/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/util/jsonpath"

	"ebbtide.dev/serving/test/internal/harness"
)

const (
	gatewayService = "Service knative-serving/gateway"
	controller     = "Deployment knative-serving/controller"
	zones          = "Deployment ebbtide-zones/zones"

	awsAnnotation = `{.metadata.annotations.service\.beta\.kubernetes\.io/aws-load-balancer-%s}`
	webhookPorts  = `{..env[?(@.name=="WEBHOOK_PORT")].value} {..ports[?(@.containerPort==9443.0)].name}`
)

// overlays holds, for each overlay, every object that it changes, with a JSONPath template and what that must give.
var overlays = map[string]map[string][2]string{
	"eks": {gatewayService: {fmt.Sprintf(awsAnnotation, "connection-idle-timeout"), "700"}},
	"eks-fargate": {
		gatewayService: {fmt.Sprintf(awsAnnotation+" "+awsAnnotation, "nlb-target-type", "scheme"), "ip internet-facing"},
		controller:     {webhookPorts, "9443 webhook"},
		zones:          {webhookPorts, "9443 https-webhook"},
	},
	"k3s":          {gatewayService: {"{.spec.ports[*].port} {.spec.ports[*].targetPort}", "8080 8443 http https"}},
	"private-ca":   {controller: {`{..env[?(@.name=="SSL_CERT_DIR")].value} {..volumeMounts[*].mountPath}`, "/etc/ssl/certs:/etc/registry-ca /etc/registry-ca"}},
	"webhook-port": {controller: {webhookPorts, "9443 webhook"}, zones: {webhookPorts, "9443 https-webhook"}},
}

// withOverlay builds a release's manifest with an overlay as docs/platforms.md says, and returns the result's path.
func withOverlay(e *harness.Env, manifest, overlay string) string {
	e.T.Helper()
	dir := e.T.TempDir()
	e.Must(e.Run(dir, "bash", "-euc", fmt.Sprintf(`cp "$0/%s" . && tar -xzf "$0/ebbtide-platforms.tar.gz"
		printf 'resources: [%[1]s]\ncomponents: [platforms/%s]\nsortOptions: {order: fifo}\n' >kustomization.yaml
		kubectl kustomize >built.yaml`, manifest, overlay), releaseDir(e)).Is(0))
	return filepath.Join(dir, "built.yaml")
}

func TestOverlays(t *testing.T) {
	e := harness.New(t)
	shipped, err := os.ReadDir(filepath.Join(root, "docs/platforms"))
	e.Must(err)
	e.Must(harness.Differs(len(shipped), len(overlays)))
	base := readManifest(e, releaseDir(e), "ebbtide-core.yaml")

	for overlay, changes := range overlays {
		t.Run(overlay, func(t *testing.T) {
			t.Parallel()
			e := e.For(t)
			built := withOverlay(e, "ebbtide-core.yaml", overlay)
			var changed []string
			for _, object := range readManifest(e, built) {
				if slices.ContainsFunc(base, func(o unstructured.Unstructured) bool {
					return nameOf(&o) == nameOf(&object) && harness.Differs(o, object) == nil
				}) {
					continue
				}
				changed = append(changed, nameOf(&object))
				var got strings.Builder
				query, change := jsonpath.New(overlay).AllowMissingKeys(true), changes[nameOf(&object)]
				e.Must(query.Parse(change[0]))
				e.Must(query.Execute(&got, object.Object))
				e.Must(harness.Differs(got.String(), change[1]))
			}
			slices.Sort(changed)
			e.Must(harness.Differs(changed, slices.Sorted(maps.Keys(changes))))
			e.Must(e.Run("", "kubectl", "apply", "--dry-run=server", "-f", built).Is(0))
		})
	}
}

// GKE admits a critical pod only in a namespace with a quota for its class.
func TestSystemPodsAreCriticalAndHaveAQuota(t *testing.T) {
	e := harness.New(t)
	for _, namespace := range systemNamespaces {
		for _, pod := range e.In(namespace).Pods("") {
			e.Must(harness.Differs(pod.Spec.PriorityClassName, "system-cluster-critical"))
		}
		harness.WaitFor(e, e.Kube.CoreV1().ResourceQuotas(namespace), "critical-pods", func(q *corev1.ResourceQuota) error {
			return harness.Differs(q.Status.Used.Pods().Value() >= 2, true)
		})
	}
}

func TestGlobalWebhookPortMoves(t *testing.T) {
	a := newAdmin(t)
	a.sh("Moving the port", "kubectl apply -f "+withOverlay(a.Env, "ebbtide.yaml", "webhook-port"))
	// The API server calls a webhook for each of these, on the old pods and then on the new.
	admitted := func() error {
		_, err := a.Services().Create(a.Ctx, a.NewService("probe"), metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
		return err
	}
	a.Consistently(15*time.Second, "Services are admitted", admitted)
	a.waitRolledOut()
	a.Must(admitted())
	for namespace, service := range map[string]string{harness.SystemNamespace: "webhook", zonesNamespace: "zones"} {
		a.Eventually(service+" leads to the new port", func() error {
			return a.Run("", "kubectl", "get", "endpointslices", "-n", namespace, "-l", "kubernetes.io/service-name="+service, "-o", "jsonpath={..port}").Is(0, "9443")
		})
	}
	a.Must(a.Run(a.dir, plugin, "doctor", "--dns=false").Is(0))
	a.CreateZones("group", "group-zone-a")
	refused := a.Run("", "bash", "-c", `kubectl -n "$0" label statefulset group-zone-a grafana.com/no-downscale=true &&
		kubectl -n "$0" patch statefulset group-zone-a -p '{"spec": {"replicas": 0}}'`, a.Namespace)
	a.Must(refused.Is(1, "no-downscale.zones.ebbtide.dev", "denied the request"))
}

// AKS adds these to every webhook, as the field manager "admissionsenforcer", and again whenever they are removed.
func TestGlobalAnEnforcersSelectorsAreKept(t *testing.T) {
	a := newAdmin(t)
	added := []metav1.LabelSelectorRequirement{
		{Key: "kubernetes.azure.com/managedby", Operator: metav1.LabelSelectorOpNotIn, Values: []string{"aks"}},
		{Key: "control-plane", Operator: metav1.LabelSelectorOpNotIn, Values: []string{"true"}},
	}
	isAdded := func(r metav1.LabelSelectorRequirement) bool { return r.Key == added[0].Key || r.Key == added[1].Key }
	api, ours := a.Kube.AdmissionregistrationV1(), metav1.ListOptions{LabelSelector: "app.kubernetes.io/name in (ebbtide, ebbtide-zones)"}
	// edit changes each of our webhooks' namespaceSelector, and returns how many it has changed.
	edit := func(change func(*metav1.LabelSelector)) (changed int) {
		apply := func(selector *metav1.LabelSelector) {
			before := len(selector.MatchExpressions)
			if change(selector); len(selector.MatchExpressions) != before {
				changed++
			}
		}
		as := metav1.UpdateOptions{FieldManager: "admissionsenforcer"}
		validating, err := api.ValidatingWebhookConfigurations().List(a.Ctx, ours)
		a.Must(err)
		for _, c := range validating.Items {
			for _, webhook := range c.Webhooks {
				apply(webhook.NamespaceSelector)
			}
			_, err = api.ValidatingWebhookConfigurations().Update(a.Ctx, &c, as)
			a.Must(err)
		}
		mutating, err := api.MutatingWebhookConfigurations().List(a.Ctx, ours)
		a.Must(err)
		for _, c := range mutating.Items {
			for _, webhook := range c.Webhooks {
				apply(webhook.NamespaceSelector)
			}
			_, err = api.MutatingWebhookConfigurations().Update(a.Ctx, &c, as)
			a.Must(err)
		}
		return changed
	}
	enforce := func(s *metav1.LabelSelector) {
		if !slices.ContainsFunc(s.MatchExpressions, isAdded) {
			s.MatchExpressions = append(s.MatchExpressions, added...)
		}
	}

	a.sh("Applying", "kubectl apply --server-side --force-conflicts -f ebbtide.yaml")
	a.waitRolledOut()
	harness.WaitFor(a.Env, api.ValidatingWebhookConfigurations(), "zones.ebbtide.dev", func(c *registrationv1.ValidatingWebhookConfiguration) error {
		return harness.Differs(len(c.Webhooks) > 0, true)
	})
	t.Cleanup(func() {
		edit(func(s *metav1.LabelSelector) { s.MatchExpressions = slices.DeleteFunc(s.MatchExpressions, isAdded) })
	})
	if n := edit(enforce); n < 5 {
		t.Fatalf("The enforcer found only %d webhooks", n)
	}
	for _, how := range []string{"--server-side", "--server-side=false"} {
		a.sh("Applying again", "kubectl apply "+how+" -f ebbtide.yaml")
		a.Consistently(3*time.Second, "the enforcer has nothing to do", func() error { return harness.Differs(edit(enforce), 0) })
	}
	a.serveTheSample()
}
