package recent

import (
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"ebbtide.dev/serving/internal/protocol/activity"
)

var start = time.Unix(1_800_000_000, 0)

func ask(s *Store, namespace, route string, after map[string]int64) activity.Status {
	return s.answer(activity.Query{Namespace: namespace, Spec: activity.Spec{Route: route, After: after}}, start.Add(activity.PeriodSeconds*time.Second))
}

// Whatever is added, trimmed and asked in between, a follower gets each request once and in order, or is told that it was skipped.
func TestAFollowerMissesNothingUnnoticed(t *testing.T) {
	for seed := range uint64(200) {
		rng, s := rand.New(rand.NewPCG(seed, 0)), NewStore("gateway")
		route := s.Set("ns", "web", "uid")
		cursor, added, accounted := ask(s, "ns", "web", nil).Cursor, 0, 0
		for range 30 {
			for range rng.IntN(1 << rng.IntN(10)) {
				route.Add("GET", strconv.Itoa(added), Request{Arrival: start})
				added++
			}
			if rng.IntN(3) == 0 {
				route.trim(rng.IntN(mostShare), start.Add(-time.Second))
			}
			got := ask(s, "ns", "web", cursor)
			cursor, accounted = got.Cursor, accounted+int(got.Skipped)
			for _, request := range got.Requests {
				if request.Path != strconv.Itoa(accounted) {
					t.Fatalf("seed %d: got request %s, want %d", seed, request.Path, accounted)
				}
				accounted++
			}
			if accounted != added || len(route.entries) > mostShare {
				t.Fatalf("seed %d: %d of %d requests are accounted for, and %d are kept", seed, accounted, added, len(route.entries))
			}
		}
	}
}

func TestRoutesShareTheBudgetAndGiveItBack(t *testing.T) {
	const routes = 1024
	s := NewStore("gateway")
	for i := range routes {
		route := s.Set("ns", strconv.Itoa(i), "uid")
		for range mostShare {
			route.Add("GET", "/", Request{Arrival: start})
		}
	}
	s.trim(start)
	for name, route := range s.routes["ns"] {
		if len(route.entries) != budget/routes {
			t.Fatalf("Route %s keeps %d requests, want %d", name, len(route.entries), budget/routes)
		}
	}

	gone := s.routes["ns"]["0"]
	s.Set("ns", "0", "")
	gone.Add("GET", "/", Request{Arrival: start})
	if got := ask(s, "ns", "1", nil); len(got.Requests) == 0 || s.Set("ns", "1", "another") == nil || len(ask(s, "ns", "1", got.Cursor).Requests) > 0 {
		t.Error("A new Route has the requests of the old one of its name")
	}
	if s.trim(start.Add(maxAge)); s.active.Load() != 0 || len(ask(s, "ns", "2", nil).Requests) > 0 {
		t.Errorf("After an hour %d Routes still have a share", s.active.Load())
	}
}

func TestOnlyTheNamespacesOwnAreShown(t *testing.T) {
	s := NewStore("gateway")
	web, other := s.Set("ns", "web", "1"), s.Set("other", "web", "2")
	other.Add("GET", "/secret", Request{Arrival: start})
	web.Add("GET", "/cart;jsessionid=secret", Request{Arrival: start, Status: 200, Revision: "ns/web-00001", Held: time.Second})
	web.Add(strings.Repeat("M", 200), "/"+strings.Repeat("x", 200), Request{Arrival: start, Status: 503})
	web.Add("GET", "/next-period", Request{Arrival: start.Add(activity.PeriodSeconds * time.Second)})
	web.Hold(1)

	got := activity.Merge([]activity.Status{ask(s, "ns", "web", nil)})
	var lines []string
	for _, request := range got.Requests {
		lines = append(lines, request.Method+" "+request.Path+" "+request.Revision)
	}
	if diff := cmp.Diff([]string{"GET /cart web-00001", "MMMMMMMMMM /" + strings.Repeat("x", 89) + " ", "GET /next-period "}, lines); diff != "" {
		t.Errorf("requests (-want +got):\n%s", diff)
	}
	want := []activity.Summary{{Route: "web", Requests: 2, Errors: 1, Held: 1, MedianMicros: 100, P99Micros: 100}}
	if diff := cmp.Diff(want, activity.Merge([]activity.Status{ask(s, "ns", "", nil)}).Summaries); diff != "" {
		t.Errorf("summaries (-want +got):\n%s", diff)
	}
}

func BenchmarkAdd(b *testing.B) {
	route := NewStore("gateway").Set("ns", "web", "uid")
	b.ReportAllocs()
	for b.Loop() {
		route.Add("GET", "/api/v1/orders/12345", Request{Arrival: start, Took: time.Millisecond, Status: 200, Revision: "ns/web-00001"})
	}
}
