package state

import (
	"slices"
	"time"

	"ebbtide.dev/serving/internal/gateway/stats"
	"ebbtide.dev/serving/internal/protocol/report"
)

// reportUsedTimeout bounds the delay that a controller which does not read can add to a request.
const reportUsedTimeout = 10 * time.Millisecond

// reportLoad runs every report.Interval.
func (s *State) reportLoad() {
	s.mu.Lock()
	defer s.mu.Unlock()
	now := time.Now()
	for set, rev := range s.revisionOf {
		rev.load = rev.Meter.Sample(now)
		s.tickOutliers(rev, s.podsOf[set])
		rev.closeOverdueStreams(s.podsOf[set])
		rev.countAwaited(s.podsOf[set])
		s.reportRevision(rev)
	}
	for _, p := range s.pods {
		if p.entry.InFlight() == 0 {
			p.reportedUsed.Store(false)
		}
		s.reportPod(p)
	}
	s.Publisher.Flush()
}

func (s *State) reportPod(p *Pod) (changed bool) {
	if p.deleted {
		return false
	}
	// Read the flag before the count: a request that skips ReportUsed because of the flag is in the count.
	reportedUsed := p.reportedUsed.Load()
	entry := report.Pod{InFlight: p.entry.InFlight()}
	health := s.health(p)
	entry.Ejected, entry.Suspected, entry.Succeeding = health.Ejected, health.Suspected, health.Succeeding
	if entry.InFlight == 0 {
		entry.Drained = p.facts.drainRequest
	}
	if spec := s.specOfPod(p); spec != nil && spec.Limit > 0 {
		entry.Used = reportedUsed || entry.InFlight > 0
	}
	return s.Publisher.SetPod(p.entry.UID, entry)
}

func (s *State) reportRevision(rev *Revision) (changed bool) {
	spec := rev.Spec()
	if spec == nil {
		return false
	}
	entry := report.Revision{Load: rev.load, Held: rev.Queue.Held(), Awaited: rev.awaited, Yielded: rev.yielded, Released: rev.yielded != 0}
	for _, p := range s.podsOf[spec.pods] {
		entry.Reached = entry.Reached || p.reached
		entry.Released = entry.Released && p.entry.InFlight() == 0
	}
	return s.Publisher.SetRevision(spec.pods.revision, entry)
}

// reportRelease runs when a request ends on a pod that is out of service. A drain or a handover may be waiting for that.
func (s *State) reportRelease(p *Pod) {
	s.mu.Lock()
	defer s.mu.Unlock()
	changed := s.reportPod(p)
	if rev := s.revisionOf[p.facts.set]; rev != nil && rev.yielded != 0 {
		changed = s.reportRevision(rev) || changed
	}
	if changed {
		s.Publisher.Flush()
	}
}

// ReportHeld reports at once that a Revision has begun to hold requests.
func (s *State) ReportHeld(rev *Revision) {
	if rev.Queue.Held() == 0 {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.reportRevision(rev) {
		s.Publisher.Flush()
	}
}

// ReportUsed tells the controllers that a pod with a containerConcurrency is about to get a request.
// If this gateway then crashes, they know which pods may still be working on its requests.
func (s *State) ReportUsed(p *Pod) {
	if p.reportedUsed.Load() {
		return
	}
	s.mu.Lock()
	s.reportPod(p)
	s.mu.Unlock()
	s.Publisher.Sync(reportUsedTimeout)
	p.reportedUsed.Store(true)
}

// Readings returns the metrics of the Revisions that have had a request lately.
func (s *State) Readings() []stats.Reading {
	s.mu.Lock()
	all := make([]stats.Reading, 0, len(s.revisionOf))
	for set, rev := range s.revisionOf {
		reading := stats.Reading{Revision: rev.names, Counts: &rev.Stats, Concurrency: rev.load.Concurrency}
		reading.Waking, reading.Queued = rev.Queue.Waiting()
		for _, p := range s.podsOf[set] {
			reading.InFlight += p.entry.InFlight()
			if p.ejected != "" {
				reading.Ejected++
			}
		}
		all = append(all, reading)
	}
	s.mu.Unlock()

	now := time.Now()
	return slices.DeleteFunc(all, func(reading stats.Reading) bool { return !reading.Active(now) })
}
