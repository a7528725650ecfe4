package main

import (
	"context"
	"net"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/promhttp"
	"go.uber.org/zap"

	"ebbtide.dev/serving/internal/gateway"
	"ebbtide.dev/serving/internal/metrics"
	"ebbtide.dev/serving/internal/metrics/opencensus"
)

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
