// Package resources builds the children of a Revision.
package resources

import (
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/kmap"
	"knative.dev/pkg/kmeta"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/keys"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// DeploymentName returns the name of a Revision's Deployment.
func DeploymentName(revision *v1.Revision) string {
	return kmeta.ChildName(revision.Name, "-deployment")
}

func deploymentRef(revision *v1.Revision) corev1.ObjectReference {
	return corev1.ObjectReference{APIVersion: "apps/v1", Kind: "Deployment", Name: DeploymentName(revision)}
}

func childMeta(revision *v1.Revision, name string, owner kmeta.OwnerRefable) metav1.ObjectMeta {
	return metav1.ObjectMeta{
		Namespace:       revision.Namespace,
		Name:            name,
		OwnerReferences: []metav1.OwnerReference{*kmeta.NewControllerRef(owner)},
		Labels:          childLabels(revision),
	}
}

func childLabels(revision *v1.Revision) map[string]string {
	return kmap.Union(
		map[string]string{"app": revision.Name},
		kmap.ExcludeKeys(revision.Labels, keys.RoutingState, keys.Route),
		map[string]string{keys.Revision: revision.Name, keys.RevisionUID: string(revision.UID)},
	)
}

// childAnnotations returns a Revision's annotations without those that only concern the Revision object.
func childAnnotations(revision *v1.Revision) map[string]string {
	own := []string{keys.Routes, keys.RoutingStateModified, keys.LastLogs, annotations.NoGCKey, "serving.knative.dev/lastPinned", corev1.LastAppliedConfigAnnotation}
	return kmap.Filter(revision.Annotations, func(key string) bool { return slices.Contains(own, key) })
}

// workloadAnnotations returns the annotations for the Deployment and its pods. It leaves out the Deployment
// controller's own keys: that controller would change them back, and we would both write for ever.
func workloadAnnotations(revision *v1.Revision) map[string]string {
	return kmap.Filter(childAnnotations(revision), func(key string) bool {
		return strings.HasPrefix(key, annotations.AutoscalingPrefix) || strings.HasPrefix(key, annotations.InternalPrefix) ||
			strings.HasPrefix(key, "deployment.kubernetes.io/")
	})
}
