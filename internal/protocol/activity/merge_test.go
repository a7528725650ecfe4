package activity

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestQuantilesAreAtMostAFifthTooHigh(t *testing.T) {
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 0))
		var all []time.Duration
		answers := make([]Status, 1+rng.IntN(4))
		for i := range answers {
			part := Summary{Route: "web", Requests: 1 + rng.Int64N(300), Latencies: make([]int64, Buckets)}
			for range part.Requests {
				took := time.Duration(float64(firstBound) * math.Exp2(22*rng.Float64()))
				part.Latencies[BucketOf(took)]++
				all = append(all, took)
			}
			answers[i].Summaries = []Summary{part}
		}
		slices.Sort(all)
		sum := Merge(answers).Summaries[0]
		for share, got := range map[float64]int64{0.5: sum.MedianMicros, 0.99: sum.P99Micros} {
			want := all[int(math.Ceil(share*float64(len(all))))-1].Microseconds()
			if got < want || float64(got) > 1.2*float64(want)+1 || sum.Requests != int64(len(all)) {
				t.Fatalf("seed %d: quantile %v of %d requests is %d µs, want %d of %d", seed, share, sum.Requests, got, want, len(all))
			}
		}
	}
}

func TestMergeKeepsTheLatestRequestsInOrder(t *testing.T) {
	answers := []Status{{Skipped: 3, Cursor: map[string]int64{"a": 1}}, {Cursor: map[string]int64{"b": 2}}}
	for i := range MaxRequests + 10 {
		answers[i%2].Requests = append(answers[i%2].Requests, Request{Ended: metav1.NewMicroTime(time.Unix(int64(i), 0))})
	}
	got := Merge(answers)
	if got.Skipped != 13 || len(got.Cursor) != 2 || len(got.Requests) != MaxRequests {
		t.Fatalf("Got %d requests, %d skipped and the cursor %v", len(got.Requests), got.Skipped, got.Cursor)
	}
	for i, request := range got.Requests {
		if request.Ended.Unix() != int64(10+i) {
			t.Fatalf("Request %d ended at %d", i, request.Ended.Unix())
		}
	}
}
