package outlier

import (
	"sync/atomic"

	"ebbtide.dev/serving/internal/protocol/report"
)

// Phase says which requests a pod may get.
type Phase int

// The phases. A pod in any but Serving is suspended.
const (
	// Serving: any.
	Serving Phase = iota
	// Paused: none, until its back-off ends.
	Paused
	// AwaitingTrial: the next one, which is then its trial request.
	AwaitingTrial
	// OnTrial: none, until the trial request has an outcome.
	OnTrial
)

// Status is what a Detector has decided about a pod.
type Status struct {
	Phase Phase
	// Ejected is set once the pod is known to be an outlier, and not only suspected.
	Ejected report.Ejection
	// Suspected means that the pod is suspended, or is about to be if it stays silent, and is not Ejected.
	Suspected bool
	// Succeeding means that the pod has answered without failure lately, and is not failing now.
	Succeeding bool
}

// Outcome is what one request shows about the pod that it was sent to.
type Outcome int

// The outcomes.
const (
	// Succeeded: the pod responded, and not with an error.
	Succeeded Outcome = iota
	// Failed: the pod responded with an error, or broke the connection.
	Failed
	// Unanswered: the client or a timeout ended the request before the pod responded.
	Unanswered
	// Void: the request says nothing about the pod.
	Void
)

// Pod is the record of one run of a pod's containers. A request that succeeds on a healthy pod takes
// no lock and allocates nothing.
type Pod struct {
	detector *Detector

	// batch takes the requests that are sent until the next Tick.
	batch atomic.Pointer[Batch]
	// responses counts those that the Detector has not collected yet.
	responses atomic.Int64
	// watched means that the pod has a streak or is suspended, so that a success may change something.
	watched atomic.Bool

	// The rest is guarded by the Detector's lock.

	// recent holds the pod's outcomes, with older ones weighing less.
	recent tally
	// older lists the batches from before the last Tick that have unanswered requests.
	older []*Batch
	// respondedAt and succeededAt are ticks. successes counts those since the last Tick.
	respondedAt, succeededAt, successes int
	// silenceReported means that Tick has named the pod as silent since it last responded.
	silenceReported bool
	// overdue means that at the last Tick the pod was silent, and its peers were not.
	overdue bool

	// streak counts the failures since the last success, and cause is the kind of the latest.
	streak int
	cause  report.Ejection
	// totalBefore is the Detector's total from when the streak began.
	totalBefore tally

	phase                      Phase
	ejected                    bool
	trial                      *Batch
	trialAt                    int
	failedTrials, passedTrials int
}

// Batch stands for the requests that were sent to a pod between two Ticks, or for one trial request.
// Counting them together gives each request an age without a timer or an allocation of its own.
type Batch struct {
	pod        *Pod
	unanswered atomic.Int32

	// Guarded by the Detector's lock.
	closedAt    int
	totalBefore tally
}

// Status returns what has been decided about the pod.
func (p *Pod) Status() Status {
	d := p.detector
	d.mu.Lock()
	defer d.mu.Unlock()
	status := Status{Phase: p.phase, Succeeding: !p.failing() && p.succeededAt > 0 && d.tick-p.succeededAt <= succeedingTicks}
	if p.ejected {
		status.Ejected = p.cause
	} else {
		status.Suspected = p.phase != Serving || p.overdue
	}
	return status
}

// Begin notes that a request is being sent to the pod. The caller calls Responded on the result when
// the response begins, and End when the request is over.
func (p *Pod) Begin() *Batch {
	b := p.batch.Load()
	if p.watched.Load() {
		d := p.detector
		d.mu.Lock()
		defer d.mu.Unlock()
		if p.phase == AwaitingTrial {
			b = &Batch{pod: p, closedAt: d.tick + 1, totalBefore: d.total}
			p.phase, p.trial, p.older = OnTrial, b, append(p.older, b)
		}
	}
	b.unanswered.Add(1)
	return b
}

// Responded notes that a response has begun. However long it then lasts, the pod is not hanging.
func (b *Batch) Responded() {
	p := b.pod
	b.unanswered.Add(-1)
	p.responses.Add(1)
	if b != p.batch.Load() {
		p.detector.noteSlowResponse(b)
	}
}

// End notes a request's outcome, and whether Responded was called for it. It reports whether the Phase
// or Ejected of any of the Detector's pods has changed.
func (b *Batch) End(outcome Outcome, responded bool) (changed bool) {
	p, d := b.pod, b.pod.detector
	// An Unanswered request stays in the count, and becomes a failure once it would have waited too long.
	// Otherwise impatient clients would hide a pod that hangs.
	if !responded && outcome != Unanswered {
		b.unanswered.Add(-1)
	}
	if outcome != Failed && !p.watched.Load() {
		return false
	}

	d.mu.Lock()
	defer d.mu.Unlock()
	d.collect()
	switch {
	case outcome == Failed:
		if responded { // It was counted as a success then.
			p.successes--
			d.count(p, tally{all: -1})
		}
		if p.phase != Serving && b != p.trial {
			break // It was sent before the pod was suspended, and is no news.
		}
		d.count(p, tally{all: 1, failed: 1})
		p.fail(b, 1, report.EjectedErrors, d.total)
		return d.judge(p)
	case outcome == Succeeded:
		p.succeed(b)
	case outcome == Void && b == p.trial:
		p.enter(AwaitingTrial)
	}
	return d.judge(nil)
}

// failing reports whether the pod may be an outlier. One error is too common to say so.
func (p *Pod) failing() bool {
	return p.ejected || p.streak >= minErrors || (p.streak > 0 && p.cause == report.EjectedHanging)
}

// fail adds n requests of a batch to the streak.
func (p *Pod) fail(b *Batch, n int, cause report.Ejection, totalBefore tally) {
	if p.streak == 0 {
		p.totalBefore = totalBefore
	}
	p.streak, p.cause = p.streak+n, cause
	p.watched.Store(true)
	if b == p.trial {
		p.failedTrials, p.passedTrials = p.failedTrials+1, 0
		p.pause()
	}
}

func (p *Pod) succeed(b *Batch) {
	if p.phase != Serving && b != p.trial {
		return // It was sent before the pod was suspended, perhaps while the pod was still well.
	}
	p.streak = 0
	if p.passedTrials++; p.ejected && p.passedTrials < trialsToRecover {
		p.enter(AwaitingTrial)
	} else {
		p.restore()
	}
}

func (p *Pod) pause() {
	p.enter(Paused)
	p.trialAt = p.detector.tick + backoffTicks[min(p.failedTrials, len(backoffTicks)-1)]
}

func (p *Pod) restore() {
	p.detector.changed = p.detector.changed || p.ejected
	p.ejected, p.failedTrials, p.passedTrials = false, 0, 0
	p.enter(Serving)
}

func (p *Pod) enter(phase Phase) {
	p.detector.changed = p.detector.changed || phase != p.phase
	p.phase, p.trial, p.trialAt = phase, nil, p.detector.tick
	p.watched.Store(p.streak > 0 || phase != Serving)
}
