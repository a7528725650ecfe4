package kpa

import (
	"time"

	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/serving/autoscaler"
)

const (
	reasonQueued    = "Queued"
	reasonNoTraffic = "NoTraffic"
	reasonCapped    = "Capped"
)

// situation is what the choice of a target depends on.
type situation struct {
	now         time.Time
	settings    annotations.ScalingSettings
	gracePeriod time.Duration
	limits      autoscaler.Limits
	routed      bool

	// demand is how many pods the load calls for.
	demand, replicas, ready int32
	// lastTarget is the pods that the previous pass chose.
	lastTarget int32
	// surge is how many extra pods replace ones that are about to go.
	surge int32
	// active is the stored condition, whose time says how long the Revision has been busy or idle.
	active   *apis.Condition
	allHeard bool
	// standby is how long the last pod may stay after it would have gone, or 0.
	standby time.Duration
}

type target struct {
	// replicas is pods plus the surge.
	pods, replicas int32
	active         conditions.Verdict
	recheck        time.Duration
	// standby means that the one pod stays only with its CPU request lowered.
	standby bool
}

// chooseTarget turns the demand into a number of pods within the scale limits.
func chooseTarget(s situation) target {
	if s.limits.Max == 0 {
		return target{active: conditions.False(reasonCapped, "A rollout or a failure allows it no pods.")}
	}
	t := target{pods: max(s.demand, s.limits.Min), active: conditions.True()}
	if t.pods == 0 {
		t.pods, t.active, t.recheck = s.lastPod()
	}
	if left := s.standbyLeft(); t.pods == 0 && left > 0 {
		t.pods, t.standby = 1, true
		if s.standby != annotations.StandbyAlways {
			t.recheck = left
		}
	}
	if !s.allHeard && s.replicas > 0 {
		// A gateway that does not report may have load, so keep what runs. The surge is left out here, or
		// each pass would add it once more.
		t.pods = max(t.pods, s.lastTarget, s.replicas-s.surge, 1)
	}
	if t.pods = min(t.pods, s.limits.Max); t.pods > 0 {
		t.replicas = t.pods + min(s.surge, s.limits.MaxWithSurge-t.pods)
	}
	if t.active.IsTrue() && s.ready < max(1, s.limits.Min) {
		t.active = conditions.Unknown(reasonQueued, "Waiting for pods to turn ready.")
	}
	return t
}

// lastPod decides whether a Revision with no demand keeps one pod. The pod stays until it has started, has
// been active for a window, and has been idle for a grace period, so that a short pause in traffic does not
// cost the next caller a cold start.
func (s situation) lastPod() (int32, conditions.Verdict, time.Duration) {
	idle := conditions.False(reasonNoTraffic, "It has no traffic, and wakes on the next request.")
	left := func(period time.Duration) time.Duration {
		return s.active.LastTransitionTime.Inner.Add(period).Sub(s.now)
	}
	grace := s.grace()

	switch {
	case s.replicas == 0, s.active.IsFalse() && s.active.Reason == reasonCapped, s.ready == 0 && !s.routed:
		return 0, idle, 0
	case s.active.IsUnknown():
		// Let a pod finish starting, because only that tells whether the Revision still works.
		return 1, conditions.True(), s.settings.Window
	case s.active.IsTrue() && left(s.settings.Window) > 0:
		return 1, conditions.True(), left(s.settings.Window)
	case s.active.IsTrue() && !s.allHeard:
		return 1, conditions.True(), 0
	case s.active.IsTrue():
		return 1, idle, grace
	case left(grace) > 0:
		return 1, idle, left(grace)
	}
	return 0, idle, 0
}

// grace is how long the last pod stays once the Revision is no longer active.
func (s situation) grace() time.Duration {
	// Knative starts the grace period after the window, to put its activator in the path. Our gateways are
	// always in the path, so both run from the last request.
	grace := max(0, s.gracePeriod-s.settings.Window)
	if s.routed {
		grace = max(grace, s.settings.Retention)
	}
	return grace
}

// standbyLeft is positive while a Revision that would go to zero keeps its last pod on standby.
func (s situation) standbyLeft() time.Duration {
	if s.standby == 0 || s.replicas == 0 || s.active.Reason != reasonNoTraffic {
		return 0
	}
	return s.active.LastTransitionTime.Inner.Add(s.grace()).Add(s.standby).Sub(s.now)
}
