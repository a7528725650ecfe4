package hpa

import (
	"fmt"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	clienttesting "k8s.io/client-go/testing"
	"knative.dev/pkg/kmeta"
	rtesting "knative.dev/pkg/reconciler/testing"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/autoscaler"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
)

func unrouted(pa *v1alpha1.PodAutoscaler) { pa.Spec.Reachability = v1alpha1.ReachabilityUnreachable }

func idleFor(d time.Duration) edit {
	return func(pa *v1alpha1.PodAutoscaler) {
		conditions.Set(pa, conditionActive, conditions.False("NoTraffic", "No Route leads to it. It gets pods again when one does."))
		for i := range pa.Status.Conditions {
			pa.Status.Conditions[i].LastTransitionTime.Inner = rt.Ago(d)
		}
	}
}

func TestAnUnroutedRevisionLosesItsPods(t *testing.T) {
	sks := &networkingv1alpha1.ServerlessService{ObjectMeta: meta()}
	sks.OwnerReferences, sks.Spec.TimeoutSeconds, sks.Status.PrivateServiceName = []metav1.OwnerReference{*kmeta.NewControllerRef(pa())}, 300, "private"
	with := func(objects ...runtime.Object) []runtime.Object {
		return append(objects, sks, hpa(1, autoscaler.NoLimit))
	}
	leaving := pa(unrouted, scaled(0, 1), initialized, idleFor(time.Hour))

	serving := &corev1.Pod{ObjectMeta: meta(), Status: corev1.PodStatus{PodIP: "10.0.0.1"}}
	serving.OwnerReferences = []metav1.OwnerReference{{Controller: new(true)}}
	stamp := func(ago time.Duration) string { return rt.Ago(ago).UTC().Format(time.RFC3339Nano) }
	drainingFor := func(d time.Duration) *corev1.Pod {
		return rt.With(serving, func(p *corev1.Pod) { p.Annotations = map[string]string{keys.Drain: stamp(d)} })
	}
	annotate := func(entries string) []clienttesting.PatchActionImpl {
		return []clienttesting.PatchActionImpl{rt.Patch("rev", `{"metadata":{"resourceVersion":"7","annotations":{`+entries+`}}}`)}
	}
	scaleTo := func(replicas int) []clienttesting.PatchActionImpl {
		return []clienttesting.PatchActionImpl{rt.Patch("rev", fmt.Sprintf(`{"metadata":{"resourceVersion":"7"},"spec":{"replicas":%d}}`, replicas))}
	}
	drained := &report.Report{Pods: map[types.UID]report.Pod{serving.UID: {Drained: stamp(time.Second)}}}

	// A row that wants an error and no event wants a requeue.
	rt.Run(t, rt.For("ns/rev", rtesting.TableTest{{
		Name:              "it keeps them for a window",
		Objects:           with(pa(unrouted, scaled(1, 1), initialized), deployment(1, 1), serving),
		WantErr:           true,
		WantStatusUpdates: rt.Writes(pa(unrouted, scaled(1, 1), initialized, idleFor(0))),
	}, {
		Name:              "then drains them",
		Objects:           with(pa(unrouted, scaled(1, 1), initialized, idleFor(time.Minute)), deployment(1, 1), serving),
		WantPatches:       annotate(fmt.Sprintf("%q:%q", keys.Drain, stamp(0))),
		WantStatusUpdates: rt.Writes(leaving),
	}, {
		Name:          "waits for every gateway",
		Objects:       with(leaving, deployment(1, 1), drainingFor(time.Second)),
		OtherTestData: rt.Gateways(map[string]*report.Report{"one": drained, "two": {}}),
		WantErr:       true,
	}, {
		Name:          "and scales to zero",
		Objects:       with(leaving, deployment(1, 1), drainingFor(time.Second)),
		OtherTestData: rt.Gateways(map[string]*report.Report{"one": drained, "two": drained}),
		WantPatches:   scaleTo(0),
	}, {
		Name:        "at the latest when no request can still be open",
		Objects:     with(leaving, deployment(1, 1), drainingFor(5*time.Minute)),
		WantPatches: scaleTo(0),
	}, {
		Name:    "at zero it writes nothing and sets no timer",
		Objects: with(pa(unrouted, scaled(0, 0), initialized, idleFor(0)), deployment(0, 0)),
	}, {
		Name:              "a Route ends the drain",
		Objects:           with(pa(scaled(0, 1), initialized, idleFor(time.Hour)), deployment(1, 1), drainingFor(time.Second)),
		WantPatches:       annotate(`"internal.ebbtide.dev/drain":null,"internal.ebbtide.dev/eviction-first-asked":null,"internal.ebbtide.dev/eviction-last-asked":null`),
		WantStatusUpdates: rt.Writes(pa(scaled(1, 1), initialized)),
	}, {
		Name:              "or starts it again",
		Objects:           with(pa(scaled(0, 0), initialized, idleFor(time.Hour)), deployment(0, 0)),
		WantPatches:       scaleTo(1),
		WantStatusUpdates: rt.Writes(pa(scaled(1, 0), initialized)),
	}, {
		Name:         "and says so if that is refused",
		Objects:      with(pa(scaled(0, 0), initialized, idleFor(time.Hour)), deployment(0, 0)),
		WithReactors: []clienttesting.ReactionFunc{rtesting.InduceFailure("patch", "deployments")},
		WantErr:      true,
		WantPatches:  scaleTo(1),
		WantStatusUpdates: rt.Writes(pa(scaled(1, 0), initialized,
			active(conditions.Unknown(conditions.ReasonWriteFailed, "Could not scale to 1: inducing failure for patch deployments. Trying again.")))),
		WantEvents: []string{"Warning InternalError scale to 1: inducing failure for patch deployments"},
	}}), NewController)
}
