package stats

import (
	"time"

	"ebbtide.dev/serving/internal/metrics"
)

var (
	legacyScale = scale{time.Millisecond, []int64{
		5, 10, 20, 40, 60, 80, 100, 150, 200, 250, 300, 350, 400, 450, 500, 600, 700, 800, 900, 1000, 2000, 5000, 10000, 20000, 50000, 100000,
	}}

	// Knative's activator holds requests as the gateway does, so the gateway publishes its metrics.
	legacyConcurrency = metrics.Gauge("activator_request_concurrency", "Requests held or in flight.", metrics.ByRevision("pod_name", "container_name")...)
	legacyAnswers     = newLegacyPair("activator_request", "requests that a gateway took from clients", "pod_name", "container_name")
	// These two are kept by Revision, not by pod, and so lack the labels of a pod.
	legacyServed = newLegacyPair("revision_request", "requests sent to a pod, with their wait for room on it", "route_tag")
	legacyApps   = newLegacyPair("revision_app_request", "requests sent to a pod")
)

type legacyPair struct{ count, latencies *metrics.Family }

func newLegacyPair(prefix, what string, labels ...string) legacyPair {
	labels = metrics.ByRevision(append(labels, "response_code", "response_code_class")...)
	return legacyPair{
		metrics.Counter(prefix+"_count", "Number of "+what+".", labels...),
		metrics.Histogram(prefix+"_latencies", "Milliseconds taken by "+what+".", legacyScale.bounds(), labels...),
	}
}

func (p legacyPair) write(sink metrics.Sink, row *row[histogram], labels []string) {
	d := legacyScale.sum(&row.value)
	labels = append(labels, row.code(), row.class())
	sink.Value(p.count, float64(d.Count()), labels...)
	sink.Distribution(p.latencies, d, labels...)
}

// WriteLegacy gives sink the Revision's series under Knative's names. The pod is the gateway's own.
func (r Reading) WriteLegacy(sink metrics.Sink, pod string) {
	const container = "gateway"
	sink.Value(legacyConcurrency, r.Concurrency, r.Labels(pod, container)...)
	for _, row := range r.Counts.answers.rows() {
		legacyAnswers.write(sink, row, r.Labels(pod, container))
	}
	for _, row := range r.Counts.served.rows() {
		legacyServed.write(sink, row, r.Labels(row.tag))
	}
	for _, row := range r.Counts.apps.rows() {
		legacyApps.write(sink, row, r.Labels())
	}
}
