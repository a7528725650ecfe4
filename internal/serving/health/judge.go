package health

import (
	"strings"
	"time"

	"ebbtide.dev/serving/internal/api/conditions"
)

// Record is the stored part of a judgement.
type Record struct {
	Verdict conditions.Verdict
	// Proven means that the Revision has been Ready.
	Proven bool
	// WaitingSince is zero unless the Revision waits for pods.
	WaitingSince time.Time
	// GaveUpAfter is the setting that ended the wait, or 0.
	GaveUpAfter time.Duration
}

// Facts is what is observed of a Revision.
type Facts struct {
	Now     time.Time
	Problem Problem
	// Resolved means that the images have digests, so that pods can be made.
	Resolved bool

	// Launched means that the Revision has had the pods it needs to turn Ready for the first time.
	Launched bool
	// Trusted means that it needs none.
	Trusted bool
	// ReadyPods and WantedPods are the autoscaler's counts.
	ReadyPods, WantedPods int32
	// Reached means that a gateway has had an answer from one of the pods, and Unreached that none
	// has. Neither holds while a gateway is not heard.
	Reached, Unreached bool

	// Stopped means that a rollout allows it no pods.
	Stopped bool
	// Wanted means that it is the newest Revision, or routed to.
	Wanted bool

	// GiveUpAfter is 0 for never.
	Deadline, GiveUpAfter time.Duration
}

// Judgement is what a Revision's status should say, and how many pods it keeps.
type Judgement struct {
	Record
	// KeepOne means at least one pod, OnlyOne at most one, and Stop none.
	KeepOne, OnlyOne, Stop bool
	// Recheck is when time alone will change the judgement, or 0.
	Recheck time.Duration
}

// Judge derives the next record from the last one and the facts.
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
		return Judgement{Record: Record{Verdict: conditions.True(), Proven: true}}
	case !f.Wanted && (!last.Proven || !last.Verdict.IsTrue()):
		return stopped(last, ReasonSuperseded, nextSuperseded)
	}
	return waiting(last, f)
}

func isUp(last Record, f Facts) bool {
	serving := f.ReadyPods > 0 && f.Reached
	switch {
	case !last.Proven:
		return f.Launched && (serving || f.Trusted)
	case !last.Verdict.IsTrue():
		return serving
	case f.WantedPods == 0:
		return true
	}
	// Gateways that are not heard say nothing against a Revision that is Ready.
	return f.ReadyPods > 0 && !f.Unreached
}

// stopped keeps a failure on show, as with no pods there is no way to learn that it has passed.
func stopped(last Record, reason, next string) Judgement {
	verdict := last.Verdict
	switch {
	case verdict.IsTrue():
	case verdict.IsFalse():
		verdict.Message = strings.TrimSpace(Cause(verdict) + " " + next)
	default:
		verdict = conditions.Unknown(reason, "%s", next)
	}
	return Judgement{Record: Record{Verdict: verdict, Proven: last.Proven}, Stop: true}
}

func waiting(last Record, f Facts) Judgement {
	problem := f.Problem
	j := Judgement{Record: last}
	if j.WaitingSince.IsZero() || hasMovedOn(last.Verdict, f) {
		// The API server stores whole seconds, and a deadline must not come early.
		j.WaitingSince = f.Now.Add(time.Second - 1).Truncate(time.Second)
	}
	passed := func(limit time.Duration) bool {
		left := j.WaitingSince.Add(limit).Sub(f.Now)
		if left > 0 && (j.Recheck == 0 || left < j.Recheck) {
			j.Recheck = left
		}
		return left <= 0
	}
	overdue := passed(f.Deadline)

	if f.GiveUpAfter > 0 && passed(f.GiveUpAfter) {
		j.Verdict, j.GaveUpAfter = conditions.False(ReasonGaveUp, "%s %s", problem.Cause, nextGaveUp), f.GiveUpAfter
		return Judgement{Record: j.Record, Stop: true}
	}

	next := nextWaiting
	// More pods would only fail the same way. A blocked Revision keeps them all, for a cluster autoscaler to see.
	if j.OnlyOne = (problem.Kind == Crashing || problem.Kind == Silent && overdue) && (f.ReadyPods == 0 || f.Unreached); j.OnlyOne {
		next = nextKeepsOne
	}
	switch {
	case overdue && problem.Reason == ReasonResolvingDigests:
		j.Verdict = conditions.False(ReasonContainerMissing, "%s %s", problem.Cause, next)
	case overdue, problem.Kind >= NoImage:
		j.Verdict = conditions.False(problem.Reason, "%s %s", problem.Cause, next)
	case problem.Kind == Blocked:
		j.Verdict = conditions.Unknown(problem.Reason, "%s %s", problem.Cause, next)
	case last.Verdict.IsTrue():
		// An ordinary wake: requests are held, and will get their answer.
	case problem.Reason == ReasonResolvingDigests:
		j.Verdict = conditions.Unknown(ReasonResolvingDigests, "%s", problem.Cause)
	default:
		j.Verdict = conditions.Unknown(ReasonDeploying, "Its pods are starting.")
	}

	// Only a pod can show that the trouble has passed. The autoscaler keeps one for an ordinary start by
	// itself, but only once, and it takes a pod that is ready and never reached for an idle one.
	forgotten := !last.Proven && f.Launched || f.ReadyPods > 0 && !f.Reached
	j.KeepOne = f.Resolved && (j.Verdict.IsFalse() || problem.Kind >= Blocked || last.Proven && !j.Verdict.IsTrue() || forgotten)
	return j
}

// hasMovedOn reports whether what the Revision failed on has gone, so that it has earned a new deadline.
func hasMovedOn(last conditions.Verdict, f Facts) bool {
	if !last.IsFalse() || last.Reason == ReasonDeadlineExceeded {
		return false
	}
	return f.Problem.Kind == Silent || f.Problem.Kind == Starting && f.Resolved && last.Reason == ReasonContainerMissing
}
