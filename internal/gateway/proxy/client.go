package proxy

import (
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net"
	"net/http"
	"runtime/debug"
	"sync/atomic"
	"time"

	"golang.org/x/net/http2"

	"ebbtide.dev/serving/internal/gateway/h2server"
)

// clientConn is what is known of one accepted connection.
type clientConn struct {
	server *Server
	socket *net.TCPConn

	// These are set before the first request.
	stream     clientStream // Runs over socket.
	remoteAddr string
	tlsState   *tls.ConnectionState
	ctx        context.Context

	// fastPath is true from the start, until net/http or h2server takes the connection over.
	fastPath  atomic.Bool
	timer     requestTimer // Used only on the fast path.
	http2     atomic.Pointer[h2server.Conn]
	usedHTTP2 atomic.Bool // A request has come by HTTP/2.
	hijacked  atomic.Bool

	// On the fast path, whoever sets busy may use the connection: its goroutine to serve it, or Shutdown to close it.
	busy atomic.Bool
	// uses rises whenever the client does something, so that Shutdown can tell how long it has been idle.
	uses atomic.Uint64
}

type clientConnKey struct{}

func (s *Server) track(socket *net.TCPConn) *clientConn {
	c := &clientConn{server: s, socket: socket, stream: newPlainStream(socket), remoteAddr: socket.RemoteAddr().String()}
	c.ctx = context.WithValue(context.WithValue(context.Background(), http.LocalAddrContextKey, socket.LocalAddr()), clientConnKey{}, c)
	c.fastPath.Store(true)
	limitWriteStall(socket, stallTimeout)
	s.limiter.add()
	s.conns.Store(c, nil)
	return c
}

func (c *clientConn) untrack() {
	if _, tracked := c.server.conns.LoadAndDelete(c); tracked {
		c.server.limiter.remove()
	}
}

// serve serves the connection to its end, or until net/http takes it over. proxied is nil unless it may start
// with a PROXY header.
func (c *clientConn) serve(proxied *proxiedConn) {
	handedOver := false
	defer func() {
		if p := recover(); p != nil && p != http.ErrAbortHandler { //nolint:errorlint // As net/http compares it.
			c.server.log.Printf("panic serving %s: %v\n%s", c.remoteAddr, p, debug.Stack())
		}
		if !handedOver {
			c.stream.Close()
			c.untrack()
		}
	}()
	if !c.open(proxied) {
		return
	}
	if c.tlsState != nil && c.tlsState.NegotiatedProtocol == http2.NextProtoTLS {
		if c.busy.CompareAndSwap(false, true) {
			c.serveHTTP2(nil)
		}
		return
	}
	switch unread := newFastConn(c).serve(); {
	case unread == nil:
	case c.tlsState == nil && c.uses.Load() == 0 && startsHTTP2(unread):
		c.serveHTTP2(unread)
	default:
		c.fastPath.Store(false)
		handedOver = c.server.fallback.take(c, unread)
	}
}

// startsHTTP2 reports whether data is the start of a client's preface, and of no HTTP/1 request that is in use.
func startsHTTP2(data []byte) bool {
	n := min(len(data), len(http2.ClientPreface))
	return n >= len("PRI ") && bytes.HasPrefix([]byte(http2.ClientPreface), data[:n])
}

// open reads the PROXY header and makes the TLS handshake, as far as they are due.
func (c *clientConn) open(proxied *proxiedConn) bool {
	plain := c.stream.(*plainStream)
	if proxied != nil {
		client, unread, ok := proxied.readHeader()
		if !ok {
			return false
		}
		c.remoteAddr, plain.unread = client.String(), unread
	}
	if c.server.tls == nil {
		return true
	}

	secure := newTLSStream(plain, c.server.tls)
	_ = c.socket.SetDeadline(time.Now().Add(headerTimeout))
	var err error
	if onOwnStack(func() { err = secure.Handshake() }); err != nil {
		if notTLS, ok := errors.AsType[tls.RecordHeaderError](err); ok && notTLS.Conn != nil {
			_, _ = io.WriteString(plain, "HTTP/1.0 400 Bad Request\r\n\r\nthis port serves HTTPS; use an https:// URL\n")
		}
		c.server.log.Printf("TLS handshake with %s: %v", c.remoteAddr, err)
		return false
	}
	_ = c.socket.SetDeadline(time.Time{})
	c.stream, c.tlsState = secure, new(secure.ConnectionState())
	c.uses.Add(1)
	return true
}

// serveHTTP2 needs busy to be set. unread is what has been read from the connection already.
func (c *clientConn) serveHTTP2(unread []byte) {
	h2 := h2server.NewConn(&prereadStream{c.stream, unread}, h2server.Config{
		Handler: c, Context: c.ctx, RemoteAddr: c.remoteAddr, ErrorLog: c.server.log,
		MaxHeaderBytes: maxParsedHeaderBytes, HeaderTimeout: headerTimeout, IdleTimeout: clientIdleTimeout,
		StallTimeout: stallTimeout, LingerTimeout: lingerTimeout,
	})
	c.http2.Store(h2)
	c.fastPath.Store(false)
	c.busy.Store(false)
	h2.Serve()
}
