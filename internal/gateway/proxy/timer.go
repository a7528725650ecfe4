package proxy

import (
	"sync/atomic"
	"time"
)

// requestTimer calls onTimer of one forwarding at a time. A spurious call is harmless.
//
// Starting a Go timer wakes another thread, but postponing a running one does not. So the requests of a
// fastConn share one timer, and leave it running between them.
type requestTimer struct {
	timer  *time.Timer
	target atomic.Pointer[forwarding]
}

func (t *requestTimer) set(f *forwarding, wait time.Duration) {
	t.target.Store(f)
	if t.timer == nil {
		t.timer = time.AfterFunc(wait, t.fire)
	} else {
		t.timer.Reset(wait)
	}
}

func (t *requestTimer) fire() {
	if f := t.target.Load(); f != nil {
		f.onTimer()
	}
}

// release detaches the forwarding. With stop, it also stops the timer.
func (t *requestTimer) release(stop bool) {
	t.target.Store(nil)
	if stop {
		t.timer.Stop()
	}
}
