package queue

import (
	"net/http"
	"sync/atomic"
	"time"

	"ebbtide.dev/serving/internal/protocol/report"
)

// openBits is the width of the count of open requests within Meter.work.
const openBits = 20

var clockZero = time.Now()

// Meter measures a Revision's load without a lock. Its counters only rise; Sample takes differences.
type Meter struct {
	// work holds the number of open requests in its low bits, and above them the sum of all end times
	// less all start times, in microseconds. Sharing a word makes each change one atomic add, and the
	// sum may wrap, since only differences are used.
	work atomic.Uint64

	requests, responses, errors atomic.Uint64

	last totals
}

type totals struct {
	at                                time.Time
	area, requests, responses, errors uint64
}

func ticks(t time.Time) uint64 { return uint64(t.Sub(clockZero).Microseconds()) << openBits }

// Arrived counts a new request.
func (m *Meter) Arrived() { m.requests.Add(1) }

// Open starts a span in which a request counts towards concurrency.
func (m *Meter) Open(now time.Time) { m.work.Add(1 - ticks(now)) }

// Close ends what Open started.
func (m *Meter) Close(now time.Time) { m.work.Add(ticks(now) - 1) }

// Answered counts a response.
func (m *Meter) Answered(status int) {
	m.responses.Add(1)
	if status >= http.StatusInternalServerError {
		m.errors.Add(1)
	}
}

// Sample returns the load since the previous call; the first only starts the measurement. Calls must
// not overlap.
func (m *Meter) Sample(now time.Time) report.Load {
	work := m.work.Load()
	open := work & (1<<openBits - 1)
	last := m.last
	// Errors are read first, so that they never exceed the responses in total.
	m.last = totals{at: now, area: work - open + open*ticks(now), errors: m.errors.Load(), responses: m.responses.Load(), requests: m.requests.Load()}

	seconds := now.Sub(last.at).Seconds()
	if last.at.IsZero() || seconds <= 0 {
		return report.Load{}
	}
	// A request that read the clock just before a Sample can make the next area slightly negative.
	area := time.Duration(max(int64(m.last.area-last.area)>>openBits, 0)) * time.Microsecond
	return report.Load{
		Concurrency: area.Seconds() / seconds,
		Requests:    float64(m.last.requests-last.requests) / seconds,
		Responses:   float64(m.last.responses-last.responses) / seconds,
		Errors:      float64(m.last.errors-last.errors) / seconds,
	}
}
