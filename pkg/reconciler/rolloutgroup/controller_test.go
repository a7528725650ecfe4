package rolloutgroup

import (
	"testing"
	"testing/synctest"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/client-go/tools/record"
	fakekube "knative.dev/pkg/client/injection/kube/client/fake"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/injection"
	fakedynamic "knative.dev/pkg/injection/clients/dynamicclient/fake"
	rtesting "knative.dev/pkg/reconciler/testing"

	"ebbtide.dev/serving/internal/conditions"
	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/caches"
	rolloutv1 "ebbtide.dev/serving/pkg/apis/rolloutoperator/v1"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
	fakeclient "ebbtide.dev/serving/pkg/client/injection/client/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/zones/v1alpha1/disruptionledger/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/zones/v1alpha1/rolloutgroup/fake"
	"ebbtide.dev/serving/pkg/reconciler/internal/reconcilertest"
)

func init() { injection.Fake.RegisterFilteredInformers(caches.Inject) }

// zone returns a set of one pod, which has v1 and has been ready for half a minute.
func zone(name string, with ...setOption) (*appsv1.StatefulSet, *corev1.Pod) {
	set := newSet(name, replicas(1))
	set.UID, set.Generation = "set", 1
	pod := newPod(set, name+"-0")
	inState(ready)(pod)
	pod.UID, pod.Status.Conditions[0].LastTransitionTime = "pod", reconcilertest.Ago(30*time.Second)
	options(with...)(set)
	set.Status = appsv1.StatefulSetStatus{ObservedGeneration: 1, Replicas: 1, CurrentRevision: "v1", UpdateRevision: revisionOf(set)}
	return set, pod
}

func TestReconcile(t *testing.T) {
	set, pod := zone("a")
	group := zones.NewGroup(set)
	withStatus := func(status v1alpha1.RolloutGroupStatus, rolledOut, available, scaled conditions.Verdict) *v1alpha1.RolloutGroup {
		g := group.DeepCopy()
		g.Status = status
		conditions.Set(g, isRolledOut, rolledOut)
		conditions.Set(g, v1alpha1.RolloutGroupConditionAvailable, available)
		conditions.Set(g, isScaled, scaled)
		conditions.Set(g, isConfigured, conditions.True())
		return g
	}
	atRest := withStatus(v1alpha1.RolloutGroupStatus{Replicas: 1, UpdatedReplicas: 1, ReadyReplicas: 1, Zones: []v1alpha1.ZoneStatus{{
		Name: "a", Generation: 1, Revision: "v1", Replicas: 1, UpdatedReplicas: 1, ReadyReplicas: 1, SettledAt: new(reconcilertest.Ago(29 * time.Second)),
	}}}, conditions.True(), conditions.True(), conditions.True())

	leaderless, _ := zone("a", version("v2"), follows("gone"))
	const noLeader = `its leader "gone" is not a StatefulSet of this group; create it, or correct the annotation ` + zones.AnnotationLeader
	oddlyNamed, _ := zone("a", label(zones.LabelGroup, "Store_Gateway"))

	reconcilertest.Run(t, rtesting.TableTest{{
		Name:        "a group gets its object",
		Key:         groupKey,
		Objects:     []runtime.Object{set, pod},
		WantCreates: []runtime.Object{group},
	}, {
		Name:    "a label that is no object name is made into one",
		Key:     namespace + "/" + zones.GroupOf(oddlyNamed),
		Objects: []runtime.Object{oddlyNamed},
		WantCreates: []runtime.Object{&v1alpha1.RolloutGroup{
			ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: zones.GroupOf(oddlyNamed)}, Spec: v1alpha1.RolloutGroupSpec{Group: "Store_Gateway"},
		}},
	}, {
		Name:              "a whole group turns Ready",
		Key:               groupKey,
		Objects:           []runtime.Object{set, pod, group},
		WantStatusUpdates: []clienttesting.UpdateActionImpl{{Object: atRest}},
		WantEvents:        []string{"Normal Ready Every zone is updated and ready"},
	}, {
		Name:    "at rest nothing is written",
		Key:     groupKey,
		Objects: []runtime.Object{set, pod, atRest},
	}, {
		Name:    "a scaling error is shown, and the pod is reserved and deleted all the same",
		Key:     groupKey,
		Objects: []runtime.Object{leaderless, pod, atRest},
		WantCreates: []runtime.Object{&v1alpha1.DisruptionLedger{
			ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: zones.LedgerName},
			Spec: v1alpha1.DisruptionLedgerSpec{
				Reservations: []v1alpha1.Reservation{{
					PodReference: v1alpha1.PodReference{Set: "a", Pod: "a-0", UID: "pod"}, For: v1alpha1.DisruptionUpdate, Expires: reconcilertest.Ago(-45 * time.Second),
				}},
				Sizes: []v1alpha1.Size{{Set: "a", UID: "set", Generation: 1, Replicas: 1, Served: 1}},
			},
		}},
		WantDeletes: []clienttesting.DeleteActionImpl{clienttesting.NewDeleteAction(corev1.SchemeGroupVersion.WithResource(pods), namespace, "a-0")},
		WantStatusUpdates: []clienttesting.UpdateActionImpl{{Object: withStatus(
			v1alpha1.RolloutGroupStatus{Replicas: 1, WaitingSince: new(reconcilertest.Ago(0)), Zones: []v1alpha1.ZoneStatus{
				{Name: "a", Generation: 1, Revision: "v2", Replicas: 1, Scaling: noLeader},
			}},
			conditions.Unknown("Rolling", "Updating a: pod a-0 is being replaced."),
			conditions.Unknown("PodsDown", "Waiting for pods: pod a-0 is being replaced."),
			conditions.False("LeaderNotFound", "a: %s.", noLeader),
		)}},
		WantEvents: []string{"Normal Replacing Deleted pod a-0 to update it", "Warning LeaderNotFound a: " + noLeader + "."},
		WantErr:    true, // The requeue at the progress deadline.
	}}, NewController)
}

func TestWatches(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		a, podA := zone("a", mirrors("size"))
		template := &rolloutv1.ReplicaTemplate{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: "size"}, Spec: rolloutv1.ReplicaTemplateSpec{Replicas: new(int32(1))}}
		template.Status.Replicas = 1
		ctx, impl, _ := reconcilertest.Start(t, NewController, a, podA, template)
		kube, ours := fakekube.Get(ctx), fakeclient.Get(ctx)
		templateClient := ours.RolloutOperatorV1().ReplicaTemplates(namespace)
		fakedynamic.Get(ctx).PrependReactor("*", templates, func(clienttesting.Action) (bool, runtime.Object, error) {
			stored, err := templateClient.Get(ctx, "size", metav1.GetOptions{})
			return true, scaleOf(stored), err
		})
		go func() { must(impl.Run(ctx)) }()
		go func() {
			for events := controller.GetEventRecorder(ctx).(*record.FakeRecorder).Events; ; {
				select {
				case <-events:
				case <-ctx.Done():
					return
				}
			}
		}()

		after := func(change string, err error, holds func(*v1alpha1.RolloutGroup) bool) {
			t.Helper()
			must(err)
			synctest.Wait() // No time passes, so only a watch can have started a pass.
			group, err := ours.ZonesV1alpha1().RolloutGroups(namespace).Get(ctx, groupName, metav1.GetOptions{})
			if err != nil || !holds(group) {
				t.Fatalf("after %s the group is %+v, %v", change, group, err)
			}
		}
		isWhole := func(g *v1alpha1.RolloutGroup) bool { return conditions.Ready(g).IsTrue() }
		isNotWhole := func(g *v1alpha1.RolloutGroup) bool { return !isWhole(g) }
		after("the start", nil, isWhole)
		after("deleting it", ours.ZonesV1alpha1().RolloutGroups(namespace).Delete(ctx, groupName, metav1.DeleteOptions{}), isWhole)

		ledger := &v1alpha1.DisruptionLedger{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: zones.LedgerName}}
		ledger.Spec.Reservations = []v1alpha1.Reservation{{
			PodReference: v1alpha1.PodReference{Set: "a", Pod: "a-0", UID: "pod"}, For: v1alpha1.DisruptionEviction, Expires: reconcilertest.Ago(0),
		}}
		after("a reservation", ours.Tracker().Add(ledger), isNotWhole)
		after("its end", ours.ZonesV1alpha1().DisruptionLedgers(namespace).Delete(ctx, ledger.Name, metav1.DeleteOptions{}), isWhole)
		after("losing a pod", kube.CoreV1().Pods(namespace).Delete(ctx, "a-0", metav1.DeleteOptions{}), isNotWhole)
		after("an invalid budget", ours.Tracker().Add(&rolloutv1.ZoneAwarePodDisruptionBudget{ObjectMeta: template.ObjectMeta}),
			func(g *v1alpha1.RolloutGroup) bool { return conditions.Get(g, isConfigured).IsFalse() })

		template.Spec.Replicas = new(int32(4))
		_, err := templateClient.Update(ctx, template, metav1.UpdateOptions{})
		after("a new size in the reference", err, func(g *v1alpha1.RolloutGroup) bool { return g.Status.Replicas == 4 })

		must(kube.AppsV1().StatefulSets(namespace).Delete(ctx, "a", metav1.DeleteOptions{}))
		synctest.Wait()
		if _, err := ours.ZonesV1alpha1().RolloutGroups(namespace).Get(ctx, groupName, metav1.GetOptions{}); !apierrors.IsNotFound(err) {
			t.Error("the group outlives its last set:", err)
		}
	})
}
