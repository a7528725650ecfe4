package health

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"ebbtide.dev/serving/internal/api/conditions"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

var (
	now = time.Unix(1_000_000, 0)

	starting     = Problem{Starting, reasonStarting, "Starting."}
	unresponsive = Problem{Unresponsive, ReasonDeadlineExceeded, "No answer."}
	outage       = Problem{Outage, ReasonPodsUnready, "Unready."}
	blocked      = Problem{Blocked, "Unschedulable", "No node."}
	noImage      = Problem{ImageMissing, ReasonContainerMissing, "No image."}
	unpullable   = Problem{ImageMissing, ReasonCannotPull, "Denied."}
	crashing     = Problem{Crashing, "ExitCode5", "It exited."}
)

func TestJudge(t *testing.T) {
	const deadline = time.Minute
	yes, deploying := conditions.True(), conditions.Unknown(ReasonDeploying, "Its pods are starting.")
	says := func(status func(string, string, ...any) conditions.Verdict, p Problem, next string, since time.Time) Record {
		return Record{Verdict: status(p.Reason, "%s %s", p.Cause, next), Problem: v1.RevisionProblem{Reason: p.Reason, Message: p.Cause}, WaitingSince: since}
	}
	proven := func(r Record) Record { r.Proven = true; return r }
	recent, old := now.Add(-10*time.Second), now.Add(-deadline)
	failed, crashed := says(conditions.False, blocked, nextWaiting, old), says(conditions.False, crashing, nextKeepsOne, old)
	gaveUp := Record{Verdict: conditions.False(ReasonGaveUp, "No node. %s", nextGaveUp), Problem: failed.Problem, WaitingSince: old, GaveUpAfter: deadline}
	ready := Judgement{Record: Record{Verdict: yes, Proven: true}}
	serving := func(f *Facts) { f.InitialScaleReached, f.ReadyPods, f.Reached, f.ReachedByAll = true, 1, true, true }

	for _, tc := range []struct {
		name    string
		last    Record
		problem Problem
		edit    func(*Facts)
		want    Judgement
	}{{
		name: "a new Revision starts its wait", problem: starting,
		want: Judgement{Record: Record{Verdict: deploying, WaitingSince: now}, Recheck: deadline},
	}, {
		name: "it is Ready once it has its initial scale and is reached", last: Record{Verdict: deploying, WaitingSince: recent}, edit: serving,
		want: ready,
	}, {
		name: "a ready pod that no gateway reaches is not enough, and is kept", last: Record{Verdict: deploying, WaitingSince: recent}, problem: unresponsive,
		edit: func(f *Facts) { f.InitialScaleReached, f.ReadyPods = true, 1 },
		want: Judgement{Record: Record{Verdict: deploying, WaitingSince: recent}, KeepOne: true, Recheck: 50 * time.Second},
	}, {
		name: "one that had its initial scale and was stopped before it was Ready gets a pod again", problem: starting,
		edit: func(f *Facts) { f.InitialScaleReached, f.WantedPods = true, 0 },
		want: Judgement{Record: Record{Verdict: deploying, WaitingSince: now}, KeepOne: true, Recheck: deadline},
	}, {
		name: "with initial-scale 0 it is Ready without a pod", edit: func(f *Facts) { f.InitialScaleReached, f.NeedsNoPods, f.WantedPods = true, true, 0 },
		want: ready,
	}, {
		name: "a blocked Revision is Unknown before the deadline", last: Record{Verdict: deploying, WaitingSince: recent}, problem: blocked,
		want: Judgement{Record: says(conditions.Unknown, blocked, nextWaiting, recent), KeepOne: true, Recheck: 50 * time.Second},
	}, {
		name: "and False at it, with its full scale", last: Record{Verdict: deploying, WaitingSince: old}, problem: blocked,
		want: Judgement{Record: failed, KeepOne: true},
	}, {
		name: "an unresponsive pod past the deadline is the only one", last: Record{Verdict: deploying, WaitingSince: old}, problem: unresponsive,
		want: Judgement{Record: says(conditions.False, unresponsive, nextKeepsOne, old), KeepOne: true, OnlyOne: true},
	}, {
		name: "an exit is False at once", problem: crashing,
		want: Judgement{Record: says(conditions.False, crashing, nextKeepsOne, now), KeepOne: true, OnlyOne: true, Recheck: deadline},
	}, {
		name: "so is a missing image", problem: noImage, edit: func(f *Facts) { f.Resolved = false },
		want: Judgement{Record: says(conditions.False, noImage, nextWaiting, now), Recheck: deadline},
	}, {
		name: "and one that nobody can pull, which one pod goes on trying", problem: unpullable,
		want: Judgement{Record: says(conditions.False, unpullable, nextKeepsOne, now), KeepOne: true, OnlyOne: true, Recheck: deadline},
	}, {
		name: "the deadline is not an end", last: failed, edit: serving,
		want: ready,
	}, {
		name: "a pod that is no longer blocked has a new deadline", last: failed, problem: unresponsive,
		want: Judgement{Record: Record{Verdict: deploying, WaitingSince: now}, Recheck: deadline},
	}, {
		name: "an ordinary wake stays Ready", last: ready.Record, problem: starting,
		want: Judgement{Record: Record{Verdict: yes, Proven: true, WaitingSince: now}, Recheck: deadline},
	}, {
		name: "and ends with ready pods, though no gateway reports", last: Record{Verdict: yes, Proven: true, WaitingSince: old}, problem: unresponsive,
		edit: func(f *Facts) { f.ReadyPods = 3 },
		want: ready,
	}, {
		name: "ready pods are not cut to one because reports are missing", last: proven(failed), problem: crashing,
		edit: func(f *Facts) { f.ReadyPods = 3 },
		want: Judgement{Record: proven(says(conditions.False, crashing, nextServes, old)), KeepOne: true},
	}, {
		name: "a proven Revision is cut to one pod only once it has crashed until the deadline", last: proven(crashed), problem: crashing,
		want: Judgement{Record: proven(crashed), KeepOne: true, OnlyOne: true},
	}, {
		name: "an outage is False only at the deadline", last: proven(says(conditions.Unknown, outage, nextServes, old)), problem: outage,
		want: Judgement{Record: proven(says(conditions.False, outage, nextServes, old)), KeepOne: true},
	}, {
		name: "and is not reported of a Revision that nothing wants", last: Record{Verdict: yes, Proven: true, WaitingSince: recent}, problem: outage,
		edit: func(f *Facts) { f.Wanted = false },
		want: Judgement{Record: Record{Verdict: yes, Proven: true, WaitingSince: recent}, Recheck: 50 * time.Second},
	}, {
		name: "a wake that misses its deadline is False", last: Record{Verdict: yes, Proven: true, WaitingSince: old}, problem: blocked,
		want: Judgement{Record: proven(failed), KeepOne: true},
	}, {
		name: "and having no demand does not make it Ready", last: proven(says(conditions.False, crashing, nextKeepsOne, time.Time{})), problem: starting,
		edit: func(f *Facts) { f.WantedPods = 0 },
		want: Judgement{Record: Record{Verdict: deploying, Proven: true, WaitingSince: now}, KeepOne: true, Recheck: deadline},
	}, {
		name: "a failing Revision that nothing wants has no pods", last: crashed, problem: crashing,
		edit: func(f *Facts) { f.Wanted = false },
		want: Judgement{Record: says(conditions.False, crashing, nextSuperseded, time.Time{}), Stop: true},
	}, {
		name: "no deadline runs while a rollout allows no pods", last: Record{Verdict: deploying, WaitingSince: old}, problem: starting,
		edit: func(f *Facts) { f.Stopped = true },
		want: Judgement{Record: Record{Verdict: conditions.Unknown(ReasonAwaitingRollout, nextRollout)}, Stop: true},
	}, {
		name: "gives up when told to", last: failed, problem: blocked,
		edit: func(f *Facts) { f.GiveUpAfter = deadline },
		want: Judgement{Record: gaveUp, Stop: true},
	}, {
		name: "stays so", last: gaveUp, problem: starting, edit: func(f *Facts) { f.GiveUpAfter = deadline },
		want: Judgement{Record: gaveUp, Stop: true},
	}, {
		name: "until the annotation changes", last: gaveUp, problem: starting, edit: func(f *Facts) { f.GiveUpAfter = 30 * time.Second },
		want: Judgement{Record: Record{Verdict: deploying, WaitingSince: now}, Recheck: 30 * time.Second},
	}} {
		t.Run(tc.name, func(t *testing.T) {
			facts := Facts{Now: now, Problem: tc.problem, Resolved: true, Wanted: true, WantedPods: 1, Deadline: deadline}
			if tc.edit != nil {
				tc.edit(&facts)
			}
			if diff := cmp.Diff(tc.want, Judge(tc.last, facts)); diff != "" {
				t.Errorf("Judge() (-want, +got):\n%s", diff)
			}
		})
	}
}

// After any history, steady facts stop changing the record, and serving pods make it Ready.
func TestNoHistoryIsTerminal(t *testing.T) {
	problems := []Problem{starting, unresponsive, outage, blocked, noImage, crashing}
	for seed := range uint64(2000) {
		rng := rand.New(rand.NewPCG(seed, 0))
		record, clock := Record{}, now
		for range 20 {
			clock = clock.Add(time.Duration(rng.IntN(40)) * time.Second)
			facts := Facts{
				Now: clock, Problem: problems[rng.IntN(len(problems))], Resolved: true, Deadline: time.Minute,
				InitialScaleReached: rng.IntN(2) == 0, ReadyPods: rng.Int32N(2), WantedPods: rng.Int32N(3), Reached: rng.IntN(2) == 0,
				Stopped: rng.IntN(8) == 0, Wanted: rng.IntN(8) > 0, GiveUpAfter: time.Duration(rng.IntN(2)) * time.Minute,
			}
			facts.ReachedByAll = facts.Reached && rng.IntN(4) > 0
			for range 3 {
				record = Judge(record, facts).Record
			}
			if again := Judge(record, facts).Record; again != record {
				t.Fatalf("seed %d: %+v became %+v on the same facts", seed, record, again)
			}
			if record.Verdict.IsFalse() && (record.Problem.Message == "" || !strings.HasPrefix(record.Verdict.Message, record.Problem.Message+" ")) {
				t.Fatalf("seed %d: %q does not say the cause and what happens next", seed, record.Verdict.Message)
			}
		}
		healed := Judge(record, Facts{Now: clock, Resolved: true, Wanted: true, InitialScaleReached: true, ReadyPods: 1, WantedPods: 1, Reached: true, ReachedByAll: true})
		if !healed.Verdict.IsTrue() || healed.Stop {
			t.Errorf("seed %d: %+v became %+v with a pod serving", seed, record, healed)
		}
	}
}
