package autoscaler

import (
	"math"
	"math/rand/v2"
	"testing"
	"time"
)

var epoch = time.Unix(1_000_000, 0)

func at(seconds int) time.Time { return epoch.Add(time.Duration(seconds) * time.Second) }

func TestMean(t *testing.T) {
	type record struct {
		second int
		level  float64
	}
	for _, tc := range []struct {
		name    string
		records []record
		second  int
		want    float64
	}{
		{"no load yet", nil, 5, 0},
		{"the first level counts at once", []record{{0, 7}}, 0, 7},
		{"a young series is averaged over its own age", []record{{0, 8}, {1, 4}}, 4, 5},
		{"an old series is averaged over the window", []record{{0, 100}, {20, 10}, {25, 0}}, 30, 5},
		{"load leaves the window", []record{{0, 5}, {1, 0}}, 11, 0},
		{"a short silence counts as zero load", []record{{0, 10}, {1, 0}, {9, 10}}, 10, 2},
		{"a window of silence starts the series afresh", []record{{0, 10}, {1, 0}, {11, 10}}, 12, 10},
	} {
		t.Run(tc.name, func(t *testing.T) {
			var h History
			for _, r := range tc.records {
				h.Record("rev", at(r.second), Load{Concurrency: r.level}, 10*time.Second)
			}
			if got := h.Mean("rev", at(tc.second), 10*time.Second).Concurrency; math.Abs(got-tc.want) > 1e-9 {
				t.Errorf("Mean() = %v, want %v", got, tc.want)
			}
		})
	}
}

func TestMeansMatchSecondBySecondSums(t *testing.T) {
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 0))
		seconds := 6 + rng.IntN(100)
		window := time.Duration(seconds) * time.Second
		alpha := max(0.2, 1-math.Pow(0.0001, 1/float64(seconds)))

		var h History
		levels := make([]float64, 300)
		for i := range levels {
			if i > 0 && rng.IntN(3) > 0 {
				levels[i] = levels[i-1]
				continue
			}
			levels[i] = 1 + 100*rng.Float64()
			h.Record("rev", at(i), Load{Requests: levels[i]}, window)
		}

		var sum, weighted float64
		for age := range seconds {
			level := levels[len(levels)-1-age]
			sum += level
			weighted += alpha * math.Pow(1-alpha, float64(age)) * level
		}
		now := at(len(levels))
		for name, pair := range map[string][2]float64{
			"Total":        {h.Total("rev", now, window).Requests, sum},
			"Mean":         {h.Mean("rev", now, window).Requests, sum / float64(seconds)},
			"WeightedMean": {h.WeightedMean("rev", now, window).Requests, weighted},
		} {
			if math.Abs(pair[0]/pair[1]-1) > 0.001 {
				t.Errorf("seed %d: %s() = %v, want %v", seed, name, pair[0], pair[1])
			}
		}
		if kept := len(h.series["rev"].levels); kept > seconds+1 {
			t.Errorf("seed %d: %d levels kept for a window of %d seconds", seed, kept, seconds)
		}
	}
}

func TestIdleSeriesAreForgotten(t *testing.T) {
	var h History
	h.Record("gone", at(0), Load{Requests: 1}, time.Minute)
	h.Record("gone", at(1), Load{}, time.Minute)
	h.Record("other", at(200), Load{Requests: 1}, time.Minute)
	if _, kept := h.series["gone"]; kept {
		t.Error("a series that has been idle for longer than its window is still held")
	}
}
