package report

import (
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/types"
)

// Revision returns the sums over all members; Reached is true if it is for any.
func (l *Aggregator) Revision(uid types.UID) Revision {
	l.mu.RLock()
	defer l.mu.RUnlock()
	return l.sum(uid)
}

// InFlight returns how many requests all members have open on a pod.
func (l *Aggregator) InFlight(pod types.UID) int {
	l.mu.RLock()
	defer l.mu.RUnlock()
	total := 0
	for _, g := range l.gateways {
		total += g.pods[pod].InFlight
	}
	return total
}

// Members returns the sorted names of the members, heard or not.
func (l *Aggregator) Members() []string {
	return l.members(func(*gateway) bool { return true })
}

// Lagging returns the sorted names of the members that are not known to serve this version of a
// Route or DomainMapping, or a later one.
func (l *Aggregator) Lagging(route types.UID, version int64) []string {
	return l.members(func(g *gateway) bool { return !g.heard || g.routes[route] < version })
}

func (l *Aggregator) members(match func(*gateway) bool) []string {
	l.mu.RLock()
	defer l.mu.RUnlock()
	return slices.DeleteFunc(slices.Sorted(maps.Keys(l.gateways)), func(name string) bool {
		g := l.gateways[name]
		return g.dropped || !match(g)
	})
}

// Behind returns the Routes and DomainMappings of which a gateway serves an older version than
// another heard member does, with the newest version served.
func (l *Aggregator) Behind(name string) map[types.UID]int64 {
	l.mu.RLock()
	defer l.mu.RUnlock()
	var own map[types.UID]int64
	if g := l.gateways[name]; g != nil {
		own = g.routes
	}
	behind := map[types.UID]int64{}
	for _, other := range l.gateways {
		for uid, version := range other.routes {
			if other.heard && version > max(own[uid], behind[uid]) {
				behind[uid] = version
			}
		}
	}
	return behind
}

// Complete reports whether the gateways have been listed and every member is heard.
func (l *Aggregator) Complete() bool {
	return l.everyGateway(func(g *gateway) bool { return g.heard || g.dropped })
}

// ReachedByAll reports whether a request to any serving gateway would reach one of a Revision's pods.
func (l *Aggregator) ReachedByAll(revision types.UID) bool {
	var reached bool
	return l.everyGateway(func(g *gateway) bool {
		reached = reached || g.revisions[revision].Reached
		return g.dropped || g.heard && (g.self.Phase != PhaseServing || g.revisions[revision].Reached)
	}) && reached
}

// Drained reports whether every gateway has answered this drain request.
//
// A gateway that we cannot hear may well be serving, so being dropped does not excuse it. It must be known
// to have stopped, or be on a lost node. If we hear no gateway at all, the Nodes too may look lost only
// because the control plane is cut off.
func (l *Aggregator) Drained(pod types.UID, request string) bool {
	var heard, onLostNode bool
	return l.everyGateway(func(g *gateway) bool {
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

// Ejection returns why gateways hold a pod to be unhealthy, or "". A gateway for which the pod works
// overrules the others, since the fault then lies with their network or their clients.
func (l *Aggregator) Ejection(pod types.UID) (why Ejection) {
	l.mu.RLock()
	defer l.mu.RUnlock()
	for _, g := range l.gateways {
		switch seen := g.pods[pod]; {
		case !g.heard:
		case seen.Ejected != "":
			why = max(why, seen.Ejected) // Any will do, as long as it is the same each time.
		case seen.Succeeding:
			return ""
		}
	}
	return why
}

func (l *Aggregator) everyGateway(holds func(*gateway) bool) bool {
	l.mu.RLock()
	defer l.mu.RUnlock()
	for _, g := range l.gateways {
		if !holds(g) {
			return false
		}
	}
	return l.listed
}
