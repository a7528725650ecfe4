//go:build e2e

package nodes

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/apis"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// replacedWithin is how soon after its Node turns NotReady a pod's replacement must serve.
const replacedWithin = 20 * time.Second

// outage is one loss of the second node's power. Its times are set when a scenario's disturb returns.
type outage struct{ began, notReady time.Time }

// since describes a time for the test's log.
func (o *outage) since(t time.Time) string {
	return fmt.Sprintf("%.1f s after the power went (NotReady %+.1f s)", t.Sub(o.began).Seconds(), t.Sub(o.notReady).Seconds())
}

func TestPowerLoss(t *testing.T) {
	e := withSecond(t)
	o := &outage{}
	harness.Around(t, func() {
		e.Must(nodeCommand("power-off", second))
		o.began = time.Now()
		o.notReady = waitNotReady(e)
	}, map[string]harness.Scenario{
		"busy pod":      o.busyPodIsReplacedBeforeNotReady,
		"idle pod":      o.idlePodIsReplaced,
		"no other node": o.statusTellsOfTheOutage,
		"Rolling":       o.rollingIsNotHeldUp,
		"Recreate":      o.recreateKeepsServing,
	})
}

// onlyPodOnSecond creates the Service "app" with one pod, on the second node.
func onlyPodOnSecond(e *harness.Env, options ...harness.Option) (host string, _ corev1.Pod) {
	e.T.Helper()
	service := e.CreateReady("app", append(options, onSecond(e), harness.WithScale(1, 1), withoutTerminationDelay)...)
	e.Gateway().Expect(harness.Host(service), "ok")
	return harness.Host(service), e.WaitReadyPods("", 1)[0]
}

// Gateways that send requests find the pod unreachable long before Kubernetes misses the node.
func (o *outage) busyPodIsReplacedBeforeNotReady(e *harness.Env, disturb func()) {
	host, lost := onlyPodOnSecond(e)
	scheduleOn(e, first)
	callers := startCallers(e, host)
	disturb()

	if served := o.waitReplacement(e, callers, lost); served.After(o.notReady) {
		e.T.Error("No replacement served before the Node turned NotReady")
	}
	e.WaitEvent("Revision", corev1.EventTypeWarning, "PodReplaced", lost.Name)

	// A request that the dead machine may have seen can fail, but must not hang until timeoutSeconds.
	outcomes := callers.stop(e)
	failures := outcomes.Since(o.began.Add(-time.Second)).Failures()
	e.T.Logf("%d requests failed, and the slowest answer took %v", len(failures), outcomes.Slowest().Round(time.Second))
	e.ExpectNoFailures(outcomes.Since(o.notReady.Add(-10 * time.Second)))
}

func (o *outage) idlePodIsReplaced(e *harness.Env, disturb func()) {
	host, lost := onlyPodOnSecond(e)
	scheduleOn(e, first)
	disturb()

	e.Within(time.Until(o.notReady.Add(replacedWithin)), "a replacement is ready", hasReadyPods(e, map[string]int{first: 1}))
	o.waitReplacement(e, startCallers(e, host), lost)
}

// Until the Node is NotReady only the dead machine is on offer, so any early replacement is lost there too.
func (o *outage) statusTellsOfTheOutage(e *harness.Env, disturb func()) {
	host, lost := onlyPodOnSecond(e)
	services, _ := harness.Record[*v1.Service](e, e.Services(), "")
	callers := startCallers(e, host)
	disturb()

	changes := services.Changes()
	isReady := func(c harness.Change[*v1.Service]) bool { return harness.IsReady(c.Object) == nil }
	// A starved guest can make the Service unready for a moment before the outage, too.
	for i := len(changes) - 1; i >= 0; i-- {
		if isReady(changes[i]) {
			changes = changes[i+1:]
			break
		}
	}
	if len(changes) == 0 {
		e.T.Errorf("The Service is still Ready %s", o.since(time.Now()))
	} else {
		e.T.Logf("Not Ready from %s: %v", o.since(changes[0].At), harness.IsReady(changes[0].Object))
	}

	scheduleOn(e, first)
	o.waitReplacement(e, callers, lost)
	e.WaitReady("app")
}

func (o *outage) rollingIsNotHeldUp(e *harness.Env, disturb func()) {
	host, lost := onlyPodOnSecond(e, harness.WithAnnotation("ebbtide.dev/rollout-strategy", "Rolling"))
	scheduleOn(e, first)
	disturb()
	replaceStuckPod(e, lost)

	load := e.Gateway().StartLoad(harness.LoadSpec{Host: host, Pause: 200 * time.Millisecond})
	e.Update("app", harness.WithMessage("new"))
	took := e.Within(time.Minute, "the rollout is over", func() error { return harness.IsReady(harness.Get(e, e.Services(), "app")) })
	e.T.Logf("Rolled out in %v", took.Round(time.Second))
	e.Gateway().Expect(host, "new")
	e.ExpectNoFailures(load.Stop())
	harness.Get(e, e.Kube.CoreV1().Pods(e.Namespace), lost.Name) // It was stuck throughout.
}

// Nobody knows whether the lost pod still runs, so the new Revision may not start, and the old one must go on serving.
func (o *outage) recreateKeepsServing(e *harness.Env, disturb func()) {
	host, lost := onlyPodOnSecond(e, harness.WithAnnotation("ebbtide.dev/rollout-strategy", "Recreate"))
	scheduleOn(e, first)
	disturb()
	replaceStuckPod(e, lost)

	e.Update("app", harness.WithMessage("new"))
	e.Within(30*time.Second, "the Service names the node", func() error {
		ready, err := harness.Condition(harness.Get(e, e.Services(), "app"), apis.ConditionReady)
		if err != nil {
			return err
		}
		return harness.HasWords(ready.Message, second)
	})
	e.T.Log(harness.IsReady(harness.Get(e, e.Services(), "app")))
	e.Must(harness.HasWords(why(e), second))
	gateway := e.Gateway()
	e.Consistently(8*time.Second, "the old Revision alone runs, and serves", func() error {
		return errors.Join(hasReadyPods(e, map[string]int{first: 1})(), e.HasPods(harness.OfRevision("app-00002"), 0)(), gateway.Answers(host, "ok")())
	})

	// This is how an admin declares that the machine is really off.
	e.Must(e.Kube.CoreV1().Pods(e.Namespace).Delete(e.Ctx, lost.Name, *metav1.NewDeleteOptions(0)))
	gateway.Expect(harness.Host(e.WaitReady("app")), "new")
}

// replaceStuckPod deletes a pod on the lost node, as Kubernetes would after 300 s, and waits for its replacement.
func replaceStuckPod(e *harness.Env, lost corev1.Pod) {
	e.T.Helper()
	e.Must(e.Kube.CoreV1().Pods(e.Namespace).Delete(e.Ctx, lost.Name, metav1.DeleteOptions{}))
	e.Eventually("a replacement is ready", hasReadyPods(e, map[string]int{first: 1}))
	e.WaitReady("app") // Until then status names the node for the outage, whatever a rollout does.
}

// waitReplacement returns when another pod first answered, which must be soon after the Node turned NotReady.
func (o *outage) waitReplacement(e *harness.Env, c *callers, lost corev1.Pod) (served time.Time) {
	e.T.Helper()
	e.Within(time.Minute, "a replacement serves", func() error {
		outcomes := c.ended()
		i := slices.IndexFunc(outcomes, func(o harness.Outcome) bool { return !o.Failed() && o.Pod() != lost.Name })
		if i < 0 {
			return fmt.Errorf("none has answered %s", o.since(time.Now()))
		}
		served = outcomes[i].Sent.Add(outcomes[i].Took)
		return nil
	})
	e.T.Logf("A replacement served %s", o.since(served))
	if served.Sub(o.notReady) > replacedWithin {
		e.T.Errorf("That is more than %v after NotReady", replacedWithin)
	}
	return served
}

// callers sends two POSTs a second, for at most 10 minutes. Unlike a harness.Load it waits for no
// answer before the next, so requests that hang on a dead machine do not hide a replacement.
type callers struct {
	stopSending context.CancelFunc
	running     sync.WaitGroup

	mu       sync.Mutex
	sent     int
	outcomes harness.Outcomes
}

func startCallers(e *harness.Env, host string) *callers {
	gateway := e.Gateway()
	requests, abort := context.WithCancel(e.Ctx)
	sending, stopSending := context.WithTimeout(requests, 10*time.Minute)
	c := &callers{stopSending: stopSending}
	send := func() {
		outcome := harness.Outcome{Sent: time.Now()}
		outcome.Response, outcome.Err = gateway.Do(requests, harness.Request{Method: http.MethodPost, Host: host, Path: "/", Body: "x"})
		c.mu.Lock()
		defer c.mu.Unlock()
		c.outcomes = append(c.outcomes, outcome)
	}
	c.running.Go(func() {
		for tick := time.Tick(500 * time.Millisecond); sending.Err() == nil; <-tick {
			c.mu.Lock()
			c.sent++
			c.mu.Unlock()
			c.running.Go(send)
		}
	})
	e.T.Cleanup(func() {
		abort()
		c.running.Wait()
	})
	return c
}

func (c *callers) ended() harness.Outcomes {
	c.mu.Lock()
	defer c.mu.Unlock()
	return slices.Clone(c.outcomes)
}

// stop sends no more, and requires that the open requests end soon.
func (c *callers) stop(e *harness.Env) harness.Outcomes {
	e.T.Helper()
	c.stopSending()
	e.Within(30*time.Second, "every request has ended", func() error {
		c.mu.Lock()
		defer c.mu.Unlock()
		return harness.Differs(len(c.outcomes), c.sent)
	})
	return c.ended()
}

// After a reboot the kubelet reports that every container exited with code 255, for a reason that it does not know.
func TestRebootIsNotBlamedOnTheRevision(t *testing.T) {
	if *guests {
		harness.SkipUnlessLong(t)
	}
	e := withSecond(t)
	service := e.CreateReady("app", onSecond(e), harness.WithScale(2, 2), harness.WithEnv("START_DELAY", "3s"))
	before := e.WaitReadyPods("", 2)
	revisions, _ := harness.Record[*v1.Revision](e, e.Revisions(), "")
	deployments, _ := harness.Record[*appsv1.Deployment](e, e.Kube.AppsV1().Deployments(e.Namespace), "")

	e.Must(nodeCommand("power-off", second))
	e.Must(nodeCommand("power-on", second))
	// A slow boot outlasts the grace period, and then the pods are replaced instead of restarted.
	e.Eventually("two pods have started since", func() error {
		return harness.Differs(len(slices.DeleteFunc(e.ReadyPods(""), func(pod corev1.Pod) bool {
			return pod.Status.ContainerStatuses[0].RestartCount == 0 && slices.ContainsFunc(before, func(old corev1.Pod) bool { return old.UID == pod.UID })
		})), 2)
	})
	for _, pod := range e.ReadyPods("") {
		if last := pod.Status.ContainerStatuses[0].LastTerminationState.Terminated; last != nil {
			e.Must(harness.Differs(fmt.Sprint(last.ExitCode, " ", last.Reason), "255 Unknown"))
		}
	}
	e.WaitReady("app")
	e.Gateway().Expect(harness.Host(service), "ok")

	for _, change := range revisions.Changes() {
		if ready := change.Object.Status.GetCondition(apis.ConditionReady); ready.IsFalse() || strings.HasPrefix(ready.Reason, "ExitCode") {
			t.Fatalf("The Revision was blamed: %v", harness.IsReady(change.Object))
		}
	}
	expectReplicas(e, deployments, 2)
}
