// Package resources builds the children of a Service.
package resources

import (
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/kmap"
	"knative.dev/pkg/kmeta"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/keys"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// MakeConfiguration returns a Service's Configuration, annotated with the name of the Service's Route.
func MakeConfiguration(service *v1.Service) *v1.Configuration {
	meta := childMeta(service)
	meta.Labels[keys.ServiceUID] = string(service.UID)
	delete(meta.Annotations, annotations.RolloutDurationKey)
	delete(meta.Annotations, annotations.RolloutDurationAlias)
	meta.Annotations[keys.Routes] = service.Name
	return &v1.Configuration{ObjectMeta: meta, Spec: *service.Spec.ConfigurationSpec.DeepCopy()}
}

// MakeRoute returns a Service's Route, whose unpinned targets follow the Service's Configuration.
func MakeRoute(service *v1.Service) *v1.Route {
	route := &v1.Route{ObjectMeta: childMeta(service), Spec: *service.Spec.RouteSpec.DeepCopy()}
	delete(route.Annotations, annotations.LastRevisionKey)
	for i := range route.Spec.Traffic {
		if target := &route.Spec.Traffic[i]; target.RevisionName == "" {
			target.ConfigurationName = service.Name
		}
	}
	return route
}

func childMeta(service *v1.Service) metav1.ObjectMeta {
	return metav1.ObjectMeta{
		Namespace:       service.Namespace,
		Name:            service.Name,
		OwnerReferences: []metav1.OwnerReference{*kmeta.NewControllerRef(service)},
		Labels:          kmap.Union(service.Labels, map[string]string{keys.Service: service.Name}),
		Annotations:     kmap.ExcludeKeys(service.Annotations, corev1.LastAppliedConfigAnnotation),
	}
}
