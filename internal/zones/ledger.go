package zones

import (
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/api/equality"

	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

// LedgerName is the name of each namespace's DisruptionLedger.
const LedgerName = "zones"

// A reservation ends when its effect shows. These bound one whose effect never comes. They outlast
// the 34 s for which the API server works on a write.
const (
	evictionLifetime = 2 * time.Minute
	writeLifetime    = 45 * time.Second
)

// InLedger is the focus on the sets whose pods could change the ledger.
func InLedger(set *appsv1.StatefulSet, src Source) bool {
	return slices.ContainsFunc(src.Ledger.Reservations, func(r v1alpha1.Reservation) bool { return r.Set == set.Name }) ||
		slices.ContainsFunc(src.Ledger.Cancellations, func(c v1alpha1.Cancellation) bool { return c.Set == set.Name }) ||
		slices.ContainsFunc(src.Ledger.Sizes, func(s v1alpha1.Size) bool { return s.UID == set.UID && s.Served < Replicas(set) })
}

// LedgerChanged reports whether the view's ledger differs from the one that was read.
func (v *View) LedgerChanged() bool { return !equality.Semantic.DeepEqual(v.source.Ledger, v.Ledger) }

// settleLedger drops what has run its course, notices downscales, and marks the pods that stay reserved.
// What concerns a set out of focus is left as it is.
func (v *View) settleLedger(sets []*appsv1.StatefulSet) {
	outOfFocus := func(name string) bool {
		return v.Zone(name) == nil && slices.ContainsFunc(sets, func(set *appsv1.StatefulSet) bool { return set.Name == name })
	}
	v.release(func(r v1alpha1.Reservation) bool { return !outOfFocus(r.Set) && !v.stands(r) })
	v.Ledger.Cancellations = filter(v.Ledger.Cancellations, func(c v1alpha1.Cancellation) bool {
		return outOfFocus(c.Set) || v.survivor(c.PodReference) != nil
	})
	for _, r := range v.Ledger.Reservations {
		if z := v.Zone(r.Set); z != nil {
			// A downscale's hold on a pod is the stronger: nothing else may then replace it.
			if p := z.Pod(r.Pod); p != nil && p.Reserved != v1alpha1.DisruptionDownscale {
				p.Reserved = r.For
			}
		}
	}
	v.recordSizes(sets)
}

// stands reports whether a reservation is still needed: its effect has not shown, and may yet come.
func (v *View) stands(r v1alpha1.Reservation) bool {
	z := v.Zone(r.Set)
	if z == nil {
		return false
	}
	p := z.Pod(r.Pod)
	present := p != nil && p.UID == r.UID && p.Health != Terminating
	switch {
	case r.For != v1alpha1.DisruptionDownscale:
		return present && v.Before(r.Expires.Time)
	case z.Set.Generation <= r.Generation: // The downscale has not been stored.
		return v.Before(r.Expires.Time)
	}
	// Until a prepared pod has gone, an upscale may yet keep it, and it must then be told.
	return present && p.Surplus && r.Prepared
}

// release ends reservations, and notes the prepared pods that outlive theirs.
func (v *View) release(ended func(v1alpha1.Reservation) bool) {
	gone := filter(v.Ledger.Reservations, ended)
	v.Ledger.Reservations = slices.DeleteFunc(v.Ledger.Reservations, ended)
	for _, r := range gone {
		stillPrepared := slices.ContainsFunc(v.Ledger.Reservations, func(other v1alpha1.Reservation) bool {
			return other.Prepared && other.UID == r.UID
		})
		if r.Prepared && !stillPrepared && v.survivor(r.PodReference) != nil && v.cancellation(r.PodReference) == nil {
			v.Ledger.Cancellations = append(v.Ledger.Cancellations, v1alpha1.Cancellation{
				PodReference: r.PodReference, NotBefore: Stamp(v.Now.Truncate(time.Second)),
			})
		}
	}
}

// Abandon gives up the reservations of a downscale that will not be made.
func (v *View) Abandon(holder string) {
	v.release(func(r v1alpha1.Reservation) bool { return r.Holder == holder })
}

func (v *View) reserve(p *Pod, disruption v1alpha1.Disruption, lifetime time.Duration) {
	p.Reserved = disruption
	v.Ledger.Reservations = append(
		slices.DeleteFunc(v.Ledger.Reservations, func(r v1alpha1.Reservation) bool { return r.UID == p.UID && r.For == disruption }),
		v1alpha1.Reservation{PodReference: p.Reference(), For: disruption, Expires: Stamp(v.Now.Add(lifetime))})
}
