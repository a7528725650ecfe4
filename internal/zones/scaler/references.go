package scaler

import (
	"context"
	"fmt"
	"strings"
	"sync"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"

	"ebbtide.dev/serving/internal/zones"
	rolloutv1 "ebbtide.dev/serving/pkg/apis/rolloutoperator/v1"
)

// watched are the kinds that we have informers for, so they need no polling.
var watched = map[schema.GroupKind]schema.GroupVersionResource{
	rolloutv1.SchemeGroupVersion.WithKind("ReplicaTemplate").GroupKind(): rolloutv1.SchemeGroupVersion.WithResource("replicatemplates"),
	{Group: "apps", Kind: "StatefulSet"}:                                 {Group: "apps", Version: "v1", Resource: "statefulsets"},
}

// references reads the scale subresource of any kind.
type references struct {
	client    dynamic.Interface
	discovery discovery.DiscoveryInterface

	mu        sync.Mutex
	resources map[schema.GroupKind]schema.GroupVersionResource
}

type referenceScale struct {
	client           dynamic.ResourceInterface
	wanted, reported int32
}

func (r *references) scale(ctx context.Context, namespace string, ref *zones.Reference) (referenceScale, error) {
	resource, err := r.resourceOf(ref.GroupKind)
	if err != nil {
		return referenceScale{}, err
	}
	client := r.client.Resource(resource).Namespace(namespace)
	scale, err := client.Get(ctx, ref.Name, metav1.GetOptions{}, "scale")
	if err != nil {
		if apierrors.IsNotFound(err) {
			r.remember(ref.GroupKind, nil) // The API version may have been removed, so discover it again.
		}
		return referenceScale{}, err
	}
	// A Scale leaves out a count of 0.
	wanted, _, err := unstructured.NestedInt64(scale.Object, "spec", "replicas")
	reported, _, _ := unstructured.NestedInt64(scale.Object, "status", "replicas")
	return referenceScale{client: client, wanted: int32(wanted), reported: int32(reported)}, err
}

// resourceOf uses discovery for one API group only. A RESTMapper would keep the whole API in memory.
func (r *references) resourceOf(kind schema.GroupKind) (schema.GroupVersionResource, error) {
	resource, known := watched[kind]
	if !known {
		r.mu.Lock()
		resource, known = r.resources[kind]
		r.mu.Unlock()
	}
	if known {
		return resource, nil
	}
	groups, err := r.discovery.ServerGroups()
	if err != nil {
		return resource, err
	}
	for _, group := range groups.Groups {
		if group.Name != kind.Group {
			continue
		}
		for _, version := range group.Versions {
			served, err := r.discovery.ServerResourcesForGroupVersion(version.GroupVersion)
			if err != nil {
				return resource, err
			}
			for _, candidate := range served.APIResources {
				if candidate.Kind == kind.Kind && candidate.Namespaced && !strings.Contains(candidate.Name, "/") {
					resource = schema.GroupVersionResource{Group: group.Name, Version: version.Version, Resource: candidate.Name}
					r.remember(kind, &resource)
					return resource, nil
				}
			}
		}
	}
	return resource, fmt.Errorf("the cluster has no such kind; check the annotations %s and %s", zones.AnnotationMirrorKind, zones.AnnotationMirrorAPIVersion)
}

func (r *references) remember(kind schema.GroupKind, resource *schema.GroupVersionResource) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if resource == nil {
		delete(r.resources, kind)
		return
	}
	r.resources[kind] = *resource
}
