package v1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +genclient
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
// +kubebuilder:resource:categories=all
// +kubebuilder:subresource:status
// +kubebuilder:subresource:scale:specpath=.spec.replicas,statuspath=.status.replicas,selectorpath=.spec.labelSelector
// +kubebuilder:printcolumn:name="Wanted",type=integer,JSONPath=".spec.replicas"
// +kubebuilder:printcolumn:name="Current",type=integer,JSONPath=".status.replicas"
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=".metadata.creationTimestamp"

// ReplicaTemplate is a replica count for an autoscaler to set and for StatefulSets to mirror.
type ReplicaTemplate struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +optional
	// +kubebuilder:default={}
	Spec ReplicaTemplateSpec `json:"spec,omitempty"`
	// +optional
	Status ReplicaTemplateStatus `json:"status,omitempty"`
}

// ReplicaTemplateSpec is what the scale subresource reads and writes.
type ReplicaTemplateSpec struct {
	// Replicas is how many pods each mirroring StatefulSet should have.
	// +optional
	// +kubebuilder:default=1
	// +kubebuilder:validation:Minimum=0
	Replicas *int32 `json:"replicas,omitempty"`

	// LabelSelector picks the pods that an autoscaler measures.
	// +optional
	LabelSelector string `json:"labelSelector,omitempty"`
}

// ReplicaTemplateStatus is written back from a mirroring StatefulSet.
type ReplicaTemplateStatus struct {
	// Replicas is that StatefulSet's spec.replicas.
	// +optional
	Replicas int32 `json:"replicas"`
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// ReplicaTemplateList is a list of ReplicaTemplates.
type ReplicaTemplateList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []ReplicaTemplate `json:"items"`
}
