package h2server

import (
	"errors"
	"io"
	"net/http"
	"os"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"golang.org/x/net/http2"
)

// inBubble runs a test on a fake clock. Workers are shared, and must not enter or leave the bubble, so
// none is kept meanwhile. Such a test cannot run in parallel with others.
func inBubble(t *testing.T, test func(*testing.T)) {
	shared := workers
	defer func() { workers = shared }()
	workers = &workerPool{}
	synctest.Test(t, test)
}

func answerAtOnce(http.ResponseWriter, *http.Request) {}

func awaitCancel(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

func TestResetsMoveAClientOnBeforeTheyCutItOff(t *testing.T) {
	for name, reset := range map[string]func(*wire){
		"sent":     func(w *wire) { _ = w.WriteRSTStream(w.open("/", true), http2.ErrCodeCancel) },
		"caused":   func(w *wire) { _ = w.WriteData(w.open("/", true), false, nil) },
		"settings": func(w *wire) { _ = w.WriteSettings() },
	} {
		t.Run(name, func(t *testing.T) {
			inBubble(t, func(t *testing.T) {
				w := overPipe(t, func(w http.ResponseWriter, r *http.Request) {
					if r.URL.Path == "/" {
						awaitCancel(w, r)
					}
				})
				repeat := func(n int) {
					for range n {
						reset(w)
						synctest.Wait()
					}
				}
				repeat(resetBurst - 1) // The preface's SETTINGS count too.
				time.Sleep(time.Second)
				repeat(resetsPerSecond)
				if w.server.state != serving {
					t.Fatal("The client was asked to move within the limit")
				}
				repeat(1)
				w.wantGoAway(maxStreamID, http2.ErrCodeNo)
				w.wantStatus(w.open("/honest", true), "200")
				repeat(resetBurst)
				w.wantGoAway(w.nextID-2, http2.ErrCodeEnhanceYourCalm)
			})
		})
	}
}

func TestHandlersThatOutliveTheirStreamsAreBounded(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		release := make(chan struct{})
		defer close(release)
		var started atomic.Int32
		w := overPipe(t, func(http.ResponseWriter, *http.Request) {
			started.Add(1)
			<-release
		})
		for range maxHandlers {
			id := w.open("/", true)
			synctest.Wait()
			_ = w.WriteRSTStream(id, http2.ErrCodeCancel)
			time.Sleep(time.Second / resetsPerSecond)
		}
		w.wantGoAway(maxStreamID, http2.ErrCodeNo)
		w.wantReset(w.open("/", true), http2.ErrCodeRefusedStream)
		if got := started.Load(); got != maxHandlers {
			t.Errorf("%d handlers started, want %d", got, maxHandlers)
		}
	})
}

func TestContinuationsAreBounded(t *testing.T) {
	begin := func(w *wire) {
		_ = w.WriteHeaders(http2.HeadersFrameParam{StreamID: 1, BlockFragment: w.block(":method", "GET")})
	}
	t.Run("in number", func(t *testing.T) {
		inBubble(t, func(t *testing.T) {
			w := overPipe(t, answerAtOnce)
			begin(w)
			for range (2*maxHeaderBytes + defaultFrameSize) / 9 {
				_ = w.WriteContinuation(1, false, nil)
			}
			w.wantGoAway(0, http2.ErrCodeEnhanceYourCalm)
		})
	})
	t.Run("in time", func(t *testing.T) {
		inBubble(t, func(t *testing.T) {
			w, began := overPipe(t, answerAtOnce), time.Now()
			begin(w)
			if _, err := io.ReadAll(w.conn); err != nil || time.Since(began) != w.server.cfg.HeaderTimeout {
				t.Errorf("The connection ended with %v after %v", err, time.Since(began))
			}
		})
	})
}

func TestALargeHeaderCostsOnlyItsRequest(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		w := overPipe(t, answerAtOnce)
		// The table makes each repeat cost one byte on the wire.
		w.wantStatus(w.open("/", true, strings.Fields(strings.Repeat("a "+strings.Repeat("b", 1000)+" ", 40))...), "431")
		w.wantStatus(w.open("/", true), "200")
	})
}

func TestUnreadAnswersAreBounded(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		w := overPipe(t, answerAtOnce)
		synctest.Wait() // The server is now stuck in its first write.
		for range maxUnsentControlFrames + 10 {
			_ = w.WritePing(false, [8]byte{})
		}
		w.wantGoAway(0, http2.ErrCodeEnhanceYourCalm)
	})
}

func TestABodyThatIsNotAsDeclaredIsNeverWhole(t *testing.T) {
	for name, send := range map[string]func(*wire, uint32){
		"short":              func(w *wire, id uint32) { _ = w.WriteData(id, true, []byte("a")) },
		"long":               func(w *wire, id uint32) { _ = w.WriteData(id, false, []byte("abc")) },
		"ended by a trailer": func(w *wire, id uint32) { w.sendFields(id, true, "a", "b") },
	} {
		t.Run(name, func(t *testing.T) {
			inBubble(t, func(t *testing.T) {
				read := make(chan error, 1)
				w := overPipe(t, func(_ http.ResponseWriter, r *http.Request) {
					_, err := io.ReadAll(r.Body)
					read <- err
				})
				id := w.open("/", false, "content-length", "2")
				synctest.Wait()
				send(w, id)
				if w.wantReset(id, http2.ErrCodeProtocol); receive(t, read) == nil {
					t.Error("The handler read the body to its end")
				}
			})
		})
	}
}

// A connection may carry other users' requests, so what crosses our reset must not end it.
func TestFramesThatCrossAResetAreHarmless(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		w := overPipe(t, answerAtOnce)
		id := w.open("/", false)
		w.wantReset(id, http2.ErrCodeNo)
		other := w.open("/", false)
		w.wantReset(other, http2.ErrCodeNo)
		for range maxUnsentControlFrames {
			_ = w.WriteData(id, false, []byte("a"))
			_ = w.WriteData(other, false, []byte("a"))
		}
		w.sendFields(id, true, "a", "b")
		w.wantStatus(w.open("/", true), "200")
	})
}

func TestDeadlinesFreeAHandler(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		failed := make(chan error, 2)
		w, began := overPipe(t, func(w http.ResponseWriter, r *http.Request) {
			control := http.NewResponseController(w)
			_ = control.SetReadDeadline(time.Now().Add(time.Second))
			_ = control.SetWriteDeadline(time.Now().Add(2 * time.Second))
			_, err := io.ReadAll(r.Body)
			failed <- err
			_, err = w.Write(make([]byte, 1<<20))
			failed <- err
		}), time.Now()
		id := w.open("/", false)
		if err := receive(t, failed); !errors.Is(err, os.ErrDeadlineExceeded) || time.Since(began) != time.Second {
			t.Errorf("The read ended with %v after %v", err, time.Since(began))
		}
		if err := receive(t, failed); err == nil || time.Since(began) != 2*time.Second {
			t.Errorf("The write to a client that does not read ended with %v after %v", err, time.Since(began))
		}
		w.wantReset(id, http2.ErrCodeInternal)
	})
}

func TestAStreamWithNoWindowHoldsUpNoOther(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		w := overPipe(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "body") })
		_ = w.WriteSettings(http2.Setting{ID: http2.SettingInitialWindowSize})
		for range MaxStreams - 1 {
			w.wantStatus(w.open("/", true), "200")
		}
		id := w.open("/", true)
		_ = w.WriteWindowUpdate(id, 4)
		if got := next[*http2.DataFrame](w); got.StreamID != id || !got.StreamEnded() {
			t.Errorf("Got %v, want all of stream %d", got, id)
		}
	})
}

func TestOnlyAConnectionWithNoStreamIsIdle(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		w, began := overPipe(t, func(http.ResponseWriter, *http.Request) { time.Sleep(90 * time.Minute) }), time.Now()
		_ = w.conn.SetDeadline(time.Time{})
		w.wantStatus(w.open("/", true), "200")
		if w.wantGoAway(1, http2.ErrCodeNo); time.Since(began) != 150*time.Minute {
			t.Errorf("The connection ended after %v, want an hour after its request", time.Since(began))
		}
		receive(t, w.served)
	})
}

func TestShutdownFinishesOpenStreams(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		w := overPipe(t, func(w http.ResponseWriter, r *http.Request) { _, _ = io.Copy(w, r.Body) })
		id := w.open("/", false)
		synctest.Wait()
		w.server.Shutdown()
		w.wantGoAway(id, http2.ErrCodeNo)
		w.wantReset(w.open("/", true), http2.ErrCodeRefusedStream)
		_ = w.WriteData(id, true, []byte("body"))
		if got := next[*http2.DataFrame](w); string(got.Data()) != "body" || !got.StreamEnded() {
			t.Errorf("Got %v, want the whole body", got)
		}
		receive(t, w.served)
	})
}

// What a handler leaves pending is sent after it has returned, when none of its own timeouts apply any more.
func TestAClientCannotHoldTheEndOfAResponseForEver(t *testing.T) {
	inBubble(t, func(t *testing.T) {
		w, began := overPipe(t, func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "body") }), time.Now()
		_ = w.WriteSettings(http2.Setting{ID: http2.SettingInitialWindowSize})
		if w.wantReset(w.open("/", true), http2.ErrCodeInternal); time.Since(began) != w.server.cfg.StallTimeout {
			t.Errorf("The stream was reset after %v", time.Since(began))
		}
	})
}

func TestWorkersKeepNoLargeHeader(t *testing.T) {
	w := response{responseBuffers: &responseBuffers{header: http.Header{"A": make([]string, 10_000)}}}
	w.WriteHeader(http.StatusOK)
	if w.reset(); cap(w.fields) > maxKeptFields {
		t.Errorf("Room for %d fields is kept", cap(w.fields))
	}
}
