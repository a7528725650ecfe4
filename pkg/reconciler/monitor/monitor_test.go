package monitor

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
	"knative.dev/pkg/apis"
	"knative.dev/pkg/reconciler"

	_ "knative.dev/pkg/client/injection/kube/informers/core/v1/pod/filtered/fake"
	_ "knative.dev/pkg/client/injection/kube/informers/factory/filtered/fake"

	"ebbtide.dev/serving/internal/keys"
	"ebbtide.dev/serving/internal/metrics"
	"ebbtide.dev/serving/internal/metrics/metricstest"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/autoscaling/v1alpha1/podautoscaler/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/configuration/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/revision/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/service/fake"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1beta1/domainmapping/fake"
	rt "ebbtide.dev/serving/pkg/reconciler/internal/reconcilertest"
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

	_, impl, _ := rt.Start(t, NewController,
		pa("busy", v1alpha1.ReachabilityReachable, 3, 1), pa("asleep", v1alpha1.ReachabilityReachable, 0, 0), pa("old", v1alpha1.ReachabilityUnreachable, 0, 0),
		ready, leaving, pod("pending", corev1.PodPending), pod("starting", corev1.PodRunning), pod("evicted", corev1.PodFailed))
	m := impl.Reconciler.(*monitor)

	if got := metricstest.Read(t, m.writePods, m.writeLegacyPods); len(got) > 0 {
		t.Errorf("A replica that does not lead reports %v", got)
	}
	if err := m.Promote(reconciler.UniversalBucket(), nil); err != nil {
		t.Fatal(err)
	}
	want := metricstest.Series{
		"ebbtide_pods_wanted{ns,s,c,busy}": 3, "autoscaler_requested_pods{ns,s,c,busy}": 3,
		"ebbtide_pods_ready{ns,s,c,busy}": 1, "autoscaler_actual_pods{ns,s,c,busy}": 1,
		"autoscaler_not_ready_pods{ns,s,c,busy}": 2, "autoscaler_pending_pods{ns,s,c,busy}": 1, "autoscaler_terminating_pods{ns,s,c,busy}": 1,
		"ebbtide_pods_wanted{ns,s,c,asleep}": 0, "autoscaler_requested_pods{ns,s,c,asleep}": 0,
		"ebbtide_pods_ready{ns,s,c,asleep}": 0, "autoscaler_actual_pods{ns,s,c,asleep}": 0,
	}
	if diff := cmp.Diff(want, metricstest.Read(t, m.writePods, m.writeLegacyPods)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}

func TestBlockedTime(t *testing.T) {
	now, leads := time.Unix(10000, 0), true
	var b blockages
	handler := b.handler("Revision", func() time.Time { return now })
	// Each change of reason or message moves lastTransitionTime.
	revision := func(status corev1.ConditionStatus, reason string, edits ...func(*v1.Revision)) *v1.Revision {
		r := &v1.Revision{ObjectMeta: meta("r", "r")}
		r.CreationTimestamp, r.Status.FirstReadyTime = metav1.Unix(1000, 0), new(metav1.Unix(1001, 0))
		r.Status.Conditions = append(r.Status.Conditions, apis.Condition{
			Type: apis.ConditionReady, Status: status, Reason: reason, LastTransitionTime: apis.VolatileTime{Inner: metav1.NewTime(now.Add(-5 * time.Second))},
		})
		for _, edit := range edits {
			edit(r)
		}
		return r
	}
	update := func(status corev1.ConditionStatus, reason string, edits ...func(*v1.Revision)) func() {
		return func() { handler.OnUpdate(nil, revision(status, reason, edits...)) }
	}
	for _, step := range []struct {
		name string
		do   func()
		// A minute after the step. Empty is no series.
		labels  string
		seconds float64
	}{
		{"found blocked", func() { handler.OnAdd(revision("Unknown", "Deploying"), true) }, "Unknown,Deploying", 65},
		{"same reason", update("Unknown", "Deploying"), "Unknown,Deploying", 125},
		{"not the leader", func() { leads = false }, "", 0},
		{"leader again, with a new reason", func() { leads = true; update("False", "ExitCode1")() }, "False,ExitCode1", 245},
		{"ready", update("True", ""), "", 0},
		{"ready at an old generation", update("True", "", func(r *v1.Revision) { r.Generation++ }), "Unknown,OutOfDate", 60},
		{"replaced", update("False", "ExitCode1", func(r *v1.Revision) { r.UID = "new" }), "False,ExitCode1", 60},
		{"deleted unseen", func() { handler.OnDelete(cache.DeletedFinalStateUnknown{Key: "ns/r"}) }, "", 0},
		{"found, and never ready", func() {
			handler.OnAdd(revision("False", "ExitCode1", func(r *v1.Revision) { r.Status.FirstReadyTime = nil }), true)
		}, "False,ExitCode1", 9000 + 9*60},
		{"no longer routed to", update("False", "ExitCode1", func(r *v1.Revision) { r.Labels[keys.RoutingState] = keys.RoutingStateReserve }), "", 0},
	} {
		step.do()
		now = now.Add(time.Minute)
		want := metricstest.Series{}
		if step.labels != "" {
			want["ebbtide_blocked_seconds{Revision,ns,r,"+step.labels+"}"] = step.seconds
		}
		got := metricstest.Read(t, func(sink metrics.Sink) { b.write(sink, func(types.NamespacedName) bool { return leads }, now) })
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s (-want +got):\n%s", step.name, diff)
		}
	}
}
