package h2server

import (
	"bytes"
	"context"
	"io"
	"log"
	"net"
	"net/http"
	"testing"
	"time"

	"golang.org/x/net/http2"
	"golang.org/x/net/http2/hpack"
)

const (
	// patience bounds every wait. It is reached only when a test fails.
	patience       = 30 * time.Second
	maxHeaderBytes = 32 << 10
)

var quietLog = log.New(io.Discard, "", 0)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func receive[T any](t testing.TB, c <-chan T) T {
	t.Helper()
	select {
	case v := <-c:
		return v
	case <-time.After(patience):
		t.Fatal("Gave up waiting")
		panic("unreachable")
	}
}

func configFor(handler http.HandlerFunc) Config {
	return Config{
		Handler: handler, Context: context.Background(), RemoteAddr: "client", ErrorLog: quietLog,
		MaxHeaderBytes: maxHeaderBytes, HeaderTimeout: 10 * time.Second, IdleTimeout: time.Hour,
		StallTimeout: 20 * time.Second, LingerTimeout: time.Second,
	}
}

// listen returns the address of a server that calls serveConn for each connection.
func listen(t testing.TB, serveConn func(*net.TCPConn)) string {
	l := must(net.Listen("tcp", "127.0.0.1:0"))
	t.Cleanup(func() { l.Close() })
	go func() {
		for {
			conn, err := l.Accept()
			if err != nil {
				return
			}
			go func() {
				defer conn.Close()
				serveConn(conn.(*net.TCPConn))
			}()
		}
	}()
	return l.Addr().String()
}

func serve(t testing.TB, handler http.HandlerFunc) string {
	return listen(t, func(conn *net.TCPConn) { NewConn(conn, configFor(handler)).Serve() })
}

// serveStandard is serve with net/http's server, in the newer version that golang.org/x/net has.
//
//nolint:staticcheck // It is deprecated in favour of the copy in net/http, which lacks its latest checks.
func serveStandard(t testing.TB, handler http.HandlerFunc) string {
	return listen(t, func(conn *net.TCPConn) {
		new(http2.Server).ServeConn(conn, &http2.ServeConnOpts{Handler: handler, BaseConfig: &http.Server{ErrorLog: quietLog}})
	})
}

// newClient has small windows, so that responses often wait for them.
func newClient(t testing.TB) *http.Client {
	transport := &http.Transport{
		Protocols: new(http.Protocols), DisableCompression: true, ExpectContinueTimeout: time.Hour,
		HTTP2: &http.HTTP2Config{MaxReceiveBufferPerStream: 20_000, MaxReceiveBufferPerConnection: 64 << 10},
	}
	transport.Protocols.SetUnencryptedHTTP2(true)
	t.Cleanup(transport.CloseIdleConnections)
	return &http.Client{Transport: transport, Timeout: patience}
}

// pipeSocket has no buffer, so a test decides exactly what the server has been able to write.
type pipeSocket struct{ net.Conn }

func (s pipeSocket) CloseWrite() error { return s.Close() }

// wire is a client that a test plays frame by frame. A failed write shows in the next read.
type wire struct {
	*http2.Framer
	t       testing.TB
	conn    net.Conn
	server  *Conn // Nil over TCP.
	served  chan struct{}
	encoder *hpack.Encoder
	encoded bytes.Buffer
	nextID  uint32
}

func newWire(t testing.TB, conn net.Conn) *wire {
	t.Cleanup(func() { conn.Close() })
	w := &wire{Framer: http2.NewFramer(conn, conn), t: t, conn: conn, nextID: 1}
	w.encoder, w.ReadMetaHeaders = hpack.NewEncoder(&w.encoded), hpack.NewDecoder(defaultTableSize, nil)
	_, _ = io.WriteString(conn, http2.ClientPreface)
	_ = w.WriteSettings()
	return w
}

func dial(t testing.TB, address string) *wire {
	conn := must(net.Dial("tcp", address))
	_ = conn.SetDeadline(time.Now().Add(patience))
	_ = conn.(*net.TCPConn).SetLinger(0) // Or a long fuzz would use up the ports.
	return newWire(t, conn)
}

// overPipe returns a client of a new Conn.
func overPipe(t testing.TB, handler http.HandlerFunc) *wire {
	near, far := net.Pipe()
	server, served := NewConn(pipeSocket{far}, configFor(handler)), make(chan struct{})
	go func() {
		defer close(served)
		defer far.Close()
		server.Serve()
	}()
	_ = near.SetDeadline(time.Now().Add(patience))
	w := newWire(t, near)
	w.server, w.served = server, served
	return w
}

// block encodes fields, which are names and values in turn.
func (w *wire) block(fields ...string) []byte {
	for i := 0; i+1 < len(fields); i += 2 {
		_ = w.encoder.WriteField(hpack.HeaderField{Name: fields[i], Value: fields[i+1]})
	}
	return w.encoded.Next(w.encoded.Len())
}

func (w *wire) sendFields(id uint32, end bool, fields ...string) {
	_ = w.WriteHeaders(http2.HeadersFrameParam{StreamID: id, BlockFragment: w.block(fields...), EndStream: end, EndHeaders: true})
}

// open starts a request, and returns its stream.
func (w *wire) open(path string, end bool, fields ...string) uint32 {
	id := w.nextID
	w.nextID += 2
	w.sendFields(id, end, append([]string{":method", "POST", ":scheme", "http", ":authority", "app", ":path", path}, fields...)...)
	return id
}

// next skips to a frame of type T.
func next[T http2.Frame](w *wire) T {
	w.t.Helper()
	for {
		frame, err := w.ReadFrame()
		if err != nil {
			var wanted T
			w.t.Fatalf("ReadFrame() = %v, want a %T", err, wanted)
		}
		if wanted, ok := frame.(T); ok {
			return wanted
		}
	}
}

func (w *wire) wantGoAway(last uint32, code http2.ErrCode) {
	w.t.Helper()
	if got := next[*http2.GoAwayFrame](w); got.LastStreamID != last || got.ErrCode != code {
		w.t.Fatalf("Got GOAWAY %v after stream %d, want %v after %d", got.ErrCode, got.LastStreamID, code, last)
	}
}

func (w *wire) wantReset(id uint32, code http2.ErrCode) {
	w.t.Helper()
	if got := next[*http2.RSTStreamFrame](w); got.StreamID != id || got.ErrCode != code {
		w.t.Fatalf("Got RST_STREAM %v for stream %d, want %v for %d", got.ErrCode, got.StreamID, code, id)
	}
}

func (w *wire) wantStatus(id uint32, status string) {
	w.t.Helper()
	if got := next[*http2.MetaHeadersFrame](w); got.StreamID != id || got.PseudoValue("status") != status {
		w.t.Fatalf("Got %v for stream %d, want status %s for %d", got.Fields, got.StreamID, status, id)
	}
}
