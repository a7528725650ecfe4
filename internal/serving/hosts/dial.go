package hosts

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/api/keys"
)

// TCPPort returns a core Service's TCP port of this number, or nil.
func TCPPort(service *corev1.Service, number int32) *corev1.ServicePort {
	i := slices.IndexFunc(service.Spec.Ports, func(p corev1.ServicePort) bool {
		return p.Port == number && (p.Protocol == "" || p.Protocol == corev1.ProtocolTCP)
	})
	if i < 0 {
		return nil
	}
	return &service.Spec.Ports[i]
}

// IsHeadless reports whether a core Service has no cluster IP.
func IsHeadless(service *corev1.Service) bool {
	return service.Spec.ClusterIP == corev1.ClusterIPNone || service.Spec.ClusterIP == ""
}

// Allow widens the core Services that gateways may dial.
type Allow struct{ Headless, NoSelector bool }

// WhyNotDial says why gateways should not dial a port of a core Service, or returns "". The caller puts the Service's
// name before the text.
//
// Gateways can reach addresses that a tenant cannot, so the Service must lead to the namespace's own pods.
func WhyNotDial(service *corev1.Service, port int32, allow Allow) string {
	switch {
	case service.Spec.Type == corev1.ServiceTypeExternalName:
		return "is an ExternalName, which could lead out of the namespace. Name a Service that selects pods"
	case len(service.Spec.Selector) == 0 && !allow.NoSelector:
		return "has no selector, so it could lead out of the namespace. Name a Service that selects pods"
	case TCPPort(service, port) == nil:
		return fmt.Sprintf("has no TCP port %d, which is where requests are sent. Add one", port)
	case IsHeadless(service) && !allow.Headless:
		return "is headless. Name a Service that has a cluster IP"
	case IsHeadless(service) && service.Labels[keys.Revision] != "":
		return "is a Revision's own, and would neither wake it nor keep its policy. Name the Knative Service"
	}
	return ""
}
