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

// expressBytes is the size of the largest request that an expressConn serves.
const expressBytes = 4 << 10

// expressConn serves a cleartext connection for as long as its requests are
// ordinary HTTP/1.1 ones that arrive whole, in one read. That spares each the
// goroutine, the deadlines and the header copy which net/http's server spends
// on it. At the first request of any other kind, valid or not, the connection
// goes to that server for good, together with the bytes already read.
type expressConn struct {
	*clientConn
	tcp        *net.TCPConn
	stream     io.ReadWriter // The quickest way to use tcp.
	base       context.Context
	remoteAddr string
	deadlineAt time.Time // When the idle deadline was last set; zero if it is not.

	in       [expressBytes]byte
	source   bytes.Reader
	parser   *bufio.Reader // Gets a copy of in, because parsing alters its input.
	response expressResponse

	// What a PROXY header leaves behind: the client, and how many bytes of in came with it.
	client    net.Addr
	readAhead int
}

func (s *Server) newExpressConn(tcp *net.TCPConn) *expressConn {
	c := &expressConn{tcp: tcp, stream: newDirect(tcp), clientConn: s.track(tcp, true), remoteAddr: tcp.RemoteAddr().String()}
	c.base = context.WithValue(context.WithValue(context.Background(), http.LocalAddrContextKey, tcp.LocalAddr()),
		clientConnKey{}, c.clientConn)
	c.parser = bufio.NewReaderSize(&c.source, expressBytes)
	c.response = expressResponse{conn: tcp, stream: c.stream, header: http.Header{}}
	return c
}

func (c *expressConn) serve() {
	_ = c.tcp.SetReadDeadline(time.Now().Add(headerTimeout))
	for {
		n, err := c.read()
		if err != nil || !c.busy.CompareAndSwap(false, true) { // Shutdown claims an idle connection this way.
			break
		}
		r := c.parse(c.in[:n])
		if r == nil {
			if c.server.handover.send(c.handed(c.in[:n])) {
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

// handed returns the connection as net/http's server gets it.
func (c *expressConn) handed(unread []byte) net.Conn {
	conn := &handedConn{TCPConn: c.tcp, unread: bytes.Clone(unread), client: c.client}
	if bytes.HasPrefix(unread, []byte(http2.ClientPreface)) {
		return &framedConn{Conn: conn}
	}
	return conn
}

func (c *expressConn) read() (n int, err error) {
	if n, c.readAhead = c.readAhead, 0; n > 0 {
		return n, nil
	}
	return c.stream.Read(c.in[:])
}

// parse returns the request that data holds, if that is all it holds and
// net/http's server would have nothing to check, refuse or negotiate.
func (c *expressConn) parse(data []byte) *http.Request {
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
func (c *expressConn) handle(r *http.Request) (reusable bool) {
	ctx := &expressContext{Context: c.base, socket: c.tcp}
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

// expressContext is a request's context. It begins to watch for the client's
// leaving only when somebody calls Done.
type expressContext struct {
	context.Context
	socket net.Conn

	mu        sync.Mutex
	done      chan struct{}
	err       error
	stopWatch func()
}

func (c *expressContext) Done() <-chan struct{} {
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

func (c *expressContext) Err() error {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.err
}

func (c *expressContext) cancel() (stopWatch func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.err == nil && c.done != nil {
		close(c.done)
	}
	c.err = context.Canceled
	return c.stopWatch
}

// end cancels the context, and reports whether a watch has cleared the socket's read deadline.
func (c *expressContext) end() bool {
	stopWatch := c.cancel()
	if stopWatch != nil {
		stopWatch()
	}
	return stopWatch != nil
}
