package h2server

import (
	"bytes"
	"io"
	"net/http"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"golang.org/x/net/http2"
	"golang.org/x/net/http2/hpack"
)

// FuzzFrames sends anything after the preface. The server must answer in valid frames, give no handler a whole
// body of another length than was declared, and leave no goroutine behind when the client closes.
func FuzzFrames(f *testing.F) {
	for _, script := range []func(*wire){
		func(w *wire) { w.open("/", true) },
		func(w *wire) {
			_ = w.WriteDataPadded(w.open("/", false, "content-length", "2"), true, []byte("ab"), make([]byte, 3))
		},
		func(w *wire) { _ = w.WriteData(w.open("/", false, "content-length", "3"), true, []byte("ab")) },
		func(w *wire) {
			w.sendFields(w.open("/", false, "trailer", "a", "expect", "100-continue"), true, "a", "b")
		},
		func(w *wire) { _ = w.WriteRSTStream(w.open("/", false), http2.ErrCodeCancel) },
		func(w *wire) {
			_ = w.WriteSettings(http2.Setting{ID: http2.SettingInitialWindowSize, Val: 1})
			_ = w.WriteWindowUpdate(w.open("/", true), 1)
			_ = w.WritePing(false, [8]byte{})
			_ = w.WriteGoAway(0, http2.ErrCodeNo, nil)
		},
	} {
		var sent bytes.Buffer
		w := &wire{Framer: http2.NewFramer(&sent, nil), nextID: 1}
		w.encoder = hpack.NewEncoder(&w.encoded)
		script(w)
		f.Add(sent.Bytes())
	}
	f.Fuzz(func(t *testing.T, sent []byte) {
		inBubble(t, func(t *testing.T) {
			var running atomic.Int32
			w := overPipe(t, func(w http.ResponseWriter, r *http.Request) {
				running.Add(1)
				defer running.Add(-1)
				body, err := io.ReadAll(r.Body)
				if err == nil && r.ContentLength >= 0 && int64(len(body)) != r.ContentLength {
					t.Errorf("Read a body of %d bytes, but its length is %d", len(body), r.ContentLength)
				}
				_, _ = w.Write(append(body, "done"...))
			})
			go func() {
				for {
					if _, err := w.ReadFrame(); err != nil {
						if _, invalid := err.(http2.ConnectionError); invalid { //nolint:errorlint // The Framer wraps none.
							t.Error("The server's frames are not valid:", w.ErrorDetail())
						}
						return
					}
				}
			}()
			_, _ = w.conn.Write(sent)
			synctest.Wait()
			w.conn.Close()
			<-w.served
			if synctest.Wait(); running.Load() != 0 {
				t.Error("A handler outlives its connection")
			}
		})
	})
}
