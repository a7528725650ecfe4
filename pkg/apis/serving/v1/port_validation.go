package v1

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/admission"
)

const (
	// unnamedPortAlias is the name by which a probe refers to a serving port that has none.
	unnamedPortAlias = "http"
	// podPortName is the name that the serving port gets in the pod.
	podPortName = "user-port"

	servingPortRule = "Exactly one port gets the traffic: the one that is unnamed, or named http1 or h2c. Ports with other names get none."
)

func (s *RevisionSpec) validatePorts() *apis.FieldError {
	var errs *apis.FieldError
	var serving, others []string
	var total int
	taken := map[string]bool{} // A pod's containers share their ports.
	claim := func(key string, value any, path string) {
		if taken[key] {
			errs = errs.Also(apis.ErrInvalidValue(value, path, "another port of the pod has it too"))
		}
		taken[key] = true
	}

	for _, c := range s.allContainers() {
		if total += len(c.Ports); total > maxPorts {
			return apis.ErrGeneric(fmt.Sprintf("a pod may have at most %d ports", maxPorts), c.path+".ports")
		}
		if c.role == roleInit {
			errs = errs.Also(validateInitPorts(c.Ports).ViaField(c.path, "ports"))
			continue
		}
		if c.role == roleServing && len(c.Ports) == 0 {
			taken[fmt.Sprint(defaultPort, "/", corev1.ProtocolTCP)] = true
		}
		for i, port := range c.Ports {
			path := fmt.Sprintf("%s.ports[%d]", c.path, i)
			switch {
			case c.role == roleNativeSidecar:
				errs = errs.Also(validateOtherPort(port, podPortName).ViaField(path))
				if port.Name != "" {
					claim(port.Name, port.Name, path+".name")
				}
			case takesTraffic(port):
				serving = append(serving, path)
				errs = errs.Also(validateServingPort(port).ViaField(path))
			default:
				others = append(others, path+".name")
				errs = errs.Also(validateOtherPort(port, podPortName, unnamedPortAlias).ViaField(path))
				claim(port.Name, port.Name, path+".name")
			}
			number := cmp.Or(port.ContainerPort, defaultPort)
			claim(fmt.Sprint(number, "/", cmp.Or(port.Protocol, corev1.ProtocolTCP)), number, path+".containerPort")
		}
	}

	switch {
	case len(serving) > 1:
		return errs.Also(&apis.FieldError{Message: "more than one port would get the traffic", Paths: serving, Details: servingPortRule})
	case len(serving) == 0 && len(others) > 0:
		return errs.Also(&apis.FieldError{Message: "no port would get the traffic", Paths: others, Details: servingPortRule})
	case len(serving) == 0 && len(s.Containers) > 1:
		missing := apis.ErrMissingField("containers[*].ports")
		missing.Details = "With several containers, a port must show which one gets the traffic."
		return errs.Also(missing)
	}
	return errs
}

func validateServingPort(port corev1.ContainerPort) *apis.FieldError {
	return inRange(port.ContainerPort, 0, math.MaxUint16, "containerPort").Also(oneOf(port.Protocol, "protocol", corev1.ProtocolTCP))
}

func validateOtherPort(port corev1.ContainerPort, reservedNames ...string) *apis.FieldError {
	errs := inRange(port.ContainerPort, 1, math.MaxUint16, "containerPort").Also(
		oneOf(port.Protocol, "protocol", corev1.ProtocolTCP, corev1.ProtocolUDP, corev1.ProtocolSCTP))
	if port.Name != "" {
		errs = errs.Also(invalidIf(validation.IsValidPortName(port.Name), port.Name, "name"))
	}
	if slices.Contains(reservedNames, port.Name) {
		errs = errs.Also(apis.ErrInvalidValue(port.Name, "name", "this name is reserved; leave the port that gets the traffic unnamed"))
	}
	return errs
}

// validateInitPorts checks the ports of an init container, which has exited before any other port is opened.
func validateInitPorts(ports []corev1.ContainerPort) *apis.FieldError {
	named := map[string]bool{}
	return admission.Each(ports, func(i int, port corev1.ContainerPort) *apis.FieldError {
		errs := warn(apis.CurrentField, "a port of an init container gets no traffic")
		if port.ContainerPort == 0 {
			return errs.ViaIndex(i) // It is left out of the pod.
		}
		if port.Name != "" && named[port.Name] {
			errs = errs.Also(apis.ErrInvalidValue(port.Name, "name", "another port of the container has it too"))
		}
		named[port.Name] = true
		return errs.Also(validateOtherPort(port)).ViaIndex(i)
	})
}
