//go:build e2e

package monitoring

import (
	"encoding/json"
	"fmt"
	"math"
	"net"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"

	"ebbtide.dev/serving/test/internal/harness"
)

// prometheus is a real one, on loopback.
type prometheus struct {
	env     *harness.Env
	address string
}

// startPrometheus scrapes the pods that ask for it by annotation, and returns once it has each of them.
func startPrometheus(e *harness.Env) *prometheus {
	var targets []string
	for _, pod := range e.System().ReadyPods("") {
		if pod.Annotations["prometheus.io/scrape"] == "true" {
			targets = append(targets, strconv.Quote(net.JoinHostPort(pod.Status.PodIP, pod.Annotations["prometheus.io/port"])))
		}
	}
	dir := e.T.TempDir()
	config := filepath.Join(dir, "prometheus.yaml")
	rules, err := filepath.Abs(docs + "monitoring/flagger.yaml")
	e.Must(err)
	e.Must(os.WriteFile(config, fmt.Appendf(nil,
		"rule_files: [%q]\nscrape_configs: [{job_name: pods, scrape_interval: 2s, static_configs: [{targets: [%s]}]}]", rules, strings.Join(targets, ", ")), 0o600))

	free, err := net.Listen("tcp", "127.0.0.1:0")
	e.Must(err)
	e.Must(free.Close())
	p := &prometheus{env: e, address: free.Addr().String()}
	server := exec.CommandContext(e.T.Context(), "prometheus", "--log.level=warn",
		"--config.file="+config, "--storage.tsdb.path="+filepath.Join(dir, "data"), "--web.listen-address="+p.address)
	server.Stderr = os.Stderr
	e.Must(server.Start())
	e.T.Cleanup(func() { _ = server.Wait() }) // It has been killed.

	p.await("sum(up)", float64(len(targets)))
	return p
}

type sample struct {
	Metric map[string]string
	Value  [2]any // A time, and a number as text.
}

func (s sample) number() float64 {
	n, _ := strconv.ParseFloat(fmt.Sprint(s.Value[1]), 64)
	return n
}

func (p *prometheus) query(expr string) ([]sample, error) {
	response, err := http.PostForm("http://"+p.address+"/api/v1/query", url.Values{"query": {expr}})
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	var answer struct {
		Error string
		Data  struct{ Result []sample }
	}
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return nil, err
	}
	if answer.Error != "" {
		return nil, fmt.Errorf("%s: %s", expr, answer.Error)
	}
	return answer.Data.Result, nil
}

// hasData returns nil if expr gives a number. The quantile of no observations is not one.
func (p *prometheus) hasData(expr string) error {
	samples, err := p.query(expr)
	if err != nil {
		return err
	}
	for _, s := range samples {
		if !math.IsNaN(s.number()) {
			return nil
		}
	}
	return fmt.Errorf("no data for %s", expr)
}

// await waits until expr gives one series, with this value.
func (p *prometheus) await(expr string, want float64) {
	p.env.T.Helper()
	p.env.Eventually(fmt.Sprint(expr, " is ", want), func() error {
		samples, err := p.query(expr)
		if err == nil && (len(samples) != 1 || samples[0].number() != want) {
			return fmt.Errorf("got %v", samples)
		}
		return err
	})
}
