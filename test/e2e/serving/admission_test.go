//go:build e2e

package serving

import (
	"strconv"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/yaml"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

var serviceResource = schema.GroupVersionResource{Group: "serving.knative.dev", Version: "v1", Resource: "services"}

// asKubectlsDryRun asks, as kubectl does, that a field which cannot be kept is refused and not dropped.
var asKubectlsDryRun = metav1.CreateOptions{DryRun: asDryRun.DryRun, FieldValidation: metav1.FieldValidationStrict}

// createManifest creates a Service from YAML, which can hold what the Go types cannot. IMAGE stands for the test app.
func createManifest(e *harness.Env, spec string, options metav1.CreateOptions) (*unstructured.Unstructured, error) {
	e.T.Helper()
	manifest := "{apiVersion: serving.knative.dev/v1, kind: Service, metadata: {name: app}, spec: " + spec + "}"
	object := &unstructured.Unstructured{}
	e.Must(yaml.Unmarshal([]byte(strings.ReplaceAll(manifest, "IMAGE", strconv.Quote(e.Image("testapp")))), object))
	return e.Dynamic.Resource(serviceResource).Namespace(e.Namespace).Create(e.Ctx, object, options)
}

func TestAdmissionRefusesWithTheFieldsPath(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	const podPath, containerPath = "spec.template.spec.", "spec.template.spec.containers[0]."
	pod := func(fields string) string {
		return "{template: {spec: {containers: [{image: IMAGE}], " + fields + "}}}"
	}
	container := func(fields string) string {
		return "{template: {spec: {containers: [{image: IMAGE, " + fields + "}]}}}"
	}
	annotated := func(entries string) string {
		return "{template: {metadata: {annotations: {" + entries + "}}, spec: {containers: [{image: IMAGE}]}}}"
	}
	traffic := func(targets string) string {
		return "{template: {spec: {containers: [{image: IMAGE}]}}, traffic: [" + targets + "]}"
	}

	for spec, words := range map[string][]string{
		"{template: {spec: {containers: [{name: a}]}}}": {"validation failed: missing field(s): " + containerPath + "image"},
		pod("serviceAccountName: foo@bar.baz"): {
			"invalid value: foo@bar.baz: " + podPath + "serviceAccountName\n" + strings.Join(validation.IsDNS1123Subdomain("foo@bar.baz"), "\n"),
		},
		pod("timeoutSeconds: 601"):                                                              {"expected 0 <= 601 <= 600", podPath + "timeoutSeconds"},
		pod("containerConcurrency: -1"):                                                         {podPath + "containerConcurrency"},
		pod("restartPolicy: Never"):                                                             {"must not set the field(s)", podPath + "restartPolicy"},
		pod("nodeName: node"):                                                                   {podPath + "nodeName"},
		pod("hostNetwork: true"):                                                                {podPath + "hostNetwork", "kubernetes.podspec-hostnetwork"},
		pod("volumes: [{name: unused, emptyDir: {}}]"):                                          {podPath + "volumes[0]"},
		container("ports: [{name: arbitrary, containerPort: 8080}]"):                            {containerPath + "ports[0]"},
		container("ports: [{containerPort: 80}, {containerPort: 81}]"):                          {containerPath + "ports[1]"},
		container("ports: [{containerPort: 8080, hostPort: 80}]"):                               {containerPath + "ports[0].hostPort"},
		container("securityContext: {runAsUser: -10}"):                                          {containerPath + "securityContext.runAsUser"},
		container("securityContext: {privileged: true}"):                                        {containerPath + "securityContext.privileged"},
		container("env: [{name: PORT, value: '1'}]"):                                            {containerPath + "env[0].name"},
		container("lifecycle: {postStart: {tcpSocket: {port: 80}}}"):                            {containerPath + "lifecycle.postStart.tcpSocket"},
		container("lifecycle: {preStop: {exec: {command: [a]}}}"):                               {containerPath + "lifecycle.preStop", "termination-delay"},
		container("stdin: true, stdinOnce: true, tty: true"):                                    {containerPath + "stdin", containerPath + "stdinOnce", containerPath + "tty"},
		container("readinessProbe: {httpGet: {}, tcpSocket: {}}"):                               {"expected exactly one, got both", containerPath + "readinessProbe"},
		container("volumeMounts: [{name: a, mountPath: /, mountPropagation: HostToContainer}]"): {containerPath + "volumeMounts[0].mountPath"},
		annotated("autoscaling.knative.dev/min-scale: many"):                                    {"spec.template.metadata.annotations", "min-scale"},
		annotated("autoscaling.knative.dev/window: 5s"):                                         {"window", "6s"},
		annotated("autoscaling.knative.dev/class: a.knative.dev"):                               {"class"},
		annotated("ebbtide.dev/termination-dealy: 5s"):                                          {"ebbtide.dev/termination-dealy", "ebbtide.dev/termination-delay"},
		traffic("{percent: 90}"):                                                                {"spec.traffic", "90"},
		traffic("{percent: 50, tag: a}, {percent: 50, tag: a}"):                                 {"spec.traffic[1].tag"},
		traffic("{percent: 100, tag: " + strings.Repeat("t", 60) + "}"):                         {"spec.traffic[0].tag", "63", "shorter tag"},
		traffic("{percent: 100, configurationName: app}"):                                       {"spec.traffic[0].configurationName"},
		traffic("{percent: 100, revisionName: a, latestRevision: true}"):                        {"spec.traffic[0].latestRevision"},
	} {
		t.Run(spec, func(t *testing.T) {
			_, err := createManifest(e.For(t), spec, asKubectlsDryRun)
			expectRefused(t, err, words...)
		})
	}

	t.Run("an autoscaling annotation on the Service itself", func(t *testing.T) {
		_, err := e.Services().Create(e.Ctx, e.NewService("app", harness.WithAnnotation("autoscaling.knative.dev/min-scale", "1")), asDryRun)
		expectRefused(t, err, "metadata.annotations", "min-scale")
	})
}

func TestAdmissionAcceptsZeroValues(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	_, err := createManifest(e, `{
  template: {metadata: {creationTimestamp: null}, spec: {containers: [{
    name: "", image: IMAGE, resources: {}, ports: [{name: http1, containerPort: 0}],
    readinessProbe: {httpGet: {path: /healthz, port: 0}}, livenessProbe: {tcpSocket: {port: 0}}}]}},
  traffic: [{percent: 100}, {tag: only}]}`, metav1.CreateOptions{})
	e.Must(err)

	service := e.WaitReady("app")
	e.Gateway().Expect(tagHost(t, service.Status.Traffic, "only"), "ok")
	container := e.Pods(harness.OfService("app"))[0].Spec.Containers[0]
	expectEqual(t, "the ports of the container and its probes",
		[]int32{container.Ports[0].ContainerPort, container.ReadinessProbe.HTTPGet.Port.IntVal, container.LivenessProbe.TCPSocket.Port.IntVal},
		[]int32{8080, 8080, 8080})
}

func TestAdmissionDefaults(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	service, err := e.Services().Create(e.Ctx, e.NewService("app"), asDryRun)
	e.Must(err)

	expectEqual(t, "traffic", service.Spec.Traffic, []v1.TrafficTarget{harness.ToLatest(100, "")})
	expectEqual(t, "template", service.Spec.Template.Spec, v1.RevisionSpec{
		TimeoutSeconds: new(int64(300)), ContainerConcurrency: new(int64(0)),
		PodSpec: corev1.PodSpec{EnableServiceLinks: new(false), Containers: []corev1.Container{{
			Name: "user-container", Image: e.Image("testapp"),
			ReadinessProbe: &corev1.Probe{SuccessThreshold: 1, ProbeHandler: corev1.ProbeHandler{TCPSocket: &corev1.TCPSocketAction{}}},
		}}},
	})
}

func TestAdmissionKeepsARevisionsSpec(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	e.CreateReady("app", withoutPods)
	_, err := harness.TryEdit(e, e.Revisions(), "app-00001", func(r *v1.Revision) { r.Spec.Containers[0].Args = []string{"changed"} })
	expectRefused(t, err, "spec")
}
