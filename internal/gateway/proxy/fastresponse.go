package proxy

import (
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"time"
)

// fastResponse is the http.ResponseWriter of a fastConn. It does what
// net/http's does for an HTTP/1.1 client, except that it
// never guesses a Content-Type, and sends trailers only by http.TrailerPrefix.
type fastResponse struct {
	conn        *fastConn
	header      http.Header
	out         []byte      // The header, until it is sent; then scratch space.
	pending     []byte      // Body that has yet to be sent.
	hasDeadline atomic.Bool // Any goroutine may set one.
	fastProgress
}

// fastProgress is the part of a fastResponse that starts afresh with each request.
type fastProgress struct {
	ctx             *fastContext
	status          int
	length, written int64 // length is -1 unless it was declared.
	isHead          bool
	headerSent      bool
	chunked         bool
	closing         bool
	err             error
}

func (w *fastResponse) reset(ctx *fastContext, isHead bool) {
	w.fastProgress = fastProgress{ctx: ctx, length: -1, isHead: isHead}
}

func (w *fastResponse) Header() http.Header { return w.header }

func (w *fastResponse) WriteHeader(status int) {
	if w.status != 0 {
		return
	}
	w.out = strconv.AppendInt(append(w.out[:0], "HTTP/1.1 "...), int64(status), 10)
	w.out = append(append(append(w.out, ' '), http.StatusText(status)...), "\r\n"...)
	w.out = appendFields(w.out, w.header)
	if status < http.StatusOK {
		w.send(append(w.out, "\r\n"...))
		return
	}
	w.status = status
	w.closing = hasToken(w.header["Connection"], "close")
	if values := w.header["Content-Length"]; len(values) > 0 {
		if length, err := strconv.ParseInt(values[0], 10, 64); err == nil && length >= 0 {
			w.length = length
		}
	}
	if _, ok := w.header["Date"]; !ok {
		w.out = append(time.Now().UTC().AppendFormat(append(w.out, "Date: "...), http.TimeFormat), "\r\n"...)
	}
}

func (w *fastResponse) statusAllowsBody() bool {
	return w.status != http.StatusNoContent && w.status != http.StatusNotModified
}

func (w *fastResponse) Write(p []byte) (int, error) {
	w.WriteHeader(http.StatusOK)
	switch {
	case !w.statusAllowsBody():
		return 0, http.ErrBodyNotAllowed
	case w.isHead:
		return len(p), nil
	case w.length >= 0 && w.written+int64(len(p)) > w.length:
		return 0, http.ErrContentLength
	}
	w.written += int64(len(p))
	if len(w.pending)+len(p) <= fastPathBytes {
		w.pending = append(w.pending, p...)
	} else {
		w.flush(p, false)
	}
	if w.err != nil {
		return 0, w.err
	}
	return len(p), nil
}

func (w *fastResponse) Flush() { _ = w.FlushError() }

func (w *fastResponse) FlushError() error {
	w.WriteHeader(http.StatusOK)
	w.flush(nil, false)
	return w.err
}

func (w *fastResponse) SetWriteDeadline(t time.Time) error {
	w.hasDeadline.Store(true)
	return w.conn.socket.SetWriteDeadline(t)
}

// The whole request has been read, so these two have nothing to do.

func (*fastResponse) SetReadDeadline(time.Time) error { return nil }
func (*fastResponse) EnableFullDuplex() error         { return nil }

// finish ends the response, and reports whether the connection can take another.
func (w *fastResponse) finish() bool {
	w.WriteHeader(http.StatusOK)
	w.flush(nil, true)
	w.header = emptied(w.header)
	if cap(w.out) > 2*fastPathBytes {
		w.out = nil
	}
	if w.hasDeadline.Swap(false) {
		_ = w.conn.socket.SetWriteDeadline(time.Time{})
	}
	short := w.written < w.length && !w.isHead && w.statusAllowsBody()
	return w.err == nil && !w.closing && !short
}

// flush sends all that is pending, and then more, in one system call.
func (w *fastResponse) flush(more []byte, last bool) {
	if w.headerSent {
		w.out = w.out[:0]
	} else {
		w.endHeader(last)
	}
	size, end := len(w.pending)+len(more), ""
	if w.chunked && size > 0 {
		w.out, end = append(strconv.AppendInt(w.out, int64(size), 16), "\r\n"...), "\r\n"
	}
	w.out, w.pending = append(w.out, w.pending...), w.pending[:0]
	if len(more) > 0 {
		if w.err == nil {
			w.err = w.conn.stream.writeAll(w.out, more, []byte(end))
		}
		return
	}
	w.out = append(w.out, end...)
	if w.chunked && last {
		w.out = append(appendFields(append(w.out, "0\r\n"...), w.trailer()), "\r\n"...)
	}
	w.send(w.out)
}

// endHeader chooses between Content-Length and chunks. It runs as late as possible, when a short body's length
// is known.
func (w *fastResponse) endHeader(bodyComplete bool) {
	if w.length < 0 && bodyComplete && !w.isHead && w.header["Trailer"] == nil {
		w.length = w.written
	}
	switch {
	case !w.statusAllowsBody():
	case w.length >= 0:
		w.out = append(strconv.AppendInt(append(w.out, "Content-Length: "...), w.length, 10), "\r\n"...)
	case !w.isHead:
		w.out, w.chunked = appendField(w.out, "Transfer-Encoding", "chunked"), true
	}
	w.out, w.headerSent = append(w.out, "\r\n"...), true
}

func (w *fastResponse) trailer() http.Header {
	trailer := http.Header{}
	for key, values := range w.header {
		if name, ok := strings.CutPrefix(key, http.TrailerPrefix); ok {
			trailer[name] = values
		}
	}
	return trailer
}

func (w *fastResponse) send(p []byte) {
	if w.err == nil && len(p) > 0 {
		_, w.err = w.conn.stream.Write(p)
	}
}
