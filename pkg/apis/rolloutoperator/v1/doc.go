// +k8s:deepcopy-gen=package
// +groupName=rollout-operator.grafana.com
// +groupGoName=RolloutOperator

// Package v1 holds ReplicaTemplate and ZoneAwarePodDisruptionBudget, under the names that
// manifests written for grafana/rollout-operator use.
package v1
