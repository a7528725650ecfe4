package v1

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"golang.org/x/net/http/httpguts"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/intstr"
	"k8s.io/apimachinery/pkg/util/validation"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/admission"
	"ebbtide.dev/serving/internal/api/config"
)

func (c podContainer) validateProbes(features *config.Features) *apis.FieldError {
	var errs *apis.FieldError
	for field, probe := range c.probes() {
		switch {
		case c.role == roleInit:
			errs = errs.Also(refuse(field, "An init container is not probed, unless restartPolicy: Always makes it a sidecar."))
		case c.role == roleSidecar && !features.Enabled[config.MultiContainerProbing]:
			errs = errs.Also(needsFeature(field, config.MultiContainerProbing))
		default:
			errs = errs.Also(c.validateHandler(probe.ProbeHandler, field, features).Also(c.validateTiming(probe, field == readinessProbeField)).ViaField(field))
		}
	}
	return errs
}

func (c podContainer) validateHandler(h corev1.ProbeHandler, field string, features *config.Features) *apis.FieldError {
	if err := exactlyOne(h, "httpGet", "tcpSocket", "exec", "grpc"); err != nil {
		return err
	}
	switch {
	case h.HTTPGet != nil:
		return validateHTTPGet(h.HTTPGet).Also(c.validateProbeTarget(h.HTTPGet.Host, h.HTTPGet.Port, field, features)).ViaField("httpGet")
	case h.TCPSocket != nil:
		return c.validateProbeTarget(h.TCPSocket.Host, h.TCPSocket.Port, field, features).ViaField("tcpSocket")
	case h.GRPC != nil:
		return c.validateActionPort(intstr.FromInt32(h.GRPC.Port)).ViaField("grpc")
	case h.Exec != nil && len(h.Exec.Command) == 0:
		return apis.ErrMissingField("exec.command")
	}
	return nil
}

// validateHTTPGet checks all but the host and port of a probe's or a hook's request.
func validateHTTPGet(get *corev1.HTTPGetAction) *apis.FieldError {
	errs := oneOfInAnyCase(get.Scheme, "scheme", corev1.URISchemeHTTP, corev1.URISchemeHTTPS)
	return errs.Also(admission.Each(get.HTTPHeaders, func(i int, header corev1.HTTPHeader) *apis.FieldError {
		problems := validation.IsHTTPHeaderName(header.Name)
		if len(problems) > 0 && httpguts.ValidHeaderFieldName(header.Name) {
			// Knative's sidecar could send it, but the API server would refuse the pod.
			return warn("name", fmt.Sprintf("header %s is not sent, as a kubelet takes only letters, digits and dashes", header.Name)).ViaIndex(i)
		}
		return invalidIf(problems, header.Name, "name").ViaIndex(i)
	}).ViaField("httpHeaders"))
}

func (c podContainer) validateProbeTarget(host string, port intstr.IntOrString, field string, features *config.Features) *apis.FieldError {
	errs := c.validateActionPort(port)
	switch {
	case errs != nil && field == livenessProbeField && c.role == roleSidecar && len(validation.IsValidPortName(port.StrVal)) == 0:
		// The kubelet passes over a probe whose port it cannot find, so such a pod works.
		return warn("port", fmt.Sprintf("probe has no effect, as the container has no port named %s", port.StrVal))
	case field == livenessProbeField && c.role == roleServing && !features.Enabled[config.MultiContainerProbing] && c.lacksPort(port.IntVal):
		return warn("port", fmt.Sprintf("probe goes to the serving port, as %d is not among the container's ports", port.IntVal))
	case field == readinessProbeField && host != "" && !admission.IsOwnHost(host):
		return errs.Also(warn("host", fmt.Sprintf("probe goes to %s, not to the pod as in Knative; for a Host header use httpHeaders", host)))
	}
	return errs
}

// lacksPort reports whether a number is given, and is none of the serving container's ports.
func (c podContainer) lacksPort(number int32) bool {
	if len(c.Ports) == 0 {
		return number != 0 && number != defaultPort
	}
	return number != 0 && !slices.ContainsFunc(c.Ports, func(p corev1.ContainerPort) bool { return cmp.Or(p.ContainerPort, defaultPort) == number })
}

// validateActionPort checks the port of a probe or a hook.
func (c podContainer) validateActionPort(port intstr.IntOrString) *apis.FieldError {
	if port.StrVal == "" {
		if port.IntVal == 0 && c.role != roleServing {
			return apis.ErrMissingField("port")
		}
		return inRange(port.IntVal, 0, math.MaxUint16, "port")
	}

	var names []string
	for _, declared := range c.Ports {
		if declared.Name != "" || c.role == roleServing {
			names = append(names, cmp.Or(declared.Name, unnamedPortAlias))
		}
	}
	if len(names) == 0 && c.role == roleServing {
		names = []string{unnamedPortAlias}
	}
	if !slices.Contains(names, port.StrVal) {
		return apis.ErrInvalidValue(port.StrVal, "port", fmt.Sprintf("must be a number without quotes, or one of the container's ports: %q", names))
	}
	return nil
}

func (c podContainer) validateTiming(p *corev1.Probe, readiness bool) *apis.FieldError {
	errs := inRange(p.InitialDelaySeconds, 0, math.MaxInt32, "initialDelaySeconds").Also(
		inRange(p.PeriodSeconds, 0, math.MaxInt32, "periodSeconds"),
		inRange(p.TimeoutSeconds, 0, math.MaxInt32, "timeoutSeconds"),
		inRange(p.FailureThreshold, 0, math.MaxInt32, "failureThreshold"),
	)
	if !readiness {
		return errs.Also(inRange(p.SuccessThreshold, 0, 1, "successThreshold"))
	}

	errs = errs.Also(inRange(p.SuccessThreshold, 1, math.MaxInt32, "successThreshold"))
	if c.role == roleNativeSidecar {
		return errs // The rule below is Knative's, and would refuse sidecars that are copied from a Deployment.
	}
	const why = "Without periodSeconds the probe runs as fast as it can; set periodSeconds too."
	if p.PeriodSeconds == 0 && p.FailureThreshold != 0 {
		errs = errs.Also(refuse("failureThreshold", why))
	}
	if p.PeriodSeconds == 0 && p.TimeoutSeconds != 0 {
		errs = errs.Also(refuse("timeoutSeconds", why))
	}
	return errs
}
