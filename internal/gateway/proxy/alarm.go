package proxy

import (
	"sync/atomic"
	"time"
)

// alarm calls the onTimer of one forwarding at a time, which does not mind a call too many.
//
// To start a timer wakes another thread, and to postpone a running one does not. So the requests of
// an expressConn share an alarm, and leave it running between them.
type alarm struct {
	timer  *time.Timer
	target atomic.Pointer[forwarding]
}

func (a *alarm) set(f *forwarding, wait time.Duration) {
	a.target.Store(f)
	if a.timer == nil {
		a.timer = time.AfterFunc(wait, a.ring)
	} else {
		a.timer.Reset(wait)
	}
}

func (a *alarm) ring() {
	if f := a.target.Load(); f != nil {
		f.onTimer()
	}
}

// release ends the calls, and with stop, the timer too.
func (a *alarm) release(stop bool) {
	a.target.Store(nil)
	if stop {
		a.timer.Stop()
	}
}
