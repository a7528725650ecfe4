package h2server

import (
	"bufio"
	"bytes"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"log"
	"net"
	"net/http"
	"os"
	"sync"
	"time"

	"golang.org/x/net/http2"
	"golang.org/x/net/http2/hpack"
	"golang.org/x/time/rate"
)

// Config describes one connection. All fields but TLS are required.
type Config struct {
	Handler http.Handler
	// Context, RemoteAddr and TLS are given to each request.
	Context    context.Context
	RemoteAddr string
	TLS        *tls.ConnectionState
	// ErrorLog gets the panics of handlers.
	ErrorLog *log.Logger

	// MaxHeaderBytes bounds a request's decoded header, and the client is told so. A header that passes it in its
	// last frame gets 431. One that goes on, or takes more than twice as much on the wire, ends the connection.
	MaxHeaderBytes uint32
	// HeaderTimeout bounds the wait for the client's preface, and for the CONTINUATIONs of a header.
	HeaderTimeout time.Duration
	// StallTimeout is how long the client may leave the end of a response waiting, once its handler has returned.
	StallTimeout time.Duration
	// IdleTimeout ends a connection that has had no stream for so long.
	IdleTimeout time.Duration
	// LingerTimeout is how long a client may take to close a connection that has ended.
	LingerTimeout time.Duration
}

// Socket is a TCP or TLS connection.
type Socket interface {
	net.Conn
	CloseWrite() error
}

// Conn is the server's side of an HTTP/2 connection.
type Conn struct {
	cfg    Config
	socket Socket

	// Only the goroutine of Serve uses these.
	input           io.LimitedReader
	reader          *http2.Framer
	highestSeen     uint32 // The highest stream ID that the client has used.
	receivedBytes   uint32 // DATA that has yet to be added back to the connection's window.
	resets          *rate.Limiter
	resetsOverLimit int

	mu              sync.Mutex
	streams         map[uint32]*stream // Those that are open.
	handlers        int
	highestAccepted uint32
	idleSince       time.Time
	idleTimer       *time.Timer
	state           state

	// See send.go.
	outbox                     outbox
	writer                     *http2.Framer
	encoder                    *hpack.Encoder
	encoded                    bytes.Buffer
	sendWindow, initialWindow  int64
	filled, emptied, sendGrant sync.Cond // The outbox has frames; it has room; the connection's window has room.
}

type state uint8

const (
	serving  state = iota
	draining       // The client has been asked to open no more streams, but those that it opens are served.
	refusing       // New streams are refused, and the connection ends with its last stream.
	ended          // Nothing more is sent.
)

// NewConn returns a Conn that has yet to read the client's preface.
func NewConn(socket Socket, cfg Config) *Conn {
	c := &Conn{
		cfg: cfg, socket: socket, input: io.LimitedReader{R: bufio.NewReader(socket)},
		resets: rate.NewLimiter(resetsPerSecond, resetBurst), streams: map[uint32]*stream{}, idleSince: time.Now(),
		sendWindow: defaultWindow, initialWindow: defaultWindow,
	}
	c.filled.L, c.emptied.L, c.sendGrant.L = &c.mu, &c.mu, &c.mu

	c.reader = http2.NewFramer(nil, &c.input)
	c.reader.SetMaxReadFrameSize(defaultFrameSize)
	c.reader.SetReuseFrames()
	c.reader.MaxHeaderListSize, c.reader.ReadMetaHeaders = cfg.MaxHeaderBytes, hpack.NewDecoder(defaultTableSize, nil)

	c.writer, c.encoder = http2.NewFramer(&c.outbox, nil), hpack.NewEncoder(&c.encoded)
	c.queuedControl(c.writer.WriteSettings(
		http2.Setting{ID: http2.SettingMaxConcurrentStreams, Val: MaxStreams},
		http2.Setting{ID: http2.SettingInitialWindowSize, Val: StreamWindow},
		http2.Setting{ID: http2.SettingMaxHeaderListSize, Val: cfg.MaxHeaderBytes},
	))
	c.queuedControl(c.writer.WriteWindowUpdate(0, connectionWindow-defaultWindow))
	return c
}

// Serve returns when the connection has ended, and the caller then closes the socket. Handlers that are still
// running have had their contexts cancelled.
func (c *Conn) Serve() {
	c.mu.Lock()
	c.idleTimer = c.afterLocked(c.cfg.IdleTimeout, c.shutDownIfIdle)
	c.mu.Unlock()
	var sending sync.WaitGroup
	sending.Go(c.send)

	err := c.receive()
	c.fail(err)

	_ = c.socket.SetDeadline(time.Now().Add(c.cfg.LingerTimeout))
	if !errors.Is(err, os.ErrDeadlineExceeded) {
		// Closing a socket with unread data sends a reset, which could make the client drop our last frames.
		_, _ = io.CopyN(io.Discard, c.socket, MaxStreams*StreamWindow)
	}
	sending.Wait()
}

// fail closes every stream, and tells the client if err is its own violation of the protocol.
func (c *Conn) fail(err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if code, ok := errors.AsType[http2.ConnectionError](err); ok {
		c.queuedControl(c.writer.WriteGoAway(c.highestAccepted, http2.ErrCode(code), nil))
	}
	c.state = max(c.state, refusing)
	for _, st := range c.streams {
		st.close(errConnectionEnded)
	}
	c.idleTimer.Stop()
	c.filled.Signal()
}

// Drain asks the client to open no more streams, and refuses none. It does not block.
//
// A GOAWAY that names the last stream refuses those that the client has sent but we have not yet read. A client
// that cannot rewind a body then loses its request. RFC 9113, section 6.8, prevents that with this earlier one.
func (c *Conn) Drain() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.drainLocked()
}

func (c *Conn) drainLocked() {
	if c.state < draining {
		c.state = draining
		c.queuedControl(c.writer.WriteGoAway(maxStreamID, http2.ErrCodeNo, nil))
	}
}

// Shutdown refuses new streams, and ends the connection after those that are open. It does not block.
func (c *Conn) Shutdown() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.shutDownLocked()
}

func (c *Conn) shutDownLocked() {
	if c.state < refusing {
		c.state = refusing
		c.queuedControl(c.writer.WriteGoAway(c.highestAccepted, http2.ErrCodeNo, nil))
	}
}

// shutDownIfIdle works out again when the idle timeout is due. Requests therefore need not reset the timer.
func (c *Conn) shutDownIfIdle() {
	left := c.cfg.IdleTimeout
	if len(c.streams) == 0 {
		left -= time.Since(c.idleSince)
	}
	if left <= 0 {
		c.shutDownLocked()
	} else if c.state < refusing {
		c.idleTimer.Reset(left)
	}
}
