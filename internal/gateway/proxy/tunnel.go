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

// tunnel is an upgraded connection. A gateway may hold very many, most of them idle, so each has only one
// goroutine besides its handler's, and no buffer of any size.
type tunnel struct {
	began      time.Time
	lastActive atomic.Int64 // A time.Duration since began.
	app        *upstreamConn
	toClient   closingWriter

	// unread is what each side sent before the tunnel began.
	unreadClient, unreadApp []byte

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

	var toClient sync.WaitGroup
	toClient.Go(func() {
		t.toClient.flush()
		t.copy(client, &t.toClient, &t.unreadApp, conn.stream)
	})
	t.copy(conn.conn, conn.stream, &t.unreadClient, client)
	toClient.Wait()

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
	head := appendFields(append(conn.out[:0], "HTTP/1.1 101 Switching Protocols\r\n"...), resp.Header)
	head = appendField(appendField(head, "Connection", "Upgrade"), "Upgrade", protocol)
	head = append(head, "\r\n"...)

	t := &tunnel{began: time.Now(), app: conn, open: 2, unreadApp: conn.unbuffer()}
	t.toClient = closingWriter{client: client, socket: x.conn.socket, head: head, frames: frames{format: opaque}}
	if strings.EqualFold(protocol, "websocket") {
		t.toClient.frames.format = webSocketFrames
	}
	if buffered != nil {
		t.unreadClient = unreadOf(buffered.Reader)
	}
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
	t.touch()
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.open--; t.open == 0 {
		t.limitIdleLocked(0)
	} else if t.idleLimit <= 0 || t.idleLimit > halfClosedTimeout {
		t.limitIdleLocked(halfClosedTimeout)
	}
}

// copy copies one direction, through w to dst. When src ends, it half-closes dst if it can.
func (t *tunnel) copy(dst net.Conn, w io.Writer, unread *[]byte, src io.Reader) {
	defer t.directionEnded()
	var buf elasticBuffer
	defer buf.shrink()
	for {
		p := buf.bytes()
		n, err := readAfter(unread, src, p)
		if n > 0 {
			if _, err := w.Write(p[:n]); err != nil {
				return // Reading from dst fails too, which ends the other direction.
			}
			t.touch()
		}
		if err == nil {
			buf.adjust(n)
			continue
		}
		if half, ok := dst.(interface{ CloseWrite() error }); ok && errors.Is(err, io.EOF) {
			_ = half.CloseWrite()
		} else {
			dst.Close()
		}
		return
	}
}
