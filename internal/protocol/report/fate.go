package report

import (
	"cmp"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"
)

// maxEnded is how many ended gateway processes an Aggregator remembers.
const maxEnded = 128

// State says whether a gateway process can still be relied on to account for its requests.
type State int

// The states of a gateway process.
const (
	// Present means that it is a member, or that it is too early to say.
	Present State = iota
	// Ended means that it is known to have stopped, and which pods it may have left with work.
	Ended
	// Missing means that it is no member, and nothing is known of what it did last.
	Missing
)

// Fate is what became of a gateway process.
type Fate struct {
	State State
	// Used lists the limited pods that a process which has Ended may have left with work.
	Used []types.UID
}

type ended struct {
	id   string
	fate Fate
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

// Fate says what became of the process with this ID in the gateway pod of this name.
func (l *Aggregator) Fate(name, id string) Fate {
	l.mu.RLock()
	defer l.mu.RUnlock()
	g := l.gateways[name]
	if !l.listed || (g != nil && g.heard && g.self.ID == id) {
		return Fate{State: Present}
	}
	if i := slices.IndexFunc(l.ended, func(e ended) bool { return e.id == id }); i >= 0 {
		return l.ended[i].fate
	}
	if g == nil || g.dropped || g.heard {
		return Fate{State: Missing}
	}
	return Fate{State: Present}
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
		fate := Fate{State: Ended}
		for uid, pod := range g.pods {
			if pod.Used {
				fate.Used = append(fate.Used, uid)
			}
		}
		c.members = l.bury(g.self.ID, fate)
	})
}

func (l *Aggregator) bury(id string, fate Fate) (isNew bool) {
	if slices.ContainsFunc(l.ended, func(e ended) bool { return e.id == id }) {
		return false
	}
	l.ended = append(l.ended[max(0, len(l.ended)+1-maxEnded):], ended{id, fate})
	return true
}
