package route

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/annotations"
	"ebbtide.dev/serving/internal/autoscaler"
	"ebbtide.dev/serving/internal/conditions"
	"ebbtide.dev/serving/internal/config"
	"ebbtide.dev/serving/internal/keys"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/reconciler/internal/health"
	"ebbtide.dev/serving/pkg/reconciler/internal/rollout"
	"ebbtide.dev/serving/pkg/reconciler/internal/routed"
	"ebbtide.dev/serving/pkg/reconciler/internal/watch"
)

// loadWindow is what "the present load" means to a rollout.
const loadWindow = 6 * time.Second

type byConfiguration struct {
	revisions   watch.Index[*v1.Revision]
	deployments watch.Index[*appsv1.Deployment]
	pods        watch.Index[*corev1.Pod]
}

func newByConfiguration(revisions, deployments, pods watch.Informer) byConfiguration {
	return byConfiguration{
		revisions:   watch.ByLabel[*v1.Revision](revisions, keys.Configuration),
		deployments: watch.ByLabel[*appsv1.Deployment](deployments, keys.Configuration),
		pods:        watch.ByLabel[*corev1.Pod](pods, keys.Configuration),
	}
}

// configuration and revision find nothing where a deleted Service has left its own under the name.
func (r *reconciler) configuration(route *v1.Route, name string) (*v1.Configuration, error) {
	configuration, err := r.configurations.Configurations(route.Namespace).Get(name)
	if err == nil && routed.Namesake(route, configuration) {
		return nil, errNamesake
	}
	return configuration, err
}

func (r *reconciler) revision(route *v1.Route, name string) (*v1.Revision, error) {
	revision, err := r.revisions.Revisions(route.Namespace).Get(name)
	if err == nil && routed.Namesake(route, revision) {
		return nil, errNamesake
	}
	return revision, err
}

var errNamesake = errors.New("it belongs to another Service of the same name")

// workloads holds, by Revision name, how many pods exist or are on their way. Terminating ones count.
type workloads map[string]int32

func countWorkloads(deployments []*appsv1.Deployment, pods []*corev1.Pod) workloads {
	counts := workloads{}
	for _, pod := range pods {
		if pod.Status.Phase != corev1.PodFailed && pod.Status.Phase != corev1.PodSucceeded {
			counts[pod.Labels[keys.Revision]]++
		}
	}
	for _, deployment := range deployments {
		name := deployment.Labels[keys.Revision]
		counts[name] = max(counts[name], ptr.Deref(deployment.Spec.Replicas, 1), deployment.Status.Replicas)
		if deployment.Status.ObservedGeneration < deployment.Generation {
			counts[name] = rollout.Unbounded
		}
	}
	return counts
}

func (r *reconciler) cachedWorkloads(namespace, configuration string) workloads {
	key := watch.Key(namespace, configuration)
	return countWorkloads(r.byConfiguration.deployments.Get(key), r.byConfiguration.pods.Get(key))
}

func (r *reconciler) freshWorkloads(ctx context.Context, namespace, configuration string) (workloads, error) {
	ofConfiguration := metav1.ListOptions{LabelSelector: labels.Set{keys.Configuration: configuration}.String()}
	// Deployments first: a pod that comes after its Deployment was read is still seen.
	deployments, deploymentsErr := r.kube.AppsV1().Deployments(namespace).List(ctx, ofConfiguration)
	pods, podsErr := r.kube.CoreV1().Pods(namespace).List(ctx, ofConfiguration)
	if err := errors.Join(deploymentsErr, podsErr); err != nil {
		return nil, err
	}
	return countWorkloads(watch.Pointers(deployments.Items), watch.Pointers(pods.Items)), nil
}

func (r *reconciler) observeRevisions(ctx context.Context, route *v1.Route, state *v1.Rollout, counts workloads, now time.Time) []rollout.Revision {
	revisions := r.byConfiguration.revisions.Get(watch.Key(route.Namespace, state.ConfigurationName))
	revisions = slices.DeleteFunc(revisions, func(revision *v1.Revision) bool { return routed.Namesake(route, revision) })
	slices.SortStableFunc(revisions, func(a, b *v1.Revision) int { return cmp.Compare(routed.Generation(a), routed.Generation(b)) })

	var load autoscaler.Load
	for _, revision := range revisions {
		if slices.ContainsFunc(state.Revisions, func(entry v1.RolloutRevision) bool { return entry.Name == revision.Name }) {
			mean := r.history.Mean(string(revision.UID), now, loadWindow)
			load.Concurrency, load.Requests = load.Concurrency+mean.Concurrency, load.Requests+mean.Requests
		}
	}

	observed := make([]rollout.Revision, len(revisions))
	for i, revision := range revisions {
		scaling := annotations.Scaling(revision.Annotations, ptr.Deref(revision.Spec.ContainerConcurrency, 0), config.FromContext(ctx).Autoscaler)
		// The old Revision's answers are the yardstick, and must outlast the watch on the new one.
		window := 2 * rollout.ErrorWindow
		if revision.Name == state.Candidate && state.StartTime != nil {
			window = min(rollout.ErrorWindow, now.Sub(state.StartTime.Time))
		}
		answers := r.history.Total(string(revision.UID), now, window)

		observed[i] = rollout.Revision{
			Name:       revision.Name,
			Startable:  len(revision.Status.ContainerStatuses) > 0,
			Proven:     revision.Status.FirstReadyTime != nil,
			ReadyPods:  ptr.Deref(revision.Status.ActualReplicas, 0),
			WantedPods: ptr.Deref(revision.Status.DesiredReplicas, 0),
			Occupied:   max(counts[revision.Name], r.capInForce(revision)),
			Pinned:     routed.Exempt(route, r.routes.Concerning(revision), revision.Name) || scaling.Class != keys.ClassKPA && scaling.Class != keys.ClassHPA,
			MaxScale:   scaling.MaxScale,
			NeededPods: max(neededPods(scaling, load, r.wantedBy(route, state.Stable)), annotations.ServiceMinScale(route.Annotations)),
			Held:       r.ledger.Revision(revision.UID).Held > 0,
			Timeout:    time.Duration(ptr.Deref(revision.Spec.TimeoutSeconds, 0)) * time.Second,
			Responses:  answers.Responses,
			Errors:     answers.Errors,
		}
		// A stopped Revision still shows its last failure, which says nothing of a new attempt.
		if ready := conditions.Ready(revision); ready.IsFalse() && revision.Status.WaitingSince != nil {
			observed[i].Failure, observed[i].Broken = health.Cause(ready), health.IsBroken(ready)
		}
	}
	return observed
}

// capInForce returns the most pods that a Revision's autoscaler may ask for.
func (r *reconciler) capInForce(revision *v1.Revision) int32 {
	pa, err := r.autoscalers.PodAutoscalers(revision.Namespace).Get(revision.Name)
	switch {
	case err != nil:
		return 0
	case !conditions.Observed(pa):
		return rollout.Unbounded
	}
	return ptr.Deref(pa.Spec.MaxPods, rollout.Unbounded)
}

func (r *reconciler) wantedBy(route *v1.Route, name string) int32 {
	revision, err := r.revision(route, name)
	if err != nil {
		return 0
	}
	return ptr.Deref(revision.Status.DesiredReplicas, 0)
}

func neededPods(scaling annotations.ScalingSettings, load autoscaler.Load, stablePods int32) int32 {
	switch {
	case scaling.Class == keys.ClassHPA:
		return stablePods // Its metrics are not ours to read.
	case scaling.Class != keys.ClassKPA:
		return 0 // Nothing would act on a request for pods.
	case scaling.Metric == annotations.MetricRPS:
		return autoscaler.PodsFor(load.Requests, scaling.Target)
	}
	return autoscaler.PodsFor(load.Concurrency, scaling.Target)
}
