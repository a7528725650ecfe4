package rollout

import (
	"fmt"
	"slices"
	"time"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/kube/requeue"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// Under Recreate, and under Rolling when max-unavailable covers every pod, there is a time when neither
// Revision has a pod. Gateways hold requests meanwhile, but only until their timeout. This file decides
// when to stop waiting for the candidate, so that the stable Revision can still answer them.

const (
	// minRestoreTime is the least that we set aside to remove the candidate's pod, which includes its
	// termination delay, and to start the stable Revision.
	minRestoreTime = 30 * time.Second

	// catchUpTime is how long statuses may lag behind what is true, as they do after an API outage.
	catchUpTime = 30 * time.Second
)

// trackHolding starts the clock with the first request that is held, and stops it when the stable Revision
// has answered them all. A newer candidate does not restart it: the requests have waited just as long.
func (s *step) trackHolding() {
	held := s.holdTimeout() > 0
	switch {
	case s.state.Paused && (!held || s.revision(s.state.Stable).Failure != "" || !s.state.Exclusive):
		s.state.Paused, s.state.HoldingSince, s.state.StepTime = false, nil, nil
	case s.isHolding() && held && s.state.HoldingSince == nil:
		s.state.HoldingSince = s.stamp()
	case !s.isHolding() && !held:
		s.state.HoldingSince = nil
	}
}

// holdTimeout returns the shortest timeout among the requests that the rollout holds, or 0 if it holds none.
// Under Rolling they may wait for a superseded candidate, which had taken the traffic.
func (s *step) holdTimeout() (timeout time.Duration) {
	for _, r := range s.Revisions {
		if r.Held && (r.Name == s.state.Stable || r.Name != s.state.Candidate && !r.Exempt) {
			timeout = requeue.Soonest(timeout, r.HoldTimeout)
		}
	}
	return timeout
}

func (s *step) isHolding() bool {
	return s.state.Phase == v1.RolloutProgressing && s.state.Stable != "" &&
		s.maxPods(s.state.Stable) == 0 && s.percentOf(s.state.Candidate) == 0
}

// holdingTooLong returns why the candidate must be given up for the sake of held requests, or "". If the
// candidate is not to blame for their wait, it pauses the rollout instead.
func (s *step) holdingTooLong() string {
	candidate, timeout := s.revision(s.state.Candidate), s.holdTimeout()
	if !s.isHolding() || timeout == 0 || s.state.Paused || s.state.HoldingSince == nil {
		return ""
	}
	began := s.state.HoldingSince.Time
	due := began.Add(patience(timeout))

	// An earlier candidate, or an outage of the control plane, may have used up the time.
	interrupted := s.state.StartTime != nil && s.state.StartTime.After(began) || s.WatchingSince.After(began)
	if started := s.state.StepTime; started != nil {
		// A long drain of the old pods may have used it up too, so every candidate gets a share of its own.
		own := candidate.StartupBudget
		if !interrupted {
			own = max(own, timeout/6)
		}
		if own > 0 {
			due = latest(due, started.Add(own))
		}
	} else if !interrupted {
		return ""
	}
	if candidate.Reached {
		// Gateways see it answer, so its status is about to follow.
		due = latest(due, s.WatchingSince).Add(catchUpTime)
	}
	if s.waitUntil(due) {
		return ""
	}
	if interrupted {
		s.state.Paused = true
		return ""
	}
	return fmt.Sprintf("It was not ready when requests had been held for it for %v, and they time out after %v. "+
		"If it needs longer to start, set the annotation %s on the template.", due.Sub(began).Round(time.Second), timeout, annotations.StartupBudgetKey)
}

// patience is how much of their timeout held requests spend on waiting for the candidate.
func patience(timeout time.Duration) time.Duration {
	return max(timeout/3, min(timeout*2/3, timeout-minRestoreTime))
}

// serveHeld is the step of a paused rollout. The candidate gets a fresh clock afterwards.
func (s *step) serveHeld() {
	s.returnToStable()
	s.state.Message = fmt.Sprintf("Requests have been held for too long. Revision %q answers them, and the rollout of %q then goes on.", s.state.Stable, s.state.Candidate)
}

func latest(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }
