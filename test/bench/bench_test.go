package main

import (
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func TestWritesAreCounted(t *testing.T) {
	before, err := parseWrites([]byte(`apiserver_request_total{code="201",group="apps",resource="deployments",subresource="",verb="POST"} 2
apiserver_request_total{code="201",group="",resource="pods",subresource="",verb="POST"} 9
`))
	if err != nil {
		t.Fatal(err)
	}
	after, err := parseWrites([]byte(`# TYPE apiserver_request_total counter
apiserver_request_total{code="201",group="apps",resource="deployments",subresource="",verb="POST"} 5
apiserver_request_total{code="201",group="",resource="pods",subresource="",verb="POST"} 9
apiserver_request_total{code="200",group="apps",resource="deployments",subresource="status",verb="PUT"} 4
apiserver_request_total{code="409",group="apps",resource="deployments",subresource="status",verb="PUT"} 1
apiserver_request_total{code="201",group="",resource="services",subresource="",verb="POST"} 6
apiserver_request_total{code="201",group="serving.knative.dev",resource="services",subresource="",verb="POST"} 3
apiserver_request_total{code="200",group="coordination.k8s.io",resource="leases",subresource="",verb="PUT"} 70
apiserver_request_total{code="200",group="apps",resource="deployments",subresource="",verb="GET"} 80
apiserver_request_total_other{verb="POST"} 90
`))
	if err != nil {
		t.Fatal(err)
	}
	want := writes{refused: 1, leases: 70, byKind: map[write]float64{
		{"POST", "deployments"}: 3, {"PUT", "deployments/status"}: 5, {"POST", "services"}: 6, {"POST", "ksvc"}: 3,
	}}
	if diff := cmp.Diff(want, after.since(before), cmp.AllowUnexported(writes{}, write{})); diff != "" {
		t.Errorf("Writes (-want +got):\n%s", diff)
	}
	if _, err := parseWrites([]byte("other 1\n")); err == nil {
		t.Error("Metrics without the counter were read as no writes")
	}
}

func TestPassesAreCounted(t *testing.T) {
	got, err := parsePasses(strings.NewReader(`kn_workqueue_process_duration_seconds_sum{name="route"} 0.5
kn_workqueue_process_duration_seconds_count{name="route"} 1e+06
kn_workqueue_process_duration_seconds_count{name="two words"} 2
`))
	if err != nil || got != 1000002 {
		t.Errorf("parsePasses() = %v, %v, want 1000002", got, err)
	}
	if _, err := parsePasses(strings.NewReader("other 1\n")); err == nil {
		t.Error("Metrics without the counter were read as no passes")
	}
}

func TestWrkRunWithErrorsIsRefused(t *testing.T) {
	got, err := parseWrk("Running 2s test\nresult 500 2000000 0 80 300\n")
	if err != nil || got.rate() != 250 || got.p50 != 80 || got.p99 != 300 {
		t.Errorf("parseWrk() = %+v, %v", got, err)
	}
	for _, out := range []string{"\nresult 500 2000000 1 80 300\n", "\nresult 0 2000000 0 0 0\n", "unable to connect\n"} {
		if _, err := parseWrk(out); err == nil {
			t.Errorf("parseWrk(%q) gave no error", out)
		}
	}
}

func TestProcessFiles(t *testing.T) {
	cpu, err := parseCPU("7 (a) b) S 1 7 7 0 -1 4194560 100 0 0 0 120 30 5 5 20 0")
	if err != nil || cpu != 1500*time.Millisecond {
		t.Errorf("parseCPU() = %v, %v", cpu, err)
	}
	got, err := parseMemory("Rss:  900 kB\nPss:  600 kB\nName:\tgateway\nRssAnon:\t  300 kB\nRssShmem:\t  4 kB\nVmPTE:\t  20 kB\n")
	if want := (memory{workingSet: 324, pss: 600, rss: 900}); err != nil || got != want {
		t.Errorf("parseMemory() = %+v, %v, want %+v", got, err, want)
	}
}

func TestFlags(t *testing.T) {
	chosen, _, err := parseFlags([]string{"-lines", "crowd,memory"})
	if err != nil || len(chosen) != 2 || chosen[0].name != "memory" || chosen[1].name != "crowd" {
		t.Errorf("parseFlags() = %v, %v, want memory and then crowd", chosen, err)
	}
	for args, want := range map[string]string{"-lines speed": `"speed"`, "-wakes 0": "-wakes", "-burst 200": "-burst", "-round 1500ms": "-round", "wake": "-lines"} {
		if _, _, err := parseFlags(strings.Fields(args)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("parseFlags(%s) = %v, want an error with %s", args, err, want)
		}
	}
}

func TestMedian(t *testing.T) {
	if odd, even := median([]float64{9, 1, 2}), median([]float64{9, 1, 2, 4}); odd != 2 || even != 3 {
		t.Errorf("Medians are %v and %v, want 2 and 3", odd, even)
	}
}
