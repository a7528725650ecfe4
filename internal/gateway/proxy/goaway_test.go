package proxy

import (
	"bytes"
	"crypto/tls"
	"io"
	"math"
	"net"
	"net/http"
	"testing"
	"time"

	"golang.org/x/net/http2"
	"golang.org/x/net/http2/hpack"
)

func TestAStreamThatCrossesTheGoAwayIsServed(t *testing.T) {
	serverTLS, clientTLS := mutualTLS()
	clientTLS = clientTLS.Clone()
	clientTLS.ServerName, clientTLS.NextProtos = "127.0.0.1", []string{http2.NextProtoTLS}
	for scheme, config := range map[string]*tls.Config{"http": nil, "https": serverTLS} {
		t.Run(scheme, func(t *testing.T) {
			s, address := serve(t, ServerConfig{TLS: config, Handler: http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
				if (r.TLS != nil) != (config != nil) {
					t.Errorf("Request.TLS = %v", r.TLS)
				}
			})})
			conn := must(net.Dial("tcp", address))
			defer conn.Close()
			_ = conn.SetDeadline(time.Now().Add(patience))
			if config != nil {
				conn = tls.Client(conn, clientTLS)
			}
			must(io.WriteString(conn, http2.ClientPreface))
			framer := http2.NewFramer(conn, conn)
			_ = framer.WriteSettings() // A read meets any error of a write.

			exchange := func(stream uint32) {
				var block bytes.Buffer
				for name, value := range map[string]string{":method": "POST", ":scheme": scheme, ":authority": "app", ":path": "/"} {
					_ = hpack.NewEncoder(&block).WriteField(hpack.HeaderField{Name: name, Value: value})
				}
				_ = framer.WriteHeaders(http2.HeadersFrameParam{StreamID: stream, BlockFragment: block.Bytes(), EndStream: true, EndHeaders: true})
				if got := nextFrame[*http2.HeadersFrame](t, framer).StreamID; got != stream {
					t.Fatalf("Stream %d was answered, want %d", got, stream)
				}
			}
			exchange(1)
			s.Drain()
			if last := nextFrame[*http2.GoAwayFrame](t, framer).LastStreamID; last != math.MaxInt32 {
				t.Errorf("The first GOAWAY refuses streams after %d", last)
			}
			exchange(3)

			done := beginShutdown(t.Context(), t, s)
			if last := nextFrame[*http2.GoAwayFrame](t, framer).LastStreamID; last != 3 {
				t.Errorf("The final GOAWAY refuses streams after %d, want 3", last)
			}
			conn.Close()
			if err := receive(t, done); err != nil {
				t.Error("Shutdown() =", err)
			}
		})
	}
}

func nextFrame[T http2.Frame](t *testing.T, framer *http2.Framer) T {
	t.Helper()
	for {
		frame, err := framer.ReadFrame()
		if err != nil {
			t.Fatal("ReadFrame() =", err)
		}
		if wanted, ok := frame.(T); ok {
			return wanted
		}
	}
}
