//go:build e2e

package serving

import (
	"net/http"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	"ebbtide.dev/serving/test/internal/harness"
)

func proxyContainer(image, from, to string) corev1.Container {
	return corev1.Container{Name: "proxy", Image: image, Env: []corev1.EnvVar{{Name: "PORT", Value: from}, {Name: "PROXY_TO", Value: "127.0.0.1:" + to}}}
}

// meshProxy takes the serving port from the app, where a mesh would redirect it, and gives the kubelet a probe
// that still reaches the app.
func meshProxy(spec *corev1.PodSpec) corev1.Container {
	app := &spec.Containers[0]
	app.Env = append(app.Env, corev1.EnvVar{Name: "PORT", Value: "18080"})
	app.ReadinessProbe = &corev1.Probe{PeriodSeconds: 1, ProbeHandler: corev1.ProbeHandler{TCPSocket: &corev1.TCPSocketAction{Port: intstr.FromInt32(18080)}}}
	return proxyContainer(app.Image, "8080", "18080")
}

// Each proxy listens seconds before the app, and answers 502 meanwhile.
func TestWakingThroughAnInjectedProxy(t *testing.T) {
	t.Parallel()
	for name, inject := range map[string]func(*corev1.PodSpec){
		"a mesh": func(spec *corev1.PodSpec) {
			proxy := meshProxy(spec)
			spec.Containers = append(spec.Containers, proxy)
		},
		"a mesh with a native sidecar": func(spec *corev1.PodSpec) {
			proxy := meshProxy(spec)
			proxy.RestartPolicy = new(corev1.ContainerRestartPolicyAlways)
			spec.InitContainers = append(spec.InitContainers, proxy)
		},
		"KServe's agent": func(spec *corev1.PodSpec) {
			agent := proxyContainer(spec.Containers[0].Image, "9081", "8080")
			agent.Ports = []corev1.ContainerPort{{Name: "agent-port", ContainerPort: 9081}}
			spec.Containers = append(spec.Containers, agent)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			e := harness.New(t)
			e.InjectIntoPods(inject)
			service := e.CreateReady("app", withoutPods, harness.WithEnv("START_DELAY", "3s"))

			got := e.Gateway().Send(harness.Request{Method: http.MethodPost, Host: harness.Host(service), Path: "/"})
			if got.Status != http.StatusOK || got.Header.Get("X-Proxied") == "" {
				t.Errorf("Got %v, want the app's answer through the proxy", got)
			}
		})
	}
}
