package activity

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"time"
)

// Latencies are counted in buckets. Each bound is 19% above the one before, from 100 µs to about 20 minutes.
const (
	Buckets          = 96
	bucketsPerDouble = 4
	firstBound       = 100 * time.Microsecond
)

// BucketOf returns the index of the first bucket whose bound is not below d, or of the last.
func BucketOf(d time.Duration) int {
	return min(int(math.Ceil(bucketsPerDouble*math.Log2(float64(max(d, firstBound))/float64(firstBound)))), Buckets-1)
}

// quantile returns, in microseconds, the bound of the bucket that holds it.
func quantile(latencies []int64, count int64, share float64) int64 {
	rank := int64(math.Ceil(share * float64(count)))
	for bucket, n := range latencies {
		if rank -= n; rank <= 0 && n > 0 {
			return int64(math.Ceil(float64(firstBound.Microseconds()) * math.Exp2(float64(bucket)/bucketsPerDouble)))
		}
	}
	return 0
}

// Merge makes one answer of those of several gateways.
func Merge(answers []Status) Status {
	all, sums := Status{Cursor: map[string]int64{}}, map[string]*Summary{}
	for _, answer := range answers {
		all.Requests, all.Skipped = append(all.Requests, answer.Requests...), all.Skipped+answer.Skipped
		maps.Copy(all.Cursor, answer.Cursor)
		for _, part := range answer.Summaries {
			if sums[part.Route] == nil {
				sums[part.Route] = &Summary{Route: part.Route, Latencies: make([]int64, Buckets)}
			}
			sums[part.Route].add(part)
		}
	}

	slices.SortStableFunc(all.Requests, func(a, b Request) int { return a.Ended.Compare(b.Ended.Time) })
	excess := max(0, len(all.Requests)-MaxRequests)
	all.Requests, all.Skipped = all.Requests[excess:], all.Skipped+int64(excess)

	for _, sum := range sums {
		sum.MedianMicros, sum.P99Micros = quantile(sum.Latencies, sum.Requests, 0.5), quantile(sum.Latencies, sum.Requests, 0.99)
		sum.Latencies = nil
		all.Summaries = append(all.Summaries, *sum)
	}
	slices.SortFunc(all.Summaries, func(a, b Summary) int { return cmp.Compare(a.Route, b.Route) })
	return all
}

func (s *Summary) add(part Summary) {
	s.Requests, s.Errors, s.Held = s.Requests+part.Requests, s.Errors+part.Errors, s.Held+part.Held
	for bucket, n := range part.Latencies {
		s.Latencies[min(bucket, Buckets-1)] += n
	}
}
