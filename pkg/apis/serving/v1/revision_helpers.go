package v1

import (
	"slices"

	corev1 "k8s.io/api/core/v1"

	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
)

const defaultPort = 8080

// ServingContainer returns the container that gets the traffic, or nil if there is none.
func (s *RevisionSpec) ServingContainer() *corev1.Container {
	container, _ := s.serving()
	return container
}

// ServingPort returns the port that gets the traffic, and what is spoken on it.
func (s *RevisionSpec) ServingPort() (int32, networkingv1alpha1.ProtocolType) {
	number, protocol := int32(defaultPort), networkingv1alpha1.ProtocolHTTP1
	if port := s.DeclaredServingPort(); port != nil {
		if port.ContainerPort != 0 {
			number = port.ContainerPort
		}
		if port.Name == string(networkingv1alpha1.ProtocolH2C) {
			protocol = networkingv1alpha1.ProtocolH2C
		}
	}
	return number, protocol
}

// DeclaredServingPort returns the entry of the port that gets the traffic: the one that is unnamed
// or named http1 or h2c. Ports with other names get none. It is nil if there is no such entry.
func (s *RevisionSpec) DeclaredServingPort() *corev1.ContainerPort {
	_, port := s.serving()
	return port
}

func (s *RevisionSpec) serving() (*corev1.Container, *corev1.ContainerPort) {
	for i := range s.Containers {
		container := &s.Containers[i]
		if j := slices.IndexFunc(container.Ports, takesTraffic); j >= 0 {
			return container, &container.Ports[j]
		}
	}
	if len(s.Containers) == 0 {
		return nil, nil
	}
	return &s.Containers[0], nil
}

func takesTraffic(port corev1.ContainerPort) bool {
	switch networkingv1alpha1.ProtocolType(port.Name) {
	case "", networkingv1alpha1.ProtocolHTTP1, networkingv1alpha1.ProtocolH2C:
		return true
	}
	return false
}
