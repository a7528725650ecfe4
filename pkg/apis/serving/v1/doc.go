// +k8s:deepcopy-gen=package
// +groupName=serving.knative.dev

// Package v1 holds Service, Configuration, Revision and Route.
package v1
