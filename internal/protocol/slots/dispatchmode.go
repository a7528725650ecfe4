// Package slots makes containerConcurrency exact. One gateway owns a limited Revision's slots and the
// others forward to it. Assign is the controller's half of the protocol and DispatchModeOf the gateway's.
//
// No pod exceeds its limit because:
//   - only the owner of the latest epoch it knows sends;
//   - an owner stays on the list of former owners until it has nothing open, or its pods are retired;
//   - an owner sends only once every former owner has said that it knows of the present epoch, and
//     then counts what they have open against the limit.
package slots

import (
	"slices"

	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
)

// DispatchMode is what a gateway does with one Revision's requests. With neither Send nor Owner it queues
// them.
type DispatchMode struct {
	// Send means that it sends them to pods.
	Send bool
	// Limit is the most requests that one pod has open. 0 means no limit.
	Limit int
	// Taken is how many slots of each pod former owners still fill.
	Taken map[types.UID]int

	// Owner is the gateway that it forwards them to.
	Owner *Owner

	// Yielded is the epoch to report as a former owner, or 0.
	Yielded int64
}

// Owner is another gateway, which owns the slots.
type Owner struct {
	Address string
	Epoch   int64
}

// FormerOwnersToWatch returns the former owners whose Reports the gateway with ID self must read.
func FormerOwnersToWatch(self string, s *v1alpha1.Slots) []v1alpha1.FormerOwner {
	if s == nil || s.Owner == nil || s.Owner.ID != self {
		return nil
	}
	return s.Former
}

// DispatchModeOf returns the DispatchMode of the gateway with ID self. pods lists the Revision's pods, and
// views must know each gateway that FormerOwnersToWatch returns.
func DispatchModeOf(self string, limit int, s *v1alpha1.Slots, revision types.UID, pods []types.UID, views func(id string) *FormerOwnerView) DispatchMode {
	if limit == 0 {
		return DispatchMode{Send: true}
	}
	mode := DispatchMode{Limit: limit}
	if s == nil {
		return mode
	}
	if slices.ContainsFunc(s.Former, func(f v1alpha1.FormerOwner) bool { return f.ID == self }) {
		mode.Yielded = s.Epoch
	}
	if s.Owner == nil {
		return mode
	}
	if s.Owner.ID != self {
		mode.Owner = &Owner{Address: s.Owner.ForwardAddress, Epoch: s.Epoch}
		return mode
	}

	mode.Send = true
	for _, former := range s.Former {
		view := views(former.ID)
		if view.left {
			continue
		}
		// If the former owner has not seen this epoch, it may still be sending. If it has seen a later
		// one, we may no longer be the owner. Either way we must not send.
		if view.yielded[revision] != s.Epoch {
			return DispatchMode{Limit: limit}
		}
		for _, pod := range pods {
			if open := view.open[pod]; open > 0 {
				if mode.Taken == nil {
					mode.Taken = map[types.UID]int{}
				}
				mode.Taken[pod] += open
			}
		}
	}
	return mode
}
