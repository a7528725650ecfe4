package proxy

import (
	"slices"
	"sync"
	"time"
)

// pool holds the idle HTTP/1.1 connections to one upstream. The zero value is ready.
//
// An app may close an idle connection just as a request sets out on it, and
// then it is not always possible to tell whether the app saw the request. So
// one that cannot be repeated only gets a connection that is too fresh for that.
type pool struct {
	mu            sync.Mutex
	idle          []*upstreamConn // Oldest first.
	reaper        *time.Timer     // Nil while idle is known to be empty.
	provenIdle    time.Duration   // The longest that the app has left a connection open.
	distrustUntil time.Time       // Until then no connection is fresh enough.
	closed        bool
}

// safeIdle is how long a connection stays fit for a request that cannot be
// repeated, given the longest that the app has been seen to leave one open.
func safeIdle(proven time.Duration) time.Duration {
	return min(max(proven/2, minSafeIdle), maxSafeIdle)
}

// take returns the connection used last, or nil if a new one is needed.
func (p *pool) take(repeatable bool) *upstreamConn {
	p.mu.Lock()
	last := len(p.idle) - 1
	if last < 0 {
		p.mu.Unlock()
		return nil
	}
	conn := p.idle[last]
	p.idle[last] = nil
	p.idle = p.idle[:last]
	conn.idleFor = time.Since(conn.idleSince)
	fresh, distrusted := conn.idleFor < safeIdle(p.provenIdle), conn.idleSince.Before(p.distrustUntil)
	p.mu.Unlock()

	switch {
	case repeatable || fresh && !distrusted:
		return conn
	case distrusted:
		_ = conn.socket.SetLinger(0) // A port in TIME_WAIT for every request would use them all up.
	case conn.quiet():
		p.mu.Lock()
		p.provenIdle = max(p.provenIdle, conn.idleFor)
		p.mu.Unlock()
	}
	conn.cut() // An app that serves one connection at a time could not accept the new one.
	return nil
}

// noteClosedByApp learns from a connection that turned out to be closed.
func (p *pool) noteClosedByApp(conn *upstreamConn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.provenIdle = min(p.provenIdle, conn.idleFor); conn.idleFor < 2*minSafeIdle {
		p.distrustUntil = time.Now().Add(distrustPeriod)
	}
}

func (p *pool) put(conn *upstreamConn) {
	if cap(conn.out) > 4<<10 {
		conn.out = nil
	}
	conn.reused, conn.idleSince = true, time.Now()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.provenIdle = max(p.provenIdle, conn.idleFor)
	if p.closed || len(p.idle) >= maxIdleConns {
		conn.cut()
		return
	}
	p.idle = append(p.idle, conn)
	if p.reaper == nil {
		p.reaper = time.AfterFunc(upstreamIdleTimeout, p.reap)
	}
}

func (p *pool) reap() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = slices.DeleteFunc(p.idle, func(conn *upstreamConn) bool {
		expired := time.Since(conn.idleSince) >= upstreamIdleTimeout
		if expired {
			conn.cut()
		}
		return expired
	})
	if len(p.idle) == 0 {
		p.idle, p.reaper = nil, nil
		return
	}
	p.reaper.Reset(upstreamIdleTimeout - time.Since(p.idle[0].idleSince))
}

func (p *pool) close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, conn := range p.idle {
		conn.cut()
	}
	if p.reaper != nil {
		p.reaper.Stop()
	}
	p.idle, p.reaper, p.closed = nil, nil, true
}
