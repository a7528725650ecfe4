// The gateway routes, holds, balances and measures the requests of every Route, DomainMapping and HTTPRoute.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"net"
	"net/http"
	"net/http/pprof"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/go-logr/zapr"
	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
	"k8s.io/client-go/rest"
	"k8s.io/klog/v2"

	"ebbtide.dev/serving/internal/gateway"
	"ebbtide.dev/serving/internal/gateway/gcpace"
	"ebbtide.dev/serving/internal/gateway/state"
	"ebbtide.dev/serving/internal/kube/version"
	"ebbtide.dev/serving/internal/metrics"
	"ebbtide.dev/serving/internal/metrics/opencensus"
)

func main() {
	if err := run(); err != nil {
		fmt.Fprintln(os.Stderr, "gateway:", err)
		os.Exit(1)
	}
}

func run() error {
	cfg := gateway.Config{AccessLog: os.Stdout}
	flag.IntVar(&cfg.MaxHeld, "max-held", 10000, "the most requests that wait for a pod or a slot, in all")
	flag.IntVar(&cfg.MaxHeldPerRevision, "max-held-per-revision", 4000, "the most requests that wait for one revision")
	flag.IntVar(&cfg.MaxConnections, "max-connections", 0, "the most client connections on each port; 0 is no limit")
	flag.Int64Var(&cfg.MaxBodyBytes, "max-body-bytes", 0, "the largest request body; 0 is no limit")
	flag.DurationVar(&cfg.ShutdownDelay, "shutdown-delay", 10*time.Second, "the least time that load balancers get to notice a shutdown")
	flag.DurationVar(&cfg.ShutdownTimeout, "shutdown-timeout", 680*time.Second, "the longest shutdown; keep it below the pod's grace period")
	level := zap.LevelFlag("log-level", zap.InfoLevel, "debug, info, warn or error")
	profile := flag.Bool("profile", false, "serve /debug/pprof/ on the health port")
	flag.Parse()

	namespace := os.Getenv("SYSTEM_NAMESPACE")
	switch {
	case namespace == "":
		return errors.New("set SYSTEM_NAMESPACE to the namespace that the gateway runs in")
	case cfg.MaxHeld < 1 || cfg.MaxHeldPerRevision < 1:
		return errors.New("-max-held and -max-held-per-revision must be at least 1, or no request could wake a pod")
	case cfg.MaxConnections < 0 || cfg.MaxBodyBytes < 0:
		return errors.New("-max-connections and -max-body-bytes must not be negative; 0 is no limit")
	case cfg.ShutdownDelay < 0 || cfg.ShutdownTimeout <= cfg.ShutdownDelay:
		return errors.New("-shutdown-delay must be at least 0 and less than -shutdown-timeout")
	}

	var err error
	if cfg.Logger, err = newLogger(*level); err != nil {
		return err
	}
	klog.SetLogger(zapr.NewLogger(cfg.Logger))
	cfg.Logger.Info("Ebbtide gateway", zap.String("version", version.Get()))

	cluster, err := rest.InClusterConfig()
	if err != nil {
		return err
	}
	if cfg.Sources, err = state.NewSources(cluster, namespace); err != nil {
		return err
	}

	var health, scrapes net.Listener
	l := &cfg.Listeners
	for address, listener := range map[string]*net.Listener{
		":8080": &l.Public, ":8443": &l.PublicTLS, ":8081": &l.Internal, ":8090": &l.Reports, ":8091": &l.Forward, ":8082": &health,
		":9090": &scrapes,
	} {
		if *listener, err = net.Listen("tcp", address); err != nil {
			return err
		}
	}

	cfg.PodName, _ = os.Hostname() // A gateway works without it: it lacks a label, and takes its own pod for a peer.
	g := gateway.New(cfg)
	go serveMetrics(scrapes, g, cfg.Logger)
	go serveHealth(health, g, *profile, cfg.Logger)

	ctx, stop := signal.NotifyContext(context.Background(), syscall.SIGTERM, os.Interrupt)
	defer stop()
	go gcpace.Run(ctx)
	return g.Run(ctx)
}

func newLogger(level zapcore.Level) (*zap.Logger, error) {
	config := zap.NewProductionConfig()
	config.Level.SetLevel(level)
	config.EncoderConfig.EncodeTime = zapcore.ISO8601TimeEncoder
	config.DisableStacktrace = true
	return config.Build()
}

func serveHealth(l net.Listener, g *gateway.Gateway, profile bool, log *zap.Logger) {
	mux := http.NewServeMux()
	mux.HandleFunc("/health", func(http.ResponseWriter, *http.Request) {})
	mux.HandleFunc("/readiness", func(w http.ResponseWriter, _ *http.Request) {
		if !g.Ready() {
			http.Error(w, "starting or shutting down", http.StatusServiceUnavailable)
		}
	})
	if profile {
		mux.HandleFunc("/debug/pprof/", pprof.Index)
		mux.HandleFunc("/debug/pprof/profile", pprof.Profile)
		mux.HandleFunc("/debug/pprof/trace", pprof.Trace)
	}
	server := http.Server{Handler: mux, ReadHeaderTimeout: 10 * time.Second, IdleTimeout: time.Minute}
	log.Error("The health port stopped serving", zap.Error(server.Serve(l)))
}

// maxScrapes bounds the memory that scrapers can tie up.
const maxScrapes = 4

// serveMetrics goes on during a shutdown, which can take minutes.
func serveMetrics(l net.Listener, g *gateway.Gateway, log *zap.Logger) {
	metrics.Publish(context.Background(), g.WriteMetrics)
	metrics.PublishLegacy(context.Background(), g.WriteLegacyMetrics)
	if err := opencensus.Register(); err != nil {
		log.Error("Knative's metric names are not served", zap.Error(err))
	}
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(prometheus.DefaultGatherer, promhttp.HandlerOpts{
		ErrorLog: zap.NewStdLog(log), ErrorHandling: promhttp.ContinueOnError, MaxRequestsInFlight: maxScrapes,
	}))
	server := http.Server{Handler: mux, ReadHeaderTimeout: 10 * time.Second, WriteTimeout: time.Minute, IdleTimeout: 2 * time.Minute}
	log.Error("The metrics port stopped serving", zap.Error(server.Serve(l)))
}
