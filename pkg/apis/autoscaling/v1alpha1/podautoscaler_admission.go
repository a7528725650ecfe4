package v1alpha1

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/admission"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
)

// SetDefaults implements apis.Defaultable. It acts only on the admission of a new object, and gives it
// a class, without which no autoscaler would take it up.
func (pa *PodAutoscaler) SetDefaults(ctx context.Context) {
	if apis.IsInCreate(ctx) && pa.Annotations[keys.Class] == "" {
		metav1.SetMetaDataAnnotation(&pa.ObjectMeta, keys.Class, config.FromContext(ctx).Autoscaler.Class)
	}
}

// Validate implements apis.Validatable. The annotations are the Revision's, and were judged there.
func (pa *PodAutoscaler) Validate(ctx context.Context) *apis.FieldError {
	return admission.Ratchet(ctx, pa, func(pa *PodAutoscaler) *apis.FieldError {
		spec := &pa.Spec
		errs := admission.ValidateDeploymentRef(spec.ScaleTargetRef, pa.Namespace).ViaField("scaleTargetRef").Also(
			spec.ProtocolType.Validate(ctx).ViaField("protocolType"),
			admission.NotNegative(spec.ContainerConcurrency, "containerConcurrency"),
			admission.NotNegative(spec.MinPods, "minPods"),
			admission.NotNegative(ptr.Deref(spec.MaxPods, 0), "maxPods"),
		)
		if r := spec.Reachability; r != "" && r != ReachabilityReachable && r != ReachabilityUnreachable {
			errs = errs.Also(apis.ErrInvalidValue(r, "reachability", "must be Reachable, Unreachable or empty"))
		}
		return errs.ViaField("spec")
	})
}
