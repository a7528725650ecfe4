//go:build e2e

package serving

import (
	"time"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// slowPostsTo keeps this many requests of this length open.
func slowPostsTo(e *harness.Env, service *v1.Service, callers int, length time.Duration) *harness.Load {
	return e.Gateway().StartLoad(harness.LoadSpec{Host: harness.Host(service), Path: "/?sleep=" + length.String(), Callers: callers, Pause: time.Millisecond})
}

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
