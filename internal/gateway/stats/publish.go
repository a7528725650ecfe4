package stats

import (
	"time"

	"ebbtide.dev/serving/internal/metrics"
)

// idleAfter is how long a Revision's series are published after its last request. The counts are
// kept, so a series that returns does not restart at zero.
const idleAfter = 30 * time.Minute

var (
	requestScale = scale{time.Second, []int64{1, 5, 10, 20, 40, 100, 250, 500, 1000, 2000, 5000, 10000, 20000, 50000, 100000, 300000}}
	wakingScale  = scale{time.Second, []int64{100, 250, 500, 1000, 1500, 2000, 3000, 5000, 10000, 20000, 50000, 100000, 300000}}

	requests = metrics.Counter("ebbtide_requests_total", "Requests for a Revision that have ended.", metrics.ByRevision("code")...)
	duration = metrics.Histogram("ebbtide_request_duration_seconds", "Time from a request's arrival to the end of its answer.", requestScale.bounds(), metrics.ByRevision()...)
	inFlight = metrics.Gauge("ebbtide_requests_in_flight", "Requests open on a Revision's pods.", metrics.ByRevision()...)
	held     = metrics.Gauge("ebbtide_requests_held", "Requests that wait for a first pod (waking) or for room on one (queued).", metrics.ByRevision("state")...)
	rejected = metrics.Counter("ebbtide_requests_rejected_total", "Requests refused because too many were held.", metrics.ByRevision()...)
	queued   = metrics.Histogram("ebbtide_queue_duration_seconds", "Time that requests waited for room on a pod.", requestScale.bounds(), metrics.ByRevision()...)
	waking   = metrics.Histogram("ebbtide_cold_start_duration_seconds", "Time that requests waited for a Revision with no pod.", wakingScale.bounds(), metrics.ByRevision()...)

	ejected   = metrics.Gauge("ebbtide_pods_ejected", "Pods that this gateway has taken out of service.", metrics.ByRevision()...)
	ejections = metrics.Counter("ebbtide_ejections_total", "Times that this gateway took a pod out of service.", metrics.ByRevision("reason")...)

	allWaking = metrics.Histogram("ebbtide_gateway_cold_start_duration_seconds", "Time that requests waited for any Revision with no pod.", wakingScale.bounds())
	others    = metrics.Counter("ebbtide_gateway_other_requests_total", "Requests that were routed to no Revision.", "code")
)

// Reading is a Revision at the time of a scrape.
type Reading struct {
	metrics.Revision
	Counts *Revision

	InFlight, Waking, Queued int
	// Ejected is a number of pods.
	Ejected int
	// Concurrency is the mean number of requests held or in flight, over the last second.
	Concurrency float64
}

// Active reports whether the Revision has had a request lately.
func (r Reading) Active(now time.Time) bool {
	total := r.Counts.rejected.Load()
	for _, t := range []*table[histogram]{&r.Counts.answers, &r.Counts.apps} {
		for _, row := range t.rows() {
			for i := range row.value.counts {
				total += row.value.counts[i].Load()
			}
		}
	}
	if r.Counts.seen.Swap(total) != total || r.InFlight+r.Waking+r.Queued > 0 {
		r.Counts.seenAt.Store(now.Unix())
	}
	return now.Sub(time.Unix(r.Counts.seenAt.Load(), 0)) < idleAfter
}

// Write gives sink the Revision's series.
func (r Reading) Write(sink metrics.Sink) {
	labels := r.Labels()
	sink.Value(inFlight, float64(r.InFlight), labels...)
	sink.Value(held, float64(r.Waking), r.Labels("waking")...)
	sink.Value(held, float64(r.Queued), r.Labels("queued")...)
	sink.Value(rejected, float64(r.Counts.rejected.Load()), labels...)
	sink.Value(ejected, float64(r.Ejected), labels...)
	for _, row := range r.Counts.ejections.rows() {
		sink.Value(ejections, float64(row.value.Load()), r.Labels(row.tag)...)
	}

	var all []*histogram
	for _, row := range r.Counts.answers.rows() {
		all = append(all, &row.value)
		sink.Value(requests, float64(requestScale.sum(&row.value).Count()), r.Labels(row.code())...)
	}
	writeUnlessEmpty := func(f *metrics.Family, d metrics.Distribution) {
		if d.Count() > 0 {
			sink.Distribution(f, d, labels...)
		}
	}
	writeUnlessEmpty(duration, requestScale.sum(all...))
	if waits := r.Counts.waits.Load(); waits != nil {
		writeUnlessEmpty(waking, wakingScale.sum(&waits.waking))
		writeUnlessEmpty(queued, requestScale.sum(&waits.queued))
	}
}

// Write gives sink the gateway's own series.
func (g *Gateway) Write(sink metrics.Sink) {
	// Unlike a Revision's, this one is there from the start, so that rate() misses no cold start.
	sink.Distribution(allWaking, wakingScale.sum(&g.waking))
	for _, row := range g.others.rows() {
		sink.Value(others, float64(row.value.Load()), row.code())
	}
}
