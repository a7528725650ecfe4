package v1

import (
	"fmt"

	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/admission"
)

func (s *RouteSpec) validateTraffic(inService bool) *apis.FieldError {
	tagged := map[string]int{}
	errs := admission.Each(s.Traffic, func(i int, target TrafficTarget) *apis.FieldError {
		errs := target.validate(inService).ViaIndex(i)
		if first, ok := tagged[target.Tag]; ok && target.Tag != "" {
			errs = errs.Also(apis.ErrGeneric(fmt.Sprintf("multiple definitions for tag %q", target.Tag),
				fmt.Sprintf("[%d].tag", first), fmt.Sprintf("[%d].tag", i)))
		}
		tagged[target.Tag] = i
		return errs
	}).ViaField("traffic")

	var sum int64
	for _, target := range s.Traffic {
		sum += ptr.Deref(target.Percent, 0)
	}
	if sum != 100 {
		errs = errs.Also(apis.ErrGeneric(fmt.Sprintf("traffic targets sum to %d, want 100", sum), "traffic"))
	}
	return errs
}

func (t *TrafficTarget) validate(inService bool) *apis.FieldError {
	errs := inRange(ptr.Deref(t.Percent, 0), 0, 100, "percent")
	if t.Tag != "" {
		errs = errs.Also(invalidIf(validation.IsDNS1035Label(t.Tag), t.Tag, "tag"))
	}
	if t.URL != nil {
		errs = errs.Also(refuse("url", "A tag's URL appears in status."))
	}

	pinned, follows := t.RevisionName != "", t.ConfigurationName != ""
	if t.LatestRevision != nil && *t.LatestRevision == pinned {
		errs = errs.Also(apis.ErrInvalidValue(*t.LatestRevision, "latestRevision", "must be false with a revisionName, and true without"))
	}
	switch {
	case inService && follows:
		errs = errs.Also(refuse("configurationName", "A Service follows its own Configuration: use latestRevision."))
	case pinned && follows:
		errs = errs.Also(apis.ErrMultipleOneOf("revisionName", "configurationName"))
	case pinned:
		errs = errs.Also(invalidIf(validation.IsDNS1035Label(t.RevisionName), t.RevisionName, "revisionName"))
	case follows:
		errs = errs.Also(invalidIf(validation.IsDNS1035Label(t.ConfigurationName), t.ConfigurationName, "configurationName"))
	case !inService:
		errs = errs.Also(apis.ErrMissingOneOf("revisionName", "configurationName"))
	}
	return errs
}
