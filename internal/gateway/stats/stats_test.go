package stats

import (
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"ebbtide.dev/serving/internal/metrics"
	"ebbtide.dev/serving/internal/metrics/metricstest"
)

func TestPublishedBoundsAreStoredOnes(t *testing.T) {
	for _, s := range []scale{requestScale, wakingScale, legacyScale} {
		for _, ms := range s.millis {
			if !slices.Contains(bounds[:], ms) {
				t.Errorf("No stored bucket ends at %d ms", ms)
			}
		}
	}
}

func TestBucketsIncludeTheirBound(t *testing.T) {
	var h histogram
	for _, d := range []time.Duration{0, 10 * time.Millisecond, 10*time.Millisecond + 1, time.Second, time.Hour} {
		h.observe(d)
	}
	want := metrics.Distribution{Counts: []uint64{2, 2, 1}, Sum: 3601020}
	if diff := cmp.Diff(want, scale{time.Millisecond, []int64{10, 1000}}.sum(&h)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestManyStatusesMakeFewSeriesAndAllCount(t *testing.T) {
	r := Reading{Counts: new(Revision)}
	var clients sync.WaitGroup
	for range 4 {
		clients.Go(func() {
			for status := 200; status < 1000; status++ {
				r.Counts.Answered(status, time.Millisecond)
			}
		})
	}
	clients.Wait()

	series := metricstest.Read(t, r.Write, func(sink metrics.Sink) { r.WriteLegacy(sink, "pod") }).Named("ebbtide_requests_total")
	var total float64
	for _, n := range series {
		total += n
	}
	if len(series) != maxSeries+8 || total != 4*800 || series["ebbtide_requests_total{,unknown,,,5xx}"] != 400 {
		t.Errorf("Got %d series with %v requests: %v", len(series), total, series)
	}
}

func TestIdleRevisionIsNotActive(t *testing.T) {
	r, now := Reading{Counts: new(Revision)}, time.Now()
	for _, step := range []struct {
		name  string
		do    func()
		after time.Duration
		want  bool
	}{
		{"never used", func() {}, 0, false},
		{"answered", func() { r.Counts.Answered(200, 0) }, 0, true},
		{"quiet", func() {}, idleAfter - time.Minute, true},
		{"idle", func() {}, time.Minute, false},
		{"holding", func() { r.Waking = 1 }, 0, true},
		{"still holding", func() {}, 2 * idleAfter, true},
		{"served for another gateway", func() { r.Waking = 0; r.Counts.Served(200, "", 0, 0) }, 2 * idleAfter, true},
	} {
		step.do()
		if now = now.Add(step.after); r.Active(now) != step.want {
			t.Errorf("%s: Active() = %v", step.name, !step.want)
		}
	}
}

func TestCountingDoesNotAllocate(t *testing.T) {
	var g Gateway
	var r Revision
	if n := testing.AllocsPerRun(100, func() {
		r.Answered(200, time.Second)
		r.Served(200, "tag", time.Second, time.Second)
		g.Waited(&r, Wait{Waking: time.Second, Queued: time.Second})
		g.Answered(404)
	}); n != 0 {
		t.Errorf("%v allocations for each request", n)
	}
}

// BenchmarkCounting is what metrics add to a request that is not held, readings of the clock included.
func BenchmarkCounting(b *testing.B) {
	var g Gateway
	var r Revision
	arrival := time.Now()
	b.ReportAllocs()
	for b.Loop() {
		sent := time.Since(arrival)
		r.Served(200, "DISABLED", 0, time.Since(arrival)-sent)
		g.Waited(&r, Wait{})
		r.Answered(200, time.Since(arrival)-sent)
	}
}
