package report

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"sync"
	"time"
)

// maxHandshakes bounds what callers without the Identity can make a gateway spend.
const maxHandshakes = 256

// Serve streams Reports to those who dial l and hold the identity, which is nil while there is none.
// It closes l and returns when ctx ends.
func (p *Publisher) Serve(ctx context.Context, l net.Listener, identity func() *Identity) {
	var streams sync.WaitGroup
	defer streams.Wait()
	defer context.AfterFunc(ctx, func() { l.Close() })()

	strangers := newStrangers()
	for {
		conn, err := l.Accept()
		if errors.Is(err, net.ErrClosed) {
			return
		}
		if err != nil {
			time.Sleep(redialDelay) // Out of descriptors, most likely.
			continue
		}
		id := identity()
		if id == nil {
			conn.Close()
			continue
		}
		known := strangers.add(conn)
		streams.Go(func() {
			defer conn.Close()
			defer context.AfterFunc(ctx, func() { conn.Close() })()
			secured := tls.Server(conn, id.config)
			_ = conn.SetDeadline(time.Now().Add(streamTimeout))
			err := secured.Handshake()
			known()
			if err == nil {
				_ = conn.SetDeadline(time.Time{})
				p.stream(secured)
			}
		})
	}
}

// strangers holds the connections that have not shown the Identity yet. When it is full the oldest
// gives way, so that idle connections cannot keep a controller out.
type strangers struct {
	mu    sync.Mutex
	conns []net.Conn
	next  int
}

func newStrangers() *strangers { return &strangers{conns: make([]net.Conn, maxHandshakes)} }

func (s *strangers) add(conn net.Conn) (remove func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	i := s.next
	if oldest := s.conns[i]; oldest != nil {
		oldest.Close()
	}
	s.conns[i], s.next = conn, (i+1)%len(s.conns)
	return func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		if s.conns[i] == conn {
			s.conns[i] = nil
		}
	}
}
