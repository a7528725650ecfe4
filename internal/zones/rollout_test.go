package zones

import (
	"testing"
)

func TestALimitOfZeroStopsEvictionsButNotRollouts(t *testing.T) {
	for _, regex := range []string{"", partitions} {
		step := viewOf(t, "oo oo", budgetSpec{MaxUnavailable: n(0), PodNamePartitionRegex: regex}).Roll("g", nil)
		if len(step.Replace) != 1 {
			t.Errorf("with the regex %q, Roll() = %+v, want one pod", regex, step)
		}
	}
}
