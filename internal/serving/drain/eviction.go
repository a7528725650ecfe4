package drain

import (
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/podstatus"
	"ebbtide.dev/serving/internal/serving/autoscaler"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

const (
	// AllowEvictionAfter is the longest that we hold an eviction back. Evictors give up at 120 s.
	AllowEvictionAfter = 90 * time.Second
	// ReplacementWait is how long a pod stays while its replacement starts. For an evicted pod, the rest of
	// AllowEvictionAfter is left for its drain.
	ReplacementWait = 60 * time.Second
	// MinDrain is the time to drain that a pod gets even if a disruption budget has used up AllowEvictionAfter.
	MinDrain = 20 * time.Second
	// MaxEvictionAttempts lets an evictor through that never asks twice in a row, such as a descheduler.
	MaxEvictionAttempts = 3

	// abandonedAfter is the silence after which an evictor has given up. They ask every 5 or 10 s.
	abandonedAfter = 20 * time.Second
	// deletedWithin is how long the API server may take to delete a pod once we have allowed its eviction.
	deletedWithin = 5 * time.Second
)

// Eviction records the requests to evict a pod. The zero value means that there were none.
type Eviction struct {
	// FirstAsked and LastAsked span the current series of requests.
	FirstAsked, LastAsked time.Time
	// Allowed is when the webhook last let the pod go.
	Allowed time.Time
	// Attempts counts the series, abandoned ones included.
	Attempts int
}

// EvictionOf reads a pod's Eviction.
func EvictionOf(pod *corev1.Pod) Eviction {
	attempts, _ := strconv.Atoi(pod.Annotations[attemptsKey])
	return Eviction{FirstAsked: timeIn(pod, firstAskedKey), LastAsked: timeIn(pod, lastAskedKey), Allowed: timeIn(pod, allowedKey), Attempts: attempts}
}

// IsPending reports whether an evictor is still asking for the pod.
func (e Eviction) IsPending(now time.Time) bool {
	return !e.LastAsked.IsZero() && now.Sub(e.LastAsked) < abandonedAfter
}

func (e Eviction) isAbandoned(now time.Time) bool { return !e.LastAsked.IsZero() && !e.IsPending(now) }

// EvictionStep is what the eviction webhook does next with a pod.
type EvictionStep int

// The steps, in order.
const (
	WaitForReplacement EvictionStep = iota
	RequestDrain
	WaitForDrain
	WaitForRemoval
	AllowEviction
)

// NextEvictionStep decides on a pod whose eviction is pending. Siblings are all the pods of its Revision.
func NextEvictionStep(p Pod, siblings []*corev1.Pod, pa *v1alpha1.PodAutoscaler, now time.Time) EvictionStep {
	held := now.Sub(p.Eviction.FirstAsked)
	switch {
	case p.Phase == Removing && held < AllowEvictionAfter && p.Eviction.Attempts <= MaxEvictionAttempts:
		// If it went before the replicas had fallen, its ReplicaSet would start a pod that nobody wants.
		return WaitForRemoval
	case p.isOnStandby(pa) && held < ReplacementWait && p.Eviction.Attempts <= MaxEvictionAttempts:
		// The autoscaler now scales to zero. If we let the pod go first, its ReplicaSet would replace it.
		return WaitForRemoval
	case p.Phase >= Drained, p.Eviction.Attempts > MaxEvictionAttempts:
		return AllowEviction
	case p.Phase == Draining && held >= AllowEvictionAfter && now.Sub(timeIn(p.Pod, keys.Drain)) >= MinDrain:
		return AllowEviction
	case p.Phase == Draining:
		return WaitForDrain
	case p.Phase == Serving && held < ReplacementWait && shouldWaitForReplacement(p, siblings, pa, now):
		return WaitForReplacement
	}
	return RequestDrain
}

// shouldWaitForReplacement reports whether the Revision needs p, and may start another pod beside it.
func shouldWaitForReplacement(p Pod, siblings []*corev1.Pod, pa *v1alpha1.PodAutoscaler, now time.Time) bool {
	mayStart := !pa.Spec.NoSurge && autoscaler.FromMaxPods(pa.Spec.MaxPods) > ptr.Deref(pa.Status.DesiredScale, 0)
	return mayStart && isNeeded(p, siblings, pa, now)
}

// isNeeded reports whether the Revision would be short of pods without p.
func isNeeded(p Pod, siblings []*corev1.Pod, pa *v1alpha1.PodAutoscaler, now time.Time) bool {
	missing := ptr.Deref(pa.Status.DesiredScale, 0)
	for _, other := range siblings {
		leaving := EvictionOf(other).IsPending(now) || entryOf(&pa.Status, other).ReplacingSince != nil || isReplacementRequested(other)
		if other.UID != p.UID && podstatus.IsActive(other) && StoredPhase(other) == Serving && !leaving {
			missing--
		}
	}
	return missing > 0
}

// Surge returns how many extra pods the autoscaler starts, for those that are being replaced or evicted.
func Surge(pods []Pod, pa *v1alpha1.PodAutoscaler, now time.Time) (extra int32) {
	if pa.Spec.NoSurge {
		return 0
	}
	for _, p := range pods {
		evicting := p.Eviction.IsPending(now) && podstatus.IsReady(p.Pod)
		if p.Phase != Removing && (p.Replacement != NotReplaced || evicting) {
			extra++
		}
	}
	return extra
}
