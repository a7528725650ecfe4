package proxy

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

// watchDelay is how long a request runs before its client is watched. Most are
// over by then, and are spared the cost of subscribing to a context.
const watchDelay = 25 * time.Millisecond

// forwarding is one call of Forward. The work is done on the handler's
// goroutine; a timer and the client's context interrupt it by cutting its link.
type forwarding struct {
	x        *Exchange
	upstream *Upstream
	opts     Options

	lastWrite atomic.Int64 // A time.Duration since arrival, kept only for the idle timeout.

	mu            sync.Mutex
	alarm         *alarm
	unwatchClient func() bool
	link          link     // What the handler's goroutine is waiting on, or nil.
	cause         *failure // Why it was interrupted, or nil.
	started       bool     // The response has begun.
	clientGone    bool
	over          bool
}

// link is something that a forwarding waits on.
type link interface {
	// cut makes the wait fail.
	cut()
	// halfClose says that no more will be sent, if that is possible without a cut.
	halfClose()
}

// cancelLink is a link that can only be cut.
type cancelLink func()

func (cancel cancelLink) cut() { cancel() }
func (cancelLink) halfClose()  {}

// watch starts the timeouts, and in due course listens for the client's leaving.
func (f *forwarding) watch() {
	wait := watchDelay
	if at, cause := f.opts.Timeouts.next(false, 0); cause != nil {
		wait = min(wait, at-time.Since(f.opts.Arrival))
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.sharesAlarm() {
		f.alarm = &f.x.conn.alarm
	} else {
		f.alarm = new(alarm)
	}
	f.alarm.set(f, wait)
}

func (f *forwarding) sharesAlarm() bool { return f.x.conn != nil && f.x.conn.express }

func (f *forwarding) unwatch() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.over = true
	rang := f.unwatchClient != nil // Then it may be set for minutes from now.
	f.alarm.release(rang || !f.sharesAlarm())
	if rang {
		f.unwatchClient()
	}
}

// onTimer works out afresh what is due, so that a write need not move the timer.
func (f *forwarding) onTimer() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.over {
		return
	}
	if f.unwatchClient == nil {
		f.unwatchClient = context.AfterFunc(f.x.ctx, f.onClientGone)
	}
	at, cause := f.opts.Timeouts.next(f.started, time.Duration(f.lastWrite.Load()))
	if cause == nil {
		return
	}
	if left := at - time.Since(f.opts.Arrival); left > 0 {
		f.alarm.set(f, left)
		return
	}
	f.interruptLocked(cause)
	if f.started {
		// The wait may be on a client that does not read.
		_ = http.NewResponseController(f.x.w).SetWriteDeadline(time.Now().Add(lingerTimeout))
	}
}

func (f *forwarding) onClientGone() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.clientGone = true
	switch {
	case !f.opts.OutliveClient:
		f.interruptLocked(errClientGone)
	case f.started && f.link != nil:
		// Or an endless stream would keep its slot until the timeout. Not before
		// the response: some servers would hang up and yet go on working.
		f.link.halfClose()
	}
}

// onBodyFailure ends a request whose body cannot be completed.
func (f *forwarding) onBodyFailure(cause *failure) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.opts.OutliveClient {
		f.interruptLocked(cause)
	} else if f.link != nil {
		f.link.halfClose()
	}
}

func (f *forwarding) interruptLocked(cause *failure) {
	if f.over || f.cause != nil {
		return
	}
	f.cause = cause
	if f.link != nil {
		f.link.cut()
	}
}

// attach names what is waited on from now, and cuts it at once if that is due.
func (f *forwarding) attach(l link) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.link = l
	if f.cause != nil {
		l.cut()
	}
}

// detach puts the link out of reach, and reports whether it is unharmed.
func (f *forwarding) detach() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.link = nil
	return f.cause == nil && !f.clientGone
}

// start notes that the response begins, unless an interruption came first.
func (f *forwarding) start() bool {
	f.x.stopInformational()
	f.wrote()
	f.mu.Lock()
	defer f.mu.Unlock()
	f.started = f.cause == nil
	if f.started && f.clientGone && f.link != nil {
		f.link.halfClose()
	}
	return f.started
}

// wrote restarts the idle timeout.
func (f *forwarding) wrote() {
	if f.opts.Timeouts.Idle > 0 {
		f.lastWrite.Store(int64(time.Since(f.opts.Arrival)))
	}
}

// interruption returns what went wrong other than at the upstream, or nil.
func (f *forwarding) interruption() *failure {
	f.mu.Lock()
	cause, gone := f.cause, f.clientGone
	f.mu.Unlock()
	if cause.isTimeout() {
		return cause
	}
	if f.x.body != nil {
		if broken := f.x.body.failure(); broken != nil {
			return broken
		}
	}
	if cause == nil && (gone || f.x.ctx.Err() != nil) {
		return errClientGone
	}
	return cause
}

// fail ends an attempt that brought no response. With untouched, the upstream
// is known not to have acted on the request.
func (f *forwarding) fail(err error, untouched bool) Result {
	f.x.stopInformational()
	if cause := f.interruption(); cause != nil {
		return f.refuse(cause, cause)
	}
	cause := errUpstreamFailed
	_, unreachable := errors.AsType[dialError](err)
	switch {
	case unreachable:
		cause, untouched = errUnreachable, true
	case errors.Is(err, errDeclined):
		cause, untouched = errDeclined, true
	}
	res := Result{Status: cause.status, Retry: true, Reason: cause.reason, Err: err}
	if safe := untouched || f.x.idempotent(); !safe || !f.x.rewind() {
		res = f.refuse(cause, err)
	}
	res.Unreachable = unreachable
	return res
}

// refuse answers with an error of our own.
func (f *forwarding) refuse(cause *failure, err error) Result {
	if cause == errClientGone {
		f.x.abort() // Or net/http would send 200 to a client that only half-closed.
	} else {
		f.x.closeIfDraining()
		WriteError(f.x.w, f.x.r, cause.status, cause.reason, cause.message)
	}
	return Result{Status: cause.status, Reason: cause.reason, Err: err}
}
