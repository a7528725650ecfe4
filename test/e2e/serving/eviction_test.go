//go:build e2e

package serving

import (
	"errors"
	"strings"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"ebbtide.dev/serving/test/internal/harness"
)

const evictorsPause = time.Second

// evict asks for all the pods until each is let go, as kubectl drain does, and waits until they are gone.
func evict(e *harness.Env, pods ...corev1.Pod) {
	e.T.Helper()
	// The webhook lets go after 90 s whatever happens, which must not be what ends this.
	took := e.Within(80*time.Second, "the evictions go through", func() (refused error) {
		for _, pod := range pods {
			if err := e.AskToEvict(pod.Name); apierrors.IsTooManyRequests(err) {
				refused = err
			} else if !apierrors.IsNotFound(err) {
				e.Must(err)
			}
		}
		if refused != nil {
			time.Sleep(evictorsPause)
		}
		return refused
	})
	e.T.Logf("Evicted after %v", took)
	e.WaitGone(pods...)
}

func TestEvictedPodsLoseNoRequest(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	service := e.CreateReady("app", harness.WithScale(2, 2), withoutTerminationDelay)
	pods := e.WaitReadyPods("", 2)
	slow, quick := slowPostsTo(e, service, 6, 8*time.Second), postsTo(e, service)
	quick.WaitAnswer("ok")
	waitBusy(e, pods...)

	evict(e, pods...)
	expectNoLoss(e, quick)
	expectNoLoss(e, slow)
	e.WaitPods("", 2)
}

func TestEvictionOfTheOnlyPodUnderABudget(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	budgets := e.Kube.PolicyV1().PodDisruptionBudgets(e.Namespace)
	harness.Create(e, budgets, &policyv1.PodDisruptionBudget{
		ObjectMeta: metav1.ObjectMeta{Name: "app"},
		Spec: policyv1.PodDisruptionBudgetSpec{
			MinAvailable: new(intstr.FromInt32(1)),
			Selector:     &metav1.LabelSelector{MatchLabels: map[string]string{serviceLabel: "app"}},
		},
	})
	service := e.CreateReady("app", harness.WithScale(1, 1), harness.WithEnv("START_DELAY", "5s"), withoutTerminationDelay)
	pod := e.WaitReadyPods("", 1)[0]
	load := e.Gateway().StartLoad(harness.LoadSpec{Host: harness.Host(service), Callers: 2, Pause: 50 * time.Millisecond})
	load.WaitAnswer("ok")

	evict(e, pod)
	load.WaitAnswer("ok")
	if slowest := expectNoLoss(e, load).Slowest(); slowest >= time.Second {
		t.Errorf("A request took %v", slowest)
	}
	e.WaitPods("", 1)
}

func TestEvictionAsADryRunChangesNothing(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	e.CreateReady("app", harness.WithScale(1, 1))
	pod := e.WaitReadyPods("", 1)[0]
	pods := e.WatchPods("")

	e.Must(e.AskToEvict(pod.Name, metav1.DryRunAll))
	e.Consistently(3*time.Second, "no pod changes", func() error { return harness.Differs(len(pods.Changes()), 0) })
}

func TestEvictionThatIsAbandonedIsUndone(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	service := e.CreateReady("app", harness.WithScale(1, 1), withoutTerminationDelay)
	pod := e.WaitReadyPods("", 1)[0]
	// This keeps the pod draining until the evictor has left.
	slowPostsTo(e, service, 1, 3*time.Minute)
	waitBusy(e, pod)
	load := postsTo(e, service)

	e.Eventually("the pod drains", func() error {
		err := e.AskToEvict(pod.Name)
		if !apierrors.IsTooManyRequests(err) {
			t.Fatalf("The eviction got %v, want a 429", err)
		}
		if strings.Contains(err.Error(), "finishing its requests") {
			return nil
		}
		time.Sleep(evictorsPause)
		return err
	})
	e.WaitReadyPods("", 2)

	took := e.Within(harness.Patience, "the pod is back in service, alone", func() error {
		return errors.Join(e.HasPods("", 1)(), harness.Differs(harness.Get(e, e.Kube.CoreV1().Pods(e.Namespace), pod.Name).Annotations[drainRequest], ""))
	})
	t.Logf("Undone %v after the evictor last asked", took)
	back := time.Now()
	e.Eventually("it serves again", func() error { return harness.Differs(load.Outcomes().Since(back).Pods()[pod.Name] > 0, true) })
	expectNoLoss(e, load)
}
