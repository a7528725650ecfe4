package proxy

import (
	"bytes"
	"crypto/tls"
	"io"
	"math"
	"math/rand/v2"
	"net"
	"net/http"
	"testing"
	"time"

	"golang.org/x/net/http2"
	"golang.org/x/net/http2/hpack"
)

func TestAStreamThatCrossesTheGoAwayIsServed(t *testing.T) {
	serverTLS, clientTLS := mutualTLS()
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

// However writes are cut, a frame may be put in exactly where a whole frame or block of headers ends.
func TestFrameTrackerFindsTheGaps(t *testing.T) {
	for seed := range uint64(200) {
		rng := rand.New(rand.NewPCG(seed, 0))
		var stream bytes.Buffer
		framer, gaps := http2.NewFramer(&stream, nil), map[int]bool{}
		for range 20 {
			payload := bytes.Repeat([]byte{byte(rng.Uint32())}, rng.IntN(3)*rng.IntN(300))
			continuations := rng.IntN(4) - 1
			if continuations < 0 {
				_ = framer.WriteData(1, false, payload) // A Buffer takes all.
			} else {
				_ = framer.WriteHeaders(http2.HeadersFrameParam{StreamID: 1, BlockFragment: payload, EndHeaders: continuations == 0})
			}
			for ; continuations > 0; continuations-- {
				_ = framer.WriteContinuation(1, continuations == 1, payload)
			}
			gaps[stream.Len()] = true
		}

		var tracker frameTracker
		for at, longest := 0, 1+rng.IntN(40); ; {
			if tracker.between() != gaps[at] {
				t.Fatalf("seed %d: between() = %t at byte %d", seed, !gaps[at], at)
			}
			written := stream.Next(1 + rng.IntN(longest))
			if len(written) == 0 {
				break
			}
			tracker.pass(written)
			at += len(written)
		}
	}
}
