// +k8s:deepcopy-gen=package
// +groupName=autoscaling.internal.knative.dev

// Package v1alpha1 holds PodAutoscaler.
package v1alpha1
