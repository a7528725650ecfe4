package state

import (
	"crypto/tls"
	"time"

	corev1 "k8s.io/api/core/v1"
)

// setStored loads a Secret of the certificate store, and reports the version that is served.
func (s *State) setStored(name string, secret *corev1.Secret) error {
	before, after, err := s.stored.Set(name, secret)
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

// certificateFor returns the certificate for a normalized host, or nil.
func (s *State) certificateFor(host string) *tls.Certificate {
	if cert := s.certificate(s.Table.Certificate(host)); cert != nil {
		return cert
	}
	return s.stored.Certificate(s.Table.Owner(host), host, time.Now())
}

// ChallengeAnswer returns the answer to an HTTP-01 challenge for a normalized host, or "". Only the namespace that has
// the host can give one. Managed says that no challenge for the host can be the app's own.
func (s *State) ChallengeAnswer(host, token string) (answer string, managed bool) {
	owner := s.Table.Owner(host)
	if owner == "" {
		return "", false
	}
	return s.stored.Answer(owner, host, token)
}
