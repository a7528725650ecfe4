package route

import (
	"fmt"
	"hash/fnv"
	"slices"
	"strings"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/serving/routed"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// maxRejectionMessage keeps a Route small. A message may quote a log, and stays as long as its Revision does.
const maxRejectionMessage = 512

// The rollout annotations. A Service copies the first list to its Configuration too.
var (
	sharedSettings = []string{annotations.RolloutStrategyKey, annotations.MaxSurgeKey, annotations.MaxUnavailableKey, annotations.MaxErrorRateKey}
	routeSettings  = []string{annotations.RolloutDurationKey, annotations.RolloutDurationAlias}
)

// recordRejections brings status.rejections up to date with status.rollouts, so that both change in one write.
func (r *reconciler) recordRejections(route *v1.Route, before []v1.Rollout) {
	forget := func(gone func(name string) bool) {
		route.Status.Rejections = slices.DeleteFunc(route.Status.Rejections, func(r v1.Rejection) bool { return gone(r.RevisionName) })
	}
	for _, state := range route.Status.Rollouts {
		// A retry can begin and fall back in one pass, which only its start time shows.
		began := state.StartTime != nil && !slices.ContainsFunc(before, func(was v1.Rollout) bool { return was.StartTime.Equal(state.StartTime) })
		forget(func(name string) bool { return name == state.Stable || began && name == state.Candidate })
		if state.Phase == v1.RolloutRolledBack && routed.RejectionOf(route, state.Candidate) == nil {
			message := state.Message
			if len(message) > maxRejectionMessage {
				message = strings.ToValidUTF8(message[:maxRejectionMessage], "") + "…"
			}
			route.Status.Rejections = append(route.Status.Rejections,
				v1.Rejection{RevisionName: state.Candidate, Stable: state.Stable, Message: message, Attempt: attempt(route, 0)})
		}
	}
	forget(func(name string) bool {
		_, err := r.revisions.Revisions(route.Namespace).Get(name)
		return err != nil
	})
}

// asksForRetry reports whether a rollout annotation has changed since the newest Revision was rejected.
func asksForRetry(route *v1.Route, state *v1.Rollout, configuration *v1.Configuration) bool {
	// One edit of a Service may change an annotation and the template. That asks for the new template, so
	// we wait until the Configuration has seen the edit too.
	differs := func(key string) bool { return configuration.Annotations[key] != route.Annotations[key] }
	if !conditions.Observed(configuration) || route.Labels[keys.Service] == configuration.Name && slices.ContainsFunc(sharedSettings, differs) {
		return false
	}
	if rejection := routed.RejectionOf(route, configuration.Status.LatestCreatedRevisionName); rejection != nil {
		return rejection.Attempt != attempt(route, 0)
	}
	// An earlier release stored this fall-back.
	return state.Phase == v1.RolloutRolledBack && state.Attempt != attempt(route, route.Generation)
}

// attempt identifies a Route's rollout annotations. Global settings are no part of it. A Rollout's attempt also
// covers the generation, because an earlier release would retry the Revision if it found any other value there.
func attempt(route *v1.Route, generation int64) string {
	hash := fnv.New32a()
	fmt.Fprint(hash, generation)
	for _, key := range slices.Concat(sharedSettings, routeSettings) {
		fmt.Fprintf(hash, "%q", route.Annotations[key])
	}
	return fmt.Sprintf("%08x", hash.Sum32())
}
