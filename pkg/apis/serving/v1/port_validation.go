package v1

import (
	"cmp"
	"fmt"
	"math"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/validation"
	"knative.dev/pkg/apis"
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
		if c.role == roleInit && len(c.Ports) > 0 {
			errs = errs.Also(refuse(c.path+".ports", "An init container serves nothing."))
			continue
		}
		if total += len(c.Ports); total > maxPorts {
			return apis.ErrGeneric(fmt.Sprintf("a pod may have at most %d ports", maxPorts), c.path+".ports")
		}
		for i, port := range c.Ports {
			path := fmt.Sprintf("%s.ports[%d]", c.path, i)
			if takesTraffic(port) {
				serving = append(serving, path)
				errs = errs.Also(validateServingPort(port).ViaField(path))
			} else {
				others = append(others, path+".name")
				errs = errs.Also(validateOtherPort(port).ViaField(path))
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

func validateOtherPort(port corev1.ContainerPort) *apis.FieldError {
	errs := inRange(port.ContainerPort, 1, math.MaxUint16, "containerPort").Also(
		oneOf(port.Protocol, "protocol", corev1.ProtocolTCP, corev1.ProtocolUDP, corev1.ProtocolSCTP),
		invalidIf(validation.IsValidPortName(port.Name), port.Name, "name"),
	)
	if port.Name == podPortName || port.Name == unnamedPortAlias {
		errs = errs.Also(apis.ErrInvalidValue(port.Name, "name", "this name is reserved; leave the port that gets the traffic unnamed"))
	}
	return errs
}
