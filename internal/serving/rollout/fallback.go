package rollout

import (
	"fmt"
	"math"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/serving/autoscaler"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// reasonToFallBack returns why the candidate must be given up, or "".
func (s *step) reasonToFallBack() string {
	stable, candidate := s.revision(s.state.Stable), s.revision(s.state.Candidate)
	underWay := s.state.Phase == v1.RolloutProgressing || s.state.Phase == v1.RolloutSettling && s.Settings.MaxErrorRate > 0
	if !underWay || stable.Name == "" || stable.Failure != "" {
		return ""
	}
	if s.maxPods(stable.Name) == 0 && s.blockedByLostNode(stable.Name) != "" {
		return "" // The stable Revision could not start, while the candidate may yet, on another node.
	}

	// A candidate that only waits for the cluster, such as for a node, may go on waiting as long as the
	// stable Revision has given up no traffic and no pods for it.
	displaced := s.percentOf(stable.Name) < 100 || s.maxPods(stable.Name) < max(1, s.state.Size)
	// A deadline that passed while the control plane was away says nothing yet.
	if candidate.Failure != "" && (candidate.Crashed || (candidate.Broken || displaced) && !s.waitUntil(s.WatchingSince.Add(catchUpTime))) {
		return candidate.Failure
	}

	if limit := s.Settings.MaxErrorRate; limit > 0 && s.percentOf(candidate.Name) > 0 {
		s.recheckIn(loadPollInterval)
		if errsTooOften(candidate, stable, limit) {
			return fmt.Sprintf("It answered %.0f%% of its requests with a server error, which is above %s.",
				100*candidate.Errors/candidate.Responses, annotations.MaxErrorRateKey)
		}
	}

	return s.holdingTooLong()
}

// errsTooOften asks for more than a few errors, and for a rate three standard deviations above the
// old Revision's, so that neither chance nor an outage that hits both ends a rollout.
func errsTooOften(candidate, stable Revision, limit float64) bool {
	const leastErrors, deviations = 5, 3
	if candidate.Errors < leastErrors || candidate.Errors <= limit*candidate.Responses {
		return false
	}
	if stable.Responses < leastErrors {
		return true
	}
	pooled := (candidate.Errors + stable.Errors) / (candidate.Responses + stable.Responses)
	spread := math.Sqrt(pooled * (1 - pooled) * (1/candidate.Responses + 1/stable.Responses))
	return candidate.Errors/candidate.Responses-stable.Errors/stable.Responses > deviations*spread
}

func (s *step) beginFallback(why string) {
	s.state.Phase, s.state.Attempt, s.state.StepTime, s.state.Message = v1.RolloutRolledBack, s.Attempt, s.stamp(), why
	s.state.Paused = false
	s.entry(s.state.Stable).MinPods = s.state.Size
}

// returnToStable gives the stable Revision its traffic back at once, and its quota as the candidate's pods go.
// It reports whether they are gone.
func (s *step) returnToStable() bool {
	s.shiftTo(s.state.Stable, 100)
	s.setMaxPods(s.state.Candidate, 0)
	s.withdrawAllBut(s.state.Stable)

	var total int32
	if s.Settings.Strategy == annotations.StrategyRolling {
		size, surge, _ := s.budget()
		total = size + surge
	}
	return s.grant(s.state.Stable, total, max(1, s.state.Size))
}

// restoreStable is the step of a rollout that has fallen back.
func (s *step) restoreStable() {
	hadQuota := s.maxPods(s.state.Stable) != autoscaler.NoLimit
	if !s.returnToStable() {
		return
	}
	if hadQuota {
		s.state.StepTime = s.stamp()
	}
	if !s.waitUntil(s.state.StepTime.Add(keepPodsFor)) {
		s.entry(s.state.Stable).MinPods = 0
	}
}
