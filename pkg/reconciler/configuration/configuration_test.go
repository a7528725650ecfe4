package configuration

import (
	"errors"
	"testing"

	"github.com/google/go-cmp/cmp"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"
	"knative.dev/pkg/apis"
	rtesting "knative.dev/pkg/reconciler/testing"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/configuration/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/revision/fake"
	"ebbtide.dev/serving/pkg/reconciler/configuration/resources"
)

func status(c *v1.Configuration, created, ready string, verdict conditions.Verdict) *v1.Configuration {
	return rt.With(rt.Marked(c, verdict, apis.ConditionReady), func(c *v1.Configuration) {
		c.Status.LatestCreatedRevisionName, c.Status.LatestReadyRevisionName = created, ready
	})
}

func TestReconcile(t *testing.T) {
	yes, crashed := conditions.True(), conditions.False("ExitCode1", "It crashed.")
	waiting := func(name string) conditions.Verdict {
		return conditions.Unknown(conditions.ReasonWaiting, "Revision %q is not ready yet.", name)
	}
	failing := func(name string) conditions.Verdict {
		return conditions.False(reasonRevisionFailed, "Revision %q is failing. It crashed.", name)
	}
	first, second, third := rt.Configuration(1), rt.Configuration(2), rt.Configuration(3)
	bumped := func(c *v1.Configuration) *v1.Configuration {
		return rt.With(c, func(c *v1.Configuration) { c.Generation++ })
	}
	unschedulable := rt.With(rt.Judged(rt.Revision(1), conditions.Unknown("Unschedulable", "No node.")), func(r *v1.Revision) {
		r.Status.Problem = &v1.RevisionProblem{Reason: "Unschedulable", Message: "No node."}
	})
	named := rt.With(third, func(c *v1.Configuration) { c.Spec.Template.Name = "app-00001" })

	rt.Run(t, rt.For("ns/app", rtesting.TableTest{{
		Name:              "makes the first Revision",
		Objects:           []runtime.Object{first},
		WantCreates:       []runtime.Object{resources.MakeRevision(first, rt.Now)},
		WantStatusUpdates: rt.Writes(status(first, "app-00001", "", waiting("app-00001"))),
	}, {
		Name:    "passes on what holds it up",
		Objects: []runtime.Object{status(first, "app-00001", "", waiting("app-00001")), unschedulable},
		WantStatusUpdates: rt.Writes(status(first, "app-00001", "",
			conditions.Unknown("Unschedulable", `Revision "app-00001" is not ready yet. No node.`))),
	}, {
		Name:              "turns Ready with it",
		Objects:           []runtime.Object{status(first, "app-00001", "", waiting("app-00001")), rt.Judged(rt.Revision(1), yes)},
		WantStatusUpdates: rt.Writes(status(first, "app-00001", "app-00001", yes)),
	}, {
		Name:              "an error early in the pass on a new generation is not Ready",
		Objects:           []runtime.Object{bumped(status(first, "app-00001", "app-00001", yes)), rt.Judged(rt.Revision(1), yes)},
		WithReactors:      []clienttesting.ReactionFunc{rtesting.InduceFailure("create", "revisions")},
		WantErr:           true,
		WantCreates:       []runtime.Object{resources.MakeRevision(second, rt.Now)},
		WantStatusUpdates: rt.Writes(status(second, "app-00001", "app-00001", conditions.Unknown(conditions.ReasonWriteFailed, `Could not create Revision "app-00002": inducing failure for create revisions. Trying again.`))),
		WantEvents:        []string{`Warning InternalError create Revision "app-00002": inducing failure for create revisions`},
	}, {
		Name:              "a refused Revision is a failure, and is tried again",
		Objects:           []runtime.Object{first},
		WithReactors:      rt.Fail("create", "revisions", apierrors.NewForbidden(v1.Resource("revisions"), "", errors.New("over quota"))),
		WantErr:           true,
		WantCreates:       []runtime.Object{resources.MakeRevision(first, rt.Now)},
		WantStatusUpdates: rt.Writes(status(first, "", "", conditions.False(reasonRevisionFailed, `Could not create Revision "app-00001": revisions.serving.knative.dev is forbidden: over quota. This is tried again until it is accepted.`))),
		WantEvents:        []string{`Warning InternalError create Revision "app-00001": revisions.serving.knative.dev is forbidden: over quota`},
	}, {
		Name:              "a False from the old generation does not carry over",
		Objects:           []runtime.Object{bumped(status(first, "app-00001", "", failing("app-00001"))), rt.Judged(rt.Revision(1), crashed)},
		WantCreates:       []runtime.Object{resources.MakeRevision(second, rt.Now)},
		WantStatusUpdates: rt.Writes(status(second, "app-00002", "", waiting("app-00002"))),
	}, {
		Name:              "a failed update leaves the latest ready alone",
		Objects:           []runtime.Object{status(second, "app-00002", "app-00001", waiting("app-00002")), rt.Judged(rt.Revision(1), yes), rt.Judged(rt.Revision(2), crashed)},
		WantStatusUpdates: rt.Writes(status(second, "app-00002", "app-00001", failing("app-00002"))),
	}, {
		Name: "an old Revision that recovers displaces no newer one, even a failing one",
		Objects: []runtime.Object{
			status(third, "app-00003", "app-00002", failing("app-00003")),
			rt.Judged(rt.Revision(1), yes), rt.Judged(rt.Revision(2), crashed), rt.Judged(rt.Revision(3), crashed),
		},
	}, {
		Name: "the newest ready Revision leads while a newer one fails",
		Objects: []runtime.Object{
			status(third, "app-00003", "app-00001", failing("app-00003")),
			rt.Judged(rt.Revision(1), yes), rt.Judged(rt.Revision(2), yes), rt.Judged(rt.Revision(3), crashed),
		},
		WantStatusUpdates: rt.Writes(status(third, "app-00003", "app-00002", failing("app-00003"))),
	}, {
		Name:              "a name in the template reuses a Revision with that spec",
		Objects:           []runtime.Object{status(named, "app-00002", "app-00002", yes), rt.Judged(rt.Revision(1), yes), rt.Judged(rt.Revision(2), yes)},
		WantStatusUpdates: rt.Writes(status(named, "app-00001", "app-00001", yes)),
	}, {
		Name: "but not one with another",
		Objects: []runtime.Object{
			status(named, "app-00002", "app-00002", yes), rt.Judged(rt.Revision(2), yes),
			rt.With(rt.Revision(1), func(r *v1.Revision) { r.Spec.Containers[0].Image = "registry.test/other" }),
		},
		WantStatusUpdates: rt.Writes(status(named, "app-00002", "app-00002", conditions.False(reasonRevisionFailed,
			`Revision "app-00001" exists already, with another spec. Choose another name in spec.template.metadata.name.`))),
	}}), NewController)
}

func TestRevisionMetadata(t *testing.T) {
	revision := resources.MakeRevision(rt.With(rt.Configuration(7), func(c *v1.Configuration) {
		c.Labels = map[string]string{keys.Service: "app", keys.ServiceUID: "service-uid", "not": "inherited"}
		c.Annotations = map[string]string{keys.LastModifier: "someone", keys.Routes: "app", annotations.RolloutStrategyKey: "recreate", "not": "inherited"}
		c.Spec.Template.Labels, c.Spec.Template.Annotations = map[string]string{"a": "b"}, map[string]string{"c": "d"}
	}), rt.Now)

	want := [2]map[string]string{{
		"a": "b", keys.Service: "app", keys.ServiceUID: "service-uid", keys.RoutingState: keys.RoutingStateActive,
		keys.Configuration: "app", keys.ConfigurationGeneration: "7", keys.ConfigurationUID: "app-uid",
	}, {
		"c": "d", keys.Creator: "someone", keys.Routes: "app", keys.RoutingStateModified: "2000-01-01T00:01:00Z", keys.AwaitsRollout: "Recreate",
	}}
	if diff := cmp.Diff(want, [2]map[string]string{revision.Labels, revision.Annotations}); diff != "" || revision.Name != "app-00007" {
		t.Errorf("Revision %q has labels and annotations (-want, +got):\n%s", revision.Name, diff)
	}
}
