package zones

import (
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestInvalidBudgets(t *testing.T) {
	for want, spec := range map[string]budgetSpec{
		"matchLabels is required":             {Selector: metav1.LabelSelector{MatchLabels: pairs{}}},
		"matchLabels must hold valid":         {Selector: metav1.LabelSelector{MatchLabels: pairs{"a b": "c"}}},
		"matchExpressions":                    {Selector: metav1.LabelSelector{MatchExpressions: []metav1.LabelSelectorRequirement{{}}}},
		"maxUnavailable must be 0 or more":    {MaxUnavailable: n(-1)},
		"from 0 to 100":                       {MaxUnavailablePercentage: n(101)},
		"exclude each other":                  {MaxUnavailable: n(1), MaxUnavailablePercentage: n(0)},
		"cannot be used with":                 {MaxUnavailablePercentage: n(1), PodNamePartitionRegex: partitions},
		"missing closing":                     {PodNamePartitionRegex: "("},
		"needs a capture group":               {PodNamePartitionRegex: ".*"},
		"at most 1024 bytes":                  {PodNamePartitionRegex: strings.Repeat("(a)", 400)},
		"podNameRegexGroup is required":       {PodNamePartitionRegex: "(a)(b)"},
		"podNameRegexGroup must be at most 1": {PodNamePartitionRegex: partitions, PodNameRegexGroup: n(2)},
		"podNameRegexGroup must be 1 or more": {PodNamePartitionRegex: partitions, PodNameRegexGroup: n(0)},
		"crossZoneEvictionDelay needs":        {CrossZoneEvictionDelay: "1s"},
		"crossZoneEvictionDelay must be":      {PodNamePartitionRegex: partitions, CrossZoneEvictionDelay: "-1s"},
	} {
		if _, err := CompileBudget(testBudget(spec)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("CompileBudget(%+v) = %v, want %q", spec, err, want)
		}
	}
}

func TestTheLastValidBudgetStaysInForce(t *testing.T) {
	var compiler BudgetCompiler
	valid, invalid := testBudget(budgetSpec{MaxUnavailable: n(2)}), testBudget(budgetSpec{MaxUnavailable: n(-1)})
	invalid.Generation = 2
	first, _ := compiler.Compile(valid)
	if got, err := compiler.Compile(invalid); first == nil || got != first || err == nil {
		t.Errorf("Compile() = %v, %v; want the first version and an error", got, err)
	}
	compiler.Forget(valid.UID)
	if got, _ := compiler.Compile(invalid); got != nil {
		t.Errorf("Compile() = %v, want nothing once the valid version is forgotten", got)
	}
}
