package h2server

import (
	"errors"
	"io"
	"net"
	"time"

	"golang.org/x/net/http2"
)

const (
	errProtocol    = http2.ConnectionError(http2.ErrCodeProtocol)
	errFlowControl = http2.ConnectionError(http2.ErrCodeFlowControl)
	errFlood       = http2.ConnectionError(http2.ErrCodeEnhanceYourCalm)
)

func malformed(id uint32) error { return http2.StreamError{StreamID: id, Code: http2.ErrCodeProtocol} }

// receive acts on the client's frames until the connection fails or ends, and returns why.
func (c *Conn) receive() error {
	frame, err := c.readPreface()
	for {
		if err := c.process(frame, err); err != nil {
			return err
		}
		frame, err = c.readFrame()
	}
}

// readPreface returns the SETTINGS with which a client must begin.
func (c *Conn) readPreface() (http2.Frame, error) {
	defer c.limitRead()()
	preface := make([]byte, len(http2.ClientPreface))
	if _, err := io.ReadFull(c.input.R, preface); err != nil {
		return nil, err
	}
	if string(preface) != http2.ClientPreface {
		return nil, errProtocol
	}
	frame, err := c.readFrame()
	if _, ok := frame.(*http2.SettingsFrame); !ok && err == nil {
		return nil, errProtocol
	}
	return frame, err
}

func (c *Conn) limitRead() (lift func()) {
	_ = c.socket.SetReadDeadline(time.Now().Add(c.cfg.HeaderTimeout))
	return func() { _ = c.socket.SetReadDeadline(time.Time{}) }
}

// readFrame returns the next frame. A HEADERS frame includes its CONTINUATIONs.
func (c *Conn) readFrame() (http2.Frame, error) {
	// The Framer bounds what a header decodes to, but would take empty CONTINUATIONs for ever.
	c.input.N = 2*int64(c.cfg.MaxHeaderBytes) + defaultFrameSize
	header, err := c.reader.ReadFrameHeader()
	if errors.Is(err, http2.ErrFrameTooLarge) {
		return nil, http2.ConnectionError(http2.ErrCodeFrameSize)
	}
	if err != nil {
		return nil, err
	}
	isHeaders := header.Type == http2.FrameHeaders
	if isHeaders && !header.Flags.Has(http2.FlagHeadersEndHeaders) {
		defer c.limitRead()()
	}
	frame, err := c.reader.ReadFrameForHeader(header)
	if err == nil {
		return frame, nil
	}
	if c.input.N == 0 {
		return nil, errFlood
	}
	if invalid, ok := errors.AsType[http2.StreamError](err); ok && isHeaders {
		// Only a header that was decoded has a Cause. After any other, our HPACK table is no longer the client's.
		if invalid.Cause == nil || header.StreamID%2 == 0 {
			return nil, errProtocol
		}
		c.highestSeen = max(c.highestSeen, header.StreamID)
	}
	return nil, err
}

// process acts on the result of readFrame. An error that it returns ends the connection.
func (c *Conn) process(frame http2.Frame, err error) error {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.state == ended {
		return net.ErrClosed
	}
	if err == nil {
		err = c.onFrame(frame)
	}
	if invalid, ok := errors.AsType[http2.StreamError](err); ok {
		c.reset(invalid.StreamID, invalid.Code)
		err = c.countReset()
	}
	if c.outbox.controlFrames > maxUnsentControlFrames {
		return errFlood
	}
	return err
}

func (c *Conn) countReset() error {
	if c.resets.Allow() {
		return nil
	}
	c.drainLocked()
	if c.resetsOverLimit++; c.resetsOverLimit > resetBurst {
		return errFlood
	}
	return nil
}

func (c *Conn) onFrame(frame http2.Frame) error {
	switch f := frame.(type) {
	case *http2.MetaHeadersFrame:
		return c.onHeaders(f)
	case *http2.DataFrame:
		return c.onData(f)
	case *http2.WindowUpdateFrame:
		return c.onWindowUpdate(f)
	case *http2.RSTStreamFrame:
		return c.onReset(f)
	case *http2.SettingsFrame:
		return c.onSettings(f)
	case *http2.PingFrame:
		if !f.IsAck() {
			c.queuedControl(c.writer.WritePing(true, f.Data))
		}
	case *http2.PriorityFrame:
		if f.StreamDep == f.StreamID {
			return malformed(f.StreamID)
		}
	case *http2.GoAwayFrame:
		c.shutDownLocked()
	case *http2.PushPromiseFrame:
		return errProtocol
	}
	return nil
}

// find returns an open stream, or nil for one that is closed. It fails for one that the client has not opened.
func (c *Conn) find(id uint32) (*stream, error) {
	if id%2 == 0 || id > c.highestSeen {
		return nil, errProtocol
	}
	return c.streams[id], nil
}

func (c *Conn) onHeaders(f *http2.MetaHeadersFrame) error {
	if f.StreamID%2 == 1 && f.StreamID > c.highestSeen {
		c.highestSeen = f.StreamID
		return c.accept(f)
	}
	switch st, err := c.find(f.StreamID); {
	case st != nil:
		return st.body.onTrailer(f)
	case err != nil || len(f.PseudoFields()) > 0:
		return errProtocol // A request on an ID that is ours, or that has been used or skipped.
	}
	c.reset(f.StreamID, http2.ErrCodeStreamClosed) // A trailer may cross our reset.
	return nil
}

// accept opens a stream, and starts its handler.
func (c *Conn) accept(f *http2.MetaHeadersFrame) error {
	switch {
	case c.state >= refusing || len(c.streams) >= MaxStreams || c.handlers >= maxHandlers:
		return http2.StreamError{StreamID: f.StreamID, Code: http2.ErrCodeRefusedStream}
	case f.HasPriority() && f.Priority.StreamDep == f.StreamID:
		return malformed(f.StreamID)
	}
	st := c.newStream(f)
	if st == nil {
		return malformed(f.StreamID)
	}
	c.streams[st.id], c.highestAccepted = st, st.id
	if c.handlers++; c.handlers > crowdedHandlers {
		c.drainLocked()
	}
	workers.start(st)
	return nil
}

func (c *Conn) onData(f *http2.DataFrame) error {
	if c.receivedBytes += f.Length; c.receivedBytes >= connectionWindow/2 {
		c.queuedControl(c.writer.WriteWindowUpdate(0, c.receivedBytes))
		c.receivedBytes = 0
	}
	st, err := c.find(f.StreamID)
	if st != nil {
		return st.body.onData(f)
	}
	// Many frames of an honest upload may cross our reset, so the answers to them must reach no limit.
	if err == nil && c.outbox.controlFrames < MaxStreams {
		c.reset(f.StreamID, http2.ErrCodeStreamClosed)
	}
	return err
}

func (c *Conn) onReset(f *http2.RSTStreamFrame) error {
	st, err := c.find(f.StreamID)
	if st == nil {
		return err
	}
	st.close(errStreamReset)
	return c.countReset()
}

func (c *Conn) onWindowUpdate(f *http2.WindowUpdateFrame) error {
	if f.StreamID == 0 {
		if c.sendWindow += int64(f.Increment); c.sendWindow > maxWindow {
			return errFlowControl
		}
		c.passTurn()
		return nil
	}
	st, err := c.find(f.StreamID)
	if st != nil && !st.addSendWindow(int64(f.Increment)) {
		return http2.StreamError{StreamID: st.id, Code: http2.ErrCodeFlowControl}
	}
	return err
}

func (c *Conn) onSettings(f *http2.SettingsFrame) error {
	if f.IsAck() {
		return nil
	}
	window := c.initialWindow
	if err := f.ForeachSetting(func(s http2.Setting) error {
		switch s.ID {
		case http2.SettingInitialWindowSize:
			window = int64(s.Val)
		case http2.SettingHeaderTableSize:
			c.encoder.SetMaxDynamicTableSize(s.Val)
		}
		return s.Valid()
	}); err != nil {
		return err
	}
	for _, st := range c.streams {
		if !st.addSendWindow(window - c.initialWindow) {
			return errFlowControl
		}
	}
	c.initialWindow = window
	c.queuedControl(c.writer.WriteSettingsAck())
	return c.countReset()
}
