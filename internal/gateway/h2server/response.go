package h2server

import (
	"net/http"
	"os"
	"strconv"
	"strings"
	"time"

	"golang.org/x/net/http/httpguts"
	"golang.org/x/net/http2/hpack"
)

const (
	// maxPendingBytes is how much of a body waits for a flush or for the handler's return.
	maxPendingBytes = 4 << 10
	// maxKeptFields bounds what one tenant's response can leave in a worker, to slow down those of all others.
	maxKeptFields = 128
)

// response is a stream's http.ResponseWriter. Any goroutine may set its deadlines, at any time.
type response struct {
	stream *stream
	*responseBuffers

	status          int
	length, written int64 // length is -1 unless it was declared.
	isHead          bool
	headerSent      bool
}

// responseBuffers are lent to a response for as long as its handler runs.
type responseBuffers struct {
	header  http.Header
	fields  []hpack.HeaderField // The header as it was at WriteHeader.
	pending []byte
}

func (b *responseBuffers) reset() {
	if max(cap(b.fields), len(b.header)) > maxKeptFields {
		b.header, b.fields = http.Header{}, nil // A map never shrinks.
	}
	clear(b.header)
	clear(b.fields[:cap(b.fields)])
	b.fields, b.pending = b.fields[:0], b.pending[:0]
}

func (w *response) Header() http.Header { return w.header }

func (w *response) WriteHeader(status int) {
	if w.status != 0 {
		return
	}
	w.fields = append(w.fields[:0], hpack.HeaderField{Name: ":status", Value: strconv.Itoa(status)})
	for name, values := range w.header {
		w.fields = appendFields(w.fields, name, values)
	}
	if status < http.StatusOK {
		w.stream.conn.mu.Lock()
		defer w.stream.conn.mu.Unlock()
		if status == http.StatusContinue {
			w.stream.body.owesContinue = false
		}
		_ = w.stream.sendFields(w.fields, false) // The next write meets the same error.
		return
	}
	w.status = status
	if values := w.header["Content-Length"]; len(values) > 0 {
		if length, err := strconv.ParseUint(values[0], 10, 63); err == nil {
			w.length = int64(length)
		}
	}
	if _, ok := w.header["Date"]; !ok {
		w.fields = append(w.fields, hpack.HeaderField{Name: "date", Value: time.Now().UTC().Format(http.TimeFormat)})
	}
}

// appendFields leaves out Content-Length, which endHeader adds, and whatever would make the response malformed.
func appendFields(fields []hpack.HeaderField, name string, values []string) []hpack.HeaderField {
	if len(values) == 0 || name == "Content-Length" || !httpguts.ValidHeaderFieldName(name) {
		return fields
	}
	name = strings.ToLower(name)
	for _, value := range values {
		if field := (hpack.HeaderField{Name: name, Value: value}); httpguts.ValidHeaderFieldValue(value) && !isForbidden(field) {
			fields = append(fields, field)
		}
	}
	return fields
}

func (w *response) statusAllowsBody() bool {
	return w.status != http.StatusNoContent && w.status != http.StatusNotModified
}

func (w *response) Write(p []byte) (int, error) {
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
	if len(w.pending)+len(p) <= maxPendingBytes {
		w.pending = append(w.pending, p...)
	} else if err := w.flush(p, false); err != nil {
		return 0, err
	}
	return len(p), nil
}

func (w *response) Flush() { _ = w.FlushError() }

func (w *response) FlushError() error {
	w.WriteHeader(http.StatusOK)
	return w.flush(nil, false)
}

// finish ends the response, unless its body is shorter than declared. The stream is then left to be aborted.
func (w *response) finish() {
	w.WriteHeader(http.StatusOK)
	if w.written < w.length && !w.isHead && w.statusAllowsBody() {
		_ = w.flush(nil, false)
		return
	}
	if w.length < 0 && !w.isHead && w.statusAllowsBody() && w.header["Trailer"] == nil {
		w.length = w.written // It is sent only if the header has not been.
	}
	trailer := w.trailer()
	if w.flush(nil, trailer == nil) == nil && trailer != nil {
		w.stream.conn.mu.Lock()
		defer w.stream.conn.mu.Unlock()
		_ = w.stream.sendFields(trailer, true)
	}
}

func (w *response) trailer() (fields []hpack.HeaderField) {
	for key, values := range w.header {
		if name, ok := strings.CutPrefix(key, http.TrailerPrefix); ok && !w.isHead && httpguts.ValidTrailerHeader(name) {
			fields = appendFields(fields, name, values)
		}
	}
	return fields
}

// flush queues all that is pending, and then more. With end, there must be no more.
func (w *response) flush(more []byte, end bool) error {
	st, pending := w.stream, w.pending
	w.pending = w.pending[:0]
	st.conn.mu.Lock()
	defer st.conn.mu.Unlock()
	if !w.headerSent {
		// gRPC reports errors in a response that is a single HEADERS frame, so an empty body takes no frame.
		st.body.owesContinue = false
		headerOnly := end && len(pending) == 0
		if err := st.sendFields(w.endHeader(), headerOnly); err != nil || headerOnly {
			return err
		}
	}
	if err := st.sendData(pending, end); err != nil || end {
		return err
	}
	if err := st.sendData(more, false); err != nil {
		return err
	}
	return st.err
}

// endHeader runs as late as possible, when a short body's length is known.
func (w *response) endHeader() []hpack.HeaderField {
	if w.length >= 0 && w.status != http.StatusNoContent {
		w.fields = append(w.fields, hpack.HeaderField{Name: "content-length", Value: strconv.FormatInt(w.length, 10)})
	}
	w.headerSent = true
	return w.fields
}

// SetReadDeadline makes reads of the body fail from then on.
func (w *response) SetReadDeadline(at time.Time) error {
	st := w.stream
	st.setDeadline(&st.readDeadline, at, func() { st.body.fail(os.ErrDeadlineExceeded) })
	return nil
}

// SetWriteDeadline resets the stream if it is still open by then.
func (w *response) SetWriteDeadline(at time.Time) error {
	st := w.stream
	st.setDeadline(&st.writeDeadline, at, st.abort)
	return nil
}

// EnableFullDuplex has nothing to do, since every stream is.
func (*response) EnableFullDuplex() error { return nil }
