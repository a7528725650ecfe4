//go:build e2e

package monitoring

import (
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/crd/apis/certificates/v1alpha1"
	"ebbtide.dev/serving/internal/crd/client/clientset/versioned"
	"ebbtide.dev/serving/internal/protocol/certsecret/certtest"
	"ebbtide.dev/serving/internal/serving/certificates"
	"ebbtide.dev/serving/test/internal/harness"
)

// addCertificate gives the metrics of certificates a series each, until the Service is deleted. It writes the
// HostCertificate itself, since turning certificates on would disturb other tests.
// An admin's Secret covers the host, so nothing is ordered.
func addCertificate(e *harness.Env, service string) {
	host, secrets := e.Namespace+".test", e.Kube.CoreV1().Secrets(harness.SystemNamespace)
	secret := harness.Create(e, secrets, &corev1.Secret{
		ObjectMeta: metav1.ObjectMeta{Name: "default-certificate-" + e.Namespace},
		Data:       certtest.Pair(time.Now().Add(-time.Minute), time.Now().Add(time.Hour), host),
	})
	e.T.Cleanup(func() { e.Must(secrets.Delete(e.Ctx, secret.Name, metav1.DeleteOptions{})) })

	owner := harness.Get(e, e.Services(), service)
	harness.Create(e, versioned.NewForConfigOrDie(e.REST).CertificatesV1alpha1().HostCertificates(e.Namespace), &v1alpha1.HostCertificate{
		ObjectMeta: metav1.ObjectMeta{
			Name:            certificates.Name(host),
			OwnerReferences: []metav1.OwnerReference{{APIVersion: "serving.knative.dev/v1", Kind: "Service", Name: owner.Name, UID: owner.UID}},
		},
		Spec: v1alpha1.HostCertificateSpec{Host: host, Class: string(config.ClassCertManager)},
	})
}
