package gateway

import (
	"slices"

	"k8s.io/client-go/tools/cache"

	"ebbtide.dev/serving/internal/gateway/routing"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
)

func (g *Gateway) setRoute(name cache.ObjectName, route *v1.Route) {
	var obj *routing.Object
	if route != nil {
		obj = routing.FromRoute(route)
	}
	g.setRouting(routing.Key{Kind: routing.KindRoute, Namespace: name.Namespace, Name: name.Name}, obj)
}

func (g *Gateway) setDomainMapping(name cache.ObjectName, mapping *v1beta1.DomainMapping) {
	var obj *routing.Object
	if mapping != nil {
		obj = routing.FromDomainMapping(mapping)
	}
	g.setRouting(routing.Key{Kind: routing.KindDomainMapping, Namespace: name.Namespace, Name: name.Name}, obj)
}

func (g *Gateway) setRouting(key routing.Key, obj *routing.Object) {
	old := g.table.Get(key)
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

	// A Revision exists for as long as the table can name it.
	for _, name := range after {
		if rev := g.ensureRevision(key.Namespace, name); !slices.Contains(rev.routes, key) {
			rev.routes = append(rev.routes, key)
		}
	}
	g.table.Set(key, obj)
	g.budget.Reroute()
	for _, name := range before {
		if !slices.Contains(after, name) {
			rev := g.revision(name)
			rev.routes = slices.DeleteFunc(rev.routes, func(k routing.Key) bool { return k == key })
			g.dropIfUnused(rev)
		}
	}

	if old != nil && (obj == nil || obj.UID != old.UID) {
		g.publisher.SetRoute(old.UID, 0)
	}
	if key.Kind == routing.KindDomainMapping {
		g.trackMapping(key, obj)
	}
	if obj != nil {
		g.reportRouting(obj)
	}
	if key.Kind == routing.KindRoute {
		g.reportMappings(key.Namespace)
	}
}

func (g *Gateway) trackMapping(key routing.Key, obj *routing.Object) {
	if obj == nil {
		delete(g.mappings, key)
	} else {
		g.mappings[key] = obj
	}
}

// reportMappings reports anew on the DomainMappings of a namespace.
func (g *Gateway) reportMappings(namespace string) {
	for key, mapping := range g.mappings {
		if key.Namespace == namespace {
			g.reportRouting(mapping)
		}
	}
}

func (g *Gateway) reportRouting(obj *routing.Object) {
	var version int64
	if g.serves(obj) {
		version = obj.Version
	}
	if g.publisher.SetRoute(obj.UID, version) {
		g.publisher.Flush()
	}
}

// serves reports whether the gateway knows all that an object refers to.
func (g *Gateway) serves(obj *routing.Object) bool {
	if obj.Certificate != "" && g.certificate(obj.Certificate) == nil {
		return false
	}
	if obj.NeedsRoute() {
		if obj = g.table.Target(obj); obj == nil {
			return false
		}
	}
	return !slices.ContainsFunc(obj.Revisions, func(name string) bool {
		s := g.revision(name).spec.Load()
		return s == nil || !obj.Means(name, s.pods.revision)
	})
}
