package certificates

import (
	"crypto"
	"crypto/rsa"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"slices"
)

const (
	// maxBytes bounds what a tenant can make every gateway hold.
	maxBytes = 64 << 10
	// maxRSABits bounds what a handshake costs the gateways, which grows with the cube of the size.
	// Go's own clients accept no larger key.
	maxRSABits = 8192
)

// CheckPair is ParsePair for a certificate that must cover a host.
func CheckPair(chain, key []byte, host string) (*x509.Certificate, error) {
	leaf, err := ParsePair(chain, key)
	if err == nil && !slices.Contains(leaf.DNSNames, host) {
		err = leaf.VerifyHostname(host)
	}
	if err != nil {
		return nil, err
	}
	return leaf, nil
}

// ParsePair returns the certificate of a chain and key that gateways may be given, at a time when it is valid.
// Its error quotes nothing of the key.
func ParsePair(chain, key []byte) (*x509.Certificate, error) {
	if len(chain) == 0 || len(key) == 0 {
		return nil, errors.New("it needs the keys tls.crt and tls.key")
	}
	if len(chain)+len(key) > maxBytes {
		return nil, fmt.Errorf("tls.crt and tls.key are over %d KiB together", maxBytes>>10)
	}
	pair, err := tls.X509KeyPair(chain, key)
	if err != nil {
		return nil, err
	}
	return pair.Leaf, checkKeySize(pair.Leaf.PublicKey)
}

func checkKeySize(key crypto.PublicKey) error {
	if key, ok := key.(*rsa.PublicKey); ok && key.N.BitLen() > maxRSABits {
		return fmt.Errorf("its RSA key has %d bits; use at most %d, or ECDSA", key.N.BitLen(), maxRSABits)
	}
	return nil
}
