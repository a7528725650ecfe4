package resources

import (
	"cmp"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

// makeProbes turns the probes of a spec into ones that a kubelet accepts.
func makeProbes(spec *v1.RevisionSpec, keepLivenessPort bool) {
	serving := spec.ServingContainer()
	servingPort, _ := spec.ServingPort()
	for i := range spec.Containers {
		container := &spec.Containers[i]
		for _, probe := range []*corev1.Probe{container.ReadinessProbe, container.LivenessProbe, container.StartupProbe} {
			if container == serving && probe != nil {
				numberPort(probe, container, servingPort, probe != container.LivenessProbe || keepLivenessPort)
			}
		}
		if probe := container.ReadinessProbe; probe != nil {
			// A period of 0 asks for as fast as possible, but would mean 10 s to the kubelet.
			probe.PeriodSeconds = cmp.Or(probe.PeriodSeconds, 1)
		}
	}
}

// numberPort sets a probe's port to a number: that of the declared port that it names, or else the serving
// port. If keep is set, a port number that the container does not declare is left as it is.
func numberPort(probe *corev1.Probe, container *corev1.Container, servingPort int32, keep bool) {
	number := func(port intstr.IntOrString) intstr.IntOrString {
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
	switch {
	case probe.HTTPGet != nil:
		probe.HTTPGet.Port = number(probe.HTTPGet.Port)
	case probe.TCPSocket != nil:
		probe.TCPSocket.Port = number(probe.TCPSocket.Port)
	case probe.GRPC != nil:
		probe.GRPC.Port = cmp.Or(probe.GRPC.Port, servingPort)
	}
}

// gatewayProbe returns the probe whose success alone means that a pod is ready, or nil if there is none.
func gatewayProbe(spec *v1.RevisionSpec) *corev1.Probe {
	container := spec.ServingContainer()
	probe := container.ReadinessProbe.DeepCopy()
	if probe == nil || probe.Exec != nil || container.StartupProbe != nil || len(spec.Containers) > 1 ||
		probe.HTTPGet != nil && probe.HTTPGet.Host != "" || probe.TCPSocket != nil && probe.TCPSocket.Host != "" {
		return nil
	}
	port, _ := spec.ServingPort()
	numberPort(probe, container, port, true)
	return probe
}
