// Package standby works out how an idle pod's CPU requests are lowered in place, and restored. It calls no API.
//
// Invariant: a pod whose requests may be lowered has the annotation keys.FullCPU, which holds what they were.
// A resize cannot change annotations, so the annotation is written before the first resize, and removed after
// the kubelet has confirmed the last. Each write is a compare-and-swap on the pod.
//
// The requests are taken from the pod and not from its template, because a LimitRange or an admission webhook
// may have set them.
package standby

import (
	"encoding/json"
	"fmt"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/podstatus"
)

// Step is what comes next on a pod's way to another size. The zero value means that it has arrived.
type Step struct {
	// Annotate holds annotations to write on the pod. A nil value removes one.
	Annotate map[string]*string
	// Resize is the pod to send to the resize subresource.
	Resize *corev1.Pod
	// Waiting means that the kubelet has not applied the last resize. Obstacle is its reason, if it gives one.
	Waiting  bool
	Obstacle string
}

// milliCPUs holds CPU requests by container name.
type milliCPUs map[string]int64

// IsMarked reports whether a pod is on standby, or has been and is not yet back at its full size.
func IsMarked(pod *corev1.Pod) bool { return pod.Annotations[keys.FullCPU] != "" }

// Shrink returns the next step toward a pod in which no container requests more than milliCPU.
func Shrink(pod *corev1.Pod, milliCPU int64) Step {
	if !IsMarked(pod) {
		full := milliCPUs{}
		for _, c := range resizable(pod) {
			full[c.Name] = c.Resources.Requests.Cpu().MilliValue()
		}
		record, _ := json.Marshal(full) // A map of numbers always marshals.
		return Step{Annotate: map[string]*string{keys.FullCPU: new(string(record))}}
	}
	small := recorded(pod)
	for name, full := range small {
		small[name] = min(full, milliCPU)
	}
	return toward(pod, small)
}

// Grow returns the next step toward a pod that has its own requests again.
func Grow(pod *corev1.Pod) Step {
	if !IsMarked(pod) {
		return Step{}
	}
	if step := toward(pod, recorded(pod)); step.Resize != nil || step.Waiting {
		return step
	}
	return Step{Annotate: map[string]*string{keys.FullCPU: nil}}
}

// recorded returns nothing for an annotation that someone has damaged.
func recorded(pod *corev1.Pod) (full milliCPUs) {
	if json.Unmarshal([]byte(pod.Annotations[keys.FullCPU]), &full) != nil {
		return nil
	}
	return full
}

func toward(pod *corev1.Pod, want milliCPUs) Step {
	resized, differs, applied := pod.DeepCopy(), false, true
	statuses := slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses)
	for _, c := range resizable(resized) {
		milliCPU := want[c.Name]
		if milliCPU <= 0 {
			continue
		}
		differs = differs || c.Resources.Requests.Cpu().MilliValue() != milliCPU
		c.Resources.Requests[corev1.ResourceCPU] = *resource.NewMilliQuantity(milliCPU, resource.DecimalSI)
		applied = applied && !slices.ContainsFunc(statuses, func(s corev1.ContainerStatus) bool {
			return s.Name == c.Name && s.Resources != nil && s.Resources.Requests.Cpu().MilliValue() != milliCPU
		})
	}
	if differs {
		return Step{Resize: resized}
	}
	// A status from before the last two resizes would show the right requests too.
	if applied && isCurrent(pod, pod.Status.ObservedGeneration) && podstatus.Condition(pod, corev1.PodResizePending).Status != corev1.ConditionTrue {
		return Step{}
	}
	return Step{Waiting: true, Obstacle: obstacle(pod)}
}

// isCurrent takes a kubelet that reports no generation, as before Kubernetes 1.34, to be up to date.
func isCurrent(pod *corev1.Pod, observed int64) bool {
	return observed == 0 || observed >= pod.Generation
}

func obstacle(pod *corev1.Pod) string {
	for _, c := range pod.Status.Conditions {
		stuck := c.Type == corev1.PodResizePending || c.Type == corev1.PodResizeInProgress && c.Reason == corev1.PodReasonError
		if stuck && c.Status == corev1.ConditionTrue && isCurrent(pod, c.ObservedGeneration) {
			return fmt.Sprintf("the kubelet of node %q reports %s: %s", pod.Spec.NodeName, c.Reason, c.Message)
		}
	}
	return ""
}

// resizable returns the containers and native sidecars that have a CPU request, and keep running when it changes.
func resizable(pod *corev1.Pod) (found []*corev1.Container) {
	for i := range pod.Spec.InitContainers {
		if c := &pod.Spec.InitContainers[i]; ptr.Deref(c.RestartPolicy, "") == corev1.ContainerRestartPolicyAlways {
			found = append(found, c)
		}
	}
	for i := range pod.Spec.Containers {
		found = append(found, &pod.Spec.Containers[i])
	}
	restarts := corev1.ContainerResizePolicy{ResourceName: corev1.ResourceCPU, RestartPolicy: corev1.RestartContainer}
	return slices.DeleteFunc(found, func(c *corev1.Container) bool {
		return c.Resources.Requests.Cpu().IsZero() || slices.Contains(c.ResizePolicy, restarts)
	})
}
