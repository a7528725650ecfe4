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
	distrustUntil time.Time
	closed        bool
}

// take returns the connection used last, or nil if a new one is needed.
func (p *pool) take(repeatable bool) *upstreamConn {
	p.mu.Lock()
	last := len(p.idle) - 1
	if last < 0 {
		p.mu.Unlock()
		return nil
	}
	conn, distrustUntil := p.idle[last], p.distrustUntil
	p.idle[last] = nil
	p.idle = p.idle[:last]
	p.mu.Unlock()

	conn.idleFor = time.Since(conn.idleSince)
	if !repeatable && (conn.idleFor >= safeIdle || conn.idleSince.Before(distrustUntil)) {
		conn.cut() // An app that serves one connection at a time could not accept the new one.
		return nil
	}
	return conn
}

// noteClosedByApp learns from a connection that turned out to be closed.
func (p *pool) noteClosedByApp(conn *upstreamConn) {
	if conn.idleFor < safeIdle {
		p.mu.Lock()
		defer p.mu.Unlock()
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
