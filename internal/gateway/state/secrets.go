package state

import (
	"crypto/tls"
	"errors"

	"go.uber.org/zap"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"

	"ebbtide.dev/serving/internal/gateway/certstore"
	"ebbtide.dev/serving/internal/gateway/routing"
	"ebbtide.dev/serving/internal/protocol/certsecret"
	"ebbtide.dev/serving/internal/protocol/report"
)

// DefaultCertificate names the Secret for hosts that no other certificate fits.
const DefaultCertificate = certsecret.Default

// setSecret loads a certificate. If it cannot be read, the previous one stays in use.
func (s *State) setSecret(name cache.ObjectName, secret *corev1.Secret) {
	var err error
	switch {
	case name.Name == report.IdentitySecret:
		err = s.setIdentity(secret)
	case certstore.Holds(name.Name):
		err = s.setStored(name.Name, secret)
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

func (s *State) certificate(name string) *tls.Certificate {
	found, _ := s.certificates.Load(name)
	cert, _ := found.(*tls.Certificate)
	return cert
}

// PublicTLS configures the public TLS listener.
func (s *State) PublicTLS() *tls.Config {
	return &tls.Config{
		MinVersion: tls.VersionTLS12,
		GetCertificate: func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
			// With none, the client gets the alert "unrecognized name".
			return s.certificateFor(routing.Normalize(hello.ServerName)), nil
		},
	}
}

// PeerTLS configures the listener for other gateways.
func (s *State) PeerTLS() *tls.Config {
	return &tls.Config{
		GetConfigForClient: func(*tls.ClientHelloInfo) (*tls.Config, error) {
			id := s.identity.Load()
			if id == nil {
				return nil, errors.New("there is no Secret " + report.IdentitySecret + " yet")
			}
			return id.TLS("h2", "http/1.1"), nil
		},
	}
}
