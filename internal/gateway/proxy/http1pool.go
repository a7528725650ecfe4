package proxy

import (
	"slices"
	"sync"
	"time"
)

// http1Pool holds the idle HTTP/1.1 connections to one upstream. The zero value is ready.
//
// An app may close an idle connection just as we write a request to it, and then we cannot always tell whether
// the app saw the request. So a request that cannot be repeated only gets a connection that has been idle for
// much less time than this app allows.
type http1Pool struct {
	mu            sync.Mutex
	idle          []*upstreamConn // Oldest first.
	reaper        *time.Timer     // Nil while idle is known to be empty.
	provenIdle    time.Duration   // The longest that the app has left a connection open.
	distrustUntil time.Time       // Until then, requests that cannot be repeated get new connections.
	closed        bool
}

// safeIdle is how long a connection stays fit for a request that cannot be
// repeated, given the longest that the app has been seen to leave one open.
func safeIdle(proven time.Duration) time.Duration {
	return min(max(proven/2, minSafeIdle), maxSafeIdle)
}

// take returns the connection used last, or nil if a new one is needed.
func (p *http1Pool) take(repeatable bool) *upstreamConn {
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
		_ = conn.socket.SetLinger(0) // Close with a reset: one TIME_WAIT for each request would use up the ports.
	case conn.quiet():
		p.mu.Lock()
		p.provenIdle = max(p.provenIdle, conn.idleFor)
		p.mu.Unlock()
	}
	conn.abort() // If we kept it, an app that serves one connection at a time could not accept the new one.
	return nil
}

// noteClosedByApp lowers our estimate of the app's idle timeout, after it closed a pooled connection.
func (p *http1Pool) noteClosedByApp(conn *upstreamConn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.provenIdle = min(p.provenIdle, conn.idleFor); conn.idleFor < 2*minSafeIdle {
		p.distrustUntil = time.Now().Add(distrustPeriod)
	}
}

func (p *http1Pool) put(conn *upstreamConn) {
	if conn.body = nil; cap(conn.out) > keptOutBytes {
		conn.out = nil
	}
	conn.reused, conn.idleSince = true, time.Now()
	p.mu.Lock()
	defer p.mu.Unlock()
	p.provenIdle = max(p.provenIdle, conn.idleFor)
	if p.closed || len(p.idle) >= maxIdleConns {
		conn.abort()
		return
	}
	p.idle = append(p.idle, conn)
	if p.reaper == nil {
		p.reaper = time.AfterFunc(upstreamIdleTimeout, p.reap)
	}
}

func (p *http1Pool) reap() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.idle = slices.DeleteFunc(p.idle, func(conn *upstreamConn) bool {
		expired := time.Since(conn.idleSince) >= upstreamIdleTimeout
		if expired {
			conn.abort()
		}
		return expired
	})
	if len(p.idle) == 0 {
		p.idle, p.reaper = nil, nil
		return
	}
	p.reaper.Reset(upstreamIdleTimeout - time.Since(p.idle[0].idleSince))
}

func (p *http1Pool) close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, conn := range p.idle {
		conn.abort()
	}
	if p.reaper != nil {
		p.reaper.Stop()
	}
	p.idle, p.reaper, p.closed = nil, nil, true
}
