package zones

import (
	"slices"
	"time"

	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

const (
	// CancelTimeout limits the calls that follow StartCancellations. It must be shorter than cancelRetry.
	CancelTimeout = 10 * time.Second
	// maxCancelAttempts, at cancelRetry apart, is ten minutes of trying.
	maxCancelAttempts = 40
	cancelRetry       = 15 * time.Second
)

// remainingPod returns the pod, or nil if it is gone, terminating or about to be scaled away.
func (v *View) remainingPod(ref v1alpha1.PodReference) *Pod {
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

// StartCancellations returns the pods that must now be told that their downscale will not happen. It marks them in
// the ledger, so that no new downscale prepares them before FinishCancellation.
func (v *View) StartCancellations() []*Pod {
	var due []*Pod
	for i := range v.Ledger.Cancellations {
		c := &v.Ledger.Cancellations[i]
		if p := v.remainingPod(c.PodReference); p != nil && !v.Before(c.NotBefore.Time) {
			c.Attempts, c.InFlight, c.NotBefore = c.Attempts+1, true, RoundUp(v.Now.Add(cancelRetry))
			due = append(due, p)
		}
	}
	return due
}

// FinishCancellation records the result of a call. A failed one is retried later.
func (v *View) FinishCancellation(ref v1alpha1.PodReference, done bool) {
	switch c := v.cancellation(ref); {
	case c == nil:
	case done, c.Attempts >= maxCancelAttempts:
		v.dropCancellation(ref)
	default:
		c.InFlight = false
	}
}
