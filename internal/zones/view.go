// Package zones decides what may happen to StatefulSets that replicate each other, one to a zone.
// It makes no calls and reads no clock: every decision is a function of a View.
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

// Source is one namespace, as the caches or the API server have it. Nothing in it is changed.
type Source struct {
	Ledger  v1alpha1.DisruptionLedgerSpec
	Sets    []*appsv1.StatefulSet
	Budgets []*Budget
	// Pods returns at least the set's pods.
	Pods func(*appsv1.StatefulSet) ([]*corev1.Pod, error)
}

// Focus picks the sets that a decision is about.
type Focus func(*appsv1.StatefulSet, Source) bool

// InGroup is the focus on one group.
func InGroup(group string) Focus {
	return func(set *appsv1.StatefulSet, _ Source) bool { return group != "" && GroupOf(set) == group }
}

// Named is the focus on one set.
func Named(name string) Focus {
	return func(set *appsv1.StatefulSet, _ Source) bool { return set.Name == name }
}

// Around is the focus on one set and on its group.
func Around(name string) Focus {
	return func(set *appsv1.StatefulSet, src Source) bool {
		i := slices.IndexFunc(src.Sets, func(s *appsv1.StatefulSet) bool { return s.Name == name })
		return set.Name == name || (i >= 0 && InGroup(GroupOf(src.Sets[i]))(set, src))
	}
}

// View is what is known at one moment of some zones, and of those that share a budget with them.
type View struct {
	Now time.Time
	// Zones are sorted by name.
	Zones   []*Zone
	Budgets []*Budget
	// Ledger is the source's, brought up to date. Approvals add to it, and hold once it is stored.
	Ledger v1alpha1.DisruptionLedgerSpec

	source Source
	wake   time.Time
}

// Observe builds the view of the sets in focus.
func Observe(now time.Time, src Source, focus Focus) (*View, error) {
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
			v.Zones = append(v.Zones, v.judge(set, pods))
		}
		return nil
	}
	if err := add(func(set *appsv1.StatefulSet) bool { return focus(set, src) }); err != nil {
		return nil, err
	}
	for _, budget := range v.budgetsOver(v.Zones) {
		if err := add(func(set *appsv1.StatefulSet) bool { return budget.Selects(set) }); err != nil {
			return nil, err
		}
	}
	slices.SortFunc(v.Zones, func(a, b *Zone) int { return cmp.Compare(a.Name(), b.Name()) })
	v.settleLedger(src.Sets)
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

// Before reports whether t is still to come. Every comparison with the clock goes through it, so
// that Wake knows of each moment at which a decision could change.
func (v *View) Before(t time.Time) bool {
	v.WakeAt(t)
	return v.Now.Before(t)
}

// WakeAt asks for the decisions to be made again at t, if that is still to come.
func (v *View) WakeAt(t time.Time) {
	if v.Now.Before(t) && (v.wake.IsZero() || t.Before(v.wake)) {
		v.wake = t
	}
}

// Wake returns how long after now the decisions made so far must be made again, or 0 for never.
func (v *View) Wake(now time.Time) time.Duration {
	if v.wake.IsZero() {
		return 0
	}
	return max(v.wake.Sub(now), time.Millisecond)
}

// Stamp rounds up to the second that the API stores, so that no wait that runs from t ends early.
func Stamp(t time.Time) metav1.Time {
	return metav1.NewTime(t.Add(time.Second - 1).Truncate(time.Second).UTC())
}

func clock(t time.Time) string { return t.UTC().Format(time.RFC3339) }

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
