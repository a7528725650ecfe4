package gateway

import (
	"testing"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

func TestWakingUsesAPodBeforeTheKubeletDoes(t *testing.T) {
	c, g := oneService(t, withHTTPProbe)
	held := g.hold("")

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
	_, g, a := onePod(t, withHTTPProbe)

	a.update(ready(false))
	g.awaitInService(a, false)
	held := g.hold("")

	a.update(ready(true))
	(<-held).wantBody(t, "pod")

	a.update(func(pod *corev1.Pod) { pod.DeletionTimestamp = new(metav1.Now()) })
	g.awaitInService(a, false)
}

func TestPodOfAnotherNamespaceIsNotUsed(t *testing.T) {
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
	c, g := oneService(t)
	idle := c.startGateway()
	a := c.readyApp("old", "rev", g, idle)
	open := g.block(t.Context(), a)

	a.update(drainRequested("1"))
	g.awaitInService(a, false)
	c.await("the idle gateway has answered", func() bool { return idle.state.Publisher.State().Pods["old"].Drained == "1" })
	if g.state.Publisher.State().Pods["old"].Drained != "" {
		t.Fatal("The pod is reported drained with a request open")
	}
	held := g.hold("")

	a.unblock()
	(<-open).wantBody(t, "old")
	c.await("the pod is drained", func() bool { return c.reports.Drained("old", "1") })

	a.update(func(pod *corev1.Pod) { pod.Annotations = nil })
	(<-held).wantBody(t, "old")

	stranger := c.newApp("stranger", "unknown-revision")
	stranger.update(drainRequested("2"))
	c.await("a pod of an unknown Revision is drained", func() bool { return c.reports.Drained("stranger", "2") })
}
