package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +genclient
// +genclient:noStatus
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
// +kubebuilder:printcolumn:name="Authority",type=string,JSONPath=".authority"

// OrderLedger records what has lately been ordered from one certificate authority. An order is entered before it is
// placed, so neither a restart nor deleting and creating a Service again gets past a back-off or a quota.
type OrderLedger struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// Authority is the URL of an ACME directory.
	Authority string `json:"authority"`

	// +optional
	Hosts []HostOrders `json:"hosts,omitempty"`
}

// HostOrders is what one namespace has ordered for one host.
type HostOrders struct {
	Namespace string `json:"namespace"`
	Host      string `json:"host"`

	// FirstOrdered is when the host was ordered while it had no certificate. It counts against its domain for a week.
	// +optional
	FirstOrdered *metav1.Time `json:"firstOrdered,omitempty"`

	// Ordered holds the times of the orders of the last three hours, and always that of the latest.
	// +kubebuilder:validation:MinItems=1
	Ordered []metav1.Time `json:"ordered"`

	// Replaces is the serial number of the certificate that the latest order was to replace.
	// +optional
	Replaces string `json:"replaces,omitempty"`

	// Attempts counts the orders in a row that had the same Replaces. The back-off grows with it.
	Attempts int32 `json:"attempts"`

	// Failure is the authority's word on the latest order, if that failed.
	// +optional
	Failure string `json:"failure,omitempty"`

	// RetryAfter is the time before which the authority asked for no other order.
	// +optional
	RetryAfter *metav1.Time `json:"retryAfter,omitempty"`
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// OrderLedgerList is a list of OrderLedgers.
type OrderLedgerList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []OrderLedger `json:"items"`
}
