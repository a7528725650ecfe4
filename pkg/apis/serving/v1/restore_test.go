package v1

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/keys"
)

func TestABackupReturnsWithoutOwners(t *testing.T) {
	ctx, spec := as(t, "ann", nil), serviceWith(t, "containers: [{image: a}]").Spec
	meta := metav1.ObjectMeta{
		Name:        "app",
		Labels:      map[string]string{keys.Service: "app"},
		Annotations: map[string]string{"ebbtide.dev/rollout-strategy": "Rolling", "ebbtide.dev/max-surge": "2"},
	}
	expect(t, create(ctx, &Configuration{ObjectMeta: *meta.DeepCopy(), Spec: spec.ConfigurationSpec}), "")
	expect(t, create(ctx, &Route{ObjectMeta: meta, Spec: RouteSpec{Traffic: []TrafficTarget{{ConfigurationName: "app", Percent: new(int64(100))}}}}), "")

	revision := &Revision{ObjectMeta: metav1.ObjectMeta{Name: "app-00001", Labels: map[string]string{keys.Configuration: "app"}}, Spec: spec.Template.Spec}
	expect(t, create(ctx, revision), "")
	revision.OwnerReferences = []metav1.OwnerReference{{Kind: "Configuration", Name: "other"}}
	expect(t, create(ctx, revision), "must name the Configuration that owns")
}

func TestLastRevisionNumber(t *testing.T) {
	pin := func(name string) func(*Service) {
		return func(s *Service) { s.Spec.Traffic = []TrafficTarget{{RevisionName: name, Percent: new(int64(100))}} }
	}
	deploy := func(s *Service) { s.Spec.Template.Spec.Containers[0].Image = "b" }
	for _, tc := range []struct {
		name          string
		generation    int64
		noted, latest string
		edit          func(*Service)
		want          string
	}{
		{"a template raises it", 1, "", "app-00001", deploy, "2"},
		{"even before the status knows of the last one", 3, "3", "app-00002", deploy, "4"},
		{"a pin does not", 3, "2", "app-00002", pin("app-00001"), "2"},
		{"but writes it", 1, "", "app-00001", pin("app-00001"), "1"},
		{"unless the first Revision is still to be made", 1, "", "", pin("app-00001"), ""},
		{"a Service from an earlier release starts from its generation", 7, "", "app-mine", deploy, "8"},
		{"a restored one catches up with its Revisions", 1, "3", "app-00009", deploy, "10"},
		{"a replace keeps it", 2, "2", "app-00002", func(s *Service) { delete(s.Annotations, annotations.LastRevisionKey) }, "2"},
		{"an edit of metadata adds nothing", 2, "", "app-00002", func(s *Service) { s.Labels = map[string]string{"a": "b"} }, ""},
	} {
		t.Run(tc.name, func(t *testing.T) {
			ctx, stored := as(t, "ann", nil), serviceWith(t, "containers: [{image: a}]")
			if tc.noted != "" {
				stored.Annotations = map[string]string{annotations.LastRevisionKey: tc.noted}
			}
			expect(t, create(ctx, stored), "")
			stored.Generation, stored.Status.LatestCreatedRevisionName = tc.generation, tc.latest
			edited := stored.DeepCopy()
			tc.edit(edited)
			expect(t, update(ctx, stored, edited), "")
			if got := edited.Annotations[annotations.LastRevisionKey]; got != tc.want {
				t.Errorf("The number is %q, want %q", got, tc.want)
			}
		})
	}

	for _, tc := range []struct{ creator, pinned, want string }{
		{"bob", "app-00004", "4"}, {"", "app-00001", ""}, {"bob", "app-v-2", ""}, {"bob", "app-2024", ""},
	} {
		s := serviceWith(t, "containers: [{image: a}]")
		s.Annotations = map[string]string{keys.Creator: tc.creator}
		pin(tc.pinned)(s)
		expect(t, create(as(t, "ann", nil), s), "")
		if got := s.Annotations[annotations.LastRevisionKey]; got != tc.want {
			t.Errorf("A new Service by %q that pins %s has the number %q, want %q", tc.creator, tc.pinned, got, tc.want)
		}
	}
}
