package config

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"
)

// OwnNamespace stands, in a list of sources, for the namespace of the Service that is called.
const OwnNamespace = "own-namespace"

// Sources are where requests may come from.
type Sources struct {
	// Any allows every source, whatever else is listed.
	Any        bool
	Namespaces []string
	Prefixes   []netip.Prefix
}

// ParseSources reads a list of namespaces, addresses and CIDRs.
func ParseSources(s string) (*Sources, error) {
	words, err := List(s)
	if err != nil {
		return nil, err
	}
	sources := &Sources{}
	for _, word := range words {
		switch prefix, notPrefix := prefixes(word); {
		case word == "*":
			sources.Any = true
		case notPrefix == nil:
			sources.Prefixes = append(sources.Prefixes, prefix...)
		case len(validation.IsDNS1123Label(word)) == 0:
			sources.Namespaces = append(sources.Namespaces, word)
		default:
			return nil, fmt.Errorf("%q must be a namespace, %s, an address, a CIDR such as 10.0.0.0/8, or * for any source", word, OwnNamespace)
		}
	}
	return sources, nil
}

// String returns the form that ParseSources reads.
func (s *Sources) String() string {
	if s.Any {
		return "*"
	}
	words := slices.Clone(s.Namespaces)
	for _, prefix := range s.Prefixes {
		words = append(words, prefix.String())
	}
	return strings.Join(words, ", ")
}
