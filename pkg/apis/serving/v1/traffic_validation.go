package v1

import (
	"fmt"

	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/apis"
)

func (s *RouteSpec) validateTraffic(inService bool) *apis.FieldError {
	var errs *apis.FieldError
	var sum int64
	tagged := map[string]int{}
	for i, target := range s.Traffic {
		errs = errs.Also(target.validate(inService).ViaFieldIndex("traffic", i))
		sum += ptr.Deref(target.Percent, 0)
		if first, ok := tagged[target.Tag]; ok && target.Tag != "" {
			errs = errs.Also(apis.ErrGeneric(fmt.Sprintf("multiple definitions for tag %q", target.Tag),
				fmt.Sprintf("traffic[%d].tag", first), fmt.Sprintf("traffic[%d].tag", i)))
		}
		tagged[target.Tag] = i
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
