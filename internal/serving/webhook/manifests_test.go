package webhook

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	admissionregistrationv1 "k8s.io/api/admissionregistration/v1"
	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apiextensions-apiserver/pkg/apiserver/schema/pruning"
	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/kube-openapi/pkg/validation/strfmt"
	"k8s.io/kube-openapi/pkg/validation/validate"
	"sigs.k8s.io/randfill"
	"sigs.k8s.io/yaml"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

func unmarshal[T any](t *testing.T, manifest string) (obj T) {
	t.Helper()
	if err := yaml.Unmarshal([]byte(manifest), &obj); err != nil {
		t.Fatal(err)
	}
	return obj
}

func TestWebhookManifestMatchesTheCode(t *testing.T) {
	hooks := map[string]admissionregistrationv1.ValidatingWebhook{}
	for document := range strings.SplitSeq(string(must(os.ReadFile("../../../config/webhooks.yaml"))), "\n---\n") {
		if c := unmarshal[admissionregistrationv1.ValidatingWebhookConfiguration](t, document); strings.HasSuffix(c.Name, ".serving.knative.dev") {
			hooks[c.Name] = c.Webhooks[0]
		}
	}
	paths := map[string]string{}
	for name, hook := range hooks {
		paths[name] = *hook.ClientConfig.Service.Path
		for _, rule := range hook.Rules {
			if strings.ContainsAny(strings.Join(rule.Resources, ""), "/*") || slices.Contains(rule.Operations, admissionregistrationv1.Delete) {
				t.Errorf("%s would hold up status writes or deletions: %+v", name, rule)
			}
		}
	}
	want := map[string]string{defaultingName: defaulter{}.Path(), validationName: validator{}.Path(), configMapsName: configMapValidator{}.Path()}
	if diff := cmp.Diff(want, paths); diff != "" {
		t.Fatalf("paths (-code +manifest):\n%s", diff)
	}

	validated := sets.New[string]()
	for _, rule := range hooks[validationName].Rules {
		validated.Insert(rule.Resources...)
	}
	// Only the controller writes the kinds of our own groups.
	files, _ := filepath.Glob("../../../config/crds/*.knative.dev_*.yaml")
	defined := sets.New[string]()
	for _, file := range files {
		_, plural, _ := strings.Cut(strings.TrimSuffix(filepath.Base(file), ".yaml"), "_")
		defined.Insert(plural)
	}
	if diff := cmp.Diff(sets.List(defined), sets.List(validated)); diff != "" {
		t.Errorf("kinds (-defined +validated):\n%s", diff)
	}
}

// The Service's is the largest CRD, and holds the schemas of a template and of traffic.
func TestServiceCRD(t *testing.T) {
	manifest := toJSON(string(must(os.ReadFile("../../../config/crds/serving.knative.dev_services.yaml"))))
	if len(manifest) > apivalidation.TotalAnnotationSizeLimitB*9/10 {
		t.Errorf("at %d bytes, the CRD is close to what client-side apply can record", len(manifest))
	}
	var props apiextensions.JSONSchemaProps
	crd := unmarshal[apiextensionsv1.CustomResourceDefinition](t, string(manifest))
	err := apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(crd.Spec.Versions[0].Schema.OpenAPIV3Schema, &props, nil)
	if err != nil {
		t.Fatal(err)
	}
	structural := must(schema.NewStructural(&props))
	if errs := schema.ValidateStructural(nil, structural); len(errs) > 0 {
		t.Fatal("not structural:", errs)
	}

	t.Run("prunes nothing of a pod", func(t *testing.T) {
		var full v1.Service
		randfill.NewWithSeed(1).NilChance(0).NumElements(1, 1).Funcs(func(meta *metav1.ObjectMeta, _ randfill.Continue) {
			*meta = metav1.ObjectMeta{Name: "a", Labels: map[string]string{"a": "b"}, Annotations: map[string]string{"a": "b"}}
		}).Fill(&full.Spec.Template)
		obj := unmarshal[any](t, string(must(json.Marshal(full))))
		if pruned := pruning.PruneWithOptions(obj, structural, true, schema.UnknownFieldPathOptions{TrackUnknownFieldPaths: true}); len(pruned) > 0 {
			t.Error("pruned:", pruned)
		}
	})

	t.Run("accepts what is absent or zero", func(t *testing.T) {
		for _, spec := range []string{
			"containers: [{image: a, ports: [{name: h2c}], readinessProbe: {httpGet: {}}, livenessProbe: {grpc: {}}}]",
			"containers: [{name: '', image: a, resources: {}, ports: [{containerPort: 0}], readinessProbe: {tcpSocket: {port: 0}}}]",
		} {
			obj := unmarshal[map[string]any](t, "spec: {traffic: [{tag: a}], template: {spec: {"+spec+"}}}")
			if err := validate.AgainstSchema(structural.ToKubeOpenAPI(), obj, strfmt.Default); err != nil {
				t.Errorf("%s: %v", spec, err)
			}
		}
	})
}
