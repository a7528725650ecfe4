package services

import (
	"net/netip"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/utils/ptr"
)

// routes maps each TCP port of a Service's cluster IP to the endpoints that take new connections:
// the ready ones or, with none, terminating ones that still serve. A port with neither is left out.
func routes(service *corev1.Service, slices []*discoveryv1.EndpointSlice) map[netip.AddrPort][]netip.AddrPort {
	clusterIP, err := netip.ParseAddr(service.Spec.ClusterIP)
	if err != nil {
		return nil // Headless or ExternalName: DNS alone serves those.
	}
	table := map[netip.AddrPort][]netip.AddrPort{}
	for _, port := range service.Spec.Ports {
		if port.Protocol != corev1.ProtocolTCP {
			continue
		}
		backends := endpoints(slices, port.Name, func(c discoveryv1.EndpointConditions) bool {
			return ptr.Deref(c.Ready, true)
		})
		if len(backends) == 0 {
			backends = endpoints(slices, port.Name, func(c discoveryv1.EndpointConditions) bool {
				return ptr.Deref(c.Serving, true) && ptr.Deref(c.Terminating, false)
			})
		}
		if len(backends) > 0 {
			table[netip.AddrPortFrom(clusterIP, uint16(port.Port))] = backends
		}
	}
	return table
}

func endpoints(slices []*discoveryv1.EndpointSlice, portName string, usable func(discoveryv1.EndpointConditions) bool) []netip.AddrPort {
	var found []netip.AddrPort
	for _, slice := range slices {
		for _, port := range slice.Ports {
			if ptr.Deref(port.Name, "") != portName || port.Port == nil {
				continue
			}
			for _, endpoint := range slice.Endpoints {
				if addr, err := netip.ParseAddr(endpoint.Addresses[0]); err == nil && usable(endpoint.Conditions) {
					found = append(found, netip.AddrPortFrom(addr, uint16(*port.Port)))
				}
			}
		}
	}
	return found
}
