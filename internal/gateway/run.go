package gateway

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"sync"
	"sync/atomic"
	"time"

	"go.uber.org/zap"
	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/util/wait"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/gateway/dispatch"
	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/gateway/ratelimit"
	"ebbtide.dev/serving/internal/protocol/activity"
	"ebbtide.dev/serving/internal/protocol/report"
)

const (
	// controllerWait is how long a new gateway waits for a controller to call, and confirmationWait
	// how long for one that has called to find its table current.
	controllerWait   = 3 * time.Second
	confirmationWait = 30 * time.Second

	// After ShutdownDelay the listeners stay open while requests keep arriving, since some load
	// balancers are slow: until a pause of a fifth of the delay, and for six delays at most.
	quietShare = 5
	maxDelays  = 6

	// handoverWait is how long an owner of slots, with no requests from other gateways, waits for a
	// controller to name another owner. It outlasts the election of a new leader.
	handoverWait = 30 * time.Second

	pollInterval = 20 * time.Millisecond
)

// lastRequest is when a request last came. It is nil until the shutdown begins, so that requests do not
// pay for it until then.
type lastRequest struct{ atomic.Pointer[time.Time] }

func (l *lastRequest) note() {
	if l.Load() != nil {
		l.Store(new(time.Now()))
	}
}

func (l *lastRequest) age() time.Duration { return time.Since(*l.Load()) }

// Run serves until ctx ends, and then shuts down without losing a request.
func (g *Gateway) Run(ctx context.Context) error {
	l := g.cfg.Listeners
	var workers sync.WaitGroup
	defer func() {
		g.stopRunning()
		for _, listener := range []net.Listener{l.Public, l.PublicTLS, l.Internal, l.Reports, l.Forward} {
			listener.Close()
		}
		workers.Wait()
		g.state.Wait()
	}()

	// Until the caches are full, connections wait in the listeners' backlogs rather than get a 404.
	if !g.state.Watch(ctx, g.cfg.Sources) {
		return nil
	}
	workers.Go(func() { g.state.Publisher.Serve(g.running, l.Reports, g.state.Identity) })
	workers.Go(func() { g.state.Recent.Run(g.running) })
	workers.Go(func() { g.dispatcher.CloseUnused(g.running) })
	workers.Go(func() { g.dispatcher.RequestLog.Run(g.running) })

	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	errServe := errors.New("serve")
	errorLog, _ := zap.NewStdLogAt(g.cfg.Logger, zap.DebugLevel) // Anyone can cause these, such as by a bad handshake.
	serve := func(listener net.Listener, tlsConfig *tls.Config, handler http.HandlerFunc, maxConnections int) *proxy.Server {
		server := proxy.NewServer(proxy.ServerConfig{
			Handler: handler, TLS: tlsConfig, ErrorLog: errorLog, DrainIdle: g.cfg.ShutdownDelay / 2, MaxConnections: maxConnections,
		})
		workers.Go(func() {
			if err := server.Serve(listener); err != nil {
				fail(fmt.Errorf("%w %s: %w", errServe, listener.Addr(), err))
			}
		})
		return server
	}
	peers := serve(l.Forward, g.state.PeerTLS(), g.servePeer, 0) // The other gateways have applied the limit already.
	clients := []*proxy.Server{
		serve(g.behindProxies(l.Public), nil, g.clientHandler(true), g.cfg.MaxConnections),
		serve(g.behindProxies(l.PublicTLS), g.state.PublicTLS(), g.clientHandler(true), g.cfg.MaxConnections),
		serve(l.Internal, nil, g.clientHandler(false), g.cfg.MaxConnections),
	}

	if g.awaitConfirmation(ctx) {
		g.enter(report.PhaseServing)
	}
	<-ctx.Done()

	err := g.shutDown(clients, peers)
	if cause := context.Cause(ctx); errors.Is(cause, errServe) {
		return errors.Join(cause, err)
	}
	return err
}

func (g *Gateway) clientHandler(public bool) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		g.lastClient.note()
		g.dispatcher.ServeClient(w, r, public)
	}
}

// servePeer serves the Forward listener. A client's request may have any path, so only the others are told apart by theirs.
func (g *Gateway) servePeer(w http.ResponseWriter, r *http.Request) {
	switch forGateway := !dispatch.IsHandoff(r); {
	case forGateway && r.URL.Path == ratelimit.DemandPath:
		g.state.Limits.ServeHTTP(w, r)
	case forGateway && r.URL.Path == activity.Path:
		g.state.Recent.ServeHTTP(w, r)
	default:
		g.lastPeer.note()
		g.dispatcher.ServePeer(w, r)
	}
}

// behindProxies makes a public listener obey the setting proxy-protocol.
func (g *Gateway) behindProxies(l net.Listener) net.Listener {
	policy := func(peer netip.Addr) (allowed, required bool) {
		s := g.state.Settings()
		return s.ProxyProtocol != config.ProxyProtocolDisabled && s.Trusts(peer), s.ProxyProtocol == config.ProxyProtocolRequired
	}
	return proxy.WithProxyHeaders(l, policy, func(err error) { g.cfg.Logger.Debug("Connection closed", zap.Error(err)) })
}

func (g *Gateway) enter(phase report.Phase) {
	g.cfg.Logger.Info("Gateway phase changed", zap.String("phase", string(phase)))
	g.ready.Store(phase == report.PhaseServing)
	g.state.Publisher.SetPhase(phase)
	g.state.Publisher.Sync(time.Second)
}

func (g *Gateway) awaitConfirmation(ctx context.Context) bool {
	for began := time.Now(); ; {
		select {
		case <-ctx.Done():
			return false
		case <-g.state.Publisher.Confirmed():
			return true
		case <-time.After(controllerWait):
		}
		if g.state.Publisher.Readers() == 0 || time.Since(began) >= confirmationWait {
			g.cfg.Logger.Warn("No controller has confirmed the routing table; serving from this gateway's own watches")
			return true
		}
	}
}

func (g *Gateway) shutDown(clients []*proxy.Server, peers *proxy.Server) error {
	ctx, cancel := context.WithTimeout(context.Background(), g.cfg.ShutdownTimeout)
	defer cancel()

	began := time.Now()
	g.lastClient.Store(&began)
	g.lastPeer.Store(&began)
	for _, server := range clients {
		server.Drain()
	}
	g.enter(report.PhaseLeaving)

	delay := g.cfg.ShutdownDelay
	poll(ctx, func() bool {
		waited := time.Since(began)
		return waited >= maxDelays*delay || (waited >= delay && g.lastClient.age() >= delay/quietShare)
	})
	var servers errgroup.Group
	for _, server := range clients {
		servers.Go(func() error { return server.Shutdown(ctx) })
	}
	err := servers.Wait()

	// Other gateways depend on an owner for as long as no controller names another.
	poll(ctx, func() bool { return !g.state.HoldsSlots() || g.lastPeer.age() >= handoverWait })
	if err = errors.Join(err, peers.Shutdown(ctx)); err != nil || !poll(ctx, g.state.PodsIdle) {
		return fmt.Errorf("requests were still open %v after the shutdown began", g.cfg.ShutdownTimeout)
	}
	g.enter(report.PhaseLeft)
	return nil
}

func poll(ctx context.Context, done func() bool) bool {
	return wait.PollUntilContextCancel(ctx, pollInterval, true, func(context.Context) (bool, error) { return done(), nil }) == nil
}
