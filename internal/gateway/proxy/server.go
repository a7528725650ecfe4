package proxy

import (
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"log"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"syscall"
	"time"
)

// ServerConfig configures a Server.
type ServerConfig struct {
	// Handler must not count on a guessed Content-Type, and may hijack only a request to upgrade.
	Handler http.Handler

	// TLS, if set, is served with HTTP/2 and HTTP/1.1; a config that its
	// GetConfigForClient returns must list both in NextProtos. Without it the
	// server speaks HTTP/1.1 and h2c with prior knowledge.
	TLS *tls.Config

	// ErrorLog gets net/http's complaints, such as failed handshakes. Nil means the standard logger.
	ErrorLog *log.Logger

	// DrainIdle is how long Shutdown leaves an idle HTTP/1 connection open, so
	// that a client about to use it gets an answer. Zero means 5 s.
	DrainIdle time.Duration

	// MaxConnections, if positive, bounds the open connections. At the bound every response asks its
	// client to reconnect, so that those who wait to be accepted get their turn.
	MaxConnections int
}

// Server is an HTTP server with limits fit for the open internet, and a
// shutdown that loses no request.
type Server struct {
	http        http.Server
	handler     http.Handler
	log         *log.Logger
	secure      bool
	handover    *handover
	serveHanded sync.Once
	drainIdle   time.Duration
	draining    atomic.Bool
	conns       sync.Map // From net.Conn to *clientConn.
	gate        *gate

	mu        sync.Mutex
	listeners []net.Listener
	stopped   bool
	accepting sync.WaitGroup
}

// clientConn is what is known of one accepted connection.
type clientConn struct {
	server   *Server
	conn     net.Conn
	socket   net.Conn // What conn runs over, or conn itself.
	express  bool     // Served by an expressConn.
	alarm    alarm    // Used only if express.
	http2    atomic.Bool
	framed   atomic.Pointer[framedConn] // Nil unless it is known from the start to be HTTP/2.
	hijacked atomic.Bool
	busy     atomic.Bool
	uses     atomic.Uint64
}

type clientConnKey struct{}

// NewServer returns a Server that is not yet listening.
func NewServer(cfg ServerConfig) *Server {
	s := &Server{handler: cfg.Handler, secure: cfg.TLS != nil, drainIdle: cmp.Or(cfg.DrainIdle, defaultDrainIdle)}
	s.log, s.handover, s.gate = cmp.Or(cfg.ErrorLog, log.Default()), newHandover(), newGate(cfg.MaxConnections)
	protocols := new(http.Protocols)
	protocols.SetHTTP1(true)
	protocols.SetHTTP2(s.secure)
	protocols.SetUnencryptedHTTP2(!s.secure)
	s.http = http.Server{
		Handler:           http.HandlerFunc(s.serveHTTP),
		TLSConfig:         cfg.TLS.Clone(),
		Protocols:         protocols,
		ErrorLog:          cfg.ErrorLog,
		ReadHeaderTimeout: headerTimeout,
		IdleTimeout:       clientIdleTimeout,
		// Above our own limit, because net/http's refusal cannot carry a reason.
		MaxHeaderBytes: 2 * maxRequestHeaderBytes,
		HTTP2: &http.HTTP2Config{
			MaxConcurrentStreams: maxStreams,
			// A few held requests with unread bodies must not stall the rest.
			MaxReceiveBufferPerStream:     256 << 10,
			MaxReceiveBufferPerConnection: 4<<20 - 1,
		},
		DisableGeneralOptionsHandler: true,
		ConnContext:                  s.onAccept,
		ConnState:                    s.onState,
	}
	if s.secure {
		frameTLS(&s.http)
	}
	return s
}

// Serve accepts connections on l, a plain TCP listener even with TLS. It
// returns nil as soon as Shutdown has closed l.
func (s *Server) Serve(l net.Listener) error {
	l = s.gate.guard(l)
	s.mu.Lock()
	if s.stopped {
		s.mu.Unlock()
		return l.Close()
	}
	s.listeners = append(s.listeners, l)
	s.accepting.Add(1)
	s.mu.Unlock()
	defer s.accepting.Done()

	var err error
	if s.secure {
		err = s.http.ServeTLS(l, "", "")
	} else {
		s.serveHanded.Do(func() { go func() { _ = s.http.Serve(s.handover) }() })
		err = s.accept(l)
	}
	if s.draining.Load() && errors.Is(err, net.ErrClosed) {
		return nil
	}
	return err
}

// accept starts each connection on an expressConn.
func (s *Server) accept(l net.Listener) error {
	defer l.Close()
	for {
		conn, err := l.Accept()
		if transient, ok := errors.AsType[syscall.Errno](err); ok && transient != syscall.EINVAL {
			s.log.Printf("accept: %v; retrying", err) // Out of descriptors or memory.
			time.Sleep(acceptRetry)
			continue
		}
		if err != nil {
			return err
		}
		switch conn := conn.(type) {
		case *net.TCPConn:
			go s.newExpressConn(conn).serve()
		case *proxiedConn:
			go s.newExpressConn(conn.TCPConn).serveProxied(conn)
		default:
			if !s.handover.send(conn) {
				conn.Close()
			}
		}
	}
}

func (s *Server) track(conn net.Conn, express bool) *clientConn {
	c := &clientConn{server: s, conn: conn, socket: socketOf(conn), express: express}
	limitWriteStall(c.socket, stallTimeout)
	s.gate.enter()
	s.conns.Store(conn, c)
	return c
}

func (s *Server) untrack(conn net.Conn) {
	if _, tracked := s.conns.LoadAndDelete(conn); tracked {
		s.gate.leave()
	}
}

func (s *Server) onAccept(ctx context.Context, conn net.Conn) context.Context {
	c := s.track(conn, false)
	if framed, ok := conn.(*framedConn); ok {
		c.framed.Store(framed)
		conn = framed.Conn
	}
	if handed, ok := conn.(*handedConn); ok {
		s.untrack(handed.TCPConn) // Only now, so that Shutdown never loses sight of it.
	}
	return context.WithValue(ctx, clientConnKey{}, c)
}

func (s *Server) onState(conn net.Conn, state http.ConnState) {
	value, ok := s.conns.Load(conn)
	if !ok {
		return
	}
	c := value.(*clientConn)
	switch state {
	case http.StateActive, http.StateIdle:
		c.uses.Add(1)
		c.busy.Store(state == http.StateActive)
	case http.StateHijacked:
		c.hijacked.Store(true)
	case http.StateClosed:
		s.untrack(conn)
	}
}

func (s *Server) serveHTTP(w http.ResponseWriter, r *http.Request) {
	c := r.Context().Value(clientConnKey{}).(*clientConn)
	if r.ProtoMajor == 2 {
		c.http2.Store(true)
	}
	defer func() {
		if c.hijacked.Load() {
			s.untrack(c.conn) // net/http says no more of it.
		}
	}()
	if s.draining.Load() || s.gate.full() {
		c.askToReconnect(w)
	}
	if headerBytes(r) > maxRequestHeaderBytes {
		WriteError(w, r, errHeaderTooLarge.status, errHeaderTooLarge.reason, errHeaderTooLarge.message)
		return
	}
	s.handler.ServeHTTP(w, r)
}

func (c *clientConn) askToReconnect(w http.ResponseWriter) {
	if framed := c.framed.Load(); framed != nil {
		framed.sayFarewell()
	} else {
		w.Header().Set("Connection", "close") // On HTTP/2, net/http turns this into its GOAWAY.
	}
}

// closeIfDraining covers a request that arrived before Drain and is answered after.
func (x *Exchange) closeIfDraining() {
	if x.conn != nil && x.conn.server.draining.Load() {
		x.conn.askToReconnect(x.w)
	}
}

func headerBytes(r *http.Request) int {
	n := len(r.RequestURI) + len(r.Host)
	for name, values := range r.Header {
		for _, value := range values {
			n += len(name) + len(value) + len(": \r\n")
		}
	}
	return n
}
