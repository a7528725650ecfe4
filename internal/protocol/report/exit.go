package report

import (
	"cmp"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"
)

// maxExits is how many exited gateway processes an Aggregator remembers.
const maxExits = 128

// ExitState says whether a gateway process has exited. If it has, pods may still be working on requests that
// it sent, and nobody counts those any more.
type ExitState int

// The states of a gateway process.
const (
	// Running means that the process is reporting, or has not been silent for long.
	Running ExitState = iota
	// Exited means that the process has stopped, and that its last Report says which pods it was using.
	Exited
	// Missing means that the process no longer reports. It may still be running, and may be using any pod.
	Missing
)

// Exit is what is known of a gateway process's exit.
type Exit struct {
	State ExitState
	// Used is set with Exited. It lists the pods with a concurrency limit that may still have its requests.
	Used []types.UID
}

type exitRecord struct {
	id   string
	exit Exit
}

// Member is a gateway that is reporting.
type Member struct {
	Name string
	Self
}

// Heard returns the gateways that are reporting, sorted by name.
func (a *Aggregator) Heard() []Member {
	a.mu.RLock()
	defer a.mu.RUnlock()
	var members []Member
	for name, g := range a.gateways {
		if g.heard {
			members = append(members, Member{name, g.self})
		}
	}
	slices.SortFunc(members, func(x, y Member) int { return cmp.Compare(x.Name, y.Name) })
	return members
}

// Exit returns the exit state of the process with this ID in the gateway pod of this name.
func (a *Aggregator) Exit(name, id string) Exit {
	a.mu.RLock()
	defer a.mu.RUnlock()
	g := a.gateways[name]
	if !a.listed || (g != nil && g.heard && g.self.ID == id) {
		return Exit{State: Running}
	}
	if i := slices.IndexFunc(a.exits, func(e exitRecord) bool { return e.id == id }); i >= 0 {
		return a.exits[i].exit
	}
	if g == nil || g.dropped || g.heard {
		return Exit{State: Missing}
	}
	return Exit{State: Running}
}

// Released reports whether a former owner knows of this epoch and has no request left on the Revision's pods.
func (a *Aggregator) Released(name, id string, revision types.UID, epoch int64) bool {
	a.mu.RLock()
	defer a.mu.RUnlock()
	g := a.gateways[name]
	return g != nil && g.self.ID == id && g.revisions[revision].Released && g.revisions[revision].Yielded >= epoch
}

// Refused records that a gateway's report port refused a connection. If the gateway reported a moment ago, its
// process has crashed, and that Report was its last state. After a longer silence we can conclude nothing.
func (a *Aggregator) Refused(name string) {
	a.change(func(c *changes) {
		g := a.gateways[name]
		g.setRefusing(true, c)
		if g == nil || g.routes == nil || time.Since(g.lastNews) >= staleAfter {
			return
		}
		exit := Exit{State: Exited}
		for uid, pod := range g.pods {
			if pod.Used {
				exit.Used = append(exit.Used, uid)
			}
		}
		c.members = a.recordExit(g.self.ID, exit) || c.members
	})
}

func (g *gateway) setRefusing(refusing bool, c *changes) {
	if g != nil && g.refusing != refusing {
		g.refusing, c.members = refusing, g.dropped
	}
}

func (a *Aggregator) recordExit(id string, exit Exit) (isNew bool) {
	if slices.ContainsFunc(a.exits, func(e exitRecord) bool { return e.id == id }) {
		return false
	}
	a.exits = append(a.exits[max(0, len(a.exits)+1-maxExits):], exitRecord{id, exit})
	return true
}
