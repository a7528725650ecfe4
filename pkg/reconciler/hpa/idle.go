package hpa

import (
	"context"
	"errors"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/requeue"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/serving/drain"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

// markIdle records that no Route leads to a Revision, and returns how much longer it keeps its pods. It keeps
// them for a window, as under the KPA, so that going back to it right away needs no cold start.
func markIdle(pa *v1alpha1.PodAutoscaler, window time.Duration) time.Duration {
	conditions.Set(pa, conditionActive, conditions.False("NoTraffic", "No Route leads to it. It gets pods again when one does."))
	return time.Until(pa.Status.GetCondition(conditionActive).LastTransitionTime.Inner.Add(window))
}

// setDraining drains all of a Revision's pods, or returns them to service. It reports whether all have drained.
func (r *reconciler) setDraining(ctx context.Context, pa *v1alpha1.PodAutoscaler, draining bool) (drained bool, recheck time.Duration, err error) {
	seconds := config.FromContext(ctx).Defaults.MaxTimeoutSeconds
	if sks, _ := r.serverless.ServerlessServices(pa.Namespace).Get(pa.Name); sks != nil {
		seconds = sks.Spec.TimeoutSeconds
	}
	now, change := time.Now(), drain.Cancel()
	if draining {
		change = drain.Request(now)
	}

	drained = draining
	for _, pod := range r.observer.ObserveAll(r.pods.Get(watch.Key(pa.Namespace, pa.Labels[keys.RevisionUID])), time.Duration(seconds)*time.Second, now) {
		drained = drained && pod.Phase >= drain.Drained
		if pod.Phase.DrainRequested() == draining {
			recheck = requeue.Soonest(recheck, pod.DrainLeft)
		} else if _, applyErr := drain.Apply(ctx, r.kube, pod.Pod, change); !apierrors.IsNotFound(applyErr) {
			err = errors.Join(err, applyErr)
		}
	}
	return drained, recheck, err
}
