package v1

import (
	"fmt"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/admission"
	"ebbtide.dev/serving/internal/api/config"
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

// validateHosts refuses a new tag that gives no valid host name. A stored tag passes, so that an object which
// was admitted under other templates, or by an earlier release, can still be edited.
func (s *RouteSpec) validateHosts(cfg *config.Config, route *metav1.ObjectMeta, stored []TrafficTarget) *apis.FieldError {
	check := func(tag string) error {
		name, err := cfg.Network.TagName(route.Name, tag)
		if domain := cfg.Domain.For(route.Labels); err == nil && domain != config.ClusterLocalDomain() {
			_, err = cfg.Network.Host(name, route, domain)
		}
		return err
	}
	if untaggedIsValid := route.Name != "" && check("") == nil; !untaggedIsValid {
		return nil // No tag is to blame. The name is yet to be generated, or the Route's status will report it.
	}
	return admission.Each(s.Traffic, func(i int, target TrafficTarget) *apis.FieldError {
		isStored := slices.ContainsFunc(stored, func(t TrafficTarget) bool { return t.Tag == target.Tag })
		if isStored || len(validation.IsDNS1035Label(target.Tag)) > 0 {
			return nil // validateTraffic reports a tag that is malformed in itself.
		}
		if err := check(target.Tag); err != nil {
			return apis.ErrInvalidValue(target.Tag, "tag", fmt.Sprintf("%v. Use a shorter tag, or a shorter metadata.name.", err)).ViaIndex(i)
		}
		return nil
	}).ViaField("traffic")
}

func (s *Service) traffic() []TrafficTarget {
	if s == nil {
		return nil
	}
	return s.Spec.Traffic
}

func (r *Route) traffic() []TrafficTarget {
	if r == nil {
		return nil
	}
	return r.Spec.Traffic
}

func (t *TrafficTarget) validate(inService bool) *apis.FieldError {
	errs := inRange(ptr.Deref(t.Percent, 0), 0, 100, "percent")
	if t.Tag != "" {
		errs = errs.Also(invalidIf(validation.IsDNS1035Label(t.Tag), t.Tag, "tag"))
	}
	if t.URL.String() != "" {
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
