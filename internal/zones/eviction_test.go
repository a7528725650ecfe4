package zones

import (
	"fmt"
	"testing"
)

func TestEvictingTheFirstPod(t *testing.T) {
	byZone, byPartition := budgetSpec{}, budgetSpec{PodNamePartitionRegex: partitions}
	one := func(spec budgetSpec) []budgetSpec { return []budgetSpec{spec} }
	for _, tc := range []struct {
		picture string
		budgets []budgetSpec
		want    string
	}{
		{"pr uu", one(byZone), "200 pod-not-ready"},
		{"rr rr", []budgetSpec{byZone, byZone}, "400 cfg-not-found"},
		{"rr uu", nil, "200 pod-not-in-scope"},
		{"rr rr", one(budgetSpec{MaxUnavailable: n(0)}), "403 max-unavailable-0"},
		{"rr rr", one(budgetSpec{MaxUnavailablePercentage: n(0)}), "403 max-unavailable-0"},
		{"rr", one(byZone), "400 min-sts-not-found"},
		{"rr rr", one(budgetSpec{PodNamePartitionRegex: "x(.*)"}), "400 partition-not-identified"},

		{"rr rr", one(byZone), "200 allowed"},
		{"ur rr", one(byZone), "200 allowed"},
		{"ru rr", one(byZone), "429 denied"},
		{"r- rr", one(byZone), "429 denied"},
		{"rr r-", one(budgetSpec{MaxUnavailable: n(2)}), "429 denied"},
		{"ru rr", one(budgetSpec{MaxUnavailable: n(2)}), "200 allowed"},
		{"rrru rr", one(budgetSpec{MaxUnavailablePercentage: n(50)}), "200 allowed"},
		{"rrru rr", one(budgetSpec{MaxUnavailablePercentage: n(49)}), "429 denied"},
		{"rr rr", one(budgetSpec{MaxUnavailablePercentage: n(1)}), "200 allowed"},

		{"ru ru ru", one(byPartition), "200 allowed"},
		{"rr ur rr", one(byPartition), "429 denied"},
		{"rr r- rr", one(byPartition), "429 denied"},
		{"rr ur rr", one(budgetSpec{PodNamePartitionRegex: "([a-z])-([0-9]+)", PodNameRegexGroup: n(2), MaxUnavailable: n(2)}), "200 allowed"},
		{"rr rr", one(budgetSpec{PodNamePartitionRegex: "([a-z])-[0-9]+"}), "429 denied"}, // No peer.
		{"rr yr", one(budgetSpec{PodNamePartitionRegex: partitions, CrossZoneEvictionDelay: "1m"}), "429 denied"},
		{"rr ry", one(budgetSpec{PodNamePartitionRegex: partitions, CrossZoneEvictionDelay: "1m"}), "200 allowed"},
	} {
		v := viewOf(t, tc.picture, tc.budgets...)
		decision := v.ApproveEviction(v.Zones[0].Pods[0].Pod)
		if got := fmt.Sprint(decision.Code, " ", decision.Reason); got != tc.want {
			t.Errorf("%q under %+v: %s (%s), want %s", tc.picture, tc.budgets, got, decision.Message, tc.want)
		}
		if reserved := len(v.Ledger.Reservations) > 0; reserved != (decision.Reason == "allowed") {
			t.Errorf("%q: %s, with the reservations %v", tc.picture, decision.Reason, v.Ledger.Reservations)
		}
	}
}

func TestEvictingAPodOfNoSet(t *testing.T) {
	v := viewOf(t, "r r", budgetSpec{})
	if got := v.ApproveEviction(testPod(testSet("gone", 1, nil), 0, 'r')); got.Code != 500 || got.Reason != "sts-no-found" {
		t.Errorf("ApproveEviction() = %+v", got)
	}
}
