package proxy

import (
	"context"
	"crypto/tls"
	"net"
	"sync/atomic"
	"time"
)

// Protocol is what an upstream is spoken to in, whatever the client spoke.
// A request to upgrade the connection always goes by HTTP/1.1.
type Protocol uint8

const (
	// HTTP1 is HTTP/1.1.
	HTTP1 Protocol = iota
	// HTTP2 is h2c with prior knowledge or, with TLS, h2.
	HTTP2
)

// UpstreamConfig describes a pod, or a peer: another gateway.
type UpstreamConfig struct {
	// Address is host:port.
	Address  string
	Protocol Protocol

	// Peer says that the upstream is another gateway, and so is trusted: its
	// ReasonHeader is passed on, and it may call Exchange.Decline. Either
	// protocol carries every kind of request to it, gRPC included.
	Peer bool

	// TLS, if set, encrypts the connections. NextProtos is ignored, and
	// ServerName defaults to Address's host.
	TLS *tls.Config
}

// Upstream is one address and its keep-alive connections. It is safe for
// concurrent use, and costs no goroutine or socket until it is used.
type Upstream struct {
	// refusedConfirm is when the peer last refused Options.Confirm, or nil.
	refusedConfirm atomic.Pointer[time.Time]

	address string
	peer    bool
	tls     *tls.Config
	pool    http1Pool
	http2   *http2Pool // Nil for HTTP1.
}

// NewUpstream returns an Upstream. It does not dial.
func NewUpstream(cfg UpstreamConfig) *Upstream {
	u := &Upstream{address: cfg.Address, peer: cfg.Peer}
	if cfg.TLS != nil {
		u.tls = cfg.TLS.Clone()
		u.tls.NextProtos = []string{"http/1.1"}
		if u.tls.ServerName == "" {
			u.tls.ServerName, _, _ = net.SplitHostPort(cfg.Address)
		}
	}
	if cfg.Protocol == HTTP2 {
		u.http2 = newHTTP2Pool(u)
	}
	return u
}

// Close closes the idle connections, and the others as their requests end.
// It interrupts nothing: even a Forward that begins later still works.
func (u *Upstream) Close() {
	u.pool.close()
	if u.http2 != nil {
		u.http2.close()
	}
}

// Forward sends x's request to the upstream and relays the response. It
// returns when the upstream's part is over, which for an upgraded connection
// is when that closes. Call it on the handler's goroutine, and again for the
// same Exchange only after a Result with Retry.
func (u *Upstream) Forward(x *Exchange, opts Options) (res Result) {
	if opts.Arrival.IsZero() {
		opts.Arrival = time.Now()
	}
	f := &forwarding{x: x, upstream: u, opts: opts}
	if refusal := x.begin(opts); refusal != nil {
		return f.refuse(refusal, refusal)
	}
	if u.peer && x.body != nil {
		x.WatchClient() // The peer may queue the request, and meanwhile nothing reads the client's connection.
	}
	if opts.Confirm {
		f.confirmation.Store(confirmationPending)
	}
	f.watch()
	defer f.unwatch()
	if u.http2 != nil && x.upgrade == "" {
		res = f.overHTTP2()
	} else {
		res = f.overHTTP1()
	}
	x.forwarded, res.Responded = true, f.started // Only this goroutine writes started.
	return res
}

// dialError is a failure to connect, after which nothing has been sent.
type dialError struct{ error }

func (e dialError) Unwrap() error { return e.error }

// dial connects to the upstream, over TLS if config is set.
func (u *Upstream) dial(ctx context.Context, config *tls.Config) (net.Conn, error) {
	ctx, cancel := context.WithTimeout(ctx, dialTimeout)
	defer cancel()
	dialer := net.Dialer{KeepAliveConfig: keepAlive}
	conn, err := dialer.DialContext(ctx, "tcp", u.address)
	if err != nil {
		return nil, dialError{err}
	}
	detectDeadMachine(conn)
	if config == nil {
		return conn, nil
	}
	secure := tls.Client(conn, config)
	if err := secure.HandshakeContext(ctx); err != nil {
		conn.Close()
		return nil, dialError{err}
	}
	return secure, nil
}
