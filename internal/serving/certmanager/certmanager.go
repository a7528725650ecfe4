// Package certmanager holds the parts of cert-manager's kinds that Ebbtide uses, and their caches. cert-manager may be
// installed or removed at any time.
//
// The types lack most fields, so an object is changed only by a patch.
package certmanager

import (
	"encoding/json"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/kube/optional"
)

var (
	// Version is that of Certificates and issuers.
	Version     = schema.GroupVersion{Group: config.CertManagerGroup, Version: "v1"}
	acmeVersion = schema.GroupVersion{Group: "acme." + config.CertManagerGroup, Version: "v1"}
)

// These return the caches from a context.
var (
	Certificates   = optional.Register[Certificate](Version.WithResource("certificates"))
	Issuers        = optional.Register[Issuer](Version.WithResource("issuers"))
	ClusterIssuers = optional.Register[Issuer](Version.WithResource("clusterissuers"))
	Challenges     = optional.Register[Challenge](acmeVersion.WithResource("challenges"))
)

// Certificate asks cert-manager to keep a certificate in a Secret.
type Certificate struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Spec   CertificateSpec   `json:"spec"`
	Status CertificateStatus `json:"status,omitzero"`
}

// CertificateSpec is what is asked for.
type CertificateSpec struct {
	CommonName string           `json:"commonName,omitempty"`
	DNSNames   []string         `json:"dnsNames,omitempty"`
	SecretName string           `json:"secretName"`
	IssuerRef  config.IssuerRef `json:"issuerRef"`
}

// CertificateStatus describes what is in the Secret.
type CertificateStatus struct {
	Conditions Conditions `json:"conditions,omitempty"`
	NotAfter   string     `json:"notAfter,omitempty"`
	// Revision rises with each issuance.
	Revision int64 `json:"revision,omitempty"`
}

// Issuer is an Issuer or a ClusterIssuer.
type Issuer struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		ACME struct {
			// Server is "" if the issuer does not use ACME.
			Server string `json:"server,omitempty"`
		} `json:"acme"`
	} `json:"spec"`
	Status struct {
		Conditions Conditions `json:"conditions,omitempty"`
	} `json:"status"`
}

// Challenge is an authority's challenge for one host.
type Challenge struct {
	metav1.TypeMeta   `json:",inline"`
	metav1.ObjectMeta `json:"metadata"`

	Spec struct {
		Type string `json:"type"`
		// DNSName lacks the "*." of a wildcard.
		DNSName string `json:"dnsName"`
		Token   string `json:"token"`
		// Key is the whole answer to an HTTP-01 challenge.
		Key string `json:"key"`
	} `json:"spec"`
	Status struct {
		// Reason is cert-manager's or the authority's word on the challenge.
		Reason string `json:"reason,omitempty"`
	} `json:"status"`
}

// Condition is one of a status.
type Condition struct {
	Type    string                 `json:"type"`
	Status  metav1.ConditionStatus `json:"status"`
	Reason  string                 `json:"reason,omitempty"`
	Message string                 `json:"message,omitempty"`
}

// Conditions are those of one status.
type Conditions []Condition

// Get returns a condition, which is zero if it is absent.
func (all Conditions) Get(kind string) Condition {
	if i := slices.IndexFunc(all, func(c Condition) bool { return c.Type == kind }); i >= 0 {
		return all[i]
	}
	return Condition{}
}

// DeepCopyObject implements runtime.Object.
func (c *Certificate) DeepCopyObject() runtime.Object { return deepCopy(c) }

// DeepCopyObject implements runtime.Object.
func (i *Issuer) DeepCopyObject() runtime.Object { return deepCopy(i) }

// DeepCopyObject implements runtime.Object.
func (c *Challenge) DeepCopyObject() runtime.Object { return deepCopy(c) }

// deepCopy may be slow, since nothing copies these objects in the ordinary course.
func deepCopy[T any](obj *T) *T {
	// They were read from JSON, so neither call fails.
	data, _ := json.Marshal(obj)
	copied := new(T)
	_ = json.Unmarshal(data, copied)
	return copied
}
