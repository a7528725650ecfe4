package rollout

import "fmt"

// shiftWhenScaled gives the candidate a share of the traffic once it has the pods for that share of
// the present load, and asks for those pods meanwhile. It reports whether the candidate has the share.
func (s *step) shiftWhenScaled(percent int64) bool {
	candidate := s.revision(s.state.Candidate)
	needed := min(int32((int64(candidate.NeededPods)*percent+99)/100), candidate.MaxScale)
	if !s.othersServe() {
		needed = 0 // No other Revision has a pod either, so waiting would help no request.
	}
	s.entry(candidate.Name).MinPods = needed

	if candidate.ReadyPods < needed {
		s.state.Message = fmt.Sprintf("Revision %q gets %d%% of the traffic once it has the %d ready pods that this needs. "+
			"If the cluster has no room for them, use the rollout strategy Rolling.", candidate.Name, percent, needed)
		s.recheckIn(loadPollInterval)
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
