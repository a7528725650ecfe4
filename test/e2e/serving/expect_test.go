//go:build e2e

package serving

import (
	"net/http"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/apis"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// The labels and annotations of Knative's contract, spelt out so that a change to Ebbtide's own constants fails a test.
const (
	serviceLabel       = "serving.knative.dev/service"
	configurationLabel = "serving.knative.dev/configuration"
	generationLabel    = "serving.knative.dev/configurationGeneration"
	routeLabel         = "serving.knative.dev/route"
	routingStateLabel  = "serving.knative.dev/routingState"
	visibilityLabel    = "networking.knative.dev/visibility"
	creatorKey         = "serving.knative.dev/creator"
	lastModifierKey    = "serving.knative.dev/lastModifier"
)

var asDryRun = metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}}

// withoutPods makes a Revision that is Ready without a pod, and starts one only for a request.
var withoutPods = harness.WithAutoscaling("initial-scale", "0")

func expectEqual[T any](t testing.TB, what string, got, want T, options ...cmp.Option) {
	t.Helper()
	if err := harness.Differs(got, want, options...); err != nil {
		t.Errorf("%s: %v", what, err)
	}
}

// expectEntries requires got to hold each of want's entries. An empty value stands for an absent key.
func expectEntries(t testing.TB, what string, got, want map[string]string) {
	t.Helper()
	for key, value := range want {
		if got[key] != value {
			t.Errorf("%s: %s = %q, want %q", what, key, got[key], value)
		}
	}
}

// expectRefused requires err to be an admission's refusal that holds each of words.
func expectRefused(t testing.TB, err error, words ...string) {
	t.Helper()
	if !apierrors.IsBadRequest(err) && !apierrors.IsInvalid(err) {
		t.Errorf("Got %v, want a refusal that names %q", err, words)
	} else if err := harness.HasWords(err.Error(), words...); err != nil {
		t.Error(err)
	}
}

func expectStatus(t testing.TB, what string, response *harness.Response, want int) {
	t.Helper()
	if response.Status != want {
		t.Errorf("%s: got %v, want %d", what, response, want)
	}
}

// hasStatus is a check that one GET gets this status.
func hasStatus(client *harness.Client, host string, want int) func() error {
	return func() error { return harness.Differs(client.Get(host, "/").Status, want) }
}

// seenRequest is what the test app's /request says.
type seenRequest struct {
	Proto, Method, Host, URI string
	Headers, Trailers        http.Header
	BodyLength               int64
}

func requestAtApp(client *harness.Client, host string, header http.Header) (seen seenRequest) {
	client.JSON(harness.Request{Host: host, Path: "/request", Header: header}, &seen)
	return seen
}

// seenProcess is what the test app's /process says.
type seenProcess struct {
	Env      map[string]string
	Args     []string
	UID, GID int
	Cwd      string
}

func processAtApp(client *harness.Client, host string) (seen seenProcess) {
	client.JSON(harness.Request{Host: host, Path: "/process"}, &seen)
	return seen
}

// gatewayReplicas returns a client of the public listener of each ready gateway pod.
func gatewayReplicas(e *harness.Env) []*harness.Client {
	e.T.Helper()
	var clients []*harness.Client
	for _, pod := range e.System().ReadyPods("app=gateway") {
		clients = append(clients, e.ClientOf(pod, "8080"))
	}
	if len(clients) == 0 {
		e.T.Fatal("No gateway is ready")
	}
	return clients
}

// tagHost returns the host of a tag, from status.traffic.
func tagHost(t testing.TB, traffic []v1.TrafficTarget, tag string) string {
	t.Helper()
	for _, target := range traffic {
		if target.Tag == tag && target.URL != nil {
			return target.URL.Host
		}
	}
	t.Fatalf("status.traffic has no URL for the tag %q: %+v", tag, traffic)
	return ""
}

// routedTo is an entry of status.traffic, without its URL.
func routedTo(revision string, percent int64, tag string, latest bool) v1.TrafficTarget {
	return v1.TrafficTarget{RevisionName: revision, Percent: &percent, Tag: tag, LatestRevision: &latest}
}

func expectTraffic(t testing.TB, got []v1.TrafficTarget, want ...v1.TrafficTarget) {
	t.Helper()
	expectEqual(t, "status.traffic", got, want, cmpopts.IgnoreFields(v1.TrafficTarget{}, "URL"))
}

// countAnswers sends n requests, 8 at a time, each of which must get 200, and counts their bodies.
func countAnswers(e *harness.Env, client *harness.Client, host string, n int) map[string]int {
	e.T.Helper()
	return e.ExpectNoFailures(client.StartLoad(harness.LoadSpec{Host: host, Callers: 8, Requests: n, Pause: time.Microsecond}).Wait()).Bodies()
}

func revisionNames(e *harness.Env, selector string) []string {
	e.T.Helper()
	list, err := e.Revisions().List(e.Ctx, metav1.ListOptions{LabelSelector: selector})
	e.Must(err)
	var names []string
	for _, revision := range list.Items {
		names = append(names, revision.Name)
	}
	return names
}

// expectNeverFalse requires that a Service was at no time Ready=False.
func expectNeverFalse(t testing.TB, history *harness.History[*v1.Service]) {
	t.Helper()
	for _, change := range history.Changes() {
		if seen := change.Object; harness.IsFalse(seen, apis.ConditionReady) == nil {
			t.Errorf("Generation %d was False on its way: %v", seen.Generation, seen.Status.Conditions)
		}
	}
}
