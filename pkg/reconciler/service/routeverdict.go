package service

import (
	"slices"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/serving/routed"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

func routeVerdict(route *v1.Route, configured conditions.Verdict, latest v1.ConfigurationStatusFields) conditions.Verdict {
	verdict := conditions.Ready(route)
	switch {
	case verdict.IsFalse() && mayBeFromOldTemplate(route, configured, latest.LatestCreatedRevisionName):
		return conditions.Pending()
	case verdict.IsTrue() && !migrated(route, latest.LatestReadyRevisionName):
		return conditions.Unknown(reasonTrafficNotMigrated, "Traffic is moving to the latest ready Revision.")
	}
	return verdict
}

// mayBeFromOldTemplate reports whether a Route's failure may pass once the present template is ready.
// The Route's observedGeneration cannot tell us, because a new template does not change the Route.
func mayBeFromOldTemplate(route *v1.Route, configured conditions.Verdict, newest string) bool {
	assigned := conditions.Get(route, v1.RouteConditionAllTrafficAssigned)
	if configured.IsTrue() || configured.IsFalse() || !assigned.IsFalse() || specAtFault(route, assigned) {
		return false
	}
	// A rollback of the newest Revision is the present template's own failure. newest is up to date only
	// once the Configuration has made that Revision.
	notMade := configured.Reason == conditions.ReasonOutOfDate || configured.IsWriteFailure()
	state := routed.RolloutOf(route, route.Name)
	return notMade || state == nil || state.Phase != v1.RolloutRolledBack || state.Candidate != newest
}

// migrated reports whether all the traffic that follows a Configuration goes to this Revision.
func migrated(route *v1.Route, latestReady string) bool {
	return !slices.ContainsFunc(route.Status.Traffic, func(t v1.TrafficTarget) bool {
		return t.LatestRevision != nil && *t.LatestRevision && t.RevisionName != latestReady
	})
}

// specAtFault reports whether a Route fails because of its host names or of a Revision that it pins. A new
// template cannot fix that, and under Rolling and Recreate it does not even start meanwhile.
// A status from before failedRevision existed gains the field at the Route's next pass.
func specAtFault(route *v1.Route, failure conditions.Verdict) bool {
	failed := route.Status.FailedRevision
	return failure.Reason == routed.ReasonErrorConfig || failed != "" && routed.Pins(route, failed)
}
