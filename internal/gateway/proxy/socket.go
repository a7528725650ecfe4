package proxy

import (
	"crypto/tls"
	"net"
	"time"
)

// socketOf returns the socket of a connection to an upstream.
func socketOf(conn net.Conn) *net.TCPConn {
	if secure, ok := conn.(*tls.Conn); ok {
		conn = secure.NetConn()
	}
	return conn.(*net.TCPConn)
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
