package proxy

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"net"
	"net/http"
	"runtime/debug"
	"sync"
	"time"

	"golang.org/x/net/http/httpguts"
	"golang.org/x/net/http2"
)

// fastPathBytes is the size of the largest request that a fastConn serves.
const fastPathBytes = 4 << 10

// fastConn is the fast path. It serves a cleartext connection for as long as its requests are ordinary
// HTTP/1.1 ones that arrive whole, in one read. That saves the goroutine, the deadlines and the header copy
// that net/http's server spends on each request. At the first request of any other kind, valid or not, the
// connection moves to net/http's server for good, together with the bytes already read.
type fastConn struct {
	*clientConn
	tcp        *net.TCPConn
	stream     io.ReadWriter // A rawSocket on tcp.
	base       context.Context
	remoteAddr string
	deadlineAt time.Time // When the idle deadline was last set; zero if it is not.

	in       [fastPathBytes]byte
	source   bytes.Reader
	parser   *bufio.Reader // Gets a copy of in, because parsing alters its input.
	response fastResponse

	// Set after a PROXY header: the client's address, and how many bytes of in were read along with the
	// header.
	client    net.Addr
	readAhead int
}

func (s *Server) newFastConn(tcp *net.TCPConn) *fastConn {
	c := &fastConn{tcp: tcp, stream: newRawSocket(tcp), clientConn: s.track(tcp, true), remoteAddr: tcp.RemoteAddr().String()}
	c.base = context.WithValue(context.WithValue(context.Background(), http.LocalAddrContextKey, tcp.LocalAddr()),
		clientConnKey{}, c.clientConn)
	c.parser = bufio.NewReaderSize(&c.source, fastPathBytes)
	c.response = fastResponse{conn: tcp, stream: c.stream, header: http.Header{}}
	return c
}

func (c *fastConn) serve() {
	_ = c.tcp.SetReadDeadline(time.Now().Add(headerTimeout))
	for {
		n, err := c.read()
		if err != nil || !c.busy.CompareAndSwap(false, true) { // Shutdown sets busy before it closes an idle connection.
			break
		}
		r := c.parse(c.in[:n])
		if r == nil {
			if c.server.fallback.send(c.forFallback(c.in[:n])) {
				return
			}
			break
		}
		if !c.handle(r) {
			break
		}
		c.uses.Add(1)
		c.busy.Store(false)
		if time.Since(c.deadlineAt) > time.Second {
			c.deadlineAt = time.Now()
			_ = c.tcp.SetReadDeadline(c.deadlineAt.Add(clientIdleTimeout))
		}
	}
	c.tcp.Close()
	c.server.untrack(c.conn)
}

// forFallback returns the connection in the form that net/http's server gets.
func (c *fastConn) forFallback(unread []byte) net.Conn {
	conn := &prereadConn{TCPConn: c.tcp, unread: bytes.Clone(unread), client: c.client}
	if bytes.HasPrefix(unread, []byte(http2.ClientPreface)) {
		return &framedConn{Conn: conn}
	}
	return conn
}

func (c *fastConn) read() (n int, err error) {
	if n, c.readAhead = c.readAhead, 0; n > 0 {
		return n, nil
	}
	return c.stream.Read(c.in[:])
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
		if name == "Expect" || name == "Upgrade" || !httpguts.ValidHeaderFieldName(name) {
			return nil
		}
	}
	return r
}

// handle answers r, and reports whether the connection can take another.
func (c *fastConn) handle(r *http.Request) (reusable bool) {
	ctx := &fastContext{Context: c.base, socket: c.tcp}
	defer func() {
		if watched := ctx.end(); watched {
			c.deadlineAt = time.Time{}
		}
		if p := recover(); p != nil && p != http.ErrAbortHandler { //nolint:errorlint // As net/http compares it.
			c.server.log.Printf("panic serving %s: %v\n%s", c.remoteAddr, p, debug.Stack())
		}
	}()
	*r = *r.WithContext(ctx)
	r.RemoteAddr = c.remoteAddr
	c.response.reset(r.Method == http.MethodHead)
	c.server.serveHTTP(&c.response, r)
	return c.response.finish()
}

// fastContext is the context of a request on the fast path. Watching for the client to leave costs a
// goroutine, so it starts only when somebody calls Done.
type fastContext struct {
	context.Context
	socket net.Conn

	mu        sync.Mutex
	done      chan struct{}
	err       error
	stopWatch func()
}

func (c *fastContext) Done() <-chan struct{} {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.done == nil {
		c.done = make(chan struct{})
		if c.err != nil {
			close(c.done)
		} else {
			c.stopWatch = watchHangup(c.socket, func() { c.cancel() })
		}
	}
	return c.done
}

func (c *fastContext) Err() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.err
}

func (c *fastContext) cancel() (stopWatch func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.err == nil && c.done != nil {
		close(c.done)
	}
	c.err = context.Canceled
	return c.stopWatch
}

// end cancels the context, and reports whether a watch has cleared the socket's read deadline.
func (c *fastContext) end() bool {
	stopWatch := c.cancel()
	if stopWatch != nil {
		stopWatch()
	}
	return stopWatch != nil
}
