package config

import (
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
	"knative.dev/pkg/network"
	"sigs.k8s.io/yaml"

	"ebbtide.dev/serving/internal/api/keys"
)

// Domain is config-domain.
type Domain struct {
	Domains Choices
	// Wildcards lists the domains under which a namespace can get a wildcard certificate.
	Wildcards []string
}

// ClusterLocalDomain is the domain of hosts inside the cluster, usually svc.cluster.local.
func ClusterLocalDomain() string { return "svc." + network.GetClusterDomainName() }

// For returns the domain of a Route with these labels.
// It is ClusterLocalDomain if the labels ask for that, or select no other.
func (d *Domain) For(labels map[string]string) string {
	if domain, ok := d.Domains.pick(labels); ok && labels[keys.Visibility] != keys.VisibilityClusterLocal {
		return domain
	}
	return ClusterLocalDomain()
}

type domainEntry struct {
	Selector map[string]string `json:"selector,omitempty"`
	Type     string            `json:"type,omitempty"`
}

func readDomain(r *reader) *Domain {
	d := &Domain{Domains: Choices{}}
	for _, key := range slices.Sorted(maps.Keys(r.unread)) {
		domain := strings.TrimSuffix(strings.ToLower(key), ".")
		var entry domainEntry
		if source := r.unread[key]; Clean(source) != "" {
			if err := yaml.Unmarshal([]byte(source), &entry); err != nil {
				r.fail(key, "must be empty, or YAML with a selector that maps labels to values: %v", err)
				continue
			}
			warnMisspelled[domainEntry](r, key, source)
		}
		if len(validation.IsDNS1123Subdomain(domain)) > 0 {
			r.fail(key, "each key must be a domain name, such as example.com")
		} else if _, taken := d.Domains[domain]; taken {
			r.fail(key, "%s is listed twice", domain)
		}
		if isWildcard := strings.EqualFold(Clean(entry.Type), "wildcard"); isWildcard || len(entry.Selector) == 0 {
			d.Wildcards = append(d.Wildcards, domain)
		} else if entry.Type != "" {
			r.warn(key, "has a type with no effect; the only one is wildcard")
		}
		d.Domains[domain] = Choice{entry.Selector}
		r.warnUnquoted(key, d.Domains[domain], reread[untypedChoice](r.unread[key]))
	}
	clear(r.unread)
	return d
}
