package kpa

import (
	"time"

	"k8s.io/utils/ptr"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

const (
	reasonQueued    = "Queued"
	reasonNoTraffic = "NoTraffic"
	reasonCapped    = "Capped"
)

type situation struct {
	now      time.Time
	settings annotations.ScalingSettings
	config   *config.Autoscaler
	spec     v1alpha1.PodAutoscalerSpec

	// demand is how many pods the load calls for.
	demand, replicas, ready int32
	// surge is how many pods replace ones that are being evicted.
	surge int32
	// active is the stored condition, whose time says how long the Revision has been busy or idle.
	active      *apis.Condition
	initialized bool
	allHeard    bool
}

type target struct {
	// replicas is pods and the surge.
	pods, replicas int32
	active         conditions.Verdict
	initialized    bool
	recheck        time.Duration
}

// chooseTarget applies every bound and delay to the demand.
func chooseTarget(s situation) target {
	reachable := s.spec.Reachability != v1alpha1.ReachabilityUnreachable
	withinMax := func(pods int32) int32 {
		if s.settings.MaxScale > 0 {
			return min(pods, s.settings.MaxScale)
		}
		return pods
	}

	withinCap := func(pods int32) int32 { return min(pods, ptr.Deref(s.spec.MaxPods, pods)) }
	least, launch := s.spec.MinPods, s.settings.InitialScale
	if reachable {
		least, launch = max(least, s.settings.MinScale), max(launch, s.settings.MinScale)
		if !s.config.EnableScaleToZero {
			least = max(least, 1)
		}
	}
	t := target{initialized: s.initialized || s.ready >= withinMax(launch)}
	if reachable && !t.initialized {
		least = max(least, launch)
	}

	t.pods, t.active = withinMax(max(s.demand, least)), conditions.True()
	if t.pods == 0 {
		t.pods, t.active, t.recheck = s.lastPod(reachable)
	}
	if !s.allHeard && s.replicas > 0 {
		// No report is not zero load. The surge is left out, or each pass would add it once more.
		t.pods = max(t.pods, withinMax(s.replicas-s.surge), 1)
	}
	if t.pods = withinCap(t.pods); t.pods > 0 {
		t.replicas = withinCap(t.pods + s.surge)
	}

	switch needed := min(t.pods, max(1, least)); {
	case s.spec.MaxPods != nil && *s.spec.MaxPods == 0:
		t.active, t.recheck = conditions.False(reasonCapped, "A rollout or a failure allows it no pods."), 0
	case t.active.IsTrue() && s.ready < needed:
		t.active = conditions.Unknown(reasonQueued, "Waiting for pods to turn ready.")
	}
	return t
}

// lastPod decides on the one pod of a Revision with no demand. It outlasts the start, a window of
// being active, and a grace period, so that a short pause does not cost the next caller a cold start.
func (s situation) lastPod(reachable bool) (int32, conditions.Verdict, time.Duration) {
	idle := conditions.False(reasonNoTraffic, "It has no traffic, and wakes on the next request.")
	left := func(period time.Duration) time.Duration {
		return s.active.LastTransitionTime.Inner.Add(period).Sub(s.now)
	}
	// The grace period runs from the last request, as the window does: the gateway needs no time to step in.
	grace := max(0, s.config.ScaleToZeroGracePeriod-s.settings.Window)
	if reachable {
		grace = max(grace, s.settings.Retention)
	}

	switch {
	case s.replicas == 0, s.active.IsFalse() && s.active.Reason == reasonCapped, s.ready == 0 && !reachable:
		return 0, idle, 0
	case s.active.IsUnknown():
		// A start is seen through, as only its end tells whether the Revision still works.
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
