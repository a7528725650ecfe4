// Package gateway takes requests for Routes and DomainMappings and sends them to pods.
//
// Watch events, probe verdicts and the report tick change the Gateway under one lock, and publish the
// outcome in structures that requests read without it: the routing table, and each Revision's pool.
package gateway

import (
	"context"
	"crypto/rand"
	"io"
	"net"
	"sync"
	"sync/atomic"
	"time"

	"go.uber.org/zap"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/gateway/queue"
	"ebbtide.dev/serving/internal/gateway/requestlog"
	"ebbtide.dev/serving/internal/gateway/routing"
	"ebbtide.dev/serving/internal/gateway/stats"
	"ebbtide.dev/serving/internal/protocol/report"
)

// Config is all that a Gateway depends on.
type Config struct {
	Sources   Sources
	Listeners Listeners
	Logger    *zap.Logger
	// AccessLog gets a line for each request that the settings ask for.
	AccessLog io.Writer
	// PodName labels traces and some metrics.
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
	// Reports is dialled by controllers and new owners, and Forward by other gateways.
	Reports, Forward net.Listener
}

// Gateway is one gateway process.
type Gateway struct {
	cfg Config
	id  string
	log *zap.Logger

	// background ends when Run is over. It bounds probes and the streams from former owners.
	background     context.Context
	stopBackground context.CancelFunc
	workers        sync.WaitGroup

	// What requests read.
	table        *routing.Table
	revisions    sync.Map // namespace/name → *revision
	certificates sync.Map // Secret name → *tls.Certificate
	identity     atomic.Pointer[report.Identity]
	settings     atomic.Pointer[config.Gateway]
	journal      *requestlog.Journal
	upstreams    upstreams
	budget       *queue.Budget
	publisher    *report.Publisher
	stats        stats.Gateway

	ready atomic.Bool
	// departure is nil until shutdown begins.
	departure atomic.Pointer[departure]

	// serviceAddress is where a core Service is dialled.
	serviceAddress func(clusterIP string) string

	mu           sync.Mutex
	pods         map[string]*pod // By namespace/name.
	podsOf       map[podSet][]*pod
	revisionOf   map[podSet]*revision
	mappings     map[routing.Key]*routing.Object
	predecessors map[string]*predecessor // By ID.
}

// New returns a Gateway that does nothing until Run is called.
func New(cfg Config) *Gateway {
	id := rand.Text()
	g := &Gateway{
		cfg:     cfg,
		id:      id,
		log:     cfg.Logger,
		table:   routing.NewTable(),
		journal: requestlog.New(cfg.AccessLog, cfg.PodName, cfg.Logger),
		budget:  queue.NewBudget(cfg.MaxHeld, cfg.MaxHeldPerRevision),
		publisher: report.NewPublisher(report.Self{
			ID: id, Phase: report.PhaseStarting, ForwardPort: cfg.Listeners.Forward.Addr().(*net.TCPAddr).Port,
		}),
		serviceAddress: func(clusterIP string) string { return net.JoinHostPort(clusterIP, "80") },

		pods:         map[string]*pod{},
		podsOf:       map[podSet][]*pod{},
		revisionOf:   map[podSet]*revision{},
		mappings:     map[routing.Key]*routing.Object{},
		predecessors: map[string]*predecessor{},
	}
	g.settings.Store(defaultSettings)
	g.background, g.stopBackground = context.WithCancel(context.Background())
	return g
}

// Ready reports whether load balancers should send the Gateway requests.
func (g *Gateway) Ready() bool { return g.ready.Load() }
