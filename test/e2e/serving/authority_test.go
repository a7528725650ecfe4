//go:build e2e

package serving

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/test/internal/harness"
)

// testAuthority is a certificate authority that lives for one test.
type testAuthority struct {
	root tls.Certificate
	pool *x509.CertPool
}

func newAuthority(t testing.TB) *testAuthority {
	t.Helper()
	root := signCertificate(t, &x509.Certificate{
		Subject: pkix.Name{CommonName: t.Name()}, IsCA: true, BasicConstraintsValid: true, KeyUsage: x509.KeyUsageCertSign,
	}, nil)
	authority := &testAuthority{root: root, pool: x509.NewCertPool()}
	authority.pool.AddCert(root.Leaf)
	return authority
}

func (a *testAuthority) issue(t testing.TB, host string) tls.Certificate {
	t.Helper()
	return signCertificate(t, &x509.Certificate{DNSNames: []string{host}}, &a.root)
}

// signCertificate signs with the new certificate's own key if there is no issuer.
func signCertificate(t testing.TB, template *x509.Certificate, issuer *tls.Certificate) tls.Certificate {
	t.Helper()
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		t.Fatal(err)
	}
	if issuer == nil {
		issuer = &tls.Certificate{Leaf: template, PrivateKey: key}
	}
	template.NotBefore, template.NotAfter = time.Now().Add(-time.Hour), time.Now().Add(time.Hour)
	der, signErr := x509.CreateCertificate(rand.Reader, template, issuer.Leaf, key.Public(), issuer.PrivateKey)
	leaf, parseErr := x509.ParseCertificate(der)
	if err := errors.Join(signErr, parseErr); err != nil {
		t.Fatal(err)
	}
	return tls.Certificate{Certificate: [][]byte{der}, PrivateKey: key, Leaf: leaf}
}

// putCertificate creates or renews a TLS Secret, as cert-manager does.
func putCertificate(e *harness.Env, namespace, name string, certificate tls.Certificate) {
	e.T.Helper()
	key, err := x509.MarshalPKCS8PrivateKey(certificate.PrivateKey)
	e.Must(err)
	secret := &corev1.Secret{ObjectMeta: metav1.ObjectMeta{Name: name}, Type: corev1.SecretTypeTLS, Data: map[string][]byte{
		corev1.TLSCertKey:       pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certificate.Leaf.Raw}),
		corev1.TLSPrivateKeyKey: pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: key}),
	}}
	secrets := e.Kube.CoreV1().Secrets(namespace)
	if _, err = secrets.Create(e.Ctx, secret, metav1.CreateOptions{}); apierrors.IsAlreadyExists(err) {
		_, err = secrets.Update(e.Ctx, secret, metav1.UpdateOptions{})
	}
	e.Must(err)
}
