package proxy

import (
	"errors"
	"sync/atomic"
)

// errWouldBlock is what a socket's reader returns when it has nothing, and will call its onDemand when it has.
var errWouldBlock = errors.New("the socket has nothing to read")

// onDemand runs work on a goroutine that exists only while there is something to do. A goroutine that waits for
// a socket would cost 4 KiB, which is a fifth of an idle tunnel.
type onDemand struct {
	// work does all that it can without waiting for its socket. It is not called again once it has finished.
	work  func() (finished bool)
	wakes atomic.Int64 // Not zero while the goroutine runs, or when the work has finished.
}

// wake makes sure that work is called after now. Any goroutine may call it, with or without cause.
func (d *onDemand) wake() {
	if d.wakes.Add(1) == 1 {
		go d.run()
	}
}

func (d *onDemand) run() {
	for {
		seen := d.wakes.Load()
		if d.work() || d.wakes.CompareAndSwap(seen, 0) {
			return
		}
	}
}
