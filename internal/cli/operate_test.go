package cli

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/protocol/activity"
	autoscaling "ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

func (c fakeCluster) gatewaysSay(status activity.Status) fakeCluster {
	c.dynamic.PrependReactor("create", activity.Resource.Resource, func(clienttesting.Action) (bool, runtime.Object, error) {
		content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(&activity.ActivityReview{Status: status})
		return true, &unstructured.Unstructured{Object: content}, err
	})
	return c
}

var someErrors = activity.Status{
	Summaries: []activity.Summary{{Route: "web", Requests: 200, Errors: 3, Held: 7, MedianMicros: 1234, P99Micros: 2_345_678}},
	Requests: []activity.Request{
		{Method: "GET", Path: "/old", Status: 200, Revision: "web-00001", HeldMicros: 1_500_000, AppMicros: 900},
		{Method: "POST", Path: "/\x1b[2J\nforged", Status: 429, Reason: "RateLimited"},
	},
	SilentGateways: 1,
}

func TestRequestsAndTop(t *testing.T) {
	c := newCluster(t, newWeb(conditions.True()).objects()...).gatewaysSay(someErrors)
	c.run("logs web --requests --follow=false").expect(exitOK, "200 web-00001 1.5s 900µs - GET /old", "429 - - - RateLimited POST / forged", "1 of the gateways did not answer")
	if got := c.run("logs web --requests --follow=false --tail 1 -o json").expect(exitOK, `"reason":"RateLimited"`).stdout; strings.Count(got, "\n") != 1 {
		t.Errorf("--tail 1 gives %q", got)
	}
	c.run("top").expect(exitOK, "NAME REQUESTS/S ERRORS MEDIAN P99 HELD PODS web 40.0 1.5% 1.23ms 2.35s 7 0/0")
	c.run("top rg/web").expect(exitError, "no RolloutGroup")

	c.dynamic.PrependReactor("create", "*", forbid)
	c.run("logs web --requests").expect(exitError, "it takes the role edit")
}

func TestWhyFirstSaysWhetherUsersAreAffected(t *testing.T) {
	crashed := conditions.False("ExitCode3", "It exited.")
	down, noGateway := newWeb(crashed), newWeb(conditions.True())
	down.setTraffic(pinned(1, 100))
	noGateway.setRouteVerdict(conditions.Unknown("NoGateway", "None is running."))
	for want, c := range map[string]fakeCluster{
		"Users are not affected. All of the traffic goes to ready Revisions.": newCluster(t, newWeb(conditions.True(), crashed).objects()...),
		"Users are affected. 100% of the traffic goes to a Revision that":     newCluster(t, down.objects()...),
		"Users are affected. No Revision has its traffic yet.":                newCluster(t, newWeb(crashed).objects()...),
		"Users may be affected. The Route is not ready":                       newCluster(t, noGateway.objects()...),
		"Users are affected. In the last 5 s, 3 of 200 requests failed.":      newCluster(t, newWeb(conditions.True()).objects()...).gatewaysSay(someErrors),
	} {
		if got := c.run("why web").stdout; !strings.HasPrefix(got, want) {
			t.Errorf("It does not begin with %q:\n%s", want, got)
		}
	}
}

func TestARejectedRevisionShowsItsLastLines(t *testing.T) {
	w := newWeb(conditions.True(), conditions.Unknown("Superseded", "It runs no pods."))
	w.revisions[1].Annotations = map[string]string{keys.Rejected: "It was too slow.", keys.LastLogs: "gone/app\nloading\nstill loading"}
	w.setRouteVerdict(conditions.False("RolledBack", "It was too slow."))
	c := newCluster(t, w.objects()...)
	c.run("why web").expect(exitUnhealthy, "Users are not affected.", "| still loading", "a longer ebbtide.dev/startup-budget")
	c.run("logs web --follow=false").expect(exitOK, "[gone/app] loading [gone/app] still loading", "No container is running")
	c.run("logs web --revision nope").expect(exitError, `no Revision "nope"`)
}

func autoscalerOf(revision int, class string, wanted int32) *autoscaling.PodAutoscaler {
	pa := &autoscaling.PodAutoscaler{ObjectMeta: meta(revisionName(revision), revisionLabels(revision))}
	pa.Annotations, pa.Status.DesiredScale = map[string]string{keys.Class: class}, &wanted
	return pa
}

func TestRestartStopsAtASuccessorThatCannotStart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := newCluster(t, newWeb(conditions.True()).objects(autoscalerOf(1, keys.ClassKPA, 3), pod("a", 1, podReady), pod("b", 1, podReady), pod("c", 1, podReady))...)
		pods, ended := c.kube.CoreV1().Pods(namespace), make(chan result)
		go func() { ended <- c.run("restart web --timeout 1h") }()
		expectMarked := func(want string) {
			t.Helper()
			time.Sleep(time.Minute)
			list, _ := pods.List(t.Context(), metav1.ListOptions{})
			var got string
			for _, p := range list.Items {
				if p.Annotations[keys.Replace] != "" {
					got += p.Name
				}
			}
			if got != want {
				t.Fatalf("The marked pods are %q, want %q", got, want)
			}
		}
		replace := func(old string, successor corev1.PodStatus) {
			_, _ = pods.Create(t.Context(), pod("new-"+old, 1, successor), metav1.CreateOptions{})
			_ = pods.Delete(t.Context(), old, metav1.DeleteOptions{})
		}

		expectMarked("a")
		replace("a", podUnready) // As under Recreate, where the old pod goes first.
		expectMarked("")
		_, _ = pods.Update(t.Context(), pod("new-a", 1, podReady), metav1.UpdateOptions{})
		expectMarked("b")
		(<-ended).expect(exitUnhealthy, "the old pods that are left stay")
		expectMarked("")
	})
}

func TestRestartSaysWhatItCannotDo(t *testing.T) {
	w := newWeb(conditions.True())
	newCluster(t, w.objects(autoscalerOf(1, keys.ClassKPA, 0))...).run("restart web").expect(exitOK, "has no pod")
	newCluster(t, w.objects(autoscalerOf(1, keys.ClassHPA, 1), pod("a", 1, podReady))...).run("restart web").expect(exitError, "cannot be drained", "kubectl rollout restart")
}
