package webhook

import (
	"context"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	jsonpatch "gopkg.in/evanphx/json-patch.v4"
	admissionv1 "k8s.io/api/admission/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func toJSON(manifest string) []byte { return must(yaml.YAMLToJSON([]byte(manifest))) }

type outcome struct {
	object   string
	refusal  string
	warnings []string
}

// submit takes a manifest through both webhooks, as the API server does. With no stored one it creates.
func submit(t *testing.T, manifest, stored string) outcome {
	t.Helper()
	return submitWith(t, "{}", manifest, stored)
}

func submitWith(t *testing.T, options, manifest, stored string) outcome {
	t.Helper()
	req := &admissionv1.AdmissionRequest{Operation: admissionv1.Create}
	req.Options.Raw = toJSON(options)
	req.UserInfo.Username, req.Object.Raw = "ann", toJSON(manifest)
	if stored != "" {
		req.Operation, req.OldObject.Raw = admissionv1.Update, toJSON(stored)
	}
	kind := unmarshal[metav1.TypeMeta](t, manifest)
	req.Kind = metav1.GroupVersionKind(kind.GroupVersionKind())

	stock := func(ctx context.Context) context.Context { return ctx }
	response := defaulter{stock}.Admit(t.Context(), req)
	if response.Patch != nil {
		req.Object.Raw = must(must(jsonpatch.DecodePatch(response.Patch)).Apply(req.Object.Raw))
	}
	warnings := response.Warnings
	if response.Allowed {
		response = validator{stock}.Admit(t.Context(), req)
	}
	if !response.Allowed {
		if response.Result.Code != 400 || !strings.HasPrefix(response.Result.Message, "validation failed: ") {
			t.Errorf("refusal has the wrong form: %+v", response.Result)
		}
		return outcome{refusal: response.Result.Message}
	}
	return outcome{object: string(toJSON(string(req.Object.Raw))), warnings: append(warnings, response.Warnings...)}
}

func service(template string) string {
	return "{apiVersion: serving.knative.dev/v1, kind: Service, metadata: {name: app, namespace: ns}, spec: {template: {" + template + "}}}"
}

func replace(t *testing.T, s, old, with string) string {
	t.Helper()
	if !strings.Contains(s, old) {
		t.Fatalf("%s lacks %s", s, old)
	}
	return string(toJSON(strings.Replace(s, old, with, 1)))
}

func expect(t *testing.T, want, got outcome) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmp.AllowUnexported(outcome{})); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestCreate(t *testing.T) {
	got := submit(t, service("metadata: {annotations: {autoscaling.knative.dev/targetBurstCapacity: '0'}}, spec: {containers: [{image: a, args: []}]}"), "")
	expect(t, outcome{
		object: string(toJSON(`
apiVersion: serving.knative.dev/v1
kind: Service
metadata:
  name: app
  namespace: ns
  annotations: {serving.knative.dev/creator: ann, serving.knative.dev/lastModifier: ann}
spec:
  traffic: [{latestRevision: true, percent: 100}]
  template:
    metadata: {annotations: {autoscaling.knative.dev/targetBurstCapacity: "0"}}
    spec:
      containerConcurrency: 0
      enableServiceLinks: false
      timeoutSeconds: 300
      containers: [{name: user-container, image: a, resources: {}, readinessProbe: {successThreshold: 1, tcpSocket: {port: 0}}}]`)),
		warnings: []string{"annotation has no effect in Ebbtide, as the gateway is always in the path: " +
			"spec.template.metadata.annotations.autoscaling.knative.dev/targetBurstCapacity"},
	}, got)
}

func TestAnotherSpellingOfTheSameSpecIsNoChange(t *testing.T) {
	canonical := submit(t, service("spec: {containers: [{image: a}]}"), "").object
	older := replace(t, canonical, `"metadata":{}`, `"metadata":{"creationTimestamp":null}`)
	expect(t, outcome{object: older}, submit(t, older, older))
	expect(t, outcome{object: older}, submit(t, canonical, older))
	expect(t, outcome{object: canonical}, submit(t, replace(t, canonical, `"image":"a"`, `"image":"a","args":[]`), canonical))
}

func TestUnknownFields(t *testing.T) {
	known := submit(t, service("spec: {containers: [{image: a}]}"), "").object
	newer := replace(t, known, `"image":"a"`, `"image":"a","warp":9`)
	refused := outcome{refusal: "validation failed: must not set the field(s): spec.template.spec.containers[0].warp\n" +
		"This release of Ebbtide knows no such field."}
	expect(t, refused, submit(t, newer, ""))
	expect(t, refused, submit(t, newer, known))

	// After a downgrade, a stored one blocks nothing, stays, and can be removed.
	edited := replace(t, newer, `"image":"a"`, `"image":"b"`)
	numbered := replace(t, edited, `"annotations":{`, `"annotations":{"serving.ebbtide.dev/last-revision-number":"1",`)
	expect(t, outcome{object: numbered}, submit(t, edited, newer))
	expect(t, outcome{object: known}, submit(t, known, newer))
}

func TestFieldsThatKnativeDrops(t *testing.T) {
	plain := submit(t, service("spec: {containers: [{image: a}]}"), "").object

	console := replace(t, plain, `"image":"a"`, `"image":"a","tty":true`)
	dropped := outcome{object: plain, warnings: []string{
		"field is dropped, and has no effect (Containers run without a console.): spec.template.spec.containers[0].tty",
	}}
	expect(t, dropped, submit(t, console, ""))
	expect(t, dropped, submit(t, console, plain))
	expect(t, outcome{refusal: "validation failed: must not set the field(s): spec.template.spec.containers[0].tty\nContainers run without a console."},
		submitWith(t, "{fieldValidation: Strict}", console, ""))

	stray := replace(t, plain, `"metadata":{}`, `"metadata":{"owner":"shop"}`)
	warnings := []string{"field is not known, and has no effect on a template: spec.template.metadata.owner"}
	expect(t, outcome{object: plain, warnings: warnings}, submitWith(t, "{fieldValidation: Strict}", stray, ""))
	expect(t, outcome{object: plain, warnings: warnings}, submit(t, stray, plain))
}

func TestOtherKinds(t *testing.T) {
	const (
		ref        = "ref: {apiVersion: v1, kind: Service, name: a}"
		deployment = "{apiVersion: apps/v1, kind: Deployment, name: a}"
	)
	groups := map[string]string{
		"DomainMapping": "serving.knative.dev/v1beta1", "PodAutoscaler": "autoscaling.internal.knative.dev/v1alpha1",
		"ServerlessService": "networking.internal.knative.dev/v1alpha1", "ClusterDomainClaim": "networking.internal.knative.dev/v1alpha1",
		"Route": "serving.knative.dev/v1", "Pod": "v1",
	}
	for _, tc := range []struct{ kind, name, spec, stored, refusal string }{
		{"DomainMapping", "a.example.com", ref + ", tls: {secretName: a}", `"name":"a","namespace":"ns"`, ""},
		{"DomainMapping", "localhost", ref, "", "metadata.name"},
		{"DomainMapping", "192.0.2.1", ref, "", "metadata.name"},
		{"DomainMapping", "a.ns.svc", ref, "", "belong to the cluster"},
		{"DomainMapping", "a.ns.svc.cluster.local", ref, "", "belong to the cluster"},
		{"DomainMapping", "a.example.com", "ref: {group: g}", "", "spec.ref.apiVersion, spec.ref.kind, spec.ref.name\nmust not set the field(s): spec.ref.group"},
		{"DomainMapping", "a.example.com", "ref: {apiVersion: v1, kind: Service, name: a, namespace: other}", "", "spec.ref.namespace"},
		{"DomainMapping", "a.example.com", ref + ", tls: {}", "", "spec.tls.secretName"},
		{"PodAutoscaler", "a", "maxPods: 0, scaleTargetRef: " + deployment, `"kpa.autoscaling.knative.dev"`, ""},
		{"PodAutoscaler", "a", "scaleTargetRef: {apiVersion: v1, kind: Pod, name: a}", "", "spec.scaleTargetRef.kind"},
		{"PodAutoscaler", "a", "reachability: Maybe, scaleTargetRef: " + deployment, "", "spec.reachability"},
		{"ServerlessService", "a", "objectRef: " + deployment, `"protocolType":"http1"`, ""},
		{"ServerlessService", "a", "protocolType: h3, objectRef: " + deployment, "", "spec.protocolType"},
		{"ClusterDomainClaim", "a.example.com", "namespace: ns", `"namespace":"ns"`, ""},
		{"ClusterDomainClaim", "a.example.com", "", "", "spec.namespace"},
		{"Route", "a", "traffic: [{percent: many}]", "", "percent"},
		{"Pod", "a", "", "", "does not admit"},
	} {
		got := submit(t, "{apiVersion: "+groups[tc.kind]+", kind: "+tc.kind+", metadata: {namespace: ns, name: "+tc.name+"}, spec: {"+tc.spec+"}}", "")
		if !strings.Contains(got.object, tc.stored) || !strings.Contains(got.refusal, tc.refusal) {
			t.Errorf("%+v gives %+v", tc, got)
		}
	}
}
