package statuscas

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/crd/apis/certificates/v1alpha1"
	"ebbtide.dev/serving/internal/crd/client/clientset/versioned"
	typed "ebbtide.dev/serving/internal/crd/client/clientset/versioned/typed/certificates/v1alpha1"
	"ebbtide.dev/serving/internal/crd/client/injection/client"
)

// WithCertificates is With for HostCertificates, which have a clientset of their own.
func WithCertificates(ctx context.Context) context.Context {
	return context.WithValue(ctx, client.Key{}, certificatesClientset{client.Get(ctx), newWriter()})
}

type certificatesClientset struct {
	versioned.Interface
	writer
}

func (c certificatesClientset) CertificatesV1alpha1() typed.CertificatesV1alpha1Interface {
	return casCertificates{c.Interface.CertificatesV1alpha1(), c.writer}
}

type casCertificates struct {
	typed.CertificatesV1alpha1Interface
	writer
}

func (c casCertificates) HostCertificates(namespace string) typed.HostCertificateInterface {
	return casHostCertificate{c.CertificatesV1alpha1Interface.HostCertificates(namespace), c.writer}
}

type casHostCertificate struct {
	typed.HostCertificateInterface
	writer
}

func (c casHostCertificate) UpdateStatus(ctx context.Context, obj *v1alpha1.HostCertificate, opts metav1.UpdateOptions) (*v1alpha1.HostCertificate, error) {
	return compareAndSwap(ctx, c.writer, obj, opts, c.HostCertificateInterface.UpdateStatus)
}
