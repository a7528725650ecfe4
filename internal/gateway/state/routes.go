package state

import (
	"slices"

	"k8s.io/client-go/tools/cache"

	routingv1alpha1 "ebbtide.dev/serving/internal/crd/apis/routing/v1alpha1"
	"ebbtide.dev/serving/internal/gateway/routing"
	"ebbtide.dev/serving/internal/protocol/hostclaim"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
)

func (s *State) setRoute(name cache.ObjectName, route *v1.Route) {
	obj := routing.FromRoute(route)
	if obj != nil {
		obj.Recent = s.Recent.Set(name.Namespace, name.Name, obj.UID)
	} else {
		s.Recent.Set(name.Namespace, name.Name, "")
	}
	s.setRouting(hostclaim.Holder{Kind: hostclaim.Route, Namespace: name.Namespace, Name: name.Name}, obj)
}

func (s *State) setDomainMapping(name cache.ObjectName, mapping *v1beta1.DomainMapping) {
	s.setRouting(hostclaim.Holder{Kind: hostclaim.DomainMapping, Namespace: name.Namespace, Name: name.Name}, routing.FromDomainMapping(mapping))
}

func (s *State) setResolvedRoute(name cache.ObjectName, route *routingv1alpha1.ResolvedRoute) {
	s.setRouting(hostclaim.Holder{Kind: hostclaim.HTTPRoute, Namespace: name.Namespace, Name: name.Name}, routing.FromResolvedRoute(route))
}

func (s *State) setRouting(key hostclaim.Holder, obj *routing.Object) {
	old := s.Table.Get(key)
	if old == nil && obj == nil {
		return
	}
	var before, after []string
	if old != nil {
		before = old.Revisions
	}
	if obj != nil {
		after = obj.Revisions
	}

	s.setPolicies(key, old, obj)

	// Requests look up the Revision that the table names, so Revisions are added before it changes, and dropped after.
	for _, name := range after {
		rev := s.ensureRevision(key.Namespace, name)
		if !slices.Contains(rev.routes, key) {
			rev.routes = append(rev.routes, key)
		}
		s.syncGuarded(rev)
	}
	s.setRoles(key, old, obj)
	s.Table.Set(key, obj)
	s.budget.Reroute()
	for _, name := range before {
		if !slices.Contains(after, name) {
			rev := s.Revision(name)
			rev.routes = slices.DeleteFunc(rev.routes, func(k hostclaim.Holder) bool { return k == key })
			s.syncGuarded(rev)
			s.dropIfUnused(rev)
		}
	}

	if old != nil && (obj == nil || obj.UID != old.UID) {
		s.Publisher.SetRoute(old.UID, 0)
	}
	delete(s.mappings, key)
	if obj != nil && key.Kind == hostclaim.DomainMapping {
		s.mappings[key] = obj
	}
	if obj != nil {
		s.reportRouting(obj)
	}
	if key.Kind == hostclaim.Route {
		s.reportMappings(key.Namespace)
	}
}

// reportMappings reports on a namespace's DomainMappings again, since they depend on its Routes.
func (s *State) reportMappings(namespace string) {
	for key, mapping := range s.mappings {
		if key.Namespace == namespace {
			s.reportRouting(mapping)
		}
	}
}

func (s *State) reportRouting(obj *routing.Object) {
	var version int64
	if s.serves(obj) {
		version = obj.Version
	}
	if s.Publisher.SetRoute(obj.UID, version) {
		s.Publisher.Flush()
	}
}

// serves reports whether the gateway knows all that an object refers to.
func (s *State) serves(obj *routing.Object) bool {
	if obj.Certificate != "" && s.certificate(obj.Certificate) == nil {
		return false
	}
	if obj.NeedsRoute() {
		if obj = s.Table.Target(obj); obj == nil {
			return false
		}
	}
	return s.canEnforce(obj) && !slices.ContainsFunc(obj.Revisions, func(name string) bool {
		spec := s.Revision(name).Spec()
		return spec == nil || !obj.RefersTo(name, spec.pods.revision)
	})
}
