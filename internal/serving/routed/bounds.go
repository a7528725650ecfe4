package routed

import (
	"cmp"
	"maps"
	"slices"

	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/serving/rollout"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// Bounds limits a Revision's pods. Max is nil for no cap, and wins over Min.
type Bounds struct {
	Min int32
	Max *int32
}

// Capped returns b with a cap of at most pods.
func (b Bounds) Capped(pods int32) Bounds {
	b.Max = ptr.To(min(pods, ptr.Deref(b.Max, pods)))
	return b
}

// Stopped reports whether no pod may run.
func (b Bounds) Stopped() bool { return b.Max != nil && *b.Max == 0 }

// Bounds returns what rollouts and Service-wide floors ask of a Revision, and the very versions of the
// Routes whose exclusive rollouts that rests on.
func (r Routes) Bounds(revision *v1.Revision) (bounds Bounds, exclusive []*v1.Route) {
	// This comes first, so that the Route which has admitted it is no newer than those read below.
	if r.awaitsRollout(revision) {
		bounds = bounds.Capped(0)
	}
	routes := r.Concerning(revision)
	configuration := revision.Labels[keys.Configuration]
	for _, route := range routes {
		bounds.Min = max(bounds.Min, floorShares(route)[revision.Name])

		state := RolloutOf(route, configuration)
		if state == nil {
			continue
		}
		if state.Exclusive {
			exclusive = append(exclusive, route)
		}
		least, most := rollout.BoundsOf(state, revision.Name)
		bounds.Min = max(bounds.Min, least)
		incoming := state.Phase == v1.RolloutProgressing && state.Candidate == revision.Name
		if most != nil && (incoming || !Exempt(route, routes, revision.Name)) {
			bounds = bounds.Capped(*most)
		}
	}
	return bounds, exclusive
}

// Exempt reports whether a Revision is out of reach of one Route's rollouts: some Route names it or
// still serves a spec that did, or another Route sends it traffic.
func Exempt(rolling *v1.Route, routes []*v1.Route, revision string) bool {
	pinned := func(t v1.TrafficTarget) bool { return t.RevisionName == revision && !ptr.Deref(t.LatestRevision, true) }
	return slices.ContainsFunc(routes, func(route *v1.Route) bool {
		return Pins(route, revision) || slices.ContainsFunc(route.Status.Traffic, pinned) ||
			route.Name != rolling.Name && Serves(route, revision)
	})
}

// awaitsRollout covers the time from a Revision's birth until its Service's Route has taken it up.
func (r Routes) awaitsRollout(revision *v1.Revision) bool {
	if revision.Annotations[keys.AwaitsRollout] == "" || revision.Status.FirstReadyTime != nil {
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

// floorShares divides a Route's floor among its Revisions by their percent. The largest remainders
// are rounded up, so that the shares add up to the floor.
func floorShares(route *v1.Route) map[string]int32 {
	floor := int64(annotations.ServiceMinScale(route.Annotations))
	if floor == 0 {
		return nil
	}
	hundredths := map[string]int64{}
	for _, target := range route.Status.Traffic {
		hundredths[target.RevisionName] += floor * ptr.Deref(target.Percent, 0)
	}
	names := slices.SortedFunc(maps.Keys(hundredths), func(a, b string) int {
		return cmp.Or(cmp.Compare(hundredths[b]%100, hundredths[a]%100), cmp.Compare(b, a))
	})

	shares := map[string]int32{}
	for _, name := range names {
		shares[name] = int32(hundredths[name] / 100)
		floor -= hundredths[name] / 100
	}
	for _, name := range names[:max(0, min(int(floor), len(names)))] {
		shares[name]++
	}
	return shares
}
