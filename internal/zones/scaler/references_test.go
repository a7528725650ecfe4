package scaler

import (
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	discoveryfake "k8s.io/client-go/discovery/fake"
	clienttesting "k8s.io/client-go/testing"
)

func TestAnyNamespacedKindIsFoundOnce(t *testing.T) {
	discovery := &discoveryfake.FakeDiscovery{Fake: &clienttesting.Fake{Resources: []*metav1.APIResourceList{{
		GroupVersion: "example.com/v2",
		APIResources: []metav1.APIResource{
			{Name: "geese/status", Kind: "Goose", Namespaced: true}, {Name: "geese", Kind: "Goose", Namespaced: true}, {Name: "ponds", Kind: "Pond"},
		},
	}}}}
	r := &references{discovery: discovery, resources: map[schema.GroupKind]schema.GroupVersionResource{}}
	for range 2 {
		discovery.ClearActions()
		got, err := r.resourceOf(schema.GroupKind{Group: "example.com", Kind: "Goose"})
		if want := (schema.GroupVersionResource{Group: "example.com", Version: "v2", Resource: "geese"}); got != want || err != nil {
			t.Fatalf("resourceOf() = %v, %v, want %v", got, err, want)
		}
	}
	if calls := discovery.Actions(); len(calls) > 0 {
		t.Errorf("the second look-up called %v", calls)
	}
	if _, err := r.resourceOf(schema.GroupKind{Group: "example.com", Kind: "Pond"}); err == nil || !strings.Contains(err.Error(), "no such kind") {
		t.Errorf("resourceOf() = %v for a kind that is in no namespace", err)
	}
}
