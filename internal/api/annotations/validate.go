package annotations

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/admission"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
)

// Place is the kind of metadata that holds the annotations. Places can be combined with |.
type Place uint

// The places. A Service's own Configuration and Route count as OnService.
const (
	OnService Place = 1 << iota
	OnConfiguration
	OnRoute
	OnTemplate
	OnRevision
	OnDomainMapping
)

func (p Place) String() string {
	var names []string
	for i, name := range []string{"a Service", "a Configuration", "a Route", "spec.template.metadata", "a Revision", "a DomainMapping"} {
		if p&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return strings.Join(names, " or ")
}

// rule is a setting, without its type, and the places where it has an effect.
type rule struct {
	names  []string
	check  func(string) error
	places Place
	// tolerated holds the places where a bad value only gets a warning.
	tolerated Place
}

func (s setting[T]) on(places Place) rule {
	return rule{names: s.names, check: func(value string) error { _, err := s.parse(value); return err }, places: places}
}

// toleratedOn is for places where Knative takes any value, and where the default is a harmless stand-in for a bad one.
func (r rule) toleratedOn(places Place) rule {
	r.tolerated = places
	return r
}

// validate checks the value under key, which is one of the rule's names.
func (r rule) validate(annotations map[string]string, key string, place Place) *apis.FieldError {
	value := annotations[key]
	if isBlank(value) {
		return warning(key, "is blank, and has no effect")
	}
	if winner := annotations[r.names[0]]; !isBlank(winner) && winner != value {
		return warning(key, "value %q is ignored, as %s is %q", value, r.names[0], winner)
	}
	switch err := r.check(value); {
	case err == nil:
		return nil
	case r.tolerated&place != 0:
		return warning(key, "value %q has no effect; it %v", value, err)
	default:
		return apis.ErrInvalidValue(value, key, err.Error())
	}
}

const (
	perRevision = OnTemplate | OnRevision
	perRoute    = OnService | OnRoute
	perHost     = perRoute | OnDomainMapping
)

var rules = append([]rule{
	class.on(perRevision), metric.on(perRevision), target.on(perRevision), utilization.on(perRevision),
	minScale.on(perRevision), maxScale.on(perRevision), initialScale.on(perRevision), activationScale.on(perRevision),
	window.on(perRevision), panicWindow.on(perRevision), panicThreshold.on(perRevision),
	scaleDownDelay.on(perRevision), retention.on(perRevision), aggregation.on(perRevision).toleratedOn(perRevision),

	progressDeadline.on(perRevision).toleratedOn(OnRevision), startupBudget.on(perRevision), terminationDelay.on(perRevision),
	noGC.on(perRevision).toleratedOn(perRevision), fullDuplex.on(perRevision).toleratedOn(perRevision),
	giveUpAfter.on(perRevision | OnService | OnConfiguration),
	standbyPeriod.on(perRevision), standbyCPU.on(perRevision), schedule.on(perRoute),

	lastRevision.on(OnService | OnConfiguration),

	httpProtocol.on(perHost), serviceMinScale.on(perRoute), sessionAffinity.on(perRoute),
	certificateClass.on(perHost).toleratedOn(perHost), disableTLS.on(perHost).toleratedOn(perHost),
	rolloutDuration.on(perRoute), strategy.on(perRoute), maxErrorRate.on(perRoute),
	maxSurge.on(OnService), maxUnavailable.on(OnService), streamGrace.on(OnService),
}, policyRules...)

// noEffect holds Knative's annotations that have no effect here, and why.
var noEffect = map[string]string{
	AutoscalingPrefix + "target-burst-capacity": "the gateway is always in the path",
	AutoscalingPrefix + "targetBurstCapacity":   "the gateway is always in the path",
	NetworkingPrefix + "ingress.class":          "its own gateway is the only ingress",
	NetworkingPrefix + "ingress-class":          "its own gateway is the only ingress",
}

func ruleFor(key string) (_ rule, ok bool) {
	i := slices.IndexFunc(rules, func(r rule) bool { return slices.Contains(r.names, key) })
	if i < 0 {
		return rule{}, false
	}
	return rules[i], true
}

// Validate returns errors and warnings, with paths relative to the annotations.
func Validate(annotations map[string]string, place Place, cfg *config.Config) *apis.FieldError {
	errs := admission.Each(slices.Sorted(maps.Keys(annotations)), func(_ int, key string) *apis.FieldError {
		return validateKey(annotations, key, place)
	})
	if place&perRevision != 0 {
		errs = errs.Also(validateScaling(annotations, cfg.Autoscaler), validateStandby(annotations, cfg.Autoscaler))
	}
	if place&perRoute != 0 {
		errs = errs.Also(validateRollout(annotations, place))
	}
	return errs
}

func validateKey(annotations map[string]string, key string, place Place) *apis.FieldError {
	scaling := strings.HasPrefix(key, AutoscalingPrefix)
	if scaling && place&(perRoute|OnConfiguration) != 0 {
		return badKey(key, "autoscaling annotations belong on %v", OnTemplate)
	}
	switch r, known := ruleFor(key); {
	case !known:
		return validateOtherKey(key, place)
	case r.places&place != 0:
		return r.validate(annotations, key, place)
	case strings.HasPrefix(key, EbbtidePrefix):
		return badKey(key, "it belongs on %v", r.places)
	default:
		// Knative accepts these, so a manifest that has them must still apply.
		return warning(key, "has no effect here; it belongs on %v", r.places)
	}
}

func validateOtherKey(key string, place Place) *apis.FieldError {
	lower := strings.ToLower(key)
	switch {
	case noEffect[key] != "":
		return warning(key, "has no effect in Ebbtide, as %s", noEffect[key])
	case strings.HasPrefix(key, "queue.sidecar.serving.knative.dev/"), key == "features.knative.dev/queueproxy-podinfo":
		return warning(key, "has no effect in Ebbtide, as pods have no sidecar")
	case strings.HasPrefix(lower, InternalPrefix) && place&(OnService|OnTemplate) != 0:
		return badKey(key, "keys under %s are written by the controller alone", InternalPrefix)
	case strings.HasPrefix(lower, EbbtidePrefix):
		return badKey(key, "%s", choices(EbbtidePrefix, place))
	case strings.HasPrefix(key, NetworkingPrefix) && place == OnTemplate:
		return badKey(key, "networking settings belong on %v", perRoute)
	case resembles(key, keys.Visibility):
		return warning(key, "has no effect; use the label %s on %v", keys.Visibility, perRoute)
	case probablyMeant(key) != "":
		return warning(key, "is not known and has no effect (did you mean %s?)", probablyMeant(key))
	case strings.HasPrefix(key, AutoscalingPrefix):
		return warning(key, "is not known to Ebbtide's autoscalers")
	}
	return nil
}

func choices(prefix string, place Place) string {
	var valid []string
	for _, r := range rules {
		if r.places&place != 0 && strings.HasPrefix(r.names[0], prefix) {
			valid = append(valid, r.names[0])
		}
	}
	if len(valid) == 0 {
		return fmt.Sprintf("no key under %s belongs on %v", prefix, place)
	}
	slices.Sort(valid)
	return fmt.Sprintf("the valid keys on %v are %s", place, strings.Join(valid, ", "))
}

func badKey(key, format string, args ...any) *apis.FieldError {
	return apis.ErrInvalidKeyName(key, apis.CurrentField, fmt.Sprintf(format, args...))
}

func warning(key, format string, args ...any) *apis.FieldError {
	return apis.ErrGeneric("annotation "+fmt.Sprintf(format, args...), key).At(apis.WarningLevel)
}

// conflict refuses the setting's value, which is well formed, because of something else.
func (s setting[T]) conflict(annotations map[string]string, format string, args ...any) *apis.FieldError {
	name := s.spelling(annotations)
	return apis.ErrInvalidValue(annotations[name], name, fmt.Sprintf(format, args...))
}
