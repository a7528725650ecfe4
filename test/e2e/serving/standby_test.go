//go:build e2e

package serving

import (
	"errors"
	"fmt"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// createStandby creates a Service whose pod requests 500m of CPU. It is idle after the grace period of 30 s.
func createStandby(e *harness.Env, period string, more ...harness.Option) *v1.Service {
	e.T.Helper()
	return e.CreateReady("app", append(more, withoutTerminationDelay, harness.WithAutoscaling("window", "6s"),
		harness.WithTemplateAnnotation("ebbtide.dev/standby", period),
		harness.WithContainer(func(c *corev1.Container) {
			c.Resources.Requests = corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("500m"), corev1.ResourceMemory: resource.MustParse("64Mi")}
			c.Resources.Limits = corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("1")}
		}))...)
}

// hasOnePodWith is a check that there is one pod, whose node has applied this CPU request and changed nothing else.
func hasOnePodWith(e *harness.Env, cpu string) func() error {
	return func() error {
		pods := e.Pods("")
		if len(pods) != 1 || !harness.PodReady(&pods[0]) {
			return fmt.Errorf("there are %d pods, or one that is not ready", len(pods))
		}
		has := pods[0].Status.ContainerStatuses[0].Resources
		return harness.Differs([]string{has.Requests.Cpu().String(), has.Requests.Memory().String(), has.Limits.Cpu().String()}, []string{cpu, "64Mi", "1"})
	}
}

func waitStandby(e *harness.Env) corev1.Pod {
	e.T.Helper()
	e.Eventually("a pod stands by", hasOnePodWith(e, "10m"))
	return e.Pods("")[0]
}

func TestStandbyAnswersAndGrowsBack(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	service := createStandby(e, "30m")
	pod := waitStandby(e)
	harness.WaitFor(e, e.Revisions(), "app-00001", func(r *v1.Revision) error {
		return errors.Join(harness.IsReady(r), harness.IsFalse(r, "Active", "NoTraffic"), harness.Differs(r.Status.GetCondition("Standby").IsTrue(), true))
	})

	e.Gateway().Expect(harness.Host(service), "ok")
	t.Logf("The CPU request was back %v after the answer", e.Within(harness.Patience, "the pod grows", hasOnePodWith(e, "500m")))
	expectPodAmong(t, pod, e.Pods(""))
}

func TestStandbyPodIsNotReplacedWhenEvicted(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	service := createStandby(e, "always")
	pod := waitStandby(e)
	pods := e.WatchPods("")

	evict(e, pod)
	e.Consistently(2*time.Second, "there is no pod", e.HasPods("", 0))
	for _, change := range pods.Changes() {
		expectEqual(t, "a pod", change.Object.Name, pod.Name)
	}
	e.Gateway().Expect(harness.Host(service), "ok")
}

func TestStandbyPodThatCannotGrowIsReplaced(t *testing.T) {
	harness.SkipUnlessLong(t)
	t.Parallel()
	for _, obstacle := range []string{"Deferred", "Infeasible", "exceeded quota"} {
		t.Run(obstacle, func(t *testing.T) {
			t.Parallel()
			e := harness.New(t)
			service := createStandby(e, "always")
			pod, quotas := waitStandby(e), e.Kube.CoreV1().ResourceQuotas(e.Namespace)
			if obstacle == "exceeded quota" {
				harness.Create(e, quotas, &corev1.ResourceQuota{
					ObjectMeta: metav1.ObjectMeta{Name: "cpu"},
					Spec:       corev1.ResourceQuotaSpec{Hard: corev1.ResourceList{corev1.ResourceRequestsCPU: resource.MustParse("100m")}},
				})
				harness.WaitFor(e, quotas, "cpu", func(q *corev1.ResourceQuota) error { return harness.Differs(len(q.Status.Used), 1) })
			} else {
				harness.Edit(e, e.Kube.CoreV1().Pods(e.Namespace), pod.Name, func(p *corev1.Pod) { p.Annotations["test.ebbtide.dev/resize"] = obstacle })
			}

			load := postsTo(e, service)
			e.WaitEvent("Revision", corev1.EventTypeWarning, "could not be restored", obstacle)
			if obstacle == "exceeded quota" {
				// The quota keeps a second pod out too, so the small one must serve on.
				e.Consistently(5*time.Second, "the small pod stays", hasOnePodWith(e, "10m"))
				e.Must(quotas.Delete(e.Ctx, "cpu", metav1.DeleteOptions{}))
			} else {
				e.WaitGone(pod)
			}
			t.Logf("Full size after %v more", e.Within(harness.Patience, "one full-size pod is left", hasOnePodWith(e, "500m")))
			expectNoLoss(e, load)
		})
	}
}

func TestStandbyThatIsRefusedGoesToZero(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	harness.Create(e, e.Kube.CoreV1().LimitRanges(e.Namespace), &corev1.LimitRange{
		ObjectMeta: metav1.ObjectMeta{Name: "cpu"},
		Spec: corev1.LimitRangeSpec{Limits: []corev1.LimitRangeItem{{
			Type: corev1.LimitTypeContainer, Min: corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("100m")},
		}}},
	})
	createStandby(e, "always")
	e.WaitPods("", 0)
	harness.WaitFor(e, e.Revisions(), "app-00001", func(r *v1.Revision) error {
		return errors.Join(harness.IsReady(r), harness.IsFalse(r, "Standby", "CannotShrink", "minimum cpu usage"))
	})
}

func TestStandbyEnds(t *testing.T) {
	harness.SkipUnlessLong(t)
	t.Parallel()
	e := harness.New(t)
	createStandby(e, "20s")
	waitStandby(e)
	e.Consistently(10*time.Second, "the pod stands by", hasOnePodWith(e, "10m"))
	e.WaitPods("", 0)
}

func TestStandbyPodCountsUnderRecreate(t *testing.T) {
	harness.SkipUnlessLong(t)
	t.Parallel()
	e := harness.New(t)
	createStandby(e, "always", harness.WithAnnotation("ebbtide.dev/rollout-strategy", "Recreate"))
	waitStandby(e)
	pods := e.WatchPods("")
	e.UpdateReady("app", harness.WithMessage("new"))
	expectEqual(t, "the Revision that stands by", waitStandby(e).Labels["serving.knative.dev/revision"], "app-00002")
	expectEqual(t, "the most pods", pods.Peak(), 1)
}

// peakAt returns a schedule of one peak, in a zone that the controller's image has no file for.
func peakAt(e *harness.Env, start time.Time, length string, pods int) harness.Option {
	zone, err := time.LoadLocation("Asia/Kathmandu")
	e.Must(err)
	return harness.WithAnnotation("ebbtide.dev/schedule", fmt.Sprintf("%s * * * %v for %s min-scale %d\r\n", start.In(zone).Format("4 15"), zone, length, pods))
}

func TestScheduleRaisesTheFloorWithNoRevision(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	e.CreateReady("app", withoutPods)
	e.Update("app", peakAt(e, time.Now(), "30m", 2))
	e.WaitReadyPods("", 2)
	expectEqual(t, "Revisions", revisionNames(e, ""), []string{"app-00001"})

	_, err := harness.TryEdit(e, e.Services(), "app", harness.WithAnnotation("ebbtide.dev/schedule", "0 8 * * * Berlin for 1h min-scale 2"))
	expectRefused(t, err, "ebbtide.dev/schedule", "time zone")
}

func TestScheduleFollowsTheClock(t *testing.T) {
	harness.SkipUnlessLong(t)
	t.Parallel()
	e := harness.New(t)
	e.CreateReady("app", withoutPods, withoutTerminationDelay, harness.WithAutoscaling("window", "6s"))
	start := time.Now().Add(70 * time.Second).Truncate(time.Minute)
	e.Update("app", peakAt(e, start, "1m", 2))

	e.Consistently(time.Until(start)-2*time.Second, "there is no pod before the peak", e.HasPods("", 0))
	e.WaitReadyPods("", 2)
	t.Logf("Two pods were ready %v after the start", time.Since(start))
	e.Consistently(time.Until(start)+58*time.Second, "they stay", e.HasPods("", 2))
	e.WaitPods("", 0)
}
