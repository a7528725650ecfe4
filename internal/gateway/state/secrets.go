package state

import (
	"crypto/tls"

	"go.uber.org/zap"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"

	"ebbtide.dev/serving/internal/gateway/certstore"
	"ebbtide.dev/serving/internal/protocol/report"
)

// setSecret loads the identity, an entry of the certificate store, or a DomainMapping's certificate. If the Secret
// cannot be read, its previous version stays in use.
func (s *State) setSecret(name cache.ObjectName, secret *corev1.Secret) {
	var err error
	switch {
	case name.Name == report.IdentitySecret:
		err = s.setIdentity(secret)
	case certstore.Holds(name.Name):
		err = s.setInCertStore(name.Name, secret)
	case secret == nil:
		s.certificates.Delete(name.Name)
	case secret.Data[corev1.TLSCertKey] != nil:
		var cert tls.Certificate
		if cert, err = tls.X509KeyPair(secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey]); err == nil {
			s.certificates.Store(name.Name, &cert)
		}
	}
	if err != nil {
		s.log.Error("Secret does not hold a matching tls.crt and tls.key", zap.Stringer("secret", name), zap.Error(err))
	}
	for _, mapping := range s.mappings {
		if mapping.Certificate == name.Name {
			s.reportRouting(mapping)
		}
	}
}

// Identity returns the key pair that gateways and controllers share, or nil if there is none yet.
func (s *State) Identity() *report.Identity { return s.identity.Load() }

func (s *State) setIdentity(secret *corev1.Secret) error {
	if secret == nil {
		return nil // The old one serves until the controller has made another.
	}
	id, err := report.ParseIdentity(secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey])
	if err == nil {
		s.identity.Store(id)
	}
	return err
}

// PeerTLS configures the listener for other gateways.
func (s *State) PeerTLS() *tls.Config {
	return &tls.Config{
		GetConfigForClient: func(*tls.ClientHelloInfo) (*tls.Config, error) {
			id := s.identity.Load()
			if id == nil {
				return nil, report.ErrNoIdentity
			}
			return id.TLS("h2", "http/1.1"), nil
		},
	}
}
