// Package zones decides what may happen to a group of StatefulSets that replicate each other, with one StatefulSet
// ("set") in each zone. It makes no calls and reads no clock: every decision is a function of a View. A "disruption"
// is an update, eviction or downscale of a pod. Each one is approved first, and the approval is stored as a
// reservation in the namespace's DisruptionLedger until its effect can be seen in the pods.
package zones

import (
	"cmp"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

// Source holds one namespace's objects, from the caches or from the API server. They are never modified.
type Source struct {
	Ledger  v1alpha1.DisruptionLedgerSpec
	Sets    []*appsv1.StatefulSet
	Budgets []*Budget
	// Pods returns at least the set's pods.
	Pods func(*appsv1.StatefulSet) ([]*corev1.Pod, error)
}

// SetFilter selects the sets that a decision is about.
type SetFilter func(*appsv1.StatefulSet, Source) bool

// InGroup selects the sets of one group.
func InGroup(group string) SetFilter {
	return func(set *appsv1.StatefulSet, _ Source) bool { return group != "" && GroupOf(set) == group }
}

// Named selects one set.
func Named(name string) SetFilter {
	return func(set *appsv1.StatefulSet, _ Source) bool { return set.Name == name }
}

// WithItsGroup selects one set and the others of its group.
func WithItsGroup(name string) SetFilter {
	return func(set *appsv1.StatefulSet, src Source) bool {
		i := slices.IndexFunc(src.Sets, func(s *appsv1.StatefulSet) bool { return s.Name == name })
		return set.Name == name || (i >= 0 && InGroup(GroupOf(src.Sets[i]))(set, src))
	}
}

// View is a snapshot of the selected zones, and of those that share a budget with them.
type View struct {
	Now time.Time
	// Zones are sorted by name.
	Zones   []*Zone
	Budgets []*Budget
	// Ledger is an up-to-date copy of the source's. Approvals are added to it, and count once it is stored.
	Ledger v1alpha1.DisruptionLedgerSpec

	source    Source
	requeueAt time.Time
}

// Observe builds the view of the selected sets.
func Observe(now time.Time, src Source, selects SetFilter) (*View, error) {
	v := &View{Now: now, Budgets: src.Budgets, Ledger: *src.Ledger.DeepCopy(), source: src}
	add := func(wanted func(*appsv1.StatefulSet) bool) error {
		for _, set := range src.Sets {
			if !wanted(set) || v.Zone(set.Name) != nil {
				continue
			}
			pods, err := src.Pods(set)
			if err != nil {
				return err
			}
			v.Zones = append(v.Zones, v.newZone(set, pods))
		}
		return nil
	}
	if err := add(func(set *appsv1.StatefulSet) bool { return selects(set, src) }); err != nil {
		return nil, err
	}
	for _, budget := range v.budgetsOver(v.Zones) {
		if err := add(func(set *appsv1.StatefulSet) bool { return budget.Selects(set) }); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(v.Zones, func(a, b *Zone) int { return cmp.Compare(a.Name(), b.Name()) })
	v.pruneLedger(src.Sets)
	return v, nil
}

// Zone returns the zone of that name, or nil.
func (v *View) Zone(name string) *Zone {
	return find(v.Zones, func(z *Zone) bool { return z.Name() == name })
}

// Group returns the zones of a group, in the order in which they are rolled.
func (v *View) Group(name string) []*Zone {
	return filter(v.Zones, func(z *Zone) bool { return name != "" && z.Group == name })
}

// budgetsOver returns the budgets that select a pod of these zones.
func (v *View) budgetsOver(zones []*Zone) []*Budget {
	return filter(v.Budgets, func(b *Budget) bool {
		return slices.ContainsFunc(zones, func(z *Zone) bool {
			return slices.ContainsFunc(z.Pods, func(p *Pod) bool { return b.Selects(p) })
		})
	})
}

func (v *View) othersInGroup(z *Zone) []*Zone {
	return filter(v.Group(z.Group), func(other *Zone) bool { return other != z })
}

// Before reports whether t is in the future. Every comparison with the clock must use it, so that RequeueAfter knows
// each moment at which a decision could change.
func (v *View) Before(t time.Time) bool {
	v.RequeueAt(t)
	return v.Now.Before(t)
}

// RequeueAt asks for another reconcile at t, unless t has passed.
func (v *View) RequeueAt(t time.Time) {
	if v.Now.Before(t) && (v.requeueAt.IsZero() || t.Before(v.requeueAt)) {
		v.requeueAt = t
	}
}

// RequeueAfter returns how long the decisions made so far stay valid, or 0 if time cannot change them.
func (v *View) RequeueAfter(now time.Time) time.Duration {
	if v.requeueAt.IsZero() {
		return 0
	}
	return max(v.requeueAt.Sub(now), time.Millisecond)
}

// RoundUp rounds up to a whole second, which is all that the API stores. Rounding down would end a wait early.
func RoundUp(t time.Time) metav1.Time {
	return metav1.NewTime(t.Add(time.Second - 1).Truncate(time.Second).UTC())
}

func formatTime(t time.Time) string { return t.UTC().Format(time.RFC3339) }

func filter[T any](items []T, keep func(T) bool) []T {
	var kept []T
	for _, item := range items {
		if keep(item) {
			kept = append(kept, item)
		}
	}
	return kept
}

func find[T any](items []*T, match func(*T) bool) *T {
	if i := slices.IndexFunc(items, match); i >= 0 {
		return items[i]
	}
	return nil
}
