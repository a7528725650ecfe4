package route

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/kmap"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/serving/health"
	"ebbtide.dev/serving/internal/serving/rollout"
	"ebbtide.dev/serving/internal/serving/routed"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// advance returns the next state of a Route's rollout of one Configuration, or on an error the present one.
func (r *reconciler) advance(ctx context.Context, route *v1.Route, name string, frozen bool) (v1.Rollout, time.Duration, error) {
	state := v1.Rollout{ConfigurationName: name}
	if stored := routed.RolloutOf(route, name); stored != nil {
		state = *stored
	}
	seen := rollout.Observation{Now: time.Now(), Frozen: frozen}
	if since := r.leadingSince.Load(); since != nil {
		seen.WatchingSince = *since
	}
	configuration, _ := r.configuration(route, name)
	if configuration != nil {
		seen.Newest, seen.LatestReady = configuration.Status.LatestCreatedRevisionName, configuration.Status.LatestReadyRevisionName
		seen.NewestGeneration = configuration.Status.ObservedGeneration + configuration.Status.GenerationOffset
		seen.Retry = asksForRetry(route, &state, configuration)
	}
	seen.Settings = rolloutSettings(ctx, route, configuration)
	seen.Rejections, seen.Attempt = route.Status.Rejections, attempt(route, route.Generation)

	step := func(inUse map[string]rollout.Usage) (v1.Rollout, time.Duration) {
		seen.Revisions = r.observeRevisions(ctx, route, &state, inUse, seen.Now)
		return rollout.Advance(state, seen)
	}
	key, cached := watch.Key(route.Namespace, name), r.byConfiguration
	next, recheck := step(rollout.PodsInUse(cached.autoscalers.Get(key), cached.deployments.Get(key), cached.pods.Get(key), r.nodes.IsLost))
	if !rollout.GrantsMore(&state, &next) {
		return next, recheck, nil
	}
	fresh, err := r.freshPodsInUse(ctx, route.Namespace, name)
	if err != nil {
		return state, 0, fmt.Errorf("count the pods of Configuration %q: %w", name, err)
	}
	next, recheck = step(fresh)
	// What the fresh read saw and the caches have not will wake the Route when it arrives.
	return next, recheck, nil
}

func (r *reconciler) freshPodsInUse(ctx context.Context, namespace, configuration string) (map[string]rollout.Usage, error) {
	ofConfiguration := metav1.ListOptions{LabelSelector: labels.Set{keys.Configuration: configuration}.String()}
	// A change flows from the PodAutoscaler to the Deployment to the pods. Reading in that order sees it
	// wherever it has got to.
	autoscalers, autoscalersErr := r.client.AutoscalingV1alpha1().PodAutoscalers(namespace).List(ctx, ofConfiguration)
	deployments, deploymentsErr := r.kube.AppsV1().Deployments(namespace).List(ctx, ofConfiguration)
	pods, podsErr := r.kube.CoreV1().Pods(namespace).List(ctx, ofConfiguration)
	if err := errors.Join(autoscalersErr, deploymentsErr, podsErr); err != nil {
		return nil, err
	}
	return rollout.PodsInUse(watch.Pointers(autoscalers.Items), watch.Pointers(deployments.Items), watch.Pointers(pods.Items), r.nodes.IsLost), nil
}

// rolloutSettings takes the strategy from the Service's Configuration rather than from its Route,
// because there it changes in the same write as the template that it is meant for.
func rolloutSettings(ctx context.Context, route *v1.Route, configuration *v1.Configuration) annotations.RolloutSettings {
	settings := route.Annotations
	if service := route.Labels[keys.Service]; service != "" && configuration != nil && configuration.Labels[keys.Service] == service {
		strategy := []string{annotations.RolloutStrategyKey, annotations.MaxSurgeKey, annotations.MaxUnavailableKey}
		settings = kmap.Union(
			kmap.ExcludeKeyList(settings, strategy),
			kmap.Filter(configuration.Annotations, func(key string) bool { return !slices.Contains(strategy, key) }))
	}
	return annotations.Rollout(settings, config.FromContext(ctx).Network)
}

// checkRollouts is False while a Configuration's newest Revision stands rolled back.
func (r *reconciler) checkRollouts(route *v1.Route) conditions.Verdict {
	for _, state := range route.Status.Rollouts {
		if state.Phase != v1.RolloutRolledBack {
			continue
		}
		configuration, err := r.configuration(route, state.ConfigurationName)
		if err == nil && configuration.Status.LatestCreatedRevisionName != state.Candidate && !conditions.Ready(configuration).IsFalse() {
			return conditions.Unknown(reasonRevisionMissing, "Waiting for Revision %q.", configuration.Status.LatestCreatedRevisionName)
		}
		return conditions.False(reasonRolledBack, "%s", rolledBack(state))
	}
	return conditions.True()
}

func rolledBack(state v1.Rollout) string {
	return fmt.Sprintf("Revision %q was rolled back, and %q has the traffic again. %s "+
		"Deploy a corrected template, or change a rollout annotation to try this one again.", state.Candidate, state.Stable, state.Message)
}

func (r *reconciler) rolloutVerdict(route *v1.Route) conditions.Verdict {
	for _, state := range route.Status.Rollouts {
		if state.Phase == v1.RolloutProgressing && state.Stable != "" {
			var problem v1.RevisionProblem
			if candidate, err := r.revision(route, state.Candidate); err == nil {
				problem = health.ProblemOf(candidate)
			}
			return conditions.Unknown(routed.ReasonRolloutInProgress, "%s %s", state.Message, problem.Message)
		}
	}
	return conditions.True()
}

// recordRollouts records an Event for each rollout that has started, finished or been rolled back.
func recordRollouts(ctx context.Context, route *v1.Route, before []v1.Rollout) {
	recorder := controller.GetEventRecorder(ctx)
	for _, was := range before {
		state := routed.RolloutOf(route, was.ConfigurationName)
		switch {
		case state == nil, was.Stable == "", state.Phase == was.Phase && state.Candidate == was.Candidate:
		case state.Phase == v1.RolloutProgressing:
			recorder.Eventf(route, corev1.EventTypeNormal, "RolloutStarted", "Rolling out Revision %q.", state.Candidate)
		case state.Phase == v1.RolloutRolledBack:
			recorder.Event(route, corev1.EventTypeWarning, reasonRolledBack, rolledBack(*state))
		case was.Phase == v1.RolloutProgressing && (state.Phase == v1.RolloutSettling || state.Stable == was.Candidate):
			recorder.Eventf(route, corev1.EventTypeNormal, "RolloutFinished", "Revision %q has all the traffic.", was.Candidate)
		}
	}
}
