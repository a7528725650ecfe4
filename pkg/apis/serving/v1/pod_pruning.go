package v1

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/admission"
	"ebbtide.dev/serving/internal/api/config"
)

// Knative's schema lacks most of the fields that we refuse, so the API server prunes them before Knative's webhook
// sees them. Charts and controllers, KServe among them, send such fields and work all the same. Our schema has
// every field, so we prune them ourselves.

// prunedStructs are those whose refused fields are pruned. In any other struct such a field stays an error,
// because dropping it would leave the pod without a volume, a variable or a device.
var prunedStructs = []reflect.Type{
	reflect.TypeFor[corev1.PodSpec](), reflect.TypeFor[corev1.Container](), reflect.TypeFor[corev1.SecurityContext](),
	reflect.TypeFor[corev1.ContainerPort](), reflect.TypeFor[corev1.Probe](), reflect.TypeFor[corev1.VolumeMount](),
}

type prunableField struct {
	value  reflect.Value
	advice string
}

// prune clears the fields that Knative's schema lacks, and returns a warning for each. It spares those that stored
// has too, so that switching a feature off takes nothing from a template unnoticed.
func (s *RevisionSpec) prune(features *config.Features, stored *RevisionSpec) *apis.FieldError {
	found, spared := s.prunableFields(features), stored.prunableFields(features)
	return admission.Each(slices.Sorted(maps.Keys(found)), func(_ int, path string) *apis.FieldError {
		if _, ok := spared[path]; ok {
			return nil
		}
		found[path].value.SetZero()
		return warn(path, "field is dropped, and has no effect ("+found[path].advice+")")
	})
}

// prunableFields returns them by path. Like Knative's schema, it does not look inside a gated field.
func (s *RevisionSpec) prunableFields(features *config.Features) map[string]prunableField {
	found := map[string]prunableField{}
	var visit func(value reflect.Value, path string)
	visit = func(value reflect.Value, path string) {
		value = reflect.Indirect(value)
		if value.Kind() == reflect.Slice {
			for i := range value.Len() {
				visit(value.Index(i), fmt.Sprintf("%s[%d]", path, i))
			}
		}
		if value.Kind() != reflect.Struct || !slices.Contains(prunedStructs, value.Type()) {
			return
		}
		policy := fieldPolicies[value.Type()]
		for _, field := range slices.DeleteFunc(jsonFields(value), jsonField.isUnset) {
			at := path + "." + field.name
			feature, gated := policy.gated[field.name]
			switch {
			case feature == config.Lifecycle && !features.Enabled[feature] && !field.isBlank():
				found[at] = prunableField{field.value, featureAdvice(feature)}
			case gated:
			case field.name == "restartPolicy":
				found[at] = prunableField{field.value, kubeletRestarts}
			case slices.Contains(policy.allowed, field.name):
				visit(field.value, at)
			default:
				found[at] = prunableField{field.value, policy.advice(field.name)}
			}
		}
	}
	if s != nil {
		visit(reflect.ValueOf(&s.PodSpec), "spec")
	}
	return found
}
