package gateway

import (
	"slices"
	"time"

	"ebbtide.dev/serving/internal/gateway/stats"
	"ebbtide.dev/serving/internal/metrics"
)

// WriteMetrics is a metrics.Source.
func (g *Gateway) WriteMetrics(sink metrics.Sink) {
	g.stats.Write(sink)
	g.journal.WriteMetrics(sink)
	for _, reading := range g.readings() {
		reading.Write(sink)
	}
}

// WriteLegacyMetrics is a metrics.Source of Knative's names.
func (g *Gateway) WriteLegacyMetrics(sink metrics.Sink) {
	for _, reading := range g.readings() {
		reading.WriteLegacy(sink, g.cfg.PodName)
	}
}

// readings returns the Revisions that exist and are in use.
func (g *Gateway) readings() []stats.Reading {
	g.mu.Lock()
	all := make([]stats.Reading, 0, len(g.revisionOf))
	for set, rev := range g.revisionOf {
		reading := stats.Reading{Revision: rev.names, Counts: &rev.stats, Concurrency: rev.load.Concurrency}
		reading.Waking, reading.Queued = rev.pool.Waiting()
		for _, p := range g.podsOf[set] {
			reading.InFlight += p.slot.InFlight()
		}
		all = append(all, reading)
	}
	g.mu.Unlock()

	now := time.Now()
	return slices.DeleteFunc(all, func(reading stats.Reading) bool { return !reading.Active(now) })
}
