package state

import (
	"net"
	"strconv"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"

	"ebbtide.dev/serving/internal/kube/podstatus"
)

// setGateway keeps the addresses of the other gateways, with which rate limits are shared.
func (s *State) setGateway(name cache.ObjectName, pod *corev1.Pod) {
	var address string
	if pod != nil && pod.Name != s.podName && pod.Status.PodIP != "" && !podstatus.HasEnded(pod) {
		for _, container := range pod.Spec.Containers {
			if port := forwardPortOf(container); port != 0 {
				address = net.JoinHostPort(pod.Status.PodIP, strconv.Itoa(int(port)))
			}
		}
	}
	s.Limits.SetPeer(name.Name, address)
}

// forwardPortOf returns a gateway container's port for other gateways, or 0.
func forwardPortOf(container corev1.Container) int32 {
	for _, port := range container.Ports {
		if port.Name == "forward" {
			return port.ContainerPort
		}
	}
	return 0
}
