package v1alpha1

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
)

// SchemeGroupVersion names this API.
var SchemeGroupVersion = schema.GroupVersion{Group: "certificates.ebbtide.dev", Version: "v1alpha1"}

// Resource qualifies a resource name with this API's group.
func Resource(resource string) schema.GroupResource {
	return SchemeGroupVersion.WithResource(resource).GroupResource()
}

// AddToScheme registers this API's kinds.
func AddToScheme(scheme *runtime.Scheme) error {
	scheme.AddKnownTypes(SchemeGroupVersion, &HostCertificate{}, &HostCertificateList{}, &OrderLedger{}, &OrderLedgerList{})
	metav1.AddToGroupVersion(scheme, SchemeGroupVersion)
	return nil
}

// GetGroupVersionKind implements kmeta.OwnerRefable.
func (*HostCertificate) GetGroupVersionKind() schema.GroupVersionKind {
	return SchemeGroupVersion.WithKind("HostCertificate")
}
