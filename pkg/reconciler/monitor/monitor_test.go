package monitor

import (
	"context"
	"testing"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	_ "knative.dev/pkg/client/injection/kube/informers/core/v1/pod/filtered/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/factory/filtered/fake"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/metrics/metricstest"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/autoscaling/v1alpha1/podautoscaler/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/configuration/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/revision/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/service/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1beta1/domainmapping/fake"
)

func meta(name, revision string) metav1.ObjectMeta {
	return metav1.ObjectMeta{Namespace: "ns", Name: name, Labels: map[string]string{keys.Service: "s", keys.Configuration: "c", keys.RevisionUID: revision}}
}

func TestOnlyTheLeaderReportsPods(t *testing.T) {
	pa := func(name string, reachability v1alpha1.ReachabilityType, wanted, ready int32) *v1alpha1.PodAutoscaler {
		return &v1alpha1.PodAutoscaler{
			ObjectMeta: meta(name, name),
			Spec:       v1alpha1.PodAutoscalerSpec{Reachability: reachability},
			Status:     v1alpha1.PodAutoscalerStatus{DesiredScale: &wanted, ActualScale: &ready},
		}
	}
	pod := func(name string, phase corev1.PodPhase) *corev1.Pod {
		return &corev1.Pod{ObjectMeta: meta(name, "busy"), Status: corev1.PodStatus{Phase: phase}}
	}
	ready, leaving := pod("ready", corev1.PodRunning), pod("leaving", corev1.PodRunning)
	ready.Status.Conditions = []corev1.PodCondition{{Type: corev1.PodReady, Status: corev1.ConditionTrue}}
	leaving.DeletionTimestamp = new(metav1.Now())

	busy := pa("busy", v1alpha1.ReachabilityReachable, 3, 1)
	busy.Status.Replacements, busy.Status.UnhealthyPods = 2, []v1alpha1.UnhealthyPod{{Name: "ready", Reason: v1alpha1.PodFaultHanging}}

	m := new(monitor)
	_, impl, _ := rt.Start(t, func(ctx context.Context, _ configmap.Watcher) *controller.Impl { return m.start(ctx) },
		busy, pa("asleep", v1alpha1.ReachabilityReachable, 0, 0), pa("old", v1alpha1.ReachabilityUnreachable, 0, 0),
		ready, leaving, pod("pending", corev1.PodPending), pod("starting", corev1.PodRunning), pod("evicted", corev1.PodFailed))

	if got := metricstest.Read(t, m.writePods, m.writeLegacyPods); len(got) > 0 {
		t.Errorf("A replica that does not lead reports %v", got)
	}
	if err := impl.Reconciler.(reconciler.LeaderAware).Promote(reconciler.UniversalBucket(), nil); err != nil {
		t.Fatal(err)
	}
	want := metricstest.Series{
		"ebbtide_pods_wanted{ns,s,c,busy}": 3, "autoscaler_requested_pods{ns,s,c,busy}": 3,
		"ebbtide_pods_ready{ns,s,c,busy}": 1, "autoscaler_actual_pods{ns,s,c,busy}": 1,
		"autoscaler_not_ready_pods{ns,s,c,busy}": 2, "autoscaler_pending_pods{ns,s,c,busy}": 1, "autoscaler_terminating_pods{ns,s,c,busy}": 1,
		"ebbtide_pods_unhealthy{ns,s,c,busy,Hanging}": 1, "ebbtide_pod_replacements_total{ns,s,c,busy}": 2, "ebbtide_pod_replacements_total{ns,s,c,asleep}": 0,
		"ebbtide_pods_wanted{ns,s,c,asleep}": 0, "autoscaler_requested_pods{ns,s,c,asleep}": 0,
		"ebbtide_pods_ready{ns,s,c,asleep}": 0, "autoscaler_actual_pods{ns,s,c,asleep}": 0,
	}
	if diff := cmp.Diff(want, metricstest.Read(t, m.writePods, m.writeLegacyPods)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
