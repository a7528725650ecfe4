package rollout

import (
	"cmp"
	"math"
	"slices"

	"k8s.io/utils/ptr"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// Unbounded is the occupancy of a Revision that has not taken up a cap yet.
const Unbounded = math.MaxInt32

// BoundsOf returns the least and the most pods that a rollout gives a Revision. The most is nil for no cap.
func BoundsOf(state *v1.Rollout, revision string) (least int32, most *int32) {
	for _, entry := range state.Revisions {
		if entry.Name == revision {
			return entry.MinPods, entry.MaxPods
		}
	}
	if state.Exclusive {
		return 0, ptr.To[int32](0)
	}
	return 0, nil
}

// Loosens reports whether next lets a Revision have pods that an exclusive rollout kept from it.
// Such a step must rest on a fresh look at the pods.
func Loosens(state, next *v1.Rollout) bool {
	return next.Exclusive && slices.ContainsFunc(next.Revisions, func(entry v1.RolloutRevision) bool {
		_, before := BoundsOf(state, entry.Name)
		if !state.Exclusive && entry.Percent == 0 {
			before = ptr.To[int32](0) // It was born with its cap.
		}
		return ptr.Deref(entry.MaxPods, Unbounded) > ptr.Deref(before, Unbounded)
	})
}

// entry returns a Revision's part in the state, adding it with the bounds it had by default.
// The pointer is good until the next entry is added.
func (s *step) entry(name string) *v1.RolloutRevision {
	i := slices.IndexFunc(s.state.Revisions, func(r v1.RolloutRevision) bool { return r.Name == name })
	if i < 0 {
		_, most := BoundsOf(&s.state, name)
		i = len(s.state.Revisions)
		s.state.Revisions = append(s.state.Revisions, v1.RolloutRevision{Name: name, MaxPods: most})
	}
	return &s.state.Revisions[i]
}

func (s *step) capOf(name string) int32 {
	_, most := BoundsOf(&s.state, name)
	return ptr.Deref(most, Unbounded)
}

func (s *step) percentOf(name string) int64 {
	for _, entry := range s.state.Revisions {
		if entry.Name == name {
			return entry.Percent
		}
	}
	return 0
}

// setExclusive follows a change of strategy. Caps have no place in a rollout that is not exclusive.
func (s *step) setExclusive(exclusive bool) {
	if s.state.Exclusive == exclusive {
		return
	}
	s.state.Exclusive = exclusive
	if s.state.Phase == v1.RolloutProgressing {
		s.state.StepTime = nil
	}
	for i := range s.state.Revisions {
		entry := &s.state.Revisions[i]
		if !exclusive {
			entry.MaxPods = nil
		} else if entry.Percent == 0 {
			entry.MaxPods = ptr.To[int32](0)
		}
	}
}

// occupiedBesides returns how many pods the other Revisions have, or could still get. Room that this
// very step takes back still counts, as the withdrawal must be stored before claims on it are read.
func (s *step) occupiedBesides(name string) int64 {
	var pods int64
	for _, other := range s.Revisions {
		if other.Name != name && !other.Pinned {
			_, stored := BoundsOf(&s.stored, other.Name)
			pods += int64(max(other.Occupied, s.capOf(other.Name), ptr.Deref(stored, Unbounded)))
		}
	}
	return pods
}

// growInto raises a Revision's cap as far as the others leave room within total, up to goal.
// Once they are gone it has no cap. It reports whether that is so.
func (s *step) growInto(name string, total, goal int32) bool {
	occupied := s.occupiedBesides(name)
	entry := s.entry(name)
	if occupied == 0 {
		entry.MaxPods = nil
	} else if entry.MaxPods != nil {
		room := int32(max(0, int64(total)-occupied))
		entry.MaxPods = ptr.To(max(*entry.MaxPods, min(room, goal)))
	}
	return entry.MaxPods == nil
}

// stopAllBut caps every other Revision at zero.
func (s *step) stopAllBut(name string) {
	for i := range s.state.Revisions {
		if entry := &s.state.Revisions[i]; entry.Name != name {
			entry.MinPods, entry.MaxPods = 0, ptr.To[int32](0)
		}
	}
}

// shiftTo raises a Revision's share, taking from the newest of the others first.
func (s *step) shiftTo(name string, percent int64) {
	owed := percent - s.percentOf(name)
	if owed <= 0 {
		return
	}
	s.entry(name).Percent = percent
	s.sortEntries()
	for i := len(s.state.Revisions) - 1; i >= 0; i-- {
		if entry := &s.state.Revisions[i]; entry.Name != name {
			taken := min(owed, entry.Percent)
			entry.Percent, owed = entry.Percent-taken, owed-taken
		}
	}
}

func (s *step) sortEntries() {
	slices.SortFunc(s.state.Revisions, func(a, b v1.RolloutRevision) int {
		return cmp.Compare(s.position(a.Name), s.position(b.Name))
	})
}

// tidy drops the entries that say nothing.
func (s *step) tidy() {
	_, byDefault := BoundsOf(&v1.Rollout{Exclusive: s.state.Exclusive}, "")
	s.state.Revisions = slices.DeleteFunc(s.state.Revisions, func(r v1.RolloutRevision) bool {
		return r.Percent == 0 && r.MinPods == 0 && ptr.Equal(r.MaxPods, byDefault)
	})
	s.sortEntries()
}
