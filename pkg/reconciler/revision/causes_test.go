package revision

import (
	"testing"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"
	"knative.dev/pkg/apis"
	fakekube "knative.dev/pkg/client/injection/kube/client/fake"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/protocol/report"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

func TestWhatKeepsANewRevisionFromReadyIsNamed(t *testing.T) {
	reach := func(r *running) { r.reaches = map[string]bool{"a": true, "b": true} }
	for name, tc := range map[string]struct {
		begin        func(*running)
		reason, says string
	}{
		"its autoscaler is refused a write": {func(r *running) {
			r.editAutoscaler(func(pa *v1alpha1.PodAutoscaler) {
				conditions.Set(pa, v1alpha1.PodAutoscalerConditionActive, conditions.False(conditions.ReasonWriteFailed, "Could not create HorizontalPodAutoscaler."))
			})
			r.pass(time.Second)
			reach(r)
		}, "WriteFailed", "Could not create HorizontalPodAutoscaler."},
		"no controller has its class": {func(r *running) {
			r.editAutoscaler(func(pa *v1alpha1.PodAutoscaler) { pa.Status = v1alpha1.PodAutoscalerStatus{} })
			r.pass(time.Second)
			reach(r)
		}, "PodsNotCounted", `class "kpa.autoscaling.knative.dev"`},
		"no gateway runs": {func(r *running) {
			r.reaches = nil
			report.AggregatorFrom(r.ctx).SetGateways()
		}, "NoGateway", `Deployment "gateway"`},
		"its ReplicaSet is refused": {func(r *running) {
			client := fakekube.Get(r.ctx).AppsV1().Deployments(rt.Namespace)
			deployment := must(client.Get(r.ctx, revisionName+"-deployment", metav1.GetOptions{}))
			deployment.Status.Conditions = []appsv1.DeploymentCondition{{
				Type: appsv1.DeploymentProgressing, Status: corev1.ConditionFalse, Reason: "ReplicaSetCreateError", Message: "exceeded quota", LastTransitionTime: ago(0),
			}}
			must(client.Update(r.ctx, deployment, metav1.UpdateOptions{}))
		}, "ReplicaSetCreateError", "exceeded quota"},
	} {
		t.Run(name, func(t *testing.T) {
			run(t, map[string]bool{"a": false, "b": false}, func(r *running) {
				tc.begin(r)
				r.pass(10 * time.Second)
				r.want(apis.ConditionReady, corev1.ConditionUnknown, tc.reason, tc.says)
				r.pass(10 * time.Minute)
				r.want(apis.ConditionReady, corev1.ConditionFalse, tc.reason, tc.says)
			})
		})
	}
}

func TestAnInitContainerThatHangsIsNamed(t *testing.T) {
	run(t, map[string]bool{"a": false, "b": false}, func(r *running) {
		r.setReady(false, func(p *corev1.Pod) {
			p.Status.Phase = corev1.PodPending
			p.Status.InitContainerStatuses = []corev1.ContainerStatus{{Name: "migrate", State: p.Status.ContainerStatuses[0].State}}
			p.Status.ContainerStatuses[0].State = corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "PodInitializing"}}
		})
		r.reaches = map[string]bool{"a": false, "b": false}
		r.pass(11 * time.Minute)
		r.want(apis.ConditionReady, corev1.ConditionFalse, "ProgressDeadlineExceeded", `Init container "migrate"`)
	})
}

// The restart was before the wait began, as when the controller was away, so it is not reported as a crash.
func TestAPodThatStaysUnreadyAfterARestartIsNoWake(t *testing.T) {
	run(t, map[string]bool{"a": true, "b": true}, func(r *running) {
		r.wantReady()
		r.setReady(false, func(p *corev1.Pod) {
			container := &p.Status.ContainerStatuses[0]
			p.Status.Conditions[0].LastTransitionTime, container.State.Running.StartedAt, container.RestartCount = ago(time.Minute), ago(50*time.Second), 1
			container.LastTerminationState.Terminated = &corev1.ContainerStateTerminated{ExitCode: 1, FinishedAt: ago(time.Minute)}
		})
		r.pass(10 * time.Second)
		r.want(apis.ConditionReady, corev1.ConditionUnknown, "PodsUnready", "readiness probe")
	})
}

func TestAReadyRevisionRecordsWhyItLacksPods(t *testing.T) {
	run(t, map[string]bool{"a": true, "b": true}, func(r *running) {
		must(fakekube.Get(r.ctx).CoreV1().Pods(rt.Namespace).Create(r.ctx, rt.With(pod(creating), func(p *corev1.Pod) {
			p.Name, p.Labels[keys.Revision], p.Spec.NodeName = "second", revisionName, ""
			p.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodScheduled, Status: corev1.ConditionFalse, Reason: "Unschedulable"}}
		}), metav1.CreateOptions{}))
		for _, wanted := range []int32{2, 1} {
			r.editAutoscaler(func(pa *v1alpha1.PodAutoscaler) { pa.Status.DesiredScale = &wanted })
			r.pass(time.Second)
			r.wantReady()
			if problem := r.revision().Status.Problem; (problem != nil) != (wanted == 2) {
				r.t.Errorf("With 1 of %d pods, status.problem = %+v", wanted, problem)
			}
		}
	})
}

func TestAPodThatCannotPullIsLeftToTheKubeletAfterSomeMinutes(t *testing.T) {
	run(t, map[string]bool{"a": false, "b": false}, func(r *running) {
		// The pod stays, as if each replacement failed to pull too. Its registry is one that is not asked.
		kube := fakekube.Get(r.ctx)
		kube.Lock()
		kube.PrependReactor("delete", "pods", func(clienttesting.Action) (bool, runtime.Object, error) { return true, nil, nil })
		kube.Unlock()
		r.setReady(false, func(p *corev1.Pod) {
			p.CreationTimestamp = ago(0)
			p.Status.ContainerStatuses[0].State = corev1.ContainerState{Waiting: &corev1.ContainerStateWaiting{Reason: "ImagePullBackOff"}}
		})
		for _, step := range []struct {
			after    time.Duration
			replaced bool
		}{{0, true}, {5 * time.Minute, false}} {
			r.pass(step.after)
			kube.ClearActions()
			r.pass(30 * time.Second)
			replaced := false
			for _, action := range kube.Actions() {
				replaced = replaced || action.Matches("delete", "pods")
			}
			if replaced != step.replaced {
				r.t.Errorf("After %v more, the pod is replaced: %t", step.after, replaced)
			}
		}
	})
}
