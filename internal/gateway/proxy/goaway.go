package proxy

import (
	"context"
	"crypto/tls"
	"net"
	"net/http"
	"sync"
	"sync/atomic"

	"golang.org/x/net/http2"
)

const frameHeaderBytes = 9

// gracefulGoAway is a GOAWAY frame with no error and the highest stream ID. It tells the client to open no
// more streams, and refuses none.
var gracefulGoAway = []byte{0, 0, 8, byte(http2.FrameGoAway), 0, 0, 0, 0, 0, 0x7f, 0xff, 0xff, 0xff, 0, 0, 0, 0}

// framedConn is an HTTP/2 connection that can insert a gracefulGoAway between the frames that the server
// writes.
//
// Go's server sends a single GOAWAY, which refuses the streams that the client has already sent but the server
// has not yet read. A client that cannot rewind a body then loses its request. RFC 9113, section 6.8, prevents
// that with an earlier GOAWAY that refuses nothing.
type framedConn struct {
	net.Conn
	requested atomic.Bool

	mu     sync.Mutex
	frames frameTracker
	sent   bool
}

func (c *framedConn) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	n, err := c.Conn.Write(p)
	if c.frames.pass(p[:n]); err == nil {
		c.sendIfDue()
	}
	return n, err
}

// sendGoAway does not wait, as the client may not be reading.
func (c *framedConn) sendGoAway() {
	if c.requested.Swap(true) {
		return
	}
	go func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		c.sendIfDue()
	}()
}

func (c *framedConn) sendIfDue() {
	if c.requested.Load() && !c.sent && c.frames.between() {
		c.sent = true
		_, _ = c.Conn.Write(gracefulGoAway) // The server's next write meets the same error.
	}
}

// frameTracker finds the boundaries between HTTP/2 frames in the bytes that are written.
type frameTracker struct {
	header      [frameHeaderBytes]byte
	headerSeen  int
	payloadLeft int
	// mayInterrupt is false before the first frame, and within a block of headers.
	mayInterrupt bool
}

func (t *frameTracker) pass(p []byte) {
	for len(p) > 0 {
		if t.payloadLeft > 0 {
			n := min(t.payloadLeft, len(p))
			t.payloadLeft, p = t.payloadLeft-n, p[n:]
			continue
		}
		n := copy(t.header[t.headerSeen:], p)
		if t.headerSeen, p = t.headerSeen+n, p[n:]; t.headerSeen < frameHeaderBytes {
			return
		}
		t.headerSeen, t.payloadLeft = 0, int(t.header[0])<<16|int(t.header[1])<<8|int(t.header[2])
		kind, flags := http2.FrameType(t.header[3]), http2.Flags(t.header[4])
		isHeaders := kind == http2.FrameHeaders || kind == http2.FrameContinuation
		t.mayInterrupt = !isHeaders || flags.Has(http2.FlagHeadersEndHeaders)
	}
}

// between reports whether another frame may be inserted here.
func (t *frameTracker) between() bool {
	return t.mayInterrupt && t.headerSeen == 0 && t.payloadLeft == 0
}

type framedTLSConn struct {
	*framedConn
	secured *tls.Conn
}

func (c framedTLSConn) ConnectionState() tls.ConnectionState { return c.secured.ConnectionState() }

// frameTLS makes a server use a framedConn for HTTP/2 over TLS.
//
//nolint:staticcheck // net/http's own HTTP/2 takes nothing but a bare *tls.Conn.
func frameTLS(server *http.Server) {
	h2 := new(http2.Server)
	_ = http2.ConfigureServer(server, h2) // It fails only for cipher suites, which we leave at their default.
	server.TLSNextProto[http2.NextProtoTLS] = func(server *http.Server, conn *tls.Conn, handler http.Handler) {
		ctx := handler.(interface{ BaseContext() context.Context }).BaseContext()
		framed := &framedConn{Conn: conn}
		ctx.Value(clientConnKey{}).(*clientConn).framed.Store(framed)
		h2.ServeConn(framedTLSConn{framed, conn}, &http2.ServeConnOpts{Context: ctx, Handler: handler, BaseConfig: server})
	}
}
