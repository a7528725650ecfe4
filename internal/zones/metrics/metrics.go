// Package metrics serves rollout-operator's metric names, where we measure the same thing.
// They go straight to Prometheus's default registry, so that no exporter renames them.
package metrics

import (
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/zones"
)

const prefix = "rollout_operator_"

var (
	// One process serves many namespaces, so a group's name alone would be ambiguous.
	groupLabels = []string{"namespace", "rollout_group"}

	passes       = counter("group_reconciles_total", "Passes over a rollout group.", groupLabels...)
	failedPasses = counter("group_reconciles_failed_total", "Passes over a rollout group that failed.", groupLabels...)
	passDuration = histogram("group_reconcile_duration_seconds", "Time of a pass over a rollout group.", groupLabels...)
	lastGoodPass = gauge(prefix+"last_successful_group_reconcile_timestamp_seconds", "End of the last good pass over a rollout group.", groupLabels...)

	decisions = counter("zpdb_eviction_requests_total", "Decisions on evictions and on a rollout's deletes.", "reason", "status")
	budgets   = counter("zpdb_configurations_observed_total", "Changes seen to ZoneAwarePodDisruptionBudgets.", "result")

	requestDuration = histogram("request_duration_seconds", "Time to answer an admission request.", "method", "route", "status_code", "ws")
	requestsOpen    = gauge(prefix+"inflight_requests", "Admission requests being answered.", "method", "route")
	apiDuration     = histogram("kubernetes_api_client_request_duration_seconds", "Time of a call to the API server.", "path", "method", "status_code")
	podDuration     = histogram("pod_http_client_request_duration_seconds", "Time of a call to a pod.", "path", "method", "status_code")

	failurePolicy = gauge("kube_validating_webhook_failure_policy", "1 for the failure policy that a webhook has, 0 for the other.", "type", "webhook", "policy")

	// OpenEvictions counts the evictions that are being decided.
	OpenEvictions = gauge(prefix+"zpdb_inflight_eviction_requests", "Evictions being decided.").WithLabelValues()
)

func counter(name, help string, labels ...string) *prometheus.CounterVec {
	return promauto.NewCounterVec(prometheus.CounterOpts{Name: prefix + name, Help: help}, labels)
}

func gauge(name, help string, labels ...string) *prometheus.GaugeVec {
	return promauto.NewGaugeVec(prometheus.GaugeOpts{Name: name, Help: help}, labels)
}

func histogram(name, help string, labels ...string) *prometheus.HistogramVec {
	return promauto.NewHistogramVec(prometheus.HistogramOpts{Name: prefix + name, Help: help}, labels)
}

// Pass records one pass over a group.
func Pass(group types.NamespacedName, took time.Duration, failed bool) {
	passes.WithLabelValues(group.Namespace, group.Name).Inc()
	passDuration.WithLabelValues(group.Namespace, group.Name).Observe(took.Seconds())
	failures, lastGood := failedPasses.WithLabelValues(group.Namespace, group.Name), lastGoodPass.WithLabelValues(group.Namespace, group.Name)
	if failed {
		failures.Inc()
	} else {
		lastGood.SetToCurrentTime()
	}
}

// ForgetGroup removes a group's series.
func ForgetGroup(group types.NamespacedName) {
	for _, vec := range []*prometheus.MetricVec{passes.MetricVec, failedPasses.MetricVec, passDuration.MetricVec, lastGoodPass.MetricVec} {
		vec.DeleteLabelValues(group.Namespace, group.Name)
	}
}

// Decision counts a budget's decision.
func Decision(r zones.Decision) { decisions.WithLabelValues(r.Reason, strconv.Itoa(int(r.Code))).Inc() }

// BudgetObserved counts a change to a budget.
func BudgetObserved(result string) { budgets.WithLabelValues(result).Inc() }

// Admission starts to time an admission request, and returns the function that ends it.
func Admission(path string) (done func()) {
	route := strings.NewReplacer("/", "_", "-", "_").Replace(strings.Trim(path, "/"))
	start, open := time.Now(), requestsOpen.WithLabelValues(http.MethodPost, route)
	open.Inc()
	return func() {
		open.Dec()
		// The HTTP status is 200 even for a refusal.
		requestDuration.WithLabelValues(http.MethodPost, route, "200", "false").Observe(time.Since(start).Seconds())
	}
}

// Webhook is a webhook that we serve.
type Webhook struct {
	Type, Name string
	FailsOpen  bool
}

// FailurePolicies replaces the series of all webhooks. Calls must not overlap.
func FailurePolicies(webhooks []Webhook) {
	failurePolicy.Reset()
	for _, w := range webhooks {
		has, lacks := "Fail", "Ignore"
		if w.FailsOpen {
			has, lacks = lacks, has
		}
		failurePolicy.WithLabelValues(w.Type, w.Name, has).Set(1)
		failurePolicy.WithLabelValues(w.Type, w.Name, lacks).Set(0)
	}
}

// TimeAPICalls wraps the transport to the API server.
func TimeAPICalls(next http.RoundTripper) http.RoundTripper {
	return timed{next, apiDuration, apiPath}
}

// TimePodCalls wraps the transport to pods. Users choose the paths, so these are kept out of the labels.
func TimePodCalls(next http.RoundTripper) http.RoundTripper {
	return timed{next, podDuration, func(string) string { return "prepare-downscale" }}
}

type timed struct {
	next     http.RoundTripper
	duration *prometheus.HistogramVec
	path     func(string) string
}

func (t timed) RoundTrip(r *http.Request) (*http.Response, error) {
	start, code := time.Now(), "error"
	response, err := t.next.RoundTrip(r)
	if err == nil {
		code = strconv.Itoa(response.StatusCode)
	}
	t.duration.WithLabelValues(t.path(r.URL.Path), r.Method, code).Observe(time.Since(start).Seconds())
	return response, err
}

// apiPath reduces a path to group/version/resource[/subresource].
func apiPath(path string) string {
	parts := strings.Split(strings.Trim(path, "/"), "/")
	if parts[0] == "api" {
		parts = append([]string{"apis", "core"}, parts[1:]...)
	}
	if parts[0] != "apis" || len(parts) < 4 {
		return "discovery"
	}
	rest := parts[3:]
	if rest[0] == "namespaces" && len(rest) > 2 {
		rest = rest[2:]
	}
	name := parts[1] + "/" + parts[2] + "/" + rest[0]
	if len(rest) > 2 {
		name += "/" + rest[2]
	}
	return name
}
