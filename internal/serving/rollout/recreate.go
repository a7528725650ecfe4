package rollout

import (
	"cmp"
	"fmt"
)

// recreate starts the candidate only when every other pod is gone. Traffic stays with the old
// Revision meanwhile, where gateways hold it for want of a pod; held requests follow it when it moves.
func (s *step) recreate() bool {
	candidate := s.revision(s.state.Candidate)
	if blocked := cmp.Or(s.blockedByLostNode(candidate.Name), s.awaitRequests()); blocked != "" && s.maxPods(candidate.Name) == 0 {
		// The wait may be long, so whatever has traffic serves on, or starts again.
		for _, entry := range s.state.Revisions {
			if entry.Percent == 0 {
				s.setMaxPods(entry.Name, 0)
			}
		}
		if s.state.Stable != "" {
			s.grant(s.state.Stable, 0, 0)
		}
		s.state.Message = blocked
		return false
	}
	s.withdrawAllBut(candidate.Name)
	if !s.grant(candidate.Name, 0, 0) {
		s.state.Message = fmt.Sprintf("Requests are held. Revision %q starts when the last pod of the others is gone.", candidate.Name)
		return false
	}

	if s.state.StepTime == nil {
		s.state.StepTime = s.stamp()
	}
	least := min(1, s.state.Size)
	s.entry(candidate.Name).MinPods = least
	if !candidate.Proven || candidate.ReadyPods < least {
		s.state.Message = fmt.Sprintf("Requests are held until Revision %q is ready.", candidate.Name)
		return false
	}
	s.shiftTo(candidate.Name, 100)
	return true
}
