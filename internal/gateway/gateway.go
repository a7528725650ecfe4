// Package gateway is one gateway process: its listeners, its start and its shutdown. What the gateway
// knows is in package state, and what it does with a request is in package dispatch.
package gateway

import (
	"context"
	"crypto/rand"
	"io"
	"net"
	"sync/atomic"
	"time"

	"go.uber.org/zap"

	"ebbtide.dev/serving/internal/gateway/dispatch"
	"ebbtide.dev/serving/internal/gateway/queue"
	"ebbtide.dev/serving/internal/gateway/requestlog"
	"ebbtide.dev/serving/internal/gateway/state"
	"ebbtide.dev/serving/internal/metrics"
	"ebbtide.dev/serving/internal/protocol/report"
)

// Config is all that a Gateway depends on.
type Config struct {
	Sources   state.Sources
	Listeners Listeners
	Logger    *zap.Logger
	// AccessLog gets a line for each request that the settings ask for.
	AccessLog io.Writer
	// PodName labels traces and some metrics, and tells this gateway from the others.
	PodName string

	// MaxHeld and MaxHeldPerRevision bound the requests that wait for a pod or a slot.
	MaxHeld, MaxHeldPerRevision int
	// MaxConnections, if positive, bounds the connections of each listener that clients use.
	MaxConnections int
	// MaxBodyBytes, if positive, bounds a request's body.
	MaxBodyBytes int64

	// ShutdownDelay is the least time that load balancers get to notice that the gateway is leaving.
	ShutdownDelay time.Duration
	// ShutdownTimeout bounds the whole shutdown.
	ShutdownTimeout time.Duration
}

// Listeners are plain TCP listeners. Run closes them.
type Listeners struct {
	// Public and PublicTLS serve public hosts, and Internal serves all.
	Public, PublicTLS, Internal net.Listener
	// Reports is dialled by controllers and new owners. Forward takes other gateways' requests and rate-limit demand,
	// and controllers' queries for recent requests.
	Reports, Forward net.Listener
}

// Gateway is one gateway process.
type Gateway struct {
	cfg        Config
	state      *state.State
	dispatcher *dispatch.Dispatcher

	// running ends when Run returns, which is long after Run's own context has ended.
	running     context.Context
	stopRunning context.CancelFunc

	ready                atomic.Bool
	lastClient, lastPeer lastRequest
}

// New returns a Gateway that does nothing until Run is called.
func New(cfg Config) *Gateway {
	g := &Gateway{cfg: cfg}
	g.running, g.stopRunning = context.WithCancel(context.Background())
	self := report.Self{ID: rand.Text(), Phase: report.PhaseStarting, Policies: true, ForwardPort: cfg.Listeners.Forward.Addr().(*net.TCPAddr).Port}
	g.state = state.New(g.running, self, cfg.PodName, queue.NewBudget(cfg.MaxHeld, cfg.MaxHeldPerRevision), cfg.Logger)
	g.dispatcher = &dispatch.Dispatcher{
		State: g.state, RequestLog: requestlog.New(cfg.AccessLog, cfg.PodName, cfg.Logger), Log: cfg.Logger,
		MaxBodyBytes: cfg.MaxBodyBytes, ServicePort: "80", Ready: g.Ready,
	}
	return g
}

// Ready reports whether load balancers should send the Gateway requests.
func (g *Gateway) Ready() bool { return g.ready.Load() }

// WriteMetrics is a metrics.Source.
func (g *Gateway) WriteMetrics(sink metrics.Sink) {
	g.dispatcher.Stats.Write(sink)
	g.dispatcher.RequestLog.WriteMetrics(sink)
	for _, reading := range g.state.Readings() {
		reading.Write(sink)
	}
}

// WriteLegacyMetrics is a metrics.Source of Knative's names.
func (g *Gateway) WriteLegacyMetrics(sink metrics.Sink) {
	for _, reading := range g.state.Readings() {
		reading.WriteLegacy(sink, g.cfg.PodName)
	}
}
