// Package autoscaler holds the rules on how many pods a Revision gets: History averages its load, Decider
// turns load into pods, and ScaleLimits gives the range that the result must stay in. It calls no API.
package autoscaler

import (
	"math"
	"sync"
	"time"
)

// Load is a Revision's traffic at one moment. All but Concurrency are rates per second.
type Load struct {
	Concurrency, Requests, Responses, Errors float64
}

func (l Load) plus(other Load, weight float64) Load {
	return Load{
		Concurrency: l.Concurrency + other.Concurrency*weight,
		Requests:    l.Requests + other.Requests*weight,
		Responses:   l.Responses + other.Responses*weight,
		Errors:      l.Errors + other.Errors*weight,
	}
}

const sweepEvery = time.Minute

// History remembers recent load by key. A load holds until the next is recorded, so an idle Revision
// costs neither memory nor ticks. The zero value is ready for concurrent use.
type History struct {
	mu      sync.Mutex
	series  map[string]*series
	sweptAt time.Time
}

type series struct {
	keep   time.Duration
	levels []level
}

type level struct {
	from time.Time
	load Load
}

// Record sets the load from now on. keep is the longest window that will be asked for; after a silence
// that long the series starts afresh.
func (h *History) Record(key string, now time.Time, load Load, keep time.Duration) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.sweep(now)

	s := h.series[key]
	if s == nil || s.expired(now) {
		if load == (Load{}) {
			return
		}
		s = &series{}
		h.series[key] = s
	}
	s.keep = keep
	if len(s.levels) == 0 || s.levels[len(s.levels)-1].load != load {
		s.levels = append(s.levels, level{now, load})
	}
	for len(s.levels) > 1 && now.Sub(s.levels[1].from) >= keep {
		s.levels = s.levels[1:]
	}
}

func (h *History) sweep(now time.Time) {
	if h.series == nil {
		h.series = map[string]*series{}
	}
	if now.Sub(h.sweptAt) < sweepEvery {
		return
	}
	h.sweptAt = now
	for key, s := range h.series {
		if s.expired(now) {
			delete(h.series, key)
		}
	}
}

func (s *series) expired(now time.Time) bool {
	last := s.levels[len(s.levels)-1]
	return last.load == (Load{}) && now.Sub(last.from) >= s.keep
}

// Mean returns the mean load over the window, or since the series began if that is less.
func (h *History) Mean(key string, now time.Time, window time.Duration) Load {
	return h.mean(key, now, window, func(age float64) float64 { return age })
}

// WeightedMean is Mean with each second counting less than the one after it.
func (h *History) WeightedMean(key string, now time.Time, window time.Duration) Load {
	// The oldest second keeps at most a ten-thousandth of the weight.
	decay := min(0.8, math.Pow(0.0001, 1/max(1, window.Seconds())))
	return h.mean(key, now, window, func(age float64) float64 { return -math.Pow(decay, age) })
}

// Total returns the load summed over the window, which turns rates into counts.
func (h *History) Total(key string, now time.Time, window time.Duration) Load {
	total, _, _ := h.integrate(key, now, window, func(age float64) float64 { return age })
	return total
}

func (h *History) mean(key string, now time.Time, window time.Duration, cumulative func(float64) float64) Load {
	total, weight, latest := h.integrate(key, now, window, cumulative)
	if weight == 0 {
		return latest
	}
	return Load{}.plus(total, 1/weight)
}

// integrate weighs each level by how much cumulative grows over the ages, in seconds, that it spans.
func (h *History) integrate(key string, now time.Time, window time.Duration, cumulative func(age float64) float64) (total Load, weight float64, latest Load) {
	h.mu.Lock()
	defer h.mu.Unlock()
	s := h.series[key]
	if s == nil {
		return Load{}, 0, Load{}
	}
	var younger time.Duration
	for i := len(s.levels) - 1; i >= 0 && younger < window; i-- {
		older := max(younger, min(window, now.Sub(s.levels[i].from)))
		w := cumulative(older.Seconds()) - cumulative(younger.Seconds())
		total, weight, younger = total.plus(s.levels[i].load, w), weight+w, older
	}
	return total, weight, s.levels[len(s.levels)-1].load
}
