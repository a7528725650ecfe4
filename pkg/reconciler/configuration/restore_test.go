package configuration

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"
	rtesting "knative.dev/pkg/reconciler/testing"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/reconciler/configuration/resources"
)

func TestRestore(t *testing.T) {
	yes, pending := conditions.True(), conditions.Pending()
	waiting := func(name string) conditions.Verdict {
		return conditions.Unknown("", "Revision %q is not ready yet.", name)
	}
	fresh := rt.Configuration(1)
	offset := func(c *v1.Configuration, by int64) *v1.Configuration {
		return rt.With(c, func(c *v1.Configuration) { c.Status.GenerationOffset = by })
	}
	ready := func(number int64, edits ...func(*v1.Revision)) *v1.Revision {
		return rt.With(rt.Judged(rt.Revision(number), yes), edits...)
	}
	otherImage := func(r *v1.Revision) { r.Spec.Containers[0].Image = "registry.test/old" }
	unowned := func(r *v1.Revision) { r.OwnerReferences = nil }
	noted := rt.With(fresh, func(c *v1.Configuration) { c.Annotations = map[string]string{annotations.LastRevisionKey: "3"} })
	withService := rt.With(fresh, func(c *v1.Configuration) { c.Labels = map[string]string{keys.Service: "app", keys.ServiceUID: "new"} })
	ofService := func(uid string) func(*v1.Revision) {
		return func(r *v1.Revision) { r.Labels[keys.Service], r.Labels[keys.ServiceUID] = "app", uid }
	}

	rt.Run(t, rt.For("ns/app", rtesting.TableTest{{
		Name:              "an imported Revision of another spec is not the latest",
		Objects:           []runtime.Object{fresh, ready(1, otherImage)},
		WantStatusUpdates: rt.Writes(offset(status(fresh, "", "", pending), 1)),
	}, {
		Name:              "nor is one with other annotations",
		Objects:           []runtime.Object{fresh, ready(1, func(r *v1.Revision) { r.Annotations[annotations.MinScaleKey] = "3" })},
		WantStatusUpdates: rt.Writes(offset(status(fresh, "", "", pending), 1)),
	}, {
		Name:              "so the template gets the next number, and the old one is not the latest ready meanwhile",
		Objects:           []runtime.Object{offset(status(fresh, "", "", pending), 1), ready(1, otherImage)},
		WantCreates:       []runtime.Object{resources.MakeRevision(rt.Configuration(2), rt.Now)},
		WantStatusUpdates: rt.Writes(offset(status(fresh, "app-00002", "", waiting("app-00002")), 1)),
	}, {
		Name:              "one that comes late, with a higher number, does not take over",
		Objects:           []runtime.Object{status(fresh, "app-00001", "", waiting("app-00001")), rt.Revision(1), ready(4, otherImage)},
		WantStatusUpdates: rt.Writes(offset(status(fresh, "app-00001", "", pending), 4)),
	}, {
		Name:    "its own Revision stays the latest, though a webhook has changed it",
		Objects: []runtime.Object{status(fresh, "app-00001", "app-00001", yes), ready(1, otherImage, func(r *v1.Revision) { r.Labels[keys.ConfigurationUID] = "app-uid" })},
	}, {
		Name:              "the numbers of Revisions that have not returned yet stay free",
		Objects:           []runtime.Object{noted},
		WantStatusUpdates: rt.Writes(offset(status(noted, "", "", pending), 3)),
	}, {
		Name:              "the last one is used again if it is back and matches",
		Objects:           []runtime.Object{offset(status(noted, "", "", pending), 2), ready(3)},
		WantStatusUpdates: rt.Writes(offset(status(noted, "app-00003", "app-00003", yes), 2)),
	}, {
		Name:        "adopts a Revision that has no owner, for the new Service",
		Objects:     []runtime.Object{offset(status(withService, "app-00002", "app-00002", yes), 1), ready(1, unowned, ofService("old")), ready(2, ofService("new"))},
		WantUpdates: rt.Writes(ready(1, ofService("new"))),
	}, {
		Name:    "but not while it is being deleted",
		Objects: []runtime.Object{offset(status(fresh, "app-00002", "app-00002", yes), 1), ready(1, unowned), ready(2)},
		WithReactors: []clienttesting.ReactionFunc{func(action clienttesting.Action) (bool, runtime.Object, error) {
			return action.Matches("get", "configurations"), rt.With(fresh, func(c *v1.Configuration) { c.DeletionTimestamp = &metav1.Time{Time: rt.Now} }), nil
		}},
		WantErr: true,
	}}), NewController)
}
