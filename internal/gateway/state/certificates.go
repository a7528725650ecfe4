package state

import (
	"crypto/tls"
	"time"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/gateway/routing"
)

// setInCertStore loads a Secret of the certificate store, and reports the version that is served.
func (s *State) setInCertStore(name string, secret *corev1.Secret) error {
	before, after, err := s.certStore.Set(name, secret)
	if before == after {
		return err
	}
	if before.UID != "" && before.UID != after.UID {
		s.Publisher.SetRoute(before.UID, 0)
	}
	if after.UID != "" {
		s.Publisher.SetRoute(after.UID, after.Version)
	}
	s.Publisher.Flush()
	return err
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

// certificateFor returns the certificate for a normalized host, or nil.
func (s *State) certificateFor(host string) *tls.Certificate {
	if cert := s.certificate(s.Table.Certificate(host)); cert != nil {
		return cert
	}
	return s.certStore.Certificate(s.Table.NamespaceOf(host), host, time.Now())
}

// certificate returns the DomainMapping's certificate in the Secret of this name, or nil.
func (s *State) certificate(name string) *tls.Certificate {
	found, _ := s.certificates.Load(name)
	cert, _ := found.(*tls.Certificate)
	return cert
}

// ChallengeAnswer returns the answer to an HTTP-01 challenge for a normalized host, or "". Only the namespace that has
// the host can give one. Managed says that no challenge for the host can be the app's own.
func (s *State) ChallengeAnswer(host, token string) (answer string, managed bool) {
	namespace := s.Table.NamespaceOf(host)
	if namespace == "" {
		return "", false
	}
	return s.certStore.Answer(namespace, host, token)
}
