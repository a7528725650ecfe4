package h2server

import (
	"io"
	"net/http"
	"slices"

	"golang.org/x/net/http/httpguts"
	"golang.org/x/net/http2"
	"golang.org/x/net/http2/hpack"
)

// body is a request's Body. The connection's mutex guards it.
type body struct {
	stream *stream

	unread  byteQueue
	missing int64 // What has yet to arrive of the declared length. It is negative if none was declared.
	ended   bool  // The client has sent all of its request.
	trailer http.Header
	err     error
	// owesContinue means that the client waits for "100 Continue". The first read sends that, unless the handler has.
	owesContinue bool

	window   uint32 // What the client may still send.
	consumed uint32 // What has yet to be added back to that.
}

// Arrived reports whether the client has sent the whole of a request's body, so that reading it cannot block.
// It is false for a request from another server.
func Arrived(r *http.Request) bool {
	b, ok := r.Body.(*body)
	if !ok {
		return false
	}
	b.stream.conn.mu.Lock()
	defer b.stream.conn.mu.Unlock()
	return b.ended
}

func (b *body) onData(f *http2.DataFrame) error {
	id, data := b.stream.id, f.Data()
	switch {
	case b.ended:
		return http2.StreamError{StreamID: id, Code: http2.ErrCodeStreamClosed}
	case f.Length > b.window:
		return http2.StreamError{StreamID: id, Code: http2.ErrCodeFlowControl}
	case b.missing >= 0 && int64(len(data)) > b.missing:
		return malformed(id)
	}
	b.window, b.missing = b.window-f.Length, b.missing-int64(len(data))
	if b.err == nil {
		b.unread.write(data)
	}
	if f.StreamEnded() {
		return b.end()
	}
	b.consume(f.Length - uint32(len(data))) // Padding.
	b.stream.changed.Broadcast()
	return nil
}

func (b *body) onTrailer(f *http2.MetaHeadersFrame) error {
	if b.ended {
		return http2.StreamError{StreamID: b.stream.id, Code: http2.ErrCodeStreamClosed}
	}
	if !f.StreamEnded() || f.Truncated || len(f.PseudoFields()) > 0 || slices.ContainsFunc(f.Fields, isForbidden) {
		return malformed(b.stream.id)
	}
	b.trailer = headerOf(f.Fields)
	for name := range b.trailer {
		if !httpguts.ValidTrailerHeader(name) {
			return malformed(b.stream.id)
		}
	}
	return b.end()
}

func (b *body) end() error {
	if b.missing > 0 {
		return malformed(b.stream.id)
	}
	b.ended = true
	b.stream.changed.Broadcast()
	return nil
}

// consume gives the client room for n more bytes. It saves them up, so that a small body needs no frame for that.
func (b *body) consume(n uint32) {
	if b.consumed += n; b.consumed >= StreamWindow/4 && !b.ended {
		c := b.stream.conn
		c.queuedControl(c.writer.WriteWindowUpdate(b.stream.id, b.consumed))
		b.window, b.consumed = b.window+b.consumed, 0
	}
}

// fail drops what is unread, and makes reads return err. A body that has been read to its end stays so.
func (b *body) fail(err error) {
	if b.err == nil {
		b.err = err
	}
	b.unread.clear()
	b.stream.changed.Broadcast()
}

func (b *body) Read(p []byte) (int, error) {
	st := b.stream
	st.conn.mu.Lock()
	defer st.conn.mu.Unlock()
	b.sendContinue()
	for b.err == nil && b.unread.empty() && !b.ended && len(p) > 0 {
		st.changed.Wait()
	}
	if b.err != nil {
		return 0, b.err
	}
	n := b.unread.read(p)
	b.consume(uint32(n))
	if b.ended && b.unread.empty() {
		b.err = io.EOF
		for name := range st.request.Trailer {
			st.request.Trailer[name] = b.trailer[name]
		}
	}
	return n, b.err
}

// sendContinue looks again after its wait, since the handler may have sent its final header meanwhile.
func (b *body) sendContinue() {
	if st := b.stream; b.owesContinue {
		defer st.conn.passTurn()
		if st.awaitRoom(false) == nil && b.owesContinue {
			b.owesContinue = false
			_ = st.sendFields([]hpack.HeaderField{{Name: ":status", Value: "100"}}, false)
		}
	}
}

func (b *body) Close() error {
	b.stream.conn.mu.Lock()
	defer b.stream.conn.mu.Unlock()
	b.fail(http.ErrBodyReadAfterClose)
	return nil
}
