package v1

import (
	"fmt"
	"maps"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
)

type containerRole int

const (
	roleServing containerRole = iota
	// roleSidecar is any other entry of containers.
	roleSidecar
	roleInit
	// roleNativeSidecar is an init container that keeps running.
	roleNativeSidecar
)

// podContainer is a container together with its place in the pod.
type podContainer struct {
	*corev1.Container
	role containerRole
	path string
}

func (s *RevisionSpec) allContainers() []podContainer {
	all := make([]podContainer, 0, len(s.Containers)+len(s.InitContainers))
	serving := s.ServingContainer()
	for i := range s.Containers {
		c := podContainer{&s.Containers[i], roleSidecar, fmt.Sprintf("containers[%d]", i)}
		if c.Container == serving {
			c.role = roleServing
		}
		all = append(all, c)
	}
	for i := range s.InitContainers {
		c := podContainer{&s.InitContainers[i], roleInit, fmt.Sprintf("initContainers[%d]", i)}
		if isNativeSidecar(c.Container) {
			c.role = roleNativeSidecar
		}
		all = append(all, c)
	}
	return all
}

// isNativeSidecar reports whether an init container keeps running.
func isNativeSidecar(c *corev1.Container) bool {
	return ptr.Deref(c.RestartPolicy, "") == corev1.ContainerRestartPolicyAlways
}

const (
	readinessProbeField = "readinessProbe"
	livenessProbeField  = "livenessProbe"
)

// probes returns those that are set, by field name.
func (c podContainer) probes() map[string]*corev1.Probe {
	probes := map[string]*corev1.Probe{
		readinessProbeField: c.ReadinessProbe,
		livenessProbeField:  c.LivenessProbe,
		"startupProbe":      c.StartupProbe,
	}
	maps.DeleteFunc(probes, func(_ string, p *corev1.Probe) bool { return p == nil })
	return probes
}

func (s *RevisionSpec) volume(name string) *corev1.Volume {
	for i := range s.Volumes {
		if s.Volumes[i].Name == name {
			return &s.Volumes[i]
		}
	}
	return nil
}
