package gateway

import (
	"crypto/tls"
	"errors"

	"go.uber.org/zap"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"

	"ebbtide.dev/serving/internal/gateway/routing"
	"ebbtide.dev/serving/internal/protocol/report"
)

// defaultCertificate names the Secret for hosts that have no certificate of their own.
const defaultCertificate = "default-certificate"

// setSecret takes in a certificate. One that cannot be read leaves the one before it in use.
func (g *Gateway) setSecret(name cache.ObjectName, secret *corev1.Secret) {
	var err error
	switch {
	case name.Name == report.IdentitySecret:
		err = g.setIdentity(secret)
	case secret == nil:
		g.certificates.Delete(name.Name)
	case secret.Data[corev1.TLSCertKey] != nil || name.Name == defaultCertificate:
		var cert tls.Certificate
		if cert, err = tls.X509KeyPair(secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey]); err == nil {
			g.certificates.Store(name.Name, &cert)
		}
	}
	if err != nil {
		g.log.Error("Secret does not hold a matching tls.crt and tls.key", zap.Stringer("secret", name), zap.Error(err))
	}
	for _, mapping := range g.mappings {
		if mapping.Certificate == name.Name {
			g.reportRouting(mapping)
		}
	}
}

func (g *Gateway) setIdentity(secret *corev1.Secret) error {
	if secret == nil {
		return nil // The old one serves until the controller has made another.
	}
	id, err := report.ParseIdentity(secret.Data[corev1.TLSCertKey], secret.Data[corev1.TLSPrivateKeyKey])
	if err == nil {
		g.identity.Store(id)
	}
	return err
}

func (g *Gateway) certificate(name string) *tls.Certificate {
	found, _ := g.certificates.Load(name)
	cert, _ := found.(*tls.Certificate)
	return cert
}

func (g *Gateway) publicTLS() *tls.Config {
	return &tls.Config{
		MinVersion: tls.VersionTLS12,
		GetCertificate: func(hello *tls.ClientHelloInfo) (*tls.Certificate, error) {
			if cert := g.certificate(g.table.Certificate(routing.Normalize(hello.ServerName))); cert != nil {
				return cert, nil
			}
			// With none, the client gets the alert "unrecognized name".
			return g.certificate(defaultCertificate), nil
		},
	}
}

func (g *Gateway) peerTLS() *tls.Config {
	return &tls.Config{
		GetConfigForClient: func(*tls.ClientHelloInfo) (*tls.Config, error) {
			id := g.identity.Load()
			if id == nil {
				return nil, errors.New("there is no Secret " + report.IdentitySecret + " yet")
			}
			return id.TLS("h2", "http/1.1"), nil
		},
	}
}
