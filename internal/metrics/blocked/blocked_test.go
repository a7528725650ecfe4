package blocked

import (
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/metrics"
	"ebbtide.dev/serving/internal/metrics/metricstest"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

func TestBlockedTime(t *testing.T) {
	now, leads := time.Unix(10000, 0), true
	var b notReadyObjects
	handler := b.handler("Revision", func() time.Time { return now })
	// Each change of reason or message moves lastTransitionTime.
	revision := func(status corev1.ConditionStatus, reason string, edits ...func(*v1.Revision)) *v1.Revision {
		r := &v1.Revision{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "r", Labels: map[string]string{}}}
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
