package proxy

import (
	"io"
	"net/http"
	"time"
)

// A peer may queue a request for minutes, and die meanwhile. The gateway that has the client can send the
// request elsewhere only if it knows that no app has seen it, and a dead peer cannot say. So with
// Options.Confirm the peer needs our permission to pass the request on:
//
//  1. We send the header with "Expect: 100-continue", and declare a body that is one byte longer.
//  2. When the peer is about to pass the request on, it answers "100 Continue", and waits.
//  3. We note that the app may now see the request. Then we send the extra byte, and the real body.
//  4. The peer reads the extra byte, and only then writes anything to the app.
//
// If the connection fails before step 3, no app has seen the request, and we still have all of its body.
// A mere notice from the peer would not do, because it could be lost together with the peer's machine.

// confirmation is the extra byte.
const confirmation = "!"

// The states of a forwarding with Options.Confirm. The zero value is for one without.
const (
	confirmationPending int32 = iota + 1
	confirmationSent
	confirmationWithdrawn
)

// ShouldConfirm reports whether to set Options.Confirm when forwarding x to this peer.
//
// Confirming costs a round trip. An idempotent request is spared that on its first attempt, since it may be
// repeated once anyway. A request to upgrade cannot have a body, and so cannot be confirmed.
func (u *Upstream) ShouldConfirm(x *Exchange) bool {
	if x.upgrade != "" || x.idempotent() && !x.forwarded {
		return false
	}
	refused := u.refusedConfirm.Load()
	return refused == nil || time.Since(*refused) > oldPeerPeriod
}

// refusesConfirm reports whether resp comes from a peer of a release that knows no confirmation, and if so
// remembers that.
func (f *forwarding) refusesConfirm(resp *http.Response) bool {
	if resp.StatusCode != http.StatusBadRequest || resp.Header.Get(ReasonHeader) != ReasonBadRequest ||
		f.confirmation.Load() != confirmationPending {
		return false
	}
	f.upstream.refusedConfirm.Store(new(time.Now()))
	return true
}

// maySendConfirmation is step 3. It returns false if the attempt has been given up, or was confirmed before.
func (f *forwarding) maySendConfirmation() bool {
	return f.confirmation.CompareAndSwap(confirmationPending, confirmationSent)
}

// withdrawConfirmation reports whether the confirmation is still unsent, and makes sure that it stays so.
func (f *forwarding) withdrawConfirmation() bool {
	return f.confirmation.CompareAndSwap(confirmationPending, confirmationWithdrawn)
}

// sentLength returns the length to declare for the body, or -1 if it is not known.
func (f *forwarding) sentLength() int64 {
	if length := f.x.r.ContentLength; length < 0 || !f.opts.Confirm {
		return length
	}
	return f.x.r.ContentLength + int64(len(confirmation))
}

// awaitConfirmation is steps 2 and 4, at the peer. After it, the Exchange has the request's real body. It
// returns true at once if no confirmation is due.
func (f *forwarding) awaitConfirmation() bool {
	x := f.x
	if !x.unconfirmed {
		return true
	}
	x.sendContinue()
	// The request has a slot by now, and must not keep it for long if the other gateway has died.
	timeout := time.AfterFunc(deadTimeout, x.body.interrupt)
	f.attach(cancelFunc(x.body.interrupt))
	_, err := io.ReadFull(x.body.open(), make([]byte, len(confirmation)))
	if inTime, unharmed := timeout.Stop(), f.detach(); err != nil || !inTime || !unharmed {
		return false
	}

	x.unconfirmed = false
	x.body.forgetRead()
	if x.r.ContentLength > 0 {
		x.r.ContentLength -= int64(len(confirmation))
	}
	if x.r.ContentLength == 0 {
		x.body = nil
		delete(x.r.Header, "Content-Length")
	}
	return true
}

// unconfirmed ends a request whose confirmation did not come. If the other gateway is only slow, it may send
// the request again.
func (f *forwarding) unconfirmed() Result {
	f.x.stopInformational()
	if cause := f.interruption(); cause.isTimeout() {
		return f.refuse(cause, cause)
	}
	f.x.Decline()
	return Result{Status: StatusClientGone, Reason: ReasonClientGone, Err: errClientGone}
}
