package gateway

import (
	"reflect"
	"slices"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/gateway/probe"
	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/gateway/queue"
	"ebbtide.dev/serving/internal/gateway/routing"
	"ebbtide.dev/serving/internal/gateway/stats"
	"ebbtide.dev/serving/internal/metrics"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/protocol/slots"
	"ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
)

// revision is a Revision that a Route leads to or whose ServerlessService is known.
type revision struct {
	name  string // namespace/name
	pool  *queue.Pool[*pod]
	meter queue.Meter
	stats stats.Revision
	// spec is nil while the ServerlessService is not known.
	spec atomic.Pointer[spec]

	// Guarded by the Gateway's lock.
	names   metrics.Revision
	routes  []routing.Key
	slots   *v1alpha1.Slots
	yielded int64
	load    report.Load
}

// spec is how a Revision's pods are found, probed and spoken to. It never changes.
type spec struct {
	pods       podSet
	port       int32
	protocol   proxy.Protocol
	limit      int
	timeouts   proxy.Timeouts
	fullDuplex bool
	probe      *corev1.Probe // Nil where only the kubelet can judge.
}

// podSet names a Revision's pods. The namespace keeps one tenant's pods from standing in for another's.
type podSet struct {
	namespace string
	revision  types.UID
}

func specOf(sks *v1alpha1.ServerlessService) *spec {
	if sks == nil || sks.Labels[keys.RevisionUID] == "" {
		return nil
	}
	// A copy, as from a backup restored elsewhere, has the original's labels. It must not take that
	// one's pods, nor report in its name.
	if owner := metav1.GetControllerOfNoCopy(sks); owner == nil || owner.Name != sks.Name {
		return nil
	}
	s := &spec{
		pods:       podSet{sks.Namespace, types.UID(sks.Labels[keys.RevisionUID])},
		port:       sks.Spec.Port,
		limit:      int(max(sks.Spec.ContainerConcurrency, 0)),
		fullDuplex: sks.Spec.FullDuplex,
		timeouts: proxy.Timeouts{
			Total:         time.Duration(sks.Spec.TimeoutSeconds) * time.Second,
			ResponseStart: time.Duration(sks.Spec.ResponseStartTimeoutSeconds) * time.Second,
			Idle:          time.Duration(sks.Spec.IdleTimeoutSeconds) * time.Second,
		},
	}
	if sks.Spec.ProtocolType == v1alpha1.ProtocolH2C {
		s.protocol = proxy.HTTP2
	}
	if probe.CanRun(sks.Spec.Probe) {
		s.probe = sks.Spec.Probe
	}
	return s
}

func (g *Gateway) revision(name string) *revision {
	found, _ := g.revisions.Load(name)
	rev, _ := found.(*revision)
	return rev
}

func (g *Gateway) ensureRevision(namespace, name string) *revision {
	rev := g.revision(name)
	if rev == nil {
		rev = &revision{name: name, pool: queue.New[*pod](namespace, g.budget)}
		rev.meter.Sample(time.Now())
		g.revisions.Store(name, rev)
	}
	return rev
}

func (g *Gateway) dropIfUnused(rev *revision) {
	if len(rev.routes) == 0 && rev.spec.Load() == nil {
		g.revisions.Delete(rev.name)
		rev.pool.Reroute()
	}
}

func (g *Gateway) setServerlessService(name cache.ObjectName, sks *v1alpha1.ServerlessService) {
	rev := g.ensureRevision(name.Namespace, name.String())
	old, now := rev.spec.Load(), specOf(sks)
	if now != nil && g.revisionOf[now.pods] != nil && g.revisionOf[now.pods] != rev {
		now = nil // Pods belong to one Revision.
	}
	rev.slots = nil
	if now != nil {
		rev.slots, rev.names = sks.Status.Slots, metrics.RevisionOf(sks)
	}
	g.followPredecessors(rev)

	if !reflect.DeepEqual(old, now) {
		g.respecify(rev, old, now)
	}
	g.syncRevision(rev)
	g.dropIfUnused(rev)
}

func (g *Gateway) respecify(rev *revision, old, now *spec) {
	rev.pool.Set(slots.DispatchMode{}, nil, 0)
	rev.spec.Store(now)
	if old != nil {
		delete(g.revisionOf, old.pods)
		g.publisher.SetRevision(old.pods.revision, report.Revision{})
		for _, p := range g.podsOf[old.pods] {
			g.judge(p)
		}
	}
	if now != nil {
		g.revisionOf[now.pods] = rev
		for _, p := range g.podsOf[now.pods] {
			g.judge(p)
		}
	}
	rev.pool.Reroute()

	for _, key := range rev.routes {
		g.reportRouting(g.table.Get(key))
		g.reportMappings(key.Namespace)
	}
}

// syncRevision tells a Revision's pool which pods it may use and how, and reports the outcome.
func (g *Gateway) syncRevision(rev *revision) {
	s := rev.spec.Load()
	if s == nil {
		return
	}
	pods := g.podsOf[s.pods]
	var (
		uids     []types.UID
		serving  []*queue.Pod[*pod]
		starting int
	)
	for _, p := range pods {
		uids = append(uids, p.slot.UID)
		switch {
		case p.facts.mark != "", rev.slots != nil && slices.Contains(rev.slots.Retired, p.slot.UID):
		case p.healthy:
			serving = append(serving, p.slot)
		case !p.facts.leaving && !p.facts.troubled && !p.wasReady:
			starting++
		}
	}
	stance := slots.DispatchModeOf(g.id, s.limit, rev.slots, s.pods.revision, uids, g.accountOf)
	rev.pool.Set(stance, serving, starting)
	rev.yielded = stance.Yielded

	// The pods come first: whoever reads that we have yielded takes their counts as final.
	var news bool
	for _, p := range pods {
		news = g.reportPod(p) || news
	}
	if g.reportRevision(rev) || news {
		g.publisher.Flush()
	}
}
