package certificates

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	secretinformer "knative.dev/pkg/injection/clients/namespacedkube/informers/core/v1/secret"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/kube/requeue"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/certsecret"
)

// Admins finds the certificates that an admin has brought, as gateways do.
type Admins struct{ byName watch.Index[*corev1.Secret] }

// NewAdmins indexes them, and calls changed for each state of each.
func NewAdmins(ctx context.Context, changed func(*corev1.Secret)) Admins {
	secrets := secretinformer.Get(ctx)
	watch.Each(secrets, func(secret *corev1.Secret) {
		if certsecret.IsAdmins(secret.Name) {
			changed(secret)
		}
	})
	return Admins{watch.NewIndex(secrets, "admins-host", func(secret *corev1.Secret) (names []string) {
		if !certsecret.IsAdmins(secret.Name) {
			return nil
		}
		if pair, err := tls.X509KeyPair(secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey]); err == nil {
			for _, name := range pair.Leaf.DNSNames {
				names = append(names, strings.ToLower(name))
			}
		}
		return names
	})}
}

// Covering returns the longest-lived certificate that is valid for a host now, or nil. Recheck is how soon one that covers
// the host becomes valid or expires, or 0.
func (a Admins) Covering(host string, now time.Time) (secret *corev1.Secret, leaf *x509.Certificate, recheck time.Duration) {
	for _, candidate := range append(a.byName.Get(host), a.byName.Get(certsecret.Wildcard(host))...) {
		parsed := Leaf(candidate.Data[corev1.TLSCertKey])
		if parsed == nil {
			continue
		}
		recheck = requeue.Soonest(recheck, parsed.NotBefore.Sub(now), parsed.NotAfter.Sub(now))
		if ValidAt(parsed, now) && (leaf == nil || parsed.NotAfter.After(leaf.NotAfter)) {
			secret, leaf = candidate, parsed
		}
	}
	return secret, leaf, recheck
}

// verdict is for a host that redirects to HTTPS, and for which nothing is ordered.
func (a Admins) verdict(host string, now time.Time, recheck time.Duration) (conditions.Verdict, time.Duration) {
	secret, _, changesIn := a.Covering(host, now)
	if recheck = requeue.Soonest(recheck, changesIn); secret != nil {
		return conditions.True(), recheck
	}
	return conditions.False(ReasonNotReady, "There is none that is valid, yet plain HTTP is redirected to HTTPS. Turn the redirect off, or have "+
		"one ordered with external-domain-tls in %s. An admin can also bring one in a Secret %s-NAME or, if a load balancer ends TLS, "+
		"set trusted-proxies in %s.", config.NetworkName, certsecret.Default, config.GatewayName), recheck
}

// Leaf returns the first certificate of a chain in PEM, or nil.
func Leaf(chain []byte) *x509.Certificate {
	for block, rest := pem.Decode(chain); block != nil; block, rest = pem.Decode(rest) {
		if block.Type == "CERTIFICATE" {
			leaf, _ := x509.ParseCertificate(block.Bytes)
			return leaf
		}
	}
	return nil
}

// ValidAt reports whether there is a certificate, and a time is within its life.
func ValidAt(leaf *x509.Certificate, t time.Time) bool {
	return leaf != nil && !t.Before(leaf.NotBefore) && t.Before(leaf.NotAfter)
}
