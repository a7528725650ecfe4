package report

import (
	"maps"
	"math/rand/v2"
	"os"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"k8s.io/apimachinery/pkg/types"
)

func want[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func pass(d time.Duration) {
	time.Sleep(d)
	synctest.Wait()
}

func busy(id string) Report {
	return Report{
		Full:      true,
		Self:      Self{ID: id, Phase: PhaseServing},
		Routes:    map[types.UID]int64{"route": 2},
		Revisions: map[types.UID]Revision{"rev": {Load: Load{Concurrency: 1.5}, Held: 1}},
		Pods:      map[types.UID]Pod{"used": {InFlight: 1, Used: true}, "marked": {Drained: "mark"}},
	}
}

func TestAggregatorWithholdsAnswersWhileAMemberIsUnheard(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l := NewAggregator()
		answers := func() []bool { return []bool{l.Complete(), l.Drained("marked", "mark")} }
		want(t, "Answers before the gateways are listed", answers(), []bool{false, false})

		l.SetGateways("a", "b")
		l.Apply("a", busy("a"))
		want(t, "Answers with one never heard", answers(), []bool{false, false})
		want(t, "Lagging", l.Lagging("route", 2), []string{"b"})

		l.Apply("b", busy("b"))
		want(t, "Answers with both heard", answers(), []bool{true, true})
		want(t, "Another mark is drained", l.Drained("marked", "other"), false)
		want(t, "Lagging a later version", l.Lagging("route", 3), []string{"a", "b"})
		want(t, "InFlight", l.InFlight("used"), 2)

		for silence := Interval; silence < Patience; silence += Interval {
			pass(Interval)
			l.Apply("a", Report{})
			want(t, "Complete after "+silence.String(), l.Complete(), silence < staleAfter)
			want(t, "Concurrency after "+silence.String(), l.Revision("rev").Concurrency, 3)
		}
		pass(Interval)
		want(t, "Answers once the silent one is dropped", answers(), []bool{true, false})
		want(t, "Members", l.Members(), []string{"a"})
		want(t, "Concurrency", l.Revision("rev").Concurrency, 1.5)

		want(t, "A delta on dropped state is accepted", l.Apply("b", Report{}), false)
		want(t, "A stranger is accepted", l.Apply("c", busy("c")), false)
		want(t, "A full Report is accepted", l.Apply("b", busy("b")), true)
		l.StreamEnded("b")
		want(t, "Answers after a lost stream", answers(), []bool{false, false})
	})
}

func TestASilentGatewayHoldsDrainsUntilItIsKnownToBeGone(t *testing.T) {
	refused := func(l *Aggregator) { l.Reader("silent").Broken(syscall.ECONNREFUSED) }
	for name, tc := range map[string]struct {
		then    func(*Aggregator)
		drained bool
	}{
		"silent":                 {func(*Aggregator) {}, false},
		"its port refuses":       {refused, true},
		"but no longer":          {func(l *Aggregator) { refused(l); l.Reader("silent").Broken(os.ErrDeadlineExceeded) }, false},
		"its pod is gone":        {func(l *Aggregator) { l.SetGateways("heard") }, true},
		"its node is lost":       {func(l *Aggregator) { l.SetOnLostNodes("silent") }, true},
		"every gateway silent":   {func(*Aggregator) { pass(Patience) }, false},
		"and every node is lost": {func(l *Aggregator) { l.SetOnLostNodes("heard", "silent"); pass(Patience) }, false},
	} {
		synctest.Test(t, func(t *testing.T) {
			l := NewAggregator()
			l.SetGateways("heard", "silent")
			l.Apply("silent", busy("silent"))
			pass(Patience)
			l.Apply("heard", busy("heard"))
			tc.then(l)
			want(t, "Drained when "+name, l.Drained("marked", "mark"), tc.drained)
		})
	}
}

func TestGatewaysViewsOfHealthAreCombined(t *testing.T) {
	l := NewAggregator()
	l.SetGateways("a", "b")
	say := func(name string, phase Phase, reached bool, pod Pod) {
		l.Apply(name, Report{Full: true, Self: Self{ID: name, Phase: phase},
			Revisions: map[types.UID]Revision{"rev": {Reached: reached}}, Pods: map[types.UID]Pod{"pod": pod}})
	}
	say("a", PhaseServing, true, Pod{Ejected: EjectedErrors})
	want(t, "ReachedByAll with one unheard", l.ReachedByAll("rev"), false)
	say("b", PhaseStarting, false, Pod{})
	want(t, "ReachedByAll with one that does not serve yet", l.ReachedByAll("rev"), true)
	want(t, "Ejection with no other opinion", l.Health("pod").Ejected, EjectedErrors)
	say("b", PhaseServing, false, Pod{Succeeding: true})
	want(t, "ReachedByAll with one that reaches no pod", l.ReachedByAll("rev"), false)
	want(t, "Ejection while the pod works for another", l.Health("pod").Ejected, "")
	l.StreamEnded("b")
	want(t, "Ejection when that one's stream has just ended", l.Health("pod").Ejected, "")
}

func TestWatcherCanKeepTheSums(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	l, sums := NewAggregator(), map[types.UID]Revision{}
	l.Watch(Watcher{Revision: func(uid types.UID, before, after Revision) {
		want(t, "Before", before, sums[uid])
		sums[uid] = after
	}})
	names, uids := []string{"a", "b", "c"}, []types.UID{"x", "y", "z"}
	for range 1000 {
		if random.IntN(10) == 0 {
			l.SetGateways(names[random.IntN(4):]...)
		}
		l.Apply(names[random.IntN(3)], Report{Full: random.IntN(3) == 0, Revisions: map[types.UID]Revision{
			uids[random.IntN(3)]: {Held: random.IntN(3), Reached: random.IntN(2) == 0},
		}})
		for _, uid := range uids {
			if sums[uid] != l.Revision(uid) {
				t.Fatalf("The Watcher has %+v for %s, and the Aggregator %+v", sums[uid], uid, l.Revision(uid))
			}
		}
	}
}

func TestWatcherIsToldOfNewsOnly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, told := NewAggregator(), map[string]int{}
		l.SetGateways("a")
		l.Watch(Watcher{
			Route:    func(types.UID) { told["route"]++ },
			Pod:      func(types.UID) { told["drained"]++ },
			Released: func(types.UID) { told["released"]++ },
			Members:  func() { told["members"]++ },
		})
		for _, step := range []struct {
			report Report
			want   map[string]int
		}{
			{busy("a"), map[string]int{"route": 1, "drained": 1, "members": 1}},
			{busy("a"), nil},
			{Report{Self: Self{ID: "a", Phase: PhaseLeaving}}, map[string]int{"members": 1}},
			{Report{Revisions: map[types.UID]Revision{"rev": {Yielded: 1}}}, nil},
			{Report{Revisions: map[types.UID]Revision{"rev": {Yielded: 1, Released: true}}}, map[string]int{"released": 1}},
			{Report{Revisions: map[types.UID]Revision{"rev": {Yielded: 2, Released: true}}}, map[string]int{"released": 1}},
			{Report{Routes: map[types.UID]int64{"route": 0}}, map[string]int{"route": 1}},
		} {
			clear(told)
			l.Apply("a", step.report)
			want(t, "Calls", maps.Clone(told), step.want)
		}
	})
}

func TestExit(t *testing.T) {
	for name, tc := range map[string]struct {
		then func(*Aggregator)
		want Exit
	}{
		"heard":             {func(*Aggregator) {}, Exit{State: Running}},
		"briefly silent":    {func(l *Aggregator) { l.StreamEnded("pod"); pass(Patience / 2) }, Exit{State: Running}},
		"silent":            {func(*Aggregator) { pass(Patience) }, Exit{State: Missing}},
		"pod removed":       {func(l *Aggregator) { l.SetGateways() }, Exit{State: Missing}},
		"restarted, unseen": {func(l *Aggregator) { l.Apply("pod", busy("next")) }, Exit{State: Missing}},
		"left":              {func(l *Aggregator) { l.Apply("pod", Report{Self: Self{ID: "id", Phase: PhaseLeft}}); l.SetGateways() }, Exit{State: Exited}},
		"crashed":           {func(l *Aggregator) { l.StreamEnded("pod"); l.Refused("pod") }, Exit{State: Exited, Used: []types.UID{"used"}}},
		"crashed after a silence in which it may have used any pod": {
			func(l *Aggregator) { pass(staleAfter); l.Refused("pod"); pass(Patience) }, Exit{State: Missing},
		},
		"refused once, heard again, and then silent": {
			func(l *Aggregator) {
				l.StreamEnded("pod")
				l.Refused("pod")
				l.Apply("pod", busy("id"))
				pass(Patience)
			}, Exit{State: Missing},
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				l := NewAggregator()
				l.SetGateways("pod")
				l.Apply("pod", busy("id"))
				tc.then(l)
				want(t, "Exit", l.Exit("pod", "id"), tc.want)
			})
		})
	}
}

func TestNewGatewayIsCurrentOnceItHasCaughtUp(t *testing.T) {
	l := NewAggregator()
	l.SetGateways("old", "new")
	l.Apply("old", Report{Full: true, Routes: map[types.UID]int64{"behind": 3, "deleted": 1}})
	reader := l.Reader("new")
	read := func(r Report) bool {
		current, err := reader.Read(r)
		want(t, "Error", err, nil)
		return current
	}
	want(t, "Current with an old table", read(Report{Full: true, Routes: map[types.UID]int64{"behind": 2}}), false)
	l.Apply("old", Report{Routes: map[types.UID]int64{"behind": 4, "later": 1}})
	want(t, "Current with a Route missing", read(Report{Routes: map[types.UID]int64{"behind": 3}}), false)
	l.Apply("old", Report{Routes: map[types.UID]int64{"deleted": 0}})
	want(t, "Current with all that was served when it came", read(Report{}), true)
}
