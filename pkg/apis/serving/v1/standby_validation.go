package v1

import (
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/annotations"
)

// validateStandby checks that the pod's CPU request can be lowered in place, if the annotations ask for that.
// The paths are relative to the annotations.
func (s *RevisionSpec) validateStandby(meta map[string]string) *apis.FieldError {
	settings := annotations.Standby(meta)
	if settings.Period == 0 {
		return nil
	}
	small := resource.NewMilliQuantity(settings.MilliCPU, resource.DecimalSI)
	isLowered := func(c corev1.Container) bool {
		request := requestOf(c, corev1.ResourceCPU)
		return request.Cmp(*small) > 0
	}
	all := slices.Concat(s.InitContainers, s.Containers)

	if !slices.ContainsFunc(all, isLowered) {
		return warn(annotations.StandbyKey, fmt.Sprintf("the idle pod is kept, but gives back nothing, as no container requests more CPU than %v", small))
	}
	if !slices.ContainsFunc(all, isBurstable) {
		return apis.ErrInvalidValue(meta[annotations.StandbyKey], annotations.StandbyKey,
			"every request equals its limit, so the pod's QoS class is Guaranteed, and Kubernetes lets no resize change that; "+
				"set a CPU request below the CPU limit, or remove that limit")
	}
	for _, c := range s.InitContainers {
		if !isNativeSidecar(&c) && isLowered(c) {
			return warn(annotations.StandbyKey, fmt.Sprintf("the CPU request of init container %q cannot be lowered, and stays reserved on standby", c.Name))
		}
	}
	return nil
}

// isBurstable reports whether a container keeps its pod out of the QoS class Guaranteed.
func isBurstable(c corev1.Container) bool {
	return slices.ContainsFunc([]corev1.ResourceName{corev1.ResourceCPU, corev1.ResourceMemory}, func(name corev1.ResourceName) bool {
		limit := c.Resources.Limits[name]
		return limit.IsZero() || !limit.Equal(requestOf(c, name))
	})
}

// requestOf returns the request as it will be in the pod, where it defaults to the limit.
func requestOf(c corev1.Container, name corev1.ResourceName) resource.Quantity {
	if request, ok := c.Resources.Requests[name]; ok {
		return request
	}
	return c.Resources.Limits[name]
}
