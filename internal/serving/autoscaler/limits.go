package autoscaler

import (
	"cmp"
	"math"

	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

// NoLimit stands for "any number of pods" in all of the control plane's arithmetic, so that min and max
// need no special case. The API says it with a nil maxPods, and users with a max-scale of 0.
const NoLimit = math.MaxInt32

// FromMaxPods reads a maxPods field.
func FromMaxPods(field *int32) int32 { return ptr.Deref(field, NoLimit) }

// ToMaxPods returns the value to store in a maxPods field.
func ToMaxPods(limit int32) *int32 {
	if limit == NoLimit {
		return nil
	}
	return &limit
}

// Limits says how many pods a Revision may have, whatever its load.
type Limits struct {
	// Min and Max are the range in which an autoscaler chooses. Min never exceeds Max.
	Min, Max int32
	// MaxWithSurge also covers pods that replace others before those are gone. Such pods may exceed
	// max-scale, but not the pod quota.
	MaxWithSurge int32

	// Start is the replicas with which the Deployment is created.
	Start int32
	// Initialized means that the Revision has, or once had, its initial scale ready.
	Initialized bool
}

// Scalable is what a Revision's scale limits depend on.
type Scalable struct {
	// Settings are the user's annotations.
	Settings annotations.ScalingSettings
	// Spec holds the pod quota from rollouts and failures, and says whether a Route leads here.
	Spec v1alpha1.PodAutoscalerSpec
	// KeepOne is set when the cluster has turned scaling to zero off.
	KeepOne bool

	ReadyPods      int32
	WasInitialized bool
}

// ScaleLimits combines the user's settings and the pod quota into the range of pods that a Revision may have.
// Both autoscalers, the Revision reconciler and rollouts ask it, so a new limit belongs here.
func ScaleLimits(s Scalable) Limits {
	maxScale, quota := cmp.Or(s.Settings.MaxScale, NoLimit), FromMaxPods(s.Spec.MaxPods)
	least, initial := s.Spec.MinPods, s.Settings.InitialScale

	// An HPA cannot wake a Revision, so it keeps a pod for as long as a request can come.
	routed := s.Spec.Reachability != v1alpha1.ReachabilityUnreachable
	if routed && s.Settings.Class == keys.ClassHPA {
		least, initial = max(least, 1), max(initial, 1)
	}

	// The user's minimums end with the last Route that leads to the Revision.
	if routed {
		least, initial = max(least, s.Settings.MinScale), max(initial, s.Settings.MinScale)
	}
	limits := Limits{
		Max:          min(maxScale, quota),
		MaxWithSurge: quota,
		Start:        min(max(least, initial), maxScale, quota),
		Initialized:  s.WasInitialized || s.ReadyPods >= min(initial, maxScale),
	}
	if routed && s.KeepOne {
		least = max(least, 1)
	}
	if routed && !limits.Initialized {
		least = max(least, initial)
	}
	limits.Min = min(least, limits.Max)
	return limits
}
