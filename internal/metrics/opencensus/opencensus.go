// Package opencensus serves the metric names of Knative up to v1.18.
//
// OpenCensus is unmaintained, and this is our only use of it. Its stats package is avoided: that puts
// a lock on the request path, and can never drop a series.
package opencensus

import (
	"maps"
	"slices"
	"sync"

	ocprometheus "contrib.go.opencensus.io/exporter/prometheus"
	"github.com/prometheus/client_golang/prometheus"
	"go.opencensus.io/metric/metricdata"
	"go.opencensus.io/metric/metricproducer"

	"ebbtide.dev/serving/internal/metrics"
)

// Register puts metrics.ReadLegacy on Prometheus's default registry. Further calls do nothing, since
// a second exporter would repeat every series and fail the scrape.
func Register() error { return register() }

var register = sync.OnceValue(func() error {
	// Register the exporter before the producer. Otherwise the registry would accept only the names that exist at
	// this moment.
	_, err := ocprometheus.NewExporter(ocprometheus.Options{Registerer: prometheus.DefaultRegisterer})
	metricproducer.GlobalManager().AddProducer(producer{})
	return err
})

type producer struct{}

func (producer) Read() []*metricdata.Metric {
	sink := byFamily{}
	metrics.ReadLegacy(sink)
	return slices.Collect(maps.Values(sink))
}

type byFamily map[*metrics.Family]*metricdata.Metric

var types = map[metrics.Kind]metricdata.Type{
	metrics.KindGauge:     metricdata.TypeGaugeFloat64,
	metrics.KindCounter:   metricdata.TypeCumulativeFloat64,
	metrics.KindHistogram: metricdata.TypeCumulativeDistribution,
}

func (s byFamily) Value(f *metrics.Family, value float64, labels ...string) { s.add(f, value, labels) }

func (s byFamily) Distribution(f *metrics.Family, d metrics.Distribution, labels ...string) {
	buckets := make([]metricdata.Bucket, len(d.Counts))
	for i, count := range d.Counts {
		buckets[i].Count = int64(count)
	}
	s.add(f, &metricdata.Distribution{
		Count: int64(d.Count()), Sum: d.Sum, BucketOptions: &metricdata.BucketOptions{Bounds: f.Bounds}, Buckets: buckets,
	}, labels)
}

func (s byFamily) add(f *metrics.Family, value any, labels []string) {
	metric := s[f]
	if metric == nil {
		metric = &metricdata.Metric{Descriptor: metricdata.Descriptor{Name: f.Name, Description: f.Help, Type: types[f.Kind]}}
		for _, key := range f.Labels {
			metric.Descriptor.LabelKeys = append(metric.Descriptor.LabelKeys, metricdata.LabelKey{Key: key})
		}
		s[f] = metric
	}
	series := &metricdata.TimeSeries{Points: []metricdata.Point{{Value: value}}, LabelValues: make([]metricdata.LabelValue, len(labels))}
	for i, label := range labels {
		series.LabelValues[i] = metricdata.NewLabelValue(label)
	}
	metric.TimeSeries = append(metric.TimeSeries, series)
}
