package hpa

import (
	"fmt"
	"maps"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	autoscalingv2 "k8s.io/api/autoscaling/v2"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	clienttesting "k8s.io/client-go/testing"
	_ "knative.dev/pkg/client/injection/kube/informers/apps/v1/deployment/filtered/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/autoscaling/v2/horizontalpodautoscaler/filtered/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/core/v1/pod/filtered/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/factory/filtered/fake"
	"knative.dev/pkg/kmeta"
	rtesting "knative.dev/pkg/reconciler/testing"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/autoscaler"
	"ebbtide.dev/serving/internal/serving/reconcilertest"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/autoscaling/v1alpha1/podautoscaler/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/networking/v1alpha1/serverlessservice/fake"
	"ebbtide.dev/serving/pkg/reconciler/hpa/resources"
)

type edit = func(*v1alpha1.PodAutoscaler)

func meta() metav1.ObjectMeta {
	return metav1.ObjectMeta{
		Namespace: "ns", Name: "rev", UID: "uid", ResourceVersion: "7", Generation: 1,
		Labels: map[string]string{keys.Revision: "rev", keys.RevisionUID: "revision"},
	}
}

func pa(edits ...edit) *v1alpha1.PodAutoscaler {
	pa := &v1alpha1.PodAutoscaler{ObjectMeta: meta()}
	pa.Annotations = map[string]string{keys.Class: keys.ClassHPA}
	pa.Spec.ScaleTargetRef = corev1.ObjectReference{APIVersion: "apps/v1", Kind: "Deployment", Name: "rev"}
	for _, e := range edits {
		e(pa)
	}
	return pa
}

func annotated(a map[string]string) edit {
	return func(pa *v1alpha1.PodAutoscaler) { maps.Copy(pa.Annotations, a) }
}

func quota(pods int32) edit { return func(pa *v1alpha1.PodAutoscaler) { pa.Spec.MaxPods = &pods } }

func scaled(desired, actual int32) edit {
	return func(pa *v1alpha1.PodAutoscaler) {
		pa.Status.ObservedGeneration, pa.Status.ServiceName, pa.Status.MetricsServiceName = 1, "private", "private"
		pa.Status.DesiredScale, pa.Status.ActualScale = &desired, &actual
		conditions.Set(pa, conditionSKSReady, conditions.True())
		conditions.Set(pa, conditionActive, conditions.True())
	}
}

func initialized(pa *v1alpha1.PodAutoscaler) {
	conditions.Set(pa, conditionInitialized, conditions.True())
}

func active(v conditions.Verdict) edit {
	return func(pa *v1alpha1.PodAutoscaler) { conditions.Set(pa, conditionActive, v) }
}

func deployment(replicas, ready int32) *appsv1.Deployment {
	return &appsv1.Deployment{ObjectMeta: meta(), Spec: appsv1.DeploymentSpec{Replicas: &replicas}, Status: appsv1.DeploymentStatus{ReadyReplicas: ready}}
}

func hpa(least, most int32) *autoscalingv2.HorizontalPodAutoscaler {
	return resources.MakeHPA(pa(), annotations.ScalingSettings{}, least, most)
}

func TestReconcile(t *testing.T) {
	const noLimit = autoscaler.NoLimit
	sks := &networkingv1alpha1.ServerlessService{ObjectMeta: meta()}
	sks.OwnerReferences, sks.Status.PrivateServiceName = []metav1.OwnerReference{*kmeta.NewControllerRef(pa())}, "private"
	with := func(objects ...runtime.Object) []runtime.Object { return append(objects, sks) }
	update := reconcilertest.Writes
	scaleTo := func(replicas int) []clienttesting.PatchActionImpl {
		return []clienttesting.PatchActionImpl{{Name: "rev", ActionImpl: clienttesting.ActionImpl{Namespace: "ns"},
			Patch: fmt.Appendf(nil, `{"metadata":{"resourceVersion":"7"},"spec":{"replicas":%d}}`, replicas)}}
	}
	bounded := annotated(map[string]string{annotations.MinScaleKey: "2", annotations.InitialScaleKey: "3", annotations.MaxScaleKey: "9"})
	stopped := active(conditions.False("Capped", "A rollout or a failure allows it no pods."))
	minPods := func(pa *v1alpha1.PodAutoscaler) { pa.Spec.MinPods = 5 }
	notOwned := hpa(1, 1)
	notOwned.Labels, notOwned.OwnerReferences = nil, nil
	pod := &corev1.Pod{ObjectMeta: meta(), Spec: corev1.PodSpec{NodeName: "lost"}}
	pod.OwnerReferences = []metav1.OwnerReference{{Controller: new(true)}}
	lostNode := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "lost"},
		Status: corev1.NodeStatus{Conditions: []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionFalse}}}}
	replacing := func(pa *v1alpha1.PodAutoscaler) {
		now := reconcilertest.Ago(0)
		pa.Status.Replacements, pa.Status.LastReplacementTime = 1, &now
		pa.Status.UnhealthyPods = []v1alpha1.UnhealthyPod{{Name: "rev", Node: "lost", Reason: v1alpha1.PodFaultNodeLost, Since: now, ReplacingSince: &now}}
	}

	table := rtesting.TableTest{{
		Name:              "holds the initial scale until it is reached",
		Objects:           with(pa(bounded, scaled(3, 0)), deployment(3, 2)),
		WantCreates:       []runtime.Object{hpa(3, 9)},
		WantStatusUpdates: update(pa(bounded, scaled(3, 2))),
	}, {
		Name:              "then lets it fall to min-scale",
		Objects:           with(pa(bounded, scaled(3, 2)), deployment(3, 3), hpa(3, 9)),
		WantUpdates:       update(hpa(2, 9)),
		WantStatusUpdates: update(pa(bounded, scaled(3, 3), initialized)),
	}, {
		Name:    "leaves the replicas to the HPA",
		Objects: with(pa(scaled(6, 4), initialized), deployment(6, 4), hpa(1, noLimit)),
	}, {
		Name:        "honours minPods",
		Objects:     with(pa(bounded, minPods, scaled(2, 2), initialized), deployment(2, 2), hpa(2, 9)),
		WantUpdates: update(hpa(5, 9)),
	}, {
		Name:        "a quota overrides every minimum",
		Objects:     with(pa(bounded, minPods, quota(1), scaled(2, 2), initialized), deployment(2, 2), hpa(2, 9)),
		WantUpdates: update(hpa(1, 1)),
	}, {
		Name:        "min-scale ends with the last Route",
		Objects:     with(pa(bounded, unrouted, scaled(2, 2), initialized, idleFor(time.Second)), deployment(2, 2), hpa(2, 9)),
		WantErr:     true, // A requeue.
		WantUpdates: update(hpa(1, 9)),
	}, {
		Name:              "a quota of 0 stops the pods even if the HPA cannot be written",
		Objects:           with(pa(quota(0), scaled(2, 2), initialized), deployment(2, 2), hpa(1, noLimit)),
		WithReactors:      []clienttesting.ReactionFunc{rtesting.InduceFailure("update", "horizontalpodautoscalers")},
		WantErr:           true,
		WantUpdates:       update(hpa(1, 1)),
		WantPatches:       scaleTo(0),
		WantStatusUpdates: update(pa(quota(0), scaled(0, 2), initialized, stopped)),
		WantEvents:        []string{`Warning InternalError update HorizontalPodAutoscaler "rev": inducing failure for update horizontalpodautoscalers`},
	}, {
		Name:              "starts again when the quota is lifted",
		Objects:           with(pa(bounded, scaled(0, 0), initialized, stopped), deployment(0, 0), hpa(1, 1)),
		WantUpdates:       update(hpa(2, 9)),
		WantPatches:       scaleTo(2),
		WantStatusUpdates: update(pa(bounded, scaled(2, 0), initialized)),
	}, {
		Name:        "does not adopt, and looks again later",
		Objects:     with(pa(scaled(1, 1), initialized), deployment(1, 1), notOwned),
		WantErr:     true,
		WantCreates: []runtime.Object{hpa(1, noLimit)},
		WantStatusUpdates: update(pa(scaled(1, 1), initialized, active(conditions.False(conditions.ReasonNotOwned,
			`HorizontalPodAutoscaler "rev" belongs to something else and was left unchanged. Delete it if it is unused, or choose another name.`)))),
	}, {
		Name:              "a pod on a lost node is listed first",
		Objects:           with(pa(scaled(1, 0), initialized), deployment(1, 0), hpa(1, noLimit), pod, lostNode),
		WantStatusUpdates: update(pa(scaled(1, 0), initialized, replacing)),
		WantEvents:        []string{`Warning PodReplaced Replacing pod "rev" on node "lost", because its node is not ready.`},
	}, {
		Name:        "and then deleted",
		Objects:     with(pa(scaled(1, 0), initialized, replacing), deployment(1, 0), hpa(1, noLimit), pod, lostNode),
		WantDeletes: reconcilertest.Delete("pods", "rev"),
	}, {
		Name:          "unless it still answers",
		Objects:       with(pa(scaled(1, 0), initialized, replacing), deployment(1, 0), hpa(1, noLimit), pod, lostNode),
		OtherTestData: reconcilertest.Gateways(map[string]*report.Report{"one": {Pods: map[types.UID]report.Pod{pod.UID: {Succeeding: true}}}}),
	}, {
		Name:              "waits for the Deployment",
		Objects:           with(pa(scaled(1, 1), initialized)),
		WantStatusUpdates: update(pa(scaled(1, 0), initialized, active(conditions.Unknown("Queued", `Waiting for Deployment "rev".`)))),
	}, {
		Name:    "leaves another class alone",
		Objects: with(pa(annotated(map[string]string{keys.Class: "other.example.com"})), deployment(0, 0)),
	}}
	for i := range table {
		table[i].Key = "ns/rev"
	}
	reconcilertest.Run(t, table, NewController)
}
