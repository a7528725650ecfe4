// Package takeover holds what the controller and `kubectl ebb migrate` must agree on, about objects that Knative made.
package takeover

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
)

// RecordName names the ConfigMap that exists from `migrate start` until `finish` or `undo` has ended.
const RecordName = "ebbtide-migration"

// The values of keys.RewriteTemplate.
const (
	// InPlace leaves the running pods as they are.
	InPlace = "in-place"
	// ByRollout has Kubernetes replace them.
	ByRollout = "by-rollout"
)

// HasSidecar reports whether a pod has Knative's queue-proxy. No user's container may have that name.
func HasSidecar(spec *corev1.PodSpec) bool {
	return slices.ContainsFunc(spec.Containers, func(c corev1.Container) bool { return c.Name == "queue-proxy" })
}

// IsKnatives tells the core Services that Knative gave a Revision from ours, by their cluster IP.
func IsKnatives(service *corev1.Service) bool {
	return service.Spec.ClusterIP != "" && service.Spec.ClusterIP != corev1.ClusterIPNone
}
