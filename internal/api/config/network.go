package config

import (
	"fmt"
	"math"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
)

// HTTPProtocol says what the public listener does with plain HTTP.
type HTTPProtocol string

// The values of http-protocol.
const (
	HTTPEnabled    HTTPProtocol = "enabled"
	HTTPRedirected HTTPProtocol = "redirected"
)

// Network is config-network.
type Network struct {
	DomainTemplate Template
	TagTemplate    Template

	// DefaultExternalScheme is http or https.
	DefaultExternalScheme string
	HTTPProtocol          HTTPProtocol
	Certificates          Certificates

	RolloutDuration               time.Duration
	AutocreateClusterDomainClaims bool

	// DefaultAllowFrom is who may call the cluster-local hosts of a Route that does not say. With nil, anyone may.
	DefaultAllowFrom *Sources
	// OtherGateways has Gateways served besides the shared one.
	OtherGateways bool
	// SelectorlessBackends lets an HTTPRoute lead to a core Service whose endpoints are written by hand.
	SelectorlessBackends bool
}

type domainValues struct {
	Name, Namespace, Domain string
	Labels, Annotations     map[string]string
}

type tagValues struct{ Name, Tag string }

// Host applies domain-template. The name is the Route's, or a TagName.
func (n *Network) Host(name string, route metav1.Object, domain string) (string, error) {
	host, err := n.DomainTemplate.Execute(domainValues{name, route.GetNamespace(), domain, route.GetLabels(), route.GetAnnotations()})
	if err != nil {
		return "", fmt.Errorf("domain-template in %s failed: %w", NetworkName, err)
	}
	host = strings.TrimSuffix(strings.ToLower(host), ".")
	valid := len(host) <= validation.DNS1123SubdomainMaxLength
	for label := range strings.SplitSeq(host, ".") {
		valid = valid && len(validation.IsDNS1123Label(label)) == 0
	}
	if !valid {
		return "", fmt.Errorf("domain-template in %s gives %q, which is not a host name: "+
			"each part between dots needs 1 to 63 letters, digits or inner dashes", NetworkName, host)
	}
	return host, nil
}

// Wildcard applies domain-template to the name "*". It returns "" unless that gives a wildcard which is the namespace's
// alone: its key is kept in the namespace, so it must not cover another tenant's hosts.
func (n *Network) Wildcard(namespace, domain string) string {
	own, err := n.DomainTemplate.Execute(domainValues{Name: "*", Namespace: namespace, Domain: domain})
	others, _ := n.DomainTemplate.Execute(domainValues{Name: "*", Namespace: namespace + "-other", Domain: domain})
	if err != nil || own == others || !strings.HasPrefix(own, "*.") {
		return ""
	}
	return strings.TrimSuffix(strings.ToLower(own), ".")
}

// TagName applies tag-template, which yields the name of a tag's core Service and its name in Host.
// For the empty tag it returns the Route's name.
func (n *Network) TagName(route, tag string) (string, error) {
	if tag == "" {
		return route, nil
	}
	name, err := n.TagTemplate.Execute(tagValues{route, tag})
	if err != nil {
		return "", fmt.Errorf("tag-template in %s failed: %w", NetworkName, err)
	}
	name = strings.ToLower(name)
	if len(validation.IsDNS1035Label(name)) > 0 {
		return "", fmt.Errorf("tag-template in %s gives %q for tag %q, which is not a name: "+
			"it needs at most 63 letters, digits or inner dashes, and a letter first", NetworkName, name, tag)
	}
	return name, nil
}

var (
	defaultDomainTemplate = mustTemplate("{{.Name}}.{{.Namespace}}.{{.Domain}}")
	defaultTagTemplate    = mustTemplate("{{.Tag}}-{{.Name}}")
)

func readNetwork(r *reader) *Network {
	n := &Network{
		DomainTemplate:        read(r, "domain-template", defaultDomainTemplate, domainTemplate, "domainTemplate"),
		TagTemplate:           read(r, "tag-template", defaultTagTemplate, tagTemplate, "tagTemplate"),
		DefaultExternalScheme: readOrWarn(r, "default-external-scheme", "http", OneOf("http", "https"), "defaultExternalScheme"),
		HTTPProtocol:          readHTTPProtocol(r),
		Certificates:          readCertificates(r),
		RolloutDuration:       read(r, "rollout-duration", 0, bareSeconds, "rolloutDuration"),
		AutocreateClusterDomainClaims: read(r, "autocreate-cluster-domain-claims", false, Bool,
			"autocreateClusterDomainClaims"),
		DefaultAllowFrom:     read(r, "default-allow-from", nil, ParseSources),
		OtherGateways:        read(r, "other-gateways", false, Bool),
		SelectorlessBackends: read(r, "selectorless-backends", false, Bool),
	}
	// Routes with no tag work under such a template, and admission refuses a tag that it gives no name.
	if _, err := n.TagName("name", "tag"); err != nil {
		r.warn("tag-template", "leaves tags without a host: %v", err)
	}

	if n.Certificates.WildcardNamespaces != nil && n.Wildcard("namespace", "example.com") == "" {
		r.warn("namespace-wildcard-cert-selector", "has no effect, as domain-template gives no namespace a wildcard of its own; "+
			"put a shared one in the Secret default-certificate")
	}

	// A warning would not be enough: the admin would believe that traffic is encrypted.
	read(r, "cluster-local-domain-tls", false, onlyOff("serves no TLS on cluster-local hosts"))
	read(r, "system-internal-tls", false, onlyOff("does not encrypt from gateway to pod: use the cluster network's encryption"),
		"internal-encryption")

	r.ignore("its own gateway is the only ingress", "ingress-class", "ingress.class")
	r.ignore("gateways always dial pods directly", "mesh-compatibility-mode", "enable-mesh-pod-addressability")
	return n
}

func readHTTPProtocol(r *reader) HTTPProtocol {
	const key = "http-protocol"
	return read(r, key, HTTPEnabled, func(s string) (HTTPProtocol, error) {
		// Knative still takes this value, but no longer passes it on to its ingress.
		if strings.EqualFold(s, disabled) {
			r.warn(key, "of %s has no effect, and plain HTTP is served; use %s", disabled, HTTPRedirected)
			return HTTPEnabled, nil
		}
		return OneOf(HTTPEnabled, HTTPRedirected)(s)
	}, CamelCase(key))
}

func onlyOff(why string) Parser[bool] {
	return func(s string) (bool, error) {
		if on, err := Bool(s); on || err != nil {
			return false, fmt.Errorf("must be disabled, because Ebbtide %s", why)
		}
		return false, nil
	}
}

func bareSeconds(s string) (time.Duration, error) {
	if n, err := Int[int64](math.MinInt32, math.MaxInt32)(s); err == nil {
		s = fmt.Sprint(n, "s")
	}
	return Seconds(0, Unbounded)(s)
}

func domainTemplate(s string) (Template, error) {
	t, err := ParseTemplate(s)
	if err != nil {
		return t, err
	}
	// The sample has no labels or annotations, so parts of its host may be empty.
	host, err := t.Execute(domainValues{Name: "name", Namespace: "namespace", Domain: "example.com"})
	if err == nil && strings.Trim(strings.ToLower(host), "abcdefghijklmnopqrstuvwxyz0123456789.-") != "" {
		err = fmt.Errorf("gives %q, which is not a bare host name", host)
	}
	return t, err
}

func tagTemplate(s string) (Template, error) {
	t, err := ParseTemplate(s)
	if err == nil {
		_, err = t.Execute(tagValues{"name", "tag"})
	}
	return t, err
}
