package rolloutgroup

import (
	"testing"
	"testing/synctest"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/client-go/tools/record"
	fakekube "knative.dev/pkg/client/injection/kube/client/fake"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/injection"
	fakedynamic "knative.dev/pkg/injection/clients/dynamicclient/fake"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/serving/reconcilertest"
	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/caches"
	rolloutv1 "ebbtide.dev/serving/pkg/apis/rolloutoperator/v1"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
	fakeclient "ebbtide.dev/serving/pkg/client/injection/client/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/zones/v1alpha1/disruptionledger/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/zones/v1alpha1/rolloutgroup/fake"
)

func init() { injection.Fake.RegisterFilteredInformers(caches.Inject) }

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
