package zonewebhook

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"encoding/pem"
	"maps"
	"slices"
	"time"

	certresources "knative.dev/pkg/webhook/certificates/resources"
)

// The certificate controller of knative.dev/pkg swaps certificate and CA at once, and ignores a wrong
// name. Webhooks that fail closed can afford neither, so here a successor is trusted before it is used.
const (
	lifetime    = 365 * 24 * time.Hour
	renewBefore = 30 * 24 * time.Hour
	// overlap is how long API servers get to learn of the successor's CA.
	overlap = time.Hour

	nextKey  = "next-" + certresources.ServerKey
	nextCert = "next-" + certresources.ServerCert
)

// renew returns what the Secret should hold now, or nil if it does, and when to ask again.
func renew(ctx context.Context, data map[string][]byte, service, namespace string, now time.Time) (_ map[string][]byte, again time.Time, _ error) {
	host, cas := service+"."+namespace+".svc", data[certresources.CACert]
	current := usable(data[certresources.ServerCert], data[certresources.ServerKey], cas, host, now)
	next := usable(data[nextCert], data[nextKey], cas, host, now)
	switch {
	case current != nil && now.Before(current.NotAfter.Add(-renewBefore)):
		return nil, current.NotAfter.Add(-renewBefore), nil
	case current != nil && next != nil && now.Before(next.NotBefore.Add(overlap)):
		return nil, next.NotBefore.Add(overlap), nil
	case next != nil:
		return map[string][]byte{certresources.ServerKey: data[nextKey], certresources.ServerCert: data[nextCert], certresources.CACert: cas}, now, nil
	}

	key, cert, ca, err := certresources.CreateCerts(ctx, service, namespace, now.Add(lifetime))
	if err != nil {
		return nil, now, err
	}
	if current == nil {
		return map[string][]byte{certresources.ServerKey: key, certresources.ServerCert: cert, certresources.CACert: ca}, now, nil
	}
	// The newest CA comes first in a bundle, so that is the one that signed the current certificate.
	currentCA, _ := pem.Decode(cas)
	data = maps.Clone(data)
	data[nextKey], data[nextCert], data[certresources.CACert] = key, cert, slices.Concat(ca, pem.EncodeToMemory(currentCA))
	return data, now, nil
}

// usable returns the certificate if an API server that trusts these CAs would accept it, and else nil.
func usable(cert, key, cas []byte, host string, now time.Time) *x509.Certificate {
	pair, err := tls.X509KeyPair(cert, key)
	roots := x509.NewCertPool()
	if err != nil || !roots.AppendCertsFromPEM(cas) {
		return nil
	}
	// The replica that issued it may have a clock ahead of ours.
	if now.Before(pair.Leaf.NotBefore) {
		now = pair.Leaf.NotBefore
	}
	if _, err := pair.Leaf.Verify(x509.VerifyOptions{DNSName: host, Roots: roots, CurrentTime: now}); err != nil {
		return nil
	}
	return pair.Leaf
}
