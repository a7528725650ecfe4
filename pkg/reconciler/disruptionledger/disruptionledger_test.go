package disruptionledger

import (
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"
	"knative.dev/pkg/injection"
	rtesting "knative.dev/pkg/reconciler/testing"

	"ebbtide.dev/serving/internal/serving/reconcilertest"
	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/caches"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/zones/v1alpha1/disruptionledger/fake"
)

func init() { injection.Fake.RegisterFilteredInformers(caches.Inject) }

func TestReconcile(t *testing.T) {
	const key = "ns/" + zones.LedgerName
	set := func(label string) *appsv1.StatefulSet {
		return &appsv1.StatefulSet{
			ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "a", UID: "set", Generation: 2, Labels: map[string]string{label: "true"}},
			Spec:       appsv1.StatefulSetSpec{Selector: &metav1.LabelSelector{}},
		}
	}
	grouped := set(zones.LabelGroup)
	pod := &corev1.Pod{ObjectMeta: metav1.ObjectMeta{
		Namespace: "ns", Name: "a-0", UID: "pod", Labels: map[string]string{appsv1.StatefulSetPodNameLabel: "a-0"},
		OwnerReferences: []metav1.OwnerReference{*metav1.NewControllerRef(grouped, appsv1.SchemeGroupVersion.WithKind("StatefulSet"))},
	}}
	ledger := func(size v1alpha1.Size, reservations ...v1alpha1.Reservation) *v1alpha1.DisruptionLedger {
		size.Set, size.UID, size.Served = "a", "set", size.Replicas
		return &v1alpha1.DisruptionLedger{
			ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: zones.LedgerName},
			Spec:       v1alpha1.DisruptionLedgerSpec{Sizes: []v1alpha1.Size{size}, Reservations: reservations},
		}
	}
	current, larger := v1alpha1.Size{Generation: 2, Replicas: 1}, v1alpha1.Size{Generation: 1, Replicas: 3}
	shrunk := v1alpha1.Size{Generation: 2, Replicas: 1, ShrunkAt: new(reconcilertest.Ago(0))}
	eviction := func(left time.Duration) v1alpha1.Reservation {
		return v1alpha1.Reservation{PodReference: v1alpha1.PodReference{Set: "a", Pod: "a-0", UID: "pod"}, For: v1alpha1.DisruptionEviction, Expires: reconcilertest.Ago(-left)}
	}

	reconcilertest.Run(t, reconcilertest.For(key, rtesting.TableTest{{
		Name:    "a namespace of plain sets gets no ledger",
		Objects: []runtime.Object{set("plain")},
	}, {
		Name:        "a group's sizes are recorded",
		Objects:     []runtime.Object{grouped},
		WantCreates: []runtime.Object{ledger(current)},
	}, {
		Name:    "a reservation in force is looked at again when it expires",
		Objects: []runtime.Object{grouped, pod, ledger(current, eviction(time.Minute))},
		WantErr: true, // The requeue.
	}, {
		Name:        "an expired reservation is dropped",
		Objects:     []runtime.Object{grouped, pod, ledger(current, eviction(0))},
		WantUpdates: reconcilertest.Writes(ledger(current)),
	}, {
		Name:        "a reservation goes with its pod",
		Objects:     []runtime.Object{grouped, ledger(current, eviction(time.Minute))},
		WantUpdates: reconcilertest.Writes(ledger(current)),
	}, {
		Name:         "a reservation stays if only the cache lacks its pod",
		Objects:      []runtime.Object{grouped, ledger(current, eviction(time.Minute))},
		WithReactors: []clienttesting.ReactionFunc{reconcilertest.Fresh("pods", &corev1.PodList{Items: []corev1.Pod{*pod}})},
		WantErr:      true, // The requeue.
	}, {
		Name:    "a cache that is behind the ledger is no downscale",
		Objects: []runtime.Object{grouped, ledger(v1alpha1.Size{Generation: 3, Replicas: 5})},
	}, {
		Name:        "a downscale is recorded",
		Objects:     []runtime.Object{grouped, ledger(larger)},
		WantUpdates: reconcilertest.Writes(ledger(shrunk)),
	}, {
		Name:        "a prepared downscale is also annotated on its set",
		Objects:     []runtime.Object{set(zones.LabelPrepareDownscale), ledger(larger)},
		WantUpdates: reconcilertest.Writes(ledger(shrunk)),
		WantPatches: []clienttesting.PatchActionImpl{{
			ActionImpl: clienttesting.ActionImpl{Namespace: "ns"}, Name: "a",
			Patch: []byte(`{"metadata":{"annotations":{"grafana.com/last-downscale":"2000-01-01T00:01:00Z"},"uid":"set"}}`),
		}},
	}}), NewController)
}
