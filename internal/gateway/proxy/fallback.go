package proxy

import (
	"context"
	"log"
	"net"
	"net/http"
	"sync"
)

// fallback is net/http's server, for the HTTP/1 connections that leave the fast path. It is that server's
// listener too.
type fallback struct {
	server http.Server
	start  sync.Once
	conns  chan net.Conn
	closed chan struct{}
	close  sync.Once
}

// fallbackConn is a connection in the form that net/http's server gets.
type fallbackConn struct {
	prereadStream
	client *clientConn
}

func newFallback(errorLog *log.Logger) *fallback {
	f := &fallback{conns: make(chan net.Conn), closed: make(chan struct{})}
	f.server = http.Server{
		Handler:                      http.HandlerFunc(serveFallback),
		Protocols:                    new(http.Protocols),
		ErrorLog:                     errorLog,
		ReadHeaderTimeout:            headerTimeout,
		IdleTimeout:                  clientIdleTimeout,
		MaxHeaderBytes:               maxParsedHeaderBytes,
		DisableGeneralOptionsHandler: true,
		ConnContext:                  func(_ context.Context, conn net.Conn) context.Context { return conn.(*fallbackConn).client.ctx },
		ConnState:                    func(conn net.Conn, state http.ConnState) { conn.(*fallbackConn).client.onState(state) },
	}
	f.server.Protocols.SetHTTP1(true)
	return f
}

// take serves c from now on, starting with the bytes that were already read. It returns false after Close.
func (f *fallback) take(c *clientConn, unread []byte) bool {
	f.start.Do(func() { go func() { _ = f.server.Serve(f) }() })
	select {
	case f.conns <- &fallbackConn{prereadStream{c.stream, unread}, c}:
		return true
	case <-f.closed:
		return false
	}
}

func serveFallback(w http.ResponseWriter, r *http.Request) {
	if r.ProtoMajor != 1 { // net/http passes on HTTP/2's preface as if it were a request.
		WriteError(w, r, errBadRequest.status, errBadRequest.reason, "HTTP/2 must be chosen at the start of a connection")
		return
	}
	c := r.Context().Value(clientConnKey{}).(*clientConn)
	defer func() {
		if c.hijacked.Load() {
			c.untrack() // net/http reports no further states of a hijacked connection.
		}
	}()
	c.ServeHTTP(w, r)
}

func (c *clientConn) onState(state http.ConnState) {
	switch state {
	case http.StateNew, http.StateActive, http.StateIdle:
		c.uses.Add(1)
		c.busy.Store(state == http.StateActive)
	case http.StateHijacked:
		c.hijacked.Store(true)
	case http.StateClosed:
		c.untrack()
	}
}

func (f *fallback) Accept() (net.Conn, error) {
	select {
	case conn := <-f.conns:
		return conn, nil
	case <-f.closed:
		return nil, net.ErrClosed
	}
}

func (f *fallback) Close() error {
	f.close.Do(func() { close(f.closed) })
	return nil
}

func (*fallback) Addr() net.Addr { return &net.TCPAddr{} }
