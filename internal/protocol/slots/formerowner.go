package slots

import (
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/protocol/report"
)

// FormerOwnerView is what an owner has heard from one former owner. If its Reports stop, the last counts
// stand, which errs on the side of too few slots.
type FormerOwnerView struct {
	id      string
	genuine bool // The stream is from the process with this id, not a later one at its address.
	left    bool
	yielded map[types.UID]int64
	open    map[types.UID]int
}

// NewFormerOwnerView returns the empty FormerOwnerView of the gateway process with this ID.
func NewFormerOwnerView(id string) *FormerOwnerView {
	return &FormerOwnerView{id: id, yielded: map[types.UID]int64{}, open: map[types.UID]int{}}
}

// Apply takes in a Report.
func (a *FormerOwnerView) Apply(r report.Report) {
	if r.Self.ID != "" {
		a.genuine = r.Self.ID == a.id
	}
	if !a.genuine {
		return
	}
	a.left = a.left || r.Self.Phase == report.PhaseLeft
	if r.Full {
		clear(a.open)
	}
	for uid, pod := range r.Pods {
		if a.open[uid] = pod.InFlight; pod.InFlight == 0 {
			delete(a.open, uid)
		}
	}
	// A yield is never forgotten: the former owner may learn that it is off the list before we do.
	for uid, revision := range r.Revisions {
		if revision.Yielded > a.yielded[uid] {
			a.yielded[uid] = revision.Yielded
		}
	}
}
