package proxy

import (
	"bufio"
	"crypto/tls"
	"errors"
	"io"
	"math"
	"net"
	"net/http"
	"sync"
	"syscall"
	"time"

	"golang.org/x/net/http2/hpack"
)

var (
	errStale          = errors.New("the pooled connection had been closed")
	errHeaderOverflow = errors.New("the response header is too large")
)

// upstreamConn is an HTTP/1.1 connection to an upstream. No goroutine reads
// it while it is pooled; it is checked just before each request instead.
type upstreamConn struct {
	conn   net.Conn
	stream io.ReadWriter // conn, or a rawSocket on it.
	socket *net.TCPConn  // What conn runs over, or conn itself.
	raw    syscall.RawConn
	*upstreamBuffers

	reused    bool
	idleSince time.Time
	idleFor   time.Duration // How long it had been pooled when last taken.

	// The rest describes the present request.
	body      []byte // A short one, unless it is part of out.
	received  int64
	readLimit int64 // The value of received at which reads fail.

	step     func(fd uintptr) bool // c.sendStep, bound once.
	sendDone bool
	sendWait bool
	sendErr  error

	writeMu  sync.Mutex
	written  int
	writeErr error
}

// upstreamBuffers are what a connection needs for HTTP, and gives up when it becomes a tunnel.
type upstreamBuffers struct {
	out    []byte // The present request's head.
	reader *bufio.Reader
	plain  plainResponse
}

var upstreamBufferPool = sync.Pool{New: func() any { return &upstreamBuffers{reader: bufio.NewReader(nil)} }}

func newUpstreamConn(conn net.Conn) *upstreamConn {
	c := &upstreamConn{conn: conn, stream: conn, socket: socketOf(conn)}
	if conn == c.socket {
		c.stream = newRawSocket(c.socket)
	}
	c.raw, _ = c.socket.SyscallConn() // Fails only for a nil connection.
	c.upstreamBuffers = upstreamBufferPool.Get().(*upstreamBuffers)
	c.reader.Reset(c)
	c.step = c.sendStep
	return c
}

// begin readies the connection for a request that starts with out and body.
func (c *upstreamConn) begin(out, body []byte) {
	c.out, c.body, c.received, c.written = out, body, 0, 0
}

// send writes c.out and c.body. If the app closed the connection or wrote to it while it was pooled, send writes nothing
// and returns errStale.
//
// With wait, send returns only once there is something to read. A normal read just after the write would find
// nothing and then wait. Skipping that read pays for the system call that the check costs.
func (c *upstreamConn) send(wait bool) error {
	if !c.reused {
		return c.write(c.out, c.body)
	}
	c.sendDone, c.sendWait, c.sendErr = false, wait, errStale
	_ = c.raw.Read(c.step) // The read of the response meets the same error.
	return c.sendErr
}

func (c *upstreamConn) sendStep(fd uintptr) (finished bool) {
	if c.sendDone || !isQuiet(fd) {
		return true
	}
	c.sendDone, c.sendErr = true, c.write(c.out, c.body)
	return c.sendErr != nil || !c.sendWait
}

// quiet reports whether an idle connection is still open.
func (c *upstreamConn) quiet() (quiet bool) {
	_ = c.raw.Control(func(fd uintptr) { quiet = isQuiet(fd) })
	return quiet
}

func (c *upstreamConn) write(p, more []byte) error {
	c.writeMu.Lock()
	defer c.writeMu.Unlock()
	switch {
	case c.writeErr != nil:
	case len(more) == 0:
		n, err := c.stream.Write(p)
		c.written, c.writeErr = c.written+n, err
	default:
		n, err := (&net.Buffers{p, more}).WriteTo(c.conn)
		c.written, c.writeErr = c.written+int(n), err
	}
	return c.writeErr
}

// stopWriting makes all writes fail. It returns the bytes written of this
// request, and the first error.
func (c *upstreamConn) stopWriting() (int, error) {
	_ = c.socket.SetWriteDeadline(longAgo)
	c.writeMu.Lock()
	defer c.writeMu.Unlock()
	return c.written, c.writeErr
}

// explain returns the cause of a failed read. The kernel reports a dead machine to only one system call,
// and if that was a write, the read sees an orderly end. It makes all further writes fail.
func (c *upstreamConn) explain(readErr error) error {
	if _, writeErr := c.stopWriting(); stoppedAnswering(writeErr) {
		return writeErr
	}
	return readErr
}

// unacknowledged returns how many written bytes the other end's kernel has not
// confirmed, or -1 if that cannot be told.
func (c *upstreamConn) unacknowledged() int {
	n := -1
	// With TLS the count includes TLS's own bytes, and EOF may mean a close_notify alert rather than a FIN.
	if _, secure := c.conn.(*tls.Conn); !secure {
		_ = c.raw.Control(func(fd uintptr) { n = sendQueueBytes(fd) })
	}
	return n
}

// Read feeds c.reader.
func (c *upstreamConn) Read(p []byte) (int, error) {
	if c.received >= c.readLimit {
		return 0, errHeaderOverflow
	}
	n, err := c.stream.Read(p)
	c.received += int64(n)
	return n, err
}

// readResponse reads one header block. It returns io.EOF if the connection ends before any of it. The next call
// may overwrite the Response and its header.
func (c *upstreamConn) readResponse(r *http.Request) (*http.Response, error) {
	c.readLimit = c.received + maxResponseHeaderBytes
	if _, err := c.reader.Peek(1); err != nil {
		return nil, err
	}
	defer func() { c.readLimit = math.MaxInt64 }()
	if resp := c.plain.read(c.reader, r); resp != nil {
		return resp, nil
	}
	resp, err := http.ReadResponse(c.reader, r)
	if err == nil && headerListSize(resp.Header) > maxResponseHeaderBytes {
		return nil, errHeaderOverflow
	}
	return resp, err
}

// headerListSize is a header's size as HTTP/2 counts it. The response may go on in that protocol, on a connection
// that other requests share, and which too large a header would end.
func headerListSize(h http.Header) (size uint32) {
	for name, values := range h {
		for _, value := range values {
			size += hpack.HeaderField{Name: name, Value: value}.Size()
		}
	}
	return size
}

// unbuffer returns what has been read beyond the response, and gives up all buffers. From then on, read c.stream.
func (c *upstreamConn) unbuffer() (unread []byte) {
	unread = unreadOf(c.reader)
	c.reader.Reset(nil)
	upstreamBufferPool.Put(c.upstreamBuffers)
	c.upstreamBuffers = nil
	return unread
}

// abort closes the socket itself, because closing a TLS connection can block.
func (c *upstreamConn) abort() { c.socket.Close() }

func (c *upstreamConn) halfClose() { _ = c.socket.CloseWrite() }
