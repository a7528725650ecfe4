package v1

import (
	"fmt"
	"math"
	"reflect"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/admission"
	"ebbtide.dev/serving/internal/api/config"
)

// Bounds on a pod's lists, far above any real use. They keep the cost of admitting one object small.
const (
	maxContainers = 64
	maxPorts      = 64
	maxVolumes    = 256
)

func (s *RevisionSpec) validate(cfg *config.Config) *apis.FieldError {
	switch {
	case len(s.Containers) == 0:
		return apis.ErrMissingField("containers")
	case len(s.Containers)+len(s.InitContainers) > maxContainers:
		return apis.ErrGeneric(fmt.Sprintf("a pod may have at most %d containers", maxContainers), "containers")
	case len(s.Volumes) > maxVolumes:
		return apis.ErrGeneric(fmt.Sprintf("a pod may have at most %d volumes", maxVolumes), "volumes")
	}

	errs := validateFields(reflect.ValueOf(s.PodSpec), cfg.Features).Also(
		s.validateLimits(cfg.Defaults),
		s.validatePorts(),
		s.validateResourceClaims(),
		s.validateVolumes(cfg.Features),
		validatePodSecurity(s.SecurityContext).ViaField("securityContext"),
	)
	if len(s.Containers) > 1 && !cfg.Features.Enabled[config.MultiContainer] {
		errs = errs.Also(needsFeature("containers[1]", config.MultiContainer))
	}
	if name := s.ServiceAccountName; name != "" {
		errs = errs.Also(invalidIf(validation.IsDNS1123Subdomain(name), name, "serviceAccountName"))
	}
	if mount := s.AutomountServiceAccountToken; mount != nil && *mount {
		errs = errs.Also(apis.ErrInvalidValue(true, "automountServiceAccountToken", "may only be false; leave it out to get the token"))
	}

	named := map[string]bool{}
	return errs.Also(admission.Each(s.allContainers(), func(_ int, c podContainer) *apis.FieldError {
		errs := c.validate(cfg.Features).Also(s.validateMounts(c.VolumeMounts))
		if c.Name != "" && named[c.Name] {
			errs = errs.Also(apis.ErrInvalidValue(c.Name, "name", "another container has this name"))
		}
		named[c.Name] = true
		return errs.ViaField(c.path)
	}))
}

func (s *RevisionSpec) validateLimits(limits *config.Defaults) *apis.FieldError {
	var leastConcurrency int64
	concurrencySetting := "container-concurrency-max-limit"
	if ptr.Deref(s.ContainerConcurrency, 1) == 0 {
		concurrencySetting = "allow-container-concurrency-zero"
	}
	if !limits.AllowContainerConcurrencyZero {
		leastConcurrency = 1
	}
	return withinSetting(s.TimeoutSeconds, 0, limits.MaxTimeoutSeconds, "timeoutSeconds", "max-revision-timeout-seconds").Also(
		s.warnOfResponseStartTimeout(limits),
		validateOptionalTimeout(s.ResponseStartTimeoutSeconds, "responseStartTimeoutSeconds"),
		validateOptionalTimeout(s.IdleTimeoutSeconds, "idleTimeoutSeconds"),
		withinSetting(s.ContainerConcurrency, leastConcurrency, limits.MaxContainerConcurrency, "containerConcurrency", concurrencySetting),
	)
}

// withinSetting is inRangeIfSet for a range that a key of config-defaults bounds.
func withinSetting(value *int64, lo, hi int64, path, key string) *apis.FieldError {
	err := inRangeIfSet(value, lo, hi, path)
	if err != nil && *value >= 0 {
		err.Details = fmt.Sprintf("the limit is %s in the ConfigMap %s, which a cluster admin can change", key, config.DefaultsName)
	}
	return err
}

// warnOfResponseStartTimeout runs after defaulting, so it takes a value that equals the default for the default.
func (s *RevisionSpec) warnOfResponseStartTimeout(defaults *config.Defaults) *apis.FieldError {
	start, total := ptr.Deref(s.ResponseStartTimeoutSeconds, 0), ptr.Deref(s.TimeoutSeconds, 0)
	if start == 0 || start != defaults.ResponseStartTimeoutSeconds || total <= max(start, defaults.TimeoutSeconds) {
		return nil
	}
	return warn("responseStartTimeoutSeconds", fmt.Sprintf(
		"timeoutSeconds is %d, but a request whose answer has not begun is still cut at the default of %d s; to allow all of it, set this to %[1]d too", total, start))
}

func validateOptionalTimeout(seconds *int64, path string) *apis.FieldError {
	if inRangeIfSet(seconds, 0, math.MaxInt32, path) != nil {
		return warn(path, fmt.Sprintf("%d means no limit, as 0 does", *seconds))
	}
	return nil
}

func validatePodSecurity(sc *corev1.PodSecurityContext) *apis.FieldError {
	if sc == nil {
		return nil
	}
	errs := validateID(sc.RunAsUser, "runAsUser").Also(validateID(sc.RunAsGroup, "runAsGroup"), validateID(sc.FSGroup, "fsGroup"))
	return errs.Also(admission.Each(sc.SupplementalGroups, func(i int, group int64) *apis.FieldError {
		return validateID(&group, apis.CurrentField).ViaIndex(i)
	}).ViaField("supplementalGroups"))
}

func validateID(id *int64, path string) *apis.FieldError {
	return inRangeIfSet(id, 0, math.MaxInt32, path)
}
