package state

import (
	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/gateway/routing"
	"ebbtide.dev/serving/internal/protocol/hostclaim"
)

// onDemand is something that only some policies need. It is started by the first of them, and then kept.
type onDemand struct {
	start func()
	// ready is nil until it has been started, and is closed once it can answer.
	ready <-chan struct{}
}

// need starts it, and reports whether it can answer.
func (d *onDemand) need() bool {
	if d.ready == nil {
		d.start()
	}
	select {
	case <-d.ready:
		return true
	default:
		return false
	}
}

// preparePolicies sets up, and does not start, the watch on all pods and the fetching of keys.
func (s *State) preparePolicies(sources Sources) {
	s.podWatch.start = func() {
		s.podWatch.ready = startWatch(s, sources.AllPods, s.PodIPs.Set)
		s.reportPoliciesWhen(s.podWatch.ready)
	}
	s.keyFetch.start = func() {
		loaded := make(chan struct{})
		s.keyFetch.ready = loaded
		s.workers.Go(func() { s.Tokens.Run(s.running, sources.Get, func() { close(loaded) }) })
		s.reportPoliciesWhen(loaded)
	}
}

// reportPoliciesWhen reports on the Routes with a policy again once ready is closed, since canEnforce depends on it.
func (s *State) reportPoliciesWhen(ready <-chan struct{}) {
	s.workers.Go(func() {
		select {
		case <-s.running.Done():
			return
		case <-ready:
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		for _, obj := range s.guarded.Range {
			s.reportRouting(obj.(*routing.Object))
			s.reportMappings(obj.(*routing.Object).Key.Namespace)
		}
	})
}

// canEnforce reports whether the gateway has all that it needs to let in those whom an object's policies allow.
// It starts the watch on all pods, or the fetching of keys, if a policy is the first to need it.
func (s *State) canEnforce(obj *routing.Object) bool {
	can := true
	for _, policy := range obj.Policies() {
		if policy.From != nil && policy.From.Namespaces != nil {
			can = s.podWatch.need() && can
		}
		if policy.Callers != nil {
			can = s.keyFetch.need() && can
		}
	}
	return can
}

// setPolicies keeps track of which Routes have a policy, and gives each policy its rate limit's counter. It must run
// before the object enters the table.
func (s *State) setPolicies(key hostclaim.Holder, old, obj *routing.Object) {
	if obj != nil && obj.UnderDefault {
		s.underDefault.Add(1)
	}
	if old != nil && old.UnderDefault {
		s.underDefault.Add(-1)
	}
	if len(old.Policies()) > 0 && (len(obj.Policies()) == 0 || old.UID != obj.UID) {
		s.Limits.Set(old.UID, annotations.Rate{})
		s.guarded.Delete(key)
		if s.guardedIn[key.Namespace]--; s.guardedIn[key.Namespace] == 0 {
			delete(s.guardedIn, key.Namespace)
			s.Clients.Forget(key.Namespace)
		}
	}
	for _, policy := range obj.Policies() {
		policy.Limit = s.Limits.Set(obj.UID, policy.Rate)
		if _, known := s.guarded.Swap(key, obj); !known {
			s.guardedIn[key.Namespace]++
		}
	}
}

// syncGuarded notes whether a Route with a policy leads to the Revision.
func (s *State) syncGuarded(rev *Revision) {
	guarded := false
	for _, key := range rev.routes {
		_, has := s.guarded.Load(key)
		guarded = guarded || has
	}
	rev.guarded.Store(guarded)
}

// ServesOwnName reports whether a Revision may be called by its own name. It may not if that would be a way around the
// policy of its Service or of a Route that leads to it, or around the admin's default.
func (s *State) ServesOwnName(rev *Revision) bool {
	spec := rev.Spec()
	if spec == nil || rev.guarded.Load() || s.underDefault.Load() > 0 {
		return false
	}
	_, guarded := s.guarded.Load(hostclaim.Holder{Kind: hostclaim.Route, Namespace: spec.pods.namespace, Name: spec.service})
	return !guarded
}
