package gatewayapi

import (
	"context"

	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	gwv1 "sigs.k8s.io/gateway-api/apis/v1"

	"ebbtide.dev/serving/internal/kube/optional"
	"ebbtide.dev/serving/internal/kube/watch"
)

func resource(version, name string) schema.GroupVersionResource {
	return schema.GroupVersionResource{Group: gwv1.GroupName, Version: version, Resource: name}
}

var (
	classes  = optional.Register[gwv1.GatewayClass](resource("v1", "gatewayclasses"))
	gateways = optional.Register[gwv1.Gateway](resource("v1", "gateways"))
	routes   = optional.Register[gwv1.HTTPRoute](resource("v1", "httproutes"))
	// Only recent releases serve this kind as v1. Its fields are the same.
	grants = optional.Register[gwv1.ReferenceGrant](resource("v1beta1", "referencegrants"))
)

// Caches holds Gateway API's objects, and none while that is not installed.
type Caches struct {
	Classes  *optional.Informer[gwv1.GatewayClass, *gwv1.GatewayClass]
	Gateways *optional.Informer[gwv1.Gateway, *gwv1.Gateway]
	Routes   *optional.Informer[gwv1.HTTPRoute, *gwv1.HTTPRoute]
	Grants   *optional.Informer[gwv1.ReferenceGrant, *gwv1.ReferenceGrant]

	routesByParent watch.Index[*gwv1.HTTPRoute]
}

// CachesFrom returns the process's caches.
func CachesFrom(ctx context.Context) Caches {
	c := Caches{Classes: classes(ctx), Gateways: gateways(ctx), Routes: routes(ctx), Grants: grants(ctx)}
	c.routesByParent = watch.NewIndex(c.Routes, "parent", func(route *gwv1.HTTPRoute) (parents []string) {
		for _, ref := range route.Spec.ParentRefs {
			if gateway, ok := GatewayOf(route, ref); ok {
				parents = append(parents, gateway.String())
			}
		}
		return parents
	})
	return c
}

// Gateway returns a Gateway and its class, or nil unless Ebbtide serves that class.
func (c Caches) Gateway(name types.NamespacedName) (*gwv1.Gateway, *gwv1.GatewayClass) {
	if gateway := c.Gateways.Get(name.Namespace, name.Name); gateway != nil {
		if class := c.Classes.Get("", string(gateway.Spec.GatewayClassName)); IsOurs(class) {
			return gateway, class
		}
	}
	return nil, nil
}

// RoutesOf returns the HTTPRoutes that name a Gateway as a parent.
func (c Caches) RoutesOf(gateway *gwv1.Gateway) []*gwv1.HTTPRoute {
	return c.routesByParent.Get(watch.Key(gateway.Namespace, gateway.Name))
}
