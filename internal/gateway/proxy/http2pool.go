package proxy

import (
	"context"
	"errors"
	"net"
	"net/http"
	"slices"
	"sync"
	"time"
)

var errNoStreams = errors.New("the new HTTP/2 connection takes no requests")

// http2Pool holds the HTTP/2 connections to one upstream. The pool inside
// http.Transport will not do: it sends a request again after a stream is reset
// with PROTOCOL_ERROR, although the app may have acted on it.
type http2Pool struct {
	transport       *http.Transport // Makes connections, which close themselves when idle.
	scheme, address string

	mu      sync.Mutex
	conns   []*http2Conn
	dialing *http2Dial
	closed  bool
}

type http2Conn struct {
	*http.ClientConn
	users int // Guarded by the pool's mutex.
}

// http2Dial is a connection being made, for which any number of requests wait.
type http2Dial struct {
	done chan struct{}
	conn *http2Conn
	err  error
}

func newHTTP2Pool(u *Upstream) *http2Pool {
	t := &http.Transport{
		Protocols:              new(http.Protocols),
		DisableCompression:     true,
		IdleConnTimeout:        upstreamIdleTimeout,
		MaxResponseHeaderBytes: maxResponseHeaderBytes,
		ExpectContinueTimeout:  24 * time.Hour, // Only peers are asked, and they always answer.
		// With the default, we would buffer 4 MiB of response for each slow client.
		HTTP2: &http.HTTP2Config{MaxReceiveBufferPerStream: 512 << 10},
	}
	if u.peer {
		t.MaxResponseHeaderBytes *= 2 // The peer has applied the limit, and may have added fields.
		t.HTTP2.SendPingTimeout, t.HTTP2.PingTimeout = deadTimeout/2, deadTimeout
	}
	if u.tls == nil {
		t.Protocols.SetUnencryptedHTTP2(true)
		t.DialContext = func(ctx context.Context, _, _ string) (net.Conn, error) { return u.dial(ctx, nil) }
		return &http2Pool{transport: t, scheme: "http", address: u.address}
	}
	config := u.tls.Clone()
	config.NextProtos = []string{"h2"}
	t.Protocols.SetHTTP2(true)
	t.DialTLSContext = func(ctx context.Context, _, _ string) (net.Conn, error) { return u.dial(ctx, config) }
	return &http2Pool{transport: t, scheme: "https", address: u.address}
}

// take returns a connection with a stream reserved for one RoundTrip. Call release after it.
func (p *http2Pool) take(ctx context.Context) (*http2Conn, error) {
	var fresh *http2Conn
	for {
		conn, dial := p.reserve(fresh)
		if conn != nil {
			return conn, nil
		}
		if dial == nil {
			return nil, errNoStreams
		}
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-dial.done:
		}
		if fresh = dial.conn; dial.err != nil {
			return nil, dial.err
		}
	}
}

// reserve returns a connection, or else a dial to wait for. fresh is the connection that the caller
// last waited for. If that took no request at all, dialling again is pointless, and reserve returns neither.
func (p *http2Pool) reserve(fresh *http2Conn) (*http2Conn, *http2Dial) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, conn := range p.conns {
		if conn.Reserve() == nil {
			conn.users++
			return conn, nil
		}
	}
	if fresh != nil && fresh.users == 0 {
		return nil, nil
	}
	p.conns = slices.DeleteFunc(p.conns, func(conn *http2Conn) bool { return conn.Err() != nil })
	if p.dialing == nil {
		p.dialing = &http2Dial{done: make(chan struct{})}
		go p.dial(p.dialing)
	}
	return nil, p.dialing
}

func (p *http2Pool) dial(d *http2Dial) {
	defer close(d.done)
	conn, err := p.transport.NewClientConn(context.Background(), p.scheme, p.address)
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.dialing, d.err = nil, err; err == nil {
		d.conn = &http2Conn{ClientConn: conn}
		p.conns = append(p.conns, d.conn)
	}
}

func (p *http2Pool) release(conn *http2Conn) {
	p.mu.Lock()
	defer p.mu.Unlock()
	if conn.users--; conn.users == 0 && p.closed {
		go conn.Close() // Closing a TLS connection can block.
	}
}

func (p *http2Pool) close() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.closed = true
	for _, conn := range p.conns {
		if conn.users == 0 {
			go conn.Close()
		}
	}
}
