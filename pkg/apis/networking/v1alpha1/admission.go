package v1alpha1

import (
	"cmp"
	"context"
	"math"

	"k8s.io/apimachinery/pkg/util/validation"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/admission"
)

// SetDefaults implements apis.Defaultable. It acts only on the admission of a new object.
func (s *ServerlessService) SetDefaults(ctx context.Context) {
	if apis.IsInCreate(ctx) {
		s.Spec.ProtocolType = cmp.Or(s.Spec.ProtocolType, ProtocolHTTP1)
	}
}

// Validate implements apis.Validatable.
func (s *ServerlessService) Validate(ctx context.Context) *apis.FieldError {
	return admission.Ratchet(ctx, s, func(s *ServerlessService) *apis.FieldError {
		spec := &s.Spec
		errs := admission.ValidateDeploymentRef(spec.ObjectRef, s.Namespace).ViaField("objectRef").Also(
			spec.ProtocolType.Validate(ctx).ViaField("protocolType"),
			admission.NotNegative(spec.ContainerConcurrency, "containerConcurrency"),
			admission.NotNegative(spec.TimeoutSeconds, "timeoutSeconds"),
		)
		if spec.Port < 0 || spec.Port > math.MaxUint16 {
			errs = errs.Also(apis.ErrOutOfBoundsValue(spec.Port, 0, math.MaxUint16, "port"))
		}
		return errs.ViaField("spec")
	})
}

// Validate implements apis.Validatable. Empty means HTTP/1.
func (p ProtocolType) Validate(context.Context) *apis.FieldError {
	if p != "" && p != ProtocolHTTP1 && p != ProtocolH2C {
		return apis.ErrInvalidValue(p, apis.CurrentField, "must be http1 or h2c")
	}
	return nil
}

// SetDefaults implements apis.Defaultable. A claim has no defaults.
func (*ClusterDomainClaim) SetDefaults(context.Context) {}

// Validate implements apis.Validatable.
func (c *ClusterDomainClaim) Validate(ctx context.Context) *apis.FieldError {
	return admission.Ratchet(ctx, c, func(c *ClusterDomainClaim) *apis.FieldError {
		if c.Spec.Namespace == "" {
			return apis.ErrMissingField("spec.namespace")
		}
		if problems := validation.IsDNS1123Label(c.Spec.Namespace); len(problems) > 0 {
			return apis.ErrInvalidValue(c.Spec.Namespace, "spec.namespace", problems...)
		}
		return nil
	})
}
