package proxy

import (
	"errors"
	"io"
	"strconv"
	"time"
)

// upload streams a request body to an HTTP/1.1 upstream, while the handler's
// goroutine waits for the response, which may come at any time.
type upload struct {
	f       *forwarding
	conn    *upstreamConn
	body    *bodyReader
	proceed chan bool // Whether to send a body that was announced with Expect.
	done    chan bool // Whether all of it was sent.
}

func startUpload(f *forwarding, conn *upstreamConn, expect bool) *upload {
	u := &upload{f: f, conn: conn, body: f.x.body.open(), proceed: make(chan bool, 1), done: make(chan bool, 1)}
	go func() { u.done <- (!expect || u.awaitDecision()) && u.copy() }()
	return u
}

// decide releases or drops a body that waits for "100 Continue". The first call counts.
func (u *upload) decide(proceed bool) {
	select {
	case u.proceed <- proceed:
	default:
	}
}

func (u *upload) awaitDecision() bool {
	var timeout <-chan time.Time
	if !u.f.upstream.peer {
		timeout = time.After(continueTimeout)
	}
	select {
	case proceed := <-u.proceed:
		return proceed
	case <-timeout:
		u.f.x.sendContinue()
		return true
	}
}

func (u *upload) copy() bool {
	const sizeRoom, endRoom = len("8000\r\n"), len("\r\n0\r\n\r\n")
	buf := buffers.Get().(*[bufferBytes]byte)
	defer buffers.Put(buf)
	x := u.f.x
	for {
		n, err := u.body.Read(buf[sizeRoom : len(buf)-endRoom])
		last := errors.Is(err, io.EOF)
		if err != nil && !last {
			if cause, ok := errors.AsType[*failure](err); ok {
				u.f.onBodyFailure(cause)
			}
			return false
		}
		out := buf[sizeRoom : sizeRoom+n]
		if x.chunked() && n > 0 {
			size := strconv.FormatInt(int64(n), 16) + "\r\n"
			out = buf[sizeRoom-len(size) : sizeRoom+n]
			copy(out, size)
			out = append(out, "\r\n"...)
		}
		if x.chunked() && last {
			out = append(appendFields(append(out, "0\r\n"...), x.r.Trailer), "\r\n"...)
		}
		if len(out) > 0 && u.conn.write(out, nil) != nil {
			return false // The reader of the response finds out why.
		}
		if last {
			return true
		}
	}
}

// succeeded reports whether the whole body was sent.
func (u *upload) succeeded() bool {
	if !u.f.x.body.complete() {
		return false
	}
	// The response can overtake the return of the last write.
	select {
	case ok := <-u.done:
		return ok
	case <-time.After(50 * time.Millisecond):
		return false
	}
}
