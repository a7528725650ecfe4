// Package stats counts a gateway's requests, and publishes the counts as metrics. Counting takes no
// lock, and allocates only for the first request of a given series.
package stats

import (
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"ebbtide.dev/serving/internal/protocol/report"
)

// maxSeries bounds the series that one app can cause by answering with many different statuses.
// Past it, new statuses are told apart by their class alone.
const maxSeries = 24

// Wait is how long a request was held.
type Wait struct {
	// Waking is the time for which its Revision had no pod, and Queued the time for which none had room.
	Waking, Queued time.Duration
}

// Revision counts one Revision's requests. The zero value is ready, and small until it is used.
type Revision struct {
	answers, served, apps table[histogram]
	waits                 atomic.Pointer[waits]
	rejected              atomic.Uint64
	ejections             table[atomic.Uint64] // The tag is the reason.

	// The number of requests at the last scrape, and when a scrape last found it changed.
	seen   atomic.Uint64
	seenAt atomic.Int64
}

type waits struct{ waking, queued histogram }

// Answered counts a request at the gateway that has its client.
func (r *Revision) Answered(status int, took time.Duration) {
	r.answers.at(series{status: status}).observe(took)
}

// Served counts a request at the gateway that sent it to a pod. The tag must be one of the Route's.
func (r *Revision) Served(status int, tag string, queued, inApp time.Duration) {
	r.served.at(series{status, tag}).observe(queued + inApp)
	r.apps.at(series{status: status}).observe(inApp)
}

// Rejected counts a request for which the queue had no room.
func (r *Revision) Rejected() { r.rejected.Add(1) }

// Ejected counts the ejection of a pod.
func (r *Revision) Ejected(reason report.Ejection) {
	r.ejections.at(series{tag: string(reason)}).Add(1)
}

// Gateway counts what belongs to no one Revision. The zero value is ready.
type Gateway struct {
	others table[atomic.Uint64]
	waking histogram
}

// Answered counts a request that was routed to no Revision.
func (g *Gateway) Answered(status int) { g.others.at(series{status: status}).Add(1) }

// Waited counts a request's Wait, at the gateway where the request ended.
func (g *Gateway) Waited(r *Revision, wait Wait) {
	if wait == (Wait{}) {
		return
	}
	if r.waits.Load() == nil {
		r.waits.CompareAndSwap(nil, new(waits))
	}
	if wait.Waking > 0 {
		r.waits.Load().waking.observe(wait.Waking)
		g.waking.observe(wait.Waking)
	}
	if wait.Queued > 0 {
		r.waits.Load().queued.observe(wait.Queued)
	}
}

// series is the labels that vary. A status below 100 is a class.
type series struct {
	status int
	tag    string
}

func (o series) code() string {
	if o.status < 100 {
		return strconv.Itoa(o.status) + "xx"
	}
	return strconv.Itoa(o.status)
}

func (o series) class() string { return o.code()[:1] + "xx" }

// table is a short list that is copied when it grows.
type table[T any] struct{ list atomic.Pointer[[]*row[T]] }

type row[T any] struct {
	series
	value T
}

func (t *table[T]) rows() []*row[T] { return deref(t.list.Load()) }

func deref[T any](list *[]T) []T {
	if list == nil {
		return nil
	}
	return *list
}

func (t *table[T]) at(o series) *T {
	for {
		list := t.list.Load()
		rows := deref(list)
		for _, r := range rows {
			if r.series == o {
				return &r.value
			}
		}
		if len(rows) >= maxSeries && o.status >= 100 {
			o = series{status: o.status / 100}
			continue
		}
		grown := append(slices.Clip(rows), &row[T]{series: o})
		t.list.CompareAndSwap(list, &grown)
	}
}
