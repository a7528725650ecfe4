package report

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/types"
)

// Revision returns the sums over all members; Reached is true if it is for any.
func (a *Aggregator) Revision(uid types.UID) Revision {
	a.mu.RLock()
	defer a.mu.RUnlock()
	return a.sum(uid)
}

// InFlight returns how many requests all members have open on a pod.
func (a *Aggregator) InFlight(pod types.UID) int {
	a.mu.RLock()
	defer a.mu.RUnlock()
	total := 0
	for _, g := range a.gateways {
		total += g.pods[pod].InFlight
	}
	return total
}

// Members returns the sorted names of the members, heard or not.
func (a *Aggregator) Members() []string {
	return a.members(func(*gateway) bool { return true })
}

// Lagging returns the sorted names of the members that are not known to serve this version of an
// entry of Report.Routes, or a later one.
func (a *Aggregator) Lagging(route types.UID, version int64) []string {
	return a.members(func(g *gateway) bool { return !g.heard || g.routes[route] < version })
}

func (a *Aggregator) members(match func(*gateway) bool) []string {
	a.mu.RLock()
	defer a.mu.RUnlock()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(a.gateways)), func(name string) bool {
		g := a.gateways[name]
		return g.dropped || !match(g)
	})
}

// Behind returns the entries of Report.Routes of which a gateway serves an older version than
// another heard member does, with the newest version served.
func (a *Aggregator) Behind(name string) map[types.UID]int64 {
	a.mu.RLock()
	defer a.mu.RUnlock()
	var own map[types.UID]int64
	if g := a.gateways[name]; g != nil {
		own = g.routes
	}
	behind := map[types.UID]int64{}
	for _, other := range a.gateways {
		for uid, version := range other.routes {
			if other.heard && version > max(own[uid], behind[uid]) {
				behind[uid] = version
			}
		}
	}
	return behind
}

// Complete reports whether the gateways have been listed and every member is heard.
func (a *Aggregator) Complete() bool {
	return a.everyGateway(func(g *gateway) bool { return g.heard || g.dropped })
}

// ReachedByAll reports whether a request to any serving gateway would reach one of a Revision's pods.
func (a *Aggregator) ReachedByAll(revision types.UID) bool {
	var reached bool
	return a.everyGateway(func(g *gateway) bool {
		reached = reached || g.revisions[revision].Reached
		return g.dropped || g.heard && (g.self.Phase != PhaseServing || g.revisions[revision].Reached)
	}) && reached
}

// Drained reports whether every gateway has answered this drain request.
//
// A gateway that we cannot hear may well be serving, so being dropped does not excuse it. It must be known
// to have stopped, or be on a lost node. If we hear no gateway at all, the Nodes too may look lost only
// because the control plane is cut off.
func (a *Aggregator) Drained(pod types.UID, request string) bool {
	var heard, onLostNode bool
	return a.everyGateway(func(g *gateway) bool {
		switch {
		case !g.dropped:
			heard = true
			return g.heard && g.pods[pod].Drained == request
		case g.refusing, g.self.Phase == PhaseLeft:
			return true
		}
		onLostNode = true
		return g.nodeLost
	}) && (heard || !onLostNode)
}

// Health is what the gateways together make of a pod.
type Health struct {
	// Ejected is empty if the pod works for some gateway, since the fault then lies with the others' network
	// or their clients.
	Ejected Ejection
	// Suspected means that some gateway has its doubts, or has ejected the pod.
	Suspected  bool
	Succeeding bool
}

// Health combines the members' views of a pod. One that is not heard can vouch for the pod, but not accuse it.
func (a *Aggregator) Health(pod types.UID) (health Health) {
	a.mu.RLock()
	defer a.mu.RUnlock()
	for _, g := range a.gateways {
		seen := g.pods[pod]
		health.Succeeding = health.Succeeding || seen.Succeeding && seen.Ejected == ""
		if g.heard {
			health.Ejected = max(health.Ejected, seen.Ejected) // Any will do, as long as it is the same each time.
			health.Suspected = health.Suspected || seen.Suspected || seen.Ejected != ""
		}
	}
	if health.Succeeding {
		health.Ejected = ""
	}
	return health
}

func (a *Aggregator) everyGateway(holds func(*gateway) bool) bool {
	a.mu.RLock()
	defer a.mu.RUnlock()
	for _, g := range a.gateways {
		if !holds(g) {
			return false
		}
	}
	return a.listed
}
