package admission

import (
	corev1 "k8s.io/api/core/v1"
	"knative.dev/pkg/apis"
)

// ValidateDeploymentRef checks a reference to a Deployment in the referrer's own namespace.
func ValidateDeploymentRef(ref corev1.ObjectReference, namespace string) *apis.FieldError {
	var errs *apis.FieldError
	if ref.APIVersion != "apps/v1" {
		errs = errs.Also(apis.ErrInvalidValue(ref.APIVersion, "apiVersion", "must be apps/v1"))
	}
	if ref.Kind != "Deployment" {
		errs = errs.Also(apis.ErrInvalidValue(ref.Kind, "kind", "must be Deployment"))
	}
	if ref.Name == "" {
		errs = errs.Also(apis.ErrMissingField("name"))
	}
	if ref.Namespace != "" && ref.Namespace != namespace {
		errs = errs.Also(apis.ErrInvalidValue(ref.Namespace, "namespace", "must be this object's own, "+namespace))
	}
	return errs
}
