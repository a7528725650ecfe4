package proxy

import (
	"cmp"
	"crypto/tls"
	"errors"
	"log"
	"net"
	"net/http"
	"sync"
	"sync/atomic"
	"syscall"
	"time"

	"golang.org/x/net/http2"
)

// ServerConfig configures a Server.
type ServerConfig struct {
	// Handler must not count on a guessed Content-Type, nor keep either header after it returns, since the maps are
	// reused. It may hijack only a request to upgrade, and Hijack may return a nil buffer.
	Handler http.Handler

	// TLS, if set, is served with HTTP/2 and HTTP/1.1; a config that its
	// GetConfigForClient returns must list both in NextProtos. Without it the
	// server speaks HTTP/1.1 and h2c with prior knowledge.
	TLS *tls.Config

	// ErrorLog gets complaints, such as of failed handshakes. Nil means the standard logger.
	ErrorLog *log.Logger

	// DrainIdle is how long Shutdown leaves an idle HTTP/1 connection open, so
	// that a client about to use it gets an answer. Zero means 5 s.
	DrainIdle time.Duration

	// MaxConnections, if positive, limits the open connections. At the limit every response asks its
	// client to reconnect, so that those who wait to be accepted get their turn.
	MaxConnections int
}

// Server is an HTTP server with limits fit for the open internet, and a shutdown that loses no request.
// A connection is served in one of three ways:
//
//	accept ─► PROXY header ─► TLS ─┬─► HTTP/2: package h2server
//	                               └─► HTTP/1: a fastConn ─► net/http, from its first unusual request
type Server struct {
	handler   http.Handler
	tls       *tls.Config
	log       *log.Logger
	fallback  *fallback
	drainIdle time.Duration
	draining  atomic.Bool
	conns     sync.Map // A set of *clientConn.
	limiter   *connLimiter

	mu        sync.Mutex
	listeners []net.Listener
	stopped   bool
	accepting sync.WaitGroup
}

// NewServer returns a Server that is not yet listening.
func NewServer(cfg ServerConfig) *Server {
	s := &Server{
		handler: cfg.Handler, tls: cfg.TLS.Clone(), log: cmp.Or(cfg.ErrorLog, log.Default()),
		drainIdle: cmp.Or(cfg.DrainIdle, defaultDrainIdle), limiter: newConnLimiter(cfg.MaxConnections),
	}
	if s.tls != nil {
		s.tls.NextProtos = []string{http2.NextProtoTLS, "http/1.1"}
	}
	s.fallback = newFallback(s.log)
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

	err := s.accept(l)
	if s.draining.Load() && errors.Is(err, net.ErrClosed) {
		return nil
	}
	return err
}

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
		if proxied, ok := conn.(*proxiedConn); ok {
			go s.track(proxied.TCPConn).serve(proxied)
		} else {
			go s.track(conn.(*net.TCPConn)).serve(nil)
		}
	}
}

// ServeHTTP is where the three ways of serving a connection meet again.
func (c *clientConn) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	s := c.server
	r.RemoteAddr, r.TLS = c.remoteAddr, c.tlsState
	if c.http2.Load() != nil {
		c.usedHTTP2.Store(true)
	}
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
	if h2 := c.http2.Load(); h2 != nil {
		h2.Drain()
	} else {
		w.Header().Set("Connection", "close")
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
