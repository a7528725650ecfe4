//go:build e2e

package serving

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"google.golang.org/protobuf/types/known/wrapperspb"
	corev1 "k8s.io/api/core/v1"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// createPods creates the Service "app" with a fixed number of pods.
func createPods(e *harness.Env, n int, options ...harness.Option) (host string, _ []corev1.Pod) {
	e.T.Helper()
	return harness.Host(e.CreateReady("app", append(options, harness.WithScale(n, n))...)), e.WaitReadyPods("", n)
}

func expectFewFailures(t testing.TB, failed, total int) {
	t.Helper()
	percent := 100 * float64(failed) / float64(total)
	t.Logf("%d of %d requests failed: %.1f%%", failed, total, percent)
	if failed == 0 || percent > 3 {
		t.Error("Want some to reach the sick pod, but at most 3%")
	}
}

func TestSickPodsAllTurnUnready(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	host, pods := createPods(e, 2, harness.WithReadinessPath("/healthz"))
	e.Gateway().Expect(host, "ok")
	services, _ := harness.Record[*v1.Service](e, e.Services(), "")

	for _, pod := range pods {
		e.TellPod(pod.Name, "/set?ready=false")
	}
	e.WaitReadyPods("", 0)
	unready := time.Now()
	held := e.Gateway().StartLoad(harness.LoadSpec{Host: host, Requests: 1})
	// The Route may pass the message on a moment before the Configuration brings the reason.
	took := whenFirst(e, services, func(s *v1.Service) bool {
		return strings.Contains(fmt.Sprint(harness.IsReady(s)), "PodsUnready")
	}).Sub(unready)
	says := harness.IsReady(harness.Get(e, e.Services(), "app"))
	t.Logf("%v after the last pod turned unready, %v", took, says)
	if took > 15*time.Second {
		t.Error("That is more than 15 s")
	}
	e.Must(harness.HasWords(fmt.Sprint(says), "PodsUnready", "app-00001", "readiness probe"))

	for _, pod := range pods {
		e.TellPod(pod.Name, "/set?ready=true")
	}
	expectHealed(e, time.Now())
	e.ExpectNoFailures(held.Wait())
}

// A pod that fails at once has the fewest requests open, so plain load balancing would prefer it.
func TestSickPodThatFailsAtOnceIsEjected(t *testing.T) {
	t.Parallel()
	for _, fault := range []string{"errors", "resets"} {
		t.Run(fault, func(t *testing.T) {
			t.Parallel()
			const callers, length = 30, 700 * time.Millisecond
			e := harness.New(t)
			host, pods := createPods(e, 5)
			load := e.Gateway(harness.KeepAlive).StartLoad(harness.LoadSpec{Host: host, Path: "/?sleep=" + length.String(), Callers: callers})
			e.ExpectNoFailures(load.Next(callers))

			e.TellPod(pods[0].Name, "/set?fault="+fault)
			outcomes := load.Next(callers * int(15*time.Second/length)) // What healthy pods answer in 15 s.
			expectFewFailures(t, len(outcomes.Failures()), len(outcomes))

			e.TellPod(pods[0].Name, "/set?fault=none")
			cured := time.Now()
			e.Eventually("five pods serve again", func() error { return harness.Differs(len(load.Outcomes().Since(cured).Pods()), 5) })
			t.Logf("Five pods served again %v after the fault ended", time.Since(cured))
		})
	}
}

// In gRPC a failure is an HTTP 200 with a status in its trailers.
func TestSickPodIsJudgedByItsGRPCStatus(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	host, pods := createPods(e, 3, harness.WithPort("h2c", 0))
	conn := dialGRPC(e, e.Gateway(), host)
	ctx, cancel := context.WithTimeout(e.Ctx, 2*harness.Patience)
	defer cancel()
	failuresIn := func(calls int) (failed int) {
		for range calls {
			if conn.Invoke(ctx, "/testapp.Echo/Stream", wrapperspb.String("hello"), new(wrapperspb.StringValue)) != nil {
				failed++
			}
		}
		return failed
	}
	expectEqual(t, "failures of healthy pods", failuresIn(30), 0)

	// NOT_FOUND is the caller's mistake, so the pod keeps its third of the calls.
	e.TellPod(pods[0].Name, "/set?fault=rejects")
	if rejected := failuresIn(300); rejected < 50 {
		t.Errorf("A pod that answers NOT_FOUND got only %d of 300 calls", rejected)
	}
	e.TellPod(pods[0].Name, "/set?fault=errors")
	expectFewFailures(t, failuresIn(500), 500)
}

func TestSickPodsAreNotEjectedForErrorsThatAllShare(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	host, pods := createPods(e, 3)
	for _, loads := range [][]string{{"/?status=500"}, {"/?status=500", "/"}} {
		var running []*harness.Load
		for _, path := range loads {
			running = append(running, e.Gateway().StartLoad(harness.LoadSpec{Host: host, Path: path, Callers: 2}))
		}
		running[0].Next(200) // Enough for any ejection to happen.
		answers := map[string]int{}
		for _, outcome := range running[0].Next(300) {
			e.Must(outcome.Err)
			expectStatus(t, "the app's error", outcome.Response, http.StatusInternalServerError)
			answers[outcome.Pod()]++
		}
		t.Logf("Under requests for %q, the errors came from %v", loads, answers)
		for _, pod := range pods {
			// Each should have 100. An ejected pod would have a few trial requests.
			if answers[pod.Name] < 40 {
				t.Errorf("%s did not get its share", pod.Name)
			}
		}
		for _, load := range running {
			load.Stop()
		}
	}
}

// A pod that hangs has the most requests open, so a scale-down that takes the idlest would keep it.
func TestSickPodThatHangsIsRemovedFirst(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	service := e.CreateReady("app", harness.WithScale(2, 3), harness.WithTimeout(30), withoutTerminationDelay, harness.WithAutoscaling("window", "6s"),
		harness.WithAutoscaling("target", "6"), harness.WithAutoscaling("target-utilization-percentage", "100"))
	light := e.Gateway().StartLoad(harness.LoadSpec{Host: harness.Host(service), Path: "/?sleep=50ms", Callers: 2})
	heavy := slowPostsTo(e, service, 16, 700*time.Millisecond)
	pods := e.WaitReadyPods("", 3)
	e.Eventually("three pods answer", func() error { return harness.Differs(len(heavy.Outcomes().Pods()), 3) })

	// Among equally idle pods the youngest goes, so the oldest does not go by luck.
	hung := slices.MinFunc(pods, func(a, b corev1.Pod) int { return a.CreationTimestamp.Compare(b.CreationTimestamp.Time) })
	changes := e.WatchPods("")
	e.TellPod(hung.Name, "/set?fault=hangs")
	// The pod still answers the requests that it had before, and so does not hang yet. One sent from now on outlasts those.
	heavy.Next(1)
	e.Eventually("the pod has stuck requests", func() error { return harness.Differs(statsOf(e, hung).InFlight >= 4, true) })
	go heavy.Stop() // It returns only when the stuck requests time out.
	fell := time.Now()

	var first string
	whenFirst(e, changes.History, func(pod *corev1.Pod) bool {
		first = pod.Name
		return pod.DeletionTimestamp != nil
	})
	t.Logf("%s hangs, and %s was removed %v after the load fell", hung.Name, first, time.Since(fell))
	e.Must(harness.Differs(first, hung.Name))
	e.ExpectNoFailures(light.Next(50))
}

func TestSickRequestThatCrashesTheAppIsReplayedOnce(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	host, pods := createPods(e, 4)
	// The gateway then has idle connections to each pod, which is the harder case: a failure on one can look like a stale connection.
	gateway := gatewayReplicas(e)[0]
	e.Eventually("each pod has had a request", func() error {
		return harness.Differs(len(gateway.StartLoad(harness.LoadSpec{Host: host, Callers: 4, Requests: 40}).Wait().Pods()), len(pods))
	})

	expectStatus(t, "the request", gateway.Get(host, "/crash"), http.StatusBadGateway)
	crashed := 0
	for _, pod := range pods {
		// A restarted app counts from 0. The pod's status would say the same, but later.
		if e.TellPod(pod.Name, "/healthz"); statsOf(e, pod).Requests == 0 {
			crashed++
		}
	}
	t.Logf("One GET crashed %d of %d containers", crashed, len(pods))
	expectEqual(t, "containers crashed by the request and its replay", crashed, 2)
}

func TestSickPodDoesNotGetTheReplay(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	host, pods := createPods(e, 2)
	e.TellPod(pods[0].Name, "/set?fault=resets")

	// The healthy pod is soon the busier one, and must get every replay all the same.
	responses := sendTogether(e, e.Gateway(), host, slices.Repeat([]string{"/?sleep=2s"}, 20)...)
	failed := len(slices.DeleteFunc(responses, func(r *harness.Response) bool { return r.Status == http.StatusOK }))
	tries := statsOf(e, pods[0]).Requests
	t.Logf("%d of 20 GETs failed, after %d tries at the sick pod", failed, tries)
	if failed > 0 || tries == 0 || tries > 20 {
		t.Error("Want no failure, and at most one try for each")
	}
}
