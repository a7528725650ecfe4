//go:build e2e

package serving

import (
	"errors"
	"fmt"
	"net"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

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

// differs returns nil if got equals want.
func differs[T any](got, want T, options ...cmp.Option) error {
	if diff := cmp.Diff(want, got, options...); diff != "" {
		return fmt.Errorf("(-want +got)\n%s", diff)
	}
	return nil
}

func expectEqual[T any](t testing.TB, what string, got, want T, options ...cmp.Option) {
	t.Helper()
	if err := differs(got, want, options...); err != nil {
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
		return
	}
	for _, word := range words {
		if !strings.Contains(err.Error(), word) {
			t.Errorf("The refusal lacks %q: %v", word, err)
		}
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
	return func() error { return differs(client.Get(host, "/").Status, want) }
}

// isAbsent is a check that there is no such object.
func isAbsent[T any](e *harness.Env, client harness.Getter[T], name string) func() error {
	return func() error {
		object, err := client.Get(e.Ctx, name, metav1.GetOptions{})
		switch {
		case apierrors.IsNotFound(err):
			return nil
		case err == nil:
			return fmt.Errorf("%T %s exists", object, name)
		}
		return err
	}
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

// tellPod calls a control path of the test app directly, once that listens.
func tellPod(e *harness.Env, pod string, port int, path string) {
	e.T.Helper()
	e.Eventually("the pod "+pod+" takes "+path, func() error {
		address := harness.Get(e, e.Kube.CoreV1().Pods(e.Namespace), pod).Status.PodIP
		if address == "" {
			return errors.New("it has no address")
		}
		response, err := e.ClientAt(net.JoinHostPort(address, strconv.Itoa(port))).Do(e.Ctx, harness.Request{Host: pod, Path: path})
		if err == nil && response.Status >= http.StatusMultipleChoices {
			return fmt.Errorf("it answered %v", response)
		}
		return err
	})
}

// gatewayReplicas returns a client of the public listener of each ready gateway pod.
func gatewayReplicas(e *harness.Env) []*harness.Client {
	e.T.Helper()
	system := *e
	system.Namespace = harness.SystemNamespace
	var clients []*harness.Client
	for _, pod := range system.ReadyPods("app=gateway") {
		clients = append(clients, e.ClientAt(net.JoinHostPort(pod.Status.PodIP, "8080")))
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

// expectEvent waits for an Event whose "<reason>: <message>" holds each of words.
func expectEvent(e *harness.Env, kind, eventType string, words ...string) {
	e.T.Helper()
	e.Eventually(fmt.Sprintf("a %s has a %s Event with %q", kind, eventType, words), func() error {
		var seen []string
		for _, event := range listEvents(e, "involvedObject.kind="+kind+",type="+eventType) {
			text := event.Reason + ": " + event.Message
			if !slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(text, word) }) {
				return nil
			}
			seen = append(seen, text)
		}
		return fmt.Errorf("there are only %q", seen)
	})
}

func listEvents(e *harness.Env, fields string) []corev1.Event {
	e.T.Helper()
	list, err := e.Kube.CoreV1().Events(e.Namespace).List(e.Ctx, metav1.ListOptions{FieldSelector: fields})
	e.Must(err)
	return list.Items
}
