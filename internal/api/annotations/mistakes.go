package annotations

import (
	"maps"
	"slices"
	"strings"

	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/admission"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
)

// CheckLabels warns about labels that were probably meant as settings, with paths relative to the labels.
func CheckLabels(labels map[string]string) *apis.FieldError {
	return admission.Each(slices.Sorted(maps.Keys(labels)), func(_ int, key string) *apis.FieldError {
		var advice string
		if _, ok := ruleFor(key); ok {
			advice = "make it an annotation"
		} else if key != keys.Visibility && resembles(key, keys.Visibility) {
			advice = "did you mean " + keys.Visibility + "?"
		} else {
			return nil
		}
		return apis.ErrGeneric("label has no effect ("+advice+")", key).At(apis.WarningLevel)
	})
}

// probablyMeant returns the annotation of which an unknown key is a likely misspelling, or "".
func probablyMeant(key string) string {
	for _, r := range rules {
		if resembles(key, r.names[0]) {
			return r.names[0]
		}
	}
	return ""
}

// resembles reports whether a key under any of Knative's prefixes has the name of known, however spelled.
func resembles(key, known string) bool {
	prefix, name, _ := strings.Cut(key, "/")
	_, knownName, _ := strings.Cut(known, "/")
	return strings.HasSuffix(strings.ToLower(prefix), ".knative.dev") && config.SameWords(name, knownName)
}
