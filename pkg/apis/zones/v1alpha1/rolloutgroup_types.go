package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	duckv1 "knative.dev/pkg/apis/duck/v1"
)

// +genclient
// +genreconciler
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
// +kubebuilder:subresource:status
// +kubebuilder:resource:shortName=rg
// +kubebuilder:printcolumn:name="Wanted",type=integer,JSONPath=".status.replicas"
// +kubebuilder:printcolumn:name="Updated",type=integer,JSONPath=".status.updatedReplicas"
// +kubebuilder:printcolumn:name="Available",type=integer,JSONPath=".status.readyReplicas"
// +kubebuilder:printcolumn:name="Scaled",type=string,JSONPath=".status.conditions[?(@.type=='Scaled')].status"
// +kubebuilder:printcolumn:name="Configured",type=string,JSONPath=".status.conditions[?(@.type=='Configured')].status"
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].status"
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].reason"
// +kubebuilder:printcolumn:name="Message",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].message"

// RolloutGroup shows the progress of the StatefulSets that share one rollout-group label.
// It is created with the first of them and deleted with the last.
type RolloutGroup struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec RolloutGroupSpec `json:"spec"`
	// +optional
	Status RolloutGroupStatus `json:"status,omitempty"`
}

// RolloutGroupSpec is written by Ebbtide. Settings go on the StatefulSets.
type RolloutGroupSpec struct {
	// Group is the value of the rollout-group label.
	// +kubebuilder:validation:MinLength=1
	// +kubebuilder:validation:MaxLength=63
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="group cannot be changed"
	Group string `json:"group"`

	// Announced holds the latest admitted change of each StatefulSet, by name. It is written before
	// the change is stored, so that Ready is already out of date when the change's author looks.
	// +optional
	Announced map[string]Announcement `json:"announced,omitempty"`
}

// Announcement is a change to a StatefulSet that has passed admission.
type Announcement struct {
	UID        types.UID `json:"uid"`
	Generation int64     `json:"generation"`
	// Expires is when a change that has not been stored is taken to have failed.
	Expires metav1.Time `json:"expires"`
}

// RolloutGroupStatus says how far the group is and what blocks it.
type RolloutGroupStatus struct {
	duckv1.Status `json:",inline"`

	// Replicas is the sum over the zones.
	// +optional
	Replicas int32 `json:"replicas"`
	// UpdatedReplicas is the sum over the zones.
	// +optional
	UpdatedReplicas int32 `json:"updatedReplicas"`
	// ReadyReplicas is the sum over the zones.
	// +optional
	ReadyReplicas int32 `json:"readyReplicas"`

	// WaitingSince is when the group last made progress. The progress deadline runs from it.
	// It is absent while the group is ready, paused or soaking.
	// +optional
	WaitingSince *metav1.Time `json:"waitingSince,omitempty"`

	// Zones are the StatefulSets, in the order in which they are rolled.
	// +optional
	// +listType=atomic
	Zones []ZoneStatus `json:"zones,omitempty"`
}

// ZoneStatus describes one StatefulSet.
type ZoneStatus struct {
	Name string `json:"name"`
	// Generation is the StatefulSet's generation that this entry describes.
	Generation int64 `json:"generation"`
	// Revision is the StatefulSet's update revision.
	// +optional
	Revision string `json:"revision,omitempty"`

	// Replicas is the StatefulSet's spec.replicas.
	Replicas int32 `json:"replicas"`
	// TargetReplicas is what its leader or reference asks for, where that differs.
	// +optional
	TargetReplicas *int32 `json:"targetReplicas,omitempty"`
	// UpdatedReplicas counts the pods that have Revision.
	UpdatedReplicas int32 `json:"updatedReplicas"`
	// ReadyReplicas counts the pods that are ready and staying.
	ReadyReplicas int32 `json:"readyReplicas"`

	// SettledAt is since when all pods have been ready on Revision. A soak runs from it.
	// +optional
	SettledAt *metav1.Time `json:"settledAt,omitempty"`

	// Scaling says why the zone does not have TargetReplicas.
	// +optional
	Scaling string `json:"scaling,omitempty"`
	// Warnings name the labels and annotations that are wrong.
	// +optional
	// +listType=atomic
	Warnings []string `json:"warnings,omitempty"`
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// RolloutGroupList is a list of RolloutGroups.
type RolloutGroupList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []RolloutGroup `json:"items"`
}
