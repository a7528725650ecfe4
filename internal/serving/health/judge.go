package health

import (
	"time"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/kube/requeue"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// A Ready condition's message is a problem's cause, followed by one of these to say what happens next.
const (
	nextWaiting    = "It turns Ready by itself once that is resolved."
	nextKeepsOne   = "One pod is kept, and it turns Ready by itself if that one recovers."
	nextServes     = "It turns Ready by itself once a pod serves."
	nextRollout    = "Its rollout allows it no pods now."
	nextSuperseded = "It is neither the newest Revision nor routed to, so it runs no pods. It is tried again if traffic is sent to it."
	nextGaveUp     = "It was given up on and runs no pods. Change ebbtide.dev/give-up-after to try again."
)

// Record is the part of a Judgement that is stored in the Revision's status.
type Record struct {
	// Verdict is the Ready condition, and Problem is the problem that it reports or that keeps further pods away.
	Verdict conditions.Verdict
	Problem v1.RevisionProblem
	// Proven means that the Revision has been Ready at some time.
	Proven bool
	// WaitingSince is when the Revision began to wait for pods, or zero if it does not wait.
	WaitingSince time.Time
	// GaveUpAfter is the value of ebbtide.dev/give-up-after that ended the wait, or 0.
	GaveUpAfter time.Duration
}

// Facts is what is observed of a Revision.
type Facts struct {
	Now     time.Time
	Problem Problem
	// Resolved means that the images have digests, so that pods can be made.
	Resolved bool

	// InitialScaleReached means that the Revision has had the pods it needs to turn Ready for the first time.
	InitialScaleReached bool
	// NeedsNoPods means that its initial scale is 0, so it turns Ready without being tested.
	NeedsNoPods bool
	// ReadyPods and WantedPods are the autoscaler's counts.
	ReadyPods, WantedPods int32
	// OnStandby means that the autoscaler keeps an idle pod, which needs no successor if it goes.
	OnStandby bool
	// Reached means that a gateway has had an answer from one of the pods. Unreached means that all
	// gateways report, and none has. While a gateway's report is missing, both can be false.
	Reached, Unreached bool
	// ReachedByAll means that every serving gateway has had an answer.
	ReachedByAll bool

	// Stopped means that a rollout allows it no pods.
	Stopped bool
	// Wanted means that it is the newest Revision, or that a Route leads to it.
	Wanted bool

	// Deadline is the progress deadline. GiveUpAfter is 0 for never.
	Deadline, GiveUpAfter time.Duration
}

// Judgement is what a Revision's status should say, and how many pods it keeps.
type Judgement struct {
	Record
	// KeepOne means at least one pod, OnlyOne at most one, and Stop none.
	KeepOne, OnlyOne, Stop bool
	// Recheck is when time alone will change the Judgement, or 0.
	Recheck time.Duration
}

// Judge derives the next Record from the last one and the Facts.
func Judge(last Record, f Facts) Judgement {
	if last.GaveUpAfter != 0 {
		if last.GaveUpAfter == f.GiveUpAfter {
			return Judgement{Record: last, Stop: true}
		}
		last.GaveUpAfter, last.WaitingSince = 0, time.Time{}
	}

	switch {
	case f.Stopped && f.Resolved:
		return stopped(last, ReasonAwaitingRollout, nextRollout)
	case isUp(last, f):
		up := Record{Verdict: conditions.True(), Proven: true}
		if f.Problem.Kind >= Blocked && f.ReadyPods < f.WantedPods {
			// A rollout may be waiting for the other pods, and must be able to say why they do not come.
			up.Problem = v1.RevisionProblem{Reason: f.Problem.Reason, Message: f.Problem.Cause}
		}
		return Judgement{Record: up}
	case !f.Wanted && (!last.Proven || !last.Verdict.IsTrue()):
		return stopped(last, ReasonSuperseded, nextSuperseded)
	}
	return waiting(last, f)
}

func isUp(last Record, f Facts) bool {
	serving := f.ReadyPods > 0 && f.ReachedByAll
	switch {
	case !last.Proven:
		return f.InitialScaleReached && (serving || f.NeedsNoPods)
	case !last.Verdict.IsTrue():
		return serving
	case f.WantedPods == 0:
		return true
	}
	// To stay Ready takes less than to turn Ready. Otherwise each gateway that starts, or whose report is
	// missing, would make every Revision flap.
	return f.ReadyPods > 0 && !f.Unreached
}

// stopped judges a Revision that may run no pods. Without a pod we cannot learn that a failure has
// passed, so a failure stays in the status.
func stopped(last Record, reason, next string) Judgement {
	record := Record{Verdict: last.Verdict, Proven: last.Proven}
	if last.Verdict.IsFalse() {
		record.Problem, record.Verdict.Message = last.Problem, last.Problem.Message+" "+next
	} else if !last.Verdict.IsTrue() {
		record.Verdict = conditions.Unknown(reason, "%s", next)
	}
	return Judgement{Record: record, Stop: true}
}

// waiting judges a Revision that should have a serving pod, and has none.
func waiting(last Record, f Facts) Judgement {
	problem := f.Problem
	j := Judgement{Record: Record{Verdict: last.Verdict, Proven: last.Proven, WaitingSince: last.WaitingSince}}
	if j.WaitingSince.IsZero() || earnsNewDeadline(last.Verdict, f) {
		// The API server stores whole seconds. Round up, so that the deadline does not come early.
		j.WaitingSince = f.Now.Add(time.Second - 1).Truncate(time.Second)
	}
	passed := func(limit time.Duration) bool {
		left := j.WaitingSince.Add(limit).Sub(f.Now)
		j.Recheck = requeue.Soonest(j.Recheck, left)
		return left <= 0
	}
	overdue := passed(f.Deadline)

	if f.GiveUpAfter > 0 && passed(f.GiveUpAfter) {
		j.report(problem, conditions.False, ReasonGaveUp, nextGaveUp)
		j.GaveUpAfter = f.GiveUpAfter
		return Judgement{Record: j.Record, Stop: true}
	}

	// If the app itself fails, more pods would only fail the same way. A Blocked Revision keeps all its
	// pods, because a cluster autoscaler adds nodes for pending pods. So does a proven one until the
	// deadline: its pod may have crashed under the very load that the other pods are starting for.
	appFails := problem.Kind == Crashing && (overdue || !last.Proven) || problem.Kind == Unresponsive && overdue
	// So would more pods of an image that no node has been able to pull, and each would use up the registry's quota.
	neverPulled := problem.Reason == ReasonCannotPull && !last.Proven && (overdue || problem.Kind == ImageMissing)
	next := nextWaiting
	if j.OnlyOne = (appFails || neverPulled) && (f.ReadyPods == 0 || f.Unreached); j.OnlyOne {
		next = nextKeepsOne
	} else if problem.Kind == Outage || problem.Kind == Crashing {
		next = nextServes
	}
	switch {
	case overdue && problem.Reason == ReasonResolvingDigests:
		j.report(problem, conditions.False, ReasonContainerMissing, next)
	case overdue, problem.Kind >= ImageMissing:
		j.report(problem, conditions.False, problem.Reason, next)
	case problem.Kind == Blocked:
		j.report(problem, conditions.Unknown, problem.Reason, next)
	// A Revision that is not Wanted is losing its pods anyway, and would have none left to turn Ready again.
	case problem.Kind == Outage && (!last.Verdict.IsTrue() || f.Wanted && (problem.Reason == ReasonNodeLost || passed(OutageGrace))):
		j.report(problem, conditions.Unknown, problem.Reason, next)
	case last.Verdict.IsTrue():
		// This is a normal wake from zero. Requests are held and will be answered, so Ready stays True.
	case problem.Reason == ReasonResolvingDigests:
		j.Verdict = conditions.Unknown(ReasonResolvingDigests, "%s", problem.Cause)
	default:
		j.Verdict = conditions.Unknown(ReasonDeploying, "Its pods are starting.")
	}

	// Only a running pod can show that a problem has passed, so we keep one. During a normal start the
	// autoscaler does that by itself, with two gaps: it holds the initial scale only once, and it scales
	// down a pod that is ready but that no gateway reaches, as that pod looks idle.
	wouldScaleToZero := !last.Proven && f.InitialScaleReached || f.ReadyPods > 0 && !f.Reached && !f.OnStandby
	j.KeepOne = f.Resolved && (j.Verdict.IsFalse() || problem.Kind >= Blocked || last.Proven && !j.Verdict.IsTrue() || wouldScaleToZero)
	return j
}

// report stores a problem, and a Ready condition that explains it.
func (r *Record) report(problem Problem, status func(reason, format string, args ...any) conditions.Verdict, reason, next string) {
	r.Problem = v1.RevisionProblem{Reason: problem.Reason, Message: problem.Cause}
	r.Verdict = status(reason, "%s %s", problem.Cause, next)
}

// earnsNewDeadline reports whether the cause of the last failure has gone, so that the start begins again.
func earnsNewDeadline(last conditions.Verdict, f Facts) bool {
	if !last.IsFalse() || last.Reason == ReasonDeadlineExceeded {
		return false
	}
	return f.Problem.Kind == Unresponsive || f.Problem.Kind == Starting && f.Resolved && last.Reason == ReasonContainerMissing
}
