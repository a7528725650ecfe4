package v1beta1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"
)

// +genclient
// +genreconciler
// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object
// +kubebuilder:subresource:status
// +kubebuilder:resource:shortName=dm,categories=all;knative;serving
// +kubebuilder:metadata:labels="knative.dev/crd-install=true"
// +kubebuilder:printcolumn:name="URL",type=string,JSONPath=".status.url"
// +kubebuilder:printcolumn:name="Ready",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].status"
// +kubebuilder:printcolumn:name="Reason",type=string,JSONPath=".status.conditions[?(@.type=='Ready')].reason"

// DomainMapping serves the host in its name from an object in its namespace.
type DomainMapping struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata,omitempty"`

	// +optional
	Spec DomainMappingSpec `json:"spec,omitempty"`
	// +optional
	Status DomainMappingStatus `json:"status,omitempty"`
}

// DomainMappingSpec says what serves the host.
type DomainMappingSpec struct {
	// Ref is an object with an address inside the cluster, or a core Service.
	Ref duckv1.KReference `json:"ref"`

	// TLS makes gateways serve the host over HTTPS.
	// +optional
	TLS *SecretTLS `json:"tls,omitempty"`
}

// SecretTLS names a certificate.
type SecretTLS struct {
	// SecretName is a TLS Secret in the DomainMapping's namespace.
	SecretName string `json:"secretName"`
}

// DomainMappingStatus is the observed state of a DomainMapping.
type DomainMappingStatus struct {
	duckv1.Status `json:",inline"`

	// +optional
	URL *apis.URL `json:"url,omitempty"`

	// +optional
	Address *duckv1.Addressable `json:"address,omitempty"`

	// Routing is what gateways serve. It is absent while the mapping may not have its host.
	// +optional
	Routing *Routing `json:"routing,omitempty"`
}

// Routing tells gateways where a mapped host's requests go.
type Routing struct {
	// Version rises with each change to Routing. Gateways report the one they serve.
	Version int64 `json:"version"`

	// Since is when the host was claimed. Of two claims on one name the older holds.
	Since metav1.MicroTime `json:"since"`

	// Target is the host name inside the cluster, in the mapping's namespace, that gets the requests.
	Target string `json:"target"`

	// ClusterIP is set if Target is a plain core Service and not a Route's host. Gateways dial it on
	// port 80. They dial no name, since the Service's owner could make that lead anywhere.
	// +optional
	ClusterIP string `json:"clusterIP,omitempty"`

	// Certificate names the copy of the TLS Secret in the gateways' namespace.
	// +optional
	Certificate string `json:"certificate,omitempty"`

	// RedirectToHTTPS answers plain HTTP on the public listener with a redirect.
	// +optional
	RedirectToHTTPS bool `json:"redirectToHTTPS,omitempty"`
}

// +k8s:deepcopy-gen:interfaces=k8s.io/apimachinery/pkg/runtime.Object

// DomainMappingList is a list of DomainMappings.
type DomainMappingList struct {
	metav1.TypeMeta `json:",inline"`
	metav1.ListMeta `json:"metadata,omitempty"`

	Items []DomainMapping `json:"items"`
}
