package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	duckv1 "knative.dev/pkg/apis/duck/v1"
)

// +genclient
// +genreconciler
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
// +kubebuilder:subresource:status
// +kubebuilder:resource:shortName=hcert
// +kubebuilder:printcolumn:name="Host",type=string,JSONPath=".spec.host"
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].status"
// +kubebuilder:printcolumn:name="Expires",type=string,JSONPath=".status.notAfter"
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=".status.conditions[?(@.type=='UpToDate')].reason"

// HostCertificate says that a namespace needs a certificate for a host, and how far that has got. Its owners are the
// objects that use it. The certificate and its key are in a Secret of the gateways' namespace.
type HostCertificate struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec HostCertificateSpec `json:"spec"`
	// +optional
	Status HostCertificateStatus `json:"status,omitempty"`
}

// HostCertificateSpec says what to get, and from where.
type HostCertificateSpec struct {
	// Host is in lower case, and may be a wildcard.
	// +kubebuilder:validation:MaxLength=253
	// +kubebuilder:validation:Pattern=`^(\*\.)?[a-z0-9][-.a-z0-9]*$`
	// +kubebuilder:validation:XValidation:rule="self == oldSelf",message="host cannot be changed"
	Host string `json:"host"`

	// Class chooses the issuer.
	// +kubebuilder:validation:Enum=acme.ebbtide.dev;cert-manager.certificate.networking.knative.dev
	Class string `json:"class"`
}

// HostCertificateStatus is the observed state of a HostCertificate.
type HostCertificateStatus struct {
	duckv1.Status `json:",inline"`

	// NotBefore and NotAfter bound the life of the latest certificate.
	// +optional
	NotBefore *metav1.Time `json:"notBefore,omitempty"`
	// +optional
	NotAfter *metav1.Time `json:"notAfter,omitempty"`
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// HostCertificateList is a list of HostCertificates.
type HostCertificateList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []HostCertificate `json:"items"`
}
