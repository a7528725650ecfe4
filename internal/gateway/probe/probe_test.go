package probe

import (
	"context"
	"errors"
	"net"
	"net/http"
	"net/http/httptest"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/grpc"
	"google.golang.org/grpc/health"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
)

func TestSchedule(t *testing.T) {
	const s = time.Second
	for name, tc := range map[string]struct {
		plan Plan
		well func(at time.Duration) bool
		// want lists the earliest time of each verdict; they alternate from a pass.
		want     []time.Duration
		slack    time.Duration
		maxTries int
		idle     bool
	}{
		"fast starter": {well: func(at time.Duration) bool { return at >= s/50 }, want: []time.Duration{s / 50}, slack: minPause, maxTries: 10},
		"for which no request waits": {
			well: func(at time.Duration) bool { return at >= s/50 }, want: []time.Duration{idlePause}, maxTries: 2, idle: true,
		},
		"slow starter": {well: func(at time.Duration) bool { return at >= 10*s }, want: []time.Duration{10 * s}, slack: s / 2, maxTries: 150},
		"never starts": {well: func(time.Duration) bool { return false }, maxTries: 220},
		"initial delay": {
			plan: Plan{Delay: 5 * s}, well: func(time.Duration) bool { return true }, want: []time.Duration{5 * s}, maxTries: 1,
		},
		"success threshold starts again after a failure": {
			plan: Plan{Probe: &corev1.Probe{SuccessThreshold: 3, PeriodSeconds: 2}},
			well: func(at time.Duration) bool { return at != 2*s }, want: []time.Duration{6 * s}, slack: s / 5, maxTries: 5,
		},
		"fails after it has passed, and recovers": {
			plan: Plan{Probe: &corev1.Probe{}, Continue: true},
			well: func(at time.Duration) bool { return at < 10*s || at >= 20*s }, want: []time.Duration{0, 12 * s, 20 * s}, slack: s, maxTries: 120,
		},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, cancel := context.WithTimeout(t.Context(), 100*s)
				defer cancel()
				began, verdicts, tries := time.Now(), 0, 0
				tc.plan.Awaited = func() bool { return !tc.idle }
				tc.plan.run(ctx, func(err error) {
					at := time.Since(began)
					if verdicts >= len(tc.want) || (err == nil) != (verdicts%2 == 0) || at < tc.want[verdicts] || at > tc.want[verdicts]+tc.slack {
						t.Errorf("Verdict %d is %v, at %v; want times %v", verdicts, err, at, tc.want)
					}
					verdicts++
				}, func(time.Duration) error {
					if tries++; tc.well(time.Since(began)) {
						return nil
					}
					return errors.New("unwell")
				})
				if verdicts != len(tc.want) || tries > tc.maxTries {
					t.Errorf("%d verdicts after %d tries, want %d after at most %d", verdicts, tries, len(tc.want), tc.maxTries)
				}
			})
		})
	}
}

func planFor(l net.Listener, handler corev1.ProbeHandler) Plan {
	return Plan{IP: "127.0.0.1", Port: int32(l.Addr().(*net.TCPAddr).Port), Probe: &corev1.Probe{ProbeHandler: handler, TimeoutSeconds: 60}}
}

func TestHTTP(t *testing.T) {
	elsewhere := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("The probe left the pod") }))
	defer elsewhere.Close()
	seen := make(chan []string, 1)
	handler := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		seen <- []string{r.RequestURI, r.Host, r.Header.Get("X-Key")}
		switch r.URL.Path {
		case "/redirect":
			http.Redirect(w, r, elsewhere.URL, http.StatusFound)
		case "/fail":
			w.WriteHeader(http.StatusNotFound)
		}
	})
	plain, secure := httptest.NewServer(handler), httptest.NewTLSServer(handler)
	defer plain.Close()
	defer secure.Close()

	for _, tc := range []struct {
		action  corev1.HTTPGetAction
		wantURI string
		wantErr bool
	}{
		{action: corev1.HTTPGetAction{}, wantURI: "/"},
		{action: corev1.HTTPGetAction{Path: "ready?deep=1"}, wantURI: "/ready?deep=1"},
		{action: corev1.HTTPGetAction{Path: "/", Scheme: corev1.URISchemeHTTPS}, wantURI: "/"},
		{action: corev1.HTTPGetAction{Path: "/fail"}, wantURI: "/fail", wantErr: true},
		{action: corev1.HTTPGetAction{Path: "/redirect"}, wantURI: "/redirect"},
		{action: corev1.HTTPGetAction{Path: elsewhere.URL + "/x", Host: elsewhere.Listener.Addr().String()}, wantURI: "/x"},
	} {
		server := plain
		if tc.action.Scheme == corev1.URISchemeHTTPS {
			server = secure
		}
		tc.action.HTTPHeaders = []corev1.HTTPHeader{{Name: "host", Value: "app"}, {Name: "x-key", Value: "v"}}
		if err := planFor(server.Listener, corev1.ProbeHandler{HTTPGet: &tc.action}).check(t.Context()); (err != nil) != tc.wantErr {
			t.Fatalf("check(%+v) = %v", tc.action, err)
		}
		if diff := cmp.Diff([]string{tc.wantURI, "app", "v"}, <-seen); diff != "" {
			t.Errorf("Request for %+v (-want +got):\n%s", tc.action, diff)
		}
	}
}

func listen(t *testing.T) net.Listener {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { l.Close() })
	return l
}

func TestTCPOnAnotherPort(t *testing.T) {
	other := listen(t)
	plan := planFor(listen(t), corev1.ProbeHandler{TCPSocket: &corev1.TCPSocketAction{Port: intstr.FromInt(other.Addr().(*net.TCPAddr).Port)}})
	if err := plan.check(t.Context()); err != nil {
		t.Error("With the port open, check() =", err)
	}
	other.Close()
	if plan.check(t.Context()) == nil {
		t.Error("With the port closed, check() passed")
	}
}

func TestAProxysPortMustAcceptToo(t *testing.T) {
	for _, open := range []bool{true, false} {
		proxy := listen(t)
		plan := planFor(listen(t), corev1.ProbeHandler{TCPSocket: &corev1.TCPSocketAction{}})
		plan.ProxyPort = int32(proxy.Addr().(*net.TCPAddr).Port)
		if !open {
			proxy.Close()
		}
		// A plan asks whether it is awaited after a try that failed.
		ctx, cancel := context.WithCancel(t.Context())
		var passed bool
		plan.Awaited = func() bool {
			if !open {
				cancel()
			}
			return true
		}
		plan.Run(ctx, func(err error) { passed = err == nil })
		if cancel(); passed != open {
			t.Errorf("The proxy's port is open: %t. The pod passed: %t", open, passed)
		}
	}
}

func TestGRPC(t *testing.T) {
	l, server, statuses := listen(t), grpc.NewServer(), health.NewServer()
	statuses.SetServingStatus("up", healthpb.HealthCheckResponse_SERVING)
	statuses.SetServingStatus("down", healthpb.HealthCheckResponse_NOT_SERVING)
	statuses.SetServingStatus("unsure", healthpb.HealthCheckResponse_UNKNOWN)
	healthpb.RegisterHealthServer(server, statuses)
	go func() { _ = server.Serve(l) }()
	defer server.Stop()

	for service, want := range map[*string]bool{nil: true, new(""): true, new("up"): true, new("down"): false, new("unsure"): false, new("absent"): false} {
		action := &corev1.GRPCAction{Service: service}
		if err := planFor(l, corev1.ProbeHandler{GRPC: action}).check(t.Context()); (err == nil) != want {
			t.Errorf("check(%v) = %v", action, err)
		}
	}
}
