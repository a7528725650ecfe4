package harness

import (
	"cmp"
	"context"
	"fmt"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// LoadSpec describes a load of POSTs, which nothing on the way may replay. Only Host is needed.
type LoadSpec struct {
	Host, Path string
	// Body is "x" by default.
	Body string
	// Callers each have one request open at a time. The default is 1.
	Callers int
	// Pause is each caller's rest between requests. The default is 20 ms.
	Pause time.Duration
	// No request starts after Requests (default 50,000) or Duration (default 10 minutes).
	Requests int
	Duration time.Duration
}

// Outcome is what became of one request. It has a Response or an Err.
type Outcome struct {
	Sent time.Time
	*Response
	Err error
}

// Failed says whether the request got anything but a 200.
func (o Outcome) Failed() bool { return o.Err != nil || o.Status != http.StatusOK }

func (o Outcome) String() string {
	sent := o.Sent.UTC().Format("15:04:05.000")
	if o.Err != nil {
		return fmt.Sprintf("sent at %s: %v", sent, o.Err)
	}
	return fmt.Sprintf("sent at %s, after %v: %v", sent, o.Took, o.Response)
}

// Outcomes are in the order in which the requests ended.
type Outcomes []Outcome

// Failures returns those that got anything but a 200.
func (all Outcomes) Failures() Outcomes {
	return slices.DeleteFunc(slices.Clone(all), func(o Outcome) bool { return !o.Failed() })
}

// Bodies counts the 200s by their body.
func (all Outcomes) Bodies() map[string]int {
	return all.countSuccesses(func(r *Response) string { return r.Body })
}

// Pods counts the 200s by the pod that answered.
func (all Outcomes) Pods() map[string]int { return all.countSuccesses((*Response).Pod) }

func (all Outcomes) countSuccesses(key func(*Response) string) map[string]int {
	counts := map[string]int{}
	for _, o := range all {
		if !o.Failed() {
			counts[key(o.Response)]++
		}
	}
	return counts
}

// Since returns the requests that were sent after a time.
func (all Outcomes) Since(t time.Time) Outcomes {
	return slices.DeleteFunc(slices.Clone(all), func(o Outcome) bool { return !o.Sent.After(t) })
}

// Slowest is the longest that an answer took.
func (all Outcomes) Slowest() (slowest time.Duration) {
	for _, o := range all {
		if o.Err == nil {
			slowest = max(slowest, o.Took)
		}
	}
	return slowest
}

// Load is a running load.
type Load struct {
	env     *Env
	stop    context.CancelFunc
	callers sync.WaitGroup

	mu       sync.Mutex
	outcomes Outcomes
}

// StartLoad sends requests in the background until a limit, Stop or the end of the test.
func (c *Client) StartLoad(spec LoadSpec) *Load {
	requests, abort := context.WithCancel(c.env.Ctx)
	running, stop := context.WithTimeout(requests, cmp.Or(spec.Duration, 10*time.Minute))
	load := &Load{env: c.env, stop: stop}
	var left atomic.Int64
	left.Store(int64(cmp.Or(spec.Requests, 50_000)))
	for range cmp.Or(spec.Callers, 1) {
		load.callers.Go(func() {
			for running.Err() == nil && left.Add(-1) >= 0 {
				outcome := Outcome{Sent: time.Now()}
				outcome.Response, outcome.Err = c.Do(requests, Request{Method: http.MethodPost, Host: spec.Host, Path: spec.Path, Body: cmp.Or(spec.Body, "x")})
				load.mu.Lock()
				load.outcomes = append(load.outcomes, outcome)
				load.mu.Unlock()
				select {
				case <-time.After(cmp.Or(spec.Pause, 20*time.Millisecond)):
				case <-running.Done():
				}
			}
		})
	}
	c.env.T.Cleanup(func() {
		abort()
		load.callers.Wait()
	})
	return load
}

// Outcomes returns those of the requests that have ended so far.
func (l *Load) Outcomes() Outcomes {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Clone(l.outcomes)
}

// WaitAnswer waits until a request that ends from now on gets 200 and this body.
func (l *Load) WaitAnswer(body string) {
	l.env.T.Helper()
	before := len(l.Outcomes())
	l.env.Eventually(fmt.Sprintf("the load is answered %q", body), func() error {
		if bodies := l.Outcomes()[before:].Bodies(); bodies[body] == 0 {
			return fmt.Errorf("the answers are %v", bodies)
		}
		return nil
	})
}

// Next waits until n requests that are sent from now on have ended, and returns those that have.
func (l *Load) Next(n int) (next Outcomes) {
	l.env.T.Helper()
	now := time.Now()
	l.env.Eventually(fmt.Sprintf("%d more requests have ended", n), func() error {
		if next = l.Outcomes().Since(now); len(next) < n {
			return fmt.Errorf("%d have", len(next))
		}
		return nil
	})
	return next
}

// Wait returns once the load has reached one of its limits and its last request has ended.
func (l *Load) Wait() Outcomes {
	l.callers.Wait()
	return l.Outcomes()
}

// Stop starts no more requests, and waits for the open ones.
func (l *Load) Stop() Outcomes {
	l.stop()
	return l.Wait()
}

// ExpectNoFailures fails the test unless there were requests and each got 200. It returns its argument.
func (e *Env) ExpectNoFailures(all Outcomes) Outcomes {
	e.T.Helper()
	if len(all) == 0 {
		e.T.Error("No request was sent")
	}
	if failures := all.Failures(); len(failures) > 0 {
		e.T.Errorf("%d of %d requests failed", len(failures), len(all))
		for _, failure := range failures[:min(len(failures), 5)] {
			e.T.Log(failure)
		}
	}
	return all
}
