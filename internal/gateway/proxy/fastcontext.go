package proxy

import (
	"context"
	"net"
	"sync"
)

// fastContext is the context of a request on the fast path. Watching for the client to leave costs a
// goroutine, so it starts only when somebody calls Done.
type fastContext struct {
	context.Context

	mu        sync.Mutex
	socket    net.Conn // Nil once it may no longer be watched.
	done      chan struct{}
	err       error
	stopWatch func()
}

func (c *fastContext) Done() <-chan struct{} {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.done == nil {
		c.done = make(chan struct{})
		if c.err != nil {
			close(c.done)
		} else if c.socket != nil {
			c.stopWatch = watchHangup(c.socket, c.cancel)
		}
	}
	return c.done
}

func (c *fastContext) Err() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.err
}

func (c *fastContext) cancel() {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.err == nil && c.done != nil {
		close(c.done)
	}
	c.err = context.Canceled
}

// stopWatching frees the socket for reading, and reports whether a watch has cleared its read deadline.
func (c *fastContext) stopWatching() (watched bool) {
	c.mu.Lock()
	stopWatch := c.stopWatch
	c.stopWatch, c.socket = nil, nil
	c.mu.Unlock()
	if stopWatch != nil {
		stopWatch()
	}
	return stopWatch != nil
}

// end cancels the context, and returns what stopWatching does.
func (c *fastContext) end() (watched bool) {
	c.cancel()
	return c.stopWatching()
}
