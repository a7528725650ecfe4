package v1

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	authenticationv1 "k8s.io/api/authentication/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/apis"
	"sigs.k8s.io/yaml"

	"ebbtide.dev/serving/internal/api/admission"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
)

// settings holds keys of config-features, config-defaults and config-autoscaler alike.
type settings map[string]string

const controllerUser = "controller"

func as(t *testing.T, user string, s settings) context.Context {
	t.Helper()
	cfg := config.Default()
	for _, name := range []string{config.FeaturesName, config.DefaultsName, config.AutoscalerName} {
		var err error
		if cfg, _, err = cfg.With(name, s); err != nil {
			t.Fatal(err)
		}
	}
	ctx := admission.WithController(config.ToContext(t.Context(), cfg), controllerUser)
	return apis.WithUserInfo(ctx, &authenticationv1.UserInfo{Username: user})
}

func parse[T any](t *testing.T, manifest string) *T {
	t.Helper()
	obj := new(T)
	if err := yaml.UnmarshalStrict([]byte(manifest), obj); err != nil {
		t.Fatalf("parse %s: %v", manifest, err)
	}
	return obj
}

// serviceWith takes the inside of a template's spec.
func serviceWith(t *testing.T, spec string) *Service {
	t.Helper()
	return parse[Service](t, "{metadata: {name: app}, spec: {template: {spec: {"+spec+"}}}}")
}

type admissible interface {
	apis.Defaultable
	apis.Validatable
}

func create(ctx context.Context, obj admissible) string { return admit(apis.WithinCreate(ctx), obj) }

func update(ctx context.Context, stored, obj admissible) string {
	return admit(apis.WithinUpdate(ctx, stored), obj)
}

func admit(ctx context.Context, obj admissible) (refusal string) {
	obj.SetDefaults(ctx)
	return obj.Validate(ctx).Filter(apis.ErrorLevel).Error()
}

// expect wants the refusal to hold the given text, or to be empty if that is.
func expect(t *testing.T, refusal, want string) {
	t.Helper()
	if (refusal == "") != (want == "") || !strings.Contains(refusal, want) {
		t.Errorf("refusal = %q, want %q", refusal, want)
	}
}

func expectEqual(t *testing.T, want, got any) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func ownedBy(kind string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Name: "app", OwnerReferences: []metav1.OwnerReference{{
		APIVersion: "serving.knative.dev/v1", Kind: kind, Name: "app", Controller: new(true),
	}}}
}

func TestChangeOfConfig(t *testing.T) {
	stored := serviceWith(t, "hostPID: true, containers: [{image: a}]")
	stored.Spec.Template.Annotations = map[string]string{"autoscaling.knative.dev/max-scale": "50"}
	expect(t, create(as(t, "ann", settings{string(config.HostPID): "enabled"}), stored), "")
	tight := settings{
		"secure-pod-defaults": "enabled", "revision-cpu-request": "1", "max-scale-limit": "5",
		"revision-timeout-seconds": "10", "max-revision-timeout-seconds": "10",
	}

	t.Run("is not seen by a reconciler", func(t *testing.T) {
		got := stored.DeepCopy()
		got.SetDefaults(as(t, "ann", tight))
		expectEqual(t, stored, got)
	})
	t.Run("leaves an unchanged template alone", func(t *testing.T) {
		got := stored.DeepCopy()
		got.Spec.Traffic[0].Tag = "new"
		expect(t, update(as(t, "ann", tight), stored, got), "")
		expectEqual(t, stored.Spec.Template, got.Spec.Template)
	})
	t.Run("holds for a changed spec, but not for the annotation that stays", func(t *testing.T) {
		got := stored.DeepCopy()
		got.Spec.Template.Spec.Containers[0].Image = "b"
		expect(t, update(as(t, "ann", tight), stored, got), "spec.template.spec.hostPID")
		got.Spec.Template.Spec.HostPID, got.Spec.Template.Spec.TimeoutSeconds = false, nil
		expect(t, update(as(t, "ann", tight), stored, got), "")
		got.Spec.Template.Annotations["autoscaling.knative.dev/max-scale"] = "51"
		expect(t, update(as(t, "ann", tight), stored, got), "max-scale-limit")
	})
	t.Run("neither changes nor blocks what the controller derives", func(t *testing.T) {
		configuration := &Configuration{ObjectMeta: ownedBy("Service"), Spec: *stored.Spec.ConfigurationSpec.DeepCopy()}
		expect(t, create(as(t, controllerUser, tight), configuration), "")
		expectEqual(t, stored.Spec.ConfigurationSpec, configuration.Spec)

		revision := &Revision{ObjectMeta: ownedBy("Configuration"), Spec: *stored.Spec.Template.Spec.DeepCopy()}
		expect(t, create(as(t, controllerUser, tight), revision), "")
		expectEqual(t, stored.Spec.Template.Spec, revision.Spec)
	})
	t.Run("holds for a user who writes an owner reference", func(t *testing.T) {
		expect(t, create(as(t, "ann", nil), &Configuration{ObjectMeta: ownedBy("Service"), Spec: *stored.Spec.ConfigurationSpec.DeepCopy()}), "hostPID")
		expect(t, create(as(t, "ann", nil), &Revision{ObjectMeta: ownedBy("Configuration"), Spec: *stored.Spec.Template.Spec.DeepCopy()}), "hostPID")
	})
}

func TestAuthors(t *testing.T) {
	stored := serviceWith(t, "containers: [{image: a}]")
	stored.Annotations = map[string]string{keys.Creator: "somebody else"}
	expect(t, create(as(t, "ann", nil), stored), "")
	expectEqual(t, map[string]string{keys.Creator: "ann", keys.LastModifier: "ann"}, stored.Annotations)

	for name, tc := range map[string]struct {
		edit              func(*Service)
		modifier, refusal string
	}{
		"a label":            {func(s *Service) { s.Labels = map[string]string{"a": "b"} }, "ann", ""},
		"the same, resent":   {func(s *Service) { s.Spec = serviceWith(t, "containers: [{image: a}]").Spec }, "ann", ""},
		"the spec":           {func(s *Service) { s.Spec.Template.Spec.Containers[0].Image = "b" }, "bob", ""},
		"the creator":        {func(s *Service) { delete(s.Annotations, keys.Creator) }, "ann", "immutable: metadata.annotations." + keys.Creator},
		"the modifier alone": {func(s *Service) { s.Annotations[keys.LastModifier] = "eve" }, "eve", keys.LastModifier},
	} {
		t.Run(name, func(t *testing.T) {
			got := stored.DeepCopy()
			tc.edit(got)
			expect(t, update(as(t, "bob", nil), stored, got), tc.refusal)
			expectEqual(t, tc.modifier, got.Annotations[keys.LastModifier])
		})
	}

	route := parse[Route](t, "{metadata: {name: app}, spec: {traffic: [{configurationName: app, percent: 100}]}}")
	owned := &Route{ObjectMeta: ownedBy("Service"), Spec: *route.Spec.DeepCopy()}
	expect(t, create(as(t, "ann", nil), route)+create(as(t, "ann", nil), owned), "")
	expectEqual(t, []string{"ann", ""}, []string{route.Annotations[keys.Creator], owned.Annotations[keys.Creator]})
}

func TestOwnRevisionName(t *testing.T) {
	named := func(name, image string) *Service {
		s := serviceWith(t, "containers: [{image: "+image+"}]")
		s.Spec.Template.Name = name
		return s
	}
	ctx := as(t, "ann", nil)
	stored := named("app-v1", "a")
	expect(t, create(ctx, stored), "")
	for _, tc := range []struct{ name, image, refusal string }{
		{"app-v1", "a", ""},
		{"app-v2", "b", ""},
		{"", "b", ""},
		{"app-v1", "b", "without a name change: spec.template.metadata.name"},
		{"other-v2", "b", "must start with app-"},
		{"app-v2.1", "b", "DNS-1035"},
	} {
		got := named(tc.name, tc.image)
		got.Annotations = stored.DeepCopy().Annotations
		expect(t, update(ctx, stored, got), tc.refusal)
	}

	generated := named("app-v1", "a")
	generated.GenerateName, generated.Name = "app-", "app-x7k2p"
	expect(t, create(ctx, generated), "generateName")
}

func TestMetadata(t *testing.T) {
	for _, tc := range []struct{ meta, templateMeta, refusal string }{
		{"generateName: app-", "labels: {a: b}, namespace: ns, creationTimestamp: null", ""},
		{"name: 1app", "", "metadata.name"},
		{"name: app, labels: {networking.knative.dev/visibility: Cluster-Local}", "", "in lower case"},
		{"name: app, annotations: {autoscaling.knative.dev/min-scale: '1'}", "", "metadata.annotations\nautoscaling annotations belong on"},
		{"name: app, annotations: {ebbtide.dev/rollout-strategy: Recreate}", "annotations: {autoscaling.knative.dev/class: hpa.autoscaling.knative.dev}", "needs the class"},
		{"name: app", "annotations: {autoscaling.knative.dev/window: 1s}", "spec.template.metadata.annotations.autoscaling.knative.dev/window"},
		{"name: app", "annotations: {'a b': c}", `invalid key name "a b"`},
		{"name: app", "labels: {a: 'b c'}", "spec.template.metadata.labels.a"},
		{"name: app", "annotations: {a: " + strings.Repeat("b", 256<<10) + "}", "larger than limit"},
	} {
		s := parse[Service](t, "{metadata: {"+tc.meta+"}, spec: {template: {metadata: {"+tc.templateMeta+"}, spec: {containers: [{image: a}]}}}}")
		expect(t, create(as(t, "ann", nil), s), tc.refusal)
	}
}

func TestLikelyMistakesAreAdmittedWithAWarning(t *testing.T) {
	var many string
	for i := range 40 {
		many += fmt.Sprintf("autoscaling.knative.dev/foreign-%d: a, ", i)
	}
	for _, tc := range []struct{ labels, templateMeta, container, warning string }{
		{"app: a, networking.knative.dev/visibility: cluster-local", "", "resources: {limits: {cpu: 500m, memory: 1M, ephemeral-storage: 0}}", ""},
		{"serving.knative.dev/visibility: cluster-local", "", "", "did you mean " + keys.Visibility},
		{"networking.knative.dev/visibility: external", "", "", `"external" has no effect`},
		{"", "finalizers: [a], deletionGracePeriodSeconds: 7", "", "metadata.deletionGracePeriodSeconds, spec.template.metadata.finalizers"},
		{"", "labels: {autoscaling.knative.dev/min-scale: '1'}", "", "make it an annotation"},
		{"", "", "resources: {limits: {memory: 512m}}", "512m means 0.512 bytes"},
		{"", "annotations: {" + many + "}", "", "not known"},
	} {
		s := parse[Service](t, "{metadata: {name: app, labels: {"+tc.labels+"}}, "+
			"spec: {template: {metadata: {"+tc.templateMeta+"}, spec: {"+container(tc.container)+"}}}}")
		ctx := apis.WithinCreate(as(t, "ann", nil))
		expect(t, admit(ctx, s), "")
		expect(t, s.Validate(ctx).Filter(apis.WarningLevel).Error(), tc.warning)
	}
}

func TestServicesChild(t *testing.T) {
	ctx := as(t, "ann", nil)
	stored := &Configuration{ObjectMeta: ownedBy("Service"), Spec: serviceWith(t, "containers: [{image: a}]").Spec.ConfigurationSpec}
	stored.Labels = map[string]string{keys.Service: "app"}
	stored.Annotations = map[string]string{"ebbtide.dev/rollout-strategy": "Rolling", "ebbtide.dev/max-surge": "2"}
	expect(t, create(ctx, stored), "")

	orphan := stored.DeepCopy()
	orphan.OwnerReferences = nil
	expect(t, update(as(t, "garbage-collector", nil), stored, orphan), "")
	orphan.Name = "other" // No Service would ever adopt this one.
	expect(t, create(ctx, orphan), "metadata.labels.serving.knative.dev/service")
	expect(t, create(ctx, orphan), "it belongs on a Service")
}

func TestRevisionSpecIsImmutable(t *testing.T) {
	stored := parse[Revision](t, "{metadata: {name: app}, spec: {containers: [{image: a}]}}")
	expect(t, create(as(t, "ann", nil), stored), "")

	got := stored.DeepCopy()
	got.Annotations = map[string]string{"autoscaling.knative.dev/min-scale": "2"}
	expect(t, update(as(t, "ann", settings{"secure-pod-defaults": "enabled"}), stored, got), "")
	got.Annotations["ebbtide.dev/termination-delay"] = "30s"
	expect(t, got.Validate(apis.WithinUpdate(as(t, "ann", nil), stored)).Filter(apis.WarningLevel).Error(), "keep their delay")
	got.Annotations[keys.Class] = keys.ClassHPA
	expect(t, update(as(t, "ann", nil), stored, got), "keeps its autoscaler")
	got.Spec.Containers[0].Image = "b"
	expect(t, update(as(t, "ann", nil), stored, got), "immutable fields changed: spec")
}

func TestTraffic(t *testing.T) {
	for _, tc := range []struct{ traffic, inService, inRoute string }{
		{"", "", "sum to 0"},
		{"{revisionName: a, percent: 100}, {revisionName: b, tag: b}", "", ""},
		{"{revisionName: a, percent: 100, url: ''}", "", ""},
		{"{percent: 100}, {tag: latest}", "", "got neither: spec.traffic[0].configurationName"},
		{"{configurationName: a, percent: 100}", "must not set the field(s): spec.traffic[0].configurationName", ""},
		{"{configurationName: a, revisionName: a, percent: 100}", "configurationName", "got both"},
		{"{revisionName: a, percent: 90}", "sum to 90", "sum to 90"},
		{"{revisionName: a, percent: 110}, {revisionName: b, percent: -10}", "expected 0 <= 110 <= 100", "traffic[1].percent"},
		{"{revisionName: a, percent: 100, latestRevision: true}", "latestRevision", "latestRevision"},
		{"{revisionName: a, percent: 100, tag: x}, {revisionName: b, tag: x}", "multiple definitions", "traffic[1].tag"},
		{"{revisionName: a, percent: 100, tag: V1}", "traffic[0].tag", "traffic[0].tag"},
		{"{revisionName: a, percent: 100, url: 'http://a'}", "traffic[0].url", "traffic[0].url"},
	} {
		route := parse[Route](t, "{metadata: {name: app}, spec: {traffic: ["+tc.traffic+"]}}")
		service := serviceWith(t, "containers: [{image: a}]")
		service.Spec.RouteSpec = *route.Spec.DeepCopy()
		expect(t, create(as(t, "ann", nil), service), tc.inService)
		expect(t, create(as(t, "ann", nil), route), tc.inRoute)
	}
}
