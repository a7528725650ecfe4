package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +genclient
// +genclient:noStatus
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
// +kubebuilder:resource:shortName=zpdb
// +kubebuilder:subresource:status
// +kubebuilder:printcolumn:name="Max Unavailable",type=integer,JSONPath=".spec.maxUnavailable"
// +kubebuilder:printcolumn:name="Percentage",type=integer,JSONPath=".spec.maxUnavailablePercentage"
// +kubebuilder:printcolumn:name="Partitions",type=string,JSONPath=".spec.podNamePartitionRegex"
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=".metadata.creationTimestamp"

// ZoneAwarePodDisruptionBudget limits evictions and rollouts across StatefulSets that replicate each other.
type ZoneAwarePodDisruptionBudget struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec ZoneAwarePodDisruptionBudgetSpec `json:"spec"`
}

// ZoneAwarePodDisruptionBudgetSpec says which pods are covered and how many may be down.
type ZoneAwarePodDisruptionBudgetSpec struct {
	// Selector must match both the pods and their StatefulSets. Only matchLabels is supported.
	Selector metav1.LabelSelector `json:"selector"`

	// MaxUnavailable is how many pods of one zone, or of one partition, may be down.
	// It is 1 if neither limit is given. 0 refuses every eviction.
	// +optional
	MaxUnavailable *int32 `json:"maxUnavailable,omitempty"`

	// MaxUnavailablePercentage is the limit as a share of a zone's replicas, from 0 to 100.
	// +optional
	MaxUnavailablePercentage *int32 `json:"maxUnavailablePercentage,omitempty"`

	// PodNamePartitionRegex turns on partition mode. It matches a whole pod name and captures its partition.
	// +optional
	PodNamePartitionRegex string `json:"podNamePartitionRegex,omitempty"`

	// PodNameRegexGroup is the capture group that holds the partition, from 1. It is required with several groups.
	// +optional
	PodNameRegexGroup *int32 `json:"podNameRegexGroup,omitempty"`

	// CrossZoneEvictionDelay is how long a partition's pod must have been ready before its peer
	// in another zone may go, such as 5m.
	// +optional
	CrossZoneEvictionDelay string `json:"crossZoneEvictionDelay,omitempty"`
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// ZoneAwarePodDisruptionBudgetList is a list of ZoneAwarePodDisruptionBudgets.
type ZoneAwarePodDisruptionBudgetList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []ZoneAwarePodDisruptionBudget `json:"items"`
}
