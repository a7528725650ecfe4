//go:build e2e

package serving

import (
	"net/http"
	"strconv"
	"sync"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"

	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// drainRequest is the annotation that asks gateways to stop using a pod.
const drainRequest = "internal.ebbtide.dev/drain"

// shortOrLong picks a size for the default run, or the full one.
func shortOrLong[T any](short, long T) T {
	if harness.Long() {
		return long
	}
	return short
}

type podStats struct{ InFlight, MaxInFlight, Requests int }

func statsOf(e *harness.Env, pod corev1.Pod) (stats podStats) {
	e.T.Helper()
	e.ClientOf(pod, "8080").JSON(harness.Request{Host: pod.Name, Path: "/stats"}, &stats)
	return stats
}

func waitBusy(e *harness.Env, pods ...corev1.Pod) {
	e.T.Helper()
	for _, pod := range pods {
		e.Eventually(pod.Name+" has a request open", func() error { return harness.Differs(statsOf(e, pod).InFlight > 0, true) })
	}
}

func TestScalingDownLosesNoRequest(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	service := e.CreateReady("app", harness.WithScale(10, 10), harness.WithAutoscaling("window", "6s"), withoutTerminationDelay)
	pods := e.WaitReadyPods("", 10)
	length := shortOrLong(6*time.Second, time.Minute)
	// Each gateway spreads its own requests, so this gives every pod one from each.
	var loads []*harness.Load
	for _, gateway := range gatewayReplicas(e) {
		loads = append(loads, gateway.StartLoad(harness.LoadSpec{Host: harness.Host(service), Path: "/?sleep=" + length.String(), Callers: 10}))
	}
	waitBusy(e, pods...)

	harness.Edit(e, e.Revisions(), "app-00001", func(r *v1.Revision) { r.Annotations["autoscaling.knative.dev/min-scale"] = "1" })
	took := e.Within(harness.Patience+4*length, "one pod is left", e.HasPods("", 1))
	t.Logf("From 10 pods to 1 in %v, under requests of %v", took, length)
	var stopping sync.WaitGroup
	for _, load := range loads {
		stopping.Go(func() { expectNoLoss(e, load) })
	}
	stopping.Wait()
}

// A request arrives at each step of removing the last pod. Each step has its own Service, since a
// request stops the scale-down.
func TestScalingToZeroLosesNoRequest(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	gateway := e.Gateway()
	moments := map[string]func(watch.EventType, *corev1.Pod) bool{
		"draining":    func(_ watch.EventType, pod *corev1.Pod) bool { return pod.Annotations[drainRequest] != "" },
		"removing":    func(_ watch.EventType, pod *corev1.Pod) bool { return pod.Annotations[corev1.PodDeletionCost] != "" },
		"terminating": func(_ watch.EventType, pod *corev1.Pod) bool { return pod.DeletionTimestamp != nil },
		"gone":        func(change watch.EventType, _ *corev1.Pod) bool { return change == watch.Deleted },
	}
	create := func(name string) { e.Create(name, harness.WithAutoscaling("window", "6s"), withoutTerminationDelay) }
	var requests sync.WaitGroup
	defer requests.Wait()
	post := func(name string) {
		response, err := gateway.Do(e.Ctx, harness.Request{Method: http.MethodPost, Host: name + "." + e.Namespace + "." + domain, Path: "/?sleep=2s", Body: "x"})
		if err != nil || response.Status != http.StatusOK {
			t.Errorf("%s: got %v, %v", name, response, err)
			return
		}
		t.Logf("%s: waited %v", name, (response.Took - 2*time.Second).Round(time.Millisecond))
	}

	for name, reached := range moments {
		pods, err := e.Kube.CoreV1().Pods(e.Namespace).Watch(e.Ctx, metav1.ListOptions{
			LabelSelector: harness.OfService(name), TimeoutSeconds: new(int64(2 * harness.Patience / time.Second)),
		})
		e.Must(err)
		create(name)
		requests.Go(func() {
			defer pods.Stop()
			for event := range pods.ResultChan() {
				if pod, ok := event.Object.(*corev1.Pod); ok && reached(event.Type, pod) {
					post(name)
					return
				}
			}
			t.Errorf("The pod was never %s", name)
		})
	}

	// These requests race the decision to scale to zero. It comes when the 30 s grace period ends, and
	// the 6 s window has used up part of that when the PodAutoscaler turns inactive.
	const graceLeft = (30 - 6) * time.Second
	leads := []time.Duration{300 * time.Millisecond, 5 * time.Millisecond}
	nameOf := func(lead time.Duration) string { return "before-" + strconv.Itoa(int(lead.Milliseconds())) + "ms" }
	for _, lead := range leads {
		create(nameOf(lead))
	}
	for _, lead := range leads {
		idle := harness.WaitFor(e, e.Ebbtide.AutoscalingV1alpha1().PodAutoscalers(e.Namespace), nameOf(lead)+"-00001",
			func(pa *v1alpha1.PodAutoscaler) error { return harness.IsFalse(pa, "Active", "NoTraffic") })
		due := idle.Status.GetCondition("Active").LastTransitionTime.Inner.Add(graceLeft)
		requests.Go(func() {
			time.Sleep(time.Until(due.Add(-lead)))
			post(nameOf(lead))
		})
	}
}

func TestDeletedPodsLoseNoRequest(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	service := e.CreateReady("app", harness.WithScale(2, 2))
	pods := e.WaitReadyPods("", 2)
	slow, quick := slowPostsTo(e, service, 6, 8*time.Second), postsTo(e, service)
	quick.WaitAnswer("ok")
	waitBusy(e, pods...)

	e.Must(e.Kube.CoreV1().Pods(e.Namespace).DeleteCollection(e.Ctx, metav1.DeleteOptions{}, metav1.ListOptions{}))
	e.WaitGone(pods...)
	expectNoLoss(e, quick)
	expectNoLoss(e, slow)
}
