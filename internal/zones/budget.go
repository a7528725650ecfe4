package zones

import (
	"errors"
	"fmt"
	"regexp"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	metav1validation "k8s.io/apimachinery/pkg/apis/meta/v1/validation"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"k8s.io/utils/ptr"

	rolloutv1 "ebbtide.dev/serving/pkg/apis/rolloutoperator/v1"
)

const maxRegexLength = 1024

// Budget is a valid ZoneAwarePodDisruptionBudget.
type Budget struct {
	Name string

	selector   labels.Selector
	limit      int
	percentage *int32
	partitions *regexp.Regexp
	group      int
	delay      time.Duration
}

// CompileBudget validates a ZoneAwarePodDisruptionBudget.
func CompileBudget(obj *rolloutv1.ZoneAwarePodDisruptionBudget) (*Budget, error) {
	spec := obj.Spec
	b := &Budget{
		Name:       obj.Name,
		selector:   labels.SelectorFromSet(spec.Selector.MatchLabels),
		limit:      int(ptr.Deref(spec.MaxUnavailable, 1)),
		percentage: spec.MaxUnavailablePercentage,
		group:      int(ptr.Deref(spec.PodNameRegexGroup, 1)),
	}
	percentage := ptr.Deref(b.percentage, 0)
	switch {
	case len(spec.Selector.MatchExpressions) > 0:
		return nil, errors.New("spec.selector.matchExpressions is not supported; use matchLabels")
	case len(spec.Selector.MatchLabels) == 0:
		return nil, errors.New("spec.selector.matchLabels is required; give labels that the pods and their StatefulSets share")
	case b.limit < 0:
		return nil, errors.New("spec.maxUnavailable must be 0 or more")
	case percentage < 0 || percentage > 100:
		return nil, errors.New("spec.maxUnavailablePercentage must be from 0 to 100")
	case b.percentage != nil && spec.MaxUnavailable != nil:
		return nil, errors.New("spec.maxUnavailable and spec.maxUnavailablePercentage exclude each other; remove one")
	case percentage > 0 && spec.PodNamePartitionRegex != "":
		return nil, errors.New("spec.maxUnavailablePercentage cannot be used with spec.podNamePartitionRegex; use spec.maxUnavailable")
	case b.group < 1:
		return nil, errors.New("spec.podNameRegexGroup must be 1 or more")
	}
	if errs := metav1validation.ValidateLabels(spec.Selector.MatchLabels, field.NewPath("spec", "selector", "matchLabels")); len(errs) > 0 {
		return nil, errors.New("spec.selector.matchLabels must hold valid label keys and values")
	}
	if err := b.compilePartitions(spec); err != nil {
		return nil, err
	}
	return b, nil
}

func (b *Budget) compilePartitions(spec rolloutv1.ZoneAwarePodDisruptionBudgetSpec) (err error) {
	if spec.CrossZoneEvictionDelay != "" {
		if b.delay, err = parseDuration(spec.CrossZoneEvictionDelay); err != nil {
			return fmt.Errorf("spec.crossZoneEvictionDelay %w", err)
		}
	}
	switch {
	case spec.PodNamePartitionRegex == "" && b.delay > 0:
		return errors.New("spec.crossZoneEvictionDelay needs spec.podNamePartitionRegex")
	case spec.PodNamePartitionRegex == "":
		return nil
	case len(spec.PodNamePartitionRegex) > maxRegexLength:
		return fmt.Errorf("spec.podNamePartitionRegex must be at most %d bytes", maxRegexLength)
	}
	if b.partitions, err = regexp.Compile("^" + spec.PodNamePartitionRegex + "$"); err != nil {
		return fmt.Errorf("spec.podNamePartitionRegex: %w", err)
	}
	switch groups := b.partitions.NumSubexp(); {
	case groups == 0:
		return errors.New(`spec.podNamePartitionRegex needs a capture group, as in "ingester-zone-[a-z]-([0-9]+)"`)
	case groups > 1 && spec.PodNameRegexGroup == nil:
		return errors.New("spec.podNameRegexGroup is required when spec.podNamePartitionRegex has several groups")
	case b.group > groups:
		return fmt.Errorf("spec.podNameRegexGroup must be at most %d, the number of groups in spec.podNamePartitionRegex", groups)
	}
	return nil
}

// Selects reports whether the budget covers a pod or a StatefulSet.
func (b *Budget) Selects(obj metav1.Object) bool {
	return b.selector.Matches(labels.Set(obj.GetLabels()))
}

// limitFor returns how many of a zone's pods, or of a partition's, may be down.
func (b *Budget) limitFor(z *Zone) int {
	if b.percentage == nil {
		return b.limit
	}
	replicas := min(z.Replicas(), z.Set.Status.Replicas)
	if *b.percentage == 0 || replicas == 0 {
		return 0
	}
	return max(1, int(*b.percentage)*int(replicas)/100)
}

// partitionOf returns "" for a pod that is in none.
func (b *Budget) partitionOf(p *Pod) string {
	if match := b.partitions.FindStringSubmatch(p.Name); match != nil {
		return match[b.group]
	}
	return ""
}

// BudgetCompiler compiles each generation of a budget once. If a generation is invalid, the last valid one stays in
// force. The zero value is ready for use.
type BudgetCompiler struct {
	mu    sync.Mutex
	known map[types.UID]compiled
}

type compiled struct {
	generation int64
	budget     *Budget
	err        error
}

// Compile returns the budget that is in force, if any, and what is wrong with the latest version.
func (c *BudgetCompiler) Compile(obj *rolloutv1.ZoneAwarePodDisruptionBudget) (*Budget, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	last, seen := c.known[obj.UID]
	if !seen || obj.Generation > last.generation {
		var budget *Budget
		if budget, last.err = CompileBudget(obj); budget != nil {
			last.budget = budget
		}
		last.generation = obj.Generation
		if c.known == nil {
			c.known = map[types.UID]compiled{}
		}
		c.known[obj.UID] = last
	}
	return last.budget, last.err
}

// InForce compiles budgets, and leaves out those that have never been valid.
func (c *BudgetCompiler) InForce(objects []*rolloutv1.ZoneAwarePodDisruptionBudget) (budgets []*Budget) {
	for _, obj := range objects {
		if budget, _ := c.Compile(obj); budget != nil {
			budgets = append(budgets, budget)
		}
	}
	return budgets
}

// Forget drops a deleted budget, and reports whether it was in force.
func (c *BudgetCompiler) Forget(uid types.UID) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	defer delete(c.known, uid)
	return c.known[uid].budget != nil
}
