package podspec

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
)

// Capacity is what the node offers, and so the limit of a container that sets none.
// Nothing enforces it, so it is large enough that only a deliberate request fails to fit.
var Capacity = corev1.ResourceList{
	corev1.ResourcePods:             resource.MustParse("250"),
	corev1.ResourceCPU:              resource.MustParse("64"),
	corev1.ResourceMemory:           resource.MustParse("256Gi"),
	corev1.ResourceEphemeralStorage: resource.MustParse("1Ti"),
}

// Field returns the value of a downward API fieldRef.
func Field(pod *corev1.Pod, path string) (string, error) {
	field, key, subscripted := strings.Cut(strings.TrimSuffix(path, "']"), "['")
	fromMap := func(m map[string]string) string {
		if subscripted {
			return m[key]
		}
		lines := make([]string, 0, len(m))
		for _, k := range slices.Sorted(maps.Keys(m)) {
			lines = append(lines, fmt.Sprintf("%s=%q", k, m[k]))
		}
		return strings.Join(lines, "\n")
	}
	switch field {
	case "metadata.name":
		return pod.Name, nil
	case "metadata.namespace":
		return pod.Namespace, nil
	case "metadata.uid":
		return string(pod.UID), nil
	case "metadata.labels":
		return fromMap(pod.Labels), nil
	case "metadata.annotations":
		return fromMap(pod.Annotations), nil
	case "spec.nodeName":
		return pod.Spec.NodeName, nil
	case "spec.serviceAccountName":
		return pod.Spec.ServiceAccountName, nil
	case "status.hostIP", "status.hostIPs":
		return pod.Status.HostIP, nil
	case "status.podIP", "status.podIPs":
		return pod.Status.PodIP, nil
	}
	return "", fmt.Errorf("unsupported fieldPath %q", path)
}

// Resource returns the value of a resourceFieldRef. One that names no container means the given one.
func Resource(pod *corev1.Pod, container string, ref *corev1.ResourceFieldSelector) (string, error) {
	if ref.ContainerName != "" {
		container = ref.ContainerName
	}
	all := slices.Concat(pod.Spec.InitContainers, pod.Spec.Containers)
	i := slices.IndexFunc(all, func(c corev1.Container) bool { return c.Name == container })
	if i < 0 {
		return "", fmt.Errorf("container %q not found", container)
	}

	kind, name, _ := strings.Cut(ref.Resource, ".")
	amount := all[i].Resources.Requests[corev1.ResourceName(name)]
	if kind == "limits" {
		if amount = all[i].Resources.Limits[corev1.ResourceName(name)]; amount.IsZero() {
			amount = Capacity[corev1.ResourceName(name)]
		}
	}
	divisor := int64(1000)
	if !ref.Divisor.IsZero() {
		divisor = ref.Divisor.MilliValue()
	}
	return strconv.FormatInt((amount.MilliValue()+divisor-1)/divisor, 10), nil
}
