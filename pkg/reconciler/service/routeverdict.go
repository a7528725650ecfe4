package service

import (
	"slices"
	"strings"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/serving/routed"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

func routeVerdict(route *v1.Route, configured conditions.Verdict, latest v1.ConfigurationStatusFields) conditions.Verdict {
	verdict := conditions.Ready(route)
	switch {
	case verdict.IsFalse() && mayBeOldTemplates(route, configured, latest.LatestCreatedRevisionName):
		return conditions.Pending()
	case verdict.IsTrue() && !migrated(route, latest.LatestReadyRevisionName):
		return conditions.Unknown(reasonTrafficNotMigrated, "Traffic is moving to the latest ready Revision.")
	}
	return verdict
}

// mayBeOldTemplates reports whether a Route's failure may pass once the present template is ready.
// A new template leaves the Route's generation as it is, so that does not tell.
func mayBeOldTemplates(route *v1.Route, configured conditions.Verdict, newest string) bool {
	assigned := conditions.Get(route, v1.RouteConditionAllTrafficAssigned)
	if configured.IsTrue() || configured.IsFalse() || !assigned.IsFalse() || specAtFault(route, assigned) {
		return false
	}
	// A Configuration gives a reason for waiting until it has the Revision of its template.
	state := routed.RolloutOf(route, route.Name)
	return configured.Reason != "" || state == nil || state.Phase != v1.RolloutRolledBack || state.Candidate != newest
}

// migrated reports whether all the traffic that follows a Configuration goes to this Revision.
func migrated(route *v1.Route, latestReady string) bool {
	return !slices.ContainsFunc(route.Status.Traffic, func(t v1.TrafficTarget) bool {
		return t.LatestRevision != nil && *t.LatestRevision && t.RevisionName != latestReady
	})
}

// specAtFault reports whether a Route's failure is about its names or a Revision that it pins. No new
// template mends that, and under Rolling and Recreate none starts meanwhile.
func specAtFault(route *v1.Route, failure conditions.Verdict) bool {
	return failure.Reason == routed.ReasonErrorConfig || slices.ContainsFunc(route.Spec.Traffic, func(t v1.TrafficTarget) bool {
		return strings.HasPrefix(failure.Message, routed.AboutRevision(t.RevisionName))
	})
}
