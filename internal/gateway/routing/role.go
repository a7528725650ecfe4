package routing

import (
	"time"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// Role is what a Route's Rolling or Recreate rollout means for one Revision.
type Role struct {
	// InRollout means that if the Revision has no pod, the rollout is why.
	InRollout bool
	// Leaving means that the rollout waits for the Revision's pods to go. Their streams get StreamGrace to end.
	Leaving     bool
	StreamGrace time.Duration
}

// rolesOf returns nil unless such a rollout is under way.
func rolesOf(route *v1.Route) (roles map[string]Role) {
	edit := func(revision string, change func(*Role)) {
		if roles == nil {
			roles = map[string]Role{}
		}
		name := route.Namespace + "/" + revision
		role := roles[name]
		change(&role)
		roles[name] = role
	}
	for _, state := range route.Status.Rollouts {
		for _, name := range state.Leaving {
			edit(name, func(r *Role) {
				r.Leaving, r.StreamGrace = true, time.Duration(state.StreamGracePeriodSeconds)*time.Second
			})
		}
		for _, entry := range state.Revisions {
			// A rollout stays RolledBack, but it has a quota for the stable Revision only while that gets its pods back.
			restoring := state.Phase == v1.RolloutRolledBack && (entry.MaxPods != nil || entry.MinPods > 0)
			if state.Exclusive && state.Stable != "" && (state.Phase == v1.RolloutProgressing || restoring) {
				edit(entry.Name, func(r *Role) { r.InRollout = true })
			}
		}
	}
	return roles
}
