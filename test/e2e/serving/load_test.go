//go:build e2e

package serving

import (
	"testing"
	"time"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// slowPostsTo keeps this many requests of this length open.
func slowPostsTo(e *harness.Env, service *v1.Service, callers int, length time.Duration) *harness.Load {
	return e.Gateway().StartLoad(harness.LoadSpec{Host: harness.Host(service), Path: "/?sleep=" + length.String(), Callers: callers, Pause: time.Millisecond})
}

// postsTo keeps a few requests open at all times.
func postsTo(e *harness.Env, service *v1.Service) *harness.Load {
	return slowPostsTo(e, service, 4, 300*time.Millisecond)
}

// expectNoLoss ends a load, of which no request may have failed.
func expectNoLoss(e *harness.Env, load *harness.Load) harness.Outcomes {
	e.T.Helper()
	outcomes := e.ExpectNoFailures(load.Stop())
	e.T.Logf("%d requests, %d failed, answers %v, slowest %v", len(outcomes), len(outcomes.Failures()), outcomes.Bodies(), outcomes.Slowest().Round(time.Millisecond))
	return outcomes
}

// expectOneAtATime requires that no request met another in its pod.
func expectOneAtATime(t testing.TB, outcomes harness.Outcomes) {
	t.Helper()
	for _, outcome := range outcomes {
		if !outcome.Failed() && outcome.Header.Get("X-In-Flight") != "1" {
			t.Fatalf("A pod had more than one request: %v", outcome)
		}
	}
}
