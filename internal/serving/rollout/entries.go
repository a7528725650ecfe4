package rollout

import (
	"cmp"
	"slices"

	"ebbtide.dev/serving/internal/serving/autoscaler"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// entry returns a Revision's part of the state, and adds it if need be. The pointer is good until the
// next entry is added.
func (s *step) entry(name string) *v1.RolloutRevision {
	i := slices.IndexFunc(s.state.Revisions, func(r v1.RolloutRevision) bool { return r.Name == name })
	if i < 0 {
		i = len(s.state.Revisions)
		s.state.Revisions = append(s.state.Revisions, v1.RolloutRevision{Name: name, MaxPods: autoscaler.ToMaxPods(s.maxPods(name))})
	}
	return &s.state.Revisions[i]
}

func (s *step) maxPods(name string) int32 { return QuotaOf(&s.state, name).Max }

func (s *step) setMaxPods(name string, pods int32) {
	s.entry(name).MaxPods = autoscaler.ToMaxPods(pods)
}

func (s *step) percentOf(name string) int64 {
	for _, entry := range s.state.Revisions {
		if entry.Name == name {
			return entry.Percent
		}
	}
	return 0
}

// setExclusive follows a change of strategy. Only Rolling and Recreate, the exclusive ones, have quotas.
func (s *step) setExclusive(exclusive bool) {
	if s.state.Exclusive == exclusive {
		return
	}
	s.state.Exclusive = exclusive
	if s.state.Phase == v1.RolloutProgressing {
		s.state.StepTime = nil
	}
	for _, entry := range s.state.Revisions {
		if !exclusive {
			s.setMaxPods(entry.Name, autoscaler.NoLimit)
		} else if entry.Percent == 0 {
			s.setMaxPods(entry.Name, 0)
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

// tidy drops the entries that say no more than leaving them out does.
func (s *step) tidy() {
	unlisted := QuotaOf(&v1.Rollout{Exclusive: s.state.Exclusive}, "")
	s.state.Revisions = slices.DeleteFunc(s.state.Revisions, func(r v1.RolloutRevision) bool {
		return r.Percent == 0 && Quota{r.MinPods, autoscaler.FromMaxPods(r.MaxPods)} == unlisted
	})
	s.sortEntries()
}
