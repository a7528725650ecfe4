package zones

import (
	"fmt"
	"slices"
)

// CoverageProblems finds budgets that are valid but do not fit these zones. Such a budget either protects less than
// it seems to, or refuses every disruption. Only each budget's first problem is returned.
func (v *View) CoverageProblems(zones []*Zone) []string {
	var problems []string
	for _, b := range v.Budgets {
		for _, z := range zones {
			if problem := v.coverageProblem(b, z); problem != "" {
				if !slices.Contains(problems, problem) { // Overlapping budgets report the same problem.
					problems = append(problems, problem)
				}
				break
			}
		}
	}
	return problems
}

func (v *View) coverageProblem(b *Budget, z *Zone) string {
	selected := filter(z.Pods, func(p *Pod) bool { return b.Selects(p) })
	if len(selected) == 0 {
		if len(z.Pods) > 0 && b.Selects(z.Set) {
			return fmt.Sprintf("ZoneAwarePodDisruptionBudget %s selects StatefulSet %s but none of its pods, so their evictions are not checked; put its labels on the pod template too", b.Name, z.Name())
		}
		return ""
	}
	if err := v.checkZoneCount(b); err != nil {
		return err.Error()
	}
	if !b.Selects(z.Set) {
		return fmt.Sprintf("ZoneAwarePodDisruptionBudget %s selects the pods of %s but not that StatefulSet, so evictions in other zones overlook them; put its labels on the set too", b.Name, z.Name())
	}
	for _, p := range selected {
		if only, decision := budgetOf(p.Pod, v.Budgets); only == nil {
			return decision.Message
		}
		if b.partitions != nil && b.partitionOf(p) == "" {
			return noPartition(b, p).Message
		}
	}
	return ""
}
