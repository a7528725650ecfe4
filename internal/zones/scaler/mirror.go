package scaler

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"knative.dev/pkg/logging"

	"ebbtide.dev/serving/internal/conditions"
	"ebbtide.dev/serving/internal/zones"
	rolloutv1 "ebbtide.dev/serving/pkg/apis/rolloutoperator/v1"
)

// pollInterval is for references of kinds that we do not watch, and for those that cannot be read.
const pollInterval = 5 * time.Second

var watched = map[schema.GroupKind]schema.GroupVersionResource{
	rolloutv1.SchemeGroupVersion.WithKind("ReplicaTemplate").GroupKind(): rolloutv1.SchemeGroupVersion.WithResource("replicatemplates"),
	{Group: "apps", Kind: "StatefulSet"}:                                 {Group: "apps", Version: "v1", Resource: "statefulsets"},
}

func (p *pass) mirror(ctx context.Context) Outcome {
	z, ref := p.zone, p.zone.Mirror
	scale, err := p.references.scale(ctx, z.Set.Namespace, ref)
	if _, isWatched := watched[ref.GroupKind]; err != nil || !isWatched {
		p.view.Before(p.view.Now.Add(pollInterval))
	}
	if err != nil {
		return Outcome{z.Replicas(), conditions.False(ReasonReferenceUnreadable,
			"the scale of %.128q, which it mirrors, cannot be read: %.300s", ref.String()+"/"+ref.Name, err.Error())}
	}
	p.writeBack(ctx, scale)

	target := scale.wanted
	if z.Force != nil {
		target = *z.Force
	}
	to, verdict := p.delayed(ctx, target)
	if to != z.Replicas() {
		verdict = p.resize(ctx, to, func(_ *zones.View, fresh *zones.Zone) bool {
			return fresh.Leader == "" && fresh.Mirror != nil && *fresh.Mirror == *ref
		})
	}
	return Outcome{target, verdict}
}

// writeBack tells the reference's autoscaler the size that the zone has, not the one it is heading for.
func (p *pass) writeBack(ctx context.Context, scale referenceScale) {
	z := p.zone
	// Zones that mirror one object differ in size for a while, and would overwrite each other without end.
	for _, other := range p.view.Group(z.Group) {
		if other.Mirror != nil && *other.Mirror == *z.Mirror && other.Leader == "" && other.Replicas() > z.Replicas() {
			return
		}
	}
	// The status of a Deployment or a StatefulSet is its own controller's.
	if !z.Mirror.WriteBack || z.Mirror.Group == "apps" || scale.reported == z.Replicas() || p.view.Before(p.writeBackAt) {
		return
	}
	patch := fmt.Appendf(nil, `{"status":{"replicas":%d}}`, z.Replicas())
	_, err := scale.client.Patch(ctx, z.Mirror.Name, types.MergePatchType, patch, metav1.PatchOptions{}, "status")
	// The pause also bounds a quarrel with a set of another group.
	p.writeBackAt = time.Now().Add(firstRetry)
	if err != nil {
		logging.FromContext(ctx).Warnw("Could not write a zone's size back to the object it mirrors", "statefulset", z.Name(), "error", err)
		p.writeBackAt = time.Now().Add(lastRetry)
		p.view.Before(p.writeBackAt)
	}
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
			r.remember(ref.GroupKind, nil) // Perhaps it is the version that has gone.
		}
		return referenceScale{}, err
	}
	// A Scale leaves out a count of 0.
	wanted, _, err := unstructured.NestedInt64(scale.Object, "spec", "replicas")
	reported, _, _ := unstructured.NestedInt64(scale.Object, "status", "replicas")
	return referenceScale{client: client, wanted: int32(wanted), reported: int32(reported)}, err
}

// resourceOf asks discovery of one group at a time: a RESTMapper would keep the whole API in memory.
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
