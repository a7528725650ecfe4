package resources

import (
	"slices"

	"k8s.io/utils/ptr"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// MakeTraffic resolves targets to Revisions. It is not complete if a Configuration has none with traffic.
func MakeTraffic(targets []v1.TrafficTarget, rollouts []v1.Rollout) (traffic []v1.TrafficTarget, complete bool) {
	for _, target := range targets {
		percent := ptr.Deref(target.Percent, 0)
		shares := []v1.RolloutRevision{{Name: target.RevisionName, Percent: percent}}
		if target.RevisionName == "" {
			i := slices.IndexFunc(rollouts, func(r v1.Rollout) bool { return r.ConfigurationName == target.ConfigurationName })
			if shares = split(percent, rollouts[i].Revisions); len(shares) == 0 {
				return nil, false
			}
		}
		for _, share := range shares {
			traffic = AddTarget(traffic, v1.TrafficTarget{
				Tag:            target.Tag,
				RevisionName:   share.Name,
				LatestRevision: ptr.To(target.RevisionName == ""),
				Percent:        &share.Percent,
			})
		}
	}
	return traffic, true
}

// split divides a target's percent among the Revisions of a rollout. Rounding favours the newer ones,
// so a candidate gets at least 1% of a target, and all of a target too small to divide.
func split(percent int64, revisions []v1.RolloutRevision) []v1.RolloutRevision {
	var shares []v1.RolloutRevision
	left := percent
	for _, revision := range slices.Backward(revisions) {
		if revision.Percent > 0 && (left > 0 || len(shares) == 0) {
			share := min(left, (percent*revision.Percent+99)/100)
			shares, left = append(shares, v1.RolloutRevision{Name: revision.Name, Percent: share}), left-share
		}
	}
	slices.Reverse(shares)
	return shares
}

// AddTarget appends a target, or adds its percent to an entry that differs in nothing else.
func AddTarget(traffic []v1.TrafficTarget, target v1.TrafficTarget) []v1.TrafficTarget {
	i := slices.IndexFunc(traffic, func(other v1.TrafficTarget) bool {
		return other.Tag == target.Tag && other.RevisionName == target.RevisionName &&
			other.ConfigurationName == target.ConfigurationName && ptr.Equal(other.LatestRevision, target.LatestRevision)
	})
	if i < 0 {
		return append(traffic, target)
	}
	traffic[i].Percent = ptr.To(ptr.Deref(traffic[i].Percent, 0) + ptr.Deref(target.Percent, 0))
	return traffic
}
