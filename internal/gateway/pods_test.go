package gateway

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestWakingUsesAPodBeforeTheKubeletDoes(t *testing.T) {
	t.Parallel()
	c, g := oneService(t, withHTTPProbe)
	held := g.postLater(t.Context(), "app.example.com", "")
	c.awaitHeld("rev", 1)

	a := c.newApp("pod", "rev")
	a.unready.Store(true)
	a.update(ready(false))
	c.await("the pod has been probed", func() bool { return a.probes.Load() >= 3 })
	if a.lastRequest.Load() != nil || c.reports.Revision("rev").Reached {
		t.Fatal("An open port was taken for a ready pod")
	}

	a.unready.Store(false)
	(<-held).wantBody(t, "pod")
	c.await("the Revision is reported reached", func() bool { return c.reports.Revision("rev").Reached })
}

func TestKubeletTakesAPodOutOfService(t *testing.T) {
	t.Parallel()
	c, g := oneService(t, withHTTPProbe)
	a := c.readyApp("pod", "rev", g)

	a.update(ready(false))
	g.awaitHealthy(a, false)
	held := g.postLater(t.Context(), "app.example.com", "")
	c.awaitHeld("rev", 1)

	a.update(ready(true))
	(<-held).wantBody(t, "pod")

	a.update(func(pod *corev1.Pod) { pod.DeletionTimestamp = new(metav1.Now()) })
	g.awaitHealthy(a, false)
}

func TestPodOfAnotherNamespaceIsNotUsed(t *testing.T) {
	t.Parallel()
	c, g := oneService(t)
	intruder := c.newApp("intruder", "rev")
	intruder.pod.Namespace = "other"
	intruder.update(ready(true))
	c.readyApp("pod", "rev", g)
	for range 30 {
		g.post("app.example.com").wantBody(t, "pod")
	}
}

func TestDrain(t *testing.T) {
	t.Parallel()
	c, g := oneService(t)
	idle := c.startGateway()
	a := c.readyApp("old", "rev", g, idle)
	open := g.postLater(t.Context(), "app.example.com/block", "")
	c.await("the request has arrived", func() bool { return a.open.Load() == 1 })

	a.update(marked("1"))
	g.awaitPod(a, "marked", func(p *pod) bool { return p.facts.mark == "1" })
	c.await("the idle gateway has answered", func() bool { return idle.publisher.State().Pods["old"].Drained == "1" })
	if g.publisher.State().Pods["old"].Drained != "" {
		t.Fatal("The pod is reported drained with a request open")
	}
	held := g.postLater(t.Context(), "app.example.com", "")
	c.awaitHeld("rev", 1)

	a.unblockFinal()
	(<-open).wantBody(t, "old")
	c.await("the pod is drained", func() bool { return c.reports.Drained("old", "1") })

	a.update(func(pod *corev1.Pod) { pod.Annotations = nil })
	(<-held).wantBody(t, "old")

	stranger := c.newApp("stranger", "unknown-revision")
	stranger.update(marked("2"))
	c.await("a pod of an unknown Revision is drained", func() bool { return c.reports.Drained("stranger", "2") })
}

func TestMethodForAPodFirstSeen(t *testing.T) {
	start := metav1.NewTime(time.Unix(1000, 0))
	running := corev1.ContainerStatus{State: corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: start}}}
	restarted := running
	restarted.RestartCount = 1
	condition := func(t corev1.PodConditionType, status corev1.ConditionStatus, since time.Duration) corev1.PodCondition {
		return corev1.PodCondition{Type: t, Status: status, LastTransitionTime: metav1.NewTime(start.Add(since))}
	}
	neverReady := []corev1.PodCondition{condition(corev1.PodReady, corev1.ConditionFalse, -time.Second)}
	isReady := []corev1.PodCondition{condition(corev1.PodReady, corev1.ConditionTrue, time.Second)}

	for _, tc := range []struct {
		name       string
		probe      *corev1.Probe
		container  corev1.ContainerStatus
		conditions []corev1.PodCondition
		phase      corev1.PodPhase
		want       method
	}{
		{name: "starting", probe: &corev1.Probe{}, container: running, conditions: neverReady, want: early},
		{name: "has only an address", probe: &corev1.Probe{}, want: early},
		{name: "initial delay runs from a start that is not known", probe: &corev1.Probe{InitialDelaySeconds: 5}, want: unfit},
		{name: "only the kubelet can probe", container: running, conditions: neverReady, want: unfit},
		{name: "ready", container: running, conditions: isReady, want: vouched},
		{name: "ready after a restart", container: restarted, conditions: isReady, want: vouched},
		{name: "ended", container: running, conditions: isReady, phase: corev1.PodFailed, want: unfit},
		{name: "restarted", probe: &corev1.Probe{}, container: restarted, conditions: neverReady, want: unfit},
		{
			name: "was ready once", probe: &corev1.Probe{}, container: running, want: unfit,
			conditions: []corev1.PodCondition{condition(corev1.PodReady, corev1.ConditionFalse, time.Minute)},
		},
		{
			name: "held back by a gate or its node", probe: &corev1.Probe{}, container: running, want: unfit,
			conditions: append([]corev1.PodCondition{condition(corev1.ContainersReady, corev1.ConditionTrue, 0)}, neverReady...),
		},
	} {
		t.Run(tc.name, func(t *testing.T) {
			facts := factsOf(&corev1.Pod{Status: corev1.PodStatus{
				PodIP: "127.0.0.1", Phase: tc.phase, Conditions: tc.conditions, ContainerStatuses: []corev1.ContainerStatus{tc.container},
			}})
			p := &pod{facts: facts, wasReady: facts.relapsed}
			if got := p.methodUnder(&spec{probe: tc.probe}); got != tc.want {
				t.Errorf("methodUnder() = %d, want %d", got, tc.want)
			}
		})
	}
}
