//go:build e2e

// Package monitoring tests the metrics, and the dashboard and alerts of docs/monitoring, with a real
// Prometheus. It needs prometheus and promtool on the PATH, which hack/test.sh sees to.
package monitoring

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"sigs.k8s.io/yaml"

	"ebbtide.dev/serving/test/internal/harness"
)

const docs = "../../../docs/"

func readDoc(e *harness.Env, name string) []byte {
	text, err := os.ReadFile(docs + name)
	e.Must(err)
	return text
}

// dashboardQueries returns those of the panels and variables, as Grafana would send them for one namespace.
func dashboardQueries(e *harness.Env) (queries []string) {
	var dashboard struct {
		Panels     []struct{ Targets []struct{ Expr string } }
		Templating struct {
			List []struct{ Type, Query string }
		}
	}
	e.Must(json.Unmarshal(readDoc(e, "monitoring/dashboard.json"), &dashboard))
	fill := strings.NewReplacer("$namespace", e.Namespace, "$service", ".*", "$__rate_interval", "1m", "$__range", "1h").Replace
	for _, panel := range dashboard.Panels {
		for _, target := range panel.Targets {
			queries = append(queries, fill(target.Expr))
		}
	}
	labelValues := regexp.MustCompile(`^label_values\((.*), (\w+)\)$`)
	for _, variable := range dashboard.Templating.List {
		if variable.Type == "query" {
			// This has no data unless the label has a value.
			queries = append(queries, labelValues.ReplaceAllString(fill(variable.Query), `count by ($2) ($1) unless on ($2) vector(1)`))
		}
	}
	return queries
}

// alertQueries returns each alert's expression without its threshold, so that it has data while all is well.
func alertQueries(e *harness.Env) (queries []string) {
	var file struct {
		Groups []struct{ Rules []struct{ Expr string } }
	}
	e.Must(yaml.Unmarshal(readDoc(e, "monitoring/alerts.yaml"), &file))
	threshold := regexp.MustCompile(` [<>] [0-9.]+$`)
	for _, group := range file.Groups {
		for _, rule := range group.Rules {
			queries = append(queries, threshold.ReplaceAllString(rule.Expr, ""))
		}
	}
	return queries
}

func TestAlertRules(t *testing.T) {
	t.Parallel()
	for _, args := range [][]string{
		{"check", "rules", docs + "monitoring/alerts.yaml", docs + "monitoring/flagger.yaml"},
		{"test", "rules", "testdata/alerts_test.yaml", "testdata/flagger_test.yaml"},
	} {
		if out, err := exec.Command("promtool", args...).CombinedOutput(); err != nil {
			t.Errorf("promtool %s: %v\n%s", strings.Join(args, " "), err, out)
		}
	}
}

func TestMetrics(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	// The setting is not undone, since other packages' tests rely on it too.
	_, err := e.Configure(e.Ctx, "config-autoscaler", map[string]string{"allow-zero-initial-scale": "true"})
	e.Must(err)

	// With a limit, one gateway queues the requests and the others forward to it.
	e.Create("app", harness.WithConcurrency(1), harness.WithScale(0, 1), harness.WithAutoscaling("initial-scale", "0"))
	e.Create("broken", harness.WithEnv("EXIT_CODE", "3"))
	addCertificate(e, "app")
	p := startPrometheus(e)
	host, gateway := harness.InternalHost(e.WaitReady("app")), e.InternalGateway()
	app := fmt.Sprintf(`{namespace_name=%q, service_name="app"}`, e.Namespace)
	p.await("sum(ebbtide_pods_ready"+app+")", 0)

	loads := []*harness.Load{
		gateway.StartLoad(harness.LoadSpec{Host: host, Path: "/?sleep=30ms", Callers: 3, Requests: 3000}),
		gateway.StartLoad(harness.LoadSpec{Host: host, Path: "/?status=500", Requests: 1000}),
	}
	dashboard, alerts := dashboardQueries(e), alertQueries(e)
	if len(dashboard) == 0 || len(alerts) == 0 {
		t.Fatalf("Found %d queries in the dashboard and %d in the alerts", len(dashboard), len(alerts))
	}
	e.Eventually("every query returns data", func() (err error) {
		gateway.Get("unknown.invalid", "/")
		for _, query := range append(dashboard, alerts...) {
			err = errors.Join(err, p.hasData(query))
		}
		return err
	})

	// Nothing is counted twice, by gateways or by controller replicas.
	var sent float64
	for _, load := range loads {
		sent += float64(len(load.Stop()))
	}
	for _, name := range []string{"ebbtide_requests_total", "activator_request_count", "revision_request_count", "revision_app_request_latencies_count"} {
		p.await("sum("+name+app+")", sent)
	}
	for _, name := range []string{"ebbtide_pods_wanted", "ebbtide_pods_ready", "autoscaler_actual_pods"} {
		p.await("sum("+name+app+")", 1)
	}
	p.await("count(autoscaler_stable_request_concurrency"+app+")", 1)
	p.await(fmt.Sprintf(`count(ebbtide_blocked_seconds{namespace_name=%q, kind="Revision", reason="ExitCode3"} > 0)`, e.Namespace), 1)

	// What Flagger asks for, with the bound of a bucket that every histogram has.
	canary := fmt.Sprintf(`envoy_cluster_name="%s/app-00001"`, e.Namespace)
	e.Eventually("Flagger's series are recorded", func() error {
		return errors.Join(
			p.hasData(`envoy_cluster_upstream_rq{envoy_response_code="500", `+canary+`}`),
			p.hasData(`envoy_cluster_upstream_rq_time_bucket{le="0.25e3", `+canary+`}`),
		)
	})

	served, err := p.query(`{__name__=~"(ebbtide|autoscaler|activator|revision)_.*", le=""}`)
	e.Must(err)
	manual, undocumented := string(readDoc(e, "monitoring.md")), map[string]bool{}
	for _, s := range served {
		name := s.Metric["__name__"]
		if family := strings.TrimSuffix(strings.TrimSuffix(name, "_sum"), "_count"); !strings.Contains(manual, "`"+name+"`") && !strings.Contains(manual, "`"+family+"`") {
			undocumented[name] = true
		}
	}
	if len(undocumented) > 0 {
		t.Errorf("docs/monitoring.md lacks %v", undocumented)
	}

	for _, name := range []string{"app", "broken"} {
		e.Must(e.Services().Delete(e.Ctx, name, metav1.DeleteOptions{}))
	}
	p.await(fmt.Sprintf(`absent({namespace_name=%q})`, e.Namespace), 1)
}

// This changes a setting of the whole cluster, but an access log of errors disturbs no other test.
func TestGatewaySettingsAreCheckedAndApplyAtOnce(t *testing.T) {
	t.Parallel()
	e := harness.New(t)
	bad := &corev1.ConfigMap{ObjectMeta: metav1.ObjectMeta{Name: "config-gateway"}, Data: map[string]string{"trusted-proxies": "10.0.0.0/33"}}
	_, err := e.Kube.CoreV1().ConfigMaps(harness.SystemNamespace).Create(e.Ctx, bad, metav1.CreateOptions{DryRun: []string{metav1.DryRunAll}})
	if err == nil || !strings.Contains(err.Error(), "trusted-proxies") {
		t.Errorf("A bad CIDR gives %v", err)
	}

	e.SetConfig("config-gateway", map[string]string{"access-log": "errors"})
	pods, gateway := e.Kube.CoreV1().Pods(harness.SystemNamespace), e.Gateway()
	e.Eventually("a gateway logs a request", func() error {
		if got := gateway.Get(e.Namespace+".invalid", "/"); got.Status != http.StatusNotFound {
			t.Fatalf("An unknown host got %v", got)
		}
		for _, pod := range e.System().Pods("app=gateway") {
			log, _ := pods.GetLogs(pod.Name, &corev1.PodLogOptions{TailLines: new(int64(1000))}).DoRaw(e.Ctx)
			if strings.Contains(string(log), `"host":"`+e.Namespace+`.invalid"`) {
				return nil
			}
		}
		return errors.New("none has")
	})
}
