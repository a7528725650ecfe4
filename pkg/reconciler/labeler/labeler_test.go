package labeler

import (
	"testing"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"
	rtesting "knative.dev/pkg/reconciler/testing"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/configuration/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/revision/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route/fake"
)

func route(name string, ready conditions.Verdict, traffic ...v1.TrafficTarget) *v1.Route {
	return rt.Marked(&v1.Route{ObjectMeta: rt.Meta(name), Spec: v1.RouteSpec{Traffic: traffic}}, ready,
		v1.RouteConditionAllTrafficAssigned, v1.RouteConditionIngressReady, v1.RouteConditionCertificateProvisioned)
}

func routedBy(revision *v1.Revision, routes string) *v1.Revision {
	return rt.With(revision, func(r *v1.Revision) {
		r.Labels[keys.RoutingState], r.Annotations[keys.Routes] = keys.RoutingStateActive, routes
	})
}

var gone = rt.Fail("patch", "", apierrors.NewNotFound(v1.Resource("any"), ""))

func TestRevisions(t *testing.T) {
	yes, waiting := conditions.True(), conditions.Pending()
	proven := rt.Judged(rt.Revision(1), yes)
	change := func(state, routes string) []clienttesting.PatchActionImpl {
		return []clienttesting.PatchActionImpl{rt.Patch("app-00001", `{"metadata":{"labels":{"serving.knative.dev/routingState":"`+state+`"},`+
			`"annotations":{"serving.knative.dev/routes":`+routes+`,"serving.knative.dev/routingStateModified":"2000-01-01T00:01:00Z"}}}`)}
	}

	rejected := rt.With(routedBy(proven, "a"), func(r *v1.Revision) { r.Annotations[keys.Rejected] = "It erred." })
	rejecting, retrying := route("a", yes, rt.Latest(100)), route("a", yes, rt.Latest(100))
	rejecting.Status.Rejections = []v1.Rejection{{RevisionName: "app-00001", Message: "It erred."}}
	retrying.Status.Rollouts = []v1.Rollout{{ConfigurationName: "app", Phase: v1.RolloutProgressing, Candidate: "app-00001"}}
	marks := func(why string) []clienttesting.PatchActionImpl {
		return []clienttesting.PatchActionImpl{rt.Patch("app-00001", `{"metadata":{"annotations":{"internal.ebbtide.dev/rejected":`+why+`,"serving.knative.dev/routes":"a"}}}`)}
	}

	rt.Run(t, rt.For("ns/app-00001", rtesting.TableTest{{
		// The Revision's generation is 1 and its observedGeneration 0.
		Name:        "having opted out, it writes no status and bumps no observedGeneration",
		Objects:     []runtime.Object{rt.Revision(1), rt.Configuration(1), route("a", waiting, rt.Latest(100))},
		WantPatches: change("active", `"a"`),
	}, {
		Name:    "with no Route a Revision stays pending",
		Objects: []runtime.Object{rt.Revision(1), rt.Configuration(1)},
	}, {
		Name: "every Route that pins it is listed, at 0% too",
		Objects: []runtime.Object{proven, rt.Configuration(2),
			route("b", yes, rt.Target("app-00001", 0, false), rt.Latest(100)), route("a", yes, rt.Target("app-00001", 100, false))},
		WantPatches: change("active", `"a,b"`),
	}, {
		Name:        "a replaced Revision goes into reserve",
		Objects:     []runtime.Object{routedBy(proven, "a"), rt.Configuration(2), route("a", yes, rt.Latest(100))},
		WantPatches: change("reserve", "null"),
	}, {
		Name:    "but only once the Route has settled",
		Objects: []runtime.Object{routedBy(proven, "a"), rt.Configuration(2), route("a", waiting, rt.Latest(100))},
	}, {
		Name:        "unless it never served",
		Objects:     []runtime.Object{routedBy(rt.Revision(1), "a"), rt.Configuration(2), route("a", waiting, rt.Latest(100))},
		WantPatches: change("reserve", "null"),
	}, {
		Name:        "a deleted Route is no longer listed",
		Objects:     []runtime.Object{routedBy(proven, "a"), rt.Configuration(1)},
		WantPatches: change("reserve", "null"),
	}, {
		Name:         "a Revision that went with its Route is no error",
		Objects:      []runtime.Object{routedBy(proven, "a")},
		WithReactors: gone,
		WantPatches:  change("reserve", "null"),
	}, {
		Name:    "a Service's Route stays listed while it is being made",
		Objects: []runtime.Object{rt.With(routedBy(rt.Revision(1), "app"), func(r *v1.Revision) { r.Labels[keys.Service] = "app" }), rt.Configuration(1)},
	}, {
		Name:        "a rejected Revision says why",
		Objects:     []runtime.Object{routedBy(proven, "a"), rt.Configuration(1), rejecting},
		WantPatches: marks(`"It erred."`),
	}, {
		Name:    "even when no Route remembers it",
		Objects: []runtime.Object{rejected, rt.Configuration(1), route("a", yes, rt.Latest(100))},
	}, {
		Name:        "until it is tried again",
		Objects:     []runtime.Object{rejected, rt.Configuration(1), retrying},
		WantPatches: marks("null"),
	}}), NewRevisionController)
}

func TestConfigurations(t *testing.T) {
	change := func(routes string) []clienttesting.PatchActionImpl {
		return []clienttesting.PatchActionImpl{rt.Patch("app", `{"metadata":{"annotations":{"serving.knative.dev/routes":`+routes+`}}}`)}
	}
	rt.Run(t, rt.For("ns/app", rtesting.TableTest{{
		Name:    "one that stands alone is left as it is, status included",
		Objects: []runtime.Object{rt.Configuration(1), rt.Revision(1)},
	}, {
		Name:        "lists the Routes that follow it and those on its Revisions",
		Objects:     []runtime.Object{rt.Configuration(1), routedBy(rt.Revision(1), "b,c"), route("c", conditions.True(), rt.Latest(100)), route("a", conditions.True(), rt.Latest(100))},
		WantPatches: change(`"a,b,c"`),
	}, {
		Name:        "loses the annotation with the last Route",
		Objects:     []runtime.Object{rt.With(rt.Configuration(1), func(c *v1.Configuration) { c.Annotations = map[string]string{keys.Routes: "a"} })},
		WantPatches: change("null"),
	}, {
		Name:         "one that has just gone is no error",
		Objects:      []runtime.Object{rt.Configuration(1), routedBy(rt.Revision(1), "a")},
		WithReactors: gone,
		WantPatches:  change(`"a"`),
	}}), NewConfigurationController)
}
