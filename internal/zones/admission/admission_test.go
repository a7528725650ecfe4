package admission

import (
	"net/http"
	"strings"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"
	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	kubefake "k8s.io/client-go/kubernetes/fake"

	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/arbiter"
	"ebbtide.dev/serving/internal/zones/caches"
	rolloutv1 "ebbtide.dev/serving/pkg/apis/rolloutoperator/v1"
	oursfake "ebbtide.dev/serving/pkg/client/clientset/versioned/fake"
)

// TestRequests covers the shapes of requests. The decisions are tested with the reconciler of RolloutGroups.
func TestRequests(t *testing.T) {
	guarded := metav1.ObjectMeta{Namespace: "ns", Name: "app", Labels: map[string]string{zones.LabelNoDownscale: "true"}}
	budget := &rolloutv1.ZoneAwarePodDisruptionBudget{ObjectMeta: guarded}
	budget.Spec.Selector.MatchLabels = guarded.Labels
	kube := kubefake.NewSimpleClientset(&appsv1.Deployment{ObjectMeta: guarded}, &appsv1.ReplicaSet{ObjectMeta: guarded})
	ours := oursfake.NewSimpleClientset(budget)
	c := caches.New(kube, ours, caches.Scope{"ns", "plain"}, "system")
	w := &Webhooks{Arbiter: &arbiter.Arbiter{Kube: kube, Client: ours, Compiler: c.Compiler}, Caches: c, Self: "self"}

	update := func(kind, resource, before, after string) admissionv1.AdmissionRequest {
		return admissionv1.AdmissionRequest{
			Namespace: "ns", Name: "app", Operation: admissionv1.Update, Kind: metav1.GroupVersionKind{Kind: kind}, Resource: metav1.GroupVersionResource{Resource: resource},
			OldObject: runtime.RawExtension{Raw: []byte(before)}, Object: runtime.RawExtension{Raw: []byte(after)},
		}
	}
	eviction := func(namespace string) admissionv1.AdmissionRequest {
		return admissionv1.AdmissionRequest{Namespace: namespace, Name: "gone-0", Operation: admissionv1.Create, SubResource: "eviction", Object: runtime.RawExtension{Raw: []byte("{}")}}
	}
	const two, none = `{"spec":{"replicas":2}}`, `{"spec":{}}`
	unserved := update("Scale", "deployments", two, none)
	unserved.Namespace = "other"
	dryRun := update("StatefulSet", "statefulsets", `{"metadata":{"labels":{"grafana.com/prepare-downscale":"true"}},"spec":{"replicas":2}}`, `{"spec":{"replicas":1}}`)
	dryRun.DryRun = new(true)

	for name, tc := range map[string]struct {
		path string
		req  admissionv1.AdmissionRequest
		// code is 0 for a request that is allowed; says is then a warning.
		code int32
		says string
	}{
		"a Deployment's scale to 0":           {PathNoDownscale, update("Scale", "deployments", two, none), http.StatusForbidden, "from 2 to 0"},
		"a ReplicaSet's scale":                {PathNoDownscale, update("Scale", "replicasets", two, none), http.StatusForbidden, "replicasets/app"},
		"an unknown kind":                     {PathNoDownscale, update("Job", "jobs", two, none), 0, "not supported"},
		"an object that is no JSON":           {PathPrepareDownscale, update("StatefulSet", "statefulsets", two, "["), 0, "cannot be decoded"},
		"a namespace that is not served":      {PathNoDownscale, unserved, 0, ""},
		"a dry run of a downscale":            {PathPrepareDownscale, dryRun, 0, ""},
		"no eviction":                         {PathEviction, update("Pod", "pods", "{}", "{}"), http.StatusBadRequest, "pods/eviction"},
		"an absent pod":                       {PathEviction, eviction("ns"), http.StatusBadRequest, "cannot be read"},
		"an absent pod where no budget is":    {PathEviction, eviction("plain"), 0, ""},
		"an invalid budget":                   {PathBudget, update("", "", "", none), http.StatusBadRequest, "spec.selector.matchLabels"},
		"a valid budget":                      {PathBudget, update("", "", "", `{"spec":{"selector":{"matchLabels":{"a":"b"}}}}`), 0, ""},
		"a set in no group that has a leader": {PathStatefulSet, update("", "", "", `{"metadata":{"annotations":{"grafana.com/rollout-downscale-leader":"b"}}}`), 0, "no effect"},
		"an unknown path":                     {"/admission/other", eviction("ns"), http.StatusNotFound, "no webhook"},
	} {
		t.Run(name, func(t *testing.T) {
			response := w.Review(t.Context(), tc.path, &tc.req)
			code, says := int32(0), strings.Join(response.Warnings, "\n")
			if !response.Allowed {
				code, says = response.Result.Code, response.Result.Message
			}
			if code != tc.code || !strings.Contains(says, tc.says) || (says == "") != (tc.says == "") {
				t.Errorf("got %d %q, want %d %q", code, says, tc.code, tc.says)
			}
		})
	}
}
