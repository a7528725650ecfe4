package proxy

import (
	"bufio"
	"bytes"
	"net"
	"net/http"
	"time"

	"golang.org/x/net/http/httpguts"
)

// fastPathBytes is the size of the largest request that a fastConn serves.
const fastPathBytes = 4 << 10

// fastConn is the fast path. It serves a connection for as long as its requests are ordinary HTTP/1.1 ones that
// arrive whole, in one read. That saves the goroutine, the deadlines and the header copy that net/http's server
// spends on each request. At the first request of any other kind, valid or not, the connection leaves for good.
type fastConn struct {
	*clientConn
	deadlineAt time.Time // When the idle deadline was last set; zero if it is not.

	in       []byte
	source   bytes.Reader
	parser   *bufio.Reader // Gets a copy of in, because parsing alters its input.
	response fastResponse
}

func newFastConn(client *clientConn) *fastConn {
	c := &fastConn{clientConn: client, in: make([]byte, fastPathBytes)}
	c.parser = bufio.NewReaderSize(&c.source, fastPathBytes)
	c.response = fastResponse{conn: c, header: http.Header{}}
	return c
}

// serve returns nil when the connection has ended. Otherwise it returns what it has read of a request that it
// cannot serve, and leaves busy set.
func (c *fastConn) serve() (unread []byte) {
	_ = c.socket.SetReadDeadline(time.Now().Add(headerTimeout))
	for {
		n, _ := c.stream.Read(c.in) // TLS may return an error together with the last bytes. The next read repeats it.
		if n == 0 || !c.busy.CompareAndSwap(false, true) {
			return nil
		}
		r := c.parse(c.in[:n])
		if r == nil {
			return bytes.Clone(c.in[:n])
		}
		if !c.handle(r) {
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

// parse returns the request that data holds, if that is all it holds and
// net/http's server would have nothing to check, refuse or negotiate.
func (c *fastConn) parse(data []byte) *http.Request {
	c.source.Reset(data)
	c.parser.Reset(&c.source)
	r, err := http.ReadRequest(c.parser)
	if err != nil || r.Proto != "HTTP/1.1" || r.Close || r.RequestURI[0] != '/' ||
		r.Host == "" || !httpguts.ValidHostHeader(r.Host) ||
		r.ContentLength != int64(c.parser.Buffered()+c.source.Len()) {
		return nil
	}
	for name := range r.Header {
		if name == "Expect" || !httpguts.ValidHeaderFieldName(name) {
			return nil
		}
	}
	return r
}

// handle answers r, and reports whether the connection can take another.
func (c *fastConn) handle(r *http.Request) (reusable bool) {
	ctx := &fastContext{Context: c.ctx, socket: c.socket}
	defer func() {
		if watched := ctx.end(); watched {
			c.deadlineAt = time.Time{}
		}
	}()
	*r = *r.WithContext(ctx)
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
	c.in, c.parser, c.source, w.out, w.pending = nil, nil, bytes.Reader{}, nil, nil
	return c.stream, nil, c.socket.SetDeadline(time.Time{})
}
