package proxy

import (
	"net"
	"sync/atomic"
)

// connLimiter limits a Server's open connections. Those over the limit wait in the kernel's backlog, where
// they cost the gateway no memory and lose no request.
type connLimiter struct {
	limit atomic.Int64 // 0 is no limit.
	open  atomic.Int64
	freed chan struct{}
}

func newConnLimiter(limit int) *connLimiter {
	c := &connLimiter{freed: make(chan struct{}, 1)}
	c.limit.Store(int64(limit))
	return c
}

func (c *connLimiter) full() bool {
	limit := c.limit.Load()
	return limit > 0 && c.open.Load() >= limit
}

func (c *connLimiter) add() { c.open.Add(1) }

func (c *connLimiter) remove() {
	c.open.Add(-1)
	c.wake()
}

// removeLimit is for shutdown. Closing a listener resets the connections in its backlog, so they must be
// accepted first.
func (c *connLimiter) removeLimit() {
	c.limit.Store(0)
	c.wake()
}

func (c *connLimiter) wake() {
	select {
	case c.freed <- struct{}{}:
	default:
	}
}

// wrap returns a listener that accepts only while the limit allows. netutil.LimitListener does the same, but
// it wraps each connection, and a Server needs the sockets.
func (c *connLimiter) wrap(l net.Listener) net.Listener { return limitedListener{l, c} }

type limitedListener struct {
	net.Listener
	limiter *connLimiter
}

func (l limitedListener) Accept() (net.Conn, error) {
	for l.limiter.full() {
		<-l.limiter.freed
	}
	return l.Listener.Accept()
}
