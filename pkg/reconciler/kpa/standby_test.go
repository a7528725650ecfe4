package kpa

import (
	"errors"
	"net/http"
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	clienttesting "k8s.io/client-go/testing"
	rtesting "knative.dev/pkg/reconciler/testing"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/protocol/report"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

func TestStandby(t *testing.T) {
	yes := conditions.True()
	withPeriod := func(period string) *v1alpha1.PodAutoscaler {
		return rt.With(newPA("0"), func(pa *v1alpha1.PodAutoscaler) {
			pa.Annotations[annotations.StandbyKey], pa.Spec.Reachability = period, v1alpha1.ReachabilityReachable
		})
	}
	pa := withPeriod("always")
	asleep, leaving, awake := running(pa, 1, 1, idle), running(pa, 0, 1, idle), running(pa, 1, 1, yes)
	says := func(pa *v1alpha1.PodAutoscaler, verdict conditions.Verdict) *v1alpha1.PodAutoscaler {
		return rt.Marked(pa, verdict, conditionStandby)
	}
	shrinking := conditions.Unknown(reasonShrinking, `The CPU request of pod "a" is being lowered.`)
	shrunk := conditions.TrueBecause(reasonShrunk, `Pod "a" is idle, and its CPU request is at most 10m for each container.`)
	cannotShrink := func(why string) conditions.Verdict {
		return conditions.False(reasonCannotShrink,
			`It scales to zero, because the CPU request of pod "a" could not be lowered: %s. Standby is tried again after the next request.`, why)
	}
	cannotGrow := func(why, next string) conditions.Verdict {
		return conditions.False(reasonCannotGrow, `The CPU request of pod "a" could not be restored: %s. %s`, why, next)
	}
	const untilReady, noRoom = "It serves until a full-size pod is ready.", `the kubelet of node "node" reports Deferred: no room`
	forbidden := apierrors.NewForbidden(corev1.Resource("pods"), "a", errors.New("exceeded quota"))

	// sized returns a pod that has been marked, with a request in its spec and one that the kubelet has applied.
	sized := func(request, applied string) *corev1.Pod {
		cpu := func(amount string) corev1.ResourceRequirements {
			return corev1.ResourceRequirements{Requests: corev1.ResourceList{corev1.ResourceCPU: resource.MustParse(amount)}}
		}
		pod := readyPod("a", map[string]string{keys.FullCPU: `{"app":500}`})
		pod.CreationTimestamp = rt.Ago(2 * time.Hour)
		pod.Spec.Containers = []corev1.Container{{Name: "app", Resources: cpu(request)}}
		pod.Status.ContainerStatuses = []corev1.ContainerStatus{{Name: "app", Resources: new(cpu(applied))}}
		return pod
	}
	marked, small := sized("500m", "500m"), sized("10m", "10m")
	full := rt.With(marked, func(p *corev1.Pod) { p.Annotations = nil })
	deferred := rt.With(sized("500m", "10m"), func(p *corev1.Pod) {
		p.Status.Conditions = append(p.Status.Conditions,
			corev1.PodCondition{Type: corev1.PodResizePending, Status: corev1.ConditionTrue, Reason: corev1.PodReasonDeferred, Message: "no room"})
	})
	pending := rt.With(readyPod("b", nil), func(p *corev1.Pod) { p.Spec.NodeName, p.Status = "", corev1.PodStatus{Phase: corev1.PodPending} })
	surged := func(objects ...runtime.Object) []runtime.Object {
		return append(objects, newSKS(), privateService(), newDeployment(2), newSlice("slice", 0, 1))
	}

	annotate := func(entry string) []clienttesting.PatchActionImpl {
		return []clienttesting.PatchActionImpl{rt.Patch("a", `{"metadata":{"annotations":{`+entry+`}}}`)}
	}
	drains := annotate(`"internal.ebbtide.dev/drain":"2000-01-01T00:01:00Z"`)
	startsAnother := []clienttesting.PatchActionImpl{rt.Patch("rev-deployment", `{"metadata":{"resourceVersion":""},"spec":{"replicas":2}}`)}
	load := rt.Gateways(map[string]*report.Report{"one": {Revisions: map[types.UID]report.Revision{"revision": {Load: report.Load{Concurrency: 1}}}}})
	unheard := rt.Gateways(map[string]*report.Report{"one": {}, "two": nil})
	unrouted := func(pa *v1alpha1.PodAutoscaler) { pa.Spec.Reachability = v1alpha1.ReachabilityUnreachable }
	capped := conditions.False("Capped", "A rollout or a failure allows it no pods.")
	draining := func(p *corev1.Pod) { p.Annotations[keys.Drain] = rt.Now.Format(time.RFC3339) }
	recreate := func(pa *v1alpha1.PodAutoscaler) { pa.Spec.NoSurge = true }

	// A row that wants an error and no event wants a requeue.
	rt.Run(t, rt.For("ns/rev", rtesting.TableTest{{
		Name:              "the request is noted on the pod first",
		Objects:           world(asleep, full),
		WantPatches:       annotate(`"internal.ebbtide.dev/full-cpu":"{\"app\":500}"`),
		WantStatusUpdates: rt.Writes(says(asleep, shrinking)),
	}, {
		Name:          "but not while a gateway is unheard",
		Objects:       world(asleep, full),
		OtherTestData: unheard,
	}, {
		Name:        "then it is lowered",
		Objects:     world(says(asleep, shrinking), marked),
		WantUpdates: rt.Writes(sized("10m", "500m")),
	}, {
		Name:              "and the kubelet confirms it",
		Objects:           world(says(asleep, shrinking), small),
		WantStatusUpdates: rt.Writes(says(asleep, shrunk)),
	}, {
		Name:          "a gateway's silence changes nothing then",
		Objects:       world(says(asleep, shrunk), small),
		OtherTestData: unheard,
	}, {
		Name:    "a period sets a timer",
		Objects: world(says(running(withPeriod("61m"), 1, 1, idle), shrunk), small),
		WantErr: true,
	}, {
		Name:              "and ends",
		Objects:           world(says(running(withPeriod("60m"), 1, 1, idle), shrunk), small),
		WantPatches:       drains,
		WantStatusUpdates: rt.Writes(running(withPeriod("60m"), 0, 1, idle)),
	}, {
		Name:              "as standby does with the last Route",
		Objects:           world(rt.With(says(asleep, shrunk), unrouted), small),
		WantPatches:       drains,
		WantStatusUpdates: rt.Writes(rt.With(leaving, unrouted)),
	}, {
		Name: "and with an eviction, for which no pod starts",
		Objects: world(says(asleep, shrunk), rt.With(small, func(p *corev1.Pod) {
			p.Annotations["internal.ebbtide.dev/eviction-last-asked"] = "2000-01-01T00:00:59Z"
		})),
		WantPatches:       drains,
		WantStatusUpdates: rt.Writes(leaving),
	}, {
		Name:              "a pod that took its place does not stay",
		Objects:           world(says(asleep, shrunk), rt.With(full, func(p *corev1.Pod) { p.CreationTimestamp = rt.Ago(time.Second) })),
		WantPatches:       drains,
		WantStatusUpdates: rt.Writes(leaving),
	}, {
		Name:              "a refusal is stored",
		Objects:           world(says(asleep, shrinking), marked),
		WithReactors:      rt.Fail("update", "pods", forbidden),
		WantUpdates:       rt.Writes(sized("10m", "500m")),
		WantStatusUpdates: rt.Writes(says(asleep, cannotShrink(forbidden.Error()))),
	}, {
		Name:              "also that of a cluster without the subresource",
		Objects:           world(says(asleep, shrinking), marked),
		WithReactors:      rt.Fail("update", "pods", &apierrors.StatusError{ErrStatus: metav1.Status{Code: http.StatusNotFound, Reason: metav1.StatusReasonNotFound}}),
		WantUpdates:       rt.Writes(sized("10m", "500m")),
		WantStatusUpdates: rt.Writes(says(asleep, cannotShrink("this cluster cannot resize pods in place, which needs Kubernetes 1.33"))),
	}, {
		Name:         "but a pod that has just gone is no refusal",
		Objects:      world(says(asleep, shrinking), marked),
		WithReactors: rt.Fail("update", "pods", apierrors.NewNotFound(corev1.Resource("pods"), "a")),
		WantUpdates:  rt.Writes(sized("10m", "500m")),
	}, {
		Name:              "after a refusal it goes to zero, and still says why",
		Objects:           world(says(asleep, cannotShrink("no")), marked),
		WantPatches:       drains,
		WantStatusUpdates: rt.Writes(says(leaving, cannotShrink("no"))),
	}, {
		Name:              "load restores the request",
		Objects:           world(says(asleep, shrunk), small),
		OtherTestData:     load,
		WantErr:           true,
		WantUpdates:       rt.Writes(sized("500m", "10m")),
		WantStatusUpdates: rt.Writes(awake),
	}, {
		Name: "also while a rollout drains the pod",
		Objects: world(running(rt.With(pa, func(pa *v1alpha1.PodAutoscaler) { pa.Spec.MaxPods = new(int32(0)) }), 0, 1, capped),
			rt.With(small, draining)),
		OtherTestData: load,
		WantErr:       true,
		WantUpdates:   rt.Writes(rt.With(sized("500m", "10m"), draining)),
	}, {
		Name:          "and then the note goes",
		Objects:       world(awake, marked),
		OtherTestData: load,
		WantErr:       true,
		WantPatches:   annotate(`"internal.ebbtide.dev/full-cpu":null`),
	}, {
		Name:              "if that is refused, another pod starts",
		Objects:           world(awake, small),
		OtherTestData:     load,
		WithReactors:      rt.Fail("update", "pods", forbidden),
		WantErr:           true,
		WantUpdates:       rt.Writes(sized("500m", "10m")),
		WantPatches:       startsAnother,
		WantStatusUpdates: rt.Writes(says(awake, cannotGrow(forbidden.Error(), untilReady))),
	}, {
		Name:              "as it does if the kubelet defers it",
		Objects:           world(awake, deferred),
		OtherTestData:     load,
		WantErr:           true,
		WantPatches:       startsAnother,
		WantStatusUpdates: rt.Writes(says(awake, cannotGrow(noRoom, untilReady))),
	}, {
		Name:              "but not under Recreate",
		Objects:           world(rt.With(awake, recreate), deferred),
		OtherTestData:     load,
		WantErr:           true,
		WantStatusUpdates: rt.Writes(says(rt.With(awake, recreate), cannotGrow(noRoom, "It serves as it is, since Recreate starts no pod beside one that is being replaced."))),
	}, {
		Name:          "the small pod serves while the other has no node",
		Objects:       surged(says(awake, cannotGrow(noRoom, untilReady)), deferred, pending),
		OtherTestData: load,
		WantErr:       true,
	}, {
		Name:          "and drains once that is ready",
		Objects:       surged(says(awake, cannotGrow(noRoom, untilReady)), deferred, readyPod("b", nil)),
		OtherTestData: load,
		WantErr:       true,
		WantPatches:   drains,
	}}), NewController)
}
