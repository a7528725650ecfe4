package route

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/requeue"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/serving/autoscaler"
	"ebbtide.dev/serving/internal/serving/health"
	"ebbtide.dev/serving/internal/serving/rollout"
	"ebbtide.dev/serving/internal/serving/routed"
	autoscalingv1alpha1 "ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// loadWindow is what "the present load" means to a rollout.
const loadWindow = 6 * time.Second

type byConfiguration struct {
	revisions   watch.Index[*v1.Revision]
	autoscalers watch.Index[*autoscalingv1alpha1.PodAutoscaler]
	deployments watch.Index[*appsv1.Deployment]
	pods        watch.Index[*corev1.Pod]
}

func newByConfiguration(revisions, autoscalers, deployments, pods watch.Informer) byConfiguration {
	return byConfiguration{
		revisions:   watch.ByLabel[*v1.Revision](revisions, keys.Configuration),
		autoscalers: watch.ByLabel[*autoscalingv1alpha1.PodAutoscaler](autoscalers, keys.Configuration),
		deployments: watch.ByLabel[*appsv1.Deployment](deployments, keys.Configuration),
		pods:        watch.ByLabel[*corev1.Pod](pods, keys.Configuration),
	}
}

// configuration and revision read from the cache. They ignore an object left over from a deleted Service
// that had the same name.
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

func (r *reconciler) observeRevisions(ctx context.Context, route *v1.Route, state *v1.Rollout, inUse map[string]rollout.Usage, now time.Time) []rollout.Revision {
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

	floor, _ := annotations.ServiceFloor(route.Annotations, now) // A rollout that waits for pods asks again by itself.
	observed := make([]rollout.Revision, len(revisions))
	for i, revision := range revisions {
		scaling := annotations.Scaling(revision.Annotations, ptr.Deref(revision.Spec.ContainerConcurrency, 0), config.FromContext(ctx).Autoscaler)
		// The new Revision's error rate is compared with the old one's. The old one gets a longer window, so
		// that it still has responses in it while the new one has all the traffic.
		window := 2 * rollout.ErrorWindow
		if revision.Name == state.Candidate && state.StartTime != nil {
			window = min(rollout.ErrorWindow, now.Sub(state.StartTime.Time))
		}
		answers := r.history.Total(string(revision.UID), now, window)

		observed[i] = rollout.Revision{
			Name:           revision.Name,
			ImagesResolved: len(revision.Status.ContainerStatuses) > 0,
			Proven:         revision.Status.FirstReadyTime != nil,
			ReadyPods:      ptr.Deref(revision.Status.ActualReplicas, 0),
			WantedPods:     ptr.Deref(revision.Status.DesiredReplicas, 0),
			InUse:          inUse[revision.Name],
			Exempt:         routed.Exempt(route, r.routes.Concerning(revision), revision.Name) || scaling.Class != keys.ClassKPA && scaling.Class != keys.ClassHPA,
			MaxScale:       autoscaler.ScaleLimits(autoscaler.Scalable{Settings: scaling}).Max,
			NeededPods:     max(neededPods(scaling, load, r.wantedBy(route, state.Stable)), floor),
			Held:           r.reports.Revision(revision.UID).Held > 0,
			HoldTimeout:    holdTimeout(&revision.Spec),
			Awaited:        r.reports.Revision(revision.UID).Awaited > 0 || !r.reports.Complete(),
			Timeout:        time.Duration(ptr.Deref(revision.Spec.TimeoutSeconds, 0)) * time.Second,
			Reached:        r.reports.Revision(revision.UID).Reached,
			StartupBudget:  annotations.StartupBudget(revision.Annotations),
			Responses:      answers.Responses,
			Errors:         answers.Errors,
		}
		// A stopped Revision still shows its last failure, which says nothing of a new attempt.
		if ready := conditions.Ready(revision); ready.IsFalse() && revision.Status.WaitingSince != nil {
			observed[i].Failure, observed[i].Broken = health.ProblemOf(revision).Message, health.IsBroken(ready.Reason)
			observed[i].Crashed = health.IsContainerFault(ready.Reason)
		} else if ready.Status == corev1.ConditionUnknown {
			observed[i].Obstacle = health.ProblemOf(revision).Message
		}
	}
	return observed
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

// holdTimeout is the first of a Revision's timeouts to end a request that has had no answer. 0 is none.
func holdTimeout(spec *v1.RevisionSpec) time.Duration {
	seconds := func(field *int64) time.Duration { return time.Duration(ptr.Deref(field, 0)) * time.Second }
	return requeue.Soonest(seconds(spec.TimeoutSeconds), seconds(spec.ResponseStartTimeoutSeconds))
}
