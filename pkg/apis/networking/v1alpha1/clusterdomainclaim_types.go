package v1alpha1

import metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

// +genclient
// +genclient:nonNamespaced
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
// +kubebuilder:resource:scope=Cluster,shortName=cdc,categories=knative-internal;networking
// +kubebuilder:metadata:labels="knative.dev/crd-install=true"
// +kubebuilder:subresource:status

// ClusterDomainClaim lets one namespace map the domain in its name.
type ClusterDomainClaim struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	Spec ClusterDomainClaimSpec `json:"spec"`
}

// ClusterDomainClaimSpec says who holds the domain.
type ClusterDomainClaimSpec struct {
	// Namespace may create a DomainMapping for the domain.
	Namespace string `json:"namespace"`
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// ClusterDomainClaimList is a list of ClusterDomainClaims.
type ClusterDomainClaimList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []ClusterDomainClaim `json:"items"`
}
