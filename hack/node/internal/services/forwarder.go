package services

import (
	"errors"
	"io"
	"log/slog"
	"math/rand/v2"
	"net"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"
)

// forwarder passes each connection on one address to a backend picked at random, as kube-proxy does.
type forwarder struct {
	listener *net.TCPListener
	backends atomic.Pointer[[]netip.AddrPort]
}

func forward(from netip.AddrPort, to []netip.AddrPort) (*forwarder, error) {
	listener, err := net.ListenTCP("tcp4", net.TCPAddrFromAddrPort(from))
	if err != nil {
		return nil, err
	}
	f := &forwarder{listener: listener}
	f.backends.Store(&to)
	go f.accept()
	return f, nil
}

func (f *forwarder) accept() {
	for {
		client, err := f.listener.AcceptTCP()
		switch {
		case errors.Is(err, net.ErrClosed):
			return
		case err != nil:
			slog.Warn("Cannot accept a connection", "error", err)
			time.Sleep(100 * time.Millisecond)
		default:
			backends := *f.backends.Load()
			go splice(client, backends[rand.IntN(len(backends))])
		}
	}
}

// splice copies both ways. A half-close is passed on as a half-close, and a failure as a reset.
func splice(client *net.TCPConn, to netip.AddrPort) {
	backend, err := net.DialTCP("tcp4", nil, net.TCPAddrFromAddrPort(to))
	if err != nil {
		reset(client)
		return
	}
	defer client.Close()
	defer backend.Close()

	var wg sync.WaitGroup
	for _, way := range [][2]*net.TCPConn{{client, backend}, {backend, client}} {
		wg.Go(func() { relay(way[0], way[1]) })
	}
	wg.Wait()
}

func relay(from, to *net.TCPConn) {
	buffer := make([]byte, 32<<10)
	for {
		n, err := from.Read(buffer)
		if _, err := to.Write(buffer[:n]); err != nil {
			// The other direction may still hold an early answer: it passes the failure on after that.
			return
		}
		if errors.Is(err, io.EOF) {
			_ = to.CloseWrite()
			return
		}
		if err != nil {
			reset(to)
			return
		}
	}
}

func reset(conn *net.TCPConn) {
	_ = conn.SetLinger(0)
	_ = conn.Close()
}
