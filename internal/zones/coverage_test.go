package zones

import (
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestCoverageProblems(t *testing.T) {
	selecting := func(key, value string) []budgetSpec {
		return []budgetSpec{{Selector: metav1.LabelSelector{MatchLabels: pairs{key: value}}}}
	}
	for _, tc := range []struct {
		name, picture string
		budgets       []budgetSpec
		// unlabelled takes the budgets' label from the first set, and leaves it on its pods.
		unlabelled bool
		want       string
	}{
		{name: "a budget that fits", picture: "r r", budgets: []budgetSpec{{PodNamePartitionRegex: partitions}}},
		{name: "a zone with no pods yet", picture: "r -", budgets: []budgetSpec{{}}},
		{name: "another app's budget", picture: "r r", budgets: selecting("app", "other")},
		{name: "one zone", picture: "r", budgets: []budgetSpec{{}}, want: "needs at least 2"},
		{name: "labels on the sets alone", picture: "r r", budgets: selecting(LabelGroup, "g"), want: "selects StatefulSet a but none of its pods"},
		{name: "labels on a zone's pods alone", picture: "r r r", budgets: []budgetSpec{{}}, unlabelled: true, want: "the pods of a but not that StatefulSet"},
		{name: "two budgets", picture: "r r", budgets: []budgetSpec{{}, {}}, want: "both select pod a-0"},
		{name: "a regex that misses a zone", picture: "r r", budgets: []budgetSpec{{PodNamePartitionRegex: "a-(.*)"}}, want: "no partition in the name b-0"},
	} {
		t.Run(tc.name, func(t *testing.T) {
			src := sourceOf(t, tc.picture, tc.budgets...)
			if tc.unlabelled {
				delete(src.Sets[0].Labels, "app")
			}
			v := observe(t, src)
			got := v.CoverageProblems(v.Zones)
			if len(got) != min(len(tc.want), 1) || !strings.Contains(strings.Join(got, ""), tc.want) {
				t.Errorf("CoverageProblems() = %q, want %q", got, tc.want)
			}
		})
	}
}
