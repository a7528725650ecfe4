// Package certstore holds the certificates that the controller has had issued, those that an admin has brought, and the
// answers to HTTP-01 challenges. A look-up costs the same however many there are.
package certstore

import (
	"crypto/tls"
	"slices"
	"strings"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/protocol/certsecret"
)

// Store may be read at any time. Its zero value is empty.
type Store struct {
	mu      sync.RWMutex
	secrets map[string]*entry // By the Secret's name.
	// byName holds entries under each name that they serve. An admin's are under the empty namespace.
	byName map[hostKey][]*entry
}

type hostKey struct{ namespace, host string }

// entry is one Secret. It never changes.
type entry struct {
	secret     string
	loaded     Loaded
	namespace  string
	names      []string
	challenges []certsecret.Challenge
	// certificate is nil until one has been issued.
	certificate         *tls.Certificate
	notBefore, notAfter time.Time
}

// Loaded is the version of a Secret that the Store holds. It is zero if the Store holds none.
type Loaded struct {
	UID     types.UID
	Version int64
}

// Holds reports whether the Secret of this name is one for a Store.
func Holds(name string) bool { return certsecret.HasName(name) || certsecret.IsAdmins(name) }

// Set loads a Secret, or with nil forgets it. If it cannot be read, its previous version stays in use.
func (s *Store) Set(name string, secret *corev1.Secret) (before, after Loaded, _ error) {
	next, err := parse(secret)

	s.mu.Lock()
	defer s.mu.Unlock()
	old := s.secrets[name]
	if old != nil {
		before = old.loaded
	}
	if err != nil {
		return before, before, err
	}
	if s.secrets == nil {
		s.secrets, s.byName = map[string]*entry{}, map[hostKey][]*entry{}
	}
	for _, key := range old.keys() {
		if s.byName[key] = slices.DeleteFunc(s.byName[key], func(e *entry) bool { return e == old }); len(s.byName[key]) == 0 {
			delete(s.byName, key)
		}
	}
	if next == nil {
		delete(s.secrets, name)
		return before, Loaded{}, nil
	}
	s.secrets[name] = next
	for _, key := range next.keys() {
		s.byName[key] = append(s.byName[key], next)
		// Of several for one name the longest-lived comes first, and every gateway picks the same.
		slices.SortFunc(s.byName[key], func(a, b *entry) int {
			if order := b.notAfter.Compare(a.notAfter); order != 0 {
				return order
			}
			return strings.Compare(a.secret, b.secret)
		})
	}
	return before, next.loaded, nil
}

// parse returns nil for a Secret that has nothing to serve.
func parse(secret *corev1.Secret) (*entry, error) {
	manifest, issued := certsecret.Read(secret)
	if secret == nil || manifest.Retired != nil || !issued && !certsecret.IsAdmins(secret.Name) {
		return nil, nil
	}
	e := &entry{
		secret: secret.Name, loaded: Loaded{secret.UID, manifest.Version},
		namespace: manifest.Namespace, names: []string{manifest.Host}, challenges: manifest.Challenges,
	}
	if issued && len(secret.Data[corev1.TLSCertKey]) == 0 {
		return e, nil
	}
	pair, err := tls.X509KeyPair(secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey])
	if err != nil {
		return nil, err
	}
	e.certificate, e.notBefore, e.notAfter = &pair, pair.Leaf.NotBefore, pair.Leaf.NotAfter
	if !issued {
		e.loaded.Version, e.names = e.notAfter.Unix(), nil
		for _, name := range pair.Leaf.DNSNames {
			e.names = append(e.names, strings.ToLower(name))
		}
	}
	pair.Leaf = nil // A handshake does not need it, and it is half of a certificate's memory.
	return e, nil
}

func (e *entry) keys() (keys []hostKey) {
	if e != nil {
		for _, name := range e.names {
			keys = append(keys, hostKey{e.namespace, name})
		}
	}
	return keys
}

// Certificate returns the certificate for a normalized host, or nil. The namespace is the one that has the host,
// or "". A namespace's own comes before an admin's, and an exact name before a wildcard. One that is not valid now is
// returned only if no other fits.
func (s *Store) Certificate(namespace, host string, now time.Time) (found *tls.Certificate) {
	wildcard := certsecret.Wildcard(host)
	s.mu.RLock()
	defer s.mu.RUnlock()
	for _, key := range [...]hostKey{{namespace, host}, {namespace, wildcard}, {"", host}, {"", wildcard}} {
		for _, e := range s.byName[key] {
			switch {
			case e.certificate == nil:
			case !now.Before(e.notBefore) && now.Before(e.notAfter):
				return e.certificate
			case found == nil:
				found = e.certificate
			}
		}
	}
	if e := s.secrets[certsecret.Default]; found == nil && e != nil {
		return e.certificate
	}
	return found
}

// Answer returns a namespace's answer to a challenge for a host, or "". Managed says that the controller gets the
// host's certificate, so that no challenge for it can be the app's own.
func (s *Store) Answer(namespace, host, token string) (answer string, managed bool) {
	s.mu.RLock()
	defer s.mu.RUnlock()
	own := s.byName[hostKey{namespace, host}]
	for _, e := range slices.Concat(own, s.byName[hostKey{namespace, ""}]) {
		for _, c := range e.challenges {
			if c.Host == host && c.Token == token {
				return c.Answer, len(own) > 0
			}
		}
	}
	return "", len(own) > 0
}
