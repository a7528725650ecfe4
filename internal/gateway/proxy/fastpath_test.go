package proxy

import (
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

// randomHandler does with its ResponseWriter what the seed in the path dictates.
func randomHandler(w http.ResponseWriter, r *http.Request) {
	rng := rand.New(rand.NewPCG(must(strconv.ParseUint(r.URL.Path[1:], 10, 64)), 0))
	pieces, total := make([]string, rng.IntN(4)), 0
	for i := range pieces {
		pieces[i] = strings.Repeat(strconv.Itoa(i), []int{0, 1, 100, fastPathBytes, 3 * fastPathBytes}[rng.IntN(5)])
		total += len(pieces[i])
	}
	h := w.Header()
	h.Set("Content-Type", "text/plain")
	if rng.IntN(5) == 0 {
		h.Set("Link", "</a>")
		w.WriteHeader(http.StatusEarlyHints)
	}
	if rng.IntN(2) == 0 {
		h.Set("Content-Length", strconv.Itoa(total+rng.IntN(6)/5))
	}
	if rng.IntN(8) == 0 {
		w.Header().Set("Connection", "close")
	}
	w.WriteHeader([]int{200, 200, 200, 204, 304, 404, 999}[rng.IntN(7)])
	h.Set("Too-Late", "yes")
	for _, piece := range pieces {
		_, _ = io.WriteString(w, piece)
		if rng.IntN(2) == 0 {
			flush(w, "")
		}
	}
	switch rng.IntN(8) {
	case 0:
		flush(w, "")
		h.Set(http.TrailerPrefix+"Sum", "1")
	case 1:
		flush(w, "")
		panic("on purpose")
	}
}

func TestFastPathAgreesWithTheStandardServer(t *testing.T) {
	t.Parallel()
	forEachTransport(t, testFastPathAgrees)
}

func testFastPathAgrees(t *testing.T, listenWith func(http.Handler) string) {
	ours := listenWith(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if _, ok := w.(*fastResponse); !ok {
			t.Errorf("Served by %T, want a fastResponse", w)
		}
		randomHandler(w, r)
	}))
	standard := serveApp(t, randomHandler)
	// Connections are kept, so that whatever one response leaves behind spoils the next.
	wires := map[string]*wire{}
	ask := func(address, method string, seed int) reply {
		if wires[address] == nil {
			wires[address] = dial(t, address)
		}
		got := wires[address].send(method + " /" + strconv.Itoa(seed) + " HTTP/1.1\r\nHost: app\r\n\r\n").replyTo(method)
		if got.Broken || got.Header.Get("Connection") == "close" || panics(seed) {
			wires[address].Close()
			delete(wires, address)
		}
		if got.Status == http.StatusNotModified {
			got.Header.Del("Content-Type") // Only net/http drops it.
		}
		return got.outline()
	}
	for seed := range 1000 {
		method := []string{http.MethodGet, http.MethodGet, http.MethodHead}[seed%3]
		if diff := cmp.Diff(ask(standard, method, seed), ask(ours, method, seed), cmpopts.EquateEmpty(),
			cmpopts.IgnoreMapEntries(func(name string, _ []string) bool { return name == "Date" || name == "Content-Length" })); diff != "" {
			t.Fatalf("%s with seed %d (-net/http +ours):\n%s", method, seed, diff)
		}
	}
}

// panics reports whether randomHandler does, for seed.
func panics(seed int) (did bool) {
	defer func() { did = recover() != nil }()
	randomHandler(httptest.NewRecorder(), httptest.NewRequest(http.MethodGet, "/"+strconv.Itoa(seed), nil))
	return false
}

func TestFallbackLosesNoBytes(t *testing.T) {
	forEachTransport(t, func(t *testing.T, listenWith func(http.Handler) string) {
		address := listenWith(http.HandlerFunc(echo))
		for cut := range len(postRequest) {
			w := dial(t, address)
			w.send(postRequest).reply().want(t, 200, "body")
			w.send(postRequest+postRequest[:cut]).reply().want(t, 200, "body")
			w.send(postRequest[cut:]).reply().want(t, 200, "body")
		}
	})
}
