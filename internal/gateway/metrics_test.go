package gateway

import (
	"fmt"
	"net/http"
	"testing"

	"ebbtide.dev/serving/internal/gateway/dispatch"

	"ebbtide.dev/serving/internal/metrics/metricstest"
	"ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
)

// revLabels are those of the Revision "rev".
const revLabels = "ns,unknown,,rev"

func (g *running) scrape() metricstest.Series {
	return metricstest.Read(g.c.t, g.WriteMetrics, g.WriteLegacyMetrics)
}

// awaitSeries waits, because a client can have its answer before the request is counted. Absent is 0.
func (g *running) awaitSeries(want metricstest.Series) {
	g.c.t.Helper()
	for key, value := range want {
		g.c.await(fmt.Sprint(g.name, " has ", key, " ", value), func() bool { return g.scrape()[key] == value })
	}
}

func TestMetricsFollowARevisionFromColdStartToDeletion(t *testing.T) {
	c, g := oneService(t)
	if got := g.scrape(); len(got) != len(got.Named("ebbtide_gateway_")) {
		t.Errorf("A Revision that has had no request has series: %v", got)
	}

	held := g.postLater(t.Context(), "app.example.com", "")
	g.awaitSeries(metricstest.Series{"ebbtide_requests_held{" + revLabels + ",waking}": 1})
	c.readyApp("pod", "rev", g)
	(<-held).wantBody(t, "pod")
	g.post("app.example.com/fail", headerTag, "a client's text")
	g.post("other.example.com").wantRefusal(t, http.StatusNotFound, dispatch.ReasonUnknownHost)
	g.awaitSeries(metricstest.Series{
		"ebbtide_requests_total{" + revLabels + ",200}":                1,
		"ebbtide_requests_total{" + revLabels + ",500}":                1,
		"ebbtide_request_duration_seconds_count{" + revLabels + "}":    2,
		"ebbtide_cold_start_duration_seconds_count{" + revLabels + "}": 1,
		"ebbtide_gateway_cold_start_duration_seconds_count{}":          1,
		"ebbtide_gateway_other_requests_total{404}":                    1,
		"activator_request_count{" + revLabels + ",,gateway,500,5xx}":  1,
		"revision_request_count{" + revLabels + ",DISABLED,500,5xx}":   1,
		"revision_app_request_count{" + revLabels + ",200,2xx}":        1,
	})

	c.services.Delete(&v1alpha1.ServerlessService{ObjectMeta: meta("rev")})
	c.await("the Revision's series have gone", func() bool {
		got := g.scrape()
		return len(got) == len(got.Named("ebbtide_gateway_"))
	})
}

func TestForwardedRequestsAreInEachMetricOnce(t *testing.T) {
	c, owner, other := limited(t, "pod")
	a := c.readyApp("pod", "rev", owner, other)
	first := other.postLater(t.Context(), "app.example.com/block", "")
	owner.awaitSeries(metricstest.Series{"ebbtide_requests_in_flight{" + revLabels + "}": 1})
	second := other.postLater(t.Context(), "app.example.com", "")
	owner.awaitSeries(metricstest.Series{"ebbtide_requests_held{" + revLabels + ",queued}": 1})
	a.unblock()
	(<-first).wantBody(t, "pod")
	(<-second).wantBody(t, "pod")

	answers, served, queued := "ebbtide_requests_total{"+revLabels+",200}", "revision_app_request_count{"+revLabels+",200,2xx}", "ebbtide_queue_duration_seconds_count{"+revLabels+"}"
	other.awaitSeries(metricstest.Series{answers: 2})
	owner.awaitSeries(metricstest.Series{served: 2, queued: 1})
	if o, f := owner.scrape(), other.scrape(); o[answers]+f[served]+f[queued] != 0 {
		t.Errorf("Counted twice.\nThe owner: %v\nThe other: %v", o, f)
	}
}
