package zones

import (
	"slices"
	"time"

	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

const (
	// CancelTimeout bounds the calls of one claim on cancellations, which lasts for cancelRetry.
	CancelTimeout = 10 * time.Second
	// maxCancelAttempts, at cancelRetry apart, is ten minutes of trying.
	maxCancelAttempts = 40
	cancelRetry       = 15 * time.Second
)

// survivor returns the pod if it is still there and is to stay, or else nil.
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
