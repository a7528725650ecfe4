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

	// MaxConnections, if positive, limits the open connections. At the limit every response asks its
	// client to reconnect, so that those who wait to be accepted get their turn.
	MaxConnections int
}

// Server is an HTTP server with limits fit for the open internet, and a
// shutdown that loses no request.
type Server struct {
	http          http.Server
	handler       http.Handler
	log           *log.Logger
	secure        bool
	fallback      *fallbackListener
	serveFallback sync.Once
	drainIdle     time.Duration
	draining      atomic.Bool
	conns         sync.Map // From net.Conn to *clientConn.
	limiter       *connLimiter

	mu        sync.Mutex
	listeners []net.Listener
	stopped   bool
	accepting sync.WaitGroup
}

// clientConn is what is known of one accepted connection.
type clientConn struct {
	server   *Server
	conn     net.Conn
	socket   net.Conn     // What conn runs over, or conn itself.
	fastPath bool         // Served by a fastConn.
	timer    requestTimer // Used only if fastPath.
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
	s.log, s.fallback, s.limiter = cmp.Or(cfg.ErrorLog, log.Default()), newFallbackListener(), newConnLimiter(cfg.MaxConnections)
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
		// This is above our own limit, so that we refuse first and can give a reason.
		MaxHeaderBytes: 2 * maxRequestHeaderBytes,
		HTTP2: &http.HTTP2Config{
			MaxConcurrentStreams:      maxStreams,
			MaxReceiveBufferPerStream: streamWindow,
			// A request that is queued, or whose app reads slowly, leaves its body unread, and that counts
			// against the connection's window too. If that window could fill, such requests would stall the
			// others. So it has room for every stream's, plus credit that net/http has yet to give back.
			// net/http documents a limit of 4 MiB here but enforces none; a test fails if that changes.
			MaxReceiveBufferPerConnection: (maxStreams + 1) * streamWindow,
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
	l = s.limiter.wrap(l)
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
		s.serveFallback.Do(func() { go func() { _ = s.http.Serve(s.fallback) }() })
		err = s.accept(l)
	}
	if s.draining.Load() && errors.Is(err, net.ErrClosed) {
		return nil
	}
	return err
}

// accept starts each connection on a fastConn.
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
			go s.newFastConn(conn).serve()
		case *proxiedConn:
			go s.newFastConn(conn.TCPConn).serveProxied(conn)
		default:
			if !s.fallback.send(conn) {
				conn.Close()
			}
		}
	}
}

func (s *Server) track(conn net.Conn, fastPath bool) *clientConn {
	c := &clientConn{server: s, conn: conn, socket: socketOf(conn), fastPath: fastPath}
	limitWriteStall(c.socket, stallTimeout)
	s.limiter.add()
	s.conns.Store(conn, c)
	return c
}

func (s *Server) untrack(conn net.Conn) {
	if _, tracked := s.conns.LoadAndDelete(conn); tracked {
		s.limiter.remove()
	}
}

func (s *Server) onAccept(ctx context.Context, conn net.Conn) context.Context {
	c := s.track(conn, false)
	if framed, ok := conn.(*framedConn); ok {
		c.framed.Store(framed)
		conn = framed.Conn
	}
	if preread, ok := conn.(*prereadConn); ok {
		s.untrack(preread.TCPConn) // Only after track, so that Shutdown always sees the connection.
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
			s.untrack(c.conn) // net/http reports no further states of a hijacked connection.
		}
	}()
	if s.draining.Load() || s.limiter.full() {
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
		framed.sendGoAway()
	} else {
		w.Header().Set("Connection", "close") // On HTTP/2, net/http turns this into its GOAWAY.
	}
}

// closeIfDraining asks the client to reconnect if Drain was called after the request arrived.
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
