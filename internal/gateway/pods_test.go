package gateway

import (
	"fmt"
	"io"
	"net"
	"net/http"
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

func TestAPodWithASidecarWaitsForTheKubelet(t *testing.T) {
	c, g := oneService(t, withHTTPProbe)
	meshed := c.newApp("meshed", "rev")
	meshed.update(ready(false), func(pod *corev1.Pod) { pod.Spec.Containers = []corev1.Container{{Name: "app"}, {Name: "proxy"}} })

	// This pod comes later, so by the time that it has been probed a few times the other would have been too.
	plain := c.newApp("plain", "rev")
	plain.unready.Store(true)
	plain.update(ready(false))
	held := g.hold("")
	c.await("the plain pod has been probed", func() bool { return plain.probes.Load() >= 5 })
	if meshed.probes.Load() > 0 || meshed.lastRequest.Load() != nil {
		t.Fatal("The gateway judged for itself a pod that has a sidecar")
	}

	meshed.update(ready(true))
	(<-held).wantBody(t, "meshed")
}

func TestRequestsGoThroughKServesAgent(t *testing.T) {
	c, g := oneService(t, withHTTPProbe)
	model := c.newApp("model", "rev")
	// The agent's port is fixed, so this test needs an address that no other process uses.
	model.server.Close()
	model.pod.Status.PodIP = fmt.Sprintf("127.%d.%d.2", c.port>>8, c.port&0xff)
	model.start()
	model.unready.Store(true)
	model.update(ready(false), func(pod *corev1.Pod) {
		pod.Spec.Containers = []corev1.Container{{Name: "model"}, {Name: "agent", Ports: []corev1.ContainerPort{{Name: "agent-port", ContainerPort: 9081}}}}
	})
	held := g.hold("")

	agent := &http.Server{Handler: http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "agent") })}
	listener := c.listen(net.JoinHostPort(model.pod.Status.PodIP, "9081"))
	go func() { _ = agent.Serve(listener) }()
	t.Cleanup(func() { agent.Close() })
	c.await("the model has been probed", func() bool { return model.probes.Load() >= 3 })
	if c.reports.Revision("rev").Reached {
		t.Fatal("The agent's open port was taken for a ready model")
	}

	// The kubelet never reports: it probes the agent only every 10 s.
	model.unready.Store(false)
	(<-held).wantBody(t, "agent")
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
