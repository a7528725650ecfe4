//go:build e2e

package serving

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	authenticationv1 "k8s.io/api/authentication/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

const (
	allowCallers = "ebbtide.dev/allow-callers"
	allowFrom    = "ebbtide.dev/allow-from"
)

// bearer returns a header with a token of the namespace's default ServiceAccount.
func bearer(e *harness.Env, audience string) http.Header {
	request := &authenticationv1.TokenRequest{Spec: authenticationv1.TokenRequestSpec{Audiences: []string{audience}}}
	answer, err := e.Kube.CoreV1().ServiceAccounts(e.Namespace).CreateToken(e.Ctx, "default", request, metav1.CreateOptions{})
	e.Must(err)
	return http.Header{"Authorization": {"Bearer " + answer.Status.Token}}
}

// gatewayPods returns a client of a port of each. The built-in cluster's Services would hide the caller's address.
func gatewayPods(e *harness.Env, port string) (clients []*harness.Client) {
	for _, pod := range e.System().ReadyPods("app=gateway") {
		clients = append(clients, e.ClientOf(pod, port, harness.KeepAlive))
	}
	return clients
}

// everyGatewayAnswers is a check of the status that the internal listeners give.
func everyGatewayAnswers(e *harness.Env, gateways []*harness.Client, host string, header http.Header, want int) error {
	for _, gateway := range gateways {
		got, err := gateway.Do(e.Ctx, harness.Request{Host: host, Header: header})
		if err != nil {
			return err
		}
		if got.Status != want {
			return fmt.Errorf("%s answered %v for %s, want %d", gateway.Address, got, host, want)
		}
	}
	return nil
}

func TestOnlyAllowedCallersWakeAService(t *testing.T) {
	t.Parallel()
	e, stranger := harness.New(t), harness.New(t)
	service := e.CreateReady("app", harness.WithAutoscaling("initial-scale", "0"), harness.WithAnnotation(allowCallers, e.Namespace+"/default"))
	audience, gateways := *service.Status.Address.Audience, gatewayPods(e, "8081")
	expectEqual(t, "the audience", audience, "serving.knative.dev/service/"+e.Namespace+"/app")

	refused := func() error {
		return errors.Join(
			everyGatewayAnswers(e, gateways, harness.Host(service), nil, http.StatusUnauthorized),
			everyGatewayAnswers(e, gateways, harness.InternalHost(service), bearer(e, "another"), http.StatusUnauthorized),
			everyGatewayAnswers(e, gateways, harness.InternalHost(service), bearer(stranger, audience), http.StatusForbidden),
			everyGatewayAnswers(e, gateways, "app-00001."+e.Namespace, nil, http.StatusNotFound),
			e.HasPods(harness.OfService("app"), 0)(),
		)
	}
	e.Consistently(3*time.Second, "others are refused, and wake nothing", refused)

	var seen struct{ Headers http.Header }
	header := bearer(e, audience)
	header.Set("Ebbtide-Caller", "kube-system/admin")
	e.Gateway().JSON(harness.Request{Host: harness.Host(service), Path: "/request", Header: header}, &seen)
	expectEqual(t, "the caller", seen.Headers["Ebbtide-Caller"], []string{e.Namespace + "/default"})

	e.Update("app", harness.WithAnnotation(allowCallers, ""))
	e.Eventually("the policy is gone", func() error { return everyGatewayAnswers(e, gateways, harness.Host(service), nil, http.StatusOK) })
	expectEqual(t, "the latest Revision", e.WaitReady("app").Status.LatestCreatedRevisionName, "app-00001")
}

// callFrom has a Service's pod call a host at a gateway, and returns the status.
func callFrom(e *harness.Env, caller *v1.Service, host string) int {
	gateway := net.JoinHostPort(e.System().ReadyPods("app=gateway")[0].Status.PodIP, "8081")
	return e.Gateway().Get(harness.Host(caller), "/fetch?"+url.Values{"url": {"http://" + gateway}, "host": {host}}.Encode()).Status
}

func TestSourcesAreToldByTheirNamespace(t *testing.T) {
	t.Parallel()
	e, other := harness.New(t), harness.New(t)
	e.Create("app", harness.WithAnnotation(allowFrom, "own-namespace"))
	e.Create("friend", harness.WithAutoscaling("initial-scale", "0"))
	other.Create("stranger")
	host := harness.InternalHost(e.WaitReady("app"))

	// This pod calls as soon as it has woken.
	expectEqual(t, "the status for a pod of the namespace", callFrom(e, e.WaitReady("friend"), host), http.StatusOK)
	expectEqual(t, "the status for another's", callFrom(e, other.WaitReady("stranger"), host), http.StatusForbidden)
}

func TestAuthServiceIsWokenAndAsked(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	e.Create("app", harness.WithMessage("app"), harness.WithAnnotation("ebbtide.dev/auth-url", "http://auth/?status=401"))
	e.WaitFalse("app", "AuthServiceNotReady", `"auth"`, "does not exist")

	e.Create("auth", harness.WithMessage("log in"), harness.WithAutoscaling("initial-scale", "0"))
	host, gateway := harness.Host(e.WaitReady("app")), e.Gateway()
	if got := gateway.Get(host, "/"); got.Status != http.StatusUnauthorized || got.Body != "log in" {
		t.Errorf("Got %v, want the auth Service's refusal", got)
	}
	e.Update("app", harness.WithAnnotation("ebbtide.dev/auth-url", "http://auth/?status=204"))
	e.Eventually("the auth Service lets it through", gateway.Answers(host, "app"))
}

func TestSessionStaysOnItsPod(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	host := harness.Host(e.CreateReady("app", harness.WithScale(2, 2), harness.WithAnnotation("ebbtide.dev/session-affinity", "true")))
	e.WaitReadyPods(harness.OfService("app"), 2)
	first := e.Gateway().Get(host, "/")
	cookie, _, _ := strings.Cut(first.Header.Get("Set-Cookie"), ";")
	for _, gateway := range gatewayPods(e, "8080") {
		for range 20 {
			expectEqual(t, "the pod", gateway.Send(harness.Request{Host: host, Header: http.Header{"Cookie": {cookie}}}).Pod(), first.Pod())
		}
	}
}

// admittedRate sends for a while, with this many callers at each gateway, and returns how many requests a second got through.
func admittedRate(e *harness.Env, host string, callers ...int) float64 {
	const settle, period = 2 * time.Second, 8 * time.Second
	var loads []*harness.Load
	began := time.Now()
	for i, gateway := range gatewayPods(e, "8081") {
		if n := callers[i%len(callers)]; n > 0 {
			loads = append(loads, gateway.StartLoad(harness.LoadSpec{Host: host, Callers: n, Duration: settle + period}))
		}
	}
	var admitted, refused int
	for _, load := range loads {
		for _, outcome := range load.Wait().Since(began.Add(settle)) {
			switch {
			case !outcome.Failed():
				admitted++
			case outcome.Err == nil && outcome.Status == http.StatusTooManyRequests && outcome.Header.Get("Retry-After") != "":
				refused++
			default:
				e.T.Fatal("A request failed:", outcome)
			}
		}
	}
	e.T.Logf("With %v callers, %d requests were admitted in %v, and %d refused", callers, admitted, period, refused)
	return float64(admitted) / period.Seconds()
}

func expectRate(e *harness.Env, host string, limit float64, callers ...int) {
	e.T.Helper()
	if got := admittedRate(e, host, callers...); got < 0.8*limit || got > 1.2*limit {
		e.T.Errorf("With %v callers at the gateways, %.1f requests a second were admitted, want %v within 20%%", callers, got, limit)
	}
}

// It runs alone, so that its callers get the CPU to exceed the limit.
func TestGlobalRateLimitHoldsOverAllGateways(t *testing.T) {
	e := harness.New(t)
	host := harness.InternalHost(e.CreateReady("app", harness.WithAnnotation("ebbtide.dev/rate-limit", "100/s")))
	expectRate(e, host, 100, 8, 1)
	if harness.Long() {
		expectRate(e, host, 100, 0, 4)
		e.System().Scale("gateway", 5)
		e.System().WaitReadyPods("app=gateway", 5)
		expectRate(e, host, 100, 2)
		expectRate(e, host, 100, 8, 1, 0, 1, 0)
	}
}

func TestGlobalDefaultClosesClusterLocalHosts(t *testing.T) {
	harness.SkipUnlessLong(t)
	e, other := harness.New(t), harness.New(t)
	e.Create("friend")
	other.Create("stranger")
	app, friend, stranger := e.CreateReady("app"), e.WaitReady("friend"), other.WaitReady("stranger")
	load := e.Gateway().StartLoad(harness.LoadSpec{Host: harness.Host(app)})

	e.SetConfig("config-network", map[string]string{"default-allow-from": "own-namespace"})
	e.Eventually("another namespace is refused", func() error {
		return harness.Differs(callFrom(e, stranger, harness.InternalHost(app)), http.StatusForbidden)
	})
	e.WaitReady("app")
	expectEqual(t, "the status for a pod of the namespace", callFrom(e, friend, harness.InternalHost(app)), http.StatusOK)
	expectEqual(t, "the status on the public host", callFrom(e, stranger, harness.Host(app)), http.StatusOK)
	e.ExpectNoFailures(load.Stop())
}

func TestGlobalPoliciesHoldThroughOutages(t *testing.T) {
	harness.SkipUnlessLong(t)
	harness.SkipUnlessBuiltin(t)
	e := harness.New(t)
	e.Create("limited", harness.WithScale(1, 1), harness.WithAnnotation("ebbtide.dev/rate-limit", "100/s"))
	service := e.CreateReady("app", harness.WithScale(1, 1), harness.WithAnnotation(allowCallers, e.Namespace+"/*"))
	limited, audience := harness.InternalHost(e.WaitReady("limited")), *service.Status.Address.Audience
	holds := func(gateways []*harness.Client, allowed http.Header) func() error {
		return func() error {
			return errors.Join(
				everyGatewayAnswers(e, gateways, harness.Host(service), nil, http.StatusUnauthorized),
				everyGatewayAnswers(e, gateways, harness.Host(service), allowed, http.StatusOK))
		}
	}

	// Both components are replaced, as in an upgrade.
	strangers := e.Gateway().StartLoad(harness.LoadSpec{Host: harness.Host(service), Pause: 5 * time.Millisecond})
	e.System().Restart("controller")
	e.System().Restart("gateway")
	e.System().WaitPods("app=gateway", 2)
	for _, outcome := range strangers.Stop() {
		if outcome.Err != nil || outcome.Status != http.StatusUnauthorized {
			t.Fatal("A request with no token was not refused:", outcome)
		}
	}

	// With no controller, gateways that start afresh must find the policy by themselves.
	e.System().Scale("controller", 0)
	e.System().WaitPods("app=controller", 0)
	e.System().Restart("gateway")
	e.System().WaitPods("app=gateway", 2)
	gateways := gatewayPods(e, "8081")
	e.Must(holds(gateways, bearer(e, audience))())
	expectRate(e, limited, 100, 8, 1)

	unseen := bearer(e, audience)
	start := e.StopDaemon("apiserver")
	e.Consistently(10*time.Second, "the policy holds with no API server", holds(gateways, unseen))
	start()
}
