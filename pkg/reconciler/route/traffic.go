package route

import (
	"context"
	"errors"
	"slices"
	"time"

	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/requeue"
	"ebbtide.dev/serving/internal/serving/health"
	"ebbtide.dev/serving/internal/serving/rollout"
	"ebbtide.dev/serving/internal/serving/routed"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/reconciler/route/resources"
)

// finding is a verdict on a Route's traffic, with the Revision that it is about, if any.
type finding struct {
	conditions.Verdict
	revision string
}

// worst is conditions.Worst for findings.
func worst(findings ...finding) finding {
	result := finding{Verdict: conditions.True()}
	for _, f := range findings {
		if conditions.Worst(result.Verdict, f.Verdict) != result.Verdict {
			result = f
		}
	}
	return result
}

type assignment struct {
	finding finding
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
	// The rollouts of the spec's targets advance too: under Rolling and Recreate, a Revision cannot turn
	// Ready without one.
	for _, name := range followed(slices.Concat(targets, route.Spec.Traffic)) {
		state, recheck, err := r.advance(ctx, route, name, frozen)
		rollouts, result.err = append(rollouts, state), errors.Join(result.err, err)
		result.recheck = requeue.Soonest(result.recheck, recheck)
	}
	route.Status.Rollouts = rollouts

	traffic, complete := resources.MakeTraffic(targets, rollouts)
	if complete && (blocked.IsTrue() || len(route.Status.Traffic) > 0) {
		route.Status.Traffic = traffic
	}
	rolledBack := finding{Verdict: r.checkRollouts(route)}
	if i := slices.IndexFunc(rollouts, func(state v1.Rollout) bool { return state.Phase == v1.RolloutRolledBack }); i >= 0 {
		rolledBack.revision = rollouts[i].Candidate
	}
	result.finding = worst(blocked, rolledBack, r.checkServing(route))
	return result
}

// checkTargets says what keeps the spec from being applied, and whether that holds back new rollouts.
func (r *reconciler) checkTargets(route *v1.Route, namer resources.Namer) (result finding, frozen bool) {
	result = worst()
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
		result, frozen = worst(result, finding{verdict, target.RevisionName}), frozen || !verdict.IsTrue() && !needsRollout
	}
	return result, frozen
}

func (r *reconciler) checkPinned(route *v1.Route, name string) (_ conditions.Verdict, needsRollout bool) {
	revision, err := r.revision(route, name)
	if err != nil {
		return conditions.False(reasonRevisionMissing, "Revision %q does not exist. Name another in spec.traffic.", name), false
	}
	if service := route.Labels[keys.Service]; service != "" && revision.Labels[keys.Service] != service {
		return conditions.False(reasonRevisionNotOwned, "Revision %q does not belong to Service %q. Name one that does in spec.traffic.", name, service), false
	}
	// A Revision that already has traffic need not be Ready. Otherwise no spec could lower a failing one's share.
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
	case ready.NamesCause():
		return conditions.Unknown(reasonRevisionMissing, "Configuration %q has no ready Revision yet. %s", name, ready.Message)
	}
	return conditions.Unknown(reasonRevisionMissing, "Configuration %q has no ready Revision yet.", name)
}

// checkServing reports on the Revisions that have traffic. One that fails stays routed.
func (r *reconciler) checkServing(route *v1.Route) finding {
	if len(route.Status.Traffic) == 0 {
		return finding{Verdict: conditions.Unknown(reasonRevisionMissing, "No Revision is ready for traffic yet.")}
	}
	result := worst()
	for _, target := range route.Status.Traffic {
		verdict := conditions.False(reasonRevisionMissing, "Revision %q has traffic but no longer exists. Send the traffic to another.", target.RevisionName)
		if revision, err := r.revision(route, target.RevisionName); err == nil {
			verdict = revisionVerdict(revision)
		}
		result = worst(result, finding{verdict, target.RevisionName})
	}
	return result
}

func revisionVerdict(revision *v1.Revision) conditions.Verdict {
	switch ready := conditions.Ready(revision); {
	case ready.IsTrue():
		return ready
	case ready.IsFalse():
		return conditions.False(reasonRevisionMissing, "%s", health.Summary(revision))
	default:
		return conditions.Unknown(reasonRevisionMissing, "%s", health.Summary(revision))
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
