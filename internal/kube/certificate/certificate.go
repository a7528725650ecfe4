// Package certificate keeps a webhook's certificate in a Secret, and its CA in webhook configurations.
// It registers no informer, so the controller and zones can share it.
//
// The certificate controller of knative.dev/pkg replaces certificate and CA at the same moment, does not notice a
// wrong name, and needs a resync to notice an expiry. Each of those is an outage for a webhook that fails closed.
// Here the next certificate's CA is published before that certificate is used.
package certificate

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"fmt"
	"maps"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1client "k8s.io/client-go/kubernetes/typed/core/v1"
	certresources "knative.dev/pkg/webhook/certificates/resources"
)

const (
	renewBefore = 30 * 24 * time.Hour
	// overlap is how long API servers get to learn of the successor's CA.
	overlap = time.Hour
	// switchBeforeExpiry is the latest moment to switch to the next certificate, even if that shortens the overlap.
	switchBeforeExpiry = time.Minute

	nextKey  = "next-" + certresources.ServerKey
	nextCert = "next-" + certresources.ServerCert
)

// Issuer makes the certificates of one core Service, which is in the namespace of their Secret.
type Issuer struct {
	Service  string
	Lifetime time.Duration
}

// Bundle returns the CAs that API servers must trust. It is empty until a certificate has been issued.
func Bundle(secret *corev1.Secret) []byte { return secret.Data[certresources.CACert] }

// Sync renews the certificate in secret if that is due. It returns how long to wait before calling it again. After a
// write it returns 0, because the watch event triggers the next call.
func (i Issuer) Sync(ctx context.Context, client corev1client.SecretsGetter, secret *corev1.Secret) (time.Duration, error) {
	data, wait, err := i.renew(ctx, secret.Data, secret.Namespace, time.Now())
	if err == nil && data != nil {
		secret = secret.DeepCopy()
		secret.Data = data
		_, err = client.Secrets(secret.Namespace).Update(ctx, secret, metav1.UpdateOptions{})
	}
	if err = unlessRaced(err); err != nil {
		return 0, fmt.Errorf("renew the certificate in %s: %w", secret.Name, err)
	}
	return wait, nil
}

// renew returns new data for the Secret, or else nil and how long the present data stays good.
func (i Issuer) renew(ctx context.Context, data map[string][]byte, namespace string, now time.Time) (map[string][]byte, time.Duration, error) {
	host, cas := i.Service+"."+namespace+".svc", data[certresources.CACert]
	current, currentCA := usable(data[certresources.ServerCert], data[certresources.ServerKey], cas, host, now)
	next, _ := usable(data[nextCert], data[nextKey], cas, host, now)
	if current != nil {
		wait := current.NotAfter.Sub(now) - renewBefore
		if wait <= 0 && next != nil {
			wait = min(next.NotBefore.Sub(now)+overlap, current.NotAfter.Sub(now)-switchBeforeExpiry)
		}
		if wait > 0 {
			return nil, wait, nil
		}
	}
	if next != nil {
		return serving(data[nextKey], data[nextCert], cas), 0, nil
	}

	key, cert, ca, err := certresources.CreateCerts(ctx, i.Service, namespace, now.Add(i.Lifetime))
	if err != nil {
		return nil, 0, err
	}
	if current == nil {
		return serving(key, cert, ca), 0, nil
	}
	data = maps.Clone(data)
	data[nextKey], data[nextCert] = key, cert
	data[certresources.CACert] = slices.Concat(ca, pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: currentCA.Raw}))
	return data, 0, nil
}

func serving(key, cert, cas []byte) map[string][]byte {
	return map[string][]byte{certresources.ServerKey: key, certresources.ServerCert: cert, certresources.CACert: cas}
}

// usable returns the certificate and its CA if an API server that trusts cas would accept it, and else nil.
func usable(cert, key, cas []byte, host string, now time.Time) (leaf, ca *x509.Certificate) {
	pair, err := tls.X509KeyPair(cert, key)
	roots := x509.NewCertPool()
	if err != nil || !roots.AppendCertsFromPEM(cas) {
		return nil, nil
	}
	// The replica that issued it may have a clock ahead of ours.
	if now.Before(pair.Leaf.NotBefore) {
		now = pair.Leaf.NotBefore
	}
	chains, err := pair.Leaf.Verify(x509.VerifyOptions{DNSName: host, Roots: roots, CurrentTime: now})
	if err != nil {
		return nil, nil
	}
	return pair.Leaf, chains[0][len(chains[0])-1]
}
