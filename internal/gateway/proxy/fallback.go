package proxy

import (
	"net"
	"sync"
)

// fallbackListener passes the connections that leave the fast path to net/http's server.
type fallbackListener struct {
	conns  chan net.Conn
	closed chan struct{}
	once   sync.Once
}

func newFallbackListener() *fallbackListener {
	return &fallbackListener{conns: make(chan net.Conn), closed: make(chan struct{})}
}

func (l *fallbackListener) send(conn net.Conn) bool {
	select {
	case l.conns <- conn:
		return true
	case <-l.closed:
		return false
	}
}

func (l *fallbackListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.conns:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *fallbackListener) Close() error {
	l.once.Do(func() { close(l.closed) })
	return nil
}

func (*fallbackListener) Addr() net.Addr { return &net.TCPAddr{} }

// prereadConn is a connection from which some bytes have already been read. Read returns those first.
type prereadConn struct {
	*net.TCPConn
	unread []byte
	client net.Addr // Nil unless a PROXY header named it.
}

func (c *prereadConn) RemoteAddr() net.Addr {
	if c.client != nil {
		return c.client
	}
	return c.TCPConn.RemoteAddr()
}

func (c *prereadConn) Read(p []byte) (int, error) {
	if len(c.unread) == 0 {
		return c.TCPConn.Read(p)
	}
	n := copy(p, c.unread)
	if c.unread = c.unread[n:]; len(c.unread) == 0 {
		c.unread = nil
	}
	return n, nil
}
