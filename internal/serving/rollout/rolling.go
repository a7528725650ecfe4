package rollout

import (
	"fmt"

	"k8s.io/apimachinery/pkg/util/intstr"
)

// rolling exchanges pods a few at a time. Old pods go as new ones turn ready, new ones come as old
// ones are gone, and traffic follows the ready pods.
func (s *step) rolling() bool {
	candidate := s.revision(s.state.Candidate)
	size, surge, unavailable := s.budget()
	goal := min(size, candidate.MaxScale)

	var ready int32
	if candidate.Proven {
		ready = min(candidate.ReadyPods, s.maxPods(candidate.Name))
	}
	keep := max(0, size-unavailable-ready)
	if ready >= goal {
		keep = 0
	}
	awaited := s.awaitRequests()
	if awaited != "" && keep+ready == 0 {
		keep = size // Requests would be held otherwise.
	}
	oldReady := s.shrinkOld(keep)
	alone := s.grant(candidate.Name, size+surge, goal)
	s.entry(candidate.Name).MinPods = min(goal, s.maxPods(candidate.Name))
	if s.state.StepTime == nil && s.maxPods(candidate.Name) > 0 {
		s.state.StepTime = s.stamp()
	}

	if ready > 0 {
		s.shiftTo(candidate.Name, max(1, 100*int64(ready)/int64(ready+oldReady)))
	}
	s.state.Message = fmt.Sprintf("Pods are being exchanged for those of Revision %q: %d of %d are ready.", candidate.Name, min(ready, goal), goal)
	if awaited != "" {
		s.state.Message += " " + awaited
	}
	return alone && ready >= goal
}

// budget returns the pods that the rollout started with, and by how many it may exceed or fall short of that.
func (s *step) budget() (size, surge, unavailable int32) {
	size = max(1, s.state.Size)
	scaled := func(value intstr.IntOrString, roundUp bool) int32 {
		pods, _ := intstr.GetScaledValueFromIntOrPercent(&value, int(size), roundUp) // Settings are well-formed.
		return int32(min(pods, int(size)))
	}
	surge, unavailable = scaled(s.Settings.MaxSurge, true), scaled(s.Settings.MaxUnavailable, false)
	if surge == 0 && unavailable == 0 {
		unavailable = 1 // A percent was rounded down to 0, and the rollout could never take a step.
	}
	return size, surge, unavailable
}

// shrinkOld lowers the quotas of the other Revisions to keep pods in all, and returns how many of those are
// ready. Older Revisions keep theirs longest, and one without traffic keeps none.
func (s *step) shrinkOld(keep int32) (ready int32) {
	s.sortEntries()
	for _, entry := range s.state.Revisions {
		if entry.Name == s.state.Candidate {
			continue
		}
		pods := min(keep, s.maxPods(entry.Name))
		if entry.Percent == 0 {
			pods = 0
		}
		s.setMaxPods(entry.Name, pods)
		keep, ready = keep-pods, ready+min(pods, s.revision(entry.Name).ReadyPods)
	}
	return ready
}
