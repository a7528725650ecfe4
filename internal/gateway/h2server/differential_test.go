package h2server

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptrace"
	"net/textproto"
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"golang.org/x/net/http2"
)

var sizes = []int{0, 1, 100, maxPendingBytes, defaultFrameSize + 1, 3 * maxOutboxBytes, StreamWindow + 1}

func randomBytes(rng *rand.Rand) []byte {
	p := make([]byte, sizes[rng.IntN(len(sizes))])
	for i := 0; i < len(p); i += 97 {
		p[i] = byte(rng.Uint32())
	}
	return p
}

// randomHandler does what the seed in the path dictates. Its body starts with all that it saw of the request.
func randomHandler(w http.ResponseWriter, r *http.Request) {
	rng := rand.New(rand.NewPCG(must(strconv.ParseUint(r.URL.Path[1:], 10, 64)), 0))
	body, err := io.ReadAll(r.Body)
	delete(r.Header, "Expect") // Only net/http hides it.
	pieces := [][]byte{fmt.Append(nil, r.Method, r.Host, r.RequestURI, r.ContentLength, r.Header, r.Trailer, err), body}
	for range rng.IntN(3) {
		pieces = append(pieces, randomBytes(rng))
	}

	h := w.Header()
	h.Set("Content-Type", "text/plain")
	h["Repeated"] = []string{"a", "", "b"}
	if rng.IntN(5) == 0 {
		h.Set("Link", "</a>")
		w.WriteHeader(http.StatusEarlyHints)
	}
	if rng.IntN(10) == 0 {
		h.Set("Long", strings.Repeat("~", 2*defaultFrameSize))
	}
	if rng.IntN(2) == 0 {
		h.Set("Content-Length", strconv.Itoa(len(bytes.Join(pieces, nil))+rng.IntN(6)/5))
	}
	status := []int{200, 200, 200, 204, 404, 999}[rng.IntN(6)]
	if status == http.StatusNoContent {
		h.Del("Content-Length")
	}
	w.WriteHeader(status)
	h.Set("Too-Late", "yes")
	for _, piece := range pieces {
		_, _ = w.Write(piece)
		if rng.IntN(2) == 0 {
			w.(http.Flusher).Flush()
		}
	}
	switch end := rng.IntN(8); {
	case r.Method == http.MethodHead: // net/http has ended the stream by now.
	case end == 0:
		w.(http.Flusher).Flush()
		h.Set(http.TrailerPrefix+"Sum", "1")
	case end == 1:
		panic("on purpose")
	}
}

func randomRequest(ctx context.Context, address string, seed uint64) *http.Request {
	rng := rand.New(rand.NewPCG(seed, 1))
	method := []string{http.MethodGet, http.MethodHead, http.MethodPost, http.MethodPost}[rng.IntN(4)]
	r := must(http.NewRequestWithContext(ctx, method, fmt.Sprintf("http://%s/%d?a=%%20b", address, seed), nil))
	r.Host, r.Header = "app", http.Header{"Cookie": {"a=1; b=2", "c=3"}, "Repeated": {"1", "2"}, "Te": {"trailers"}}
	if method != http.MethodPost {
		return r
	}
	body := randomBytes(rng)
	r.Body, r.ContentLength = io.NopCloser(bytes.NewReader(body)), []int64{-1, int64(len(body))}[rng.IntN(2)]
	if rng.IntN(3) == 0 {
		r.Trailer = http.Header{"Sum": {"1", "2"}}
	}
	if rng.IntN(3) == 0 {
		r.Header.Set("Expect", "100-continue")
	}
	return r
}

// reply is what a client makes of a response.
type reply struct {
	Informational   []int
	Status          int
	Header, Trailer http.Header
	Body            string
	Broken          bool
}

func ask(client *http.Client, address string, seed uint64) (r reply) {
	ctx := httptrace.WithClientTrace(context.Background(), &httptrace.ClientTrace{Got1xxResponse: func(status int, _ textproto.MIMEHeader) error {
		r.Informational = append(r.Informational, status)
		return nil
	}})
	resp, err := client.Do(randomRequest(ctx, address, seed))
	if err != nil {
		return reply{Broken: true}
	}
	defer resp.Body.Close()
	body, err := io.ReadAll(resp.Body)
	if err != nil {
		return reply{Broken: true}
	}
	// Both servers may send these two or not. The client has checked the length.
	resp.Header.Del("Date")
	resp.Header.Del("Content-Length")
	r.Status, r.Header, r.Trailer, r.Body = resp.StatusCode, resp.Header, resp.Trailer, string(body)
	return r
}

// The requests share one connection, so they compete for its windows and its outbox.
func TestAgreesWithTheStandardServer(t *testing.T) {
	t.Parallel()
	const callers, seeds = 16, 800
	ours, standard, client := serve(t, randomHandler), serveStandard(t, randomHandler), newClient(t)
	var running sync.WaitGroup
	for caller := range uint64(callers) {
		running.Go(func() {
			for seed := caller; seed < seeds && !t.Failed(); seed += callers {
				if diff := cmp.Diff(ask(client, standard, seed), ask(client, ours, seed), cmpopts.EquateEmpty()); diff != "" {
					t.Errorf("Seed %d (-net/http +ours):\n%.2000s", seed, diff)
				}
			}
		})
	}
	running.Wait()
}

// FuzzHeader sends any fields, one "name value" to a line. Whatever reaches our handler must reach net/http's,
// and look the same there. We may refuse more only for a Content-Length that the body does not have.
func FuzzHeader(f *testing.F) {
	const get = ":method GET\n:scheme https\n:authority app\n:path /a%2Fb?c\n"
	for _, seed := range []string{
		get, get + "cookie a\ncookie b\nx 1\nx 2", get + "host app", get + "host other", get + "te gzip", get + "te trailers", get + "upgrade a",
		get + "content-length 0", get + "content-length 1", get + "content-length +0", get + "trailer a, content-length", get + "Upper a",
		":method CONNECT\n:authority app:80", ":method CONNECT\n:protocol websocket\n:scheme https\n:authority app\n:path /",
		":method OPTIONS\n:scheme http\n:path *\nhost app", ":method GET\n:scheme http\n:authority a@b\n:path /", ":method GET\n:scheme http\n:path http://a/",
	} {
		f.Add(seed)
	}
	describe := func(w http.ResponseWriter, r *http.Request) {
		delete(r.Header, "Expect")
		w.Header().Set("Seen", fmt.Sprintf("%+q", fmt.Sprint(r.Method, r.Host, r.RequestURI, r.URL, r.ContentLength, r.Header, r.Trailer)))
	}
	ours, standard := serve(f, describe), serveStandard(f, describe)
	f.Fuzz(func(t *testing.T, text string) {
		if len(text) > 1000 {
			t.Skip()
		}
		var fields []string
		for line := range strings.Lines(text) {
			name, value, _ := strings.Cut(strings.TrimSuffix(line, "\n"), " ")
			fields = append(fields, name, value)
		}
		got, want := seenBy(t, ours, fields), seenBy(t, standard, fields)
		if got != want && (got != "" || !strings.Contains(text, "content-length")) {
			t.Errorf("Our handler saw %s, and net/http's %s", got, want)
		}
	})
}

// seenBy returns nothing if the request is refused.
func seenBy(t *testing.T, address string, fields []string) string {
	w := dial(t, address)
	w.sendFields(1, true, fields...)
	for {
		switch f := must(w.ReadFrame()).(type) {
		case *http2.RSTStreamFrame, *http2.GoAwayFrame:
			return ""
		case *http2.MetaHeadersFrame:
			return headerOf(f.RegularFields()).Get("Seen")
		}
	}
}
