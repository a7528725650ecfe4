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
	"knative.dev/pkg/apis"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// Scaling to zero takes many API calls, one after the other, and has a time limit here. So this test runs alone.
func TestAutoscaleOutToZeroAndBack(t *testing.T) {
	e := harness.New(t)
	gateway, selector := e.Gateway(), harness.OfService("app")
	service := e.CreateReady("app", harness.WithAutoscaling("window", "6s"),
		harness.WithAutoscaling("target", "2"), harness.WithAutoscaling("target-utilization-percentage", "100"))
	pods := e.WatchPods(selector)

	// 7 requests in flight, at 2 to a pod. Each caller stays with one gateway: gateways measure over
	// seconds that begin at different times, so one that moves can count twice in a panic window of 1 s.
	load := e.Gateway(harness.KeepAlive).StartLoad(harness.LoadSpec{Host: harness.Host(service), Path: "/?sleep=1s", Callers: 7, Pause: time.Millisecond})
	out := e.Within(harness.Patience, "four pods answer", func() error { return harness.Differs(len(load.Outcomes().Pods()), 4) })
	e.ExpectNoFailures(load.Stop())
	idle := e.Within(time.Minute, "the last pod is gone", e.HasPods(selector, 0))
	expectEqual(t, "the most pods", pods.Peak(), 4)

	revision := harness.WaitFor(e, e.Revisions(), "app-00001", func(r *v1.Revision) error {
		return errors.Join(harness.IsFalse(r, "Active", "NoTraffic"), harness.Differs(r.Status.ActualReplicas, new(int32(0))))
	})
	e.Must(errors.Join(harness.IsReady(revision), harness.IsReady(harness.Get(e, e.Services(), "app"))))

	woken := gateway.Send(harness.Request{Method: http.MethodPost, Host: harness.Host(service), Body: "x"})
	expectStatus(t, "the request at zero", woken, http.StatusOK)
	t.Logf("Four pods answered after %v; the last pod was gone %v after the last request; waking took %v", out, idle, woken.Took)
}

func TestAutoscaleDelaysBeforeZero(t *testing.T) {
	harness.SkipUnlessLong(t)
	t.Parallel()
	quick := harness.WithAutoscaling("window", "6s")
	for name, tc := range map[string]struct {
		options []harness.Option
		least   time.Duration
	}{
		"stock settings":   {nil, time.Minute},
		"scale-down-delay": {[]harness.Option{quick, harness.WithAutoscaling("scale-down-delay", "70s")}, 76 * time.Second},
		"retention":        {[]harness.Option{quick, harness.WithAutoscaling("scale-to-zero-pod-retention-period", "70s")}, 70 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			e := harness.New(t)
			host := harness.Host(e.CreateReady("app", tc.options...))
			e.Gateway().Expect(host, "ok")
			last := time.Now()

			e.Consistently(tc.least, "the pod stays", func() error { return harness.Differs(len(e.ReadyPods("")), 1) })
			e.WaitPods("", 0)
			t.Logf("The pod was gone %v after the last request", time.Since(last))
			e.Gateway().Expect(host, "ok")
		})
	}
}

func TestAutoscaleMinScaleIsReadyWithItsLastPod(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	selector := harness.OfService("app")
	e.Create("app", harness.WithAutoscaling("min-scale", "4"), harness.WithEnv("READY_DELAY", "1h"), harness.WithReadinessPath("/healthz"))
	e.WaitPods(selector, 4)

	for i, pod := range e.Pods(selector) {
		e.Consistently(2*time.Second, fmt.Sprintf("the Service is Unknown with %d ready pods", i), func() error {
			if ready := harness.Get(e, e.Services(), "app").Status.GetCondition(apis.ConditionReady); !ready.IsUnknown() {
				return fmt.Errorf("it is %+v", ready)
			}
			return nil
		})
		e.TellPod(pod.Name, "/set?ready=true")
		e.WaitReadyPods(selector, i+1)
	}
	// Well short of any timer that could make up for a missed event.
	lag := e.Within(20*time.Second, "the Service is Ready", func() error { return harness.IsReady(harness.Get(e, e.Services(), "app")) })
	t.Logf("Ready %v after the fourth pod", lag)
}

func TestAutoscaleByRequestRateUpToMaxScale(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	service := e.CreateReady("app", harness.WithAutoscaling("metric", "rps"), harness.WithAutoscaling("target", "1"),
		harness.WithAutoscaling("window", "6s"), harness.WithAutoscaling("maxScale", "3"))
	pods := e.WatchPods(harness.OfService("app"))

	load := e.Gateway().StartLoad(harness.LoadSpec{Host: harness.Host(service), Callers: 2, Pause: 100 * time.Millisecond})
	e.WaitReadyPods(harness.OfService("app"), 3)
	e.Consistently(4*time.Second, "max-scale holds", func() error { return harness.Differs(pods.Peak(), 3) })
	e.ExpectNoFailures(load.Stop())
}

func TestAutoscaleFromInitialScaleZero(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	pods := e.WatchPods("")
	service := e.CreateReady("app", withoutPods, harness.WithAutoscaling("activation-scale", "2"))
	expectEqual(t, "pods before the first request", pods.Peak(), 0)

	e.Gateway().Expect(harness.Host(service), "ok")
	e.WaitReadyPods(harness.OfService("app"), 2)
}

func TestAutoscaleFollowsAnEditedRevision(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	e.CreateReady("app")
	first := e.WaitReadyPods(harness.OfService("app"), 1)[0]

	harness.Edit(e, e.Revisions(), "app-00001", func(r *v1.Revision) { r.Annotations["autoscaling.knative.dev/min-scale"] = "2" })
	expectPodAmong(t, first, e.WaitReadyPods(harness.OfService("app"), 2))
}

func TestAutoscaleServiceMinScaleIsSharedByPercent(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	quick := harness.WithAutoscaling("window", "6s")
	e.CreateReady("app", quick, harness.WithAnnotation("ebbtide.dev/min-scale", "1"))
	first := e.WaitReadyPods(harness.OfRevision("app-00001"), 1)[0]
	e.UpdateReady("app", harness.WithMessage("new"), harness.WithTraffic(harness.ToRevision("app-00001", 75, ""), harness.ToLatest(25, "")))

	e.UpdateReady("app", harness.WithAnnotation("ebbtide.dev/min-scale", " 4 "))
	expectPodAmong(t, first, e.WaitReadyPods(harness.OfRevision("app-00001"), 3))
	e.WaitReadyPods(harness.OfRevision("app-00002"), 1)

	e.UpdateReady("app", harness.WithTraffic(harness.ToRevision("app-00001", 25, ""), harness.ToLatest(75, "")))
	e.WaitReadyPods(harness.OfRevision("app-00002"), 3)
	e.WaitReadyPods(harness.OfRevision("app-00001"), 1)
	expectEqual(t, "Revisions", revisionNames(e, ""), []string{"app-00001", "app-00002"})
}

func expectPodAmong(t testing.TB, pod corev1.Pod, pods []corev1.Pod) {
	t.Helper()
	i := slices.IndexFunc(pods, func(p corev1.Pod) bool { return p.UID == pod.UID })
	if i < 0 || pods[i].Status.ContainerStatuses[0].RestartCount > 0 {
		t.Errorf("The pod %s was replaced or restarted", pod.Name)
	}
}

func TestContainerConcurrencyIsAHardLimit(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	service := e.CreateReady("app", harness.WithConcurrency(1), harness.WithScale(0, 3))

	load := e.Gateway().StartLoad(harness.LoadSpec{Host: harness.Host(service), Path: "/?sleep=500ms", Callers: 5, Duration: shortOrLong(8*time.Second, 20*time.Second)})
	expectOneAtATime(t, e.ExpectNoFailures(load.Wait()))
}
