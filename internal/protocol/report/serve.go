package report

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"sync"
	"time"
)

// maxHandshakes limits the connections that have not authenticated yet.
const maxHandshakes = 256

// Serve streams Reports to every caller on l that holds the Identity. identity returns nil until its Secret
// exists. When ctx ends, Serve closes l and returns.
func (p *Publisher) Serve(ctx context.Context, l net.Listener, identity func() *Identity) {
	var streams sync.WaitGroup
	defer streams.Wait()
	defer context.AfterFunc(ctx, func() { l.Close() })()

	var pending handshakes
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
		handshakeDone := pending.add(conn)
		streams.Go(func() {
			defer conn.Close()
			defer context.AfterFunc(ctx, func() { conn.Close() })()
			secured := tls.Server(conn, id.config)
			_ = conn.SetDeadline(time.Now().Add(streamTimeout))
			err := secured.Handshake()
			handshakeDone()
			if err == nil {
				_ = conn.SetDeadline(time.Time{})
				p.stream(secured)
			}
		})
	}
}

// handshakes holds the connections that have not authenticated yet. When it is full the oldest is closed, so
// that idle connections cannot keep a controller out.
type handshakes struct {
	mu    sync.Mutex
	conns [maxHandshakes]net.Conn
	next  int
}

func (s *handshakes) add(conn net.Conn) (remove func()) {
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
