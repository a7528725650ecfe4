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

// lastDownscale returns the later of the times in the ledger and in the annotation. An invalid annotation is
// ignored, so that it does not block the other sets.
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

	// Pods that are down can always be removed. Otherwise two zones that both have such pods would wait for each
	// other for ever.
	if to >= v.SizeWithoutDownPods(z) {
		return conditions.True()
	}
	others := v.othersInGroup(z)
	if causes := whyDisrupted(filter(others, func(o *Zone) bool { return !v.onlyNewPodsDown(o, to) }), (*Pod).Down); causes != "" {
		return conditions.Unknown(ReasonWaitingForZone, "it may shrink once the other zones are whole: %s", causes)
	}
	// A rollout normally goes before a downscale. But if it is waiting for new pods that never came up, and this
	// downscale removes them, the downscale must go first.
	stalled := slices.ContainsFunc(v.Group(z.Group), func(o *Zone) bool { return v.onlyNewPodsDown(o, to) })
	if other := find(others, func(o *Zone) bool { return !o.Settled() }); other != nil && z.Prepare.Given && !stalled {
		return conditions.Unknown(ReasonWaitingForZone, "it may shrink once %s is rolled out", other.Name())
	}
	return conditions.True()
}

// onlyNewPodsDown reports whether a zone's only down pods were added by an upscale, have never been ready, and lie
// beyond size. Such pods hold no data. They may also be waiting to follow this very downscale, so it must not wait
// for them.
func (v *View) onlyNewPodsDown(z *Zone, size int32) bool {
	upTo := z.sizeWithout(v.staysDown)
	serving := filter(z.Between(0, upTo), func(p *Pod) bool { return !p.Down() })
	return z.served <= upTo && size <= upTo && upTo < z.Replicas() && len(serving) == int(upTo) && !z.hasSurplus()
}

// checkMinTime makes z wait for the minimum time after other's last downscale. That is other's setting, or z's own
// if other's is invalid.
func (v *View) checkMinTime(z, other *Zone) conditions.Verdict {
	at, minTime := other.lastDownscale(), other.MinTime
	if minTime.Err != nil {
		minTime = z.MinTime
	}
	switch until := at.Add(minTime.Value); {
	case !at.IsZero() && minTime.Err != nil:
		return conditions.False(ReasonInvalidSetting, "%v", minTime.Err)
	case minTime.Value > 0 && v.Before(until):
		return conditions.Unknown(ReasonWaitingForTime, "%s shrank at %s, so no other zone may before %s", other.Name(), formatTime(at), formatTime(until))
	}
	return conditions.True()
}

// checkEarlierAttempts makes z wait for what its own failed downscales have left in the ledger.
func (v *View) checkEarlierAttempts(z *Zone, to int32) conditions.Verdict {
	for _, p := range z.Between(to, z.Replicas()) {
		if c := v.cancellation(p.Reference()); c != nil && c.InFlight && v.Before(c.NotBefore.Time) {
			return conditions.Unknown(ReasonWaitingForZone, "an earlier preparation of pod %s is being cancelled; try again shortly", p.Name)
		}
	}
	// We may approve an autoscaler's downscale that another webhook then refuses. Its retries would renew the
	// reservation for ever, and the rollout would never get its turn. So during a rollout we allow only the quick
	// retries of a single write.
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

// pendingDownscales returns a zone's reservations for downscales that are approved but not yet stored.
func (v *View) pendingDownscales(z *Zone) []v1alpha1.Reservation {
	return filter(v.Ledger.Reservations, func(r v1alpha1.Reservation) bool {
		return r.Set == z.Name() && r.For == v1alpha1.DisruptionDownscale && r.Generation >= z.Set.Generation
	})
}

// SizeWithoutDownPods returns the smallest size that the zone can shrink to by removing only pods that are missing,
// stuck, or have been unready for unreadyGrace. One that serves in part counts only while the other zones can stand in
// for it.
func (v *View) SizeWithoutDownPods(z *Zone) int32 {
	others := filter(v.othersInGroup(z), func(o *Zone) bool { return !v.onlyNewPodsDown(o, 0) })
	return z.sizeWithout(func(p *Pod) bool {
		needed := func(other *Pod) bool { return other.Down() && !other.standsInFor(p) }
		return v.staysDown(p) && (p.Health != PartlyServing || whyDisrupted(others, needed) == "")
	})
}

// sizeWithout returns the size that is left once the top pods that are missing or pass the test are removed.
func (z *Zone) sizeWithout(removable func(*Pod) bool) int32 {
	for _, p := range slices.Backward(z.Between(0, z.Replicas())) {
		if !removable(p) {
			return z.sizeWith(p)
		}
	}
	return 0
}

// ReserveDownscale reserves the pods that a downscale removes, and returns those to prepare.
func (v *View) ReserveDownscale(z *Zone, to int32, holder string) (prepare []*Pod) {
	reservation := v1alpha1.Reservation{
		For: v1alpha1.DisruptionDownscale, Holder: holder, Generation: z.Set.Generation, Expires: RoundUp(v.Now.Add(writeLifetime)),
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
		// There are no pods to remove yet, but there may be when the downscale is stored. Reserving one name is enough
		// to make the other zones wait.
		reservation.PodReference = v1alpha1.PodReference{Set: z.Name(), Pod: z.podName(z.Ordinal(to))}
		v.Ledger.Reservations = append(v.Ledger.Reservations, reservation)
	}
	return prepare
}
