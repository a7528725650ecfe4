//go:build e2e

package serving

import (
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	"ebbtide.dev/serving/test/internal/harness"
)

func TestWhatKnativeAcceptsServes(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	var warnings harness.Warnings
	client := e.WithClients(func(c *rest.Config) { c.WarningHandler = &warnings })
	_, err := createManifest(client, `{template: {
  metadata: {deletionGracePeriodSeconds: 7, owner: shop, annotations: {autoscaling.knative.dev/class: "", serving.knative.dev/no-gc: always}},
  spec: {
    terminationGracePeriodSeconds: 1, idleTimeoutSeconds: -1,
    initContainers: [{image: IMAGE, env: [{name: EXIT_CODE, value: "0"}], ports: [{containerPort: 8080}, {name: none}]}],
    containers: [{image: IMAGE, imagePullPolicy: always, tty: true,
      readinessProbe: {httpGet: {scheme: http, host: localhost, path: /healthz, httpHeaders: [{name: X_Probe, value: a}]}}}]}}}`, metav1.CreateOptions{})
	e.Must(err)
	e.Must(harness.HasWords(strings.Join(warnings, "\n"), "deletionGracePeriodSeconds", "metadata.owner", "/class", "/no-gc",
		"terminationGracePeriodSeconds", "idleTimeoutSeconds", "initContainers[0].ports[0]", "tty", "X_Probe"))

	e.Gateway().Expect(harness.Host(e.WaitReady("app")), "ok")
	pod := e.WaitReadyPods(harness.OfService("app"), 1)[0]
	expectEqual(t, "the probe's scheme", pod.Spec.Containers[0].ReadinessProbe.HTTPGet.Scheme, corev1.URISchemeHTTP)
	expectEqual(t, "the grace period", *pod.Spec.TerminationGracePeriodSeconds, 310)

	patch := []byte(`{"spec": {"template": {"spec": {"terminationGracePeriodSeconds": 1}}}}`)
	service, err := client.Services().Patch(e.Ctx, "app", types.MergePatchType, patch, metav1.PatchOptions{})
	e.Must(err)
	expectEqual(t, "the generation, after a dropped field was sent again", service.Generation, 1)
	_, err = client.Services().Patch(e.Ctx, "app", types.MergePatchType, patch, metav1.PatchOptions{FieldValidation: metav1.FieldValidationStrict})
	expectRefused(t, err, "terminationGracePeriodSeconds")
}
