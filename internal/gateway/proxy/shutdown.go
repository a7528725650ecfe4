package proxy

import (
	"context"
	"time"
)

// Drain asks clients to go elsewhere, and goes on accepting and serving: every
// HTTP/1 response from now on carries "Connection: close", HTTP/2 clients get a
// GOAWAY that refuses nothing, and MaxConnections no longer holds.
// Call it while the load balancer has yet to notice that the gateway is unready.
func (s *Server) Drain() {
	s.draining.Store(true)
	s.limiter.removeLimit()
	// An idle HTTP/2 connection has no response to trigger the graceful GOAWAY, so send it now.
	// One that has had no request gets it with its first: its client might take it for a failure to connect.
	for c := range s.clients {
		if c.usedHTTP2.Load() {
			c.http2.Load().Drain()
		}
	}
}

func (s *Server) clients(yield func(*clientConn) bool) {
	s.conns.Range(func(c, _ any) bool { return yield(c.(*clientConn)) })
}

// Shutdown drains, stops accepting, and returns when every connection has
// ended, upgraded ones included. If ctx ends first, it closes those that remain
// and returns ctx's error.
func (s *Server) Shutdown(ctx context.Context) error {
	s.Drain()
	s.mu.Lock()
	s.stopped = true
	for _, l := range s.listeners {
		l.Close()
	}
	s.mu.Unlock()
	s.accepting.Wait()

	// net/http's Shutdown closes idle HTTP/1 connections at once, and drops a
	// request that it has just read, so it comes only once those are quiet.
	err := poll(ctx, s.http1Quiet())
	if err == nil {
		err = s.fallback.server.Shutdown(ctx)
	}
	if err == nil {
		err = poll(ctx, s.closeIdle)
	}
	s.fallback.Close()
	if err != nil {
		for c := range s.clients {
			c.socket.Close()
		}
	}
	return err
}

// http1Quiet returns a check, to be called repeatedly, of whether every HTTP/1
// connection has been idle for drainIdle since the first call.
func (s *Server) http1Quiet() func() bool {
	type lastUse struct {
		uses uint64
		at   time.Time
	}
	idle := map[*clientConn]lastUse{}
	return func() bool {
		quiet := true
		for c := range s.clients {
			if c.usedHTTP2.Load() || c.hijacked.Load() {
				continue
			}
			seen, ok := idle[c]
			if uses := c.uses.Load(); !ok || c.busy.Load() || uses != seen.uses {
				seen = lastUse{uses, time.Now()}
				idle[c] = seen
				quiet = false
			}
			quiet = quiet && time.Since(seen.at) >= s.drainIdle
		}
		return quiet
	}
}

// closeIdle closes the idle connections on the fast path, and has those of HTTP/2 end with their last stream. It
// reports whether there were no connections at all.
func (s *Server) closeIdle() (none bool) {
	none = true
	for c := range s.clients {
		none = false
		if h2 := c.http2.Load(); h2 != nil {
			h2.Shutdown()
		} else if c.fastPath.Load() && c.busy.CompareAndSwap(false, true) {
			c.socket.Close()
		}
	}
	return none
}

func poll(ctx context.Context, done func() bool) error {
	tick := time.NewTicker(20 * time.Millisecond)
	defer tick.Stop()
	for !done() {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-tick.C:
		}
	}
	return nil
}
