package proxy

import (
	"errors"
	"io"
	"net"
	"net/http"
	"sync"
	"time"
)

var errBodyWithdrawn = errors.New("the request body was withdrawn from this attempt")

// requestBody lets one attempt after another read a client's body. It keeps the first bytes, so that the next
// attempt can start over.
//
// A read from the client cannot be interrupted without losing the connection. So a failed attempt may leave a
// read pending, and the bytes that it returns are kept for the next attempt.
type requestBody struct {
	w http.ResponseWriter
	r *http.Request
	// trailerNames is taken beforehand, since the last read writes to r.Trailer.
	trailerNames string

	// reading is held while the client's connection is read, and guards stopWatch.
	reading   sync.Mutex
	stopWatch func() // Nil unless the socket is being watched for a hangup.

	mu       sync.Mutex
	kept     []byte
	read     int64
	err      error // io.EOF, or a *failure.
	attempt  int   // Only the bodyReader of this attempt may read.
	maxBytes int64
	mayStall bool      // Whether stallTimeout applies.
	stallAt  time.Time // When the pending read has stalled; zero if it cannot.
}

func newRequestBody(w http.ResponseWriter, r *http.Request) *requestBody {
	return &requestBody{w: w, r: r, trailerNames: trailerNames(r.Trailer)}
}

func (b *requestBody) setLimits(maxBytes int64, mayStall bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.maxBytes, b.mayStall = maxBytes, mayStall
}

// open returns a reader from the start of the body, which is good until the next rewind.
func (b *requestBody) open() *bodyReader {
	b.mu.Lock()
	defer b.mu.Unlock()
	return &bodyReader{body: b, attempt: b.attempt}
}

// readWhole returns the body if one read brings all of its length, and otherwise nil. What it read is kept either way.
func (b *requestBody) readWhole(length int64) []byte {
	data := make([]byte, length)
	b.mu.Lock()
	if b.attempt == 0 && b.read == 0 {
		b.kept = data[:0] // No other read is pending, so the bytes can be kept where they are read to.
	}
	b.mu.Unlock()
	if n, err := b.open().Read(data); n < len(data) || !errors.Is(err, io.EOF) {
		return nil
	}
	return data
}

// rewind invalidates the present bodyReader, and reports whether every byte read so far has been kept.
func (b *requestBody) rewind() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.attempt++
	if b.err == nil {
		return b.read < replayBytes // Below the limit, the bytes of a pending read will be kept too.
	}
	return errors.Is(b.err, io.EOF) && b.read == int64(len(b.kept))
}

// forgetRead makes the body start after what has been read so far.
func (b *requestBody) forgetRead() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.attempt++
	b.kept, b.read = nil, 0
}

// complete reports whether the body has been read to its end.
func (b *requestBody) complete() bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	return errors.Is(b.err, io.EOF)
}

// failure returns why the body cannot be read to its end, or nil.
func (b *requestBody) failure() *failure {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.stalled() {
		return errBodyStalled // net/http cancels the request before the read returns.
	}
	var cause *failure
	errors.As(b.err, &cause)
	return cause
}

func (b *requestBody) stalled() bool { return !b.stallAt.IsZero() && !time.Now().Before(b.stallAt) }

// interrupt ends a pending read. An HTTP/1 connection cannot be used again after that.
func (b *requestBody) interrupt() {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.attempt++
	b.setReadDeadline(longAgo)
}

func (b *requestBody) setReadDeadline(t time.Time) {
	_ = http.NewResponseController(b.w).SetReadDeadline(t)
}

// finish returns once nothing reads from the client any more.
func (b *requestBody) finish() {
	if b.complete() {
		return
	}
	b.interrupt()
	b.reading.Lock()
	defer b.reading.Unlock()
	b.endWatch()
	if b.r.ProtoMajor == 1 {
		closeAfterReply(b.w)
		b.setReadDeadline(time.Now().Add(lingerTimeout)) // net/http goes on to discard some of the rest.
	}
}

// watchHangup calls gone if the client closes socket before the body is next read.
func (b *requestBody) watchHangup(socket net.Conn, gone func()) {
	if !b.reading.TryLock() {
		return // The pending read will notice.
	}
	defer b.reading.Unlock()
	if b.stopWatch != nil || b.complete() {
		return // Once the body has been read, net/http watches the socket itself.
	}
	b.stopWatch = watchHangup(socket, gone)
}

func (b *requestBody) endWatch() {
	if b.stopWatch != nil {
		b.stopWatch()
		b.stopWatch = nil
	}
}

// bodyReader is one attempt's view of a requestBody.
type bodyReader struct {
	body    *requestBody
	attempt int
	offset  int64
}

func (r *bodyReader) Read(p []byte) (int, error) {
	b := r.body
	if n, served, err := r.replay(p); served {
		return n, err
	}
	b.reading.Lock()
	defer b.reading.Unlock()
	if n, served, err := r.replay(p); served {
		return n, err // An earlier attempt's read has ended meanwhile.
	}
	b.endWatch()
	if !r.beginRead() {
		return 0, errBodyWithdrawn
	}
	n, err := b.r.Body.Read(p[:min(len(p), bufferBytes)])
	return r.endRead(p[:n], err)
}

// replay serves a read that needs nothing from the client.
func (r *bodyReader) replay(p []byte) (n int, served bool, err error) {
	b := r.body
	b.mu.Lock()
	defer b.mu.Unlock()
	if r.attempt != b.attempt {
		return 0, true, errBodyWithdrawn
	}
	if r.offset < int64(len(b.kept)) {
		n = copy(p, b.kept[r.offset:])
		r.offset += int64(n)
	}
	if r.offset == b.read {
		err = b.err
	}
	return n, n > 0 || err != nil, err
}

func (r *bodyReader) beginRead() bool {
	b := r.body
	b.mu.Lock()
	defer b.mu.Unlock()
	if r.attempt != b.attempt {
		return false
	}
	if b.mayStall {
		b.stallAt = time.Now().Add(stallTimeout)
		b.setReadDeadline(b.stallAt) // net/http lifts it at the end of the body.
	}
	return true
}

func (r *bodyReader) endRead(data []byte, err error) (int, error) {
	b := r.body
	b.mu.Lock()
	defer b.mu.Unlock()
	switch {
	case b.maxBytes > 0 && b.read+int64(len(data)) > b.maxBytes:
		data, b.err = nil, errBodyTooLarge
	case err == nil && b.read+int64(len(data)) == b.r.ContentLength && b.trailerNames == "":
		b.err = io.EOF // HTTP/2 reports EOF only on the next read, and the response may come before that.
	case err == nil || errors.Is(err, io.EOF):
		b.err = err
	case b.stalled():
		b.err = errBodyStalled
	case b.r.Context().Err() != nil || b.r.ProtoMajor != 1:
		b.err = errClientGone
	default:
		b.err = errBadRequest
	}
	b.stallAt = time.Time{}
	if b.read < replayBytes {
		b.kept = append(b.kept, data...)
	}
	b.read += int64(len(data))
	r.offset = b.read
	return len(data), b.err
}
