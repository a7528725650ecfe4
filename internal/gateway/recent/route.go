package recent

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/protocol/activity"
)

// Request is one that has ended.
type Request struct {
	Arrival           time.Time
	Took, Held, InApp time.Duration
	Status            int
	// Revision is namespace/name. It, Pod and Reason are kept, so none may be a client's text.
	Revision, Pod, Reason string
}

// entry has a copy of the client's text, so that it takes no allocation and keeps no request alive.
type entry struct {
	ended                 int64 // Unix microseconds.
	held, inApp           time.Duration
	revision, pod, reason string
	status                uint16
	methodEnd, pathEnd    uint8
	text                  [100]byte
}

const maxMethod = 10

// period counts the requests that ended in one stretch of activity.PeriodSeconds.
type period struct {
	number           int64
	requests, errors int64
	latencies        [activity.Buckets]uint32
}

func periodOf(t time.Time) int64 { return t.Unix() / activity.PeriodSeconds }

// Route holds one Route's recent requests. The methods that a request calls do nothing on a nil Route.
type Route struct {
	store *Store
	uid   types.UID
	held  atomic.Int64

	mu sync.Mutex
	// entries is a ring, which begins at oldest. It and periods are nil while the Route has no recent request.
	entries []entry
	oldest  int
	periods *[2]period
	// total counts all that were ever added, so it is the number of the latest.
	total int64
}

// Hold adds to the count of requests that wait.
func (r *Route) Hold(change int64) {
	if r != nil {
		r.held.Add(change)
	}
}

// Add records a request. Of the client's text it keeps the method and the start of the path, without parameters, which can be session IDs.
func (r *Route) Add(method, path string, request Request) {
	if r == nil {
		return
	}
	ended := request.Arrival.Add(request.Took)
	e := entry{
		ended: ended.UnixMicro(), held: request.Held, inApp: request.InApp, status: uint16(request.Status),
		revision: request.Revision, pod: request.Pod, reason: request.Reason,
	}
	if i := strings.IndexAny(path, ";?"); i >= 0 {
		path = path[:i]
	}
	e.methodEnd = uint8(copy(e.text[:maxMethod], method))
	e.pathEnd = e.methodEnd + uint8(copy(e.text[e.methodEnd:], path))
	number, bucket := periodOf(ended), activity.BucketOf(request.Took)

	r.mu.Lock()
	defer r.mu.Unlock()
	if r.periods == nil {
		r.periods = new([2]period)
		r.store.active.Add(1)
	}
	if r.total++; r.oldest == 0 && len(r.entries) < r.store.share() {
		r.entries = append(r.entries, e)
	} else {
		r.entries[r.oldest], r.oldest = e, (r.oldest+1)%len(r.entries)
	}

	p := &r.periods[number%2]
	if p.number != number {
		*p = period{number: number}
	}
	p.requests++
	p.latencies[bucket]++
	if request.Status >= http.StatusInternalServerError {
		p.errors++
	}
}

func (r *Route) inOrder() []entry { return slices.Concat(r.entries[r.oldest:], r.entries[:r.oldest]) }

// trim keeps at most the latest of the entries that ended after a time.
func (r *Route) trim(most int, after time.Time) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if len(r.entries) == 0 || len(r.entries) <= most && r.entries[r.oldest].ended > after.UnixMicro() {
		return
	}
	kept := r.inOrder()[max(0, len(r.entries)-most):]
	for len(kept) > 0 && kept[0].ended <= after.UnixMicro() {
		kept = kept[1:]
	}
	if r.entries, r.oldest = slices.Clone(kept), 0; len(kept) == 0 {
		r.entries, r.periods = nil, nil
		r.store.active.Add(-1)
	}
}

// retire gives up the Route's share. Its periods stay, so that a request which is still open does not take one again.
func (r *Route) retire() {
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.periods != nil {
		r.store.active.Add(-1)
	}
	r.periods = new([2]period)
}

// since returns the requests after a cursor, how many more there were, and the next cursor.
func (r *Route) since(cursor int64) (requests []activity.Request, skipped, next int64) {
	r.mu.Lock()
	entries, total := r.inOrder(), r.total
	r.mu.Unlock()

	if cursor >= 0 && cursor <= total { // Otherwise there is none, or it is of an earlier Route of this name.
		skipped = max(0, total-cursor-int64(len(entries)))
		entries = entries[int64(len(entries))-(total-cursor-skipped):]
	}
	for _, e := range entries {
		_, revision, _ := strings.Cut(e.revision, "/")
		requests = append(requests, activity.Request{
			Ended: metav1.NewMicroTime(time.UnixMicro(e.ended)), Method: string(e.text[:e.methodEnd]), Path: string(e.text[e.methodEnd:e.pathEnd]),
			Status: int32(e.status), Reason: e.reason, Revision: revision, Pod: e.pod, HeldMicros: e.held.Microseconds(), AppMicros: e.inApp.Microseconds(),
		})
	}
	return requests, skipped, total
}

// summarize covers the last whole period.
func (r *Route) summarize(now time.Time) activity.Summary {
	summary, number := activity.Summary{Held: r.held.Load()}, periodOf(now)-1
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.periods != nil && r.periods[number%2].number == number {
		p := &r.periods[number%2]
		summary.Requests, summary.Errors = p.requests, p.errors
		for _, n := range p.latencies {
			summary.Latencies = append(summary.Latencies, int64(n))
		}
	}
	return summary
}
