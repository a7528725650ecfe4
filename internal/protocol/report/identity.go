package report

import (
	"bytes"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"errors"
	"fmt"
	"time"
)

// IdentitySecret names the TLS Secret, in the system namespace, that holds the Identity.
const IdentitySecret = "gateway-identity"

// ErrNoIdentity is why no connection can be made or accepted until that Secret exists.
var ErrNoIdentity = errors.New("there is no Secret " + IdentitySecret + " yet")

// protocol is the ALPN name of the report stream. A release that makes an incompatible change must offer a
// second name beside it.
const protocol = "ebbtide-reports/1"

// Identity is the one key pair that controllers and gateways share. Each side accepts exactly that
// certificate, so there is no certificate authority, host name or expiry date to get wrong.
type Identity struct {
	config *tls.Config
}

// GenerateIdentity returns a new certificate and key, in PEM.
func GenerateIdentity() (certPEM, keyPEM []byte, err error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, nil, err
	}
	template := &x509.Certificate{
		Subject:   pkix.Name{CommonName: "ebbtide"},
		NotBefore: time.Now(),
		NotAfter:  time.Now().AddDate(100, 0, 0),
		KeyUsage:  x509.KeyUsageDigitalSignature,
	}
	certDER, err := x509.CreateCertificate(rand.Reader, template, template, key.Public(), key)
	if err != nil {
		return nil, nil, err
	}
	keyDER, err := x509.MarshalPKCS8PrivateKey(key)
	if err != nil {
		return nil, nil, err
	}
	return pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: certDER}),
		pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: keyDER}), nil
}

// ParseIdentity reads what GenerateIdentity returned.
func ParseIdentity(certPEM, keyPEM []byte) (*Identity, error) {
	cert, err := tls.X509KeyPair(certPEM, keyPEM)
	if err != nil {
		return nil, fmt.Errorf("read the identity: %w", err)
	}
	return &Identity{config: &tls.Config{
		MinVersion:             tls.VersionTLS13,
		NextProtos:             []string{protocol},
		Certificates:           []tls.Certificate{cert},
		ClientAuth:             tls.RequireAnyClientCert,
		SessionTicketsDisabled: true,
		InsecureSkipVerify:     true, // VerifyConnection is stricter than the check that this turns off.
		VerifyConnection: func(state tls.ConnectionState) error {
			if len(state.PeerCertificates) == 0 || !bytes.Equal(state.PeerCertificates[0].Raw, cert.Certificate[0]) {
				return errors.New("the peer does not hold the identity in Secret " + IdentitySecret)
			}
			return nil
		},
	}}, nil
}

// TLS returns a client or server configuration that accepts only other holders of the Identity, and offers
// these ALPN protocols.
func (id *Identity) TLS(protocols ...string) *tls.Config {
	config := id.config.Clone()
	config.NextProtos = protocols
	return config
}
