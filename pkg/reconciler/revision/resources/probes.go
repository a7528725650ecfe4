package resources

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation"

	"ebbtide.dev/serving/internal/api/admission"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// makeProbes turns the probes of a spec into ones that a kubelet accepts.
func makeProbes(spec *v1.RevisionSpec, keepLivenessPort bool) {
	serving := spec.ServingContainer()
	servingPort, _ := spec.ServingPort()
	for _, container := range runningContainers(spec) {
		for _, probe := range []*corev1.Probe{container.ReadinessProbe, container.LivenessProbe, container.StartupProbe} {
			if probe != nil && probe.HTTPGet != nil {
				makeRequest(probe.HTTPGet)
			}
			if container == serving && probe != nil {
				numberPort(probe, container, servingPort, probe != container.LivenessProbe || keepLivenessPort)
			}
		}
		if probe := container.ReadinessProbe; probe != nil {
			// A period of 0 asks for as fast as possible, but would mean 10 s to the kubelet.
			probe.PeriodSeconds = cmp.Or(probe.PeriodSeconds, 1)
			aimAtPod(probe, spec)
		}
	}
}

// makeRequest mends what Knative's sidecar could send, but the API server refuses in a pod.
func makeRequest(get *corev1.HTTPGetAction) {
	get.Scheme = respell(get.Scheme, corev1.URISchemeHTTP, corev1.URISchemeHTTPS)
	get.HTTPHeaders = slices.DeleteFunc(get.HTTPHeaders, func(h corev1.HTTPHeader) bool { return len(validation.IsHTTPHeaderName(h.Name)) > 0 })
}

// aimAtPod clears a readiness probe's host if that is a name for the pod itself.
func aimAtPod(probe *corev1.Probe, spec *v1.RevisionSpec) {
	switch {
	case spec.HostNetwork: // The pod has the kubelet's loopback.
	case probe.HTTPGet != nil && admission.IsOwnHost(probe.HTTPGet.Host):
		probe.HTTPGet.Host = ""
	case probe.TCPSocket != nil && admission.IsOwnHost(probe.TCPSocket.Host):
		probe.TCPSocket.Host = ""
	}
}

// numberPort sets a probe's port to its portNumber.
func numberPort(probe *corev1.Probe, container *corev1.Container, servingPort int32, keep bool) {
	switch {
	case probe.HTTPGet != nil:
		probe.HTTPGet.Port = portNumber(probe.HTTPGet.Port, container, servingPort, keep)
	case probe.TCPSocket != nil:
		probe.TCPSocket.Port = portNumber(probe.TCPSocket.Port, container, servingPort, keep)
	case probe.GRPC != nil:
		probe.GRPC.Port = cmp.Or(probe.GRPC.Port, servingPort)
	}
}

// portNumber returns the number of the declared port that port names, or else the serving port. If keep is set,
// a port number that the container does not declare is left as it is.
func portNumber(port intstr.IntOrString, container *corev1.Container, servingPort int32, keep bool) intstr.IntOrString {
	i := slices.IndexFunc(container.Ports, func(declared corev1.ContainerPort) bool {
		return port == intstr.FromString(declared.Name) || port == intstr.FromInt32(declared.ContainerPort)
	})
	switch {
	case i >= 0:
		return intstr.FromInt32(cmp.Or(container.Ports[i].ContainerPort, servingPort))
	case keep:
		return intstr.FromInt32(cmp.Or(port.IntVal, servingPort))
	}
	return intstr.FromInt32(servingPort)
}

// gatewayProbe returns the probe whose success alone means that a pod is ready, or nil if there is none.
func gatewayProbe(spec *v1.RevisionSpec) *corev1.Probe {
	container := spec.ServingContainer()
	probe := container.ReadinessProbe.DeepCopy()
	// An app may answer its probe while its postStart hook still runs, and only the kubelet knows when that ends.
	hasPostStart := container.Lifecycle != nil && container.Lifecycle.PostStart != nil
	hasProbedSidecar := slices.ContainsFunc(spec.InitContainers, func(c corev1.Container) bool { return c.ReadinessProbe != nil })
	if probe == nil || probe.Exec != nil || container.StartupProbe != nil || len(spec.Containers) > 1 || hasPostStart || hasProbedSidecar {
		return nil
	}
	aimAtPod(probe, spec)
	if probe.HTTPGet != nil && probe.HTTPGet.Host != "" || probe.TCPSocket != nil && probe.TCPSocket.Host != "" {
		return nil
	}
	if probe.HTTPGet != nil {
		makeRequest(probe.HTTPGet)
	}
	port, _ := spec.ServingPort()
	numberPort(probe, container, port, true)
	return probe
}
