package metrics

import (
	"maps"
	"slices"

	ocprometheus "contrib.go.opencensus.io/exporter/prometheus"
	"github.com/prometheus/client_golang/prometheus"
	"go.opencensus.io/metric/metricdata"
	"go.opencensus.io/metric/metricproducer"
)

// OpenCensus is unmaintained, and this file is our only use of it. Its stats package is avoided:
// that puts a lock on the request path, and can never drop a series.

// registerOpenCensus must run once: a second exporter would repeat every series, and fail the scrape.
func registerOpenCensus() error {
	// The exporter comes first. It would hold the registry to the names that it sees while registering.
	_, err := ocprometheus.NewExporter(ocprometheus.Options{Registerer: prometheus.DefaultRegisterer})
	metricproducer.GlobalManager().AddProducer(producer{})
	return err
}

type producer struct{}

func (producer) Read() []*metricdata.Metric {
	sink := openCensusSink{}
	legacy.read(sink)
	return slices.Collect(maps.Values(sink))
}

type openCensusSink map[*Family]*metricdata.Metric

var openCensusTypes = map[kind]metricdata.Type{
	gauge:     metricdata.TypeGaugeFloat64,
	counter:   metricdata.TypeCumulativeFloat64,
	histogram: metricdata.TypeCumulativeDistribution,
}

func (s openCensusSink) Value(f *Family, value float64, labels ...string) { s.add(f, value, labels) }

func (s openCensusSink) Distribution(f *Family, d Distribution, labels ...string) {
	buckets := make([]metricdata.Bucket, len(d.Counts))
	for i, count := range d.Counts {
		buckets[i].Count = int64(count)
	}
	s.add(f, &metricdata.Distribution{
		Count: int64(d.Count()), Sum: d.Sum, BucketOptions: &metricdata.BucketOptions{Bounds: f.bounds}, Buckets: buckets,
	}, labels)
}

func (s openCensusSink) add(f *Family, value any, labels []string) {
	metric := s[f]
	if metric == nil {
		metric = &metricdata.Metric{Descriptor: metricdata.Descriptor{Name: f.name, Description: f.help, Type: openCensusTypes[f.kind]}}
		for _, key := range f.labels {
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
