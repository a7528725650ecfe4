package config

import (
	"crypto/x509"
	"errors"
	"fmt"
	"net/mail"
	"net/url"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/validation"
	"sigs.k8s.io/yaml"
)

// CertificateClass chooses an issuer of certificates.
type CertificateClass string

// The values of certificate-class.
const (
	ClassCertManager CertificateClass = "cert-manager.certificate.networking.knative.dev"
	ClassACME        CertificateClass = "acme.ebbtide.dev"
)

// ParseCertificateClass parses one of the two classes.
var ParseCertificateClass = OneOf(ClassCertManager, ClassACME)

// Certificates is the part of config-network that says which hosts get a certificate.
type Certificates struct {
	Enabled bool
	Class   CertificateClass
	// WildcardNamespaces is nil if no namespace gets a wildcard.
	WildcardNamespaces *metav1.LabelSelector
}

// GetsWildcard reports whether a namespace with these labels is selected.
func (c Certificates) GetsWildcard(namespace labels.Set) bool {
	selector, err := metav1.LabelSelectorAsSelector(c.WildcardNamespaces)
	return err == nil && selector.Matches(namespace)
}

func readCertificates(r *reader) Certificates {
	const selectorKey = "namespace-wildcard-cert-selector"
	c := Certificates{Enabled: read(r, "external-domain-tls", false, Bool, "auto-tls", "autoTLS")}
	// While nothing is issued, a value that we cannot use does no harm.
	readClass, readSelector := readOrWarn[CertificateClass], readOrWarn[*metav1.LabelSelector]
	if c.Enabled {
		readClass, readSelector = read[CertificateClass], read[*metav1.LabelSelector]
	}
	c.Class = readClass(r, "certificate-class", ClassCertManager, ParseCertificateClass, "certificate.class")
	c.WildcardNamespaces = readSelector(r, selectorKey, nil, labelSelector)
	if c.Class == ClassACME && c.WildcardNamespaces != nil {
		r.warn(selectorKey, "has no effect with the class %s: a wildcard needs DNS-01, and so cert-manager", ClassACME)
	}
	return c
}

// labelSelector is strict, because a selector whose only field is misspelled would select every namespace.
func labelSelector(s string) (selector *metav1.LabelSelector, _ error) {
	err := yaml.UnmarshalStrict([]byte(s), &selector)
	if err == nil {
		_, err = metav1.LabelSelectorAsSelector(selector)
	}
	if err != nil {
		return nil, fmt.Errorf("must be {} for every namespace, or YAML with matchLabels or matchExpressions: %w", err)
	}
	return selector, nil
}

// Quota is what a certificate authority allows. Either number may be Disabled.
type Quota struct {
	// CertificatesPerWeek bounds the new hosts under one registered domain.
	CertificatesPerWeek int32
	OrdersPerThreeHours int32
}

// readQuota has Let's Encrypt's limits as its defaults.
func readQuota(r *reader) Quota {
	return Quota{
		CertificatesPerWeek: read(r, "certificates-per-week", 50, orDisabled(limit[int32](1))),
		OrdersPerThreeHours: read(r, "orders-per-three-hours", 300, orDisabled(limit[int32](1))),
	}
}

// CertManager is config-certmanager.
type CertManager struct {
	Issuer IssuerRef
	// Quota applies if the issuer uses ACME.
	Quota Quota
}

// IssuerRef names one of cert-manager's issuers.
type IssuerRef struct {
	Group string `json:"group,omitempty"`
	Kind  string `json:"kind,omitempty"`
	Name  string `json:"name"`
}

// CertManagerGroup is the API group of cert-manager's own issuers.
const CertManagerGroup = "cert-manager.io"

// defaultIssuer is Knative's.
var defaultIssuer = IssuerRef{Group: CertManagerGroup, Kind: "ClusterIssuer", Name: "knative-selfsigned-issuer"}

func readCertManager(r *reader) *CertManager {
	const key = "issuerRef"
	c := &CertManager{Quota: readQuota(r)}
	c.Issuer = read(r, key, defaultIssuer, func(s string) (IssuerRef, error) {
		ref, err := issuerRef(s)
		if err == nil && yaml.UnmarshalStrict([]byte(s), new(IssuerRef)) != nil {
			r.warn(key, "has a field with no effect; it takes kind, name and group")
		}
		return ref, err
	})
	r.ignore("it serves no TLS inside the cluster", "clusterLocalIssuerRef", "systemInternalIssuerRef")
	return c
}

func issuerRef(s string) (IssuerRef, error) {
	var ref IssuerRef
	err := yaml.Unmarshal([]byte(s), &ref)
	if ref.Name = Clean(ref.Name); err != nil || len(validation.IsDNS1123Subdomain(ref.Name)) > 0 {
		return ref, errors.New("must be YAML with an issuer's kind and name, such as {kind: ClusterIssuer, name: letsencrypt}")
	}
	if ref.Group = strings.ToLower(Clean(ref.Group)); ref.Group == "" {
		ref.Group = CertManagerGroup
	}
	if ref.Kind = Clean(ref.Kind); ref.Kind == "" {
		ref.Kind = defaultIssuer.Kind
	}
	if ref.Group == CertManagerGroup {
		if ref.Kind, err = OneOf("ClusterIssuer", "Issuer")(ref.Kind); err != nil {
			return ref, fmt.Errorf("its kind %w, unless it has a group too", err)
		}
	}
	return ref, nil
}

// ACME is config-acme.
type ACME struct {
	Directory   string
	Email       string
	AcceptTerms bool
	// CABundle holds further roots, in PEM, by which the directory's server is trusted.
	CABundle string
	// ExternalAccountSecret names a Secret in the system namespace, or is "".
	ExternalAccountSecret string
	SelfCheck             bool
	Quota                 Quota
}

func readACME(r *reader) *ACME {
	return &ACME{
		Directory:             read(r, "directory", "https://acme-v02.api.letsencrypt.org/directory", directoryURL),
		Email:                 read(r, "email", "", email),
		AcceptTerms:           read(r, "accept-terms", false, Bool),
		CABundle:              readCABundle(r),
		ExternalAccountSecret: read(r, "external-account-secret", "", secretName),
		SelfCheck:             read(r, "self-check", true, Bool),
		Quota:                 readQuota(r),
	}
}

func directoryURL(s string) (string, error) {
	u, err := url.Parse(s)
	if err != nil || u.Scheme != "https" || u.Hostname() == "" || u.User != nil {
		return "", errors.New("must be the https URL of an ACME directory, such as https://acme-staging-v02.api.letsencrypt.org/directory")
	}
	u.Host = strings.ToLower(u.Host)
	return u.String(), nil
}

func email(s string) (string, error) {
	address, err := mail.ParseAddress(strings.TrimPrefix(s, "mailto:"))
	if err != nil {
		return "", errors.New("must be one address, such as ops@example.com")
	}
	return address.Address, nil
}

func secretName(s string) (string, error) {
	if s = strings.ToLower(s); len(validation.IsDNS1123Subdomain(s)) > 0 {
		return "", errors.New("must be the name of a Secret in Ebbtide's namespace")
	}
	return s, nil
}

// readCABundle never quotes the value, which may be a private key that was pasted by mistake.
func readCABundle(r *reader) string {
	key, value := r.take("ca-bundle")
	var bundle strings.Builder
	for line := range strings.Lines(value) {
		bundle.WriteString(Clean(line) + "\n")
	}
	switch {
	case value == "":
	case strings.Contains(value, "PRIVATE KEY"):
		r.fail(key, "holds a private key; it takes only certificates")
	case !x509.NewCertPool().AppendCertsFromPEM([]byte(bundle.String())):
		r.fail(key, "must be one or more certificates in PEM, each starting with the line -----BEGIN CERTIFICATE-----")
	}
	return bundle.String()
}
