package routed

import (
	"cmp"
	"maps"
	"slices"
	"time"

	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/requeue"
	"ebbtide.dev/serving/internal/serving/rollout"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// Quota returns what the rollouts and Service-wide minimums of all Routes allow a Revision. It also returns
// the Routes that granted it under Rolling or Recreate, in the very versions that were read, and when a
// schedule may change it, or 0.
func (r Routes) Quota(revision *v1.Revision, now time.Time) (quota rollout.Quota, granting []*v1.Route, recheck time.Duration) {
	// This must be read first. Otherwise it could see a Route that knows the Revision, while the loop
	// below saw an older version of that Route, which has no quota for it yet.
	if quota = rollout.NoQuota; r.isUnknownToItsRoute(revision) {
		quota.Max = 0
	}
	routes := r.Concerning(revision)
	configuration := revision.Labels[keys.Configuration]
	for _, route := range routes {
		if Serves(route, revision.Name) {
			floor, changesIn := annotations.ServiceFloor(route.Annotations, now)
			quota.Min, recheck = max(quota.Min, floorShares(route, floor)[revision.Name]), requeue.Soonest(recheck, changesIn)
		}

		state := RolloutOf(route, configuration)
		if state == nil {
			continue
		}
		if state.Exclusive {
			granting = append(granting, route)
		}
		granted := rollout.QuotaOf(state, revision.Name)
		quota.Min = max(quota.Min, granted.Min)
		incoming := state.Phase == v1.RolloutProgressing && state.Candidate == revision.Name
		if incoming || !Exempt(route, routes, revision.Name) {
			quota = quota.AtMost(granted.Max)
		}
	}
	return quota, granting, recheck
}

// Exempt reports whether the quota of one Route's rollouts does not apply to a Revision. That is so while
// any Route pins it, in its spec or still in its status, and while another Route sends it traffic.
func Exempt(rolling *v1.Route, routes []*v1.Route, revision string) bool {
	pinned := func(t v1.TrafficTarget) bool { return t.RevisionName == revision && !ptr.Deref(t.LatestRevision, true) }
	return slices.ContainsFunc(routes, func(route *v1.Route) bool {
		return Pins(route, revision) || slices.ContainsFunc(route.Status.Traffic, pinned) ||
			route.Name != rolling.Name && Serves(route, revision)
	})
}

// isUnknownToItsRoute reports whether a Revision awaits a quota from a Route that has not seen it yet.
func (r Routes) isUnknownToItsRoute(revision *v1.Revision) bool {
	if !rollout.AwaitsQuota(revision) {
		return false
	}
	route, err := r.lister.Routes(revision.Namespace).Get(revision.Labels[keys.Service])
	if err != nil || Namesake(route, revision) {
		return true
	}
	configuration := revision.Labels[keys.Configuration]
	state := RolloutOf(route, configuration)
	if state == nil {
		return Follows(route, configuration)
	}
	return state.Admitted < Generation(revision)
}

// floorShares divides a Route's floor of pods among its Revisions by their percent. The largest remainders
// are rounded up, so that the shares add up to the whole.
func floorShares(route *v1.Route, floor int32) map[string]int32 {
	total := int64(floor)
	if total == 0 {
		return nil
	}
	hundredths := map[string]int64{}
	for _, target := range route.Status.Traffic {
		hundredths[target.RevisionName] += total * ptr.Deref(target.Percent, 0)
	}
	names := slices.SortedFunc(maps.Keys(hundredths), func(a, b string) int {
		return cmp.Or(cmp.Compare(hundredths[b]%100, hundredths[a]%100), cmp.Compare(b, a))
	})

	shares := map[string]int32{}
	for _, name := range names {
		shares[name] = int32(hundredths[name] / 100)
		total -= hundredths[name] / 100
	}
	for _, name := range names[:max(0, min(int(total), len(names)))] {
		shares[name]++
	}
	return shares
}
