package route

import (
	"context"
	"errors"
	"slices"
	"time"

	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/serving/rollout"
	"ebbtide.dev/serving/internal/serving/routed"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/reconciler/route/resources"
)

type assignment struct {
	verdict conditions.Verdict
	recheck time.Duration
	err     error
}

// assignTraffic advances the rollouts and sets status.traffic. While a target of the spec cannot take
// traffic the Route keeps its previous targets, and only a rollout already under way goes on.
func (r *reconciler) assignTraffic(ctx context.Context, route *v1.Route, namer resources.Namer) assignment {
	targets := route.Spec.Traffic
	blocked, frozen := r.checkTargets(route, namer)
	if !blocked.IsTrue() && len(route.Status.Traffic) > 0 {
		targets = r.previousTargets(route)
	}

	var result assignment
	var rollouts []v1.Rollout
	// The spec's rollouts go on too: under Rolling and Recreate its Revisions cannot turn ready without one.
	for _, name := range followed(slices.Concat(targets, route.Spec.Traffic)) {
		state, recheck, err := r.advance(ctx, route, name, frozen)
		rollouts, result.err = append(rollouts, state), errors.Join(result.err, err)
		if recheck > 0 && (result.recheck == 0 || recheck < result.recheck) {
			result.recheck = recheck
		}
	}
	route.Status.Rollouts = rollouts

	traffic, complete := resources.MakeTraffic(targets, rollouts)
	if complete && (blocked.IsTrue() || len(route.Status.Traffic) > 0) {
		route.Status.Traffic = traffic
	}
	result.verdict = conditions.Worst(blocked, r.checkRollouts(route), r.checkServing(route))
	return result
}

// checkTargets says what keeps the spec from being applied, and whether that holds back new rollouts.
func (r *reconciler) checkTargets(route *v1.Route, namer resources.Namer) (_ conditions.Verdict, frozen bool) {
	var verdicts []conditions.Verdict
	for _, target := range route.Spec.Traffic {
		var verdict conditions.Verdict
		var needsRollout bool
		if _, err := namer.Names(target.Tag); err != nil {
			verdict = namingFailed(err)
		} else if target.RevisionName != "" {
			verdict, needsRollout = r.checkPinned(route, target.RevisionName)
		} else {
			// Under Rolling and Recreate, only a rollout can give a Service's Configuration a ready Revision.
			verdict, needsRollout = r.checkFollowed(route, target.ConfigurationName), route.Labels[keys.Service] == target.ConfigurationName
		}
		verdicts, frozen = append(verdicts, verdict), frozen || !verdict.IsTrue() && !needsRollout
	}
	return conditions.Worst(verdicts...), frozen
}

func (r *reconciler) checkPinned(route *v1.Route, name string) (_ conditions.Verdict, needsRollout bool) {
	revision, err := r.revision(route, name)
	if err != nil {
		return conditions.False(reasonRevisionMissing, "%s does not exist. Name another in spec.traffic.", routed.AboutRevision(name)), false
	}
	if service := route.Labels[keys.Service]; service != "" && revision.Labels[keys.Service] != service {
		return conditions.False(reasonRevisionNotOwned, "%s does not belong to Service %q. Name one that does in spec.traffic.", routed.AboutRevision(name), service), false
	}
	// One that has traffic already may keep some, or a failing Revision would lock in its own share.
	if routed.Serves(route, name) {
		return conditions.True(), false
	}
	return revisionVerdict(revision), rollout.AwaitsQuota(revision)
}

func (r *reconciler) checkFollowed(route *v1.Route, name string) conditions.Verdict {
	configuration, err := r.configuration(route, name)
	switch {
	case err != nil && route.Labels[keys.Service] == name:
		return conditions.Unknown(reasonConfigurationMissing, "Waiting for the Service to make Configuration %q.", name)
	case err != nil:
		return conditions.False(reasonConfigurationMissing, "Configuration %q does not exist. Create it, or name another in spec.traffic.", name)
	}
	latest, err := r.revision(route, configuration.Status.LatestReadyRevisionName)
	switch ready := conditions.Ready(configuration); {
	case err == nil && latest.Status.FirstReadyTime != nil:
		return conditions.True()
	case ready.IsFalse():
		return conditions.False(reasonRevisionMissing, "Configuration %q has no ready Revision. %s", name, ready.Message)
	}
	return conditions.Unknown(reasonRevisionMissing, "Configuration %q has no ready Revision yet.", name)
}

// checkServing reports on the Revisions that have traffic. One that fails stays routed.
func (r *reconciler) checkServing(route *v1.Route) conditions.Verdict {
	if len(route.Status.Traffic) == 0 {
		return conditions.Unknown(reasonRevisionMissing, "No Revision is ready for traffic yet.")
	}
	var verdicts []conditions.Verdict
	for _, target := range route.Status.Traffic {
		if revision, err := r.revision(route, target.RevisionName); err != nil {
			verdicts = append(verdicts, conditions.False(reasonRevisionMissing, "%s has traffic but no longer exists. Send the traffic to another.", routed.AboutRevision(target.RevisionName)))
		} else {
			verdicts = append(verdicts, revisionVerdict(revision))
		}
	}
	return conditions.Worst(verdicts...)
}

func revisionVerdict(revision *v1.Revision) conditions.Verdict {
	switch ready := conditions.Ready(revision); {
	case ready.IsTrue():
		return ready
	case ready.IsFalse():
		return conditions.False(reasonRevisionMissing, "%s is failing. %s", routed.AboutRevision(revision.Name), ready.Message)
	default:
		return conditions.Unknown(reasonRevisionMissing, "Revision %q is not ready yet. %s", revision.Name, ready.Message)
	}
}

// previousTargets turns status.traffic back into the targets that it came from.
func (r *reconciler) previousTargets(route *v1.Route) []v1.TrafficTarget {
	configurationOf := map[string]string{}
	for _, state := range route.Status.Rollouts {
		for _, revision := range state.Revisions {
			configurationOf[revision.Name] = state.ConfigurationName
		}
	}
	var targets []v1.TrafficTarget
	for _, target := range route.Status.Traffic {
		if name := configurationOf[target.RevisionName]; name != "" && ptr.Deref(target.LatestRevision, false) {
			target.RevisionName, target.ConfigurationName = "", name
		}
		targets = resources.AddTarget(targets, target)
	}
	return targets
}

func followed(targets []v1.TrafficTarget) []string {
	var names []string
	for _, target := range targets {
		if target.RevisionName == "" && !slices.Contains(names, target.ConfigurationName) {
			names = append(names, target.ConfigurationName)
		}
	}
	return names
}
