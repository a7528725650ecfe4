package labeler

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/api/keys"
)

// routesOn returns the Routes that an object's annotation lists.
func routesOn(obj metav1.Object) []string {
	return strings.FieldsFunc(obj.GetAnnotations()[keys.Routes], func(r rune) bool { return r == ',' })
}

// routesAnnotation returns the annotation that lists these Routes, or nil to remove it.
func routesAnnotation(routes []string) *string {
	if len(routes) == 0 {
		return nil
	}
	value := strings.Join(slices.Compact(slices.Sorted(slices.Values(routes))), ",")
	return &value
}
