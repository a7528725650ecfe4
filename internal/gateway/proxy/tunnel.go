package proxy

import (
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync/atomic"
	"time"
)

// tunnel completes an upgrade, and copies bytes both ways until the connection ends.
func (f *forwarding) tunnel(conn *upstreamConn, resp *http.Response) Result {
	x := f.x
	protocol := resp.Header.Get("Upgrade")
	if first, _, _ := strings.Cut(protocol, ","); x.upgrade == "" || !hasToken([]string{x.upgrade}, strings.TrimSpace(first)) {
		return f.fail(fmt.Errorf("switch to protocol %q, which was not offered", protocol), false)
	}
	f.unwatch()
	if !f.start(notAStream) {
		return f.fail(nil, false)
	}
	client, buffered, err := http.NewResponseController(x.w).Hijack()
	if err != nil {
		return f.refuse(errUpstreamFailed, fmt.Errorf("take over the client's connection: %w", err))
	}
	defer client.Close()

	f.filterHeader(resp.Header)
	head := appendFields([]byte("HTTP/1.1 101 Switching Protocols\r\n"), resp.Header)
	head = appendField(appendField(head, "Connection", "Upgrade"), "Upgrade", protocol)
	head = append(head, "\r\n"...)

	t := &tunnel{began: time.Now(), app: conn, toClient: closingWriter{client: client, head: head, frames: frames{format: opaque}}}
	if strings.EqualFold(protocol, "websocket") {
		t.toClient.frames.format = webSocketFrames
	}
	if streams := f.opts.Streams; streams != nil {
		streams.Opened(t)
		defer streams.Ended(t)
	}
	ended := make(chan struct{}, 2)
	go t.copy(conn.conn, conn.conn, buffered.Reader, ended)
	go func() {
		t.toClient.flush()
		t.copy(client, &t.toClient, conn.reader, ended)
	}()

	res := Result{Status: http.StatusSwitchingProtocols}
	limit := f.opts.Timeouts.Idle
	for open := 2; open > 0; {
		var due <-chan time.Time
		if limit > 0 {
			due = time.After(limit - t.silence())
		}
		select {
		case <-ended:
			open--
			if limit <= 0 || limit > halfClosedTimeout {
				limit = halfClosedTimeout
			}
		case <-due:
			if t.silence() < limit {
				continue
			}
			if open == 2 {
				res.Reason, res.Err = ReasonIdleTimeout, errIdleTimeout
			}
			t.abort()
			limit = 0
		}
	}
	if t.toClient.closing.Load() {
		res.Reason, res.Err = errStreamClosed.reason, errStreamClosed
	}
	return res
}

// tunnel is what the two directions of an upgraded connection share.
type tunnel struct {
	began      time.Time
	lastActive atomic.Int64 // A time.Duration since began.
	app        *upstreamConn
	toClient   closingWriter
}

// Close implements Stream.
func (t *tunnel) Close() {
	if !t.toClient.closing.Swap(true) {
		go t.toClient.flush()
		time.AfterFunc(closeTimeout, t.abort)
	}
}

func (t *tunnel) abort() {
	t.app.abort()
	socketOf(t.toClient.client).Close()
}

func (t *tunnel) touch() { t.lastActive.Store(int64(time.Since(t.began))) }

func (t *tunnel) silence() time.Duration {
	return time.Since(t.began) - time.Duration(t.lastActive.Load())
}

// copy copies one direction, through w to dst. When src ends, it half-closes dst if it can.
func (t *tunnel) copy(dst net.Conn, w io.Writer, src io.Reader, ended chan<- struct{}) {
	defer func() {
		t.touch()
		ended <- struct{}{}
	}()
	buf := make([]byte, 8<<10) // Held for the life of a mostly idle connection.
	for {
		n, err := src.Read(buf)
		if n > 0 {
			if _, err := w.Write(buf[:n]); err != nil {
				return // Reading from dst fails too, which ends the other direction.
			}
			t.touch()
		}
		if err == nil {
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
