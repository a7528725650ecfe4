package kpa

import (
	"fmt"
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	clienttesting "k8s.io/client-go/testing"
	"k8s.io/utils/ptr"
	_ "knative.dev/pkg/client/injection/kube/informers/apps/v1/deployment/filtered/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/core/v1/pod/filtered/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/core/v1/service/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/discovery/v1/endpointslice/filtered/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/factory/filtered/fake"
	"knative.dev/pkg/kmeta"
	rtesting "knative.dev/pkg/reconciler/testing"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/protocol/report"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/autoscaling/v1alpha1/podautoscaler/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/networking/v1alpha1/serverlessservice/fake"
)

var (
	queued = conditions.Unknown(reasonQueued, "Waiting for pods to turn ready.")
	idle   = conditions.False(reasonNoTraffic, "It has no traffic, and wakes on the next request.")
)

func meta(name string, owner kmeta.OwnerRefable) metav1.ObjectMeta {
	m := rt.Meta(name)
	m.Labels = map[string]string{keys.Revision: "rev", keys.RevisionUID: "revision"}
	if owner != nil {
		m.OwnerReferences = []metav1.OwnerReference{*kmeta.NewControllerRef(owner)}
	}
	return m
}

func newPA(minScale string) *v1alpha1.PodAutoscaler {
	pa := &v1alpha1.PodAutoscaler{ObjectMeta: meta("rev", nil), Spec: v1alpha1.PodAutoscalerSpec{ScaleTargetRef: corev1.ObjectReference{Name: "rev-deployment"}}}
	pa.Annotations = map[string]string{keys.Class: keys.ClassKPA, annotations.MinScaleKey: minScale}
	return pa
}

// running returns a PodAutoscaler that has had its initial scale, and has been in this state for an hour.
func running(pa *v1alpha1.PodAutoscaler, desired, actual int32, active conditions.Verdict) *v1alpha1.PodAutoscaler {
	pa = rt.Marked(rt.Marked(pa, conditions.True(), conditionSKSReady, conditionInitialized), active, conditionActive)
	pa.Status.DesiredScale, pa.Status.ActualScale = &desired, &actual
	pa.Status.ServiceName, pa.Status.MetricsServiceName = "rev-private", "rev-private"
	for i := range pa.Status.Conditions {
		pa.Status.Conditions[i].LastTransitionTime.Inner = rt.Ago(time.Hour)
	}
	return pa
}

func newSKS() *networkingv1alpha1.ServerlessService {
	sks := &networkingv1alpha1.ServerlessService{ObjectMeta: meta("rev", newPA("0"))}
	sks.Spec.TimeoutSeconds, sks.Status.PrivateServiceName = 300, "rev-private"
	return sks
}

func privateService() *corev1.Service {
	return &corev1.Service{ObjectMeta: meta("rev-private", newSKS())}
}

func newDeployment(replicas int32) *appsv1.Deployment {
	return &appsv1.Deployment{ObjectMeta: meta("rev-deployment", nil), Spec: appsv1.DeploymentSpec{Replicas: &replicas}}
}

func newSlice(name string, from, to int) *discoveryv1.EndpointSlice {
	slice := &discoveryv1.EndpointSlice{ObjectMeta: meta(name, nil)}
	slice.Labels[discoveryv1.LabelServiceName] = "rev-private"
	for i := from; i < to; i++ {
		slice.Endpoints = append(slice.Endpoints, discoveryv1.Endpoint{TargetRef: &corev1.ObjectReference{UID: types.UID(fmt.Sprint(i))}})
	}
	return slice
}

func readyPod(name string, podAnnotations map[string]string) *corev1.Pod {
	p := &corev1.Pod{
		ObjectMeta: meta(name, nil),
		Spec:       corev1.PodSpec{NodeName: "node"},
		Status: corev1.PodStatus{Phase: corev1.PodRunning, PodIP: "192.0.2.1",
			Conditions: []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}},
	}
	p.Annotations, p.OwnerReferences = podAnnotations, []metav1.OwnerReference{{Kind: "ReplicaSet", Controller: ptr.To(true)}}
	return p
}

// world returns what surrounds a PodAutoscaler whose pods are all ready.
func world(pa *v1alpha1.PodAutoscaler, pods ...runtime.Object) []runtime.Object {
	return append(pods, pa, newSKS(), privateService(), newDeployment(int32(len(pods))), newSlice("slice", 0, len(pods)))
}

func TestReconcile(t *testing.T) {
	const requestedAt = "2000-01-01T00:00:59Z"
	draining := map[string]string{keys.Drain: requestedAt}
	removing := map[string]string{keys.Drain: requestedAt, corev1.PodDeletionCost: "-2147483647"}
	yes, pa := conditions.True(), newPA("0")
	stopped := rt.With(pa, func(pa *v1alpha1.PodAutoscaler) { pa.Spec.MaxPods = ptr.To[int32](0) })

	scaleTo := func(replicas int) []clienttesting.PatchActionImpl {
		return []clienttesting.PatchActionImpl{rt.Patch("rev-deployment", fmt.Sprintf(`{"metadata":{"resourceVersion":""},"spec":{"replicas":%d}}`, replicas))}
	}
	annotate := func(entries string) []clienttesting.PatchActionImpl {
		return []clienttesting.PatchActionImpl{rt.Patch("a", `{"metadata":{"annotations":{`+entries+`}}}`)}
	}
	cancel := annotate(`"internal.ebbtide.dev/drain":null,"internal.ebbtide.dev/eviction-first-asked":null,"internal.ebbtide.dev/eviction-last-asked":null`)
	load := func(r report.Revision) map[string]any {
		return rt.Gateways(map[string]*report.Report{"one": {Revisions: map[types.UID]report.Revision{"revision": r}}})
	}
	drained := &report.Report{Pods: map[types.UID]report.Pod{"a-uid": {Drained: requestedAt}}}
	// twoStarting returns two starting pods of which one is wanted, and "b" is Removing.
	twoStarting := func(replicas int32, staying map[string]string) []runtime.Object {
		unready := func(p *corev1.Pod) { p.Status.Conditions = nil }
		onlyOne := rt.With(pa, func(pa *v1alpha1.PodAutoscaler) { pa.Spec.MinPods = 1 })
		return []runtime.Object{running(onlyOne, 1, 0, queued), newSKS(), privateService(), newDeployment(replicas),
			rt.With(readyPod("a", staying), unready), rt.With(readyPod("b", removing), unready)}
	}

	one := running(newPA("1"), 1, 1, yes)
	ejected := rt.Gateways(map[string]*report.Report{"one": {Pods: map[types.UID]report.Pod{"a-uid": {Ejected: report.EjectedErrors}}}})
	lostNode := &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "node"},
		Status: corev1.NodeStatus{Conditions: []corev1.NodeCondition{{Type: corev1.NodeReady, Status: corev1.ConditionUnknown}}}}
	listing := func(fault v1alpha1.PodFault, ago time.Duration) *v1alpha1.PodAutoscaler {
		return rt.With(one, func(pa *v1alpha1.PodAutoscaler) {
			pa.Status.UnhealthyPods = []v1alpha1.UnhealthyPod{{Name: "a", Node: "node", Reason: fault, Since: rt.Ago(ago)}}
		})
	}
	replacing := func(pa *v1alpha1.PodAutoscaler, ago time.Duration) *v1alpha1.PodAutoscaler {
		pa.Status.UnhealthyPods[0].ReplacingSince, pa.Status.LastReplacementTime, pa.Status.Replacements = new(rt.Ago(ago)), new(rt.Ago(ago)), 1
		return pa
	}

	seeing := func(pod report.Pod) *report.Report {
		return &report.Report{Pods: map[types.UID]report.Pod{"a-uid": pod}}
	}
	pending := rt.With(readyPod("b", nil), func(p *corev1.Pod) { p.Spec.NodeName, p.Status = "", corev1.PodStatus{Phase: corev1.PodPending} })
	// surged returns a world in which pod "b" was started to replace pod "a".
	surged := func(pa *v1alpha1.PodAutoscaler, more ...runtime.Object) []runtime.Object {
		return append(more, pa, newSKS(), privateService(), newDeployment(2), newSlice("slice", 0, 1))
	}

	// A row that wants an error and no event wants a requeue.
	rt.Run(t, rtesting.TableTest{{
		Name:    "at zero and idle it writes nothing and sets no timer",
		Key:     "ns/rev",
		Objects: world(running(pa, 0, 0, idle)),
	}, {
		Name:              "a held request wakes it",
		Key:               "ns/rev",
		Objects:           world(running(pa, 0, 0, idle)),
		OtherTestData:     load(report.Revision{Held: 1}),
		WantErr:           true,
		WantPatches:       scaleTo(1),
		WantStatusUpdates: rt.Writes(running(pa, 1, 0, queued)),
	}, {
		Name: "also when it scales on requests a second",
		Key:  "ns/rev",
		Objects: world(running(rt.With(pa, func(pa *v1alpha1.PodAutoscaler) { pa.Annotations[annotations.MetricKey] = "rps" }),
			1, 0, queued)),
		OtherTestData: load(report.Revision{Held: 1}),
		WantErr:       true,
		WantPatches:   scaleTo(1),
	}, {
		Name:              "but not past its quota",
		Key:               "ns/rev",
		Objects:           world(running(stopped, 0, 0, idle)),
		OtherTestData:     load(report.Revision{Held: 1}),
		WantErr:           true,
		WantStatusUpdates: rt.Writes(running(stopped, 0, 0, conditions.False(reasonCapped, "A rollout or a failure allows it no pods."))),
	}, {
		Name:              "scales out with the load",
		Key:               "ns/rev",
		Objects:           world(running(pa, 1, 1, yes), readyPod("a", nil)),
		OtherTestData:     load(report.Revision{Load: report.Load{Concurrency: 200}}),
		WantErr:           true,
		WantPatches:       scaleTo(3),
		WantStatusUpdates: rt.Writes(running(pa, 3, 1, yes)),
	}, {
		Name:              "a failed write still reports what is wanted",
		Key:               "ns/rev",
		Objects:           world(running(newPA("2"), 1, 1, yes), readyPod("a", nil)),
		WithReactors:      []clienttesting.ReactionFunc{rtesting.InduceFailure("patch", "deployments")},
		WantErr:           true,
		WantPatches:       scaleTo(2),
		WantStatusUpdates: rt.Writes(running(newPA("2"), 2, 1, queued)),
		WantEvents:        []string{"Warning InternalError scale to 2: inducing failure for patch deployments"},
	}, {
		Name:              "the last pod is asked to drain before anything else",
		Key:               "ns/rev",
		Objects:           world(running(pa, 1, 1, idle), readyPod("a", nil)),
		WantPatches:       annotate(`"internal.ebbtide.dev/drain":"2000-01-01T00:01:00Z"`),
		WantStatusUpdates: rt.Writes(running(pa, 0, 1, idle)),
	}, {
		Name:          "it stays while one gateway has not reported it drained",
		Key:           "ns/rev",
		Objects:       world(running(pa, 0, 1, idle), readyPod("a", draining)),
		OtherTestData: rt.Gateways(map[string]*report.Report{"one": drained, "two": {}}),
		WantErr:       true,
	}, {
		Name:          "it turns Removing when all have",
		Key:           "ns/rev",
		Objects:       world(running(pa, 0, 1, idle), readyPod("a", draining)),
		OtherTestData: rt.Gateways(map[string]*report.Report{"one": drained, "two": drained}),
		WantPatches:   annotate(`"controller.kubernetes.io/pod-deletion-cost":"-2147483647"`),
	}, {
		Name:        "and only then do the replicas fall",
		Key:         "ns/rev",
		Objects:     world(running(pa, 0, 1, idle), readyPod("a", removing)),
		WantPatches: scaleTo(0),
	}, {
		Name:    "though not below a pod that the cache lacks",
		Key:     "ns/rev",
		Objects: world(running(pa, 0, 1, idle), readyPod("a", removing)),
		WithReactors: []clienttesting.ReactionFunc{
			rt.Fresh("pods", &corev1.PodList{Items: []corev1.Pod{*readyPod("a", removing), *readyPod("b", nil)}}),
		},
	}, {
		Name:    "nor while the ReplicaSet is replacing a pod, as nobody would drain the new one",
		Key:     "ns/rev",
		Objects: surged(one, readyPod("a", nil)),
		WantErr: true,
	}, {
		Name: "unless it cannot create pods",
		Key:  "ns/rev",
		Objects: []runtime.Object{one, newSKS(), privateService(), newSlice("slice", 0, 1), readyPod("a", nil),
			rt.With(newDeployment(2), func(d *appsv1.Deployment) {
				d.Status.Conditions = []appsv1.DeploymentCondition{{Type: appsv1.DeploymentReplicaFailure, Status: corev1.ConditionTrue}}
			})},
		WantErr:     true,
		WantPatches: scaleTo(1),
	}, {
		Name: "nor while an evictor is about to take a pod",
		Key:  "ns/rev",
		Objects: []runtime.Object{one, newSKS(), privateService(), newDeployment(3), newSlice("slice", 0, 1), readyPod("c", nil), readyPod("b", removing),
			readyPod("a", map[string]string{keys.Drain: requestedAt, "internal.ebbtide.dev/eviction-last-asked": requestedAt})},
		OtherTestData: rt.Gateways(map[string]*report.Report{"one": drained}),
		WantErr:       true,
	}, {
		Name:        "a pod that stays, but that the ReplicaSet could take for being unready, is drained first",
		Key:         "ns/rev",
		Objects:     twoStarting(2, nil),
		WantPatches: annotate(`"internal.ebbtide.dev/drain":"2000-01-01T00:01:00Z"`),
	}, {
		Name:          "the replicas wait for that",
		Key:           "ns/rev",
		Objects:       twoStarting(2, draining),
		OtherTestData: rt.Gateways(map[string]*report.Report{"one": {}}),
		WantErr:       true,
	}, {
		Name:          "and then fall",
		Key:           "ns/rev",
		Objects:       twoStarting(2, draining),
		OtherTestData: rt.Gateways(map[string]*report.Report{"one": drained}),
		WantPatches:   scaleTo(1),
	}, {
		Name:          "it stays drained until the ReplicaSet has chosen",
		Key:           "ns/rev",
		Objects:       twoStarting(1, draining),
		OtherTestData: rt.Gateways(map[string]*report.Report{"one": drained}),
	}, {
		Name:              "demand cancels a drain",
		Key:               "ns/rev",
		Objects:           world(running(pa, 0, 1, idle), readyPod("a", draining)),
		OtherTestData:     load(report.Revision{Held: 1}),
		WantErr:           true,
		WantPatches:       cancel,
		WantStatusUpdates: rt.Writes(running(pa, 1, 1, yes)),
	}, {
		Name:              "but gets a new pod in place of a Removing one",
		Key:               "ns/rev",
		Objects:           world(running(pa, 0, 1, idle), readyPod("a", removing)),
		OtherTestData:     load(report.Revision{Held: 1}),
		WantErr:           true,
		WantDeletes:       rt.Delete("pods", "a"),
		WantStatusUpdates: rt.Writes(running(pa, 1, 1, yes)),
	}, {
		Name:          "no report is not zero load",
		Key:           "ns/rev",
		Objects:       world(running(pa, 1, 1, idle), readyPod("a", nil)),
		OtherTestData: rt.Gateways(map[string]*report.Report{"one": {}, "two": nil}),
	}, {
		Name:          "nor is having lost every gateway",
		Key:           "ns/rev",
		Objects:       world(running(pa, 1, 1, idle), readyPod("a", nil)),
		OtherTestData: rt.Gateways(map[string]*report.Report{}),
	}, {
		Name:        "a pod that is being evicted gets a replacement",
		Key:         "ns/rev",
		Objects:     world(running(newPA("1"), 1, 1, yes), readyPod("a", map[string]string{"internal.ebbtide.dev/eviction-last-asked": requestedAt})),
		WantErr:     true,
		WantPatches: scaleTo(2),
	}, {
		Name: "and only one, also while a gateway is unheard",
		Key:  "ns/rev",
		Objects: []runtime.Object{running(newPA("1"), 1, 1, yes), newSKS(), privateService(), newDeployment(2), newSlice("slice", 0, 1),
			readyPod("a", map[string]string{"internal.ebbtide.dev/eviction-last-asked": requestedAt})},
		OtherTestData: rt.Gateways(map[string]*report.Report{"one": {}, "two": nil}),
		WantErr:       true,
	}, {
		Name: "the extra pod of a Deployment that is restarted by hand is not drained",
		Key:  "ns/rev",
		Objects: []runtime.Object{running(newPA("1"), 1, 1, yes), newSKS(), privateService(), newDeployment(1), newSlice("slice", 0, 1),
			readyPod("a", nil), rt.With(readyPod("b", nil), func(p *corev1.Pod) { p.Status = corev1.PodStatus{Phase: corev1.PodPending} })},
		WantErr: true,
	}, {
		Name: "an abandoned eviction is cancelled",
		Key:  "ns/rev",
		Objects: world(running(newPA("1"), 1, 1, yes),
			readyPod("a", map[string]string{keys.Drain: requestedAt, "internal.ebbtide.dev/eviction-last-asked": "2000-01-01T00:00:00Z"})),
		WantErr:     true,
		WantPatches: cancel,
	}, {
		Name:              "an ejected pod is listed, and gets time to recover",
		Key:               "ns/rev",
		Objects:           world(one, readyPod("a", nil)),
		OtherTestData:     ejected,
		WantErr:           true,
		WantStatusUpdates: rt.Writes(listing(v1alpha1.PodFaultErrors, 0)),
	}, {
		Name:              "and is forgotten if it does",
		Key:               "ns/rev",
		Objects:           world(replacing(listing(v1alpha1.PodFaultErrors, time.Minute), time.Second), readyPod("a", nil)),
		WantErr:           true,
		WantStatusUpdates: rt.Writes(rt.With(replacing(listing(v1alpha1.PodFaultErrors, time.Minute), time.Second), func(pa *v1alpha1.PodAutoscaler) { pa.Status.UnhealthyPods = nil })),
	}, {
		Name:              "if it stays ejected, its replacement begins",
		Key:               "ns/rev",
		Objects:           world(listing(v1alpha1.PodFaultErrors, 30*time.Second), readyPod("a", nil)),
		OtherTestData:     ejected,
		WantErr:           true,
		WantStatusUpdates: rt.Writes(replacing(listing(v1alpha1.PodFaultErrors, 30*time.Second), 0)),
		WantEvents:        []string{`Warning PodReplaced Replacing pod "a" on node "node", because it fails requests that the other pods answer.`},
	}, {
		Name:              "as it does at once on a lost node",
		Key:               "ns/rev",
		Objects:           append(world(one, readyPod("a", nil)), lostNode),
		WantErr:           true,
		WantStatusUpdates: rt.Writes(replacing(listing(v1alpha1.PodFaultNodeLost, 0), 0)),
		WantEvents:        []string{`Warning PodReplaced Replacing pod "a" on node "node", because its node is not ready.`},
	}, {
		Name:          "the new pod starts first",
		Key:           "ns/rev",
		Objects:       world(replacing(listing(v1alpha1.PodFaultErrors, time.Minute), 0), readyPod("a", nil)),
		OtherTestData: ejected,
		WantErr:       true,
		WantPatches:   scaleTo(2),
	}, {
		Name:          "and the old one drains when that is ready",
		Key:           "ns/rev",
		Objects:       surged(replacing(listing(v1alpha1.PodFaultErrors, time.Minute), 0), readyPod("a", nil), readyPod("b", nil)),
		OtherTestData: ejected,
		WantErr:       true,
		WantPatches:   annotate(`"internal.ebbtide.dev/drain":"2000-01-01T00:01:00Z"`),
	}, {
		Name:          "or has had its time",
		Key:           "ns/rev",
		Objects:       surged(replacing(listing(v1alpha1.PodFaultErrors, time.Hour), time.Minute), readyPod("a", nil), pending),
		OtherTestData: ejected,
		WantErr:       true,
		WantPatches:   annotate(`"internal.ebbtide.dev/drain":"2000-01-01T00:01:00Z"`),
	}, {
		Name: "or does not fit in the quota",
		Key:  "ns/rev",
		Objects: world(rt.With(replacing(listing(v1alpha1.PodFaultErrors, time.Minute), 0), func(pa *v1alpha1.PodAutoscaler) { pa.Spec.MaxPods = ptr.To[int32](1) }),
			readyPod("a", nil)),
		OtherTestData: ejected,
		WantErr:       true,
		WantPatches:   annotate(`"internal.ebbtide.dev/drain":"2000-01-01T00:01:00Z"`),
	}, {
		Name:          "the new pod is not taken for demand while a gateway is unheard",
		Key:           "ns/rev",
		Objects:       surged(replacing(listing(v1alpha1.PodFaultErrors, time.Minute), 0), readyPod("a", draining), readyPod("b", nil)),
		OtherTestData: rt.Gateways(map[string]*report.Report{"one": seeing(report.Pod{Ejected: report.EjectedErrors}), "two": nil}),
		WantErr:       true,
	}, {
		Name: "turning unready is no recovery",
		Key:  "ns/rev",
		Objects: surged(replacing(listing(v1alpha1.PodFaultErrors, time.Minute), 0),
			rt.With(readyPod("a", nil), func(p *corev1.Pod) { p.Status.Conditions = nil }), pending),
		WantErr: true,
	}, {
		Name:          "a pod that answers from a lost node stays until its replacement is ready",
		Key:           "ns/rev",
		Objects:       surged(replacing(listing(v1alpha1.PodFaultNodeLost, time.Hour), time.Hour), readyPod("a", nil), pending, lostNode),
		OtherTestData: rt.Gateways(map[string]*report.Report{"one": seeing(report.Pod{Succeeding: true})}),
		WantErr:       true,
	}, {
		Name: "and for good if none may start",
		Key:  "ns/rev",
		Objects: append(world(rt.With(replacing(listing(v1alpha1.PodFaultNodeLost, time.Hour), time.Hour), func(pa *v1alpha1.PodAutoscaler) { pa.Spec.NoSurge = true }),
			readyPod("a", nil)), lostNode),
		OtherTestData: rt.Gateways(map[string]*report.Report{"one": seeing(report.Pod{Succeeding: true})}),
		WantErr:       true,
	}, {
		Name:              "a scale-down takes a suspected pod, though it is the busiest",
		Key:               "ns/rev",
		Objects:           world(running(rt.With(pa, func(pa *v1alpha1.PodAutoscaler) { pa.Spec.MaxPods = ptr.To[int32](1) }), 2, 2, yes), readyPod("b", nil), readyPod("a", nil)),
		OtherTestData:     rt.Gateways(map[string]*report.Report{"one": seeing(report.Pod{Suspected: true, InFlight: 5})}),
		WantErr:           true,
		WantPatches:       annotate(`"internal.ebbtide.dev/drain":"2000-01-01T00:01:00Z"`),
		WantStatusUpdates: rt.Writes(running(rt.With(pa, func(pa *v1alpha1.PodAutoscaler) { pa.Spec.MaxPods = ptr.To[int32](1) }), 1, 2, yes)),
	}, {
		Name:    "another class is left alone",
		Key:     "ns/rev",
		Objects: world(rt.With(newPA("3"), func(pa *v1alpha1.PodAutoscaler) { pa.Annotations[keys.Class] = "other.example.com" })),
	}}, NewController)
}
