//go:build e2e

package serving

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

func startsIn(d time.Duration) harness.Option { return harness.WithEnv("START_DELAY", d.String()) }

func withStartupBudget(d time.Duration) harness.Option {
	return harness.WithTemplateAnnotation("ebbtide.dev/startup-budget", d.String())
}

// recreatedUnderLoad creates a Service of one pod under Recreate, which answers "old" to a load.
func recreatedUnderLoad(e *harness.Env, options ...harness.Option) *harness.Load {
	load := postsTo(e, e.CreateReady("app", append(options, recreate, harness.WithScale(1, 1), harness.WithMessage("old"))...))
	load.WaitAnswer("old")
	return load
}

func TestRolloutOfASlowStarter(t *testing.T) {
	harness.SkipUnlessLong(t)
	t.Parallel()
	for name, slow := range map[string][]harness.Option{
		"with stock settings": {startsIn(120 * time.Second)},
		"with a budget":       {startsIn(215 * time.Second), withStartupBudget(10 * time.Minute)},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			e := harness.New(t)
			load := recreatedUnderLoad(e)
			history, _ := harness.Record[*v1.Service](e, e.Services(), "")
			e.Update("app", append(slow, harness.WithMessage("new"))...)
			e.Within(5*time.Minute, "it is rolled out", func() error { return harness.IsReady(harness.Get(e, e.Services(), "app")) })
			load.WaitAnswer("new")
			expectNoLoss(e, load)
			expectNeverFalse(t, history)
		})
	}
}

func TestRolloutRefusesRequestsThatItCannotHold(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	load := recreatedUnderLoad(e, harness.WithTimeout(3), withoutTerminationDelay, withStartupBudget(10*time.Minute))
	rollout := startPausedRollout(e)
	rollout.nextPod()

	// Without the budget, the rollout would fall back before the first of these.
	for _, refused := range load.Next(8) {
		e.Must(refused.Err)
		expectStatus(t, "a held request", refused.Response, http.StatusServiceUnavailable)
		expectEqual(t, "its headers", []string{refused.Header.Get("Ebbtide-Reason"), refused.Header.Get("Retry-After")}, []string{"RolloutInProgress", "1"})
	}
	rollout.makeReady(1)
	e.WaitReady("app")
	load.WaitAnswer("new")
}

// briefHold is how long requests can be held in the next tests. A third of it goes to the new Revision.
const briefHold = 45

func TestRolloutFallsBackBeforeTheResponseStartTimeout(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	load := recreatedUnderLoad(e, withoutTerminationDelay,
		harness.WithSpec(func(s *v1.RevisionSpec) { s.ResponseStartTimeoutSeconds = new(int64(briefHold)) }))

	e.Update("app", startsIn(time.Hour))
	e.WaitEvent("Route", corev1.EventTypeWarning, "RolledBack", "app-00002", "time out after 45s", "ebbtide.dev/startup-budget")
	load.WaitAnswer("old")
	expectNoLoss(e, load)
}

func TestRolloutAnswersRequestsThroughUpdatesInARow(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	load := recreatedUnderLoad(e, withoutTerminationDelay, harness.WithTimeout(briefHold))

	// No update lasts long enough to be given up. They go on until a request that was held has ended.
	pace := time.NewTicker(4 * time.Second)
	defer pace.Stop()
	for i := 0; load.Outcomes().Slowest() < briefHold*time.Second/3; i++ {
		if i == 20 {
			t.Fatal("No held request has ended")
		}
		e.Update("app", startsIn(time.Hour), harness.WithMessage(fmt.Sprint(i)))
		<-pace.C
	}
	e.UpdateReady("app", startsIn(0), harness.WithMessage("new"))
	load.WaitAnswer("new")
	expectNoLoss(e, load)
}

func TestEvictionFollowsThePresentStrategy(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		born, present harness.Option
		noSurge       bool
		most          int
	}{"to Recreate": {rolling, recreate, true, 1}, "from Recreate": {recreate, rolling, false, 2}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			e := harness.New(t)
			load := postsTo(e, e.CreateReady("app", tc.born, harness.WithScale(1, 1), withoutTerminationDelay))
			e.Update("app", tc.present)
			e.Eventually("the change reaches the Revision's pods", func() error {
				return harness.Differs(harness.Get(e, e.Ebbtide.AutoscalingV1alpha1().PodAutoscalers(e.Namespace), "app-00001").Spec.NoSurge, tc.noSurge)
			})
			pod, pods := e.WaitReadyPods("", 1)[0], e.WatchPods("")

			evict(e, pod)
			load.WaitAnswer("ok")
			expectNoLoss(e, load)
			expectEqual(t, "the most pods that ran at once", peakActive(pod, pods), tc.most)
		})
	}
}

// peakActive leaves out terminating pods, since a ReplicaSet replaces an evicted pod without waiting for it to go.
func peakActive(first corev1.Pod, pods *harness.PodWatcher) int {
	active, peak := map[string]bool{first.Name: true}, 1
	for _, change := range pods.Changes() {
		if active[change.Object.Name] = true; change.Object.DeletionTimestamp != nil {
			delete(active, change.Object.Name)
		}
		peak = max(peak, len(active))
	}
	return peak
}
