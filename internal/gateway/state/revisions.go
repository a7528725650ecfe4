package state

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
	"ebbtide.dev/serving/internal/gateway/outlier"
	"ebbtide.dev/serving/internal/gateway/probe"
	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/gateway/queue"
	"ebbtide.dev/serving/internal/gateway/routing"
	"ebbtide.dev/serving/internal/gateway/stats"
	"ebbtide.dev/serving/internal/metrics"
	"ebbtide.dev/serving/internal/protocol/hostclaim"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/protocol/slots"
	"ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
)

// Revision is a Revision that a Route leads to, or whose ServerlessService is known.
type Revision struct {
	Name  string // namespace/name
	Queue *queue.Queue[*Pod]
	Meter queue.Meter
	Stats stats.Revision

	spec     atomic.Pointer[Spec]
	outliers outlier.Detector

	// guarded means that a Route with a policy leads here.
	guarded atomic.Bool

	// See rollouts.go.
	departure atomic.Pointer[departure]
	inRollout atomic.Bool

	// Guarded by the State's lock.
	names   metrics.Revision
	routes  []hostclaim.Holder
	roles   map[hostclaim.Holder]routing.Role
	slots   *v1alpha1.Slots
	yielded int64
	load    report.Load
	awaited int
}

// Spec returns nil while the Revision's ServerlessService is not known.
func (r *Revision) Spec() *Spec { return r.spec.Load() }

// Spec is how a Revision's pods are found, probed and spoken to. It is replaced, and never changed.
type Spec struct {
	// Limit is the containerConcurrency. 0 means no limit.
	Limit      int
	Timeouts   proxy.Timeouts
	FullDuplex bool

	pods     podSet
	service  string // Empty if the Revision belongs to none.
	port     int32
	protocol proxy.Protocol
	probe    *corev1.Probe // Nil if only the kubelet can run it.
}

// RevisionUID returns the UID of the Revision.
func (s *Spec) RevisionUID() types.UID { return s.pods.revision }

// podSet names a Revision's pods. The namespace keeps one tenant's pods from standing in for another's.
type podSet struct {
	namespace string
	revision  types.UID
}

func specOf(sks *v1alpha1.ServerlessService) *Spec {
	if sks == nil || sks.Labels[keys.RevisionUID] == "" {
		return nil
	}
	// A copy of a ServerlessService, such as one restored from a backup, has the original's labels but
	// not its owner. It must not take the original's pods, nor report in its name.
	if owner := metav1.GetControllerOfNoCopy(sks); owner == nil || owner.Name != sks.Name {
		return nil
	}
	spec := &Spec{
		pods:       podSet{sks.Namespace, types.UID(sks.Labels[keys.RevisionUID])},
		service:    sks.Labels[keys.Service],
		port:       sks.Spec.Port,
		Limit:      int(max(sks.Spec.ContainerConcurrency, 0)),
		FullDuplex: sks.Spec.FullDuplex,
		Timeouts: proxy.Timeouts{
			Total:         time.Duration(sks.Spec.TimeoutSeconds) * time.Second,
			ResponseStart: time.Duration(sks.Spec.ResponseStartTimeoutSeconds) * time.Second,
			Idle:          time.Duration(sks.Spec.IdleTimeoutSeconds) * time.Second,
		},
	}
	if sks.Spec.ProtocolType == v1alpha1.ProtocolH2C {
		spec.protocol = proxy.HTTP2
	}
	if probe.CanRun(sks.Spec.Probe) {
		spec.probe = sks.Spec.Probe
	}
	return spec
}

// Revision returns the Revision with this namespace/name, or nil.
func (s *State) Revision(name string) *Revision {
	found, _ := s.revisions.Load(name)
	rev, _ := found.(*Revision)
	return rev
}

func (s *State) ensureRevision(namespace, name string) *Revision {
	rev := s.Revision(name)
	if rev == nil {
		rev = &Revision{Name: name, Queue: queue.New[*Pod](namespace, s.budget)}
		rev.Meter.Sample(time.Now())
		s.revisions.Store(name, rev)
	}
	return rev
}

func (s *State) dropIfUnused(rev *Revision) {
	if len(rev.routes)+len(rev.roles) == 0 && rev.Spec() == nil {
		s.revisions.Delete(rev.Name)
		rev.Queue.Reroute()
	}
}

func (s *State) setServerlessService(name cache.ObjectName, sks *v1alpha1.ServerlessService) {
	rev := s.ensureRevision(name.Namespace, name.String())
	old, spec := rev.Spec(), specOf(sks)
	if spec != nil && s.revisionOf[spec.pods] != nil && s.revisionOf[spec.pods] != rev {
		spec = nil // Pods belong to one Revision.
	}
	rev.slots = nil
	if spec != nil {
		rev.slots, rev.names = sks.Status.Slots, metrics.RevisionOf(sks)
	}
	s.watchFormerOwners(rev)

	if !reflect.DeepEqual(old, spec) {
		s.replaceSpec(rev, old, spec)
	}
	s.syncRevision(rev)
	s.dropIfUnused(rev)
}

func (s *State) replaceSpec(rev *Revision, old, spec *Spec) {
	rev.Queue.Set(slots.DispatchMode{}, nil, 0)
	rev.spec.Store(spec)
	if old != nil {
		delete(s.revisionOf, old.pods)
		s.Publisher.SetRevision(old.pods.revision, report.Revision{})
		for _, p := range s.podsOf[old.pods] {
			s.syncProbe(p)
		}
	}
	if spec != nil {
		s.revisionOf[spec.pods] = rev
		for _, p := range s.podsOf[spec.pods] {
			s.syncProbe(p)
		}
	}
	rev.Queue.Reroute()

	for _, key := range rev.routes {
		s.reportRouting(s.Table.Get(key))
		s.reportMappings(key.Namespace)
	}
}

// syncRevision tells a Revision's queue which pods it may use and how, and reports the result.
func (s *State) syncRevision(rev *Revision) {
	spec := rev.Spec()
	if spec == nil {
		return
	}
	pods := s.podsOf[spec.pods]
	var (
		uids     []types.UID
		usable   []*Pod
		starting int
	)
	for _, p := range pods {
		uids = append(uids, p.entry.UID)
		switch {
		case p.facts.drainRequest != "", rev.slots != nil && slices.Contains(rev.slots.Retired, p.entry.UID):
		case p.reached:
			usable = append(usable, p)
		case !p.facts.terminating && !p.facts.needsKubelet && !p.wasReady:
			starting++
		}
	}
	mode := slots.DispatchModeOf(s.id, spec.Limit, rev.slots, spec.pods.revision, uids, s.formerOwnerView)
	if mode.Owner != nil {
		// Another gateway sends the requests, so ours could never find that an ejected pod has recovered.
		for _, p := range usable {
			p.record.Store(rev.outliers.NewPod())
		}
	}
	serving, trials := rev.withoutOutliers(usable)
	rev.Queue.Set(mode, serving, starting, trials...)
	rev.yielded = mode.Yielded
	rev.closeOverdueStreams(pods)

	// A new owner that reads that we have yielded trusts our counts of open requests, so those go first.
	var changed bool
	for _, p := range pods {
		changed = s.reportPod(p) || changed
	}
	if s.reportRevision(rev) || changed {
		s.Publisher.Flush()
	}
}
