package rolloutgroup

import (
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"
	rtesting "knative.dev/pkg/reconciler/testing"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/serving/reconcilertest"
	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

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
		WantEvents:        []string{"Normal Ready Ready."},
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
