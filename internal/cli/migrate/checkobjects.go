package migrate

import (
	"context"
	"errors"
	"strings"

	"knative.dev/pkg/apis"
	strictjson "sigs.k8s.io/json"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/cli/doctor"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
)

type admissible interface {
	apis.Defaultable
	apis.Validatable
}

// checkObjects runs Ebbtide's admission on what is stored, as if each object were applied anew under the stored settings.
func (c *checker) checkObjects(ctx context.Context) error {
	admission := apis.WithinCreate(config.ToContext(ctx, c.settings))
	for _, kind := range []struct {
		resource resource
		blank    func() admissible
	}{
		{knativeServices, func() admissible { return &v1.Service{} }},
		{configurations, func() admissible { return &v1.Configuration{} }},
		{routes, func() admissible { return &v1.Route{} }},
		{revisions, func() admissible { return &v1.Revision{} }},
		{domainMappings, func() admissible { return &v1beta1.DomainMapping{} }},
	} {
		found, err := c.list(ctx, kind.resource, "")
		if err != nil {
			return err
		}
		before := len(c.report.Checks)
		for i := range found {
			// A Service's Configuration and Route are copies of its halves.
			if !isOwnedBy(&found[i], "Service") {
				c.checkAdmission(admission, &found[i], kind.blank())
				c.checkBehavior(&found[i])
			}
		}
		if len(found) > 0 && len(c.report.Checks) == before {
			c.add(doctor.OK, found[0].GetKind()+"s", "", "%d, with nothing to report", len(found))
		}
	}
	return nil
}

func (c *checker) checkAdmission(ctx context.Context, obj *object, typed admissible) {
	subject := describe(obj)
	refused, next := doctor.Failed, "Change it under Knative first; docs/differences.md says what Ebbtide takes."
	isRevision := obj.GetKind() == "Revision"
	if isRevision && obj.GetLabels()[keys.RoutingState] != keys.RoutingStateActive {
		refused, next = doctor.Warning, "No Route leads to it. Delete it, or do not go back to it."
	} else if isRevision {
		next = "Move its traffic to a Revision that Ebbtide takes."
	}

	data, err := obj.MarshalJSON()
	var unknown []error
	if err == nil {
		unknown, err = strictjson.UnmarshalStrict(data, typed, strictjson.DisallowUnknownFields)
	}
	if err != nil {
		c.add(refused, subject, next, "It cannot be read: %v", err)
		return
	}
	for _, err := range unknown {
		if field, ok := errors.AsType[strictjson.FieldError](err); ok && strings.HasPrefix(field.FieldPath(), "spec.") {
			c.add(refused, subject, next, "Ebbtide has no field %s, which would be lost.", field.FieldPath())
		}
	}

	typed.SetDefaults(ctx)
	findings := typed.Validate(ctx)
	for _, finding := range findings.Filter(apis.ErrorLevel).WrappedErrors() {
		c.add(refused, subject, next, "It would be refused: %v", finding)
	}
	// A Revision's warnings were given for the template that it came from, and nothing can be done about them now.
	if !isRevision {
		for _, finding := range findings.Filter(apis.WarningLevel).WrappedErrors() {
			c.add(doctor.Warning, subject, "", "%v", finding)
		}
	}
}

func (c *checker) checkBehavior(obj *object) {
	subject, why := describe(obj), whyNotReady(obj)
	switch class := obj.GetAnnotations()[keys.Class]; {
	case obj.GetKind() != "Revision" && strings.HasPrefix(why, "RolloutInProgress"):
		c.add(doctor.Warning, subject, "Wait until it is Ready.", "Its gradual rollout would not go on at the same pace.")
	case obj.GetKind() != "Revision" && why != "":
		c.add(doctor.Warning, subject, "Mend or delete it first, if it still takes requests.",
			"It is not Ready (%s). The migration does not wait for it, and Ebbtide keeps trying a Revision that Knative gave up.", why)
	case obj.GetKind() != "Revision" || obj.GetLabels()[keys.RoutingState] != keys.RoutingStateActive:
	case class != "" && class != keys.ClassKPA && class != keys.ClassHPA:
		c.add(doctor.Warning, subject, "Keep that autoscaler running, and try it with Ebbtide first.", "It is scaled by %q, which gets no sidecar's metrics.", class)
	}
	if spec, _ := obj.Object["spec"].(fields); obj.GetKind() == "Revision" && obj.GetLabels()[keys.RoutingState] == keys.RoutingStateActive {
		if limit, _ := spec["containerConcurrency"].(int64); limit > 0 {
			c.add(doctor.Warning, subject, "If the app cannot bear that, migrate while it is idle.",
				"As traffic moves, a pod can have %d requests open through the sidecar and %[1]d from the gateways.", limit)
		}
	}
}
