package proxy

import (
	"bufio"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"time"

	"github.com/pires/go-proxyproto"
)

// HeaderPolicy says whether a connection from this address may, and whether it must, start with a PROXY
// protocol header.
type HeaderPolicy func(sender netip.Addr) (allowed, required bool)

// WithProxyHeaders returns a listener for a Server, whose requests then have the client address that the PROXY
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
			return &proxiedConn{TCPConn: tcp, required: required, onError: l.onError}, nil
		}
	}
	return conn, err
}

// proxiedConn is a connection that may start with a header. The connection's own goroutine reads that, so that a
// slow sender does not hold up Accept.
type proxiedConn struct {
	*net.TCPConn
	required bool
	onError  func(error)
}

// readHeader returns the client's address, and what was read beyond the header.
func (c *proxiedConn) readHeader() (client net.Addr, unread []byte, ok bool) {
	_ = c.SetReadDeadline(time.Now().Add(headerTimeout)) // Whatever reads next sets its own.
	reader := bufio.NewReaderSize(c.TCPConn, fastPathBytes)
	header, err := proxyproto.Read(reader)
	if err != nil && (c.required || !errors.Is(err, proxyproto.ErrNoProxyProtocol)) {
		c.onError(fmt.Errorf("read the PROXY header from %s: %w", c.RemoteAddr(), err))
		return nil, nil, false
	}
	client = c.RemoteAddr()
	// A LOCAL header, as of a health check, names no client.
	if err == nil && header.Command.IsProxy() {
		if named, _, isTCP := header.TCPAddrs(); isTCP {
			client = named
		}
	}
	if reader.Buffered() > 0 {
		unread, _ = reader.Peek(reader.Buffered())
	}
	return client, unread, true
}
