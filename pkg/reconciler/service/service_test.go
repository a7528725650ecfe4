package service

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/apis"
	rtesting "knative.dev/pkg/reconciler/testing"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/configuration/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/revision/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/service/fake"
	"ebbtide.dev/serving/pkg/reconciler/service/resources"
)

func judged(s *v1.Service, configured, routable conditions.Verdict) *v1.Service {
	return rt.Marked(rt.Marked(s, configured, v1.ServiceConditionConfigurationsReady), routable, v1.ServiceConditionRoutesReady)
}

func TestReconcile(t *testing.T) {
	yes, pending := conditions.True(), conditions.Pending()
	fresh := &v1.Service{ObjectMeta: rt.Meta("app")}
	fresh.Spec.Template = rt.Template("registry.test/app")
	fresh.Spec.Traffic = []v1.TrafficTarget{{LatestRevision: ptr.To(true), Percent: ptr.To[int64](100)}}

	configuration := rt.With(resources.MakeConfiguration(fresh), func(c *v1.Configuration) {
		c.Generation, c.Status.LatestCreatedRevisionName, c.Status.LatestReadyRevisionName = 1, "app-00001", "app-00001"
	})
	configuration = rt.Marked(configuration, yes, apis.ConditionReady)
	route := rt.With(resources.MakeRoute(fresh), func(r *v1.Route) {
		r.Generation, r.Status.Traffic = 1, []v1.TrafficTarget{rt.Target("app-00001", 100, true)}
	})
	route = rt.Marked(route, yes, v1.RouteConditionAllTrafficAssigned, v1.RouteConditionIngressReady, v1.RouteConditionCertificateProvisioned)
	ready := rt.With(judged(fresh, yes, yes), func(s *v1.Service) {
		s.Status.ConfigurationStatusFields, s.Status.RouteStatusFields = configuration.Status.ConfigurationStatusFields, route.Status.RouteStatusFields
	})

	newImage := func(s *v1.Service) { s.Generation, s.Spec.Template = 2, rt.Template("registry.test/next") }
	updated := rt.With(ready, newImage)
	updatedConfiguration := rt.With(configuration, func(c *v1.Configuration) { c.Spec.Template = updated.Spec.Template })
	unobserved := rt.With(updatedConfiguration, func(c *v1.Configuration) { c.Generation = 2 })
	secondReady := rt.With(rt.Marked(unobserved, yes), func(c *v1.Configuration) { c.Status.LatestReadyRevisionName = "app-00002" })

	failed := conditions.False("RevisionFailed", "It crashed.")
	failedRoute := rt.Marked(route, failed, v1.RouteConditionAllTrafficAssigned)
	ownName := rt.With(updated, func(s *v1.Service) { s.Spec.Template.Name = "app-mine" })
	ownNameTaken := conditions.False(reasonRevisionNameTaken, `Revision "app-mine" could not be made from this template, so traffic was left as it is. Choose another name.`)
	notOwned := conditions.False(conditions.ReasonNotOwned, `Route "app" belongs to something else and was left unchanged. Delete it if it is unused, or choose another name.`)

	conflict := rt.Fail("update", "configurations", rt.Conflict)
	unlabelled := rt.With(configuration, func(c *v1.Configuration) { c.Labels = nil })

	// A rollout holds the newest Revision back, so it is neither ready nor failing.
	heldBack := conditions.Unknown(conditions.ReasonWaiting, "Its rollout allows it no pods now.")
	heldConfiguration := rt.Marked(configuration, heldBack, apis.ConditionReady)
	pin := []v1.TrafficTarget{rt.Target("typo", 100, false)}
	pinned, badPin := rt.With(ready, func(s *v1.Service) { s.Spec.Traffic = pin }), conditions.False("RevisionMissing", `Revision "typo" does not exist.`)
	rolledBack := func(candidate string) *v1.Route {
		return rt.With(failedRoute, func(r *v1.Route) {
			r.Status.Rollouts = []v1.Rollout{{ConfigurationName: "app", Phase: v1.RolloutRolledBack, Candidate: candidate}}
		})
	}

	rt.Run(t, rt.For("ns/app", rtesting.TableTest{{
		Name:         "a conflict leaves a Ready Service as it is",
		Objects:      []runtime.Object{ready, unlabelled, route},
		WithReactors: conflict,
		WantErr:      true,
		WantUpdates:  rt.Writes(configuration),
	}, {
		Name:         "also one whose template is named",
		Objects:      []runtime.Object{rt.With(ready, func(s *v1.Service) { s.Spec.Template.Name = "app-00001" }), unlabelled, route},
		WithReactors: conflict,
		WantErr:      true,
		WantUpdates:  rt.Writes(rt.With(configuration, func(c *v1.Configuration) { c.Spec.Template.Name = "app-00001" })),
	}, {
		Name:              "but keeps nothing of an earlier generation",
		Objects:           []runtime.Object{rt.With(judged(ready, failed, yes), newImage), configuration, route},
		WithReactors:      conflict,
		WantErr:           true,
		WantUpdates:       rt.Writes(updatedConfiguration),
		WantStatusUpdates: rt.Writes(judged(updated, pending, yes)),
	}, {
		Name: "a bad pin shows while the template waits for it",
		Objects: []runtime.Object{pinned, heldConfiguration,
			rt.With(rt.Marked(route, badPin, v1.RouteConditionAllTrafficAssigned), func(r *v1.Route) { r.Spec.Traffic, r.Status.FailedRevision = pin, "typo" })},
		WantStatusUpdates: rt.Writes(judged(pinned, heldBack, badPin)),
		WantEvents:        []string{"Warning RevisionMissing " + badPin.Message},
	}, {
		Name:              "and so does the template's own rollback",
		Objects:           []runtime.Object{ready, heldConfiguration, rolledBack("app-00001")},
		WantStatusUpdates: rt.Writes(judged(ready, heldBack, failed)),
		WantEvents:        []string{"Warning RevisionFailed It crashed."},
	}, {
		Name:              "but not another's",
		Objects:           []runtime.Object{ready, heldConfiguration, rolledBack("app-earlier")},
		WantStatusUpdates: rt.Writes(judged(ready, heldBack, pending)),
	}, {
		Name:              "makes both children",
		Objects:           []runtime.Object{fresh},
		WantCreates:       []runtime.Object{resources.MakeConfiguration(fresh), resources.MakeRoute(fresh)},
		WantStatusUpdates: rt.Writes(judged(fresh, conditions.Unknown("", ""), conditions.Unknown("", ""))),
	}, {
		Name:              "turns Ready with its children",
		Objects:           []runtime.Object{fresh, configuration, route},
		WantStatusUpdates: rt.Writes(ready),
		WantEvents:        []string{"Normal Ready Ready."},
	}, {
		Name:    "a steady Service writes nothing",
		Objects: []runtime.Object{ready, configuration, route},
	}, {
		Name:              "an error early in the pass on a new generation is not Ready",
		Objects:           []runtime.Object{updated, configuration, route},
		WithReactors:      []clienttesting.ReactionFunc{rtesting.InduceFailure("update", "configurations")},
		WantErr:           true,
		WantUpdates:       rt.Writes(updatedConfiguration),
		WantStatusUpdates: rt.Writes(judged(updated, conditions.Unknown(conditions.ReasonWriteFailed, `Could not update Configuration "app": inducing failure for update configurations. Trying again.`), yes)),
		WantEvents:        []string{`Warning InternalError update Configuration "app": inducing failure for update configurations`},
	}, {
		Name:              "a child's Ready counts only at the child's generation",
		Objects:           []runtime.Object{updated, unobserved, route},
		WantStatusUpdates: rt.Writes(judged(updated, pending, yes)),
	}, {
		Name: "a False from the old generation does not carry over",
		Objects: []runtime.Object{
			rt.With(judged(ready, failed, failed), newImage),
			rt.With(rt.Marked(updatedConfiguration, failed, apis.ConditionReady), func(c *v1.Configuration) { c.Generation = 2 }),
			failedRoute,
		},
		WantStatusUpdates: rt.Writes(judged(updated, pending, pending)),
	}, {
		Name:    "is not Ready while the old Revision has the traffic",
		Objects: []runtime.Object{updated, secondReady, route},
		WantStatusUpdates: rt.Writes(rt.With(
			judged(updated, yes, conditions.Unknown(reasonTrafficNotMigrated, "Traffic is moving to the latest ready Revision.")),
			func(s *v1.Service) { s.Status.LatestReadyRevisionName = "app-00002" })),
	}, {
		Name:              "is not Ready on a cached child that has changed since",
		Objects:           []runtime.Object{rt.With(ready, func(s *v1.Service) { s.Generation = 3 }), configuration, route},
		WithReactors:      []clienttesting.ReactionFunc{rt.Fresh("configurations", rt.With(unobserved, func(c *v1.Configuration) { c.ResourceVersion = "2" }))},
		WantStatusUpdates: rt.Writes(judged(rt.With(ready, func(s *v1.Service) { s.Generation = 3 }), yes, pending)),
	}, {
		Name:              "a failure reaches all three conditions",
		Objects:           []runtime.Object{ready, rt.Marked(configuration, failed, apis.ConditionReady), failedRoute},
		WantStatusUpdates: rt.Writes(judged(ready, failed, failed)),
		WantEvents:        []string{"Warning RevisionFailed It crashed."},
	}, {
		Name:         "a failed Configuration write does not stop the Route's",
		Objects:      []runtime.Object{fresh},
		WithReactors: []clienttesting.ReactionFunc{rtesting.InduceFailure("create", "configurations")},
		WantErr:      true,
		WantCreates:  []runtime.Object{resources.MakeConfiguration(fresh), resources.MakeRoute(fresh)},
		WantStatusUpdates: rt.Writes(judged(fresh,
			conditions.Unknown(conditions.ReasonWriteFailed, `Could not create Configuration "app": inducing failure for create configurations. Trying again.`),
			conditions.Unknown("", ""))),
		WantEvents: []string{`Warning InternalError create Configuration "app": inducing failure for create configurations`},
	}, {
		Name: "metadata is replaced, and the labeler's annotation kept",
		Objects: []runtime.Object{
			rt.With(ready, func(s *v1.Service) {
				s.Annotations = map[string]string{corev1.LastAppliedConfigAnnotation: "{}", annotations.RolloutDurationKey: "9s"}
			}),
			rt.With(configuration, func(c *v1.Configuration) { c.Labels["old"], c.Annotations[keys.Routes] = "x", "app,other" }),
			route,
		},
		WantUpdates: rt.Writes(
			rt.With(configuration, func(c *v1.Configuration) { c.Annotations[keys.Routes] = "app,other" }),
			rt.With(route, func(r *v1.Route) { r.Annotations = map[string]string{annotations.RolloutDurationKey: "9s"} })),
	}, {
		Name: "a taken Revision name leaves the Route alone",
		Objects: []runtime.Object{
			rt.With(ownName, func(s *v1.Service) { s.Spec.Traffic = []v1.TrafficTarget{rt.Target("app-mine", 100, false)} }),
			rt.With(rt.Marked(unobserved, failed, apis.ConditionReady), func(c *v1.Configuration) { c.Spec.Template.Name = "app-mine" }),
			route,
		},
		WantStatusUpdates: rt.Writes(rt.With(judged(ownName, failed, ownNameTaken),
			func(s *v1.Service) { s.Spec.Traffic = []v1.TrafficTarget{rt.Target("app-mine", 100, false)} })),
		WantEvents: []string{"Warning RevisionFailed It crashed."},
	}, {
		Name: "a restored Route is left alone until its Revisions have the new Service's UID",
		Objects: []runtime.Object{fresh, configuration, rt.With(route, func(r *v1.Route) { r.OwnerReferences = nil }),
			rt.With(rt.Revision(1), func(r *v1.Revision) { r.OwnerReferences, r.Labels[keys.ServiceUID] = nil, "backed-up" })},
		WantStatusUpdates: rt.Writes(rt.With(judged(ready, yes, pending), func(s *v1.Service) { s.Status.RouteStatusFields = v1.RouteStatusFields{} })),
	}, {
		Name:        "adopts a child that has its label and no owner",
		Objects:     []runtime.Object{ready, configuration, rt.With(route, func(r *v1.Route) { r.OwnerReferences = nil })},
		WantUpdates: rt.Writes(route),
	}, {
		Name:              "and nothing else",
		Objects:           []runtime.Object{ready, configuration, rt.With(route, func(r *v1.Route) { r.OwnerReferences, r.Labels = nil, nil })},
		WantErr:           true,
		WantStatusUpdates: rt.Writes(judged(ready, yes, notOwned)),
		WantEvents:        []string{"Warning NotOwned " + notOwned.Message, `Warning InternalError Route "app" belongs to something else`},
	}, {
		Name:         "makes no child again when the cache has not seen its deletion",
		Objects:      []runtime.Object{judged(ready, pending, pending)},
		WithReactors: []clienttesting.ReactionFunc{rt.Fresh("services", rt.With(ready, func(s *v1.Service) { s.DeletionTimestamp = ptr.To(rt.Ago(0)) }))},
		WantErr:      true,
	}}), NewController)
}
