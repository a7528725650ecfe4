package activityreview

import (
	"encoding/json"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/google/go-cmp/cmp"
	admissionv1 "k8s.io/api/admission/v1"
	"k8s.io/apimachinery/pkg/runtime"

	"ebbtide.dev/serving/internal/protocol/activity"
	"ebbtide.dev/serving/internal/protocol/report"
)

type fakeGateways []report.Member

func (g fakeGateways) Members() []string      { return make([]string, len(g)) }
func (g fakeGateways) Heard() []report.Member { return g }

func request(namespace, object string, dryRun bool) *admissionv1.AdmissionRequest {
	return &admissionv1.AdmissionRequest{Namespace: namespace, DryRun: &dryRun, Object: runtime.RawExtension{Raw: []byte(object)}}
}

func TestGatewaysAreAskedAboutTheAuthorizedNamespace(t *testing.T) {
	var members fakeGateways
	var client *http.Client
	for _, handler := range []http.HandlerFunc{
		func(w http.ResponseWriter, r *http.Request) {
			var query activity.Query
			if err := json.NewDecoder(r.Body).Decode(&query); err != nil {
				t.Error(err)
			}
			_ = json.NewEncoder(w).Encode(activity.Status{
				Requests: []activity.Request{{Path: query.Namespace + "/" + query.Route}}, Cursor: map[string]int64{"new": query.After["new"] + 1},
			})
		},
		func(w http.ResponseWriter, _ *http.Request) { http.Error(w, "{}", http.StatusBadRequest) },
	} {
		server := httptest.NewTLSServer(handler)
		t.Cleanup(server.Close)
		self := report.Self{Address: "127.0.0.1:1", ForwardPort: server.Listener.Addr().(*net.TCPAddr).Port}
		members, client = append(members, report.Member{Self: self}), server.Client()
	}

	object := `{"metadata": {"namespace": "other"}, "spec": {"namespace": "other", "route": "web", "after": {"new": 4, "old": 7}}}`
	var patch []struct{ Value activity.Status }
	if err := json.Unmarshal(newReviewer(members, client).Admit(t.Context(), request("ns", object, true)).Patch, &patch); err != nil {
		t.Fatal(err)
	}
	want := activity.Status{Requests: []activity.Request{{Path: "ns/web"}}, Cursor: map[string]int64{"new": 5, "old": 7}, SilentGateways: 1}
	if diff := cmp.Diff(want, patch[0].Value); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestRefusals(t *testing.T) {
	r := newReviewer(fakeGateways{}, nil)
	if got := r.Admit(t.Context(), request("ns", "{}", false)); got.Allowed {
		t.Error("A review would be stored")
	}
	var last *admissionv1.AdmissionResponse
	for range 100 * reviewBurst {
		if last = r.Admit(t.Context(), request("ns", "{}", true)); !last.Allowed {
			break
		}
	}
	if last.Allowed || last.Result.Code != http.StatusTooManyRequests {
		t.Errorf("A flood of reviews got %v", last)
	}
	if got := r.Admit(t.Context(), request("other", "{}", true)); !got.Allowed {
		t.Errorf("Another namespace got %v", got.Result)
	}
}
