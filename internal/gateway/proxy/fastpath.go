package proxy

import (
	"bufio"
	"bytes"
	"net"
	"net/http"
	"sync"
	"time"
)

// fastPathBytes is the size of the largest request that a fastConn serves.
const fastPathBytes = 4 << 10

// fastConn is the fast path. It serves a connection for as long as its requests are plain (see head.go) and
// arrive whole, in one read. That saves the goroutine, the deadlines and the header copy that net/http's server
// spends on each request. At the first request of any other kind, valid or not, the connection leaves for good.
type fastConn struct {
	*clientConn
	deadlineAt time.Time // When the idle deadline was last set; zero if it is not.

	in       *[fastPathBytes]byte
	header   http.Header // The present request's.
	response fastResponse
}

// fastPathBuffers holds the buffers that upgraded connections have given up, so that opening many leaves little garbage.
var fastPathBuffers = sync.Pool{New: func() any { return new([fastPathBytes]byte) }}

func newFastConn(client *clientConn) *fastConn {
	c := &fastConn{clientConn: client, in: fastPathBuffers.Get().(*[fastPathBytes]byte)}
	c.response.conn, c.response.header = c, http.Header{}
	return c
}

// noRequest is copied for each request, since only a copy can be given a context.
var noRequest http.Request

// serve returns nil when the connection has ended. Otherwise it returns what it has read of a request that it
// cannot serve, and leaves busy set.
func (c *fastConn) serve() (unread []byte) {
	_ = c.socket.SetReadDeadline(time.Now().Add(headerTimeout))
	for {
		n, _ := c.stream.Read(c.in[:]) // TLS may return an error together with the last bytes. The next read repeats it.
		if n == 0 || !c.busy.CompareAndSwap(false, true) {
			return nil
		}
		ctx := &fastContext{Context: c.ctx, socket: c.socket}
		r := noRequest.WithContext(ctx)
		c.header = emptied(c.header)
		if r.Header = c.header; !parsePlainRequest(c.in[:n], r) {
			return bytes.Clone(c.in[:n])
		}
		if !c.handle(ctx, r) {
			return nil
		}
		c.uses.Add(1)
		c.busy.Store(false)
		if time.Since(c.deadlineAt) > time.Second {
			c.deadlineAt = time.Now()
			_ = c.socket.SetReadDeadline(c.deadlineAt.Add(clientIdleTimeout))
		}
	}
}

// handle answers r, and reports whether the connection can take another.
func (c *fastConn) handle(ctx *fastContext, r *http.Request) (reusable bool) {
	defer func() {
		if watched := ctx.end(); watched {
			c.deadlineAt = time.Time{}
		}
	}()
	c.response.reset(ctx, r.Method == http.MethodHead)
	c.ServeHTTP(&c.response, r)
	return !c.hijacked.Load() && c.response.finish()
}

// Hijack returns no buffers, since nothing has been read beyond the request. An upgraded connection may be idle
// for hours, so the fast path's own are given up too.
func (w *fastResponse) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	c := w.conn
	w.ctx.stopWatching()
	c.hijacked.Store(true)
	fastPathBuffers.Put(c.in) // A request to upgrade has no body.
	c.in, w.out, w.pending = nil, nil, nil
	return c.stream, nil, c.socket.SetDeadline(time.Time{})
}
