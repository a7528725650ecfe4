package v1

import (
	"context"
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/admission"
	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
)

// Validate implements apis.Validatable.
func (s *Service) Validate(ctx context.Context) *apis.FieldError {
	cfg, stored := config.FromContext(ctx), admission.Stored[Service](ctx)
	errs := admission.Ratchet(ctx, s, func(s *Service) *apis.FieldError {
		return validateMeta(&s.ObjectMeta, annotations.OnService, cfg).Also(
			annotations.ValidateStrategyClass(s.Annotations, s.Spec.Template.Annotations, cfg.Autoscaler).
				Also(annotations.ValidateScheduleScale(s.Annotations, s.Spec.Template.Annotations, cfg.Autoscaler)).
				ViaField("metadata", "annotations"))
	})
	errs = errs.Also(s.Spec.Template.validate(cfg, &s.ObjectMeta, stored.template()).ViaField("spec", "template"))
	if stored == nil || differ(s.Spec.Traffic, stored.Spec.Traffic) {
		errs = errs.Also(s.Spec.validateTraffic(true).Also(s.Spec.validateHosts(cfg, &s.ObjectMeta, stored.traffic())).ViaField("spec"))
	}
	if stored != nil {
		errs = errs.Also(admission.ValidateAuthors(&s.ObjectMeta, &stored.ObjectMeta, differ(s.Spec, stored.Spec)))
	}
	return errs
}

// Validate implements apis.Validatable.
func (c *Configuration) Validate(ctx context.Context) *apis.FieldError {
	if admission.Derived(ctx, c, serviceKind) {
		return nil
	}
	cfg, stored := config.FromContext(ctx), admission.Stored[Configuration](ctx)
	// The stored version is also validated with the present owners. Otherwise a child could not be orphaned.
	errs := admission.Ratchet(ctx, c, func(version *Configuration) *apis.FieldError {
		return validateChildMeta(&version.ObjectMeta, c, annotations.OnConfiguration, cfg)
	})
	errs = errs.Also(c.Spec.Template.validate(cfg, &c.ObjectMeta, stored.template()).ViaField("spec", "template"))
	if stored != nil && len(c.OwnerReferences) == 0 {
		errs = errs.Also(admission.ValidateAuthors(&c.ObjectMeta, &stored.ObjectMeta, differ(c.Spec, stored.Spec)))
	}
	return errs
}

// Validate implements apis.Validatable.
func (r *Route) Validate(ctx context.Context) *apis.FieldError {
	if admission.Derived(ctx, r, serviceKind) {
		return nil
	}
	cfg, stored := config.FromContext(ctx), admission.Stored[Route](ctx)
	errs := admission.Ratchet(ctx, r, func(version *Route) *apis.FieldError {
		return validateChildMeta(&version.ObjectMeta, r, annotations.OnRoute, cfg)
	})
	if stored == nil || differ(r.Spec, stored.Spec) {
		errs = errs.Also(r.Spec.validateTraffic(false).Also(r.Spec.validateHosts(cfg, &r.ObjectMeta, stored.traffic())).ViaField("spec"))
	}
	if stored != nil && len(r.OwnerReferences) == 0 {
		errs = errs.Also(admission.ValidateAuthors(&r.ObjectMeta, &stored.ObjectMeta, differ(r.Spec, stored.Spec)))
	}
	return errs
}

// Validate implements apis.Validatable.
func (r *Revision) Validate(ctx context.Context) *apis.FieldError {
	cfg, stored := config.FromContext(ctx), admission.Stored[Revision](ctx)
	if stored != nil && differ(r.Spec, stored.Spec) {
		return &apis.FieldError{
			Message: "immutable fields changed",
			Paths:   []string{"spec"},
			Details: "A Revision never changes. Edit the template of its Service or Configuration to make a new one.",
		}
	}
	if admission.Derived(ctx, r, configurationKind) {
		return nil
	}
	errs := admission.Ratchet(ctx, r, func(version *Revision) *apis.FieldError {
		errs := validateMeta(&version.ObjectMeta, annotations.OnRevision, cfg).
			Also(version.Spec.validateStandby(version.Annotations).ViaField("metadata", "annotations"))
		if len(r.OwnerReferences) == 0 {
			return errs // It may be from a backup. The Configuration that its label names adopts it.
		}
		return errs.Also(validateOwnerLabel(version.Labels, keys.Configuration, r, configurationKind.Kind))
	})
	if stored == nil {
		return errs.Also(r.Spec.validate(cfg).Also(r.Spec.validateDelayedHooks(r.Annotations)).ViaField("spec"))
	}
	return errs.Also(validateFixedAnnotations(r.Annotations, stored.Annotations).ViaField("metadata", "annotations"))
}

// validateFixedAnnotations checks an edit of the settings that a Revision reads only once.
func validateFixedAnnotations(now, stored map[string]string) *apis.FieldError {
	var errs *apis.FieldError
	if now[keys.Class] != stored[keys.Class] {
		errs = apis.ErrInvalidValue(now[keys.Class], keys.Class,
			"a Revision keeps its autoscaler, or two would scale it; change the class in the template")
	}
	if annotations.TerminationDelay(now) != annotations.TerminationDelay(stored) {
		errs = errs.Also(warn(annotations.TerminationDelayKey, "a Revision's pods keep their delay; change it in the template"))
	}
	return errs
}

func validateMeta(meta *metav1.ObjectMeta, place annotations.Place, cfg *config.Config) *apis.FieldError {
	errs := apis.ValidateObjectMetadata(meta).Also(
		annotations.Validate(meta.Annotations, place, cfg).ViaField("annotations"),
		annotations.ValidateAuthNamespace(meta.Annotations, meta.Namespace).ViaField("annotations"),
		annotations.CheckLabels(meta.Labels).ViaField("labels"),
	)
	if place != annotations.OnRevision {
		errs = errs.Also(validateVisibility(meta.Labels[keys.Visibility]))
	}
	return errs.ViaField("metadata")
}

func validateVisibility(value string) *apis.FieldError {
	const path = "labels." + keys.Visibility
	switch {
	case value == "", value == keys.VisibilityClusterLocal:
		return nil
	case config.SameWords(value, keys.VisibilityClusterLocal):
		// A misspelled value would leave public a host that was meant to be private.
		return apis.ErrInvalidValue(value, path, "must be "+keys.VisibilityClusterLocal+", in lower case; remove the label to be public")
	}
	return warn(path, fmt.Sprintf("label value %q has no effect; only %s keeps hosts inside the cluster", value, keys.VisibilityClusterLocal))
}

// validateChildMeta is validateMeta for a kind that a Service may own, and then inherits from.
func validateChildMeta(meta *metav1.ObjectMeta, owned metav1.Object, place annotations.Place, cfg *config.Config) *apis.FieldError {
	if len(owned.GetOwnerReferences()) == 0 && meta.Name != "" && meta.Labels[keys.Service] == meta.Name {
		return validateMeta(meta, annotations.OnService, cfg) // It may be from a backup. Its Service adopts it.
	}
	if admission.ControlledBy(owned, serviceKind) {
		place = annotations.OnService
	}
	return validateMeta(meta, place, cfg).Also(validateOwnerLabel(meta.Labels, keys.Service, owned, serviceKind.Kind))
}

func validateOwnerLabel(labels map[string]string, key string, owned metav1.Object, kind string) *apis.FieldError {
	name, ok := labels[key]
	isOwner := func(ref metav1.OwnerReference) bool { return ref.Kind == kind && ref.Name == name }
	if !ok || slices.ContainsFunc(owned.GetOwnerReferences(), isOwner) {
		return nil
	}
	return apis.ErrInvalidValue(name, "metadata.labels."+key, fmt.Sprintf("must name the %s that owns this object; remove the label", kind))
}
