package config

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// reader takes keys out of one ConfigMap, and gathers all that is wrong with it.
type reader struct {
	unread   map[string]string
	known    []string
	warnings []string
	errs     []error
}

func newReader(data map[string]string) *reader {
	r := &reader{unread: maps.Clone(data)}
	delete(r.unread, "_example")
	return r
}

// take returns the value of key, or else of its first alias that is set. Blank counts as unset.
func (r *reader) take(key string, aliases ...string) (name, value string) {
	r.known = append(r.known, key)
	for _, candidate := range append([]string{key}, aliases...) {
		v := Clean(r.unread[candidate])
		delete(r.unread, candidate)
		switch {
		case v == "":
		case value == "":
			name, value = candidate, v
		case v != value:
			r.warn(candidate, "is ignored, because %s is set too", name)
		}
	}
	return name, value
}

func read[T any](r *reader, key string, fallback T, parse Parser[T], aliases ...string) T {
	name, value := r.take(key, aliases...)
	if value == "" {
		return fallback
	}
	parsed, err := parse(value)
	if err != nil {
		r.fail(name, "invalid value %q: %v", value, err)
		return fallback
	}
	return parsed
}

// readOrWarn is read for a key of which Knative takes any value. A refused map is passed over whole, which would
// do more harm than using the default for this key.
func readOrWarn[T any](r *reader, key string, fallback T, parse Parser[T], aliases ...string) T {
	return read(r, key, fallback, func(s string) (T, error) {
		value, err := parse(s)
		if err != nil {
			r.warn(key, "stays %v: %q %v", fallback, s, err)
			value = fallback
		}
		return value, nil
	}, aliases...)
}

// ignore warns about keys that Knative knows and Ebbtide has no use for. A trailing * matches anything.
func (r *reader) ignore(why string, patterns ...string) {
	for key := range r.unread {
		for _, pattern := range patterns {
			if prefix, wild := strings.CutSuffix(pattern, "*"); key == pattern || wild && strings.HasPrefix(key, prefix) {
				r.warn(key, "has no effect in Ebbtide: %s", why)
				delete(r.unread, key)
				break
			}
		}
	}
}

func (r *reader) warn(key, format string, args ...any) {
	r.warnings = append(r.warnings, key+" "+fmt.Sprintf(format, args...))
}

func (r *reader) fail(key, format string, args ...any) {
	r.errs = append(r.errs, fmt.Errorf("%s: %s", key, fmt.Sprintf(format, args...)))
}

func (r *reader) finish() (warnings []string, _ error) {
	for key := range r.unread {
		if i := slices.IndexFunc(r.known, func(known string) bool { return SameWords(known, key) }); i >= 0 {
			r.warn(key, "is not a known key and has no effect; did you mean %s?", r.known[i])
		} else {
			r.warn(key, "is not a known key and has no effect")
		}
	}
	slices.Sort(r.warnings)
	return r.warnings, errors.Join(r.errs...)
}

var dropSeparators = strings.NewReplacer("-", "", "_", "", ".", "")

// SameWords reports whether two keys differ only in letter case and in what separates their words.
func SameWords(a, b string) bool {
	return strings.EqualFold(dropSeparators.Replace(a), dropSeparators.Replace(b))
}

// CamelCase returns the older spelling of a dashed key: minScale for min-scale.
func CamelCase(key string) string {
	words := strings.Split(key, "-")
	for i := 1; i < len(words); i++ {
		words[i] = strings.ToUpper(words[i][:1]) + words[i][1:]
	}
	return strings.Join(words, "")
}
