package metrics

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/prometheus/client_golang/prometheus"
	"k8s.io/apimachinery/pkg/types"
)

func TestAGroupsSeriesComeWithItsFirstPassAndGoWithIt(t *testing.T) {
	group := types.NamespacedName{Namespace: "ns", Name: "ingester"}
	series := func() (names []string) {
		families, err := prometheus.DefaultGatherer.Gather()
		if err != nil {
			t.Fatal(err)
		}
		for _, family := range families {
			for _, label := range family.Metric[0].Label {
				if label.GetName() == "rollout_group" && label.GetValue() == group.Name {
					names = append(names, family.GetName())
				}
			}
		}
		return names
	}
	Pass(group, time.Second, false)
	if diff := cmp.Diff([]string{
		"rollout_operator_group_reconcile_duration_seconds", "rollout_operator_group_reconciles_failed_total",
		"rollout_operator_group_reconciles_total", "rollout_operator_last_successful_group_reconcile_timestamp_seconds",
	}, series()); diff != "" {
		t.Errorf("(-want, +got):\n%s", diff)
	}
	if ForgetGroup(group); len(series()) > 0 {
		t.Errorf("left behind: %q", series())
	}
}

func TestAPIPathsLoseTheirNames(t *testing.T) {
	for path, want := range map[string]string{
		"/api/v1/namespaces/ns/pods/a-0":                    "core/v1/pods",
		"/api/v1/namespaces/ns":                             "core/v1/namespaces",
		"/apis/apps/v1/statefulsets":                        "apps/v1/statefulsets",
		"/apis/apps/v1/namespaces/ns/statefulsets/a/status": "apps/v1/statefulsets/status",
		"/apis/apps/v1":                                     "discovery",
		"/version":                                          "discovery",
	} {
		if got := apiPath(path); got != want {
			t.Errorf("apiPath(%q) = %q, want %q", path, got, want)
		}
	}
}
