package zones

import (
	"slices"
	"time"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

// Reasons why a zone may not shrink.
const (
	ReasonWaitingForTime = "WaitingForMinTime"
	ReasonInvalidSetting = "InvalidSetting"
	ReasonNoDownscale    = "NoDownscale"
)

// lastDownscale rests on the ledger alone where the stamp is wrong, so that this stops no other set.
func (z *Zone) lastDownscale() time.Time {
	if z.shrunkAt.After(z.LastDownscale.Value) {
		return z.shrunkAt
	}
	return z.LastDownscale.Value
}

// CheckDownscale says whether a zone may shrink to that size now.
func (v *View) CheckDownscale(z *Zone, to int32) conditions.Verdict {
	switch {
	case z.NoDownscale:
		return conditions.False(ReasonNoDownscale, "the label %s forbids going from %d to %d replicas; remove it to allow that", LabelNoDownscale, z.Replicas(), to)
	case z.Prepare.Err != nil:
		return conditions.False(ReasonInvalidSetting, "%v", z.Prepare.Err)
	}
	for _, other := range v.othersInGroup(z) {
		if len(v.pendingDownscales(other)) > 0 {
			return conditions.Unknown(ReasonWaitingForZone, "%s is shrinking", other.Name())
		}
		if z.Prepare.Given {
			if verdict := v.checkMinTime(z, other); !verdict.IsTrue() {
				return verdict
			}
		}
	}
	if verdict := v.checkEarlierAttempts(z, to); !verdict.IsTrue() {
		return verdict
	}

	// Pods that give no service can always go. Otherwise two zones with such pods would each wait for
	// the other to be whole.
	if to >= v.FreeDownscale(z) {
		return conditions.True()
	}
	others := v.othersInGroup(z)
	if troubles := Troubles(filter(others, func(o *Zone) bool { return o.Disrupted() && !v.overgrown(o, to) })); troubles != "" {
		return conditions.Unknown(ReasonWaitingForZone, "it may shrink once the other zones are whole: %s", troubles)
	}
	// The rollout goes first, unless it is itself waiting for pods that this downscale gives up on.
	stalled := slices.ContainsFunc(v.Group(z.Group), func(o *Zone) bool { return v.overgrown(o, to) })
	if other := find(others, func(o *Zone) bool { return !o.Settled() }); other != nil && z.Prepare.Given && !stalled {
		return conditions.Unknown(ReasonWaitingForZone, "it may shrink once %s is rolled out", other.Name())
	}
	return conditions.True()
}

// overgrown reports whether a zone is whole but for pods beyond a size that were added and never came
// up. They hold no data, and may be waiting for their leader's downscale, so it must not wait for them.
func (v *View) overgrown(z *Zone, size int32) bool {
	whole := v.FreeDownscale(z)
	serving := filter(z.Between(0, whole), func(p *Pod) bool { return !p.Down() })
	lingering := slices.ContainsFunc(z.Pods, func(p *Pod) bool { return p.Surplus })
	return z.served <= whole && size <= whole && whole < z.Replicas() && len(serving) == int(whole) && !lingering
}

// checkMinTime holds a zone back for another's minimum time, or for its own where that one is wrong.
func (v *View) checkMinTime(z, other *Zone) conditions.Verdict {
	at, minTime := other.lastDownscale(), other.MinTime
	if minTime.Err != nil {
		minTime = z.MinTime
	}
	switch until := at.Add(minTime.Value); {
	case !at.IsZero() && minTime.Err != nil:
		return conditions.False(ReasonInvalidSetting, "%v", minTime.Err)
	case minTime.Value > 0 && v.Before(until):
		return conditions.Unknown(ReasonWaitingForTime, "%s shrank at %s, so no other zone may before %s", other.Name(), clock(at), clock(until))
	}
	return conditions.True()
}

// checkEarlierAttempts holds a zone back for what its own failed downscales have left in the ledger.
func (v *View) checkEarlierAttempts(z *Zone, to int32) conditions.Verdict {
	for _, p := range z.Between(to, z.Replicas()) {
		if c := v.cancellation(p.Reference()); c != nil && c.InFlight && v.Before(c.NotBefore.Time) {
			return conditions.Unknown(ReasonWaitingForZone, "an earlier preparation of pod %s is being cancelled; try again shortly", p.Name)
		}
	}
	// An autoscaler whose downscale is approved here and then fails elsewhere would renew its
	// reservation for ever, and starve the rollout. A write's own quick retries pass.
	const retries = 10 * time.Second
	if slices.ContainsFunc(v.Group(z.Group), func(z *Zone) bool { return z.rollable() && z.Outdated() }) {
		for _, r := range v.pendingDownscales(z) {
			if approved := r.Expires.Add(-writeLifetime); !v.Before(approved.Add(retries)) {
				return conditions.Unknown(ReasonRolling, "an earlier downscale was approved but never stored, so the rollout goes first")
			}
		}
	}
	return conditions.True()
}

// pendingDownscales returns a zone's reservations for downscales that have not landed.
func (v *View) pendingDownscales(z *Zone) []v1alpha1.Reservation {
	return filter(v.Ledger.Reservations, func(r v1alpha1.Reservation) bool {
		return r.Set == z.Name() && r.For == v1alpha1.DisruptionDownscale && r.Generation >= z.Set.Generation
	})
}

// FreeDownscale returns the least size that a zone reaches by losing only pods that are missing or
// have been down for a while.
func (v *View) FreeDownscale(z *Zone) int32 {
	for _, p := range slices.Backward(z.Between(0, z.Replicas())) {
		if p.Health < Unready || (p.Health == Unready && v.Before(p.Since.Add(patience))) {
			return z.sizeWith(p)
		}
	}
	return 0
}

// ReserveDownscale reserves the pods that a downscale removes, and returns those to prepare.
func (v *View) ReserveDownscale(z *Zone, to int32, holder string) (prepare []*Pod) {
	reservation := v1alpha1.Reservation{
		For: v1alpha1.DisruptionDownscale, Holder: holder, Generation: z.Set.Generation, Expires: Stamp(v.Now.Add(writeLifetime)),
	}
	pods := z.Between(to, z.Replicas())
	for _, p := range pods {
		p.Reserved = v1alpha1.DisruptionDownscale
		reservation.PodReference, reservation.Prepared = p.Reference(), z.Prepare.Given && p.Callable()
		v.Ledger.Reservations = append(v.Ledger.Reservations, reservation)
		if reservation.Prepared {
			v.dropCancellation(p.Reference())
			prepare = append(prepare, p)
		}
	}
	if len(pods) == 0 {
		// The pods may appear before the downscale lands; one name is enough to hold the zone.
		reservation.PodReference = v1alpha1.PodReference{Set: z.Name(), Pod: z.podName(z.Ordinal(to))}
		v.Ledger.Reservations = append(v.Ledger.Reservations, reservation)
	}
	return prepare
}
