// +k8s:deepcopy-gen=package
// +groupName=certificates.ebbtide.dev

// Package v1alpha1 holds HostCertificate and OrderLedger. Only the controller writes them.
//
// They have a clientset of their own, because a new kind under pkg/apis would add a method to the interfaces of
// pkg/client, and so break whoever implements those.
package v1alpha1
