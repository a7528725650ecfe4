package zones

import (
	"cmp"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"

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

const (
	// CancelTimeout bounds the calls of one claim on cancellations, which lasts for cancelRetry.
	CancelTimeout = 10 * time.Second
	// maxCancelAttempts, at cancelRetry apart, is ten minutes of trying.
	maxCancelAttempts = 40
	cancelRetry       = 15 * time.Second
)

// Tracked reports whether the ledger keeps the size of a set.
func Tracked(set *appsv1.StatefulSet) bool {
	return set.Labels[LabelGroup] != "" || set.Labels[LabelPrepareDownscale] == "true"
}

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
	case z.Set.Generation <= r.Generation:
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

func (v *View) survivor(ref v1alpha1.PodReference) *Pod {
	if z := v.Zone(ref.Set); z != nil {
		if p := z.Pod(ref.Pod); p != nil && p.UID == ref.UID && p.Health != Terminating && !p.Surplus {
			return p
		}
	}
	return nil
}

func (v *View) cancellation(ref v1alpha1.PodReference) *v1alpha1.Cancellation {
	for i := range v.Ledger.Cancellations {
		if v.Ledger.Cancellations[i].PodReference == ref {
			return &v.Ledger.Cancellations[i]
		}
	}
	return nil
}

func (v *View) dropCancellation(ref v1alpha1.PodReference) {
	v.Ledger.Cancellations = slices.DeleteFunc(v.Ledger.Cancellations, func(c v1alpha1.Cancellation) bool { return c.PodReference == ref })
}

// ClaimCancellations returns the pods that are due to be told that their downscale is off, and keeps
// new preparations from them until FinishCancellation.
func (v *View) ClaimCancellations() []*Pod {
	var due []*Pod
	for i := range v.Ledger.Cancellations {
		c := &v.Ledger.Cancellations[i]
		if p := v.survivor(c.PodReference); p != nil && !v.Before(c.NotBefore.Time) {
			c.Attempts, c.InFlight, c.NotBefore = c.Attempts+1, true, Stamp(v.Now.Add(cancelRetry))
			due = append(due, p)
		}
	}
	return due
}

// FinishCancellation records how a claimed call went.
func (v *View) FinishCancellation(ref v1alpha1.PodReference, done bool) {
	switch c := v.cancellation(ref); {
	case c == nil:
	case done, c.Attempts >= maxCancelAttempts:
		v.dropCancellation(ref)
	default:
		c.InFlight = false
	}
}

func (v *View) reserve(p *Pod, disruption v1alpha1.Disruption, lifetime time.Duration) {
	p.Reserved = disruption
	v.Ledger.Reservations = append(
		slices.DeleteFunc(v.Ledger.Reservations, func(r v1alpha1.Reservation) bool { return r.UID == p.UID && r.For == disruption }),
		v1alpha1.Reservation{PodReference: p.Reference(), For: disruption, Expires: Stamp(v.Now.Add(lifetime))})
}

func (v *View) recordSizes(sets []*appsv1.StatefulSet) {
	var sizes []v1alpha1.Size
	for _, set := range filter(sets, Tracked) {
		size := v1alpha1.Size{Set: set.Name, UID: set.UID, Generation: set.Generation, Replicas: Replicas(set), Served: Replicas(set)}
		if i := slices.IndexFunc(v.Ledger.Sizes, func(s v1alpha1.Size) bool { return s.UID == set.UID }); i >= 0 {
			size = v.Ledger.Sizes[i]
		}
		// A cache can be behind the ledger, and an older size must not pass for a downscale.
		if set.Generation > size.Generation && Replicas(set) != size.Replicas {
			if Replicas(set) < size.Replicas {
				size.ShrunkAt = ptr.To(Stamp(v.Now))
			}
			size.Generation, size.Replicas, size.Served = set.Generation, Replicas(set), min(size.Served, Replicas(set))
		}
		if stamp, err := parseTime(set.Annotations[AnnotationLastDownscale]); err == nil && size.ShrunkAt != nil && !stamp.Before(size.ShrunkAt.Time) {
			size.ShrunkAt = nil
		}
		if z := v.Zone(set.Name); z != nil {
			for _, p := range z.Between(size.Served, size.Replicas) {
				if p.Health <= Warming {
					size.Served = z.sizeWith(p)
				}
			}
			z.served, z.shrunkAt = size.Served, ptr.Deref(size.ShrunkAt, metav1.Time{}).Time
		}
		sizes = append(sizes, size)
	}
	slices.SortFunc(sizes, func(a, b v1alpha1.Size) int { return cmp.Compare(a.Set, b.Set) })
	v.Ledger.Sizes = sizes
}

// Unstamped returns the downscales that belong in a last-downscale annotation and are not there yet.
// As with rollout-operator only sets with the prepare-downscale label get one, because a stamp makes
// the minimum time compulsory for every follower in the group.
func (v *View) Unstamped() []v1alpha1.Size {
	return filter(v.Ledger.Sizes, func(size v1alpha1.Size) bool {
		return size.ShrunkAt != nil && slices.ContainsFunc(v.source.Sets, func(set *appsv1.StatefulSet) bool {
			return set.UID == size.UID && set.Labels[LabelPrepareDownscale] == "true"
		})
	})
}
