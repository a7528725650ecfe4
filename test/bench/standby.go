package main

import (
	"context"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

const (
	fullCPU, standbyCPU = "100m", "10m"
	// standbyTarget is how many milliseconds longer than a warm request one to a standby pod may take.
	standbyTarget = 5
)

// measureStandby sends one request each to Services that stand by, that are warm and that are at zero, in turn.
// They have the same pod, and none has had a request, so each time includes a new connection to the pod.
func measureStandby(ctx context.Context, r *rig) ([]row, error) {
	create := func(prefix string, more ...harness.Option) ([]*v1.Service, error) {
		return r.createMany(ctx, prefix, r.size.wakes, append(more, harness.WithAutoscaling("window", "6s"),
			harness.WithTemplateAnnotation("ebbtide.dev/termination-delay", "0s"),
			harness.WithContainer(func(c *corev1.Container) {
				c.Resources.Requests = corev1.ResourceList{corev1.ResourceCPU: resource.MustParse(fullCPU)}
			}))...)
	}
	asleep, err := create("asleep")
	if err != nil {
		return nil, err
	}
	standing, err := create("standby", harness.WithTemplateAnnotation("ebbtide.dev/standby", "always"))
	if err != nil {
		return nil, err
	}
	warm, err := create("warm", harness.WithAutoscaling("min-scale", "1"))
	if err != nil {
		return nil, err
	}

	var fromStandby, fromWarm, fromZero, restored []float64
	for i := range r.size.wakes {
		for _, trial := range []struct {
			service *v1.Service
			cpu     string
			times   *[]float64
		}{{warm[i], fullCPU, &fromWarm}, {standing[i], standbyCPU, &fromStandby}, {asleep[i], "", &fromZero}} {
			if err := r.awaitCPU(ctx, trial.service, trial.cpu); err != nil {
				return nil, err
			}
			if err := pause(ctx, betweenTrials); err != nil {
				return nil, err
			}
			start := time.Now()
			at, err := firstByte(ctx, r.gatewayAddress(), harness.InternalHost(trial.service))
			if err != nil {
				return nil, err
			}
			*trial.times = append(*trial.times, milliseconds(at.Sub(start)))
			if err := r.awaitCPU(ctx, trial.service, fullCPU); err != nil {
				return nil, err
			}
			if trial.cpu == standbyCPU {
				restored = append(restored, milliseconds(time.Since(start)))
			}
		}
	}

	ms := func(value float64) string { return fmt.Sprintf("%.1f ms", value) }
	return []row{
		{
			what: fmt.Sprint("First byte from a standby pod beside a warm one, median of ", r.size.wakes), figure: ms(median(fromStandby)), baseline: ms(median(fromWarm)),
			ratio: times(median(fromStandby) / median(fromWarm)), target: fmt.Sprintf("within %d ms", standbyTarget), verdict: judge(median(fromStandby)-median(fromWarm) <= standbyTarget),
		},
		detail("lowest and highest", spread("%.1f ms", fromStandby), spread("%.1f ms", fromWarm)),
		detail("until its CPU request is seen restored", ms(median(restored)), ""),
		detail("a true wake from zero pods, which standby is not", ms(median(fromZero)), ""),
	}, nil
}

// awaitCPU waits until a Service has one pod, whose node has applied this CPU request. For "" it waits for no pod.
func (r *rig) awaitCPU(ctx context.Context, service *v1.Service, want string) error {
	return harness.Poll(ctx, harness.Patience, func() error {
		pods, err := r.Kube.CoreV1().Pods(r.namespace).List(ctx, metav1.ListOptions{LabelSelector: harness.OfService(service.Name)})
		if err != nil {
			return err
		}
		var has string
		for _, pod := range pods.Items {
			if !harness.PodReady(&pod) || pod.Status.ContainerStatuses[0].Resources == nil {
				return fmt.Errorf("the pod %s is not ready, or reports no resources", pod.Name)
			}
			has += pod.Status.ContainerStatuses[0].Resources.Requests.Cpu().String()
		}
		return harness.Differs(has, want)
	})
}
