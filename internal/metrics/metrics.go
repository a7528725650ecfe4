// Package metrics turns state that a process keeps anyway into Prometheus series, at scrape time.
// Nothing is stored here, so a series goes as soon as its Source leaves it out.
package metrics

import (
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/prometheus/client_golang/prometheus"
)

type kind int

const (
	gauge kind = iota
	counter
	histogram
)

// Family is a metric's name and shape.
type Family struct {
	name, help string
	kind       kind
	labels     []string
	bounds     []float64
	desc       *prometheus.Desc
}

func newFamily(kind kind, name, help string, bounds []float64, labels []string) *Family {
	return &Family{name: name, help: help, kind: kind, labels: labels, bounds: bounds, desc: prometheus.NewDesc(name, help, labels, nil)}
}

// String returns the name.
func (f *Family) String() string { return f.name }

// Gauge describes a value that rises and falls.
func Gauge(name, help string, labels ...string) *Family {
	return newFamily(gauge, name, help, nil, labels)
}

// Counter describes a value that only rises.
func Counter(name, help string, labels ...string) *Family {
	return newFamily(counter, name, help, nil, labels)
}

// Histogram describes a distribution over buckets with these upper bounds.
func Histogram(name, help string, bounds []float64, labels ...string) *Family {
	return newFamily(histogram, name, help, bounds, labels)
}

// Distribution is the state of one histogram.
type Distribution struct {
	// Counts has one entry for each bound, and one for all above the last. They are not cumulative.
	Counts []uint64
	Sum    float64
}

// Count returns the number of observations.
func (d Distribution) Count() (n uint64) {
	for _, count := range d.Counts {
		n += count
	}
	return n
}

// Sink takes the series of one scrape. The labels are values, in the Family's order.
type Sink interface {
	Value(f *Family, value float64, labels ...string)
	Distribution(f *Family, d Distribution, labels ...string)
}

// Source gives a Sink each of its series once. Scrapes may overlap.
type Source func(Sink)

var current, legacy sources

// Publish serves source until ctx ends.
func Publish(ctx context.Context, source Source) { current.add(ctx, source) }

// PublishLegacy is Publish for the names of Knative up to v1.18.
func PublishLegacy(ctx context.Context, source Source) { legacy.add(ctx, source) }

// Register puts all that is published on Prometheus's default registry. Further calls do nothing.
func Register() error { return register() }

var register = sync.OnceValue(func() error {
	if err := prometheus.Register(collector{}); err != nil {
		return err
	}
	return registerOpenCensus()
})

type sources struct {
	mu  sync.Mutex
	all map[*Source]context.Context
}

func (s *sources) add(ctx context.Context, source Source) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.all == nil {
		s.all = map[*Source]context.Context{}
	}
	s.all[&source] = ctx
}

func (s *sources) read(sink Sink) {
	s.mu.Lock()
	maps.DeleteFunc(s.all, func(_ *Source, ctx context.Context) bool { return ctx.Err() != nil })
	live := slices.Collect(maps.Keys(s.all))
	s.mu.Unlock()
	for _, source := range live {
		(*source)(sink)
	}
}

type collector struct{}

// Describe says nothing, since Sources come and go.
func (collector) Describe(chan<- *prometheus.Desc) {}

func (collector) Collect(out chan<- prometheus.Metric) { current.read(prometheusSink(out)) }

type prometheusSink chan<- prometheus.Metric

func (s prometheusSink) Value(f *Family, value float64, labels ...string) {
	valueType := prometheus.GaugeValue
	if f.kind == counter {
		valueType = prometheus.CounterValue
	}
	metric, err := prometheus.NewConstMetric(f.desc, valueType, value, labels...)
	s.send(f, metric, err)
}

func (s prometheusSink) Distribution(f *Family, d Distribution, labels ...string) {
	buckets := make(map[float64]uint64, len(f.bounds))
	var below uint64
	for i, bound := range f.bounds {
		below += d.Counts[i]
		buckets[bound] = below
	}
	metric, err := prometheus.NewConstHistogram(f.desc, d.Count(), d.Sum, buckets, labels...)
	s.send(f, metric, err)
}

func (s prometheusSink) send(f *Family, metric prometheus.Metric, err error) {
	if err != nil {
		metric = prometheus.NewInvalidMetric(f.desc, err)
	}
	s <- metric
}
