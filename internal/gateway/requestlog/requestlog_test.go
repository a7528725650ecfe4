package requestlog

import (
	"bytes"
	"context"
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"go.uber.org/zap"

	"ebbtide.dev/serving/internal/api/config"
)

func settings(t *testing.T, data map[string]string) *config.Gateway {
	parsed, _, err := config.ParseGateway(data)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

// flush writes all that is queued.
func flush(l *Log) {
	ended, end := context.WithCancel(context.Background())
	end()
	l.Run(ended)
}

func TestOffCostsNoAllocation(t *testing.T) {
	l, off, r := New(nil, "", zap.NewNop()), settings(t, nil), httptest.NewRequest(http.MethodGet, "/", nil)
	r.Header.Set("Traceparent", "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-01")
	if n := testing.AllocsPerRun(10, func() {
		e := l.Begin(off, r, false)
		e.Forwarding(r.Header, "pod")
		e.Forwarded("")
		e.End(Outcome{Status: http.StatusOK})
	}); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestErrorsAloneAreLoggedWithTheClientsTextContained(t *testing.T) {
	var out bytes.Buffer
	l, onlyErrors := New(&out, "", zap.NewNop()), settings(t, map[string]string{"access-log": "errors"})
	r := httptest.NewRequest(http.MethodGet, "/a%0Ab?token=secret", nil)
	r.Header.Set("User-Agent", "\"}\n\xff"+strings.Repeat("x", 2*maxText))
	for _, status := range []int{http.StatusOK, http.StatusNotFound, http.StatusInternalServerError} {
		l.Begin(onlyErrors, r, false).End(Outcome{Status: status})
	}
	flush(l)

	var got line
	if err := json.Unmarshal(out.Bytes(), &got); err != nil || strings.Count(out.String(), "\n") != 1 {
		t.Fatalf("Want one line of JSON, got %q: %v", &out, err)
	}
	if got.Status != http.StatusInternalServerError || got.Path != "/a%0Ab" || len(got.UserAgent) > maxText+2 || strings.Contains(out.String(), "secret") {
		t.Errorf("Got %+v", got)
	}
}

func TestClientIsTheLastHopThatIsNotTrusted(t *testing.T) {
	trusting := settings(t, map[string]string{"trusted-proxies": "10.0.0.0/8"})
	for hops, want := range map[string]string{
		"192.0.2.1":            "192.0.2.1",
		"192.0.2.9, 192.0.2.1": "192.0.2.1",
		"10.0.0.9, 192.0.2.1, 10.0.0.2, 10.0.0.1": "192.0.2.1",
		"10.0.0.2, 10.0.0.1":                      "10.0.0.2",
	} {
		if got := trusting.ClientOf(hops).String(); got != want {
			t.Errorf("ClientOf(%q) = %s, want %s", hops, got, want)
		}
	}
}

func TestSampling(t *testing.T) {
	const parent = "00-0af7651916cd43dd8448eb211c80319c-b7ad6b7169203331-0"
	for _, tc := range []struct {
		name, traceparent string
		rate              float64
		fromPeer, want    bool
	}{
		{"no parent, never", "", 0, false, false},
		{"no parent, always", "", 1, false, true},
		{"sampled parent", parent + "1", 0, false, true},
		{"unsampled parent", parent + "0", 1, false, false},
		{"malformed parent", "nonsense", 1, false, true},
		{"another gateway has decided", "", 1, true, false},
	} {
		if got := sample(http.Header{"Traceparent": {tc.traceparent}}, tc.rate, tc.fromPeer); (got != nil) != tc.want {
			t.Errorf("%s: got %+v", tc.name, got)
		}
	}
}

func TestStalledOutputsDropEntriesAndCountThem(t *testing.T) {
	collector := httptest.NewServer(http.NotFoundHandler())
	defer collector.Close()
	l := New(new(bytes.Buffer), "", zap.NewNop())
	on := settings(t, map[string]string{"access-log": "all", "tracing-endpoint": collector.URL, "tracing-sampling-rate": "1"})
	r := httptest.NewRequest(http.MethodGet, "/", nil)
	for range queueLength + 3 {
		l.Begin(on, r, false).End(Outcome{Status: http.StatusOK})
	}
	flush(l)
	if lines, spans := l.lines.dropped.Load(), l.spans.dropped.Load(); lines != 3 || spans != 3+entriesPerExport {
		t.Errorf("Dropped %d lines and %d traces", lines, spans)
	}
}
