package v1

import (
	"maps"
	"slices"
	"strings"

	apivalidation "k8s.io/apimachinery/pkg/api/validation"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/admission"
	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
)

func (t *RevisionTemplateSpec) validate(cfg *config.Config, parent *metav1.ObjectMeta, stored *RevisionTemplateSpec) *apis.FieldError {
	errs := t.validateMeta(cfg, parent)
	if stored != nil {
		errs = admission.Introduced(errs, stored.validateMeta(cfg, parent))
		if t.Name != "" && t.Name == stored.Name && differ(t, stored) {
			errs = errs.Also(&apis.FieldError{
				Message: "the template changed without a name change",
				Paths:   []string{"name"},
				Details: "Revision " + t.Name + " cannot change. Give the template a new name, or none.",
			})
		}
	}
	errs = errs.ViaField("metadata")
	specChanged := stored == nil || differ(t.Spec, stored.Spec)
	if specChanged {
		errs = errs.Also(t.Spec.validate(cfg).ViaField("spec"))
	}
	if specChanged || annotations.TerminationDelay(t.Annotations) != annotations.TerminationDelay(stored.Annotations) {
		errs = errs.Also(t.Spec.validateDelayedHooks(t.Annotations).ViaField("spec"))
	}
	return errs
}

// validateMeta also does the API server's usual checks, which do not reach into a template.
func (t *RevisionTemplateSpec) validateMeta(cfg *config.Config, parent *metav1.ObjectMeta) *apis.FieldError {
	errs := validateOwnName(t.Name, parent).Also(
		annotations.Validate(t.Annotations, annotations.OnTemplate, cfg).ViaField("annotations"),
		t.Spec.validateStandby(t.Annotations).ViaField("annotations"),
		annotations.CheckLabels(t.Labels).ViaField("labels"),
	)
	if err := apivalidation.ValidateAnnotationsSize(t.Annotations); err != nil {
		errs = errs.Also(apis.ErrGeneric(err.Error(), "annotations"))
	}

	errs = errs.Also(admission.Each(slices.Sorted(maps.Keys(t.Annotations)), func(_ int, key string) *apis.FieldError {
		return validateKey(key, validation.IsQualifiedName(strings.ToLower(key)))
	}).ViaField("annotations"))
	errs = errs.Also(admission.Each(slices.Sorted(maps.Keys(t.Labels)), func(_ int, key string) *apis.FieldError {
		problems := validation.IsQualifiedName(key)
		if strings.HasPrefix(key, annotations.InternalPrefix) {
			problems = append(problems, "such keys are written by the controller alone")
		}
		return validateKey(key, problems).Also(invalidIf(validation.IsValidLabelValue(t.Labels[key]), t.Labels[key], key))
	}).ViaField("labels"))
	if _, ok := t.Labels[keys.Visibility]; ok {
		errs = errs.Also(warn("labels."+keys.Visibility, "label has no effect on a template; it belongs on a Service or a Route"))
	}

	for _, field := range setFields(t.ObjectMeta) {
		if !slices.Contains([]string{"name", "labels", "annotations"}, field.name) {
			errs = errs.Also(warn(field.name, "field has no effect on a template"))
		}
	}
	return errs
}

func validateKey(key string, problems []string) *apis.FieldError {
	if len(problems) == 0 {
		return nil
	}
	return apis.ErrInvalidKeyName(key, apis.CurrentField, problems...)
}

func validateOwnName(name string, parent *metav1.ObjectMeta) *apis.FieldError {
	switch prefix := parent.Name + "-"; {
	case name == "":
		return nil
	case parent.Name != "" && strings.HasPrefix(name, prefix):
		return invalidIf(validation.IsDNS1035Label(name), name, "name")
	case parent.GenerateName != "":
		return refuse("name", "A Revision's name must start with its parent's, which generateName leaves open.")
	default:
		return apis.ErrInvalidValue(name, "name", "must start with "+prefix)
	}
}
