package proxy

import (
	"context"
	"errors"
	"net/http"
	"sync"
	"sync/atomic"
	"time"
)

// watchDelay is how long a request runs before we watch for its client to leave. Most requests are over by
// then, and so avoid the cost of subscribing to a context.
const watchDelay = 25 * time.Millisecond

// forwarding is one call of Forward. The work is done on the handler's goroutine. A timeout or the client's
// leaving interrupts it by aborting whatever it is waiting on.
type forwarding struct {
	x        *Exchange
	upstream *Upstream
	opts     Options

	lastWrite    atomic.Int64 // A time.Duration since arrival, kept only for the idle timeout.
	confirmation atomic.Int32 // See confirm.go.

	mu            sync.Mutex
	timer         *requestTimer
	unwatchClient func() bool
	waitingOn     interruptible // What the handler's goroutine is waiting on, or nil.
	cause         *failure      // Why it was interrupted, or nil.
	started       bool          // The response has begun.
	clientGone    bool
	over          bool

	// See stream.go.
	format                       format
	announced, closing, midFrame bool
}

// interruptible is something that a forwarding waits on: a connection, a stream, a dial or the client's body.
type interruptible interface {
	// abort makes the wait fail.
	abort()
	// halfClose tells the upstream that no more will be sent, if that is possible without aborting.
	halfClose()
}

// cancelFunc is an interruptible that can only be aborted.
type cancelFunc func()

func (cancel cancelFunc) abort() { cancel() }
func (cancelFunc) halfClose()    {}

// watch starts the timer that enforces the timeouts and, after watchDelay, watches for the client to leave.
func (f *forwarding) watch() {
	wait := watchDelay
	if at, cause := f.opts.Timeouts.next(false, 0); cause != nil {
		wait = min(wait, at-time.Since(f.opts.Arrival))
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.sharesTimer() {
		f.timer = &f.x.conn.timer
	} else {
		f.timer = new(requestTimer)
	}
	f.timer.set(f, wait)
}

func (f *forwarding) sharesTimer() bool { return f.x.conn != nil && f.x.conn.fastPath.Load() }

func (f *forwarding) unwatch() {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.over = true
	fired := f.unwatchClient != nil // A timer that has fired may have been reset to minutes from now, so stop it.
	f.timer.release(fired || !f.sharesTimer())
	if fired {
		f.unwatchClient()
	}
	if f.announced {
		f.announced = false
		f.opts.Streams.Ended(f)
	}
}

// onTimer works out again which timeout is due. Writes of the response therefore need not reset the timer.
func (f *forwarding) onTimer() {
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.over {
		return
	}
	if f.unwatchClient == nil {
		f.unwatchClient = context.AfterFunc(f.x.ctx, f.onClientGone)
		f.announceStreamLocked()
	}
	at, cause := f.opts.Timeouts.next(f.started, time.Duration(f.lastWrite.Load()))
	if cause == nil {
		return
	}
	if left := at - time.Since(f.opts.Arrival); left > 0 {
		f.timer.set(f, left)
		return
	}
	f.interruptLocked(cause)
	if f.started {
		// The handler may be blocked in a write to a client that does not read.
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
	case f.started && f.waitingOn != nil:
		// Tell the app, or an endless stream would keep its slot until the timeout. We do not tell it
		// before the response starts, because some servers would then hang up but go on working.
		f.waitingOn.halfClose()
	}
}

// onBodyFailure ends a request whose body cannot be completed.
func (f *forwarding) onBodyFailure(cause *failure) {
	f.mu.Lock()
	defer f.mu.Unlock()
	if !f.opts.OutliveClient {
		f.interruptLocked(cause)
	} else if f.waitingOn != nil {
		f.waitingOn.halfClose()
	}
}

func (f *forwarding) interruptLocked(cause *failure) {
	if f.over || f.cause != nil {
		return
	}
	f.cause = cause
	if f.waitingOn != nil {
		f.waitingOn.abort()
	}
}

// attach records what the handler waits on from now. If the request is already interrupted, it aborts that at
// once.
func (f *forwarding) attach(l interruptible) {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.waitingOn = l
	if f.cause != nil {
		l.abort()
	}
}

// detach undoes attach. It returns false if what was attached may have been aborted or half-closed.
func (f *forwarding) detach() bool {
	f.mu.Lock()
	defer f.mu.Unlock()
	f.waitingOn = nil
	return f.cause == nil && !f.clientGone
}

// start notes that the response begins, unless an interruption came first.
func (f *forwarding) start(format format) bool {
	f.x.stopInformational()
	f.wrote()
	f.mu.Lock()
	f.started, f.format, f.midFrame = f.cause == nil, format, format == opaque
	if f.started && f.unwatchClient != nil {
		f.announceStreamLocked()
	}
	if f.started && f.clientGone && f.waitingOn != nil {
		f.waitingOn.halfClose()
	}
	f.mu.Unlock()
	if f.started && f.opts.Observer != nil {
		f.opts.Observer.Responded()
	}
	return f.started
}

// wrote restarts the idle timeout.
func (f *forwarding) wrote() {
	if f.opts.Timeouts.Idle > 0 {
		f.lastWrite.Store(int64(time.Since(f.opts.Arrival)))
	}
}

// interruption returns the failure that the upstream did not cause: a timeout, Close, a broken request body or
// the client's leaving. It returns nil if there is none.
func (f *forwarding) interruption() *failure {
	f.mu.Lock()
	cause, gone := f.cause, f.clientGone
	f.mu.Unlock()
	if cause.isTimeout() || cause == errStreamClosed {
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
	untouched = f.withdrawConfirmation() || untouched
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
	res.Unreachable, res.Untouched = unreachable || stoppedAnswering(err), untouched
	return res
}

// refuse answers with an error of our own.
func (f *forwarding) refuse(cause *failure, err error) Result {
	if cause == errClientGone {
		f.x.abort() // A client that only half-closed still reads, and net/http would send it a 200.
	} else {
		f.x.closeIfDraining()
		WriteError(f.x.w, f.x.r, cause.status, cause.reason, cause.message)
	}
	return Result{Status: cause.status, Reason: cause.reason, Err: err}
}
