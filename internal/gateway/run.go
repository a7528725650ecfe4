package gateway

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"net"
	"net/http"
	"sync/atomic"
	"time"

	"go.uber.org/zap"
	"golang.org/x/sync/errgroup"

	"ebbtide.dev/serving/internal/gateway/proxy"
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

	// handoverWait is how long an owner that nobody forwards to waits to be relieved. It outlasts the
	// election of a new leader.
	handoverWait = 30 * time.Second

	pollInterval = 20 * time.Millisecond
)

// departure records when requests last came to a gateway that is shutting down.
type departure struct {
	began time.Time
	// Both are durations since began.
	lastClient, lastPeer atomic.Int64
}

func (d *departure) note(last *atomic.Int64) { last.Store(int64(time.Since(d.began))) }

func (d *departure) since(last *atomic.Int64) time.Duration {
	return time.Since(d.began) - time.Duration(last.Load())
}

// Run serves until ctx ends, and then shuts down without losing a request.
func (g *Gateway) Run(ctx context.Context) error {
	l := g.cfg.Listeners
	defer func() {
		g.stopBackground()
		for _, listener := range []net.Listener{l.Public, l.PublicTLS, l.Internal, l.Reports, l.Forward} {
			listener.Close()
		}
		g.workers.Wait()
	}()

	// Until the caches are full, connections wait in the listeners' backlogs rather than get a 404.
	if !g.watch(ctx) {
		return nil
	}
	g.workers.Go(func() { g.publisher.Serve(g.background, l.Reports, g.identity.Load) })
	g.workers.Go(g.tick)
	g.workers.Go(func() { g.journal.Run(g.background) })

	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	errServe := errors.New("serve")
	errorLog, _ := zap.NewStdLogAt(g.log, zap.DebugLevel) // Anyone can cause these, such as by a bad handshake.
	serve := func(listener net.Listener, config *tls.Config, handler http.HandlerFunc, maxConnections int) *proxy.Server {
		server := proxy.NewServer(proxy.ServerConfig{
			Handler: handler, TLS: config, ErrorLog: errorLog, DrainIdle: g.cfg.ShutdownDelay / 2, MaxConnections: maxConnections,
		})
		g.workers.Go(func() {
			if err := server.Serve(listener); err != nil {
				fail(fmt.Errorf("%w %s: %w", errServe, listener.Addr(), err))
			}
		})
		return server
	}
	peers := serve(l.Forward, g.peerTLS(), g.servePeer, 0) // The other gateways' own bounds hold here.
	clients := []*proxy.Server{
		serve(g.behindProxies(l.Public), nil, g.servePublic, g.cfg.MaxConnections),
		serve(g.behindProxies(l.PublicTLS), g.publicTLS(), g.servePublic, g.cfg.MaxConnections),
		serve(l.Internal, nil, g.serveInternal, g.cfg.MaxConnections),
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

func (g *Gateway) enter(phase report.Phase) {
	g.log.Info("Gateway phase changed", zap.String("phase", string(phase)))
	g.ready.Store(phase == report.PhaseServing)
	g.publisher.SetPhase(phase)
	g.publisher.Sync(time.Second)
}

func (g *Gateway) awaitConfirmation(ctx context.Context) bool {
	for began := time.Now(); ; {
		select {
		case <-ctx.Done():
			return false
		case <-g.publisher.Confirmed():
			return true
		case <-time.After(controllerWait):
		}
		if g.publisher.Readers() == 0 || time.Since(began) >= confirmationWait {
			g.log.Warn("No controller has confirmed the routing table; serving from this gateway's own watches")
			return true
		}
	}
}

func (g *Gateway) shutDown(clients []*proxy.Server, peers *proxy.Server) error {
	ctx, cancel := context.WithTimeout(context.Background(), g.cfg.ShutdownTimeout)
	defer cancel()

	d := &departure{began: time.Now()}
	g.departure.Store(d)
	for _, server := range clients {
		server.Drain()
	}
	g.enter(report.PhaseLeaving)

	delay := g.cfg.ShutdownDelay
	poll(ctx, func() bool {
		waited := time.Since(d.began)
		return waited >= maxDelays*delay || (waited >= delay && d.since(&d.lastClient) >= delay/quietShare)
	})
	var servers errgroup.Group
	for _, server := range clients {
		servers.Go(func() error { return server.Shutdown(ctx) })
	}
	err := servers.Wait()

	// Other gateways depend on an owner for as long as no controller names another.
	poll(ctx, func() bool { return !g.holdsSlots() || d.since(&d.lastPeer) >= handoverWait })
	if err = errors.Join(err, peers.Shutdown(ctx)); err != nil || !poll(ctx, g.podsIdle) {
		return fmt.Errorf("requests were still open %v after the shutdown began", g.cfg.ShutdownTimeout)
	}
	g.enter(report.PhaseLeft)
	return nil
}

func poll(ctx context.Context, done func() bool) bool {
	for !done() {
		select {
		case <-ctx.Done():
			return false
		case <-time.After(pollInterval):
		}
	}
	return true
}
