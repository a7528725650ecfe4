// Package metrics turns state that a process keeps anyway into Prometheus series, at scrape time. Nothing is stored
// here, so a series disappears as soon as its Source stops writing it.
package metrics

import (
	"context"
	"maps"
	"slices"
	"sync"

	"github.com/prometheus/client_golang/prometheus"
)

// Kind is a Prometheus type.
type Kind int

// The kinds of Family.
const (
	KindGauge Kind = iota
	KindCounter
	KindHistogram
)

// Family is a metric's name and shape. It never changes.
type Family struct {
	Name, Help string
	Kind       Kind
	Labels     []string
	Bounds     []float64
	desc       *prometheus.Desc
}

func newFamily(kind Kind, name, help string, bounds []float64, labels []string) *Family {
	return &Family{Name: name, Help: help, Kind: kind, Labels: labels, Bounds: bounds, desc: prometheus.NewDesc(name, help, labels, nil)}
}

// Gauge describes a value that rises and falls.
func Gauge(name, help string, labels ...string) *Family {
	return newFamily(KindGauge, name, help, nil, labels)
}

// Counter describes a value that only rises.
func Counter(name, help string, labels ...string) *Family {
	return newFamily(KindCounter, name, help, nil, labels)
}

// Histogram describes a distribution over buckets with these upper bounds.
func Histogram(name, help string, bounds []float64, labels ...string) *Family {
	return newFamily(KindHistogram, name, help, bounds, labels)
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

// PublishLegacy is Publish for the names of Knative up to v1.18. Package opencensus serves them.
func PublishLegacy(ctx context.Context, source Source) { legacy.add(ctx, source) }

// ReadLegacy gives sink all that PublishLegacy was given.
func ReadLegacy(sink Sink) { legacy.read(sink) }

// Sources can be added and removed at any time, so they share one collector on Prometheus's default registry.
func init() { prometheus.MustRegister(collector{}) }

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
	// Remove it now rather than at the next scrape, which may never come.
	context.AfterFunc(ctx, func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.all, &source)
	})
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

// Describe sends nothing, which makes this an unchecked collector that may return any series.
func (collector) Describe(chan<- *prometheus.Desc) {}

func (collector) Collect(out chan<- prometheus.Metric) { current.read(prometheusSink(out)) }

type prometheusSink chan<- prometheus.Metric

func (s prometheusSink) Value(f *Family, value float64, labels ...string) {
	valueType := prometheus.GaugeValue
	if f.Kind == KindCounter {
		valueType = prometheus.CounterValue
	}
	metric, err := prometheus.NewConstMetric(f.desc, valueType, value, labels...)
	s.send(f, metric, err)
}

func (s prometheusSink) Distribution(f *Family, d Distribution, labels ...string) {
	buckets := make(map[float64]uint64, len(f.Bounds))
	var below uint64
	for i, bound := range f.Bounds {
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
