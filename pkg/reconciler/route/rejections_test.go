package route

import (
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	rtesting "knative.dev/pkg/reconciler/testing"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/serving/hosts"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/reconciler/route/resources"
)

func TestRejections(t *testing.T) {
	// These are stored values: the release's for a Route with no annotations at generations 1 and 2, and a rejection's.
	const atFirst, atSecond, noSettings = "56df72c4", "f4ae1bd5", "c9639e6f"
	yes := conditions.True()
	unserved := conditions.Unknown(hosts.ReasonIngressNotConfigured, "Waiting for every gateway to serve the new routing.")
	state := v1.Rollout{
		ConfigurationName: "app", Phase: v1.RolloutRolledBack, Stable: first, Candidate: second, Admitted: 2, Message: "It erred.", Attempt: atFirst,
		StepTime:  &metav1.MicroTime{Time: rt.Ago(time.Hour).Time},
		Revisions: []v1.RolloutRevision{{Name: first, Percent: 100}, {Name: second, MaxPods: new(int32(0))}},
	}
	failed := conditions.False(reasonRolledBack, "%s", rolledBack(state))

	fresh := &v1.Route{ObjectMeta: rt.Meta("app"), Spec: v1.RouteSpec{Traffic: []v1.TrafficTarget{rt.Latest(100)}}}
	ofRelease := judged(fresh, failed, yes, servedFrom(first, 2, 1, time.Hour), failedBy(second), func(r *v1.Route) { r.Status.Rollouts[0] = *state.DeepCopy() })
	rejected := rt.With(ofRelease, func(r *v1.Route) {
		r.Status.Rejections = []v1.Rejection{{RevisionName: second, Stable: first, Message: "It erred.", Attempt: noSettings}}
	})
	world := func(route *v1.Route) []runtime.Object {
		return []runtime.Object{route, resources.MakeService(fresh, "app"), configuration(2, second, yes), rt.Judged(rt.Revision(1), yes), rt.Judged(rt.Revision(2), yes)}
	}
	traffic := func(route *v1.Route, targets ...v1.TrafficTarget) *v1.Route {
		return rt.With(route, func(r *v1.Route) { r.Generation, r.Spec.Traffic = 2, targets })
	}
	named := traffic(rejected, rt.Latest(100), rt.Target(second, 0, false))
	pinning := traffic(rejected, rt.Target(first, 100, false))
	pinned := judged(pinning, yes, unserved, failedBy(""), func(r *v1.Route) {
		r.Status.Traffic, r.Status.Rollouts, r.Status.Routing.Version = r.Spec.Traffic, nil, 2
	})
	unpinning := traffic(pinned, rt.Latest(100))
	retrying := rt.With(rejected, func(r *v1.Route) { r.Annotations = map[string]string{annotations.MaxErrorRateKey: "0"} })
	retryWorld := world(retrying)
	retryWorld[1] = resources.MakeService(retrying, "app")

	rt.Run(t, rt.For("ns/app", rtesting.TableTest{{
		Name:              "what the last release rolled back is recorded, and not tried again",
		Objects:           world(ofRelease),
		WantStatusUpdates: rt.Writes(rejected),
	}, {
		Name:    "another target is no reason to try again",
		Objects: world(named),
		WantStatusUpdates: rt.Writes(judged(named, failed, unserved, func(r *v1.Route) {
			r.Status.Traffic = append(r.Status.Traffic, rt.Target(second, 0, false))
			r.Status.Routing.Version, r.Status.Routing.Revisions[second], r.Status.Rollouts[0].Attempt = 2, rt.Meta(second).UID, atSecond
		})),
	}, {
		Name:              "a pin ends the rollout, but not the rejection",
		Objects:           world(pinning),
		WantStatusUpdates: rt.Writes(pinned),
	}, {
		Name:    "so removing the pin gives it no traffic",
		Objects: world(unpinning),
		WantErr: true, // A requeue.
		WantStatusUpdates: rt.Writes(judged(traffic(rejected, rt.Latest(100)), failed, unserved, func(r *v1.Route) {
			r.Status.Routing.Version, r.Status.Rollouts[0].Attempt, r.Status.Rollouts[0].StepTime = 3, atSecond, &metav1.MicroTime{Time: rt.Now}
		})),
	}, {
		Name: "a core Service that is back from a backup is adopted",
		Objects: append(slices.Delete(world(rejected), 1, 2),
			rt.With(resources.MakeService(fresh, "app"), func(s *corev1.Service) { s.OwnerReferences = nil })),
		WantUpdates: rt.Writes(resources.MakeService(fresh, "app")),
	}, {
		Name:    "a rollout annotation tries it again",
		Objects: retryWorld,
		WantStatusUpdates: rt.Writes(judged(retrying, yes, unserved, servedFrom(second, 2, 2, time.Hour), failedBy(""),
			func(r *v1.Route) { r.Status.Rejections = nil })),
	}, {
		Name:              "but not while a template that came with it is on its way",
		Objects:           append(world(retrying)[:1], retryWorld[1], rt.With(configuration(2, second, yes), func(c *v1.Configuration) { c.Generation++ }), retryWorld[3], retryWorld[4]),
		WantStatusUpdates: rt.Writes(rt.With(retrying, func(r *v1.Route) { r.Status.Rollouts[0].Attempt = attempt(r, 1) })),
	}}), NewController)
}
