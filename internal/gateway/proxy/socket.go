package proxy

import (
	"crypto/tls"
	"net"
	"time"
)

// socketOf returns what conn runs over, or conn itself.
func socketOf(conn net.Conn) net.Conn {
	switch conn := conn.(type) {
	case *tls.Conn:
		return socketOf(conn.NetConn())
	case *framedConn:
		return socketOf(conn.Conn)
	case *proxiedConn:
		return conn.TCPConn
	case *prereadConn:
		return conn.TCPConn
	}
	return conn
}

// watchHangup calls gone if the other end closes socket. Nothing may read from
// socket until stop has returned, which leaves it without a read deadline.
func watchHangup(socket net.Conn, gone func()) (stop func()) {
	_ = socket.SetReadDeadline(time.Time{})
	done := make(chan struct{})
	go func() {
		defer close(done)
		if awaitHangup(socket) {
			gone()
		}
	}()
	return func() {
		_ = socket.SetReadDeadline(longAgo)
		<-done
		_ = socket.SetReadDeadline(time.Time{})
	}
}
