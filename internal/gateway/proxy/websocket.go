package proxy

import (
	"net"
	"sync"
	"sync/atomic"
)

// goingAway is a WebSocket close frame with the status 1001, and a reason.
const goingAway = "\x88\x09\x03\xe9rollout"

// closingWriter is the client's side of a tunnel. Once it is closing, it completes the app's present frame,
// adds a close frame, and drops the rest. The client answers with a close frame of its own, which tells the app.
type closingWriter struct {
	client  net.Conn
	socket  *net.TCPConn // What client runs over.
	closing atomic.Bool

	mu     sync.Mutex
	frames frames
	// head is the response that has yet to be sent, before the first frame.
	head   []byte
	closed bool
}

func (w *closingWriter) Write(p []byte) (_ int, err error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.closed {
		return len(p), nil
	}
	send := func(b []byte) {
		if err == nil && len(b) > 0 {
			_, err = w.client.Write(b)
		}
	}
	send(w.head)
	w.head = nil

	closing := w.closing.Load()
	send(p[:w.frames.advance(p, closing)])
	if w.closed = closing && w.frames.between(); w.closed {
		send([]byte(goingAway))
	}
	return len(p), err
}

// flush sends the head or the close frame, if one is due. A failure shows in the next read of the client.
func (w *closingWriter) flush() { _, _ = w.Write(nil) }
