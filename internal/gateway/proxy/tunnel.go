package proxy

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// tunnel is an upgraded connection. A gateway may hold very many, most of them idle. An idle one has no goroutine
// but its handler's, which reads from the client, and only small buffers.
type tunnel struct {
	began      time.Time
	lastActive atomic.Int64 // A time.Duration since began.
	app        *upstreamConn
	toClient   closingWriter

	fromClient, fromApp direction
	appReader           onDemand
	ended               sync.WaitGroup // Of the directions.

	mu        sync.Mutex
	open      int // Directions that have not ended.
	idleLimit time.Duration
	idleTimer *time.Timer
	timedOut  bool
}

// tunnel completes an upgrade, and copies bytes both ways until the connection ends.
func (f *forwarding) tunnel(conn *upstreamConn, resp *http.Response) Result {
	t, res := f.openTunnel(conn, resp)
	if t == nil {
		return res
	}
	client := t.toClient.client
	defer client.Close()
	if streams := f.opts.Streams; streams != nil {
		streams.Opened(t)
		defer streams.Ended(t)
	}

	if conn.conn == conn.socket { // TLS may hold bytes of which the socket no longer tells, so its reader must wait.
		if src, stop, err := readOnDemand(conn.socket, &t.appReader); err == nil {
			t.fromApp.src = src
			defer stop()
		}
	}
	t.appReader.wake()
	t.copy(&t.fromClient)
	t.appReader.wake() // That may have closed the app's socket.
	t.ended.Wait()

	switch {
	case t.toClient.closing.Load():
		res.Reason, res.Err = errStreamClosed.reason, errStreamClosed
	case t.timedOut:
		res.Reason, res.Err = ReasonIdleTimeout, errIdleTimeout
	}
	return res
}

// openTunnel returns nil if the upgrade fails.
func (f *forwarding) openTunnel(conn *upstreamConn, resp *http.Response) (*tunnel, Result) {
	x := f.x
	protocol := resp.Header.Get("Upgrade")
	if first, _, _ := strings.Cut(protocol, ","); x.upgrade == "" || !hasToken([]string{x.upgrade}, strings.TrimSpace(first)) {
		return nil, f.fail(fmt.Errorf("switch to protocol %q, which was not offered", protocol), false)
	}
	f.unwatch()
	if !f.start(notAStream) {
		return nil, f.fail(nil, false)
	}
	client, buffered, err := http.NewResponseController(x.w).Hijack()
	if err != nil {
		return nil, f.refuse(errUpstreamFailed, fmt.Errorf("take over the client's connection: %w", err))
	}

	f.filterHeader(resp.Header)
	head := appendFields(append(make([]byte, 0, 256), "HTTP/1.1 101 Switching Protocols\r\n"...), resp.Header)
	head = appendField(appendField(head, "Connection", "Upgrade"), "Upgrade", protocol)
	head = append(head, "\r\n"...)

	t := &tunnel{began: time.Now(), app: conn, open: 2}
	t.toClient = closingWriter{client: client, socket: x.conn.socket, head: head, frames: frames{format: opaque}}
	if strings.EqualFold(protocol, "websocket") {
		t.toClient.frames.format = webSocketFrames
	}
	t.fromApp = direction{unread: conn.unbuffer(), src: conn.stream, w: &t.toClient, dst: client}
	t.fromClient = direction{src: client, w: conn.stream, dst: conn.conn}
	if buffered != nil {
		t.fromClient.unread = unreadOf(buffered.Reader)
	}
	t.appReader.work = func() bool {
		t.toClient.flush()
		return t.copy(&t.fromApp)
	}
	t.ended.Add(t.open)
	resp.Header = nil

	t.mu.Lock()
	defer t.mu.Unlock()
	t.limitIdleLocked(f.opts.Timeouts.Idle)
	return t, Result{Status: http.StatusSwitchingProtocols}
}

func unreadOf(r *bufio.Reader) []byte {
	unread, _ := r.Peek(r.Buffered())
	return append([]byte(nil), unread...)
}

// Close implements Stream.
func (t *tunnel) Close() {
	if !t.toClient.closing.Swap(true) {
		go t.toClient.flush()
		time.AfterFunc(closeTimeout, t.abort)
	}
}

// abort closes the sockets themselves, because closing a TLS connection can block.
func (t *tunnel) abort() {
	t.app.abort()
	t.toClient.socket.Close()
	t.appReader.wake()
}

func (t *tunnel) touch() { t.lastActive.Store(int64(time.Since(t.began))) }

func (t *tunnel) limitIdleLocked(limit time.Duration) {
	if t.idleTimer != nil {
		t.idleTimer.Stop()
	}
	if t.idleLimit = limit; limit > 0 {
		t.idleTimer = time.AfterFunc(limit, t.abortIfIdle)
	}
}

// abortIfIdle works out again when the limit is due. Copying therefore need not reset the timer.
func (t *tunnel) abortIfIdle() {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.open == 0 {
		return
	}
	if left := t.idleLimit - (time.Since(t.began) - time.Duration(t.lastActive.Load())); left > 0 {
		t.idleTimer.Reset(left)
		return
	}
	t.timedOut = t.open == 2
	t.abort()
}

func (t *tunnel) directionEnded() {
	defer t.ended.Done()
	t.touch()
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.open--; t.open == 0 {
		t.limitIdleLocked(0)
	} else if t.idleLimit <= 0 || t.idleLimit > halfClosedTimeout {
		t.limitIdleLocked(halfClosedTimeout)
	}
}

// direction is one half of a tunnel. It copies unread and then src, through w to dst.
type direction struct {
	unread []byte // What was sent before the tunnel began.
	src    io.Reader
	w      io.Writer
	dst    net.Conn
	buffer elasticBuffer
}

// copy copies until the source would block or has ended. When it ends, copy half-closes the destination if it can.
func (t *tunnel) copy(d *direction) (ended bool) {
	defer d.buffer.shrink()
	for {
		p := d.buffer.bytes()
		n, err := readAfter(&d.unread, d.src, p)
		if n > 0 {
			if _, err := d.w.Write(p[:n]); err != nil {
				break // Reading from dst fails too, which ends the other direction.
			}
			t.touch()
		}
		if err == nil {
			d.buffer.adjust(n)
			continue
		}
		if errors.Is(err, errWouldBlock) {
			return false
		}
		if half, ok := d.dst.(interface{ CloseWrite() error }); ok && errors.Is(err, io.EOF) {
			_ = half.CloseWrite()
		} else {
			d.dst.Close()
		}
		break
	}
	t.directionEnded()
	return true
}
