// Package outlier finds the pods of a Revision that fail while their peers do not. Each gateway judges
// by its own requests. The package does no I/O and reads no clock: time is the number of Ticks.
//
// Envoy's outlier detection is the model, with one addition. A run of errors on one pod may be the fault
// of the requests: a pod that fails fast looks idle, so it attracts all of a client's bad requests. The
// only way to tell is to send those requests elsewhere. So there are two steps:
//
//	Serving ──a run of failures that is unusual among its peers──► suspended
//	suspended ──its trial request fails too, and the peers go on succeeding──► ejected
//
// A suspended pod gets one trial request at a time, with back-off. It returns to service when a trial
// succeeds (three in a row, once it is ejected), or when its peers turn out to fail as well. The
// controller replaces only a pod that is ejected.
package outlier

import (
	"math"
	"slices"
	"sync"

	"ebbtide.dev/serving/internal/protocol/report"
)

// A tick is a second.
const (
	// minErrors is the shortest run of errors that suspends a pod.
	minErrors = 2
	// maxExpectedRuns: a run of errors is unusual if, at the peers' error rate, their recent requests
	// would be expected to hold fewer such runs than this.
	maxExpectedRuns = 0.01
	// Unanswered requests are unusual if the peers have answered minPeerSuccesses meanwhile, and would
	// fail so many in a row with less than maxHangChance. The bar is low, as it only leads to a trial request.
	minPeerSuccesses = 3
	maxHangChance    = 0.1
	// maxEjectionChance bounds the chance that a pod which is no worse than its peers has the record
	// for which it is ejected. Where the peers fail too, runs occur all the time, and sooner or later one
	// would meet that bar by luck. Then maxNoisyChance applies.
	maxEjectionChance = 1e-3
	maxNoisyChance    = 1e-5
	trialsToRecover   = 3

	// decay is what is left of an outcome's weight after a tick, so "recent" is about ten ticks.
	decay           = 0.9
	succeedingTicks = 10
	// A request counts as failed once it has waited patienceFactor times as long as the slowest response
	// of the last slowestTicks, rounded up to a whole tick.
	patienceFactor = 3
	slowestTicks   = 60
	// streamTicks is when a trial request whose response has begun has passed. It may never end.
	streamTicks = 3
	// sharedTicks is how long most pods must be failing before all of them return to service.
	sharedTicks = 3
)

// backoffTicks is how long a pod is paused, by the number of trials that it has failed.
var backoffTicks = [...]int{2, 5, 10, 20, 30}

// tally counts requests, and how many of them failed.
type tally struct{ all, failed float64 }

func (t tally) plus(u tally) tally { return tally{t.all + u.all, t.failed + u.failed} }

// minus keeps its result a possible one, since a request may fail long after it was counted.
func (t tally) minus(u tally) tally {
	failed := max(t.failed-u.failed, 0)
	return tally{max(t.all-u.all, failed), failed}
}

// chanceOfRun returns the chance that n requests in a row fail at this tally's rate.
func (t tally) chanceOfRun(n int) float64 {
	if t.failed <= 0 {
		return 0
	}
	return math.Pow(t.failed/max(t.all, t.failed), float64(n))
}

func (t tally) isUnusualRun(n int) bool {
	return max(t.all, t.failed)*t.chanceOfRun(n) < maxExpectedRuns
}

// chanceOfAllFailing is Fisher's exact test: the chance that a pod's n requests all fail, if failures
// fall at random on those and on the peers' requests in t. Unlike a rate, it allows for a small sample.
func (t tally) chanceOfAllFailing(n int) float64 {
	chance := 1.0
	for i := range n {
		chance *= (t.failed + float64(i+1)) / (t.all + float64(i+1))
	}
	return chance
}

// Detector judges the pods of one Revision. The zero value is ready, and safe for concurrent use.
type Detector struct {
	mu   sync.Mutex
	pods []*Pod
	tick int
	// total holds all outcomes so far.
	total tally
	// slowest is how many whole ticks the slowest response of late took to begin, and slowestAt when.
	slowest, slowestAt int
	// sharedFor is for how many ticks more than half of the pods have been failing.
	sharedFor int
	changed   bool
}

// NewPod returns an empty record. The pod is judged once it has been given to SetPods.
func (d *Detector) NewPod() *Pod {
	p := &Pod{detector: d, respondedAt: -1}
	p.batch.Store(&Batch{pod: p})
	return p
}

// SetPods names the pods that could be in service, and keeps the slice. It returns their Phases, of which
// at least half are Serving. A pod that is left out keeps its Phase and Ejected.
func (d *Detector) SetPods(pods []*Pod) (phases []Phase) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.pods = pods
	d.collect()
	d.judge(nil)
	for _, p := range pods {
		phases = append(phases, p.phase)
	}
	return phases
}

// Tick must be called once a second. It reports whether a Phase or an Ejected has changed, or some pod
// is AwaitingTrial. It also returns the pods that have just fallen silent: they have a request that is
// overdue, and have answered no other since. Their machine may be dead.
func (d *Detector) Tick() (changed bool, silent []*Pod) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.collect()
	d.tick++
	d.sharedFor++
	if d.tick-d.slowestAt > slowestTicks+d.patience() {
		d.slowest = 0
	}
	for _, p := range d.pods {
		p.recent = tally{p.recent.all * decay, p.recent.failed * decay}
		if p.successes > 0 {
			p.succeededAt = d.tick
		}
		p.successes = 0
		if d.ageBatches(p) && !p.silenceReported {
			p.silenceReported, silent = true, append(silent, p)
		}
		if p.phase == Paused && d.tick >= p.trialAt {
			p.enter(AwaitingTrial)
		}
		changed = changed || p.phase == AwaitingTrial
	}
	return d.judge(nil) || changed, silent
}

// ageBatches starts a new batch, and counts the requests that have waited too long as failures.
func (d *Detector) ageBatches(p *Pod) (silent bool) {
	if b := p.batch.Load(); b.unanswered.Load() > 0 {
		b.closedAt, p.older = d.tick, append(p.older, b)
		p.batch.Store(&Batch{pod: p})
	}
	p.batch.Load().totalBefore = d.total

	p.overdue = false
	p.older = slices.DeleteFunc(p.older, func(b *Batch) bool {
		n, age := int(b.unanswered.Load()), d.tick-b.closedAt
		// A pod that answers other requests is not hanging. It has a long poll, or a slow upload.
		quiet := n > 0 && p.respondedAt < b.closedAt
		if quiet && age > d.slowest {
			since := d.total.minus(b.totalBefore)
			silent, p.overdue = true, p.overdue || since.all-since.failed >= minPeerSuccesses
		}
		switch {
		case n == 0 && b == p.trial && age >= streamTicks:
			p.succeed(b)
		case age < d.patience():
			return n == 0 && b != p.trial
		case n > 0:
			d.count(p, tally{float64(n), float64(n)})
			if quiet || b == p.trial {
				p.fail(b, n, report.EjectedHanging, b.totalBefore)
			}
		}
		return true
	})
	return silent
}

// patience is how many ticks a request may wait for its response to begin.
func (d *Detector) patience() int { return patienceFactor * (d.slowest + 1) }

func (d *Detector) noteSlowResponse(b *Batch) {
	d.mu.Lock()
	defer d.mu.Unlock()
	// How long a suspended pod takes says nothing about what is normal.
	if took := d.tick - b.closedAt; took >= d.slowest && b.pod.phase == Serving {
		d.slowest, d.slowestAt = took, d.tick
	}
}

// collect takes in the responses that requests have counted without the lock.
func (d *Detector) collect() {
	for _, p := range d.pods {
		if p.responses.Load() == 0 {
			continue
		}
		n := p.responses.Swap(0)
		d.count(p, tally{all: float64(n)})
		p.successes += int(n)
		p.respondedAt, p.silenceReported = d.tick, false
		if p.streak == 0 || p.cause != report.EjectedHanging {
			continue
		}
		// The pod seemed to hang, and has now responded.
		if !p.ejected {
			p.streak = 0
			p.restore()
		} else if p.phase == Paused {
			p.enter(AwaitingTrial)
		}
	}
}

func (d *Detector) count(p *Pod, t tally) { p.recent, d.total = p.recent.plus(t), d.total.plus(t) }

// judge suspends, ejects and restores pods, and reports whether anything has changed since it last ran.
// justFailed is the pod, if any, whose error is the reason for the call.
func (d *Detector) judge(justFailed *Pod) (changed bool) {
	// The peers are the pods that are not failing, so that two sick pods do not excuse each other.
	var peers, serving, streaks tally
	failing := 0
	for _, p := range d.pods {
		if p.phase == Serving {
			serving = serving.plus(p.recent)
		}
		if p.failing() {
			failing++
			streaks = streaks.plus(tally{float64(p.streak), float64(p.streak)})
		} else {
			// Errors come sooner than answers. Without the open requests, one error at the start of a burst
			// would be the peers' whole record, and excuse any run.
			peers = peers.plus(p.recent).plus(tally{all: float64(p.batch.Load().unanswered.Load())})
		}
	}

	if failing > len(d.pods)/2 {
		d.shareBlame(serving)
	} else {
		d.sharedFor = 0
		for _, p := range d.pods {
			if p.failing() && !p.ejected {
				d.judgeSuspect(p, p == justFailed, peers, d.total.minus(p.totalBefore).minus(streaks))
			}
		}
	}
	changed, d.changed = d.changed, false
	return changed
}

// shareBlame handles failures that most pods have. They come from the requests or from a dependency, and
// taking pods out of service would not help.
func (d *Detector) shareBlame(serving tally) {
	// A short burst of errors among its peers does not clear a pod that has a worse record than theirs.
	keep := len(d.pods) / 2
	for _, p := range d.pods {
		worse := p.ejected || (p.phase != Serving && serving.isUnusualRun(p.streak))
		if worse && keep > 0 && d.sharedFor < sharedTicks {
			keep--
			continue
		}
		// These failures must not count against the pod that happens to recover last.
		p.streak, p.totalBefore = min(p.streak, minErrors), d.total
		p.restore()
	}
}

// judgeSuspect compares a failing pod with its peers: with their recent outcomes, and with those since
// the pod's streak began.
func (d *Detector) judgeSuspect(p *Pod, justFailed bool, recent, since tally) {
	hangs := p.cause == report.EjectedHanging
	// Errors from before the suspension count as minErrors at most, as they may be one client's burst.
	evidence := min(p.streak, minErrors+p.failedTrials)
	unusual := recent.isUnusualRun(p.streak)
	tried := p.failedTrials > 0
	if hangs {
		evidence = p.streak
		unusual = since.all-since.failed >= minPeerSuccesses && recent.chanceOfRun(p.streak) < maxHangChance
		// No trial is possible if traffic has stopped, or if the hung requests fill the pod's slots.
		tried = tried || (p.phase == AwaitingTrial && d.tick-p.trialAt >= patienceFactor)
	}

	maxChance := maxEjectionChance
	if math.Round(max(since.failed, recent.failed)) > 0 {
		maxChance = maxNoisyChance
	}

	switch {
	case !unusual:
		p.restore()
	case p.phase == Serving && hangs:
		// The balancer avoids a pod with open requests, so without a trial we would learn no more of it.
		p.enter(AwaitingTrial)
	case p.phase == Serving && justFailed:
		p.pause()
	case tried && evidence > 1 && since.chanceOfAllFailing(evidence) < maxChance:
		p.ejected, d.changed = true, true
	}
}
