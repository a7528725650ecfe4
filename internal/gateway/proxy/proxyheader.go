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

// HeaderPolicy says whether a connection from this address may, and whether it must, start with a PROXY
// protocol header.
type HeaderPolicy func(sender netip.Addr) (allowed, required bool)

// WithProxyHeaders returns a listener for a Server. Its connections report the client address that their PROXY
// header gives. Connections that are not allowed a header are passed on unchanged.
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
		sender, _ := tcp.RemoteAddr().(*net.TCPAddr)
		if allowed, required := l.policy(sender.AddrPort().Addr()); allowed {
			return &proxiedConn{prereadConn: prereadConn{TCPConn: tcp}, required: required, onError: l.onError}, nil
		}
	}
	return conn, err
}

// proxiedConn reads its header on first use, so that a slow sender does not hold up Accept.
type proxiedConn struct {
	prereadConn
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

	reader := bufio.NewReaderSize(c.TCPConn, fastPathBytes)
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
	if reader.Buffered() > 0 {
		c.unread, _ = reader.Peek(reader.Buffered())
	}
	return nil
}

func (c *proxiedConn) Read(p []byte) (int, error) {
	if err := c.start(); err != nil {
		return 0, err
	}
	return c.prereadConn.Read(p)
}

// RemoteAddr is the first thing that net/http asks of a connection, in the connection's own goroutine.
func (c *proxiedConn) RemoteAddr() net.Addr {
	_ = c.start() // Read will fail too.
	return c.prereadConn.RemoteAddr()
}

// serveProxied is serve for a connection that may start with a header.
func (c *fastConn) serveProxied(proxied *proxiedConn) {
	c.client = proxied.RemoteAddr() // After a bad header the socket is closed, and serve ends at once.
	c.remoteAddr, c.readAhead = c.client.String(), copy(c.in[:], proxied.unread)
	proxied.unread = nil
	c.serve()
}
