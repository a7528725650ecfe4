package gateway

import (
	"slices"
	"time"

	"ebbtide.dev/serving/internal/gateway/routing"
	"ebbtide.dev/serving/internal/gateway/stats"
	"ebbtide.dev/serving/internal/metrics"
)

// WriteMetrics is a metrics.Source.
func (g *Gateway) WriteMetrics(sink metrics.Sink) {
	g.stats.Write(sink)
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

// finish counts a request that has ended. One that passed through two gateways is counted once: its
// answer by the gateway that has the client, and its wait by the one that let it go.
func (req *request) finish() {
	g, rev := req.gateway, req.revision
	if rev != nil && req.endedHere {
		g.stats.Waited(&rev.stats, req.wait)
	}
	switch {
	case req.fromPeer, req.status == 0:
	case rev == nil:
		g.stats.Answered(req.status)
	default:
		rev.stats.Answered(req.status, time.Since(req.arrival))
	}
}

// noteWait records a spell in a queue, which has just ended.
func (req *request) noteWait(began time.Time, waking bool) {
	if waking {
		req.wait.Waking += time.Since(began)
	} else {
		req.wait.Queued += time.Since(began)
	}
}

// routeTag is Knative's route_tag. It never holds a client's text, which would make series without end.
func routeTag(dest routing.Destination, asked string) string {
	switch {
	case dest.Tag != "":
		return dest.Tag
	case !dest.DefaultRoute:
		return "DISABLED"
	case asked != "":
		return "UNDEFINED"
	}
	return "DEFAULT"
}
