// Package certsecret is how certificates and answers to HTTP-01 challenges get from the controller to the gateways:
// in Secrets of the system namespace, which no tenant can read.
//
// Each such Secret speaks for one namespace. A gateway uses it only for hosts that the routing table gives to that
// namespace, so a Secret that is wrong or out of date can never serve or answer for another tenant's host.
package certsecret

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"strings"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// ChallengePath is followed by a challenge's token.
const ChallengePath = "/.well-known/acme-challenge/"

const (
	namePrefix  = "issued-"
	manifestKey = "manifest.json"
)

// Manifest says what a Secret is for. Fields are only ever added, so that adjacent releases understand each other.
type Manifest struct {
	Namespace string `json:"namespace"`
	// Host is what tls.crt is for, or will be, and may be a wildcard. It is empty in a Secret that has only challenges.
	Host string `json:"host,omitempty"`
	// Version rises with each write. Gateways report it under the Secret's UID, as they do a Route's.
	Version int64 `json:"version"`

	Challenges []Challenge `json:"challenges,omitempty"`

	// Retired is when the last user of the certificate went. Gateways pass such a Secret over.
	Retired *metav1.Time `json:"retired,omitempty"`
}

// Challenge is the answer to a request for ChallengePath + Token on a host.
type Challenge struct {
	Host   string `json:"host"`
	Token  string `json:"token"`
	Answer string `json:"answer"`
}

// Name is a hash, so that no choice of names lets one tenant's Secret be another's.
func Name(namespace, host string) string {
	sum := sha256.Sum256([]byte(namespace + "/" + host))
	return fmt.Sprintf("%s%x", namePrefix, sum[:16])
}

// HasName reports whether a name is one that Name could return.
func HasName(name string) bool { return strings.HasPrefix(name, namePrefix) }

// Read returns a Secret's Manifest, if it has a valid one.
func Read(secret *corev1.Secret) (m Manifest, ok bool) {
	if secret == nil || !HasName(secret.Name) || json.Unmarshal(secret.Data[manifestKey], &m) != nil || secret.Name != Name(m.Namespace, m.Host) {
		return Manifest{}, false
	}
	return m, true
}

// Write names a Secret after a Manifest, and stores the Manifest in it.
func Write(secret *corev1.Secret, m Manifest) {
	if secret.Data == nil {
		secret.Data = map[string][]byte{}
	}
	secret.Name = Name(m.Namespace, m.Host)
	secret.Data[manifestKey], _ = json.Marshal(m) // Strings and numbers always marshal.
}

// Default names the Secret that gateways offer when no other certificate fits.
const Default = "default-certificate"

// IsAdmins reports whether a Secret of this name holds a certificate that an admin has brought. Gateways offer it for
// the names in it, whichever namespace has them. As its version they report when it expires, in Unix seconds.
func IsAdmins(name string) bool { return name == Default || strings.HasPrefix(name, Default+"-") }

// Wildcard returns the one wildcard that covers a host, or "".
func Wildcard(host string) string {
	if _, parent, ok := strings.Cut(host, "."); ok {
		return "*." + parent
	}
	return ""
}
