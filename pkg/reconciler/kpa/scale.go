package kpa

import (
	"context"
	"errors"
	"fmt"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/requeue"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/serving/autoscaler"
	"ebbtide.dev/serving/internal/serving/drain"
	"ebbtide.dev/serving/internal/serving/health"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

// scale takes a Deployment one step toward want: up at once, and down as pods have drained.
func (r *reconciler) scale(ctx context.Context, deployment *appsv1.Deployment, pods []drain.Pod, want int32,
	timeout time.Duration, settling *drain.Settling) (time.Duration, error) {
	now, replicas := time.Now(), ptr.Deref(deployment.Spec.Replicas, 1)

	var errs []error
	if want > replicas {
		errs = append(errs, drain.SetReplicas(ctx, r.kube, deployment, want))
	}

	changes, recheck := drain.PlanChanges(pods, replicas, want, now)
	for _, c := range changes {
		if _, err := drain.Apply(ctx, r.kube, c.Pod, c.Change); !apierrors.IsNotFound(err) {
			errs = append(errs, err)
		}
	}

	// Each change above brings another pass, which then acts on it.
	if next, deleteDirectly := drain.PlanReplicas(pods, replicas, want); len(changes) == 0 && (next < replicas || len(deleteDirectly) > 0) {
		wait, err := r.shrink(ctx, deployment, want, timeout, settling)
		recheck, errs = requeue.Soonest(recheck, wait), append(errs, err)
	}
	return recheck, errors.Join(errs...)
}

// shrink gets the Removing pods deleted. It plans again on an uncached list, because the ReplicaSet could
// otherwise take a pod that our cache lacks and that has requests. It returns when to try again, or 0.
func (r *reconciler) shrink(ctx context.Context, deployment *appsv1.Deployment, want int32, timeout time.Duration, settling *drain.Settling) (time.Duration, error) {
	fresh, err := r.kube.CoreV1().Pods(deployment.Namespace).List(ctx, metav1.ListOptions{LabelSelector: labels.Set{keys.RevisionUID: deployment.Labels[keys.RevisionUID]}.String()})
	if err != nil {
		return 0, fmt.Errorf("list pods: %w", err)
	}
	now, replicas := time.Now(), ptr.Deref(deployment.Spec.Replicas, 1)
	pods := r.observer.ObserveAll(watch.Pointers(fresh.Items), timeout, now)
	next, deleteDirectly := drain.PlanReplicas(pods, replicas, want)
	if next < replicas {
		if wait := settling.Wait(pods, replicas, now); wait > 0 && health.ReplicaFailure(deployment) == nil {
			return wait, nil
		}
		return 0, drain.SetReplicas(ctx, r.kube, deployment, next)
	}
	var errs []error
	for _, pod := range deleteDirectly {
		errs = append(errs, drain.Delete(ctx, r.kube, pod))
	}
	return 0, errors.Join(errs...)
}

// wake raises a Deployment from zero, unless a quota that the cache has not seen yet forbids it.
func (r *reconciler) wake(ctx context.Context, pa *v1alpha1.PodAutoscaler) error {
	deployment, _ := r.deployments.Deployments(pa.Namespace).Get(pa.Spec.ScaleTargetRef.Name)
	if deployment == nil || deployment.Labels[keys.RevisionUID] != string(revisionUID(pa)) ||
		ptr.Deref(deployment.Spec.Replicas, 1) > 0 || autoscaler.FromMaxPods(pa.Spec.MaxPods) == 0 {
		return nil
	}
	fresh, err := r.client.PodAutoscalers(pa.Namespace).Get(ctx, pa.Name, metav1.GetOptions{})
	if err != nil {
		return fmt.Errorf("read the pod quota: %w", err)
	}
	if autoscaler.FromMaxPods(fresh.Spec.MaxPods) == 0 {
		return nil
	}
	return drain.SetReplicas(ctx, r.kube, deployment, 1)
}
