package state

import (
	"sync"
	"sync/atomic"
	"time"

	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/gateway/routing"
	"ebbtide.dev/serving/internal/protocol/hostclaim"
)

// Under Rolling and Recreate, new pods wait for old ones to go, and a stream could keep an old pod for ever.
// So the Route lists the Revisions that are leaving, and a gateway does two things for those. It reports
// whether the requests that were open then have ended, because the Revision serves on until they have. And
// it closes the streams of a draining pod once they have had their grace period.

// minStreamGrace keeps us from closing a unary gRPC call, which looks like a stream while its answer is sent.
const minStreamGrace = time.Second

// departure is one spell in which a Revision is leaving. Times are this gateway's own.
type departure struct {
	since time.Time
	grace time.Duration // Guarded by the State's lock.
	// later counts the open requests that were sent to a pod after since.
	later atomic.Int32
}

// streams holds those that are open on one pod.
type streams struct {
	mu   sync.Mutex
	open map[proxy.Stream]stream
}

type stream struct {
	opened time.Time
	// during is the departure in whose count of later requests the stream is, or nil.
	during *departure
}

// Sending is a request that is sent to a pod. While no rollout runs, all of a pod's requests share one.
type Sending struct {
	Streams proxy.StreamObserver

	state  *State
	pod    *Pod
	during *departure
}

func (s *State) newSending(p *Pod, during *departure) *Sending {
	sending := &Sending{state: s, pod: p, during: during}
	sending.Streams = proxy.StreamObserver{Opened: sending.streamOpened, Ended: sending.streamEnded}
	return sending
}

// Send notes that a request is being sent to one of the Revision's pods. Call End when it is over.
func (r *Revision) Send(p *Pod) *Sending {
	d := r.departure.Load()
	if d == nil {
		return p.sending
	}
	d.later.Add(1)
	return p.sending.state.newSending(p, d)
}

// End undoes Send.
func (s *Sending) End() {
	if s.during != nil {
		s.during.later.Add(-1)
	}
}

func (s *Sending) streamOpened(opened proxy.Stream) {
	all := &s.pod.streams
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.open == nil {
		all.open = map[proxy.Stream]stream{}
	}
	all.open[opened] = stream{time.Now(), s.during}
	if s.during == nil && !s.pod.reportedAwaited.Swap(true) {
		go s.state.reportAwaited(s.pod)
	}
}

func (s *Sending) streamEnded(ended proxy.Stream) {
	all := &s.pod.streams
	all.mu.Lock()
	defer all.mu.Unlock()
	delete(all.open, ended)
}

// InRollout reports whether a rollout is why the Revision has no pod, if it has none.
func (r *Revision) InRollout() bool { return r.inRollout.Load() }

// setRoles applies what has changed in a Route's rollouts.
func (s *State) setRoles(key hostclaim.Holder, old, obj *routing.Object) {
	var before, after map[string]routing.Role
	if old != nil {
		before = old.Roles
	}
	if obj != nil {
		after = obj.Roles
	}
	for name, role := range after {
		rev := s.ensureRevision(key.Namespace, name)
		if rev.roles == nil {
			rev.roles = map[hostclaim.Holder]routing.Role{}
		}
		rev.roles[key] = role
		rev.syncRoles()
	}
	for name := range before {
		if _, kept := after[name]; !kept {
			rev := s.Revision(name)
			delete(rev.roles, key)
			rev.syncRoles()
			s.dropIfUnused(rev)
		}
	}
}

// syncRoles adds up the roles that the Revision has in all Routes.
func (r *Revision) syncRoles() {
	var all routing.Role
	for _, role := range r.roles {
		all = routing.Role{InRollout: all.InRollout || role.InRollout, Leaving: all.Leaving || role.Leaving, StreamGrace: max(all.StreamGrace, role.StreamGrace)}
	}
	r.inRollout.Store(all.InRollout)
	switch d := r.departure.Load(); {
	case !all.Leaving:
		r.departure.Store(nil)
	case d == nil:
		r.departure.Store(&departure{since: time.Now(), grace: all.StreamGrace})
	default:
		d.grace = all.StreamGrace
	}
}

// overdueStreams returns a pod's streams whose grace period is over, and how many of them began before d.
func (d *departure) overdueStreams(p *Pod) (overdue []proxy.Stream, earlier int) {
	grace := max(d.grace, minStreamGrace)
	if p.facts.terminating {
		grace = minStreamGrace // Its drain has timed out, or it had none. This is the last chance of a clean end.
	}
	p.streams.mu.Lock()
	defer p.streams.mu.Unlock()
	for open, s := range p.streams.open {
		if min(time.Since(d.since), time.Since(s.opened)) >= grace {
			if overdue = append(overdue, open); s.during != d {
				earlier++
			}
		}
	}
	return overdue, earlier
}

// closeOverdueStreams leaves those of a pod in service alone, since their clients would only come back to it.
func (r *Revision) closeOverdueStreams(pods []*Pod) {
	d := r.departure.Load()
	if d == nil {
		return
	}
	for _, p := range pods {
		if p.facts.drainRequest != "" || p.facts.terminating {
			overdue, _ := d.overdueStreams(p)
			for _, s := range overdue {
				s.Close()
			}
		}
	}
}

// countAwaited works out report.Revision.Awaited. A request that begins or ends meanwhile can put the count
// off by one. That delays a rollout by one report, or leaves a request to the drain, which loses none.
func (r *Revision) countAwaited(pods []*Pod) {
	r.awaited = 0
	for _, p := range pods {
		open := p.entry.InFlight()
		p.reportedAwaited.Store(open > 0)
		r.awaited += open
	}
	d := r.departure.Load()
	if d == nil {
		return
	}
	r.awaited -= int(d.later.Load())
	for _, p := range pods {
		_, earlier := d.overdueStreams(p)
		r.awaited -= earlier
	}
	r.awaited = max(r.awaited, 0)
}

// reportAwaited reports a stream on an idle pod at once, so that a rollout which begins now knows of it.
func (s *State) reportAwaited(p *Pod) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if rev := s.revisionOf[p.facts.set]; rev != nil && rev.awaited == 0 {
		if rev.countAwaited(s.podsOf[p.facts.set]); s.reportRevision(rev) {
			s.Publisher.Flush()
		}
	}
}
