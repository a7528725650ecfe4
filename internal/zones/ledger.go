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

// A reservation normally ends when its effect is seen. These lifetimes apply if that never happens. They exceed the
// 34 s after which the API server gives up on a write.
const (
	evictionLifetime = 2 * time.Minute
	writeLifetime    = 45 * time.Second
)

// InLedger selects the sets whose pods could cause a change to the ledger.
func InLedger(set *appsv1.StatefulSet, src Source) bool {
	return slices.ContainsFunc(src.Ledger.Reservations, func(r v1alpha1.Reservation) bool { return r.Set == set.Name }) ||
		slices.ContainsFunc(src.Ledger.Cancellations, func(c v1alpha1.Cancellation) bool { return c.Set == set.Name }) ||
		slices.ContainsFunc(src.Ledger.Sizes, func(s v1alpha1.Size) bool { return s.UID == set.UID && s.Served < Replicas(set) })
}

// LedgerChanged reports whether the view's ledger differs from the one that was read.
func (v *View) LedgerChanged() bool { return !equality.Semantic.DeepEqual(v.source.Ledger, v.Ledger) }

// pruneLedger drops finished reservations and cancellations, marks the pods that are still reserved, and records the
// sets' sizes. It leaves alone the entries of sets that are not in the view.
func (v *View) pruneLedger(sets []*appsv1.StatefulSet) {
	notInView := func(name string) bool {
		return v.Zone(name) == nil && slices.ContainsFunc(sets, func(set *appsv1.StatefulSet) bool { return set.Name == name })
	}
	v.release(func(r v1alpha1.Reservation) bool { return !notInView(r.Set) && !v.stillNeeded(r) })
	v.Ledger.Cancellations = filter(v.Ledger.Cancellations, func(c v1alpha1.Cancellation) bool {
		return notInView(c.Set) || v.remainingPod(c.PodReference) != nil
	})
	for _, r := range v.Ledger.Reservations {
		if z := v.Zone(r.Set); z != nil {
			// A downscale's reservation takes precedence, so that the pod is not replaced meanwhile.
			if p := z.Pod(r.Pod); p != nil && p.Reserved != v1alpha1.DisruptionDownscale {
				p.Reserved = r.For
			}
		}
	}
	v.recordSizes(sets)
}

// stillNeeded reports whether a reservation's effect has not been seen yet, and may still come.
func (v *View) stillNeeded(r v1alpha1.Reservation) bool {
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
	// An upscale may still keep a prepared pod, whose preparation must then be cancelled. So we remember it until it
	// is gone.
	return present && p.Surplus && r.Prepared
}

// release drops reservations. It adds a cancellation for each prepared pod that is staying after all.
func (v *View) release(ended func(v1alpha1.Reservation) bool) {
	gone := filter(v.Ledger.Reservations, ended)
	v.Ledger.Reservations = slices.DeleteFunc(v.Ledger.Reservations, ended)
	for _, r := range gone {
		stillPrepared := slices.ContainsFunc(v.Ledger.Reservations, func(other v1alpha1.Reservation) bool {
			return other.Prepared && other.UID == r.UID
		})
		if r.Prepared && !stillPrepared && v.remainingPod(r.PodReference) != nil && v.cancellation(r.PodReference) == nil {
			v.Ledger.Cancellations = append(v.Ledger.Cancellations, v1alpha1.Cancellation{
				PodReference: r.PodReference, NotBefore: RoundUp(v.Now.Truncate(time.Second)),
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
		v1alpha1.Reservation{PodReference: p.Reference(), For: disruption, Expires: RoundUp(v.Now.Add(lifetime))})
}
