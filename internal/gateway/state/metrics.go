package state

import (
	"slices"
	"time"

	"ebbtide.dev/serving/internal/gateway/stats"
)

// Readings returns the metrics of the Revisions that have had a request lately.
func (s *State) Readings() []stats.Reading {
	s.mu.Lock()
	all := make([]stats.Reading, 0, len(s.revisionOf))
	for set, rev := range s.revisionOf {
		reading := stats.Reading{Revision: rev.names, Counts: &rev.Stats, Concurrency: rev.load.Concurrency}
		reading.Waking, reading.Queued = rev.Queue.Waiting()
		for _, p := range s.podsOf[set] {
			reading.InFlight += p.entry.InFlight()
		}
		all = append(all, reading)
	}
	s.mu.Unlock()

	now := time.Now()
	return slices.DeleteFunc(all, func(reading stats.Reading) bool { return !reading.Active(now) })
}
