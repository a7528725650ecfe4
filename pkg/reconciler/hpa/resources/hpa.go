// Package resources builds the HorizontalPodAutoscaler of a PodAutoscaler.
package resources

import (
	"maps"
	"math"
	"time"

	autoscalingv2 "k8s.io/api/autoscaling/v2"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/api/resource"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/kmeta"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

// defaultCPUPercent is what Kubernetes gives an HPA with no metric.
const defaultCPUPercent = 80

// MakeHPA returns the HPA that keeps a Deployment between least and most pods, or at 1 if they are 0.
// It spells out all that the API server would default, so that it can be compared with a stored one.
func MakeHPA(pa *v1alpha1.PodAutoscaler, settings annotations.ScalingSettings, least, most int32) *autoscalingv2.HorizontalPodAutoscaler {
	target := pa.Spec.ScaleTargetRef
	hpa := &autoscalingv2.HorizontalPodAutoscaler{
		ObjectMeta: metav1.ObjectMeta{
			Namespace:       pa.Namespace,
			Name:            pa.Name,
			Labels:          maps.Clone(pa.Labels),
			OwnerReferences: []metav1.OwnerReference{*kmeta.NewControllerRef(pa)},
		},
		Spec: autoscalingv2.HorizontalPodAutoscalerSpec{
			ScaleTargetRef: autoscalingv2.CrossVersionObjectReference{APIVersion: target.APIVersion, Kind: target.Kind, Name: target.Name},
			MinReplicas:    ptr.To(max(1, least)),
			MaxReplicas:    max(1, most),
			Metrics:        []autoscalingv2.MetricSpec{metric(settings)},
		},
	}
	if config.Clean(pa.Annotations[annotations.WindowKey]) != "" {
		hpa.Spec.Behavior = behavior(settings.Window)
	}
	return hpa
}

func metric(s annotations.ScalingSettings) autoscalingv2.MetricSpec {
	switch {
	case !s.HasTarget:
		return cpu(defaultCPUPercent)
	case s.Metric == annotations.MetricCPU:
		return cpu(int32(min(math.Ceil(s.RawTarget), math.MaxInt32)))
	case s.Metric == annotations.MetricMemory:
		return resourceMetric(corev1.ResourceMemory, average(resource.NewQuantity(scaled(s.RawTarget, 1<<20), resource.BinarySI)))
	}
	return autoscalingv2.MetricSpec{Type: autoscalingv2.PodsMetricSourceType, Pods: &autoscalingv2.PodsMetricSource{
		Metric: autoscalingv2.MetricIdentifier{Name: s.Metric},
		Target: average(resource.NewMilliQuantity(scaled(s.RawTarget, 1000), resource.DecimalSI)),
	}}
}

func scaled(value, unit float64) int64 { return int64(min(math.Round(value*unit), 1<<62)) }

func cpu(percent int32) autoscalingv2.MetricSpec {
	return resourceMetric(corev1.ResourceCPU, autoscalingv2.MetricTarget{Type: autoscalingv2.UtilizationMetricType, AverageUtilization: &percent})
}

func resourceMetric(name corev1.ResourceName, target autoscalingv2.MetricTarget) autoscalingv2.MetricSpec {
	return autoscalingv2.MetricSpec{Type: autoscalingv2.ResourceMetricSourceType, Resource: &autoscalingv2.ResourceMetricSource{Name: name, Target: target}}
}

func average(value *resource.Quantity) autoscalingv2.MetricTarget {
	return autoscalingv2.MetricTarget{Type: autoscalingv2.AverageValueMetricType, AverageValue: value}
}

// behavior is Kubernetes' default one, with both stabilization windows set.
func behavior(window time.Duration) *autoscalingv2.HorizontalPodAutoscalerBehavior {
	rules := func(policies ...autoscalingv2.HPAScalingPolicy) *autoscalingv2.HPAScalingRules {
		return &autoscalingv2.HPAScalingRules{
			StabilizationWindowSeconds: ptr.To(int32(window / time.Second)),
			SelectPolicy:               ptr.To(autoscalingv2.MaxChangePolicySelect),
			Policies:                   policies,
		}
	}
	fourPods := autoscalingv2.HPAScalingPolicy{Type: autoscalingv2.PodsScalingPolicy, Value: 4, PeriodSeconds: 15}
	allPods := autoscalingv2.HPAScalingPolicy{Type: autoscalingv2.PercentScalingPolicy, Value: 100, PeriodSeconds: 15}
	return &autoscalingv2.HorizontalPodAutoscalerBehavior{ScaleUp: rules(fourPods, allPods), ScaleDown: rules(allPods)}
}
