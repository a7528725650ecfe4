// +k8s:deepcopy-gen=package
// +groupName=networking.internal.knative.dev

// Package v1alpha1 holds ServerlessService and ClusterDomainClaim.
package v1alpha1
