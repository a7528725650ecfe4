package v1

import (
	"maps"
	"slices"
	"strings"

	"github.com/google/go-containerregistry/pkg/name"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/admission"
	"ebbtide.dev/serving/internal/api/config"
)

func (c podContainer) validate(features *config.Features) *apis.FieldError {
	errs := validateImage(c.Image).Also(
		oneOfInAnyCase(c.ImagePullPolicy, "imagePullPolicy", corev1.PullAlways, corev1.PullIfNotPresent, corev1.PullNever),
		oneOf(c.TerminationMessagePolicy, "terminationMessagePolicy",
			corev1.TerminationMessageReadFile, corev1.TerminationMessageFallbackToLogsOnError),
		c.validateRestartPolicy(features),
		c.validateEnv(),
		c.validateHooks().ViaField("lifecycle"),
		c.validateProbes(features),
		validateAmounts(c.Resources.Requests, c.Resources.Limits).ViaField("resources", "requests"),
		validateAmounts(c.Resources.Limits, nil).ViaField("resources", "limits"),
		validateSecurity(c.SecurityContext, features).ViaField("securityContext"),
	)
	if c.Name == "queue-proxy" {
		errs = errs.Also(apis.ErrInvalidValue(c.Name, "name", "this name is reserved"))
	} else if c.Name != "" {
		errs = errs.Also(invalidIf(validation.IsDNS1123Label(c.Name), c.Name, "name"))
	}
	return errs
}

func (c podContainer) validateRestartPolicy(features *config.Features) *apis.FieldError {
	const field = "restartPolicy"
	switch {
	case c.RestartPolicy == nil:
	case c.role == roleInit:
		return apis.ErrInvalidValue(*c.RestartPolicy, field, "must be Always, for a sidecar, or be left out")
	case c.role != roleNativeSidecar:
		return refuse(field, kubeletRestarts)
	case !features.Enabled[config.SidecarContainers]:
		return needsFeature(field, config.SidecarContainers)
	}
	return nil
}

func validateImage(image string) *apis.FieldError {
	if image == "" {
		return apis.ErrMissingField("image")
	}
	// A scheme or an unset variable leaves an empty part in the name. The parser accepts that, but no kubelet does.
	hasEmptyPart := slices.ContainsFunc(strings.Split(image, "/"), func(part string) bool { return part == "" || part[0] == ':' || part[0] == '@' })
	if _, err := name.ParseReference(image); err != nil || hasEmptyPart {
		return apis.ErrInvalidValue(image, "image", "must be an image reference with no scheme, spaces or empty parts, "+
			"and its repository in lower case, such as registry.example.com/app:v1")
	}
	return nil
}

func (c podContainer) validateEnv() *apis.FieldError {
	errs := admission.Each(c.Env, func(i int, env corev1.EnvVar) *apis.FieldError {
		return c.validateEnvVar(env).ViaIndex(i)
	}).ViaField("env")
	return errs.Also(admission.Each(c.EnvFrom, func(i int, from corev1.EnvFromSource) *apis.FieldError {
		from.Prefix = "" // The other fields are the alternatives.
		return exactlyOne(from, "configMapRef", "secretRef").ViaIndex(i)
	}).ViaField("envFrom"))
}

func (c podContainer) validateEnvVar(env corev1.EnvVar) *apis.FieldError {
	errs := required(env.Name, "name")
	if env.Name == "PORT" && c.role == roleServing {
		errs = errs.Also(apis.ErrInvalidValue(env.Name, "name", "this variable is reserved; set ports[0].containerPort instead"))
	} else if slices.Contains([]string{"K_SERVICE", "K_CONFIGURATION", "K_REVISION"}, env.Name) {
		errs = errs.Also(apis.ErrInvalidValue(env.Name, "name", "this variable is reserved"))
	}
	if env.ValueFrom != nil {
		errs = errs.Also(exactlyOne(*env.ValueFrom, "configMapKeyRef", "secretKeyRef").ViaField("valueFrom"))
		if env.Value != "" {
			errs = errs.Also(apis.ErrMultipleOneOf("value", "valueFrom"))
		}
	}
	return errs
}

func validateAmounts(amounts, limits corev1.ResourceList) *apis.FieldError {
	return admission.Each(slices.Sorted(maps.Keys(amounts)), func(_ int, resource corev1.ResourceName) *apis.FieldError {
		amount := amounts[resource]
		switch limit, limited := limits[resource]; {
		case amount.Sign() < 0:
			return apis.ErrInvalidValue(&amount, string(resource), "must not be negative")
		case limited && amount.Cmp(limit) > 0:
			return apis.ErrInvalidValue(&amount, string(resource), "must not be above the limit, "+limit.String())
		}
		if doubt := config.SuspiciousAmount(resource, amount); doubt != "" {
			return warn(string(resource), doubt)
		}
		return nil
	})
}

func validateSecurity(sc *corev1.SecurityContext, features *config.Features) *apis.FieldError {
	if sc == nil {
		return nil
	}
	errs := validateID(sc.RunAsUser, "runAsUser").Also(validateID(sc.RunAsGroup, "runAsGroup"))
	if sc.Privileged != nil && *sc.Privileged {
		errs = errs.Also(apis.ErrInvalidValue(true, "privileged", "may only be false"))
	}
	if sc.Capabilities != nil && len(sc.Capabilities.Add) > 0 && !features.Enabled[config.AddCapabilities] {
		isDefault := features.SecurePodDefaults != config.SecureDefaultsDisabled &&
			slices.Equal(sc.Capabilities.Add, []corev1.Capability{bindLowPorts})
		if !isDefault {
			errs = errs.Also(needsFeature("capabilities.add", config.AddCapabilities))
		}
	}
	return errs
}
