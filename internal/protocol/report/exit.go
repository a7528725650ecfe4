package report

import (
	"cmp"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"
)

// maxExits is how many ended gateway processes an Aggregator remembers.
const maxExits = 128

// ExitState says whether a gateway process can still be relied on to account for its requests.
type ExitState int

// The states of a gateway process.
const (
	// Running means that it is a member, or that it is too early to say.
	Running ExitState = iota
	// Exited means that it is known to have stopped, and which pods it may have left with work.
	Exited
	// Missing means that it is no member, and nothing is known of what it did last.
	Missing
)

// Exit is what became of a gateway process.
type Exit struct {
	State ExitState
	// Used lists the limited pods that a process which has Exited may have left with work.
	Used []types.UID
}

type exitRecord struct {
	id   string
	exit Exit
}

// Member is a gateway that is heard.
type Member struct {
	Name string
	Self
}

// Heard returns the members that are heard, sorted by name.
func (l *Aggregator) Heard() []Member {
	l.mu.RLock()
	defer l.mu.RUnlock()
	var members []Member
	for name, g := range l.gateways {
		if g.heard {
			members = append(members, Member{name, g.self})
		}
	}
	slices.SortFunc(members, func(a, b Member) int { return cmp.Compare(a.Name, b.Name) })
	return members
}

// Exit says what became of the process with this ID in the gateway pod of this name.
func (l *Aggregator) Exit(name, id string) Exit {
	l.mu.RLock()
	defer l.mu.RUnlock()
	g := l.gateways[name]
	if !l.listed || (g != nil && g.heard && g.self.ID == id) {
		return Exit{State: Running}
	}
	if i := slices.IndexFunc(l.exits, func(e exitRecord) bool { return e.id == id }); i >= 0 {
		return l.exits[i].exit
	}
	if g == nil || g.dropped || g.heard {
		return Exit{State: Missing}
	}
	return Exit{State: Running}
}

// Released reports whether a gateway process has said, knowing of this epoch, that it has nothing
// open on a Revision's pods.
func (l *Aggregator) Released(name, id string, revision types.UID, epoch int64) bool {
	l.mu.RLock()
	defer l.mu.RUnlock()
	g := l.gateways[name]
	return g != nil && g.self.ID == id && g.revisions[revision].Released && g.revisions[revision].Yielded >= epoch
}

// Refused says that nothing listens on a gateway's report port. Right after a Report, that means the
// process has crashed, and that the Report was its last state.
func (l *Aggregator) Refused(name string) {
	l.change(func(c *changes) {
		g := l.gateways[name]
		if g == nil || g.routes == nil || time.Since(g.lastNews) >= staleAfter {
			return
		}
		exit := Exit{State: Exited}
		for uid, pod := range g.pods {
			if pod.Used {
				exit.Used = append(exit.Used, uid)
			}
		}
		c.members = l.recordExit(g.self.ID, exit)
	})
}

func (l *Aggregator) recordExit(id string, exit Exit) (isNew bool) {
	if slices.ContainsFunc(l.exits, func(e exitRecord) bool { return e.id == id }) {
		return false
	}
	l.exits = append(l.exits[max(0, len(l.exits)+1-maxExits):], exitRecord{id, exit})
	return true
}
