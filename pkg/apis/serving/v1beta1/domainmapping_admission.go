package v1beta1

import (
	"cmp"
	"context"
	"net/netip"
	"strings"

	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/apimachinery/pkg/util/validation/field"
	"knative.dev/pkg/apis"
	"knative.dev/pkg/network"

	"ebbtide.dev/serving/internal/api/admission"
	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
)

// SetDefaults implements apis.Defaultable. It acts during admission only.
func (m *DomainMapping) SetDefaults(ctx context.Context) {
	if !admission.Active(ctx) {
		return
	}
	m.Spec.Ref.Namespace = cmp.Or(m.Spec.Ref.Namespace, m.Namespace)
	stored := admission.Stored[DomainMapping](ctx)
	admission.RecordAuthor(ctx, &m.ObjectMeta, stored != nil && m.specDiffers(stored))
}

// Validate implements apis.Validatable.
func (m *DomainMapping) Validate(ctx context.Context) *apis.FieldError {
	errs := admission.Ratchet(ctx, m, func(m *DomainMapping) *apis.FieldError {
		return m.validateMeta(config.FromContext(ctx)).ViaField("metadata")
	})
	stored := admission.Stored[DomainMapping](ctx)
	if stored == nil || m.specDiffers(stored) {
		errs = errs.Also(m.validateRef().ViaField("spec", "ref"), m.Spec.TLS.validate().ViaField("spec", "tls"))
	}
	if stored != nil {
		errs = errs.Also(admission.ValidateAuthors(&m.ObjectMeta, &stored.ObjectMeta, m.specDiffers(stored)))
	}
	return errs
}

func (m *DomainMapping) specDiffers(other *DomainMapping) bool {
	return !equality.Semantic.DeepEqual(m.Spec, other.Spec)
}

func (m *DomainMapping) validateMeta(cfg *config.Config) *apis.FieldError {
	errs := annotations.Validate(m.Annotations, annotations.OnDomainMapping, cfg).ViaField("annotations").Also(
		annotations.CheckLabels(m.Labels).ViaField("labels"))
	if _, ok := m.Labels[keys.Visibility]; ok {
		errs = errs.Also(apis.ErrGeneric("label has no effect, as a mapped host is always public", "labels."+keys.Visibility).At(apis.WarningLevel))
	}

	clusterDomain := network.GetClusterDomainName()
	_, notAddress := netip.ParseAddr(m.Name)
	switch {
	case m.GenerateName != "":
		return errs.Also(apis.ErrDisallowedFields("generateName"))
	case notAddress == nil, len(validation.IsFullyQualifiedDomainName(field.NewPath("name"), m.Name)) > 0:
		return errs.Also(apis.ErrInvalidValue(m.Name, "name", "must be the host to serve, in lower case, such as www.example.com"))
	case strings.HasSuffix("."+m.Name, "."+clusterDomain), strings.HasSuffix(m.Name, ".svc"):
		return errs.Also(apis.ErrInvalidValue(m.Name, "name", "names under svc and "+clusterDomain+" belong to the cluster"))
	}
	return errs
}

func (m *DomainMapping) validateRef() *apis.FieldError {
	var errs *apis.FieldError
	ref := m.Spec.Ref
	for path, value := range map[string]string{"apiVersion": ref.APIVersion, "kind": ref.Kind, "name": ref.Name} {
		if value == "" {
			errs = errs.Also(apis.ErrMissingField(path))
		}
	}
	if _, err := schema.ParseGroupVersion(ref.APIVersion); err != nil {
		errs = errs.Also(apis.ErrInvalidValue(ref.APIVersion, "apiVersion", "must be like serving.knative.dev/v1 or v1"))
	}
	if problems := validation.IsDNS1123Subdomain(ref.Name); ref.Name != "" && len(problems) > 0 {
		errs = errs.Also(apis.ErrInvalidValue(ref.Name, "name", problems...))
	}
	if ref.Namespace != "" && ref.Namespace != m.Namespace {
		errs = errs.Also(apis.ErrInvalidValue(ref.Namespace, "namespace", "must be the DomainMapping's own, "+m.Namespace))
	}
	if ref.Group != "" {
		errs = errs.Also(apis.ErrDisallowedFields("group"))
	}
	if ref.Address != nil {
		errs = errs.Also(apis.ErrGeneric("field has no effect, as the target's status.address is used", "address").At(apis.WarningLevel))
	}
	return errs
}

func (t *SecretTLS) validate() *apis.FieldError {
	if t == nil {
		return nil
	}
	if t.SecretName == "" {
		return apis.ErrMissingField("secretName")
	}
	if problems := validation.IsDNS1123Subdomain(t.SecretName); len(problems) > 0 {
		return apis.ErrInvalidValue(t.SecretName, "secretName", problems...)
	}
	return nil
}
