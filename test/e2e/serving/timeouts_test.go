//go:build e2e

package serving

import (
	"context"
	"errors"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// timeoutLimit is in seconds. A request that must succeed takes far less, and one that must time out
// would take an hour, so a busy machine changes neither result.
const timeoutLimit = 5

// sendTogether sends a GET for each path, all at once.
func sendTogether(e *harness.Env, client *harness.Client, host string, paths ...string) []*harness.Response {
	e.T.Helper()
	responses, errs := make([]*harness.Response, len(paths)), make([]error, len(paths))
	var group sync.WaitGroup
	for i, path := range paths {
		group.Go(func() { responses[i], errs[i] = client.Do(e.Ctx, harness.Request{Host: host, Path: path}) })
	}
	group.Wait()
	e.Must(errors.Join(errs...))
	return responses
}

// expectCutOff requires an answer that ended normally at the limit.
func expectCutOff(t testing.TB, what string, response *harness.Response, status int) {
	t.Helper()
	expectStatus(t, what, response, status)
	if response.Took < timeoutLimit*time.Second || response.Took > time.Minute {
		t.Errorf("%s: ended after %v, with a limit of %d s", what, response.Took, timeoutLimit)
	}
	if status == http.StatusGatewayTimeout && !strings.HasPrefix(response.Body, "request timeout") {
		t.Errorf("%s: got %v, want a body that says \"request timeout\"", what, response)
	}
}

func TestTimeoutOfTheWholeResponse(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	host := harness.Host(e.CreateReady("app", harness.WithTimeout(timeoutLimit)))
	for _, client := range []*harness.Client{e.Gateway(), e.Gateway(harness.H2C)} {
		got := sendTogether(e, client, host, "/?sleep=1s", "/?sleep=1h", "/?sleep=1h&flush=true", "/events?count=3600&interval=1s")
		expectStatus(t, "in time", got[0], http.StatusOK)
		expectCutOff(t, "before the headers", got[1], http.StatusGatewayTimeout)
		expectCutOff(t, "after the headers", got[2], http.StatusOK)
		expectCutOff(t, "a stream that keeps writing", got[3], http.StatusOK)
	}
}

func TestTimeoutCountsTheWaitForAPod(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	host := harness.Host(e.CreateReady("app", withoutPods, harness.WithTimeout(timeoutLimit), harness.WithEnv("START_DELAY", "1h")))
	expectCutOff(t, "a held request", e.Gateway().Get(host, "/"), http.StatusGatewayTimeout)
}

func TestTimeoutOfTheResponsesStart(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	host := harness.Host(e.CreateReady("app", harness.WithSpec(func(s *v1.RevisionSpec) { s.ResponseStartTimeoutSeconds = new(int64(timeoutLimit)) })))
	got := sendTogether(e, e.Gateway(), host, "/?sleep=1h", "/?sleep=7s&flush=true")
	expectCutOff(t, "no headers", got[0], http.StatusGatewayTimeout)
	expectEqual(t, "a slow body after quick headers", got[1].Body, "ok")
}

func TestTimeoutOfAnIdleResponse(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	host := harness.Host(e.CreateReady("app", harness.WithSpec(func(s *v1.RevisionSpec) { s.IdleTimeoutSeconds = new(int64(timeoutLimit)) })))
	got := sendTogether(e, e.Gateway(), host, "/?sleep=1h", "/events?interval=1h", "/events?interval=1s&count=8")
	expectCutOff(t, "silent from the start", got[0], http.StatusGatewayTimeout)
	expectCutOff(t, "silent after one event", got[1], http.StatusOK)
	expectEqual(t, "events of a stream that keeps writing", strings.Count(got[2].Body, "data:"), 8)
}

func TestTimeoutOfAWebSocketIsTheIdleOneAlone(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	host := harness.Host(e.CreateReady("app", harness.WithTimeout(timeoutLimit+1),
		harness.WithSpec(func(s *v1.RevisionSpec) { s.IdleTimeoutSeconds = new(int64(timeoutLimit)) })))
	ctx, cancel := context.WithTimeout(e.Ctx, harness.Patience)
	defer cancel()

	conn, echoes := dialEcho(ctx, e, e.Gateway(harness.KeepAlive), "ws://"+host+"/ws")
	e.Consistently((timeoutLimit+3)*time.Second, "a busy WebSocket outlives timeoutSeconds", echoes)
	if _, _, err := conn.Read(ctx); err == nil || ctx.Err() != nil {
		t.Errorf("Reading from an idle WebSocket gave %v, want it closed by the gateway", err)
	}
}
