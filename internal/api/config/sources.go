package config

import (
	"fmt"
	"net/netip"
	"slices"
	"strings"
	"unicode"

	"k8s.io/apimachinery/pkg/util/validation"
)

// OwnNamespace stands, in a list of sources, for the namespace of the Service that is called.
const OwnNamespace = "own-namespace"

// MaxListEntries bounds a list that gateways go through for each request.
const MaxListEntries = 256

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

// List reads words between commas or spaces. It returns each once, sorted and in lower case.
func List(s string) ([]string, error) {
	words := strings.FieldsFunc(strings.ToLower(Clean(s)), func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	slices.Sort(words)
	if words = slices.Compact(words); len(words) == 0 || len(words) > MaxListEntries {
		return nil, fmt.Errorf("must list 1 to %d entries, between commas", MaxListEntries)
	}
	return words, nil
}
