package route

import (
	"slices"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"
	_ "knative.dev/pkg/client/injection/kube/informers/apps/v1/deployment/filtered/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/core/v1/pod/filtered/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/core/v1/service/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/factory/filtered/fake"
	rtesting "knative.dev/pkg/reconciler/testing"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/hosts"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	"ebbtide.dev/serving/internal/serving/routed"
	autoscalingv1alpha1 "ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/autoscaling/v1alpha1/podautoscaler/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/configuration/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/revision/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1beta1/domainmapping/fake"
	"ebbtide.dev/serving/pkg/reconciler/route/resources"
)

const first, second = "app-00001", "app-00002"

func inCluster(name, tag string, since time.Duration) (claims []v1.Host) {
	for _, suffix := range []string{".ns", ".ns.svc", ".ns.svc.cluster.local"} {
		claims = append(claims, v1.Host{Name: name + suffix, Tag: tag, Since: metav1.NewMicroTime(rt.Ago(since).Time)})
	}
	return claims
}

func judged(route *v1.Route, assigned, ingress conditions.Verdict, edits ...func(*v1.Route)) *v1.Route {
	route = rt.Marked(rt.Marked(route, assigned, v1.RouteConditionAllTrafficAssigned), ingress, v1.RouteConditionIngressReady)
	route = rt.Marked(route, conditions.TrueBecause("TLSNotEnabled", "No certificate is ordered. Gateways use an admin's, if there is one."),
		v1.RouteConditionCertificateProvisioned)
	route.Status.URL = apis.HTTP("app.ns.svc.cluster.local")
	route.Status.Address = &duckv1.Addressable{URL: route.Status.URL}
	return rt.With(route, edits...)
}

// servedFrom makes a Route send everything to one Revision, which it rolled out in full.
func servedFrom(revision string, generation, version int64, since time.Duration) func(*v1.Route) {
	return func(r *v1.Route) {
		r.Status.Traffic = []v1.TrafficTarget{rt.Target(revision, 100, true)}
		r.Status.Routing = &v1.Routing{Version: version, Hosts: inCluster("app", "", since), Revisions: map[string]types.UID{revision: rt.Meta(revision).UID}}
		r.Status.Rollouts = []v1.Rollout{{ConfigurationName: "app", Phase: v1.RolloutComplete, Stable: revision, Admitted: generation,
			Revisions: []v1.RolloutRevision{{Name: revision, Percent: 100}}}}
	}
}

func failedBy(revision string) func(*v1.Route) {
	return func(r *v1.Route) { r.Status.FailedRevision = revision }
}

func configuration(generation int64, ready string, verdict conditions.Verdict) *v1.Configuration {
	return rt.With(rt.Marked(rt.Configuration(generation), verdict, apis.ConditionReady), func(c *v1.Configuration) {
		c.Status.LatestCreatedRevisionName, c.Status.LatestReadyRevisionName = rt.Revision(generation).Name, ready
	})
}

func serving(versions ...int64) map[string]any {
	reports := map[string]*report.Report{}
	for i, version := range versions {
		reports[string(rune('a'+i))] = &report.Report{Routes: map[types.UID]int64{"app-uid": version}}
	}
	return rt.Gateways(reports)
}

func TestReconcile(t *testing.T) {
	yes, crashed := conditions.True(), conditions.False("ExitCode1", "It crashed.")
	unserved := conditions.Unknown(hosts.ReasonIngressNotConfigured, "Waiting for every gateway to serve the new routing.")
	empty := conditions.Unknown(hosts.ReasonIngressNotConfigured, "There is nothing to route to yet.")

	fresh := &v1.Route{ObjectMeta: rt.Meta("app"), Spec: v1.RouteSpec{Traffic: []v1.TrafficTarget{rt.Latest(100)}}}
	ready := judged(fresh, yes, yes, servedFrom(first, 1, 1, time.Hour))
	service, one, two := resources.MakeService(fresh, "app"), rt.Judged(rt.Revision(1), yes), rt.Judged(rt.Revision(2), yes)
	steady := func(objects ...runtime.Object) []runtime.Object {
		return append(objects, service, configuration(1, first, yes), one)
	}
	nothingRolledOut := func(r *v1.Route) {
		r.Status.Rollouts = []v1.Rollout{{ConfigurationName: "app", Phase: v1.RolloutComplete, Admitted: 1}}
	}

	tagged := rt.Target(first, 10, false)
	tagged.Tag = "old"
	split := func(r *v1.Route) { r.Generation, r.Spec.Traffic = 2, []v1.TrafficTarget{rt.Latest(90), tagged} }
	typo := rt.With(ready, func(r *v1.Route) { r.Generation, r.Spec.Traffic = 2, []v1.TrafficTarget{rt.Target("typo", 100, false)} })
	public := v1.Host{Name: "app.ns.example.com", Public: true, Since: metav1.NewMicroTime(rt.Now)}
	rival := &v1.Route{ObjectMeta: rt.Meta("rival"), Status: v1.RouteStatus{Routing: &v1.Routing{Hosts: inCluster("app", "x", 2*time.Hour)}}}

	// A Service's Route under Recreate, waiting for the old pod to go.
	ofService := map[string]string{keys.Service: "app"}
	recreating := judged(fresh, yes, conditions.Unknown(routed.ReasonRolloutInProgress, `Requests are held. Revision "app-00002" starts when the last pod of the others is gone.`),
		servedFrom(first, 2, 1, time.Hour), func(r *v1.Route) {
			r.Labels = ofService
			state := &r.Status.Rollouts[0]
			state.Phase, state.Candidate, state.Exclusive, state.Revisions[0].MaxPods = v1.RolloutProgressing, second, true, ptr.To[int32](0)
			state.Leaving, state.StreamGracePeriodSeconds = []string{first}, 5
			state.Message = conditions.Get(r, v1.RouteConditionIngressReady).Message
		})
	underRecreate := []runtime.Object{
		recreating, resources.MakeService(recreating, "app"), one,
		rt.With(rt.Revision(2), func(r *v1.Revision) { r.Status.ContainerStatuses = []v1.ContainerStatus{{}} }),
		rt.With(configuration(2, first, conditions.Pending()), func(c *v1.Configuration) {
			c.Labels, c.Annotations = ofService, map[string]string{annotations.RolloutStrategyKey: "Recreate"}
		}),
	}
	const held = `Requests are held until Revision "app-00002" is ready.`
	oldPod := corev1.Pod{ObjectMeta: metav1.ObjectMeta{Labels: map[string]string{keys.Configuration: "app", keys.Revision: first}}}
	claiming := autoscalingv1alpha1.PodAutoscaler{
		ObjectMeta: metav1.ObjectMeta{Name: first, Labels: oldPod.Labels, Annotations: map[string]string{keys.AcceptingQuota: "true"}},
		Spec:       autoscalingv1alpha1.PodAutoscalerSpec{MaxPods: ptr.To[int32](0)},
	}

	// The Route of a Service that was deleted and made again.
	reborn := rt.With(fresh, func(r *v1.Route) {
		r.Labels, r.OwnerReferences = ofService, []metav1.OwnerReference{{Name: "app", UID: "new", Controller: ptr.To(true)}}
	})
	leftOver := map[string]string{keys.Service: "app", keys.ServiceUID: "old", keys.Configuration: "app"}

	// Under Recreate, with no ready Revision and a newest one that waits for its rollout.
	noneReady := []runtime.Object{underRecreate[1], underRecreate[3], rt.With(underRecreate[4].(*v1.Configuration), func(c *v1.Configuration) {
		c.Status.LatestReadyRevisionName = ""
	})}
	lost := rt.With(ready, func(r *v1.Route) {
		r.Labels, r.Status.Rollouts, r.Status.Routing.Revisions = ofService, nil, nil
		r.Status.Traffic = []v1.TrafficTarget{rt.Target(first, 100, false)}
	})
	startsSecond := func(r *v1.Route) {
		now := &metav1.MicroTime{Time: rt.Now}
		r.Status.Rollouts = []v1.Rollout{{
			ConfigurationName: "app", Phase: v1.RolloutProgressing, Candidate: second, Exclusive: true, Admitted: 2,
			StartTime: now, StepTime: now, Message: held, Revisions: []v1.RolloutRevision{{Name: second}},
		}}
	}

	rt.Run(t, rt.For("ns/app", rtesting.TableTest{{
		Name: "takes nothing that a deleted Service of its name has left",
		Objects: []runtime.Object{reborn,
			rt.With(configuration(1, first, yes), func(c *v1.Configuration) { c.Labels = leftOver }),
			rt.With(one, func(r *v1.Revision) { r.Labels = leftOver })},
		WantStatusUpdates: rt.Writes(judged(reborn,
			conditions.Unknown(reasonConfigurationMissing, `Waiting for the Service to make Configuration "app".`), empty,
			func(r *v1.Route) {
				r.Status.Rollouts = []v1.Rollout{{ConfigurationName: "app", Phase: v1.RolloutComplete}}
			})),
	}, {
		Name:              "another Revision of the same name is a new version",
		Objects:           steady(rt.With(ready, func(r *v1.Route) { r.Status.Routing.Revisions[first] = "earlier" })),
		OtherTestData:     serving(1),
		WantStatusUpdates: rt.Writes(judged(ready, yes, unserved, servedFrom(first, 1, 2, time.Hour))),
	}, {
		Name:    "Recreate starts a Revision although the one with the traffic is gone",
		Objects: append(noneReady, lost),
		WantStatusUpdates: rt.Writes(judged(lost,
			conditions.False(reasonRevisionMissing, `Revision "app-00001" has traffic but no longer exists. Send the traffic to another.`), yes, startsSecond, failedBy(first))),
	}, {
		Name:    "and although the Configuration never saw the old one ready",
		WantErr: true,
		Objects: append(noneReady, one, rt.With(ready, func(r *v1.Route) { r.Labels = ofService })),
		WantStatusUpdates: rt.Writes(judged(rt.With(ready, func(r *v1.Route) { r.Labels = ofService }),
			conditions.Unknown(reasonRevisionMissing, `Configuration "app" has no ready Revision yet.`), conditions.Get(recreating, v1.RouteConditionIngressReady),
			func(r *v1.Route) {
				r.Status.Rollouts = recreating.DeepCopy().Status.Rollouts
				state := &r.Status.Rollouts[0]
				state.StartTime, state.Leaving, state.StreamGracePeriodSeconds = &metav1.MicroTime{Time: rt.Now}, nil, 0
			})),
		WantEvents: []string{`Normal RolloutStarted Rolling out Revision "app-00002".`},
	}, {
		Name:              "has a URL before it has a Revision",
		Objects:           []runtime.Object{fresh, configuration(1, "", conditions.Pending()), rt.Revision(1)},
		WantStatusUpdates: rt.Writes(judged(fresh, conditions.Unknown(reasonRevisionMissing, `Configuration "app" has no ready Revision yet.`), empty, nothingRolledOut)),
	}, {
		Name:    "says what holds the first Revision up",
		Objects: []runtime.Object{fresh, configuration(1, "", conditions.Unknown("Unschedulable", "No node.")), rt.Revision(1)},
		WantStatusUpdates: rt.Writes(judged(fresh,
			conditions.Unknown(reasonRevisionMissing, `Configuration "app" has no ready Revision yet. No node.`), empty, nothingRolledOut)),
	}, {
		Name:              "fails with a Configuration that has no ready one",
		Objects:           []runtime.Object{fresh, configuration(1, "", crashed), rt.Judged(rt.Revision(1), crashed)},
		WantStatusUpdates: rt.Writes(judged(fresh, conditions.False(reasonRevisionMissing, `Configuration "app" has no ready Revision. It crashed.`), empty, nothingRolledOut)),
	}, {
		Name:              "publishes its routing, and is not Ready yet",
		Objects:           []runtime.Object{fresh, configuration(1, first, yes), one},
		WantCreates:       []runtime.Object{service},
		WantStatusUpdates: rt.Writes(judged(fresh, yes, unserved, servedFrom(first, 1, 1, 0))),
	}, {
		Name:          "nor while one gateway lags",
		Objects:       steady(judged(ready, yes, unserved)),
		OtherTestData: serving(1, 0),
	}, {
		Name:              "but when all serve it",
		Objects:           steady(judged(ready, yes, unserved)),
		OtherTestData:     serving(1, 1),
		WantStatusUpdates: rt.Writes(ready),
	}, {
		Name:          "a gateway that comes later changes nothing",
		Objects:       steady(ready),
		OtherTestData: serving(1, 0),
	}, {
		Name:              "a new Revision is a new version, which gateways must confirm again",
		Objects:           []runtime.Object{ready, service, configuration(2, second, yes), one, two},
		OtherTestData:     serving(1, 1),
		WantStatusUpdates: rt.Writes(judged(fresh, yes, unserved, servedFrom(second, 2, 2, time.Hour))),
	}, {
		Name:         "a split with a tag, whose failed core Service does not hold back the routing",
		Objects:      steady(rt.With(ready, split)),
		WithReactors: []clienttesting.ReactionFunc{rtesting.InduceFailure("create", "services")},
		WantErr:      true,
		WantCreates:  []runtime.Object{resources.MakeService(fresh, "old-app")},
		WantEvents:   []string{`Warning InternalError create Service "old-app": inducing failure for create services`},
		WantStatusUpdates: rt.Writes(judged(rt.With(ready, split), yes,
			conditions.Unknown(conditions.ReasonWriteFailed, `Could not create Service "old-app": inducing failure for create services. Trying again.`),
			func(r *v1.Route) {
				r.Status.Traffic = []v1.TrafficTarget{rt.Target(first, 90, true), tagged}
				r.Status.Traffic[1].URL = apis.HTTP("old-app.ns.svc.cluster.local")
				r.Status.Routing.Version, r.Status.Routing.Hosts = 2, append(r.Status.Routing.Hosts, inCluster("old-app", "old", 0)...)
			})),
	}, {
		Name:         "a conflict over a core Service's labels leaves it Ready",
		Objects:      steady(rt.With(ready, func(r *v1.Route) { r.Labels = map[string]string{"team": "a"} })),
		WithReactors: rt.Fail("update", "services", rt.Conflict),
		WantErr:      true,
		WantUpdates:  rt.Writes(rt.With(service, func(s *corev1.Service) { s.Labels["team"] = "a" })),
	}, {
		Name: "a migration keeps its core Service with Knative",
		Objects: []runtime.Object{ready, configuration(1, first, yes), one, rt.With(service, func(s *corev1.Service) {
			s.Annotations, s.Spec.ExternalName = map[string]string{keys.KnativeServes: "true"}, "ingress.test"
		})},
	}, {
		Name: "a Revision's own name gives way",
		Objects: []runtime.Object{ready, configuration(1, first, yes), one, rt.With(service, func(s *corev1.Service) {
			s.Labels, s.OwnerReferences = nil, []metav1.OwnerReference{{Kind: "ServerlessService", Name: "app", UID: "other", Controller: new(true)}}
		})},
		WantUpdates: rt.Writes(service),
	}, {
		Name:        "a removed tag's core Service goes, while removed labels stay",
		Objects:     []runtime.Object{ready, configuration(1, first, yes), one, resources.MakeService(fresh, "old-app"), rt.With(service, func(s *corev1.Service) { s.Labels["old"] = "x" })},
		WantDeletes: rt.Delete("services", "old-app"),
	}, {
		Name:          "a target that does not exist leaves the routing as it is",
		Objects:       []runtime.Object{typo, service, configuration(1, second, yes), one, two},
		OtherTestData: serving(1),
		WantStatusUpdates: rt.Writes(judged(typo,
			conditions.False(reasonRevisionMissing, `Revision "typo" does not exist. Name another in spec.traffic.`), yes, failedBy("typo"))),
	}, {
		Name:              "a Revision that fails stays routed",
		Objects:           []runtime.Object{ready, service, configuration(1, first, crashed), rt.Judged(one, crashed)},
		WantStatusUpdates: rt.Writes(judged(ready, conditions.False(reasonRevisionMissing, `Revision "app-00001" is failing. It crashed.`), yes, failedBy(first))),
	}, {
		Name:    "a domain adds a public host",
		Objects: steady(ready, rt.Settings(config.DomainName, map[string]string{"example.com": ""})),
		WantStatusUpdates: rt.Writes(judged(ready, yes, unserved, func(r *v1.Route) {
			r.Status.URL, r.Status.Routing.Version, r.Status.Routing.Hosts = apis.HTTP(public.Name), 2, append(r.Status.Routing.Hosts, public)
		})),
	}, {
		Name: "except to a Route whose core Service is cluster-local",
		Objects: []runtime.Object{ready, configuration(1, first, yes), one, rt.Settings(config.DomainName, map[string]string{"example.com": ""}),
			rt.With(service, func(s *corev1.Service) { s.Labels[keys.Visibility] = keys.VisibilityClusterLocal })},
	}, {
		Name:    "an older claim keeps its host",
		Objects: steady(ready, rival),
		WantStatusUpdates: rt.Writes(judged(ready, yes, conditions.False(hosts.ReasonHostTaken,
			`Host "app.ns" belongs to Route ns/rival, which had it first. It is served from here as soon as that one lets go of it.`))),
	}, {
		Name:    "a rollout says what holds the new Revision up",
		WantErr: true,
		Objects: slices.Replace(slices.Clone(underRecreate), 3, 4, runtime.Object(rt.With(underRecreate[3].(*v1.Revision), func(r *v1.Revision) {
			r.Status.Problem = &v1.RevisionProblem{Reason: "Unschedulable", Message: "No node."}
		}))),
		OtherTestData:     serving(1),
		WithReactors:      []clienttesting.ReactionFunc{rt.Fresh("pods", &corev1.PodList{Items: []corev1.Pod{oldPod}})},
		WantStatusUpdates: rt.Writes(judged(recreating, yes, conditions.Unknown(routed.ReasonRolloutInProgress, "%s No node.", recreating.Status.Rollouts[0].Message))),
	}, {
		Name:          "Recreate does not start the new Revision on the caches' word",
		WantErr:       true,
		Objects:       underRecreate,
		OtherTestData: serving(1),
		WithReactors:  []clienttesting.ReactionFunc{rt.Fresh("pods", &corev1.PodList{Items: []corev1.Pod{oldPod}})},
	}, {
		Name:          "nor while the old one may be taking up room",
		WantErr:       true,
		Objects:       underRecreate,
		OtherTestData: serving(1),
		WithReactors: []clienttesting.ReactionFunc{rt.Fresh("podautoscalers", &autoscalingv1alpha1.PodAutoscalerList{
			Items: []autoscalingv1alpha1.PodAutoscaler{claiming},
		})},
	}, {
		Name:          "but on the API server's",
		WantErr:       true,
		Objects:       underRecreate,
		OtherTestData: serving(1),
		WantStatusUpdates: rt.Writes(judged(recreating, yes, conditions.Unknown(routed.ReasonRolloutInProgress, held), func(r *v1.Route) {
			state := &r.Status.Rollouts[0]
			state.Leaving, state.StreamGracePeriodSeconds = nil, 0
			state.Message, state.StepTime, state.Revisions = held, &metav1.MicroTime{Time: rt.Now}, append(state.Revisions, v1.RolloutRevision{Name: second})
		})),
	}}), NewController)
}
