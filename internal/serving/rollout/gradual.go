package rollout

import (
	"fmt"
	"math"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// gradual gives the candidate 1% at once, and the rest in even steps at least a second apart.
func (s *step) gradual() bool {
	span := max(time.Second, s.Settings.Duration-time.Second)
	steps := min(99, int64(span/time.Second))
	size, interval := int64(math.Round(99/float64(steps))), (span / time.Duration(steps)).Truncate(time.Microsecond)

	next, stepTime := max(1, s.percentOf(s.state.Candidate)), s.stamp()
	if s.state.StepTime != nil {
		due := s.state.StepTime.Add(interval)
		if s.waitUntil(due) {
			return false
		}
		next = min(100, next+size)
		if s.Now.Sub(due) < interval {
			// A pass that comes a little late must not stretch the whole rollout.
			stepTime = &metav1.MicroTime{Time: due}
		}
	}

	if !s.shiftWhenScaled(next) {
		return false
	}
	s.state.StepTime = stepTime
	s.state.Message = fmt.Sprintf("Revision %q has %d%% of the traffic, and gets the rest in steps.", s.state.Candidate, next)
	s.waitUntil(stepTime.Add(interval))
	return next == 100
}
