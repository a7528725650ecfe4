//go:build e2e

package serving

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

var (
	recreate = harness.WithAnnotation("ebbtide.dev/rollout-strategy", "Recreate")
	rolling  = harness.WithAnnotation("ebbtide.dev/rollout-strategy", "Rolling")

	// withoutTerminationDelay makes the app die as soon as its pod is deleted, so only the drain protects requests.
	withoutTerminationDelay = harness.WithTemplateAnnotation("ebbtide.dev/termination-delay", "0s")
	// briefTerminationDelay keeps a pod terminating for long enough that a test sees a replacement that starts too early.
	briefTerminationDelay = harness.WithTemplateAnnotation("ebbtide.dev/termination-delay", "1s")
)

func TestRolloutFitsAndFallsBack(t *testing.T) {
	t.Parallel()
	scenario := func(strategy harness.Option, size, most int) func(*testing.T) {
		return func(t *testing.T) {
			t.Parallel()
			e := harness.New(t)
			service := e.CreateReady("app", strategy, harness.WithScale(size, size), briefTerminationDelay, harness.WithMessage("one"))
			pods, load := e.WatchPods(""), postsTo(e, service)
			load.WaitAnswer("one")

			began := time.Now()
			e.UpdateReady("app", harness.WithMessage("two"))
			e.T.Logf("Rolled out in %v", time.Since(began))
			e.Gateway().Expect(harness.Host(service), "two")
			e.WaitReadyPods(harness.OfRevision("app-00002"), size)
			e.WaitPods("", size)
			e.WaitEvent("Route", corev1.EventTypeNormal, "RolloutFinished", "app-00002")

			began = time.Now()
			updated := e.Update("app", crashing)
			e.WaitEvent("Route", corev1.EventTypeWarning, "RolledBack", "app-00003", "out of luck")
			load.WaitAnswer("two")
			e.WaitPods(harness.OfRevision("app-00003"), 0)
			e.WaitReadyPods(harness.OfRevision("app-00002"), size)
			e.T.Logf("Fell back in %v", time.Since(began))
			service = e.WaitFalse("app", "app-00003", "exited with code 3")
			expectTraffic(e.T, service.Status.Traffic, routedTo("app-00002", 100, "", true))
			expectEqual(e.T, "the Service's generation", service.Generation, updated.Generation)
			e.Consistently(3*time.Second, "it is not tried again", e.HasPods(harness.OfRevision("app-00003"), 0))

			e.Update("app", withoutEnv)
			load.WaitAnswer("ok")
			expectNoLoss(e, load)
			expectPeak(e, pods, most)
		}
	}
	t.Run("Recreate", scenario(recreate, 1, 1))
	t.Run("Rolling", scenario(rolling, 4, 5))
}

func expectPeak(e *harness.Env, pods *harness.PodWatcher, want int) {
	e.T.Helper()
	e.T.Logf("At most %d pods at once", pods.Peak())
	expectEqual(e.T, "the most pods at once", pods.Peak(), want)
}

func TestRolloutOfErrorsGoesBack(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	service := e.CreateReady("app", harness.WithAnnotation("serving.knative.dev/rollout-duration", "60s"),
		harness.WithAnnotation("ebbtide.dev/max-error-rate", "5%"))
	load := e.Gateway().StartLoad(harness.LoadSpec{Host: harness.Host(service), Callers: 2})
	history, _ := harness.Record[*v1.Service](e, e.Services(), "")
	load.WaitAnswer("ok")

	began := time.Now()
	e.Update("app", harness.WithEnv("STATUS", "500"))
	service = e.WaitFalse("app", "RolledBack", "app-00002", "ebbtide.dev/max-error-rate")
	took := time.Since(began)
	expectTraffic(t, service.Status.Traffic, routedTo("app-00001", 100, "", true))
	e.WaitPods(harness.OfRevision("app-00002"), 0)
	failures := load.Stop().Failures()
	for _, failure := range failures {
		if failure.Err != nil || failure.Status != http.StatusInternalServerError || failure.Pod() == "" {
			t.Errorf("A failure that is not the app's: %v", failure)
		}
	}
	expectEqual(t, "the answers afterwards", countAnswers(e, e.Gateway(), harness.Host(service), 100), map[string]int{"ok": 100})

	var most int64
	for _, change := range history.Changes() {
		most = max(most, shareOf(change.Object, "app-00002"))
	}
	t.Logf("Back after %v and %d errors; the new Revision had at most %d%%", took, len(failures), most)
	if most == 0 || most == 100 {
		t.Errorf("The rollout stopped at %d%%, want it to stop on the way", most)
	}
}

func shareOf(service *v1.Service, revision string) (percent int64) {
	for _, target := range service.Status.Traffic {
		if target.RevisionName == revision {
			percent += *target.Percent
		}
	}
	return percent
}

func TestRolloutWaitsForCapacity(t *testing.T) {
	t.Parallel()
	awaitingCapacity(harness.New(t), func() {})
}

func TestGlobalControllerRestart(t *testing.T) {
	system := harness.New(t).System()
	harness.Around(t, func() {
		system.Kill(system.Pods("app=controller")...)
		system.WaitRolledOut("controller")
	}, map[string]harness.Scenario{
		"Default":  awaitingCapacity,
		"gradual":  gradualHalfWay,
		"Rolling":  rollingHalfWay,
		"Recreate": recreateHalfWay,
		"scale":    scaleIsKept,
		"limited":  oneRequestToAPod,
	})
}

// pausedRollout is a rollout whose new pods turn ready only when the test tells them to.
type pausedRollout struct {
	env   *harness.Env
	ready sets.Set[string]
}

func startPausedRollout(e *harness.Env) *pausedRollout {
	e.Update("app", harness.WithMessage("new"), harness.WithEnv("READY_DELAY", "1h"), harness.WithReadinessPath("/healthz"))
	return &pausedRollout{e, sets.New[string]()}
}

// nextPod waits for a new pod that has not been told to turn ready.
func (r *pausedRollout) nextPod() (name string) {
	r.env.T.Helper()
	r.env.Eventually("the new Revision has another pod", func() error {
		pods := r.env.Pods(harness.OfRevision("app-00002"))
		i := slices.IndexFunc(pods, func(pod corev1.Pod) bool { return !r.ready.Has(pod.Name) })
		if i < 0 {
			return fmt.Errorf("it has %d", len(pods))
		}
		name = pods[i].Name
		return nil
	})
	return name
}

func (r *pausedRollout) makeReady(pods int) {
	r.env.T.Helper()
	for range pods {
		name := r.nextPod()
		r.env.TellPod(name, "/set?ready=true")
		r.ready.Insert(name)
	}
}

// underLoadForThree creates a Service, starts a load that needs three pods, and waits for those pods.
func underLoadForThree(e *harness.Env, options ...harness.Option) *harness.Load {
	service := e.CreateReady("app", append(options, harness.WithMessage("old"), withoutTerminationDelay, harness.WithScale(0, 3),
		harness.WithAutoscaling("target", "1"), harness.WithAutoscaling("window", "6s"))...)
	load := postsTo(e, service)
	e.WaitReadyPods("", 3)
	return load
}

func hasShare(e *harness.Env, least, most int64) func() error {
	return func() error {
		service := harness.Get(e, e.Services(), "app")
		if share := shareOf(service, "app-00002"); share < least || share > most {
			return fmt.Errorf("the new Revision has %d%%, want %d to %d", share, least, most)
		}
		if harness.IsReady(service) == nil {
			return errors.New("the Service is Ready in the middle of a rollout")
		}
		return nil
	}
}

func finishRollout(e *harness.Env, load *harness.Load) {
	e.T.Helper()
	began := time.Now()
	service := e.WaitReady("app")
	e.T.Logf("Ready %v after the last pod was made ready", time.Since(began))
	expectTraffic(e.T, service.Status.Traffic, routedTo("app-00002", 100, "", true))
	load.WaitAnswer("new")
	expectNoLoss(e, load)
}

func awaitingCapacity(e *harness.Env, disturb func()) {
	load := underLoadForThree(e)
	rollout := startPausedRollout(e)
	rollout.makeReady(1)
	rollout.nextPod()
	e.Consistently(2*time.Second, "one ready pod gets no traffic", hasShare(e, 0, 0))
	disturb()
	e.Consistently(time.Second, "one ready pod gets no traffic", hasShare(e, 0, 0))
	expectEqual(e.T, "answers of the new Revision", load.Outcomes().Bodies()["new"], 0)
	rollout.makeReady(2)
	finishRollout(e, load)
}

func gradualHalfWay(e *harness.Env, disturb func()) {
	load := underLoadForThree(e, harness.WithAnnotation("serving.knative.dev/rollout-duration", "6s"))
	rollout := startPausedRollout(e)
	rollout.makeReady(1)
	rollout.nextPod()
	e.Eventually("a step waits for a second pod", hasShare(e, 1, 50))
	disturb()
	e.Must(hasShare(e, 1, 50)())
	rollout.makeReady(2)
	finishRollout(e, load)
}

func rollingHalfWay(e *harness.Env, disturb func()) {
	load := postsTo(e, e.CreateReady("app", rolling, harness.WithScale(4, 4), briefTerminationDelay, harness.WithMessage("old")))
	pods, rollout := e.WatchPods(""), startPausedRollout(e)
	rollout.makeReady(2)
	rollout.nextPod()
	e.Eventually("traffic follows the ready pods", hasShare(e, 50, 50))
	disturb()
	rollout.makeReady(2)
	finishRollout(e, load)
	expectPeak(e, pods, 5)
}

func recreateHalfWay(e *harness.Env, disturb func()) {
	load := postsTo(e, e.CreateReady("app", recreate, harness.WithScale(1, 1), briefTerminationDelay, harness.WithMessage("old")))
	pods, rollout := e.WatchPods(""), startPausedRollout(e)
	rollout.nextPod()
	disturb()
	rollout.makeReady(1)
	finishRollout(e, load)
	expectPeak(e, pods, 1)
}
