package slots

import (
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/protocol/report"
)

// FormerOwnerView is what the owner has learned from one former owner's Reports. If those stop, the last
// counts stay, so the owner may use too few slots but never too many.
type FormerOwnerView struct {
	id          string
	sameProcess bool // The stream is from the process with this id, not a later one at its address.
	left        bool
	yielded     map[types.UID]int64
	open        map[types.UID]int
}

// NewFormerOwnerView returns an empty view of the gateway process with this ID.
func NewFormerOwnerView(id string) *FormerOwnerView {
	return &FormerOwnerView{id: id, yielded: map[types.UID]int64{}, open: map[types.UID]int{}}
}

// Apply takes in a Report.
func (v *FormerOwnerView) Apply(r report.Report) {
	if r.Self.ID != "" {
		v.sameProcess = r.Self.ID == v.id
	}
	if !v.sameProcess {
		return
	}
	v.left = v.left || r.Self.Phase == report.PhaseLeft
	if r.Full {
		clear(v.open)
	}
	for uid, pod := range r.Pods {
		if v.open[uid] = pod.InFlight; pod.InFlight == 0 {
			delete(v.open, uid)
		}
	}
	// Keep the highest Yielded. A former owner stops reporting it once it sees that it is off the list of
	// former owners, and it may see that before we do.
	for uid, revision := range r.Revisions {
		if revision.Yielded > v.yielded[uid] {
			v.yielded[uid] = revision.Yielded
		}
	}
}
