// Package annotations reads and validates the settings that users give as annotations.
//
// The functions that read a setting never fail. Admission refuses an invalid value or warns about it, and if one is
// stored, the default applies. A Policy is the exception: with an invalid value, nobody may call. A blank value,
// which is what a chart renders for an unset one, counts as absent.
package annotations

import (
	"strings"

	"ebbtide.dev/serving/internal/api/config"
)

// The prefixes under which annotations have a meaning.
const (
	AutoscalingPrefix = "autoscaling.knative.dev/"
	NetworkingPrefix  = "networking.knative.dev/"
	EbbtidePrefix     = "ebbtide.dev/"
	InternalPrefix    = "internal.ebbtide.dev/"
)

// setting is one annotation and the grammar of its value.
type setting[T any] struct {
	// names holds the key and then its aliases. The first that is present counts.
	names []string
	parse config.Parser[T]
}

func define[T any](key string, parse config.Parser[T], aliases ...string) setting[T] {
	return setting[T]{append([]string{key}, aliases...), parse}
}

// defineWithCamelCase is define for a key that Knative also accepts in its older spelling.
func defineWithCamelCase[T any](key string, parse config.Parser[T]) setting[T] {
	prefix, name, _ := strings.Cut(key, "/")
	return define(key, parse, prefix+"/"+config.CamelCase(name))
}

// spelling returns the name under which the setting is present, or "".
func (s setting[T]) spelling(annotations map[string]string) string {
	for _, name := range s.names {
		if !isBlank(annotations[name]) {
			return name
		}
	}
	return ""
}

func isBlank(value string) bool { return config.Clean(value) == "" }

func (s setting[T]) lookup(annotations map[string]string) (value T, ok bool) {
	name := s.spelling(annotations)
	if name == "" {
		return value, false
	}
	value, err := s.parse(annotations[name])
	return value, err == nil
}

func (s setting[T]) or(annotations map[string]string, fallback T) T {
	if value, ok := s.lookup(annotations); ok {
		return value
	}
	return fallback
}
