package proxy

import (
	"bufio"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"sync"
	"time"

	"github.com/pires/go-proxyproto"
)

// HeaderPolicy says whether a peer may, and whether it must, start with a PROXY protocol header.
type HeaderPolicy func(peer netip.Addr) (allowed, required bool)

// WithProxyHeaders returns a listener, for a Server, whose connections have the client's address that
// their PROXY header gives. Those of a peer that is not allowed one are passed on untouched.
//
// The library's own listener would hide the socket, which a Server needs.
func WithProxyHeaders(l net.Listener, policy HeaderPolicy, onError func(error)) net.Listener {
	return proxiedListener{l, policy, onError}
}

type proxiedListener struct {
	net.Listener
	policy  HeaderPolicy
	onError func(error)
}

func (l proxiedListener) Accept() (net.Conn, error) {
	conn, err := l.Listener.Accept()
	if tcp, ok := conn.(*net.TCPConn); ok {
		peer, _ := tcp.RemoteAddr().(*net.TCPAddr)
		if allowed, required := l.policy(peer.AddrPort().Addr()); allowed {
			return &proxiedConn{handedConn: handedConn{TCPConn: tcp}, required: required, onError: l.onError}, nil
		}
	}
	return conn, err
}

// proxiedConn reads its header on first use, so that a slow peer does not hold up Accept.
type proxiedConn struct {
	handedConn
	required bool
	onError  func(error)

	once sync.Once
	err  error
}

func (c *proxiedConn) start() error {
	c.once.Do(func() {
		if c.err = c.readHeader(); c.err != nil {
			c.Close()
			c.onError(fmt.Errorf("read the PROXY header from %s: %w", c.TCPConn.RemoteAddr(), c.err))
		}
	})
	return c.err
}

func (c *proxiedConn) readHeader() error {
	_ = c.SetReadDeadline(time.Now().Add(headerTimeout))
	defer func() { _ = c.SetReadDeadline(time.Time{}) }()

	reader := bufio.NewReaderSize(c.TCPConn, expressBytes)
	header, err := proxyproto.Read(reader)
	if err != nil && (c.required || !errors.Is(err, proxyproto.ErrNoProxyProtocol)) {
		return err
	}
	// A LOCAL header, as of a health check, names no client.
	if err == nil && header.Command.IsProxy() {
		if client, _, ok := header.TCPAddrs(); ok {
			c.client = client
		}
	}
	c.unread, _ = reader.Peek(reader.Buffered())
	if len(c.unread) == 0 {
		c.unread = nil // Frees the buffer.
	}
	return nil
}

func (c *proxiedConn) Read(p []byte) (int, error) {
	if err := c.start(); err != nil {
		return 0, err
	}
	return c.handedConn.Read(p)
}

// RemoteAddr is the first thing that net/http asks of a connection, in the connection's own goroutine.
func (c *proxiedConn) RemoteAddr() net.Addr {
	_ = c.start() // Read will fail too.
	return c.handedConn.RemoteAddr()
}

// serveProxied is serve for a connection that may start with a header.
func (c *expressConn) serveProxied(proxied *proxiedConn) {
	c.client = proxied.RemoteAddr() // After a bad header the socket is closed, and serve ends at once.
	c.remoteAddr, c.readAhead = c.client.String(), copy(c.in[:], proxied.unread)
	proxied.unread = nil
	c.serve()
}
