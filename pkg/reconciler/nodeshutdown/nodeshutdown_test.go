package nodeshutdown

import (
	"errors"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	policyv1 "k8s.io/api/policy/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"
	fakekube "knative.dev/pkg/client/injection/kube/client/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/core/v1/pod/filtered/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/factory/filtered/fake"
	"knative.dev/pkg/controller"
	rtesting "knative.dev/pkg/reconciler/testing"

	"ebbtide.dev/serving/internal/api/keys"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
)

const spotTaint = "aws-node-termination-handler/spot-itn"

func pod(edits ...func(*corev1.Pod)) *corev1.Pod {
	pod := &corev1.Pod{ObjectMeta: rt.Meta("pod"), Spec: corev1.PodSpec{NodeName: "node"}}
	pod.Labels, pod.OwnerReferences = map[string]string{keys.RevisionUID: "uid"}, []metav1.OwnerReference{{Controller: new(true)}}
	return rt.With(pod, edits...)
}

func node(ready corev1.ConditionStatus, message string, taints ...corev1.Taint) *corev1.Node {
	return &corev1.Node{
		ObjectMeta: metav1.ObjectMeta{Name: "node"}, Spec: corev1.NodeSpec{Taints: taints},
		Status: corev1.NodeStatus{Conditions: []corev1.NodeCondition{{Type: corev1.NodeReady, Status: ready, Message: message}}},
	}
}

func healthy(taints ...corev1.Taint) *corev1.Node { return node(corev1.ConditionTrue, "", taints...) }

func shuttingDown() *corev1.Node {
	return node(corev1.ConditionFalse, "[PLEG is not healthy, node is shutting down]")
}

func underNotice() *corev1.Node {
	return healthy(corev1.Taint{Key: spotTaint, Value: "event", Effect: corev1.TaintEffectNoSchedule})
}

func toleratingAll(pod *corev1.Pod) {
	pod.Spec.Tolerations = []corev1.Toleration{{Operator: corev1.TolerationOpExists}}
}

func TestReconcile(t *testing.T) {
	eviction := []runtime.Object{&policyv1.Eviction{
		ObjectMeta:    metav1.ObjectMeta{Namespace: pod().Namespace, Name: "pod"},
		DeleteOptions: metav1.NewPreconditionDeleteOptions(string(pod().UID)),
	}}
	rt.Run(t, rt.For(pod().Namespace+"/pod", rtesting.TableTest{{
		Name:    "a healthy node keeps its pods",
		Objects: []runtime.Object{pod(), healthy()},
	}, {
		Name:    "so does one that is unready for another cause",
		Objects: []runtime.Object{pod(), node(corev1.ConditionFalse, "container runtime is down")},
	}, {
		Name:    "and one that is cordoned",
		Objects: []runtime.Object{pod(), healthy(corev1.Taint{Key: corev1.TaintNodeUnschedulable, Effect: corev1.TaintEffectNoSchedule})},
	}, {
		Name:        "a shutdown deletes the pod, whatever it tolerates",
		Objects:     []runtime.Object{pod(toleratingAll), shuttingDown()},
		WantDeletes: rt.Delete("pods", "pod"),
	}, {
		Name:    "a pod that has ended is left for people to see",
		Objects: []runtime.Object{pod(func(p *corev1.Pod) { p.Status.Phase = corev1.PodFailed }), shuttingDown()},
	}, {
		Name:    "a copy with no owner is not ours",
		Objects: []runtime.Object{pod(func(p *corev1.Pod) { p.OwnerReferences = nil }), shuttingDown()},
	}, {
		Name:    "the node is back, and the cache is behind",
		Objects: []runtime.Object{pod(), shuttingDown()},
		WithReactors: []clienttesting.ReactionFunc{func(action clienttesting.Action) (bool, runtime.Object, error) {
			return action.Matches("list", "nodes"), &corev1.NodeList{Items: []corev1.Node{*healthy()}}, nil
		}},
	}, {
		Name:         "the node cannot be read",
		Objects:      []runtime.Object{pod(), shuttingDown()},
		WithReactors: rt.Fail("list", "nodes", errors.New("down")),
		WantErr:      true,
	}, {
		Name:         "a notice evicts the pod",
		Objects:      []runtime.Object{pod(), underNotice()},
		WithReactors: rt.Fail("create", "pods", nil),
		WantCreates:  eviction,
	}, {
		Name:    "but not one whose replacement could land there",
		Objects: []runtime.Object{pod(toleratingAll), underNotice()},
	}, {
		Name:    "nor under a taint that keeps no pod away",
		Objects: []runtime.Object{pod(), healthy(corev1.Taint{Key: spotTaint, Effect: corev1.TaintEffectPreferNoSchedule})},
	}}), NewController)
}

func TestAReplicaThatDoesNotLeadAsksUntilThePodMayGo(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, impl, _ := rt.Start(t, NewController, pod(), healthy())
		kube := fakekube.Get(ctx)
		kube.PrependReactor("*", "*", rt.Fail("create", "pods", apierrors.NewTooManyRequests("a replacement is starting", 0))[0])
		time.Sleep(time.Minute)
		if n := impl.WorkQueue().Len(); n != 0 {
			t.Fatalf("%d keys are queued for a healthy node", n)
		}

		if _, err := kube.CoreV1().Nodes().Update(ctx, underNotice(), metav1.UpdateOptions{}); err != nil {
			t.Fatal(err)
		}
		synctest.Wait()
		if n := impl.WorkQueue().Len(); n != 1 {
			t.Fatalf("The notice queued %d keys, want 1", n)
		}
		err := impl.Reconciler.Reconcile(ctx, pod().Namespace+"/pod")
		if again, after := controller.IsRequeueKey(err); !again || after != askAgainAfter {
			t.Errorf("Reconcile() = %v, want a requeue after %v", err, askAgainAfter)
		}
	})
}
