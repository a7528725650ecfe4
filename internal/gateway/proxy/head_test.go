package proxy

import (
	"bufio"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// oddFields are those on which two parsers are most likely to differ.
var oddFields = []string{
	"a:b", "A: \t b \t", "A : b", " A: b", "A: b\r\n c", "A: b\nB: c", "A: b\rB: c", ": b", "A", "A: \x00", "A: \xff", "Pragma: no-cache",
	"Content-Length: 0", "Content-Length: +0", "Content-Length: 00", "Content-Length:", "Content-Length: 0, 0", "content-length: 9",
	"Transfer-Encoding: identity", "transfer-encoding: chunked", "Trailer: a", "Connection: a, Close", "Host: other",
}

func TestOrdinaryMessagesArePlain(t *testing.T) {
	for _, request := range []string{getRequest, postRequest, upgradeRequest} {
		if !parsePlainRequest([]byte(request), &http.Request{Header: http.Header{}}) {
			t.Errorf("%q is left to net/http", request)
		}
	}
	if new(plainResponse).read(buffered(okResponse), new(http.Request)) == nil { //nolint:bodyclose // It is in memory.
		t.Errorf("%q is left to net/http", okResponse)
	}
}

func buffered(s string) *bufio.Reader {
	in := bufio.NewReader(strings.NewReader(s))
	_, _ = in.Peek(1)
	return in
}

// FuzzPlainRequest checks that whatever a fastConn takes on, net/http's
// server would have accepted, and understood in the same way.
func FuzzPlainRequest(f *testing.F) {
	for _, tc := range exchanges {
		if len(tc.request) < fastPathBytes {
			f.Add(tc.request)
		}
	}
	for _, field := range oddFields {
		f.Add("GET / HTTP/1.1\r\nHost: app\r\n" + field + "\r\n\r\n")
	}
	requests := make(chan seen, 1)
	standard := serveApp(f, func(_ http.ResponseWriter, r *http.Request) { requests <- see(r) })
	f.Fuzz(func(t *testing.T, sent string) {
		r := &http.Request{Header: http.Header{}}
		if !parsePlainRequest([]byte(sent), r) {
			return
		}
		w := dial(t, standard)
		_ = w.SetLinger(0)
		if got := w.send(sent).replyTo(r.Method); got.Status != http.StatusOK || got.Header.Get("Connection") != "" {
			t.Fatalf("net/http answers %+v", got)
		}
		if diff := cmp.Diff(receive(t, requests), see(r)); diff != "" {
			t.Errorf("Request (-net/http +ours):\n%s", diff)
		}
	})
}

// FuzzPlainResponse checks that a plain response ends where net/http says, and has the same content.
func FuzzPlainResponse(f *testing.F) {
	for _, tc := range exchanges {
		if len(tc.response) < fastPathBytes {
			f.Add(tc.response)
		}
	}
	for _, field := range oddFields {
		f.Add("HTTP/1.1 200 OK\r\nContent-Length: 2\r\n" + field + "\r\n\r\nokmore")
	}
	f.Fuzz(func(t *testing.T, sent string) {
		ours, standard, r := buffered(sent), buffered(sent), new(http.Request)
		if resp := new(plainResponse).read(ours, r); resp != nil { //nolint:bodyclose // readReply does.
			if diff := cmp.Diff(readReply(http.ReadResponse(standard, r)), readReply(resp, nil), cmpopts.EquateEmpty()); diff != "" {
				t.Errorf("Response (-net/http +ours):\n%s", diff)
			}
		}
		if diff := cmp.Diff(must(io.ReadAll(standard)), must(io.ReadAll(ours))); diff != "" {
			t.Errorf("What is left (-net/http +ours):\n%s", diff)
		}
	})
}
