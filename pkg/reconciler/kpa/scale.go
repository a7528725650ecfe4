package kpa

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/serving/drain"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

// replacements returns how many pods are being evicted and get another in their place beforehand.
func replacements(pa *v1alpha1.PodAutoscaler, pods []pod, now time.Time) (count int32) {
	for _, p := range pods {
		if drain.MaySurge(pa) && p.Evicting(now) && !p.Doomed && drain.IsReady(p.Pod) {
			count++
		}
	}
	return count
}

// scale takes a Deployment one step toward want: up at once, and down as pods have drained.
func (r *reconciler) scale(ctx context.Context, deployment *appsv1.Deployment, pods []pod, want int32, timeout time.Duration) (time.Duration, error) {
	now, replicas := time.Now(), ptr.Deref(deployment.Spec.Replicas, 1)

	var errs []error
	if want > replicas {
		errs = append(errs, r.setReplicas(ctx, deployment, want))
	}

	changes, recheck := planDrains(pods, replicas, want, now)
	for _, c := range changes {
		if _, err := drain.Apply(ctx, r.kube, c.pod, c.change); !apierrors.IsNotFound(err) {
			errs = append(errs, err)
		}
	}

	// Each change above brings another pass, which then acts on it.
	if next, strays := planReplicas(pods, replicas, want); len(changes) == 0 && (next < replicas || len(strays) > 0) {
		errs = append(errs, r.shrink(ctx, deployment, want, timeout))
	}
	return recheck, errors.Join(errs...)
}

// shrink removes doomed pods. It plans again on a fresh list, as a pod that the cache lacks may have requests.
func (r *reconciler) shrink(ctx context.Context, deployment *appsv1.Deployment, want int32, timeout time.Duration) error {
	client := r.kube.CoreV1().Pods(deployment.Namespace)
	fresh, err := client.List(ctx, metav1.ListOptions{LabelSelector: labels.Set{keys.RevisionUID: deployment.Labels[keys.RevisionUID]}.String()})
	if err != nil {
		return fmt.Errorf("list pods: %w", err)
	}
	replicas := ptr.Deref(deployment.Spec.Replicas, 1)
	next, strays := planReplicas(r.describe(watch.Pointers(fresh.Items), timeout), replicas, want)
	if next < replicas {
		return r.setReplicas(ctx, deployment, next)
	}
	var errs []error
	for _, stray := range strays {
		if err := client.Delete(ctx, stray.Name, *metav1.NewPreconditionDeleteOptions(string(stray.UID))); err != nil && !apierrors.IsNotFound(err) {
			errs = append(errs, fmt.Errorf("delete drained pod %q: %w", stray.Name, err))
		}
	}
	return errors.Join(errs...)
}

// wake raises a Deployment from zero, unless a cap that the cache has not seen yet forbids it.
func (r *reconciler) wake(ctx context.Context, pa *v1alpha1.PodAutoscaler) error {
	deployment, _ := r.deployments.Deployments(pa.Namespace).Get(pa.Spec.ScaleTargetRef.Name)
	if deployment == nil || deployment.Labels[keys.RevisionUID] != string(revisionUID(pa)) ||
		ptr.Deref(deployment.Spec.Replicas, 1) > 0 || ptr.Deref(pa.Spec.MaxPods, 1) == 0 {
		return nil
	}
	fresh, err := r.client.PodAutoscalers(pa.Namespace).Get(ctx, pa.Name, metav1.GetOptions{})
	if err != nil {
		return fmt.Errorf("read the cap: %w", err)
	}
	if ptr.Deref(fresh.Spec.MaxPods, 1) == 0 {
		return nil
	}
	return r.setReplicas(ctx, deployment, 1)
}

// setReplicas is a compare-and-swap, since the other replicas and an old leader write here too.
func (r *reconciler) setReplicas(ctx context.Context, deployment *appsv1.Deployment, replicas int32) error {
	if deployment.DeletionTimestamp != nil {
		return nil
	}
	patch := fmt.Appendf(nil, `{"metadata":{"resourceVersion":%q},"spec":{"replicas":%d}}`, deployment.ResourceVersion, replicas)
	if _, err := r.kube.AppsV1().Deployments(deployment.Namespace).Patch(ctx, deployment.Name, types.MergePatchType, patch, metav1.PatchOptions{}); err != nil {
		return fmt.Errorf("scale to %d: %w", replicas, err)
	}
	return nil
}

// describe returns the pods that count toward the replicas, which a copy made for debugging does not.
// A drain takes timeout at most.
func (r *reconciler) describe(all []*corev1.Pod, timeout time.Duration) []pod {
	var pods []pod
	for _, p := range slices.DeleteFunc(all, func(p *corev1.Pod) bool { return !drain.IsLive(p) || metav1.GetControllerOf(p) == nil }) {
		described := pod{Pod: p, State: drain.StateOf(p), inFlight: r.reports.InFlight(p.UID)}
		if described.Mark != "" && !r.reports.Drained(p.UID, described.Mark) {
			described.drainLeft = max(0, time.Until(described.MarkedAt.Add(timeout)))
		}
		pods = append(pods, described)
	}
	return pods
}
