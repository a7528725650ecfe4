package proxy

import (
	"net"
	"sync"
	"sync/atomic"
)

// gate bounds a Server's connections. Those beyond the bound wait in the kernel's backlog, where they
// cost no memory of ours and lose no request.
type gate struct {
	limit int64 // 0 is no limit.
	open  atomic.Int64
	freed chan struct{}
}

func newGate(limit int) *gate { return &gate{limit: int64(limit), freed: make(chan struct{}, 1)} }

func (g *gate) full() bool { return g.limit > 0 && g.open.Load() >= g.limit }

func (g *gate) enter() { g.open.Add(1) }

func (g *gate) leave() {
	g.open.Add(-1)
	select {
	case g.freed <- struct{}{}:
	default:
	}
}

// guard returns a listener that accepts only while there is room. Unlike netutil.LimitListener it
// leaves connections unwrapped, as a Server needs their sockets.
func (g *gate) guard(l net.Listener) net.Listener {
	closed := make(chan struct{})
	return &gatedListener{Listener: l, gate: g, closed: closed, markClosed: sync.OnceFunc(func() { close(closed) })}
}

type gatedListener struct {
	net.Listener
	gate       *gate
	closed     <-chan struct{}
	markClosed func()
}

func (l *gatedListener) Accept() (net.Conn, error) {
	for l.gate.full() {
		select {
		case <-l.gate.freed:
		case <-l.closed:
			return nil, net.ErrClosed
		}
	}
	return l.Listener.Accept()
}

func (l *gatedListener) Close() error {
	l.markClosed()
	return l.Listener.Close()
}
