package rollout

import (
	"slices"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// A Revision that was rolled back may well be Ready, and so be its Configuration's latest ready one. This
// file keeps it from getting traffic on that ground, even after a pin has ended the rollout that rejected it.

// rejection returns the record of a Revision's fall-back, or nil. The stored state is such a record too.
func (s *step) rejection(name string) *v1.Rejection {
	if i := slices.IndexFunc(s.Rejections, func(r v1.Rejection) bool { return r.RevisionName == name }); i >= 0 {
		return &s.Rejections[i]
	}
	if was := s.stored; was.Phase == v1.RolloutRolledBack && was.Candidate == name {
		return &v1.Rejection{RevisionName: name, Stable: was.Stable, Message: was.Message}
	}
	return nil
}

// startingPoint returns the Revision that has the traffic when no stored state says which, or "". That is a
// rejected one only if no other has ever worked.
func (s *step) startingPoint() string {
	if !s.revision(s.LatestReady).Proven {
		return ""
	}
	rejection := s.rejection(s.LatestReady)
	if rejection == nil {
		return s.LatestReady
	}
	usable := func(r Revision) bool { return r.Proven && s.rejection(r.Name) == nil }
	if usable(s.revision(rejection.Stable)) {
		return rejection.Stable
	}
	for _, revision := range slices.Backward(s.Revisions) {
		if usable(revision) {
			return revision.Name
		}
	}
	return s.LatestReady
}

// keepRejected reports whether target may not be rolled out. It then leaves the state rolled back from it.
func (s *step) keepRejected(target string) bool {
	rejection := s.rejection(target)
	if rejection == nil || s.Retry && target == s.Newest || s.state.Stable == "" || s.state.Stable == target {
		return false
	}
	if s.state.Phase == v1.RolloutSettling {
		s.complete(s.state.Candidate)
	}
	if s.state.Phase != v1.RolloutRolledBack || s.state.Candidate != target {
		s.state.Candidate, s.state.StartTime = target, nil
		s.beginFallback(rejection.Message)
	}
	s.state.Attempt = s.Attempt
	return true
}
