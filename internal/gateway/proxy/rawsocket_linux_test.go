package proxy

import (
	"bytes"
	"errors"
	"io"
	"math/rand/v2"
	"net"
	"os"
	"syscall"
	"testing"
)

func socketPair(t *testing.T) (near, far *net.TCPConn) {
	l := listen(t)
	near, far = dial(t, l.Addr().String()).TCPConn, must(l.Accept()).(*net.TCPConn)
	t.Cleanup(func() { far.Close() })
	return near, far
}

func TestRawSocketCarriesMoreThanASocketHolds(t *testing.T) {
	near, far := socketPair(t)
	_ = near.SetWriteBuffer(64 << 10)
	sent := make([]byte, 4<<20)
	_, _ = rand.NewChaCha8([32]byte{}).Read(sent)
	go func() {
		if n, err := newRawSocket(near).Write(sent); n != len(sent) || err != nil {
			t.Errorf("Write() = %d, %v", n, err)
		}
		near.Close()
	}()
	if got, err := io.ReadAll(newRawSocket(far)); err != nil || !bytes.Equal(got, sent) {
		t.Errorf("Read %d bytes and then %v, want the %d that were sent", len(got), err, len(sent))
	}
}

func TestRawSocketFailsAsTheSocketDoes(t *testing.T) {
	for name, tc := range map[string]struct {
		fault           func(near, far *net.TCPConn)
		onRead, onWrite error
	}{
		"half closed": {func(_, far *net.TCPConn) { _ = far.CloseWrite() }, io.EOF, nil},
		"reset":       {func(_, far *net.TCPConn) { _ = far.SetLinger(0); far.Close() }, syscall.ECONNRESET, syscall.EPIPE},
		"closed here": {func(near, _ *net.TCPConn) { near.Close() }, net.ErrClosed, net.ErrClosed},
		"deadline":    {func(near, _ *net.TCPConn) { _ = near.SetDeadline(longAgo) }, os.ErrDeadlineExceeded, os.ErrDeadlineExceeded},
	} {
		for way, open := range map[string]func(*net.TCPConn) io.ReadWriter{
			"raw":      newRawSocket,
			"standard": func(socket *net.TCPConn) io.ReadWriter { return socket },
		} {
			t.Run(name+"/"+way, func(t *testing.T) {
				near, far := socketPair(t)
				stream := open(near)
				tc.fault(near, far)
				if n, err := stream.Read(make([]byte, 1)); n != 0 || !errors.Is(err, tc.onRead) {
					t.Errorf("Read() = %d, %v, want 0, %v", n, err, tc.onRead)
				}
				if _, err := stream.Write([]byte("x")); !errors.Is(err, tc.onWrite) {
					t.Errorf("Write() = %v, want %v", err, tc.onWrite)
				}
			})
		}
	}
}
