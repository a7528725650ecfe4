package kpa

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/kube/requeue"
	"ebbtide.dev/serving/internal/serving/drain"
	"ebbtide.dev/serving/internal/serving/standby"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

const (
	reasonShrinking    = "Shrinking"
	reasonShrunk       = "Shrunk"
	reasonCannotShrink = "CannotShrink"
	reasonCannotGrow   = "CannotGrow"

	// retryGrowthEvery is how often a refused resize is asked for again. A quota may have room for it, but
	// none for a second pod.
	retryGrowthEvery = 15 * time.Second
)

// resizing is the outcome of one step toward a pod's size. An empty verdict means that there is nothing to tell.
type resizing struct {
	verdict conditions.Verdict
	recheck time.Duration
	err     error
}

// refusedGrowth is the API server's last refusal to restore a pod's request. If it is lost, we only ask again sooner.
type refusedGrowth struct {
	pod types.UID
	at  time.Time
	why string
}

// standbyPeriod returns how long an idle Revision may keep a pod on standby, or 0 if it may not or has none to keep.
func standbyPeriod(pa *v1alpha1.PodAutoscaler, pods []drain.Pod, now time.Time) time.Duration {
	active := pa.Status.GetCondition(conditionActive)
	// We go to zero on a refusal only once it is stored, so that the reason cannot get lost.
	refused := conditions.Get(pa, conditionStandby).Reason == reasonCannotShrink
	if pa.Spec.Reachability != v1alpha1.ReachabilityReachable || !active.IsFalse() || refused ||
		!slices.ContainsFunc(pods, func(p drain.Pod) bool { return p.MayStandBy(active.LastTransitionTime.Inner.Time, now) }) {
		return 0
	}
	return annotations.Standby(pa.Annotations).Period
}

// shrinkLastPod lowers the CPU request of the pod that stands by, once the others are on their way out.
func (r *reconciler) shrinkLastPod(ctx context.Context, pa *v1alpha1.PodAutoscaler, pods []drain.Pod, allHeard bool) resizing {
	staying := slices.DeleteFunc(slices.Clone(pods), func(p drain.Pod) bool { return p.Phase.DrainRequested() })
	// A gateway that does not report may have load, so no standby begins without it.
	if len(staying) != 1 || !allHeard && !standby.IsMarked(staying[0].Pod) {
		return resizing{}
	}
	pod, milliCPU := staying[0].Pod, annotations.Standby(pa.Annotations).MilliCPU
	step := standby.Shrink(pod, milliCPU)
	switch obstacle, err := r.takeStep(ctx, pod, step); {
	case obstacle != "":
		return resizing{verdict: conditions.False(reasonCannotShrink,
			"It scales to zero, because the CPU request of pod %q could not be lowered: %s. Standby is tried again after the next request.", pod.Name, obstacle)}
	case step.Annotate != nil, step.Resize != nil, step.Waiting:
		return resizing{verdict: conditions.Unknown(reasonShrinking, "The CPU request of pod %q is being lowered.", pod.Name), err: err}
	}
	return resizing{verdict: conditions.TrueBecause(reasonShrunk, "Pod %q is idle, and its CPU request is at most %dm for each container.", pod.Name, milliCPU)}
}

// growPods restores the CPU request of any pod that has stood by. It sets the Replacement of one that cannot grow.
func (r *reconciler) growPods(ctx context.Context, pa *v1alpha1.PodAutoscaler, pods []drain.Pod, refused *refusedGrowth, now time.Time) (result resizing) {
	for i, p := range pods {
		if !standby.IsMarked(p.Pod) || p.Phase == drain.Removing {
			continue
		}
		step, obstacle := standby.Grow(p.Pod), ""
		wasRefused := step.Resize != nil && refused.pod == p.UID
		if !wasRefused || now.Sub(refused.at) >= retryGrowthEvery {
			var err error
			if obstacle, err = r.takeStep(ctx, p.Pod, step); step.Resize != nil && obstacle != "" {
				*refused, wasRefused = refusedGrowth{p.UID, now, obstacle}, true
			} else if err == nil {
				*refused, wasRefused = refusedGrowth{}, false
			}
			result.err = errors.Join(result.err, err)
		}
		if wasRefused {
			obstacle, result.recheck = refused.why, requeue.Soonest(result.recheck, refused.at.Add(retryGrowthEvery).Sub(now))
		}
		if obstacle == "" {
			continue
		}

		pods[i].Replacement = max(p.Replacement, drain.UndersizedReplacement(p, pods, pa, now))
		next := "It serves until a full-size pod is ready."
		if pa.Spec.NoSurge {
			next = "It serves as it is, since Recreate starts no pod beside one that is being replaced."
		}
		result.verdict = conditions.False(reasonCannotGrow, "The CPU request of pod %q could not be restored: %s. %s", p.Name, obstacle, next)
	}
	return result
}

// takeStep makes a step's write. It returns what stands in the way of the resize, if the kubelet or the API server says so.
func (r *reconciler) takeStep(ctx context.Context, pod *corev1.Pod, step standby.Step) (obstacle string, err error) {
	switch {
	case step.Annotate != nil:
		if _, err = drain.Apply(ctx, r.kube, pod, step.Annotate); apierrors.IsNotFound(err) {
			return "", nil
		}
		return "", err
	case step.Resize == nil:
		return step.Obstacle, nil
	}
	switch _, err = r.kube.CoreV1().Pods(pod.Namespace).UpdateResize(ctx, pod.Name, step.Resize, metav1.UpdateOptions{}); {
	case err == nil, isGone(err, pod):
		return "", nil
	case apierrors.IsNotFound(err), apierrors.IsMethodNotSupported(err):
		return "this cluster cannot resize pods in place, which needs Kubernetes 1.33", nil
	case apierrors.IsForbidden(err), apierrors.IsInvalid(err), apierrors.IsBadRequest(err):
		return err.Error(), nil
	}
	return "", fmt.Errorf("resize pod %q: %w", pod.Name, err)
}

// isGone tells a pod that does not exist from a subresource that does not: only the first error says which pod.
func isGone(err error, pod *corev1.Pod) bool {
	status, ok := errors.AsType[*apierrors.StatusError](err)
	return ok && apierrors.IsNotFound(err) && !apierrors.IsUnexpectedServerError(err) && status.ErrStatus.Details != nil && status.ErrStatus.Details.Name == pod.Name
}

// showStandby sets the condition Standby, or removes it if there is nothing to tell. A refusal to shrink
// stays until the next request, as it is why the Revision is at zero.
func showStandby(pa *v1alpha1.PodAutoscaler, verdict conditions.Verdict, busy bool) {
	switch stored := conditions.Get(pa, conditionStandby); {
	case verdict != conditions.Verdict{}:
		conditions.Set(pa, conditionStandby, verdict)
	case busy, stored.Reason != reasonCannotShrink, annotations.Standby(pa.Annotations).Period == 0:
		_ = pa.GetConditionSet().Manage(pa.GetStatus()).ClearCondition(conditionStandby) // It fails only for a part of Ready.
	}
}
