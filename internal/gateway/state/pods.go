package state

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

	"ebbtide.dev/serving/internal/gateway/outlier"
	"ebbtide.dev/serving/internal/gateway/probe"
	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/gateway/queue"
	"ebbtide.dev/serving/internal/protocol/report"
)

// kubeletLag is how long the kubelet may still call a pod ready after its container has stopped.
const kubeletLag = 5 * time.Second

// Pod is a pod of some Revision. The gateway may not know that Revision yet.
type Pod struct {
	Name cache.ObjectName

	entry *queue.Pod[*Pod]
	// upstream and record are set before the pod is first put in service.
	upstream atomic.Pointer[proxy.Upstream]
	record   atomic.Pointer[outlier.Pod]
	// reportedUsed means that ReportUsed has told the controllers of the pod, and it has not been idle since.
	reportedUsed atomic.Bool

	// See rollouts.go. reportedAwaited means that the last count of awaited requests found some on the pod.
	sending         *Sending
	streams         streams
	reportedAwaited atomic.Bool

	// Guarded by the State's lock.
	facts    podFacts
	wasReady bool
	deleted  bool
	// reached means that the pod has passed its check, and has not failed since.
	reached bool
	// unreachable means that a request could not connect to the pod, and it has not passed its check since.
	unreachable bool
	// ejected is what was last reported.
	ejected report.Ejection
	// target and check are what the probe was last started with.
	target      probeTarget
	check       check
	stopProbing context.CancelFunc
}

// Upstream returns the pod's connections.
func (p *Pod) Upstream() *proxy.Upstream { return p.upstream.Load() }

// Record returns the outcomes of the pod's requests since it last passed its check.
func (p *Pod) Record() *outlier.Pod { return p.record.Load() }

// probeTarget is one run of a pod's containers. What a probe found holds for that run alone.
type probeTarget struct {
	spec     *Spec
	ip       string
	restarts int32
	viaAgent bool
}

// port is where requests go.
func (t probeTarget) port() int32 {
	if t.viaAgent {
		return agentPort
	}
	return t.spec.port
}

// check is what a pod must pass before it gets requests.
type check int

const (
	// notInService: the pod cannot serve, or the kubelet says that it should not.
	notInService check = iota
	// probeAndPort: the kubelet has not reported on the new pod yet, so the gateway runs the readiness probe itself.
	probeAndPort
	// portOnly: the kubelet calls the pod ready, so its port only has to accept a connection.
	portOnly
)

func (p *Pod) checkFor(spec *Spec) check {
	switch f := p.facts; {
	case spec == nil || f.ip == "" || f.terminating || p.deleted:
		return notInService
	case f.ready:
		return portOnly
	case spec.probe == nil || p.wasReady || f.needsKubelet || f.sidecars.others:
		return notInService
	case spec.probe.InitialDelaySeconds > 0 && f.started.IsZero():
		return notInService
	}
	return probeAndPort
}

func (s *State) setPod(name cache.ObjectName, obj *corev1.Pod) {
	p := s.pods[name.String()]
	var facts podFacts
	if obj != nil {
		facts = factsOf(obj)
	}
	if p != nil && (obj == nil || obj.UID != p.entry.UID || facts.set != p.facts.set) {
		s.removePod(p)
		p = nil
	}
	if obj == nil {
		return
	}
	if p == nil {
		p = &Pod{Name: name, wasReady: facts.wasReady}
		p.sending = s.newSending(p, nil)
		p.entry = queue.NewPod(obj.UID, p, func() { s.reportRelease(p) })
		s.pods[name.String()] = p
		s.podsOf[facts.set] = append(s.podsOf[facts.set], p)
	}
	p.facts, p.wasReady = facts, p.wasReady || facts.ready
	s.syncProbe(p)
	s.podChanged(p)
}

func (s *State) removePod(p *Pod) {
	set := p.facts.set
	p.deleted = true
	delete(s.pods, p.Name.String())
	if s.podsOf[set] = slices.DeleteFunc(s.podsOf[set], func(other *Pod) bool { return other == p }); len(s.podsOf[set]) == 0 {
		delete(s.podsOf, set)
	}
	s.syncProbe(p)
	s.Publisher.SetPod(p.entry.UID, report.Pod{})
	s.podChanged(p)
}

func (s *State) podChanged(p *Pod) {
	if rev := s.revisionOf[p.facts.set]; rev != nil {
		s.syncRevision(rev)
	} else if s.reportPod(p) {
		s.Publisher.Flush()
	}
}

func (s *State) specOfPod(p *Pod) *Spec {
	if rev := s.revisionOf[p.facts.set]; rev != nil {
		return rev.Spec()
	}
	return nil
}

// syncProbe forgets a probe result that no longer applies to the pod, and starts or stops probing it.
func (s *State) syncProbe(p *Pod) {
	spec := s.specOfPod(p)
	target, check := probeTarget{spec, p.facts.ip, p.facts.restarts, p.facts.sidecars.agent}, p.checkFor(spec)
	if target == p.target && check == p.check {
		return
	}
	if target != p.target || check == notInService {
		p.reached, p.unreachable = false, false
		if old := p.upstream.Load(); old != nil {
			old.Close()
		}
	}
	if check != notInService && !p.reached {
		address := net.JoinHostPort(target.ip, strconv.Itoa(int(target.port())))
		p.upstream.Store(proxy.NewUpstream(proxy.UpstreamConfig{Address: address, Protocol: spec.protocol}))
	}
	p.target, p.check = target, check
	s.restartProbe(p)
}

func (s *State) restartProbe(p *Pod) {
	if p.stopProbing != nil {
		p.stopProbing()
		p.stopProbing = nil
	}
	if p.check == notInService || p.reached {
		return
	}

	spec, rev := p.target.spec, s.revisionOf[p.facts.set]
	plan := probe.Plan{IP: p.target.ip, Port: spec.port, Awaited: func() bool { return rev.Queue.Held() > 0 }}
	if p.target.viaAgent {
		plan.ProxyPort = agentPort
	}
	switch {
	case p.check == probeAndPort:
		delay := time.Duration(spec.probe.InitialDelaySeconds) * time.Second
		// The bounds keep a node's wrong clock from adding to the delay.
		plan.Probe, plan.Continue = spec.probe, true
		plan.Delay = min(max(time.Until(p.facts.started.Add(delay)), 0), delay)
	case p.unreachable:
		// Its container may have restarted, with a port that opens before the app is ready.
		plan.Probe, plan.ProbeFor = spec.probe, kubeletLag
	}

	ctx, cancel := context.WithCancel(s.running)
	p.stopProbing = cancel
	go plan.Run(ctx, func(err error) {
		s.mu.Lock()
		defer s.mu.Unlock()
		if ctx.Err() != nil {
			return
		}
		if err != nil {
			s.log.Info("Pod fails its readiness probe", zap.Stringer("pod", p.Name), zap.Error(err))
		}
		p.record.Store(rev.outliers.NewPod())
		p.reached, p.unreachable = err == nil, false
		s.podChanged(p)
	})
}

// PodsIdle reports whether no request is open on any pod.
func (s *State) PodsIdle() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	for _, p := range s.pods {
		if p.entry.InFlight() > 0 {
			return false
		}
	}
	return true
}
