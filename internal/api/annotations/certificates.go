package annotations

import "ebbtide.dev/serving/internal/api/config"

// The annotations that steer the certificates of an object's public hosts.
const (
	CertificateClassKey = NetworkingPrefix + "certificate-class"
	DisableTLSKey       = NetworkingPrefix + "disable-external-domain-tls"
)

var (
	certificateClass = define(CertificateClassKey, config.ParseCertificateClass, NetworkingPrefix+"certificate.class")
	disableTLS       = define(DisableTLSKey, config.Bool, NetworkingPrefix+"disable-auto-tls", NetworkingPrefix+"disableAutoTLS")
)

// CertificateClass returns the issuer of an object's certificates, or "" if it gets none.
func CertificateClass(annotations map[string]string, cfg *config.Network) config.CertificateClass {
	if !cfg.Certificates.Enabled || disableTLS.or(annotations, false) {
		return ""
	}
	return certificateClass.or(annotations, cfg.Certificates.Class)
}
