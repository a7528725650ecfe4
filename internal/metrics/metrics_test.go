package metrics_test

import (
	"context"
	"strings"
	"testing"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/testutil"

	"ebbtide.dev/serving/internal/metrics"
	"ebbtide.dev/serving/internal/metrics/opencensus"
)

func TestBothPathsServeTheSameTextAndForget(t *testing.T) {
	names := []string{"test_pods", "test_count", "test_time"}
	pods, count := metrics.Gauge(names[0], "Pods.", metrics.ByRevision()...), metrics.Counter(names[1], "Count.")
	times := metrics.Histogram(names[2], "Time.", []float64{1, 5}, "code")
	source := func(sink metrics.Sink) {
		sink.Value(pods, 2, metrics.Revision{Namespace: "ns", Configuration: "app", Name: "app-1"}.Labels()...)
		sink.Value(count, 7)
		sink.Distribution(times, metrics.Distribution{Counts: []uint64{1, 2, 4}, Sum: 50}, "200")
	}
	const want = `# HELP test_count Count.
# TYPE test_count counter
test_count 7
# HELP test_pods Pods.
# TYPE test_pods gauge
test_pods{configuration_name="app",namespace_name="ns",revision_name="app-1",service_name="unknown"} 2
# HELP test_time Time.
# TYPE test_time histogram
test_time_bucket{code="200",le="1"} 1
test_time_bucket{code="200",le="5"} 3
test_time_bucket{code="200",le="+Inf"} 7
test_time_sum{code="200"} 50
test_time_count{code="200"} 7
`
	for name, publish := range map[string]func(context.Context, metrics.Source){"current": metrics.Publish, "legacy": metrics.PublishLegacy} {
		ctx, cancel := context.WithCancel(t.Context())
		publish(ctx, source)
		if err := opencensus.Register(); err != nil {
			t.Fatal(err)
		}
		if err := testutil.GatherAndCompare(prometheus.DefaultGatherer, strings.NewReader(want), names...); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		cancel()
		if n, err := testutil.GatherAndCount(prometheus.DefaultGatherer, names...); n != 0 || err != nil {
			t.Errorf("%s: %d series are left, error %v", name, n, err)
		}
	}
}
