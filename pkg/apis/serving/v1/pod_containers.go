package v1

import (
	"fmt"
	"maps"

	corev1 "k8s.io/api/core/v1"
)

type containerRole int

const (
	roleServing containerRole = iota
	roleSidecar
	roleInit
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
		all = append(all, podContainer{&s.InitContainers[i], roleInit, fmt.Sprintf("initContainers[%d]", i)})
	}
	return all
}

const readinessProbeField = "readinessProbe"

// probes returns those that are set, by field name.
func (c podContainer) probes() map[string]*corev1.Probe {
	probes := map[string]*corev1.Probe{
		readinessProbeField: c.ReadinessProbe,
		"livenessProbe":     c.LivenessProbe,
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
