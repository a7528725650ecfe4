package proxy

import (
	"net"
	"sync/atomic"
)

// gate bounds a Server's connections. Those beyond the bound wait in the kernel's backlog, where they
// cost no memory of ours and lose no request.
type gate struct {
	limit atomic.Int64 // 0 is no limit.
	open  atomic.Int64
	freed chan struct{}
}

func newGate(limit int) *gate {
	g := &gate{freed: make(chan struct{}, 1)}
	g.limit.Store(int64(limit))
	return g
}

func (g *gate) full() bool {
	limit := g.limit.Load()
	return limit > 0 && g.open.Load() >= limit
}

func (g *gate) enter() { g.open.Add(1) }

func (g *gate) leave() {
	g.open.Add(-1)
	g.wake()
}

// lift ends the bound. The backlog must be let in before the listener closes, which would reset it.
func (g *gate) lift() {
	g.limit.Store(0)
	g.wake()
}

func (g *gate) wake() {
	select {
	case g.freed <- struct{}{}:
	default:
	}
}

// guard returns a listener that accepts only while there is room. Unlike netutil.LimitListener it
// leaves connections unwrapped, as a Server needs their sockets.
func (g *gate) guard(l net.Listener) net.Listener { return gatedListener{l, g} }

type gatedListener struct {
	net.Listener
	gate *gate
}

func (l gatedListener) Accept() (net.Conn, error) {
	for l.gate.full() {
		<-l.gate.freed
	}
	return l.Listener.Accept()
}
