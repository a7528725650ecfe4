package h2server

import (
	"bytes"
	"runtime"
	"sync"
	"time"

	"golang.org/x/net/http2"
	"golang.org/x/net/http2/hpack"
)

var outboxBuffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// outbox holds whole frames until they are written to the socket. While it is empty it has no buffer.
type outbox struct {
	buffer        *bytes.Buffer
	controlFrames int
}

func (o *outbox) Write(p []byte) (int, error) {
	if o.buffer == nil {
		o.buffer = outboxBuffers.Get().(*bytes.Buffer)
	}
	return o.buffer.Write(p)
}

func (o *outbox) size() int {
	if o.buffer == nil {
		return 0
	}
	return o.buffer.Len()
}

// send writes the outbox to the socket until the connection ends.
func (c *Conn) send() {
	var err error
	for err == nil {
		frames := c.takeFrames()
		if frames == nil {
			break
		}
		_, err = frames.WriteTo(c.socket)
		frames.Reset()
		outboxBuffers.Put(frames)
	}
	c.mu.Lock()
	c.state = ended
	c.mu.Unlock()
	if err != nil {
		c.socket.Close() // Ends receive.
		return
	}
	_ = c.socket.CloseWrite()
	_ = c.socket.SetReadDeadline(time.Now().Add(c.cfg.LingerTimeout))
}

// takeFrames waits for the outbox to have frames, and empties it. It returns nil if there will be no more.
func (c *Conn) takeFrames() *bytes.Buffer {
	c.mu.Lock()
	defer c.mu.Unlock()
	for c.outbox.buffer == nil && (c.state < refusing || len(c.streams) > 0) {
		c.filled.Wait()
	}
	if len(c.streams) > 0 && c.outbox.size() < defaultFrameSize {
		// A write costs far more than a small response. Let the handlers that are ready to run add theirs.
		c.mu.Unlock()
		runtime.Gosched()
		c.mu.Lock()
	}
	frames := c.outbox.buffer
	c.outbox = outbox{}
	c.passTurn()
	return frames
}

// queued takes the result of a write to c.writer. The outbox never fails, so an error means that the frame
// was not valid, which is a bug here.
func (c *Conn) queued(err error) {
	if err != nil {
		c.cfg.ErrorLog.Printf("invalid HTTP/2 frame for %s: %v", c.cfg.RemoteAddr, err)
	}
	c.filled.Signal()
}

// queuedControl is queued for a frame that did not wait for room.
func (c *Conn) queuedControl(err error) {
	c.outbox.controlFrames++
	c.queued(err)
}

// reset sends RST_STREAM, and closes the stream if it is open.
func (c *Conn) reset(id uint32, code http2.ErrCode) {
	c.queuedControl(c.writer.WriteRSTStream(id, code))
	if st := c.streams[id]; st != nil {
		st.close(errStreamReset)
	}
}

// passTurn wakes the stream that has waited longest for what the connection now has. That stream calls passTurn
// again. If all were woken at once, a client that grants one byte at a time would cost us 250 wakes for each.
func (c *Conn) passTurn() {
	if c.outbox.size() < maxOutboxBytes {
		c.emptied.Signal()
	}
	if c.sendWindow > 0 {
		c.sendGrant.Signal()
	}
}

// awaitRoom waits until the stream may add a frame to the outbox, or is closed. Call passTurn afterwards.
func (st *stream) awaitRoom(needsWindow bool) error {
	for c := st.conn; st.err == nil; {
		var room *sync.Cond
		switch {
		case c.outbox.size() >= maxOutboxBytes:
			room = &c.emptied
		case needsWindow && st.sendWindow <= 0:
			room = &st.changed
		case needsWindow && c.sendWindow <= 0:
			room = &c.sendGrant
		default:
			return nil
		}
		if st.writeDeadline == nil && st.handlerReturned.Load() {
			st.writeDeadline = c.afterLocked(c.cfg.StallTimeout, st.abort)
		}
		c.passTurn()
		st.awaitingRoom++
		room.Wait()
		st.awaitingRoom--
	}
	return st.err
}

// addSendWindow reports whether the window is still within the protocol's limit.
func (st *stream) addSendWindow(n int64) bool {
	st.sendWindow += n
	st.changed.Broadcast()
	return st.sendWindow <= maxWindow
}

// sendFields queues a header or a trailer. HPACK needs blocks to be sent in the order in which they were encoded.
func (st *stream) sendFields(fields []hpack.HeaderField, end bool) error {
	c := st.conn
	defer c.passTurn()
	if err := st.awaitRoom(false); err != nil {
		return err
	}
	for _, field := range fields {
		_ = c.encoder.WriteField(field) // A Buffer takes all.
	}
	first := c.encoded.Next(defaultFrameSize)
	c.queued(c.writer.WriteHeaders(http2.HeadersFrameParam{StreamID: st.id, BlockFragment: first, EndStream: end, EndHeaders: c.encoded.Len() == 0}))
	for c.encoded.Len() > 0 {
		next := c.encoded.Next(defaultFrameSize)
		c.queued(c.writer.WriteContinuation(st.id, c.encoded.Len() == 0, next))
	}
	if c.encoded.Reset(); c.encoded.Cap() > defaultTableSize {
		c.encoded = bytes.Buffer{}
	}
	if end {
		st.finish()
	}
	return nil
}

// sendData queues p, as fast as the client's windows and the socket allow.
func (st *stream) sendData(p []byte, end bool) error {
	c := st.conn
	defer c.passTurn()
	for len(p) > 0 || end {
		if err := st.awaitRoom(len(p) > 0); err != nil {
			return err
		}
		n := max(0, min(int64(len(p)), defaultFrameSize, st.sendWindow, c.sendWindow))
		st.sendWindow, c.sendWindow = st.sendWindow-n, c.sendWindow-n
		last := end && n == int64(len(p))
		c.queued(c.writer.WriteData(st.id, last, p[:n]))
		if p = p[n:]; last {
			st.finish()
			break
		}
	}
	return nil
}
