package drain

import (
	"slices"
	"time"

	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/serving/standby"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

// MayStandBy reports whether a pod may be kept for a Revision that has been idle since a time. A pod that is
// younger has replaced the one that stood by, and no request asked for it.
func (p Pod) MayStandBy(idleSince, now time.Time) bool {
	return p.Phase == Serving && p.Replacement == NotReplaced && !p.Eviction.IsPending(now) && p.CreationTimestamp.Time.Before(idleSince)
}

func (p Pod) isOnStandby(pa *v1alpha1.PodAutoscaler) bool {
	return standby.IsMarked(p.Pod) && conditions.Get(pa, v1alpha1.PodAutoscalerConditionActive).IsFalse()
}

// UndersizedReplacement returns how far the replacement has come of a pod that cannot get its CPU request back.
// Such a pod serves, and the cluster is short of room. So it stays until enough others serve, however long that takes.
func UndersizedReplacement(p Pod, pods []Pod, pa *v1alpha1.PodAutoscaler, now time.Time) Replacement {
	others := slices.DeleteFunc(slices.Clone(pods), func(other Pod) bool {
		return other.UID == p.UID || other.Phase != Serving || other.Replacement != NotReplaced || other.Eviction.IsPending(now)
	})
	if p.Phase == Starting || len(others) >= int(max(1, ptr.Deref(pa.Status.DesiredScale, 0))) {
		return ReadyToRemove
	}
	return AwaitsReplacement
}
