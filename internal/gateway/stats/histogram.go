package stats

import (
	"slices"
	"sync/atomic"
	"time"

	"ebbtide.dev/serving/internal/metrics"
)

// bounds are in milliseconds. Every published histogram takes its own from among them.
var bounds = [...]int64{
	1, 5, 10, 20, 40, 60, 80, 100, 150, 200, 250, 300, 350, 400, 450, 500, 600, 700, 800, 900, 1000,
	1500, 2000, 3000, 5000, 10000, 20000, 50000, 100000, 300000,
}

type histogram struct {
	counts [len(bounds) + 1]atomic.Uint64
	// micros is the sum. With a thousand requests always open it takes centuries to overflow.
	micros atomic.Uint64
}

func (h *histogram) observe(d time.Duration) {
	i := 0
	for i < len(bounds) && d > time.Duration(bounds[i])*time.Millisecond {
		i++
	}
	h.counts[i].Add(1)
	h.micros.Add(uint64(max(d.Microseconds(), 0)))
}

// scale is a published histogram's unit, and its bounds in milliseconds.
type scale struct {
	unit   time.Duration
	millis []int64
}

func (s scale) bounds() []float64 {
	inUnits := make([]float64, len(s.millis))
	for i, ms := range s.millis {
		inUnits[i] = float64(time.Duration(ms)*time.Millisecond) / float64(s.unit)
	}
	return inUnits
}

// sum adds histograms up, in the buckets of s.
func (s scale) sum(histograms ...*histogram) metrics.Distribution {
	d := metrics.Distribution{Counts: make([]uint64, len(s.millis)+1)}
	for _, h := range histograms {
		for i := range h.counts {
			bucket := len(s.millis)
			if i < len(bounds) {
				bucket, _ = slices.BinarySearch(s.millis, bounds[i])
			}
			d.Counts[bucket] += h.counts[i].Load()
		}
		d.Sum += float64(h.micros.Load()) / float64(s.unit/time.Microsecond)
	}
	return d
}
