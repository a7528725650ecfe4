// Package resources builds what a DomainMapping needs outside its own namespace.
package resources

import (
	"crypto/sha256"
	"fmt"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/api/keys"
	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
)

// MakeClaim returns the claim that gives a mapping's host to its namespace.
func MakeClaim(mapping *v1beta1.DomainMapping) *networkingv1alpha1.ClusterDomainClaim {
	return &networkingv1alpha1.ClusterDomainClaim{
		ObjectMeta: metav1.ObjectMeta{Name: mapping.Name},
		Spec:       networkingv1alpha1.ClusterDomainClaimSpec{Namespace: mapping.Namespace},
	}
}

// CertificateCopyName is a hash, so that no choice of names lets one tenant's copy be another's.
func CertificateCopyName(mapping types.NamespacedName) string {
	sum := sha256.Sum256([]byte(mapping.String()))
	return fmt.Sprintf("domain-mapping-%x", sum[:16])
}

// MakeCertificateCopy returns the gateways' copy of a mapping's Secret: its certificate and key alone.
func MakeCertificateCopy(mapping types.NamespacedName, source *corev1.Secret) *corev1.Secret {
	return &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{
			Namespace:   system.Namespace(),
			Name:        CertificateCopyName(mapping),
			Annotations: map[string]string{keys.DomainMapping: mapping.String()},
		},
		Type: corev1.SecretTypeTLS,
		Data: map[string][]byte{
			corev1.TLSCertKey:       source.Data[corev1.TLSCertKey],
			corev1.TLSPrivateKeyKey: source.Data[corev1.TLSPrivateKeyKey],
		},
	}
}

// MappingOf returns the DomainMapping for which a Secret is a copy, if it is one.
func MappingOf(secret *corev1.Secret) (types.NamespacedName, bool) {
	name, err := cache.ParseObjectName(secret.Annotations[keys.DomainMapping])
	return name.AsNamespacedName(), err == nil && secret.Name == CertificateCopyName(name.AsNamespacedName())
}
