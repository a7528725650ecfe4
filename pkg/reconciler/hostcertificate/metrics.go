package hostcertificate

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/types"
	corelisters "k8s.io/client-go/listers/core/v1"

	listers "ebbtide.dev/serving/internal/crd/client/listers/certificates/v1alpha1"
	"ebbtide.dev/serving/internal/metrics"
	"ebbtide.dev/serving/internal/protocol/certsecret"
	"ebbtide.dev/serving/internal/serving/certificates"
)

var (
	expiry = metrics.Gauge("ebbtide_certificate_expiry_timestamp_seconds",
		"When a host's certificate expires.", "namespace_name", "host")
	failing = metrics.Gauge("ebbtide_certificate_failing",
		"1 while something holds up a host's first certificate or its renewal, and otherwise 0.", "namespace_name", "host")
	adminsExpiry = metrics.Gauge("ebbtide_default_certificate_expiry_timestamp_seconds",
		"When a certificate that an admin has brought expires.", "secret")
)

type leader interface {
	IsLeaderFor(types.NamespacedName) bool
}

// source writes an object's metrics on the replica that leads for it.
type source struct {
	leader
	certificates listers.HostCertificateLister
	secrets      corelisters.SecretNamespaceLister
}

func (s source) write(sink metrics.Sink) {
	all, _ := s.certificates.List(labels.Everything()) // A cache never fails.
	for _, c := range all {
		if !s.IsLeaderFor(types.NamespacedName{Namespace: c.Namespace, Name: c.Name}) {
			continue
		}
		if c.Status.NotAfter != nil {
			sink.Value(expiry, float64(c.Status.NotAfter.Unix()), c.Namespace, c.Spec.Host)
		}
		var isFailing float64
		if c.Trouble() != nil {
			isFailing = 1
		}
		sink.Value(failing, isFailing, c.Namespace, c.Spec.Host)
	}

	secrets, _ := s.secrets.List(labels.Everything())
	for _, secret := range secrets {
		if certsecret.IsAdmins(secret.Name) && s.IsLeaderFor(types.NamespacedName{Namespace: secret.Namespace, Name: secret.Name}) {
			if leaf := certificates.Leaf(secret.Data[corev1.TLSCertKey]); leaf != nil {
				sink.Value(adminsExpiry, float64(leaf.NotAfter.Unix()), secret.Name)
			}
		}
	}
}
