// Package metricstest reads Sources in tests.
package metricstest

import (
	"strings"
	"testing"

	"ebbtide.dev/serving/internal/metrics"
)

// Series holds values under keys such as "name{value,value}". A histogram is its _count and _sum.
type Series map[string]float64

// Read scrapes sources. A series that comes twice fails the test, as it would a real scrape.
func Read(t testing.TB, sources ...metrics.Source) Series {
	s := sink{t, Series{}}
	for _, source := range sources {
		source(s)
	}
	return s.series
}

// Named returns the series whose key starts with prefix.
func (s Series) Named(prefix string) Series {
	found := Series{}
	for key, value := range s {
		if strings.HasPrefix(key, prefix) {
			found[key] = value
		}
	}
	return found
}

type sink struct {
	t      testing.TB
	series Series
}

func (s sink) Value(f *metrics.Family, value float64, labels ...string) {
	s.put(f.Name, value, labels)
}

func (s sink) Distribution(f *metrics.Family, d metrics.Distribution, labels ...string) {
	s.put(f.Name+"_count", float64(d.Count()), labels)
	s.put(f.Name+"_sum", d.Sum, labels)
}

func (s sink) put(name string, value float64, labels []string) {
	key := name + "{" + strings.Join(labels, ",") + "}"
	if _, twice := s.series[key]; twice {
		s.t.Errorf("%s comes twice", key)
	}
	s.series[key] = value
}
