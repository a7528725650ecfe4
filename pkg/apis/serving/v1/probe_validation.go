package v1

import (
	"cmp"
	"fmt"
	"math"
	"slices"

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
			errs = errs.Also(refuse(field, "An init container is not probed."))
		case c.role == roleSidecar && !features.Enabled[config.MultiContainerProbing]:
			errs = errs.Also(needsFeature(field, config.MultiContainerProbing))
		default:
			errs = errs.Also(c.validateHandler(probe.ProbeHandler).Also(validateTiming(probe, field == readinessProbeField)).ViaField(field))
		}
	}
	return errs
}

func (c podContainer) validateHandler(h corev1.ProbeHandler) *apis.FieldError {
	if err := exactlyOne(h, "httpGet", "tcpSocket", "exec", "grpc"); err != nil {
		return err
	}
	switch {
	case h.HTTPGet != nil:
		errs := c.validateProbePort(h.HTTPGet.Port).Also(oneOf(h.HTTPGet.Scheme, "scheme", corev1.URISchemeHTTP, corev1.URISchemeHTTPS))
		return errs.Also(admission.Each(h.HTTPGet.HTTPHeaders, func(i int, header corev1.HTTPHeader) *apis.FieldError {
			return invalidIf(validation.IsHTTPHeaderName(header.Name), header.Name, "name").ViaIndex(i)
		}).ViaField("httpHeaders")).ViaField("httpGet")
	case h.TCPSocket != nil:
		return c.validateProbePort(h.TCPSocket.Port).ViaField("tcpSocket")
	case h.GRPC != nil:
		return c.validateProbePort(intstr.FromInt32(h.GRPC.Port)).ViaField("grpc")
	case h.Exec != nil && len(h.Exec.Command) == 0:
		return apis.ErrMissingField("exec.command")
	}
	return nil
}

func (c podContainer) validateProbePort(port intstr.IntOrString) *apis.FieldError {
	if port.Type == intstr.Int {
		if port.IntVal == 0 && c.role != roleServing {
			return apis.ErrMissingField("port")
		}
		return inRange(port.IntVal, 0, math.MaxUint16, "port")
	}

	var names []string
	for _, declared := range c.Ports {
		names = append(names, cmp.Or(declared.Name, unnamedPortAlias))
	}
	if len(names) == 0 && c.role == roleServing {
		names = []string{unnamedPortAlias}
	}
	if !slices.Contains(names, port.StrVal) {
		return apis.ErrInvalidValue(port.StrVal, "port", fmt.Sprintf("must be a number without quotes, or one of the container's ports: %q", names))
	}
	return nil
}

func validateTiming(p *corev1.Probe, readiness bool) *apis.FieldError {
	errs := inRange(p.InitialDelaySeconds, 0, math.MaxInt32, "initialDelaySeconds").Also(
		inRange(p.PeriodSeconds, 0, math.MaxInt32, "periodSeconds"),
		inRange(p.TimeoutSeconds, 0, math.MaxInt32, "timeoutSeconds"),
		inRange(p.FailureThreshold, 0, math.MaxInt32, "failureThreshold"),
	)
	if !readiness {
		return errs.Also(inRange(p.SuccessThreshold, 0, 1, "successThreshold"))
	}

	errs = errs.Also(inRange(p.SuccessThreshold, 1, math.MaxInt32, "successThreshold"))
	const why = "Without periodSeconds the probe runs as fast as it can; set periodSeconds too."
	if p.PeriodSeconds == 0 && p.FailureThreshold != 0 {
		errs = errs.Also(refuse("failureThreshold", why))
	}
	if p.PeriodSeconds == 0 && p.TimeoutSeconds != 0 {
		errs = errs.Also(refuse("timeoutSeconds", why))
	}
	return errs
}
