package main

import (
	"net/http"
	"os"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"google.golang.org/grpc/health"
	healthpb "google.golang.org/grpc/health/grpc_health_v1"
)

type app struct {
	message string
	status  int
	health  *health.Server
	ready   atomic.Bool
	live    atomic.Bool
	fault   atomic.Pointer[fault]

	mu    sync.Mutex
	stats stats
}

type stats struct {
	InFlight    int `json:"inFlight"`
	MaxInFlight int `json:"maxInFlight"`
	Requests    int `json:"requests"`
}

func newApp(message string, status int) *app {
	a := &app{message: message, status: status, health: health.NewServer()}
	a.setReady(true)
	a.live.Store(true)
	a.fault.Store(new(fault))
	return a
}

func (a *app) setReady(ready bool) {
	a.ready.Store(ready)
	status := healthpb.HealthCheckResponse_NOT_SERVING
	if ready {
		status = healthpb.HealthCheckResponse_SERVING
	}
	a.health.SetServingStatus("", status)
}

// count adds to the requests in flight, and returns the result.
func (a *app) count(delta int) stats {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.stats.InFlight += delta
	a.stats.Requests += max(delta, 0)
	a.stats.MaxInFlight = max(a.stats.MaxInFlight, a.stats.InFlight)
	return a.stats
}

func (a *app) server() *http.Server {
	rpc := newGRPCServer(a.health)
	uncounted := map[string]http.HandlerFunc{
		"/healthz":                           serveFlag(&a.ready),
		"/livez":                             serveFlag(&a.live),
		"/set":                               a.serveSet,
		"/stats":                             func(w http.ResponseWriter, _ *http.Request) { writeJSON(w, a.count(0)) },
		"/exit":                              serveExit,
		healthpb.Health_Check_FullMethodName: rpc.ServeHTTP,
	}
	counted := map[string]handler{
		"/request":  serveRequest,
		"/process":  serveProcess,
		"/file":     serveFile,
		"/echo":     serveEcho,
		"/events":   serveEvents,
		"/ws":       serveWebSocket,
		"/allocate": serveAllocate,
		"/fetch":    serveFetch,
		"/crash":    func(http.ResponseWriter, *http.Request, options) { exit(1, "") },
	}
	pod, _ := os.Hostname()

	// No ServeMux: it would redirect the odd paths that tests send on purpose.
	route := func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("X-Pod", pod)
		if serve := uncounted[r.URL.Path]; serve != nil {
			w.Header().Set("X-In-Flight", strconv.Itoa(a.count(0).InFlight))
			serve(w, r)
			return
		}
		w.Header().Set("X-In-Flight", strconv.Itoa(a.count(+1).InFlight))
		defer a.count(-1)

		if sick := *a.fault.Load(); sick != nil && sick(w, r) {
			return
		}
		opts, err := parseOptions(r.URL.Query())
		switch serve := counted[r.URL.Path]; {
		case err != nil:
			http.Error(w, err.Error(), http.StatusBadRequest)
		case isGRPC(r):
			rpc.ServeHTTP(w, r)
		case serve != nil:
			opts.wait(r.Context())
			serve(w, r, opts)
		default:
			a.serveMessage(w, r, opts)
		}
	}

	server := &http.Server{Handler: http.HandlerFunc(route), ReadHeaderTimeout: time.Minute, Protocols: new(http.Protocols)}
	server.Protocols.SetHTTP1(true)
	server.Protocols.SetUnencryptedHTTP2(true)
	return server
}

func serveFlag(flag *atomic.Bool) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		if !flag.Load() {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
	}
}

func (a *app) serveSet(w http.ResponseWriter, r *http.Request) {
	query := r.URL.Query()
	if query.Has("fault") {
		if err := a.setFault(query.Get("fault")); err != nil {
			http.Error(w, err.Error(), http.StatusBadRequest)
			return
		}
	}
	for name, set := range map[string]func(bool){"ready": a.setReady, "live": a.live.Store} {
		if !query.Has(name) {
			continue
		}
		value, err := strconv.ParseBool(query.Get(name))
		if err != nil {
			http.Error(w, name+": "+err.Error(), http.StatusBadRequest)
			return
		}
		set(value)
	}
}

func serveExit(w http.ResponseWriter, r *http.Request) {
	code, err := parseOptional(r.URL.Query().Get("code"), strconv.Atoi)
	if err != nil {
		http.Error(w, "code: "+err.Error(), http.StatusBadRequest)
		return
	}
	w.Header().Set("Content-Length", "0")
	flush(w)
	// HTTP/2 ends the response only when the handler has returned.
	message := r.URL.Query().Get("message")
	time.AfterFunc(50*time.Millisecond, func() { exit(code, message) })
}
