package state

import (
	"slices"

	corev1 "k8s.io/api/core/v1"
)

const (
	// KServe's webhook adds its logger and batcher to a pod as a proxy in front of the app. They work only
	// if requests go to this port.
	agentPortName       = "agent-port"
	agentPort     int32 = 9081

	// Every container that comes from a Revision has this variable, so one without it was injected.
	revisionVariable = "K_REVISION"

	// Pods that Knative made keep its proxy until they are replaced. It has a port of its own, and we go around it.
	knativeProxy = "queue-proxy"

	// Istio's ambient mode sets this on a pod whose connections a proxy on the node accepts.
	ambientAnnotation = "ambient.istio.io/redirection"
)

// sidecars is what runs next to a pod's app. Webhooks add containers to pods, so the Revision does not tell.
type sidecars struct {
	// agent means that the pod has KServe's agent.
	agent bool
	// others means that the app's readiness probe does not decide alone. The app may depend on another
	// container, and a mesh's proxy accepts connections on every port before the app listens.
	others bool
}

func sidecarsOf(pod *corev1.Pod) sidecars {
	var s sidecars
	var containers int
	for _, container := range pod.Spec.Containers {
		switch {
		case isAgent(container):
			s.agent = true
		case container.Name != knativeProxy:
			containers++
		}
	}
	s.others = containers > 1 || slices.ContainsFunc(pod.Spec.InitContainers, keepsRunning) || pod.Annotations[ambientAnnotation] == "enabled"
	return s
}

func isAgent(container corev1.Container) bool {
	return slices.ContainsFunc(container.Ports, func(port corev1.ContainerPort) bool {
		return port.Name == agentPortName && port.ContainerPort == agentPort
	}) && !slices.ContainsFunc(container.Env, func(variable corev1.EnvVar) bool { return variable.Name == revisionVariable })
}

func keepsRunning(initContainer corev1.Container) bool {
	return initContainer.RestartPolicy != nil && *initContainer.RestartPolicy == corev1.ContainerRestartPolicyAlways
}
