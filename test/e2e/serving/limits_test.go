//go:build e2e

package serving

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"ebbtide.dev/serving/test/internal/harness"
)

const reasonHeader = "Ebbtide-Reason"

func expectReason(t testing.TB, status int, header http.Header, wantStatus int, wantReason string) {
	t.Helper()
	if status != wantStatus || header.Get(reasonHeader) != wantReason {
		t.Errorf("Got %d with %v, want %d with the reason %q", status, header, wantStatus, wantReason)
	}
}

// With -long more requests are abandoned than gateways may hold, so any that is not freed shows as a 503.
func TestFloodHarmsNoOtherService(t *testing.T) {
	t.Parallel()
	const rate, slowness = 200, 2 * time.Second
	e := harness.New(t)
	e.Create("other", harness.WithScale(1, 1))
	flooded, other := e.CreateReady("flooded", harness.WithScale(1, 1), harness.WithConcurrency(1)), e.WaitReady("other")
	gateway, period := e.Gateway(), shortOrLong(8*time.Second, time.Minute)
	bystander := gateway.StartLoad(harness.LoadSpec{Host: harness.Host(other), Pause: 50 * time.Millisecond})
	request := harness.Request{Method: http.MethodPost, Host: harness.Host(flooded), Path: fmt.Sprintf("/?sleep=%v&linger=true", slowness), Body: "x"}

	var callers sync.WaitGroup
	var gaveUp atomic.Int64
	total, began := rate*int(period/time.Second), time.Now()
	for i := range total {
		time.Sleep(time.Until(began.Add(time.Duration(i) * time.Second / rate)))
		callers.Go(func() {
			ctx, cancel := context.WithTimeout(e.Ctx, time.Second)
			defer cancel()
			if _, err := gateway.Do(ctx, request); errors.Is(err, context.DeadlineExceeded) {
				gaveUp.Add(1)
			}
		})
	}
	callers.Wait()
	expectEqual(t, "requests that were held until they gave up", gaveUp.Load(), int64(total))

	// A backlog of abandoned requests would keep this one waiting for an hour.
	after := gateway.Send(harness.Request{Method: http.MethodPost, Host: harness.Host(flooded), Body: "x"})
	expectStatus(t, "a request after the flood", after, http.StatusOK)
	stats := statsOf(e, e.WaitReadyPods(harness.OfService("flooded"), 1)[0])
	t.Logf("Of %d requests the pod saw %d; the next one waited %v", total, stats.Requests, after.Took)
	expectEqual(t, "the most requests at once", stats.MaxInFlight, 1)
	expectNoLoss(e, bystander)
}

// rawRequest writes the start of a request to a gateway, and leaves the connection open.
func rawRequest(e *harness.Env, start string) net.Conn {
	e.T.Helper()
	conn, err := net.Dial("tcp", e.Gateway().Address)
	e.Must(err)
	e.T.Cleanup(func() { conn.Close() })
	e.Must(conn.SetDeadline(time.Now().Add(harness.Patience)))
	_, err = io.WriteString(conn, start)
	e.Must(err)
	return conn
}

func expectRawReason(e *harness.Env, conn net.Conn, status int, reason string) {
	e.T.Helper()
	response, err := http.ReadResponse(bufio.NewReader(conn), nil)
	e.Must(err)
	defer response.Body.Close()
	expectReason(e.T, response.StatusCode, response.Header, status, reason)
}

// trickle writes text ten times a second until the connection ends.
func trickle(conn net.Conn, text string) {
	for range time.Tick(100 * time.Millisecond) {
		if _, err := io.WriteString(conn, text); err != nil {
			return
		}
	}
}

func expectAfter(t testing.TB, began time.Time, limit time.Duration) {
	t.Helper()
	took := time.Since(began)
	t.Logf("Ended after %v", took)
	if took < limit || took > limit+15*time.Second {
		t.Errorf("The limit is %v", limit)
	}
}

func TestGatewayLimits(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	e.Create("brief", harness.WithTimeout(2))
	host, briefHost := harness.Host(e.CreateReady("app", harness.WithScale(1, 1))), harness.Host(e.WaitReady("brief"))
	gateway := e.Gateway()
	run := func(name string, test func(*testing.T, *harness.Env)) {
		t.Run(name, func(t *testing.T) { test(t, e.For(t)) })
	}

	run("unknown host", func(t *testing.T, e *harness.Env) {
		response := e.Gateway().Get("none."+e.Namespace+"."+domain, "/")
		expectReason(t, response.Status, response.Header, http.StatusNotFound, "UnknownHost")
	})
	run("the app's own error", func(t *testing.T, e *harness.Env) {
		response := e.Gateway().Get(host, "/?status=503")
		expectReason(t, response.Status, response.Header, http.StatusServiceUnavailable, "")
	})
	run("CONNECT", func(_ *testing.T, e *harness.Env) {
		expectRawReason(e, rawRequest(e, "CONNECT "+host+":80 HTTP/1.1\r\nHost: "+host+"\r\n\r\n"), http.StatusMethodNotAllowed, "MethodNotAllowed")
	})
	run("malformed body", func(_ *testing.T, e *harness.Env) {
		conn := rawRequest(e, "POST /request HTTP/1.1\r\nHost: "+host+"\r\nTransfer-Encoding: chunked\r\n\r\nnot a length\r\n")
		expectRawReason(e, conn, http.StatusBadRequest, "BadRequest")
	})
	run("oversized header", func(t *testing.T, e *harness.Env) {
		for _, client := range []*harness.Client{e.Gateway(), e.Gateway(harness.H2C)} {
			withHeader := func(size int) *harness.Response {
				return client.Send(harness.Request{Host: host, Header: http.Header{"X-Padding": {strings.Repeat("x", size)}}})
			}
			expectStatus(t, "60 KiB", withHeader(60<<10), http.StatusOK)
			response := withHeader(65 << 10)
			expectReason(t, response.Status, response.Header, http.StatusRequestHeaderFieldsTooLarge, "HeaderTooLarge")
		}
	})
	run("internal headers", func(t *testing.T, e *harness.Env) {
		forged := http.Header{"K-Original-Host": {"forged"}, "Knative-Serving-Default-Route": {"forged"}, "Ebbtide-Handoff": {"forged"}}
		for _, client := range []*harness.Client{e.Gateway(), e.Gateway(harness.H2C), e.InternalGateway()} {
			if seen := requestAtApp(client, host, forged).Headers; strings.Contains(fmt.Sprint(seen), "forged") {
				t.Errorf("The app got %v", seen)
			}
		}
	})
	run("endless body", func(t *testing.T, e *harness.Env) {
		began := time.Now()
		conn := rawRequest(e, "POST /request HTTP/1.1\r\nHost: "+briefHost+"\r\nTransfer-Encoding: chunked\r\n\r\n")
		go trickle(conn, "1000\r\n"+strings.Repeat("x", 0x1000)+"\r\n")
		expectRawReason(e, conn, http.StatusGatewayTimeout, "Timeout")
		expectAfter(t, began, 2*time.Second)
	})
	run("slow header", func(t *testing.T, e *harness.Env) {
		began := time.Now()
		conn := rawRequest(e, "POST / HTTP/1.1\r\nHost: "+host+"\r\nX-Slow: ")
		go trickle(conn, "x")
		_, _ = io.Copy(io.Discard, conn) // A reset ends it as well as a close.
		expectAfter(t, began, 10*time.Second)
	})
	run("stalled body", func(t *testing.T, e *harness.Env) {
		harness.SkipUnlessLong(t)
		began := time.Now()
		conn := rawRequest(e, "POST /request HTTP/1.1\r\nHost: "+host+"\r\nContent-Length: 2\r\n\r\nx")
		expectRawReason(e, conn, http.StatusRequestTimeout, "BodyStalled")
		expectAfter(t, began, time.Minute)
	})
	run("unread response", func(t *testing.T, e *harness.Env) {
		harness.SkipUnlessLong(t)
		began, pod := time.Now(), e.WaitReadyPods(harness.OfService("app"), 1)[0]
		rawRequest(e, "GET /?size=100000000 HTTP/1.1\r\nHost: "+host+"\r\n\r\n")
		waitBusy(e, pod)
		e.Eventually("the app is freed", func() error { return harness.Differs(statsOf(e, pod).InFlight, 0) })
		expectAfter(t, began, time.Minute)
	})
	run("the app dies", func(t *testing.T, e *harness.Env) {
		pod := e.WaitReadyPods(harness.OfService("app"), 1)[0]
		load := gateway.StartLoad(harness.LoadSpec{Host: host, Path: "/?sleep=1m", Requests: 1})
		waitBusy(e, pod)
		e.TellPod(pod.Name, "/exit?code=1")
		outcome := load.Wait()[0]
		e.Must(outcome.Err)
		expectReason(t, outcome.Status, outcome.Header, http.StatusBadGateway, "UpstreamFailed")
	})
}

func TestGlobalGatewayFlagsSetLimits(t *testing.T) {
	harness.SkipUnlessLong(t)
	e := harness.New(t)
	host := harness.Host(e.CreateReady("app", harness.WithScale(1, 1), harness.WithConcurrency(1)))
	e.System().WithFlags("gateway", "-max-held-per-revision=2", "-max-body-bytes=1000")
	gateway := e.Gateway()

	post := func(size int) *harness.Response {
		return gateway.Send(harness.Request{Method: http.MethodPost, Host: host, Body: strings.Repeat("x", size)})
	}
	expectStatus(t, "a body at the limit", post(1000), http.StatusOK)
	tooLarge := post(1001)
	expectReason(t, tooLarge.Status, tooLarge.Header, http.StatusRequestEntityTooLarge, "BodyTooLarge")

	// One runs and two wait, long after the last has come.
	statuses := map[int]int{}
	for _, outcome := range gateway.StartLoad(harness.LoadSpec{Host: host, Path: "/?sleep=3s", Callers: 8, Requests: 8}).Wait() {
		e.Must(outcome.Err)
		if statuses[outcome.Status]++; outcome.Status != http.StatusOK {
			expectReason(t, outcome.Status, outcome.Header, http.StatusServiceUnavailable, "QueueFull")
			expectEqual(t, "Retry-After", outcome.Header.Get("Retry-After"), "1")
		}
	}
	expectEqual(t, "requests served", statuses[http.StatusOK], 3)
}
