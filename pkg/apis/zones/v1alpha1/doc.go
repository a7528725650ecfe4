// +k8s:deepcopy-gen=package
// +groupName=zones.ebbtide.dev

// Package v1alpha1 holds RolloutGroup and DisruptionLedger.
package v1alpha1
