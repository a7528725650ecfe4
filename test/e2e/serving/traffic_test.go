//go:build e2e

package serving

import (
	"net/http"
	"testing"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// blueAndGreen makes the Revisions app-00001 and app-00002, which answer "blue" and "green".
func blueAndGreen(e *harness.Env, traffic ...v1.TrafficTarget) *v1.Service {
	e.T.Helper()
	e.CreateReady("app", harness.WithMessage("blue"))
	return e.UpdateReady("app", harness.WithMessage("green"), harness.WithTraffic(traffic...))
}

func TestTrafficSplitAndTagURL(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	gateway := e.Gateway(harness.KeepAlive)
	service := blueAndGreen(e, harness.ToRevision("app-00001", 90, ""), harness.ToLatest(10, "canary"))
	expectTraffic(t, service.Status.Traffic, routedTo("app-00001", 90, "", false), routedTo("app-00002", 10, "canary", true))
	if url := service.Status.Traffic[0].URL; url != nil {
		t.Errorf("A target without a tag has the URL %v", url)
	}

	// The bounds are more than five standard deviations out.
	counts := countAnswers(e, gateway, harness.Host(service), 1000)
	t.Logf("A 90/10 split gave %v", counts)
	if green := counts["green"]; green < 48 || green > 155 || counts["blue"] != 1000-green {
		t.Errorf("A 90/10 split gave %v", counts)
	}

	canary := tagHost(t, service.Status.Traffic, "canary")
	expectEqual(t, "the tag's host", canary, "canary-app."+e.Namespace+"."+domain)
	expectEqual(t, "the tag's answers", countAnswers(e, gateway, canary, 100), map[string]int{"green": 100})
}

func TestTrafficTags(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	gateway := e.Gateway(harness.KeepAlive)
	service := blueAndGreen(e,
		harness.ToRevision("app-00001", 50, "current"), harness.ToRevision("app-00002", 50, "candidate"), v1.TrafficTarget{Tag: "latest"})
	expectTraffic(t, service.Status.Traffic,
		routedTo("app-00001", 50, "current", false), routedTo("app-00002", 50, "candidate", false), routedTo("app-00002", 0, "latest", true))
	expectTags := func(want map[string]string) {
		t.Helper()
		for tag, body := range want {
			expectEqual(t, "tag "+tag, countAnswers(e, gateway, tagHost(t, service.Status.Traffic, tag), 40), map[string]int{body: 40})
		}
	}
	expectTags(map[string]string{"current": "blue", "candidate": "green", "latest": "green"})
	if counts := countAnswers(e, gateway, harness.Host(service), 200); counts["blue"] < 50 || counts["green"] < 50 || len(counts) != 2 {
		t.Errorf("A 50/50 split gave %v", counts)
	}

	// Only the floating tag follows a new Revision.
	service = e.UpdateReady("app", harness.WithMessage("red"))
	expectTags(map[string]string{"current": "blue", "candidate": "green", "latest": "red"})

	candidate, coreServices := tagHost(t, service.Status.Traffic, "candidate"), e.Kube.CoreV1().Services(e.Namespace)
	harness.Get(e, coreServices, "candidate-app")
	service = e.UpdateReady("app", harness.WithTraffic(harness.ToRevision("app-00001", 60, ""), harness.ToRevision("app-00001", 40, "")))
	expectTraffic(t, service.Status.Traffic, routedTo("app-00001", 100, "", false))
	expectStatus(t, "a removed tag", gateway.Get(candidate, "/"), http.StatusNotFound)
	e.Eventually("a removed tag's core Service is gone", harness.IsAbsent(e, coreServices, "candidate-app"))

	for name, state := range map[string]string{"app-00001": "active", "app-00002": "reserve", "app-00003": "reserve"} {
		harness.WaitFor(e, e.Revisions(), name, func(r *v1.Revision) error { return harness.Differs(r.Labels[routingStateLabel], state) })
	}
	expectEqual(t, "Revisions", revisionNames(e, ""), []string{"app-00001", "app-00002", "app-00003"})
}

func TestTrafficTagHeader(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	const tagHeader, defaultHeader = "Knative-Serving-Tag", "Knative-Serving-Default-Route"
	gateway := e.Gateway()
	service := blueAndGreen(e, harness.ToRevision("app-00001", 100, ""), harness.ToLatest(0, "next"))
	main, next := harness.Host(service), tagHost(t, service.Status.Traffic, "next")

	for _, tc := range []struct{ name, host, sent, body, tag, isDefault string }{
		{name: "no header", host: main, body: "blue", isDefault: "true"},
		{name: "a known tag", host: main, sent: "next", body: "green", tag: "next"},
		{name: "an unknown tag", host: main, sent: "other", body: "blue", tag: "other", isDefault: "true"},
		{name: "the tag's host", host: next, body: "green", tag: "next"},
	} {
		header := http.Header{}
		if tc.sent != "" {
			header.Set(tagHeader, tc.sent)
		}
		expectEqual(t, tc.name, gateway.Send(harness.Request{Host: tc.host, Header: header}).Body, tc.body)
		seen := requestAtApp(gateway, tc.host, header).Headers
		expectEqual(t, tc.name+": headers", []string{seen.Get(tagHeader), seen.Get(defaultHeader)}, []string{tc.tag, tc.isDefault})
	}
}

func TestTrafficToABadTargetKeepsTheOldRouting(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	service := e.CreateReady("app")
	e.CreateReady("other", withoutPods)

	for revision, reason := range map[string]string{"app-00009": "RevisionMissing", "other-00001": "RevisionNotOwned"} {
		e.Update("app", harness.WithTraffic(harness.ToLatest(100, ""), harness.ToRevision(revision, 0, "bad")))
		failed := e.WaitFalse("app", reason, revision)
		expectTraffic(t, failed.Status.Traffic, routedTo("app-00001", 100, "", true))
		e.Gateway().Expect(harness.Host(service), "ok")
	}
	e.UpdateReady("app", harness.WithTraffic(harness.ToLatest(100, "")))
}
