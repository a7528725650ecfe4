package zones

import (
	"time"

	"ebbtide.dev/serving/internal/api/conditions"
)

// Reasons why a follower does not have its leader's size.
const (
	ReasonLeaderNotFound   = "LeaderNotFound"
	ReasonWaitingForLeader = "WaitingForLeader"
)

// FollowerSize returns the size that a follower should have, and whether it may take it now.
func (v *View) FollowerSize(z *Zone) (int32, conditions.Verdict) {
	leader := v.Zone(z.Leader)
	switch {
	case leader == nil || leader.Group != z.Group:
		return z.Replicas(), conditions.False(ReasonLeaderNotFound,
			"its leader %.64q is not a StatefulSet of this group; create it, or correct the annotation %s", z.Leader, AnnotationLeader)
	case z.Force != nil:
		return *z.Force, conditions.True()
	case leader.Replicas() < z.Replicas():
		return leader.Replicas(), v.checkFollowerDownscale(z)
	case leader.Replicas() > z.Replicas() && z.WaitsForLeader && leader.Count(func(p *Pod) bool { return p.Health <= NotYetAvailable }) < leader.Replicas():
		return leader.Replicas(), conditions.Unknown(ReasonWaitingForLeader, "it grows once every pod of its leader %s is ready", leader.Name())
	}
	return leader.Replicas(), conditions.True()
}

func (v *View) checkFollowerDownscale(z *Zone) conditions.Verdict {
	var newest time.Time
	for _, other := range v.othersInGroup(z) {
		at := other.lastDownscale()
		switch annotated := other.LastDownscale.Given || other.Prepare.Given; {
		case !at.IsZero() && annotated && !z.MinTime.Given:
			return conditions.False(ReasonInvalidSetting, "to follow the downscale of %s it needs the label %s", other.Name(), LabelMinTime)
		case at.After(newest):
			newest = at
		}
	}
	switch until := newest.Add(z.MinTime.Value); {
	case !newest.IsZero() && z.MinTime.Err != nil:
		return conditions.False(ReasonInvalidSetting, "%v", z.MinTime.Err)
	case z.MinTime.Value > 0 && v.Before(until):
		return conditions.Unknown(ReasonWaitingForTime, "it shrinks at %s, %v after another zone did", formatTime(until), z.MinTime.Value)
	}
	return conditions.True()
}
