// +k8s:deepcopy-gen=package
// +groupName=serving.knative.dev

// Package v1beta1 holds DomainMapping.
package v1beta1
