package serverlessservice

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	clienttesting "k8s.io/client-go/testing"
	fakekube "knative.dev/pkg/client/injection/kube/client/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/core/v1/pod/filtered/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/core/v1/service/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/discovery/v1/endpointslice/filtered/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/factory/filtered/fake"
	rtesting "knative.dev/pkg/reconciler/testing"
	_ "knative.dev/pkg/system/testing"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/reconcilertest"
	"ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/networking/v1alpha1/serverlessservice/fake"
	"ebbtide.dev/serving/pkg/reconciler/serverlessservice/resources"
)

const key = "ns/rev"

type (
	objects = []runtime.Object
	edit    func(*v1alpha1.ServerlessService)
)

func meta(name string) metav1.ObjectMeta {
	return metav1.ObjectMeta{
		Namespace: "ns", Name: name, UID: types.UID(name), CreationTimestamp: reconcilertest.Ago(time.Minute),
		Labels: map[string]string{keys.Revision: "rev", keys.RevisionUID: "rev-uid"},
	}
}

func sks(edits ...edit) *v1alpha1.ServerlessService {
	s := &v1alpha1.ServerlessService{ObjectMeta: meta("rev"), Spec: v1alpha1.ServerlessServiceSpec{Port: 8080}}
	for _, edit := range edits {
		edit(s)
	}
	return s
}

func says(v conditions.Verdict) edit {
	return func(s *v1alpha1.ServerlessService) { conditions.Set(s, populated, v) }
}

func empty(s *v1alpha1.ServerlessService) {
	s.Status.ServiceName, s.Status.PrivateServiceName = "rev-private", "rev-private"
	conditions.Set(s, populated, endpointsVerdict(nil))
}

func limited(slots *v1alpha1.Slots) edit {
	return func(s *v1alpha1.ServerlessService) { s.Spec.ContainerConcurrency, s.Status.Slots = 1, slots }
}

func service(edits ...func(*corev1.Service)) *corev1.Service {
	s := resources.MakePrivateService(sks())
	for _, edit := range edits {
		edit(s)
	}
	return s
}

func public(edits ...func(*corev1.Service)) *corev1.Service {
	s := resources.MakePublicService(sks())
	for _, edit := range edits {
		edit(s)
	}
	return s
}

func knatives(s *corev1.Service) {
	s.Spec = corev1.ServiceSpec{ClusterIP: "192.0.2.1", Ports: []corev1.ServicePort{{Name: "http", Port: 8012}}}
}

func slice(ready bool) *discoveryv1.EndpointSlice {
	s := &discoveryv1.EndpointSlice{ObjectMeta: meta("slice"), Endpoints: []discoveryv1.Endpoint{{Conditions: discoveryv1.EndpointConditions{Ready: &ready}}}}
	s.Labels[discoveryv1.LabelServiceName] = "rev-private"
	return s
}

func pod(name string) *corev1.Pod { return &corev1.Pod{ObjectMeta: meta(name)} }

func status(edits ...edit) []clienttesting.UpdateActionImpl {
	return []clienttesting.UpdateActionImpl{{Object: sks(edits...)}}
}

func TestCoreServices(t *testing.T) {
	unlabelled := func(s *v1alpha1.ServerlessService) { s.Labels = nil }
	reconcilertest.Run(t, rtesting.TableTest{{
		Name: "creates the Services", Key: key,
		Objects:           objects{sks()},
		WantCreates:       objects{service(), public()},
		WantStatusUpdates: status(empty),
	}, {
		Name: "an unready endpoint changes nothing", Key: key,
		Objects: objects{sks(empty), service(), public(), slice(false), pod("a")},
	}, {
		Name: "a ready endpoint makes it Ready", Key: key,
		Objects:           objects{sks(empty), service(), public(), slice(true)},
		WantStatusUpdates: status(empty, says(conditions.True())),
	}, {
		Name: "undoes an edit", Key: key,
		Objects:     objects{sks(empty), service(func(s *corev1.Service) { s.Spec.Selector = nil }), public()},
		WantUpdates: []clienttesting.UpdateActionImpl{{Object: service()}},
	}, {
		Name: "leaves another's Service alone", Key: key,
		Objects:           objects{sks(), service(func(s *corev1.Service) { s.OwnerReferences = nil })},
		WantErr:           true,
		WantEvents:        []string{`Warning InternalError private Service: Service "rev-private" belongs to something else`},
		WantStatusUpdates: status(says(conditions.OfChild(&child.NotOwnedError{Kind: "Service", Name: "rev-private"}))),
	}, {
		Name: "leaves Knative's Services as they are", Key: key,
		Objects: objects{sks(empty), service(knatives), public(knatives)},
	}, {
		Name: "does without its name if another has it", Key: key,
		Objects: objects{sks(empty), service(), public(func(s *corev1.Service) { s.OwnerReferences = nil })},
	}, {
		Name: "selects nothing without its label", Key: key,
		Objects: objects{sks(unlabelled)},
		WantStatusUpdates: status(unlabelled, says(conditions.False(reasonLabelMissing,
			"Label serving.knative.dev/revisionUID, which selects the pods, is missing. Delete this object; its Revision makes a new one."))),
	}}, NewController)
}

func gateway(name string) *v1alpha1.Gateway {
	return &v1alpha1.Gateway{Name: name, ID: name, ReportAddress: name + ":8090", ForwardAddress: name + ":8091"}
}

func former(name string, ago time.Duration) []v1alpha1.FormerOwner {
	return []v1alpha1.FormerOwner{{Gateway: *gateway(name), Until: reconcilertest.Ago(ago)}}
}

func reports(name string, phase report.Phase, revision report.Revision) *report.Report {
	return &report.Report{
		Self:      report.Self{ID: name, Phase: phase, Address: name + ":8090", ForwardPort: 8091},
		Revisions: map[types.UID]report.Revision{"rev-uid": revision},
	}
}

func TestSlots(t *testing.T) {
	now := reconcilertest.Now.UnixMilli()
	serving := reports("new", report.PhaseServing, report.Revision{})
	onlyNew := reconcilertest.Gateways(map[string]*report.Report{"new": serving})
	withOld := func(phase report.Phase, revision report.Revision) map[string]any {
		return reconcilertest.Gateways(map[string]*report.Report{"new": serving, "old": reports("old", phase, revision)})
	}
	ownedByOld := limited(&v1alpha1.Slots{Epoch: 1, Owner: gateway("old")})
	ownedByNew := limited(&v1alpha1.Slots{Epoch: 2, Owner: gateway("new")})
	handingOver := limited(&v1alpha1.Slots{Epoch: 2, Owner: gateway("new"), Former: former("old", time.Minute)})
	retiring := func(pods ...types.UID) edit {
		return limited(&v1alpha1.Slots{Epoch: 2, Owner: gateway("new"), Retired: pods})
	}
	older := pod("a")
	older.CreationTimestamp = reconcilertest.Ago(time.Hour)

	reconcilertest.Run(t, rtesting.TableTest{{
		Name: "no owner before there is a pod", Key: key, OtherTestData: onlyNew,
		Objects: objects{sks(empty, limited(nil)), service(), public()},
	}, {
		Name: "the first pod brings an owner, even if the Service fails", Key: key, OtherTestData: onlyNew,
		Objects:      objects{sks(limited(nil)), pod("a")},
		WithReactors: []clienttesting.ReactionFunc{rtesting.InduceFailure("create", "services")},
		WantErr:      true,
		WantCreates:  objects{service()},
		WantEvents:   []string{`Warning InternalError private Service: create Service "rev-private": inducing failure for create services`},
		WantStatusUpdates: status(limited(&v1alpha1.Slots{Epoch: now, Owner: gateway("new")}),
			says(conditions.OfChild(errors.New(`create Service "rev-private": inducing failure for create services`)))),
	}, {
		Name: "any gateway may have work on a pod that is older than the record", Key: key, OtherTestData: withOld(report.PhaseLeaving, report.Revision{}),
		Objects:           objects{sks(empty, limited(nil)), service(), public(), older},
		WantStatusUpdates: status(empty, limited(&v1alpha1.Slots{Epoch: now, Owner: gateway("new"), Former: former("old", 0)})),
	}, {
		Name: "an added gateway changes nothing", Key: key, OtherTestData: withOld(report.PhaseServing, report.Revision{}),
		Objects: objects{sks(empty, ownedByOld), service(), public(), pod("a")},
	}, {
		Name: "an owner that cannot be heard yet stays", Key: key,
		OtherTestData: reconcilertest.Gateways(map[string]*report.Report{"new": serving, "old": nil}),
		Objects:       objects{sks(empty, ownedByOld), service(), public(), pod("a")},
	}, {
		Name: "a leaving owner is relieved", Key: key, OtherTestData: withOld(report.PhaseLeaving, report.Revision{}),
		Objects:           objects{sks(empty, ownedByOld), service(), public(), pod("a")},
		WantStatusUpdates: status(empty, limited(&v1alpha1.Slots{Epoch: now, Owner: gateway("new"), Former: former("old", 0)})),
	}, {
		Name: "a release from an earlier epoch does not count", Key: key, OtherTestData: withOld(report.PhaseLeaving, report.Revision{Yielded: 1, Released: true}),
		Objects: objects{sks(empty, handingOver), service(), public(), pod("a")},
	}, {
		Name: "a release ends the handover", Key: key, OtherTestData: withOld(report.PhaseLeaving, report.Revision{Yielded: 2, Released: true}),
		Objects:           objects{sks(empty, handingOver), service(), public(), pod("a")},
		WantStatusUpdates: status(empty, ownedByNew),
	}, {
		Name: "an idle Revision costs nothing while its owner leaves", Key: key, OtherTestData: withOld(report.PhaseLeaving, report.Revision{}),
		Objects: objects{sks(empty, ownedByOld), service(), public()},
	}, {
		Name: "and one write when it has gone", Key: key, OtherTestData: onlyNew,
		Objects:           objects{sks(empty, ownedByOld), service(), public()},
		WantStatusUpdates: status(empty, limited(&v1alpha1.Slots{Epoch: now})),
	}, {
		Name: "a missing owner gets a moment before pods are retired", Key: key, OtherTestData: onlyNew,
		Objects:           objects{sks(empty, ownedByOld), service(), public(), pod("a")},
		WantErr:           true, // A requeue.
		WantStatusUpdates: status(empty, limited(&v1alpha1.Slots{Epoch: now, Owner: gateway("new"), Former: former("old", 0)})),
	}, {
		Name: "then all pods are, also those the cache lacks, and none is deleted yet", Key: key, OtherTestData: onlyNew,
		Objects:           objects{sks(empty, handingOver), service(), public(), pod("a")},
		WithReactors:      []clienttesting.ReactionFunc{reconcilertest.Fresh("pods", &corev1.PodList{Items: []corev1.Pod{*pod("a"), *pod("b")}})},
		WantStatusUpdates: status(empty, retiring("a", "b")),
	}, {
		Name: "nothing is retired while no gateway is heard", Key: key, OtherTestData: reconcilertest.Gateways(map[string]*report.Report{}),
		Objects: objects{sks(empty, handingOver), service(), public(), pod("a")},
	}, {
		Name: "retired pods are deleted, and forgotten once gone", Key: key, OtherTestData: onlyNew,
		Objects:      objects{sks(empty, retiring("a", "gone")), service(), public(), pod("a"), pod("b")},
		WithReactors: []clienttesting.ReactionFunc{reconcilertest.Fresh("pods", &corev1.PodList{Items: []corev1.Pod{*pod("a"), *pod("b")}})},
		WantDeletes:  []clienttesting.DeleteActionImpl{clienttesting.NewDeleteAction(corev1.SchemeGroupVersion.WithResource("pods"), "ns", "a")},
		WantEvents: []string{
			`Warning PodReplaced Deleted pod "a": a gateway was lost and may have left it with requests, so containerConcurrency could not be kept.`,
		},
		WantStatusUpdates: status(empty, retiring("a")),
	}}, NewController)
}

func TestGatewayChanges(t *testing.T) {
	row := func(name string, wantPass bool, all ...runtime.Object) reconcilertest.GatewayChange {
		return reconcilertest.GatewayChange{Name: name, Objects: all, After: map[string]*report.Report{"new": {}}, WantPass: wantPass}
	}
	reconcilertest.RunGatewayChanges(t, []reconcilertest.GatewayChange{
		row("no limit", false, sks(), pod("a")),
		row("no pod and no owner", false, sks(limited(&v1alpha1.Slots{Epoch: 1}))),
		row("a pod that needs an owner", true, sks(limited(nil)), pod("a")),
		row("a former owner", true, sks(limited(&v1alpha1.Slots{Former: []v1alpha1.FormerOwner{{Gateway: *gateway("old")}}}))),
	}, NewController)
}

func TestWhatWakesIt(t *testing.T) {
	add := func(obj runtime.Object) func(context.Context) error {
		return func(ctx context.Context) error { return fakekube.Get(ctx).Tracker().Add(obj) }
	}
	hear := func(r *report.Report) func(context.Context) error {
		return func(ctx context.Context) error {
			report.AggregatorFrom(ctx).Apply("old", *r)
			return nil
		}
	}
	for name, event := range map[string]func(context.Context) error{
		"Service":           add(service()),
		"EndpointSlice":     add(slice(true)),
		"pod":               add(pod("a")),
		"a gateway leaving": hear(reports("old", report.PhaseLeaving, report.Revision{})),
		"a release":         hear(reports("old", report.PhaseServing, report.Revision{Yielded: 1, Released: true})),
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, impl, _ := reconcilertest.Start(t, NewController, sks(limited(&v1alpha1.Slots{Owner: gateway("old")})))
				reconcilertest.Hear(ctx, map[string]*report.Report{"old": reports("old", report.PhaseServing, report.Revision{})})
				queue := impl.WorkQueue()
				for synctest.Wait(); queue.Len() > 0; synctest.Wait() {
					item, _ := queue.Get()
					queue.Done(item)
				}

				if err := event(ctx); err != nil {
					t.Fatal(err)
				}
				if synctest.Wait(); queue.Len() != 1 {
					t.Errorf("%d keys were enqueued, want 1", queue.Len())
				}
			})
		})
	}
}
