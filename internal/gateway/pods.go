package gateway

import (
	"context"
	"net"
	"slices"
	"strconv"
	"sync/atomic"
	"time"

	"go.uber.org/zap"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"

	"ebbtide.dev/serving/internal/gateway/probe"
	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/gateway/queue"
	"ebbtide.dev/serving/internal/protocol/report"
)

// kubeletLag is how long after an ejection the kubelet's "ready" may still be out of date.
const kubeletLag = 5 * time.Second

// pod is a pod of some Revision, known or not.
type pod struct {
	name cache.ObjectName
	slot *queue.Pod[*pod]
	// upstream is set before the pod is first put in service.
	upstream atomic.Pointer[proxy.Upstream]
	// announced means that controllers have been told that this limited pod is in use.
	announced atomic.Bool

	// Guarded by the Gateway's lock.
	facts    podFacts
	wasReady bool
	gone     bool
	// healthy means that the pod has been found to answer, and nothing has spoken against it since.
	healthy bool
	ejected bool
	// run is the container that the verdict is about, and method how the verdict is reached.
	run         containerRun
	method      method
	stopProbing context.CancelFunc
}

type containerRun struct {
	spec     *spec
	ip       string
	restarts int32
}

// method is how a pod is judged.
type method int

const (
	// unfit: the pod cannot serve, or the kubelet says that it should not.
	unfit method = iota
	// early: the kubelet has no verdict yet, so the gateway runs the readiness probe itself.
	early
	// vouched: the kubelet calls the pod ready, and its port must accept connections.
	vouched
)

func (p *pod) methodUnder(s *spec) method {
	switch f := p.facts; {
	case s == nil || f.ip == "" || f.leaving || p.gone:
		return unfit
	case f.ready:
		return vouched
	case s.probe == nil || p.wasReady || f.troubled:
		return unfit
	case s.probe.InitialDelaySeconds > 0 && f.started.IsZero():
		return unfit
	}
	return early
}

func (g *Gateway) setPod(name cache.ObjectName, obj *corev1.Pod) {
	p := g.pods[name.String()]
	var facts podFacts
	if obj != nil {
		facts = factsOf(obj)
	}
	if p != nil && (obj == nil || obj.UID != p.slot.UID || facts.set != p.facts.set) {
		g.removePod(p)
		p = nil
	}
	if obj == nil {
		return
	}
	if p == nil {
		p = &pod{name: name, wasReady: facts.relapsed}
		p.slot = queue.NewPod(obj.UID, p, func() { g.released(p) })
		g.pods[name.String()] = p
		g.podsOf[facts.set] = append(g.podsOf[facts.set], p)
	}
	p.facts, p.wasReady = facts, p.wasReady || facts.ready
	g.judge(p)
	g.podChanged(p)
}

func (g *Gateway) removePod(p *pod) {
	set := p.facts.set
	p.gone = true
	delete(g.pods, p.name.String())
	if g.podsOf[set] = slices.DeleteFunc(g.podsOf[set], func(other *pod) bool { return other == p }); len(g.podsOf[set]) == 0 {
		delete(g.podsOf, set)
	}
	g.judge(p)
	g.publisher.SetPod(p.slot.UID, report.Pod{})
	g.podChanged(p)
}

func (g *Gateway) podChanged(p *pod) {
	if rev := g.revisionOf[p.facts.set]; rev != nil {
		g.syncRevision(rev)
	} else if g.reportPod(p) {
		g.publisher.Flush()
	}
}

func (g *Gateway) specOfPod(p *pod) *spec {
	if rev := g.revisionOf[p.facts.set]; rev != nil {
		return rev.spec.Load()
	}
	return nil
}

// judge withdraws a verdict that no longer stands, and starts or stops the probing that gives one.
func (g *Gateway) judge(p *pod) {
	s := g.specOfPod(p)
	run, method := containerRun{s, p.facts.ip, p.facts.restarts}, p.methodUnder(s)
	if run == p.run && method == p.method {
		return
	}
	if run != p.run || method == unfit {
		p.healthy, p.ejected = false, false
		if old := p.upstream.Load(); old != nil {
			old.Close()
		}
	}
	if method != unfit && !p.healthy {
		address := net.JoinHostPort(run.ip, strconv.Itoa(int(s.port)))
		p.upstream.Store(proxy.NewUpstream(proxy.UpstreamConfig{Address: address, Protocol: s.protocol}))
	}
	p.run, p.method = run, method
	g.probe(p)
}

func (g *Gateway) probe(p *pod) {
	if p.stopProbing != nil {
		p.stopProbing()
		p.stopProbing = nil
	}
	if p.method == unfit || p.healthy {
		return
	}

	s, rev := p.run.spec, g.revisionOf[p.facts.set]
	plan := probe.Plan{IP: p.run.ip, Port: s.port, Awaited: func() bool { return rev.pool.Held() > 0 }}
	switch {
	case p.method == early:
		delay := time.Duration(s.probe.InitialDelaySeconds) * time.Second
		// The bounds keep a node's wrong clock from adding to the delay.
		plan.Probe, plan.Continue = s.probe, true
		plan.Delay = min(max(time.Until(p.facts.started.Add(delay)), 0), delay)
	case p.ejected:
		// Its container may have restarted, with a port that opens before the app is ready.
		plan.Probe, plan.ProbeFor = s.probe, kubeletLag
	}

	ctx, cancel := context.WithCancel(g.background)
	p.stopProbing = cancel
	go plan.Run(ctx, func(err error) {
		g.mu.Lock()
		defer g.mu.Unlock()
		if ctx.Err() != nil {
			return
		}
		if err != nil {
			g.log.Info("Pod fails its readiness probe", zap.Stringer("pod", p.name), zap.Error(err))
		}
		p.healthy, p.ejected = err == nil, false
		g.podChanged(p)
	})
}

// eject takes a pod that refuses connections out of service until it passes a probe again.
func (g *Gateway) eject(p *pod, cause error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if !p.healthy {
		return
	}
	g.log.Info("Ejected a pod that could not be reached", zap.Stringer("pod", p.name), zap.Error(cause))
	p.healthy, p.ejected = false, true
	g.probe(p)
	g.podChanged(p)
}

// podsIdle reports whether no request is open on any pod.
func (g *Gateway) podsIdle() bool {
	g.mu.Lock()
	defer g.mu.Unlock()
	for _, p := range g.pods {
		if p.slot.InFlight() > 0 {
			return false
		}
	}
	return true
}
