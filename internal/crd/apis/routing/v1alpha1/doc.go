// +k8s:deepcopy-gen=package
// +groupName=routing.ebbtide.dev

// Package v1alpha1 holds what the controller makes of Gateway API's objects, for gateways to serve.
package v1alpha1
