package rollout

import "fmt"

// shiftWhenCarried gives the candidate a share of the traffic once it has the pods for that share of
// the present load, and asks for those pods meanwhile. It reports whether the candidate has the share.
func (s *step) shiftWhenCarried(percent int64) bool {
	candidate := s.revision(s.state.Candidate)
	needed := int32((int64(candidate.NeededPods)*percent + 99) / 100)
	if candidate.MaxScale > 0 {
		needed = min(needed, candidate.MaxScale)
	}
	if !s.othersServe() {
		needed = 0 // Requests are no better off where they are.
	}
	s.entry(candidate.Name).MinPods = needed

	if candidate.ReadyPods < needed {
		s.state.Message = fmt.Sprintf("Revision %q gets %d%% of the traffic once it has the %d ready pods that this needs. "+
			"If the cluster has no room for them, use the rollout strategy Rolling.", candidate.Name, percent, needed)
		s.wakeIn(poll)
		return false
	}
	s.shiftTo(candidate.Name, percent)
	return true
}

func (s *step) othersServe() bool {
	for _, entry := range s.state.Revisions {
		if entry.Name != s.state.Candidate && entry.Percent > 0 && s.revision(entry.Name).ReadyPods > 0 {
			return true
		}
	}
	return false
}
