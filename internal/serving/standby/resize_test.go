package standby

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/equality"
	"k8s.io/apimachinery/pkg/api/resource"

	"ebbtide.dev/serving/internal/api/keys"
)

func container(name string, milliCPU int64) corev1.Container {
	c := corev1.Container{Name: name}
	if milliCPU > 0 {
		c.Resources.Requests = corev1.ResourceList{corev1.ResourceCPU: *resource.NewMilliQuantity(milliCPU, resource.DecimalSI), corev1.ResourceMemory: resource.MustParse("1Gi")}
		c.Resources.Limits = corev1.ResourceList{corev1.ResourceCPU: resource.MustParse("8")}
	}
	return c
}

// apply plays the kubelet.
func apply(pod *corev1.Pod) {
	statuses := func(containers []corev1.Container) (all []corev1.ContainerStatus) {
		for _, c := range containers {
			all = append(all, corev1.ContainerStatus{Name: c.Name, Resources: c.Resources.DeepCopy()})
		}
		return all
	}
	pod.Status = corev1.PodStatus{
		ObservedGeneration: pod.Generation, InitContainerStatuses: statuses(pod.Spec.InitContainers), ContainerStatuses: statuses(pod.Spec.Containers),
	}
}

func take(pod *corev1.Pod, step Step) (arrived bool) {
	switch {
	case step.Annotate != nil:
		if pod.Annotations = nil; step.Annotate[keys.FullCPU] != nil {
			pod.Annotations = map[string]string{keys.FullCPU: *step.Annotate[keys.FullCPU]}
		}
	case step.Resize != nil:
		pod.Spec = step.Resize.Spec
		pod.Generation++
	case step.Waiting:
		apply(pod)
	default:
		return true
	}
	return false
}

// However often a pod is turned around half-way, it ends with nothing but its CPU requests lowered, and then as it began.
func TestAPodShrinksAndGrowsBack(t *testing.T) {
	for seed := range uint64(500) {
		rng := rand.New(rand.NewPCG(seed, 0))
		pod, small := &corev1.Pod{}, &corev1.Pod{}
		pod.Generation = 1
		for i := range 1 + rng.IntN(4) {
			full := []int64{0, 5, 10, 250, 2000}[rng.IntN(5)]
			before, after := container(fmt.Sprint(i), full), container(fmt.Sprint(i), min(full, 10))
			switch rng.IntN(5) {
			case 0:
				before.RestartPolicy, after.RestartPolicy = new(corev1.ContainerRestartPolicyAlways), new(corev1.ContainerRestartPolicyAlways)
				pod.Spec.InitContainers, small.Spec.InitContainers = append(pod.Spec.InitContainers, before), append(small.Spec.InitContainers, after)
			case 1:
				pod.Spec.InitContainers, small.Spec.InitContainers = append(pod.Spec.InitContainers, before), append(small.Spec.InitContainers, before)
			case 2:
				before.ResizePolicy = []corev1.ContainerResizePolicy{{ResourceName: corev1.ResourceCPU, RestartPolicy: corev1.RestartContainer}}
				pod.Spec.Containers, small.Spec.Containers = append(pod.Spec.Containers, before), append(small.Spec.Containers, before)
			default:
				pod.Spec.Containers, small.Spec.Containers = append(pod.Spec.Containers, before), append(small.Spec.Containers, after)
			}
		}
		apply(pod)
		original := pod.DeepCopy()

		for range rng.IntN(12) {
			take(pod, []Step{Shrink(pod, 10), Shrink(pod, 100), Grow(pod)}[rng.IntN(3)])
			if !IsMarked(pod) && !equality.Semantic.DeepEqual(pod.Spec, original.Spec) {
				t.Fatalf("seed %d: a resized pod has no record", seed)
			}
		}
		arrives := func(next func() Step) bool {
			for range 4 {
				if take(pod, next()) {
					return true
				}
			}
			return false
		}
		if !arrives(func() Step { return Shrink(pod, 10) }) || !equality.Semantic.DeepEqual(pod.Spec, small.Spec) {
			t.Fatalf("seed %d: shrunk to %v, want %v", seed, &pod.Spec, &small.Spec)
		}
		if !arrives(func() Step { return Grow(pod) }) || IsMarked(pod) || !equality.Semantic.DeepEqual(pod.Spec, original.Spec) {
			t.Fatalf("seed %d: grown to %v, want %v", seed, pod, &original.Spec)
		}
	}
}

func TestGrowReadsTheKubeletsAnswer(t *testing.T) {
	for _, tc := range []struct {
		name             string
		kind             corev1.PodConditionType
		reason           string
		observed, hasCPU int64
		obstacle         string
	}{
		{"no answer yet", corev1.PodReady, "", 2, 10, ""},
		{"a status from before the shrink", corev1.PodReady, "", 1, 500, ""},
		{"in progress", corev1.PodResizeInProgress, "", 3, 10, ""},
		{"failing", corev1.PodResizeInProgress, corev1.PodReasonError, 3, 10, "Error"},
		{"deferred", corev1.PodResizePending, corev1.PodReasonDeferred, 3, 10, "Deferred"},
		{"infeasible, with no generation", corev1.PodResizePending, corev1.PodReasonInfeasible, 0, 10, "Infeasible"},
		{"an earlier resize was deferred", corev1.PodResizePending, corev1.PodReasonDeferred, 2, 10, ""},
	} {
		pod := &corev1.Pod{Spec: corev1.PodSpec{Containers: []corev1.Container{container("app", tc.hasCPU)}}}
		pod.Annotations, pod.Generation = map[string]string{keys.FullCPU: `{"app":500}`}, tc.observed
		apply(pod)
		pod.Spec.Containers[0], pod.Generation = container("app", 500), 3
		pod.Status.Conditions = []corev1.PodCondition{{Type: tc.kind, Status: corev1.ConditionTrue, Reason: tc.reason, ObservedGeneration: tc.observed}}
		if step := Grow(pod); !step.Waiting || !strings.Contains(step.Obstacle, tc.obstacle) || (step.Obstacle == "") != (tc.obstacle == "") {
			t.Errorf("%s: Grow() = %+v, want it to wait with the obstacle %q", tc.name, step, tc.obstacle)
		}
	}
}

func TestADamagedRecordResizesNothing(t *testing.T) {
	for _, record := range []string{"x", "null", `{"app":-1}`, `{"app":"1"}`, `{"other":5}`} {
		pod := &corev1.Pod{Spec: corev1.PodSpec{Containers: []corev1.Container{container("app", 500)}}}
		pod.Annotations = map[string]string{keys.FullCPU: record}
		if Shrink(pod, 10).Resize != nil || take(pod, Grow(pod)) || IsMarked(pod) {
			t.Errorf("%s leads to a resize, or is not removed", record)
		}
	}
}
