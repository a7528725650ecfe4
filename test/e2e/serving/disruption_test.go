//go:build e2e

package serving

import (
	"math/rand/v2"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

func TestGlobalGatewaysAreReplaced(t *testing.T) {
	system := harness.New(t).System()
	harness.Around(t, func() {
		system.Scale("gateway", 3)
		system.Scale("gateway", 1)
		system.Restart("gateway")
		system.Scale("gateway", 2)
	}, map[string]harness.Scenario{"unlimited": steadyLoads, "limited": oneRequestToAPod})
}

func TestGlobalAPIServerIsAway(t *testing.T) {
	harness.SkipUnlessBuiltin(t)
	harness.SkipUnlessLong(t)
	e := harness.New(t)
	harness.Around(t, func() {
		start := e.StopDaemon("apiserver")
		time.Sleep(time.Minute)
		start()
		back := time.Now()
		e.Create("app")
		e.Eventually("a new Service has its Deployment", func() error {
			_, err := e.Kube.AppsV1().Deployments(e.Namespace).Get(e.Ctx, "app-00001-deployment", metav1.GetOptions{})
			return err
		})
		took := time.Since(back)
		if took > healsWithin {
			t.Errorf("The controller took more than %v", healsWithin)
		}
		// The rest waits for Kubernetes' own controllers, whose watches back off for up to a minute.
		e.Gateway().Expect(harness.Host(e.WaitReady("app")), "ok")
		t.Logf("A new Service had its Deployment %v after the API server was back, and served after %v", took, time.Since(back))
	}, map[string]harness.Scenario{"unlimited": steadyLoads, "limited": oneRequestToAPod, "scale": scaleIsKept})
}

// steadyLoads sends POSTs over each kind of connection.
func steadyLoads(e *harness.Env, disturb func()) {
	service := e.CreateReady("app", harness.WithScale(2, 2))
	spec := harness.LoadSpec{Host: harness.Host(service), Path: "/?sleep=50ms", Callers: 2}
	loads := map[string]*harness.Load{
		"new connections": e.Gateway().StartLoad(spec),
		"keep-alive":      e.Gateway(harness.KeepAlive).StartLoad(spec),
		"h2c":             e.Gateway(harness.H2C).StartLoad(spec),
		"in-cluster":      e.InternalGateway(harness.KeepAlive).StartLoad(spec),
		"slow":            slowPostsTo(e, service, 4, 3*time.Second),
	}
	loads["h2c"].WaitAnswer("ok")
	disturb()
	loads["new connections"].WaitAnswer("ok")
	for name, load := range loads {
		e.T.Log(name)
		expectNoLoss(e, load)
	}
}

// scaleIsKept has three pods only because of its load, so it would lose them if the controller missed that load.
func scaleIsKept(e *harness.Env, disturb func()) {
	load := underLoadForThree(e)
	// A watch would break with the API server, so this compares lists from before and after.
	inService := func() (names []string) {
		for _, pod := range e.ReadyPods("") {
			if pod.Annotations[drainRequest] == "" {
				names = append(names, pod.Name)
			}
		}
		return names
	}
	before := inService()
	disturb()
	e.Consistently(8*time.Second, "for more than a window, the same pods serve", func() error { return harness.Differs(inService(), before) })
	expectNoLoss(e, load)
}

func createFiveSlots(e *harness.Env) *v1.Service {
	e.T.Helper()
	return e.CreateReady("app", harness.WithConcurrency(1), harness.WithScale(5, 5))
}

func oneRequestToAPod(e *harness.Env, disturb func()) {
	service := createFiveSlots(e)
	pods := e.WaitReadyPods("", 5)
	quick, slow := slowPostsTo(e, service, 10, 20*time.Millisecond), slowPostsTo(e, service, 10, 600*time.Millisecond)
	slow.WaitAnswer("ok")
	disturb()
	slow.WaitAnswer("ok")
	expectNoLoss(e, quick)
	expectNoLoss(e, slow)
	// These are the same pods: none had to be replaced.
	for _, pod := range pods {
		expectEqual(e.T, "the most requests at once in "+pod.Name, statsOf(e, pod).MaxInFlight, 1)
	}
}

// slotOwnerAndOther returns the gateway that owns the slots of a Service's first Revision, and one that forwards to it.
func slotOwnerAndOther(e *harness.Env, service string) (owner, other corev1.Pod) {
	e.T.Helper()
	name := harness.WaitFor(e, e.Ebbtide.NetworkingV1alpha1().ServerlessServices(e.Namespace), service+"-00001", func(s *v1alpha1.ServerlessService) error {
		return harness.Differs(s.Status.Slots != nil && s.Status.Slots.Owner != nil, true)
	}).Status.Slots.Owner.Name
	gateways := e.System().WaitReadyPods("app=gateway", 2)
	if gateways[0].Name != name {
		slices.Reverse(gateways)
	}
	return gateways[0], gateways[1]
}

func TestGlobalCrashedSlotOwnerLosesNoQueuedRequest(t *testing.T) {
	harness.SkipUnlessBuiltin(t)
	e := harness.New(t)
	const slots, queued = 2, 14 // So many are queued for each protocol.
	host := harness.Host(e.CreateReady("app", harness.WithConcurrency(1), harness.WithScale(slots, slots), withoutTerminationDelay))
	owner, other := slotOwnerAndOther(e, "app")
	running := e.ClientOf(other, "8080").StartLoad(harness.LoadSpec{Host: host, Path: "/?sleep=1h", Callers: slots, Requests: slots})
	waitBusy(e, e.WaitReadyPods("", slots)...)
	spec := harness.LoadSpec{Host: host, Callers: queued, Requests: queued}
	http1, http2 := e.ClientOf(other, "8080").StartLoad(spec), e.ClientOf(other, "8080", harness.H2C).StartLoad(spec)
	e.Eventually("the owner has queued the requests", func() error { return harness.Differs(e.Metric(owner, "ebbtide_requests_held"), 2*queued) })

	t.Cleanup(func() { e.System().WaitRolledOut("gateway") })
	e.System().Crash(owner)
	// An app has seen these POSTs, so they must not be sent again.
	expectEqual(t, "running requests that failed", len(running.Wait().Failures()), slots)
	outcomes := e.ExpectNoFailures(append(http1.Wait(), http2.Wait()...))
	expectOneAtATime(t, outcomes)
	t.Logf("%d of %d queued requests failed; the slowest took %v", len(outcomes.Failures()), len(outcomes), outcomes.Slowest())
}

func TestGlobalGatewayIsKilled(t *testing.T) {
	e := harness.New(t)
	system := e.System()
	e.Create("unlimited", harness.WithScale(1, 1))
	limited, unlimited := createFiveSlots(e), e.WaitReady("unlimited")
	e.Gateway().Expect(harness.Host(limited), "ok")

	// Kill the gateway that owns the slots, as that is the harder case.
	owner, other := slotOwnerAndOther(e, "app")
	victim, survivor := e.ClientOf(owner, "8080"), e.ClientOf(other, "8080")

	// The app works on after its client is lost, so these pods are not free.
	lost := victim.StartLoad(harness.LoadSpec{Host: harness.Host(limited), Path: "/?sleep=60s&linger=true", Callers: 2, Requests: 2})
	e.Eventually("two pods are busy", func() error {
		return harness.Differs(len(slices.DeleteFunc(e.ReadyPods(harness.OfService("app")), func(p corev1.Pod) bool { return statsOf(e, p).InFlight == 0 })), 2)
	})
	loads := []*harness.Load{
		survivor.StartLoad(harness.LoadSpec{Host: harness.Host(unlimited), Path: "/?sleep=300ms", Callers: 4}),
		survivor.StartLoad(harness.LoadSpec{Host: harness.Host(limited), Path: "/?sleep=100ms", Callers: 8}),
	}
	loads[1].WaitAnswer("ok")

	t.Cleanup(func() { system.WaitRolledOut("gateway") })
	system.Kill(owner)
	expectEqual(t, "requests lost with the gateway", len(lost.Wait().Failures()), 2)
	took := e.Within(healsWithin, "five pods serve again", func() error {
		outcomes := loads[1].Outcomes()
		return harness.Differs(len(outcomes[max(0, len(outcomes)-30):].Pods()), 5)
	})
	t.Logf("Five pods served again after %v", took)
	e.WaitEvent("ServerlessService", corev1.EventTypeWarning, "PodReplaced")
	expectNoLoss(e, loads[0])
	expectOneAtATime(t, expectNoLoss(e, loads[1]))
}

func TestConcurrencyLeavesNoSlotIdle(t *testing.T) {
	t.Parallel()
	measureWaiting(harness.New(t), 25)
}

// This disturbs no other test, but it measures latency and so must run alone.
func TestGlobalConcurrencyAddsLittleWaiting(t *testing.T) {
	harness.SkipUnlessLong(t)
	if p99 := measureWaiting(harness.New(t), 100); p99 >= 50*time.Millisecond {
		t.Errorf("The 99th percentile of waiting is %v", p99)
	}
}

// measureWaiting has five callers share five slots through all gateways, and returns the 99th
// percentile of what a request took beyond the app's own time.
func measureWaiting(e *harness.Env, requestsEach int) time.Duration {
	service, gateways := createFiveSlots(e), gatewayReplicas(e)
	pods := e.WaitReadyPods("", 5)
	waits := make([]time.Duration, 5*requestsEach)
	var callers sync.WaitGroup
	for caller := range 5 {
		callers.Go(func() {
			random := rand.New(rand.NewPCG(1, uint64(caller)))
			for i := range requestsEach {
				length := []time.Duration{20 * time.Millisecond, 600 * time.Millisecond}[random.IntN(2)]
				response, err := gateways[random.IntN(len(gateways))].Do(e.Ctx,
					harness.Request{Method: http.MethodPost, Host: harness.Host(service), Path: "/?sleep=" + length.String(), Body: strconv.Itoa(i)})
				if err != nil || response.Status != http.StatusOK {
					e.T.Errorf("Got %v, %v", response, err)
					return
				}
				waits[caller*requestsEach+i] = response.Took - length
			}
		})
	}
	callers.Wait()
	for _, pod := range pods {
		expectEqual(e.T, "the most requests at once in "+pod.Name, statsOf(e, pod).MaxInFlight, 1)
	}
	slices.Sort(waits)
	p99 := waits[len(waits)*99/100]
	e.T.Logf("Waiting in %d requests: median %v, 99th percentile %v, longest %v", len(waits), waits[len(waits)/2], p99, waits[len(waits)-1])
	return p99
}
