package v1

import (
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/admission"
)

// validateResourceClaims checks the pod's claims on devices, and each container's use of them.
func (s *RevisionSpec) validateResourceClaims() *apis.FieldError {
	names := sets.New[string]()
	errs := admission.Each(s.ResourceClaims, func(i int, claim corev1.PodResourceClaim) *apis.FieldError {
		problems := validation.IsDNS1123Label(claim.Name)
		if names.Has(claim.Name) {
			problems = append(problems, "another claim has this name")
		}
		names.Insert(claim.Name)
		return invalidIf(problems, claim.Name, "name").Also(validateClaimSource(claim)).ViaIndex(i)
	}).ViaField("resourceClaims")

	return errs.Also(admission.Each(s.allContainers(), func(_ int, c podContainer) *apis.FieldError {
		return validateClaimUses(c.Resources.Claims, names).ViaField(c.path, "resources", "claims")
	}))
}

func validateClaimSource(claim corev1.PodResourceClaim) *apis.FieldError {
	claim.Name = "" // The other fields are the alternatives.
	if err := exactlyOne(claim, "resourceClaimTemplateName", "resourceClaimName"); err != nil {
		return err
	}
	if name := claim.ResourceClaimName; name != nil {
		return invalidIf(validation.IsDNS1123Subdomain(*name), *name, "resourceClaimName")
	}
	name := ptr.Deref(claim.ResourceClaimTemplateName, "")
	return invalidIf(validation.IsDNS1123Subdomain(name), name, "resourceClaimTemplateName")
}

func validateClaimUses(uses []corev1.ResourceClaim, names sets.Set[string]) *apis.FieldError {
	// A use that names no request takes the whole claim, and so overlaps every other use of it.
	seen, seenNames := sets.New[corev1.ResourceClaim](), sets.New[string]()
	return admission.Each(uses, func(i int, use corev1.ResourceClaim) *apis.FieldError {
		var errs *apis.FieldError
		switch {
		case !names.Has(use.Name):
			errs = apis.ErrInvalidValue(use.Name, "name", "no entry of resourceClaims has this name")
		case seen.HasAny(use, corev1.ResourceClaim{Name: use.Name}), use.Request == "" && seenNames.Has(use.Name):
			errs = apis.ErrInvalidValue(use.Name, "name", "the container uses this claim already")
		case use.Request != "":
			errs = invalidIf(validation.IsDNS1123Label(use.Request), use.Request, "request")
		}
		seen.Insert(use)
		seenNames.Insert(use.Name)
		return errs.ViaIndex(i)
	})
}
