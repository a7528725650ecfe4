package proxy

import (
	"bytes"
	"encoding/binary"
	"io"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"
)

// streams passes on the Streams that open.
type streams chan Stream

func (s streams) observer() *StreamObserver {
	return &StreamObserver{Opened: func(stream Stream) { s <- stream }, Ended: func(Stream) {}}
}

func randomFrame(rng *rand.Rand, format format) []byte {
	size := []int{0, 1, 125, 126, 1<<16 - 1, 1 << 16}[rng.IntN(6)]
	payload := bytes.Repeat([]byte{byte(rng.Uint32())}, size)
	switch newline := []string{"\n", "\r\n"}[rng.IntN(2)]; {
	case format == serverSentEvents && size == 0:
		return []byte(": comment" + newline)
	case format == serverSentEvents:
		return []byte(strings.Repeat("data: a:b"+newline+":"+newline, 1+size%3) + newline)
	case format == grpcMessages:
		return append(binary.BigEndian.AppendUint32([]byte{0}, uint32(size)), payload...)
	case size < 126:
		return append([]byte{0x82, byte(size)}, payload...)
	case size < 1<<16:
		return append(binary.BigEndian.AppendUint16([]byte{0x82, 126}, uint16(size)), payload...)
	}
	return append(binary.BigEndian.AppendUint64([]byte{0x82, 127}, uint64(size)), payload...)
}

func TestFramesStopAtTheNextBoundary(t *testing.T) {
	for seed := range uint64(900) {
		rng := rand.New(rand.NewPCG(seed, 0))
		f := frames{format: []format{webSocketFrames, grpcMessages, serverSentEvents}[seed%3]}
		var data []byte
		ends := []int{0}
		for range 4 {
			data = append(data, randomFrame(rng, f.format)...)
			ends = append(ends, len(data))
		}

		closeAt := min(ends[rng.IntN(4)]+rng.IntN(1<<rng.IntN(12)), len(data))
		for at := 0; at < closeAt; {
			at += f.advance(data[at:at+1+rng.IntN(closeAt-at)], false)
		}
		i, _ := slices.BinarySearch(ends, closeAt)
		if got := closeAt + f.advance(data[closeAt:], true); got != ends[i] || !f.between() {
			t.Fatalf("seed %d: closed at %d, it stopped at %d; the frames end at %v", seed, closeAt, got, ends)
		}
	}
}

func TestClosingAWebSocket(t *testing.T) {
	const switching = "HTTP/1.1 101 Switching Protocols\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n\r\n"
	for name, tc := range map[string]struct{ before, after, want string }{
		"between frames":          {"\x81\x02hi", "\x81\x04late", goingAway},
		"within a frame":          {"\x81\x05he", "llo\x81\x04late", "llo" + goingAway},
		"a frame that never ends": {"\x81\x05he", "l", "l"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			opened, heard := make(streams, 1), make(chan string, 1)
			g := newGateway(t, Options{Streams: opened.observer()}, newUpstream(t, serveScript(t, func(w *wire) {
				w.request()
				w.send(switching + tc.before)
				line, _ := w.in.ReadString('\n')
				w.send(tc.after)
				rest, _ := io.ReadAll(w.in)
				heard <- line + string(rest)
			}), HTTP1))
			w := dial(t, g.address).send(upgradeRequest)
			w.reply()
			w.wantText(t, tc.before)

			receive(t, opened).Close()
			w.send("go on\n").wantText(t, tc.want)
			w.send("close").wantEOF(t) // Neither side hangs up, so this takes closeTimeout.
			if got := receive(t, heard); got != "go on\nclose" {
				t.Errorf("The app got %q, want all that the client sent", got)
			}
			g.wantResult(t, Result{Status: 101, Reason: ReasonStreamClosed})
		})
	}
}

func TestClosingAResponse(t *testing.T) {
	const events, message = "Text/Event-Stream; charset=utf-8", "\x00\x00\x00\x00\x02hi"
	for name, tc := range map[string]struct {
		contentType, encoding, before, after string
		want, grpcStatus                     string
		broken                               bool
	}{
		"between events":           {contentType: events, before: "data: 1\n\n", after: "data: 2\n\n"},
		"within an event":          {contentType: events, before: "data: 1\n", after: "\ndata: 2\n\n", want: "\n"},
		"an event that never ends": {contentType: events, before: "data: 1\n", broken: true},
		"compressed events":        {contentType: events, encoding: "br", before: "\n\n", broken: true},
		"between messages":         {contentType: "application/grpc", before: message, grpcStatus: "14"},
		"within a message":         {contentType: "application/grpc+proto", before: message[:3], after: message[3:] + message, want: message[3:], grpcStatus: "14"},
	} {
		t.Run(name, func(t *testing.T) {
			forEachPair(t, func(t *testing.T, client *http.Client, upstream Protocol) {
				opened, closed := make(streams, 1), make(chan struct{})
				g := newGateway(t, Options{Streams: opened.observer()}, newUpstream(t, serveApp(t, func(w http.ResponseWriter, r *http.Request) {
					w.Header().Set("Content-Type", tc.contentType)
					if tc.encoding != "" {
						w.Header().Set("Content-Encoding", tc.encoding)
					}
					flush(w, tc.before)
					<-closed
					flush(w, tc.after)
					<-r.Context().Done()
				}), upstream))
				resp, err := client.Get(g.url()) //nolint:bodyclose // readReply does.
				must(io.ReadFull(must(resp, err).Body, make([]byte, len(tc.before))))

				receive(t, opened).Close()
				close(closed)
				if got := readReply(resp, nil); got.Body != tc.want || got.Broken != tc.broken || got.Trailer.Get("Grpc-Status") != tc.grpcStatus {
					t.Errorf("The rest is %+v, want %+v", got, tc)
				}
				g.wantResult(t, Result{Status: 200, Reason: ReasonStreamClosed})
			})
		})
	}
}

func TestGRPCCallWithNoResponseYetIsClosedOnlyWhileItsClientSends(t *testing.T) {
	for _, sending := range []bool{true, false} {
		opened, read, closed := make(streams, 1), make(chan struct{}), make(chan struct{})
		g := newGateway(t, Options{Streams: opened.observer()}, newUpstream(t, serveApp(t, func(w http.ResponseWriter, r *http.Request) {
			see(r)
			close(read)
			<-closed
			flush(w, "answer")
		}), HTTP2))
		body, upload := io.Pipe()
		req := must(http.NewRequest(http.MethodPost, g.url(), body))
		req.Header.Set("Content-Type", "application/grpc")
		done := make(chan reply, 1)
		go func() { done <- readReply(newClient(t, HTTP2).Do(req)) }()

		stream := receive(t, opened)
		if !sending {
			upload.Close()
			receive(t, read)
		}
		stream.Close()
		close(closed)
		if sending {
			receive(t, g.results)
			upload.Close()
			receive(t, done).wantError(t, http.StatusServiceUnavailable, ReasonStreamClosed) // UNAVAILABLE, to a gRPC client.
		} else {
			receive(t, done).want(t, http.StatusOK, "answer")
		}
	}
}

func TestGRPCCallWhoseClientIsSilentEndsWithAStatus(t *testing.T) {
	const message = "\x00\x00\x00\x00\x02hi"
	for want, timeouts := range map[string]Timeouts{"14": {}, "4": {Idle: 300 * time.Millisecond}} {
		opened := make(streams, 1)
		g := newGateway(t, Options{Streams: opened.observer(), Timeouts: timeouts}, newUpstream(t, serveApp(t, func(w http.ResponseWriter, r *http.Request) {
			w.Header().Set("Content-Type", "application/grpc")
			flush(w, message)
			<-r.Context().Done()
		}), HTTP2))
		body, upload := io.Pipe()
		defer upload.Close()
		req := must(http.NewRequest(http.MethodPost, g.url(), body))
		req.Header.Set("Content-Type", "application/grpc")
		resp := must(newClient(t, HTTP2).Do(req)) //nolint:bodyclose // readReply does.
		must(io.ReadFull(resp.Body, make([]byte, len(message))))

		if timeouts.Idle == 0 {
			receive(t, opened).Close()
		}
		if got := readReply(resp, nil); got.Broken || got.Trailer.Get("Grpc-Status") != want {
			t.Errorf("The rest is %+v, want the status %s", got, want)
		}
	}
}
