package revision

import (
	"context"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"knative.dev/pkg/apis"
	fakekube "knative.dev/pkg/client/injection/kube/client/fake"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/health"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	"ebbtide.dev/serving/internal/serving/rollout"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	fakeclient "ebbtide.dev/serving/pkg/client/injection/client/fake"
	"ebbtide.dev/serving/pkg/reconciler/revision/resources"
)

// running is the controller at work, in virtual time, on a Revision with one ready pod. Nothing calls
// Reconcile by hand, so these tests also fail if a watch or a requeue is missing.
type running struct {
	t   *testing.T
	ctx context.Context
	// reaches says, for each gateway that reports, whether it reaches the pod.
	reaches map[string]bool
}

const revisionName = "app-00001"

func ago(d time.Duration) metav1.Time { return metav1.NewTime(time.Now().Add(-d)) }

func run(t *testing.T, reaches map[string]bool, test func(*running)) {
	synctest.Test(t, func(t *testing.T) {
		revision := rt.With(rt.Revision(1), func(r *v1.Revision) {
			r.Spec.Containers[0].Image, r.Status.ContainerStatuses = "ko.local/app", []v1.ContainerStatus{{}}
		})
		pa := rt.Marked(resources.MakePodAutoscaler(revision, config.Default(), rollout.NoQuota), conditions.True(), v1alpha1.PodAutoscalerConditionScaleTargetInitialized)
		pa.Status.ActualScale, pa.Status.DesiredScale = new(int32(1)), new(int32(1))
		ready := rt.With(pod(corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: ago(time.Hour)}}), func(p *corev1.Pod) {
			p.Labels[keys.Revision], p.Status.Phase, p.Status.ContainerStatuses[0].Ready = revisionName, corev1.PodRunning, true
			p.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue, LastTransitionTime: ago(0)}}
		})
		ctx, impl, _ := rt.Start(t, NewController, revision, pa, ready, node(corev1.ConditionTrue))
		report.AggregatorFrom(ctx).SetGateways("a", "b")
		var controller sync.WaitGroup
		working, stop := context.WithCancel(ctx)
		controller.Go(func() { _ = impl.RunContext(working, 1) })
		t.Cleanup(func() { stop(); controller.Wait() })
		r := &running{t, ctx, reaches}
		r.pass(time.Second)
		test(r)
	})
}

func node(ready corev1.ConditionStatus) *corev1.Node {
	return &corev1.Node{ObjectMeta: metav1.ObjectMeta{Name: "node"}, Status: corev1.NodeStatus{Conditions: []corev1.NodeCondition{{Type: corev1.NodeReady, Status: ready}}}}
}

func must[T runtime.Object](obj T, err error) T {
	if err != nil {
		panic(err)
	}
	return obj
}

func (r *running) pass(d time.Duration) {
	for range d / report.Interval {
		for name, reached := range r.reaches {
			report.AggregatorFrom(r.ctx).Apply(name, report.Report{
				Full: true, Self: report.Self{ID: name, Phase: report.PhaseServing},
				Revisions: map[types.UID]report.Revision{rt.Meta(revisionName).UID: {Reached: reached}},
			})
		}
		time.Sleep(report.Interval)
		synctest.Wait()
	}
}

func (r *running) revision() *v1.Revision {
	return must(fakeclient.Get(r.ctx).ServingV1().Revisions(rt.Namespace).Get(r.ctx, revisionName, metav1.GetOptions{}))
}

func (r *running) editAutoscaler(edit func(*v1alpha1.PodAutoscaler)) *v1alpha1.PodAutoscaler {
	client := fakeclient.Get(r.ctx).AutoscalingV1alpha1().PodAutoscalers(rt.Namespace)
	return must(client.Update(r.ctx, rt.With(must(client.Get(r.ctx, revisionName, metav1.GetOptions{})), edit), metav1.UpdateOptions{}))
}

// setReady changes the pod's readiness, and lets the autoscaler and the gateways notice.
func (r *running) setReady(ready bool, edits ...func(*corev1.Pod)) {
	status, count := corev1.ConditionFalse, int32(0)
	if ready {
		status, count = corev1.ConditionTrue, 1
	}
	client := fakekube.Get(r.ctx).CoreV1().Pods(rt.Namespace)
	p := must(client.Get(r.ctx, "pod", metav1.GetOptions{}))
	p.Status.ContainerStatuses[0].Ready, p.Status.Conditions[0].Status, p.Status.Conditions[0].LastTransitionTime = ready, status, ago(0)
	must(client.Update(r.ctx, rt.With(p, edits...), metav1.UpdateOptions{}))
	r.editAutoscaler(func(pa *v1alpha1.PodAutoscaler) { pa.Status.ActualScale = &count })
	r.reaches = map[string]bool{"a": ready, "b": ready}
}

func (r *running) setNode(ready corev1.ConditionStatus) {
	must(fakekube.Get(r.ctx).CoreV1().Nodes().Update(r.ctx, node(ready), metav1.UpdateOptions{}))
}

func (r *running) want(condition apis.ConditionType, status corev1.ConditionStatus, reason, says string) {
	r.t.Helper()
	if got := conditions.Get(r.revision(), condition); got.Status != status || got.Reason != reason || !strings.Contains(got.Message, says) {
		r.t.Fatalf("%s = %+v, want %s with reason %q and %q", condition, got, status, reason, says)
	}
}

func (r *running) wantReady() {
	r.t.Helper()
	r.want(apis.ConditionReady, corev1.ConditionTrue, "", "")
}

func exitedWith(reason string, code int32) func(*corev1.Pod) {
	return func(p *corev1.Pod) {
		p.Status.ContainerStatuses[0].State = corev1.ContainerState{Terminated: &corev1.ContainerStateTerminated{Reason: reason, ExitCode: code, Message: "a log line"}}
	}
}

func TestAnOutageShowsInReadyAndPasses(t *testing.T) {
	for name, tc := range map[string]struct {
		begin        func(*running)
		status       corev1.ConditionStatus
		reason, says string
	}{
		"the pod turns unready":  {func(r *running) { r.setReady(false) }, corev1.ConditionUnknown, "PodsUnready", "readiness probe"},
		"no gateway can connect": {func(r *running) { r.reaches = map[string]bool{"a": false, "b": false} }, corev1.ConditionUnknown, "PodsUnreachable", `node "node"`},
		"its node is lost": {func(r *running) {
			r.setReady(false, func(p *corev1.Pod) { p.Status.ContainerStatuses[0].Ready = true })
			r.pass(10 * time.Second)
			r.setNode(corev1.ConditionUnknown)
		}, corev1.ConditionUnknown, "NodeLost", `Node "node"`},
		"its node is lost, and the pod is deleted at once": {func(r *running) {
			r.setNode(corev1.ConditionUnknown)
			r.setReady(false, func(p *corev1.Pod) {
				p.DeletionTimestamp, p.DeletionGracePeriodSeconds = new(ago(-time.Minute)), new(int64(60))
			})
		}, corev1.ConditionUnknown, "NodeLost", `Node "node"`},
		"its node reboots":      {func(r *running) { r.setReady(false, exitedWith("Unknown", 255)) }, corev1.ConditionUnknown, "PodsInterrupted", `node "node"`},
		"it runs out of memory": {func(r *running) { r.setReady(false, exitedWith("OOMKilled", 137)) }, corev1.ConditionFalse, "OOMKilled", "resources.limits.memory"},
		"it crashes":            {func(r *running) { r.setReady(false, exitedWith("Error", 255)) }, corev1.ConditionFalse, "ExitCode255", "a log line"},
	} {
		t.Run(name, func(t *testing.T) {
			run(t, map[string]bool{"a": true, "b": true}, func(r *running) {
				r.pass(time.Minute)
				r.wantReady()
				tc.begin(r)
				r.pass(10 * time.Second)
				if pa := r.editAutoscaler(func(*v1alpha1.PodAutoscaler) {}); pa.Spec.MaxPods != nil {
					r.t.Errorf("A Revision that has been Ready is limited to %d pods", *pa.Spec.MaxPods)
				}
				r.want(apis.ConditionReady, tc.status, tc.reason, tc.says)

				r.setNode(corev1.ConditionTrue)
				r.setReady(true)
				r.pass(time.Second)
				r.wantReady()
			})
		})
	}
}

func TestReadyStaysTrueWhileRequestsWillBeAnswered(t *testing.T) {
	for name, steps := range map[string]func(*running){
		"a moment of being unready": func(r *running) { r.setReady(false); r.pass(3 * time.Second) },
		"a slow wake, whose pod gateways reach a moment after it turns ready": func(r *running) {
			r.setReady(false, func(p *corev1.Pod) { p.Status.ContainerStatuses[0].State.Running.StartedAt = ago(0) })
			r.pass(time.Minute)
			r.wantReady()
			r.setReady(true)
			r.reaches = map[string]bool{"a": false, "b": false}
			r.pass(2 * time.Second)
		},
		"a wake beside a pod that was left on a lost node long ago": func(r *running) {
			r.setReady(false, func(p *corev1.Pod) { p.DeletionTimestamp = new(ago(time.Hour)) })
			r.pass(time.Second)
			r.setNode(corev1.ConditionUnknown)
			r.pass(time.Minute)
		},
		"every gateway falls silent": func(r *running) { r.reaches = nil; r.pass(time.Minute) },
	} {
		t.Run(name, func(t *testing.T) {
			run(t, map[string]bool{"a": true, "b": true}, func(r *running) {
				r.pass(time.Minute)
				steps(r)
				r.wantReady()
			})
		})
	}
}

func TestReadyWaitsForEveryGateway(t *testing.T) {
	run(t, map[string]bool{"a": true, "b": false}, func(r *running) {
		r.want(apis.ConditionReady, corev1.ConditionUnknown, health.ReasonDeploying, "")
		r.pass(time.Minute)
		r.want(apis.ConditionReady, corev1.ConditionUnknown, "PodsUnreachable", "not every gateway")
		r.reaches["b"] = true
		r.pass(time.Second)
		r.wantReady()
	})
}

func TestASilentGatewayDelaysReadyOnlyUntilItIsDropped(t *testing.T) {
	run(t, map[string]bool{"a": true}, func(r *running) {
		r.want(apis.ConditionReady, corev1.ConditionUnknown, health.ReasonDeploying, "")
		r.pass(report.Patience)
		r.wantReady()
	})
}

func TestUnhealthyPodsAreShownBesideReady(t *testing.T) {
	run(t, map[string]bool{"a": true, "b": true}, func(r *running) {
		r.editAutoscaler(func(pa *v1alpha1.PodAutoscaler) {
			pa.Status.UnhealthyPods = []v1alpha1.UnhealthyPod{{Name: "sick", Node: "node", Reason: v1alpha1.PodFaultErrors, ReplacingSince: new(ago(0))}}
		})
		r.pass(time.Second)
		r.want("PodsHealthy", corev1.ConditionFalse, "Errors", `Pod "sick" on node "node" is being replaced, because it fails requests`)
		r.wantReady()

		r.editAutoscaler(func(pa *v1alpha1.PodAutoscaler) { pa.Status.UnhealthyPods = nil })
		r.pass(time.Second)
		if left := r.revision().Status.GetCondition("PodsHealthy"); left != nil {
			r.t.Errorf("With no unhealthy pod, PodsHealthy = %+v", left)
		}
	})
}
