package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
)

// +genclient
// +genreconciler:krshapedlogic=false
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
// +kubebuilder:printcolumn:name="Reserved",type=string,JSONPath=".spec.reservations[*].pod"
// +kubebuilder:printcolumn:name="Age",type=date,JSONPath=".metadata.creationTimestamp"

// DisruptionLedger records the disruptions that were approved in a namespace and do not show yet.
// Every approval is a compare-and-swap on it. It is internal: only Ebbtide writes it.
type DisruptionLedger struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +optional
	Spec DisruptionLedgerSpec `json:"spec,omitempty"`
}

// DisruptionLedgerSpec is the ledger's content.
type DisruptionLedgerSpec struct {
	// +optional
	// +listType=atomic
	Reservations []Reservation `json:"reservations,omitempty"`
	// +optional
	// +listType=atomic
	Cancellations []Cancellation `json:"cancellations,omitempty"`
	// +optional
	// +listType=atomic
	Sizes []Size `json:"sizes,omitempty"`
}

// Disruption is a way to take a pod down.
type Disruption string

// The disruptions that need a reservation.
const (
	DisruptionUpdate    Disruption = "Update"
	DisruptionEviction  Disruption = "Eviction"
	DisruptionDownscale Disruption = "Downscale"
)

// PodReference names one incarnation of a StatefulSet's pod.
type PodReference struct {
	Set string    `json:"set"`
	Pod string    `json:"pod"`
	UID types.UID `json:"uid"`
}

// Reservation is the right to take a pod down. While it stands, the pod counts as down.
type Reservation struct {
	PodReference `json:",inline"`

	For     Disruption  `json:"for"`
	Expires metav1.Time `json:"expires"`

	// Holder tells apart the attempts at a downscale, so that one that fails gives up only its own right.
	// +optional
	Holder string `json:"holder,omitempty"`
	// Generation is the StatefulSet's generation that a downscale was approved on.
	// +optional
	Generation int64 `json:"generation,omitempty"`
	// Prepared means that the pod may have been told to prepare for a downscale.
	// +optional
	Prepared bool `json:"prepared,omitempty"`
}

// Cancellation is a pod that was prepared for a downscale which did not happen, and has yet to be told.
type Cancellation struct {
	PodReference `json:",inline"`

	// +optional
	Attempts int32 `json:"attempts,omitempty"`
	// NotBefore is the time of the next attempt.
	NotBefore metav1.Time `json:"notBefore"`
	// InFlight means that, until NotBefore, a call may be under way which would undo a new preparation.
	// +optional
	InFlight bool `json:"inFlight,omitempty"`
}

// Size is a StatefulSet's last known spec.replicas, by which a downscale is noticed whoever makes it.
type Size struct {
	Set        string    `json:"set"`
	UID        types.UID `json:"uid"`
	Generation int64     `json:"generation"`
	Replicas   int32     `json:"replicas"`
	// Served is how many of the replicas have been in service. Those beyond come from an upscale that has not finished.
	Served int32 `json:"served"`
	// ShrunkAt is the last downscale, unless the StatefulSet's last-downscale annotation has it.
	// +optional
	ShrunkAt *metav1.Time `json:"shrunkAt,omitempty"`
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// DisruptionLedgerList is a list of DisruptionLedgers.
type DisruptionLedgerList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []DisruptionLedger `json:"items"`
}
