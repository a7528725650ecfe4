package annotations

import (
	"math"
	"time"

	"k8s.io/apimachinery/pkg/api/validate/content"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
)

// The annotations that steer a Revision's autoscaler, besides keys.Class.
const (
	MetricKey          = AutoscalingPrefix + "metric"
	TargetKey          = AutoscalingPrefix + "target"
	UtilizationKey     = AutoscalingPrefix + "target-utilization-percentage"
	MinScaleKey        = AutoscalingPrefix + "min-scale"
	MaxScaleKey        = AutoscalingPrefix + "max-scale"
	InitialScaleKey    = AutoscalingPrefix + "initial-scale"
	ActivationScaleKey = AutoscalingPrefix + "activation-scale"
	WindowKey          = AutoscalingPrefix + "window"
	PanicWindowKey     = AutoscalingPrefix + "panic-window-percentage"
	PanicThresholdKey  = AutoscalingPrefix + "panic-threshold-percentage"
	ScaleDownDelayKey  = AutoscalingPrefix + "scale-down-delay"
	RetentionKey       = AutoscalingPrefix + "scale-to-zero-pod-retention-period"
	AggregationKey     = AutoscalingPrefix + "metric-aggregation-algorithm"
)

// The metrics that have a meaning of their own. The HPA class takes any other name as a pod metric.
const (
	MetricConcurrency = "concurrency"
	MetricRPS         = "rps"
	MetricCPU         = "cpu"
	MetricMemory      = "memory"
)

const (
	linear = "linear"
	// rpsUtilization has no key in config-autoscaler.
	rpsUtilization = 0.7
)

var (
	class           = define(keys.Class, config.Class)
	metric          = define(MetricKey, parseMetric)
	target          = define(TargetKey, config.Float(config.MinTarget, math.Inf(1)))
	utilization     = defineWithCamelCase(UtilizationKey, config.Percent(1, 100))
	minScale        = defineWithCamelCase(MinScaleKey, config.Count)
	maxScale        = defineWithCamelCase(MaxScaleKey, config.Count)
	initialScale    = defineWithCamelCase(InitialScaleKey, config.Count)
	activationScale = define(ActivationScaleKey, config.Int[int32](2, math.MaxInt32))
	window          = define(WindowKey, config.Seconds(config.MinWindow, config.MaxWindow))
	panicWindow     = defineWithCamelCase(PanicWindowKey, config.Percent(1, 100))
	panicThreshold  = defineWithCamelCase(PanicThresholdKey, config.Percent(110, 1000))
	scaleDownDelay  = defineWithCamelCase(ScaleDownDelayKey, config.Seconds(0, time.Hour))
	retention       = defineWithCamelCase(RetentionKey, config.Duration(0, time.Hour))
	aggregation     = defineWithCamelCase(AggregationKey, config.OneOf(linear, "weighted-exponential", "weightedExponential"))
)

// ScalingSettings is a Revision's annotations laid over config-autoscaler.
type ScalingSettings struct {
	Class  string
	Metric string

	// RawTarget is the target annotation, if HasTarget.
	RawTarget float64
	HasTarget bool
	// Target is the load that the KPA aims to give each pod, utilization included.
	Target float64

	// MinScale never exceeds a MaxScale that is set.
	MinScale int32
	// MaxScale is 0 for no limit.
	MaxScale     int32
	InitialScale int32
	// ActivationScale is the least scale under any load at all. It is 1 unless set.
	ActivationScale int32

	Window      time.Duration
	PanicWindow time.Duration
	// PanicThreshold is a ratio: 2 for 200%.
	PanicThreshold float64
	ScaleDownDelay time.Duration
	Retention      time.Duration
	// Weighted asks for an exponentially weighted mean.
	Weighted bool
}

// Scaling returns the settings of the Revision or PodAutoscaler with these annotations.
func Scaling(annotations map[string]string, containerConcurrency int64, cfg *config.Autoscaler) ScalingSettings {
	s := ScalingSettings{
		Class:           class.or(annotations, cfg.Class),
		MinScale:        minScale.or(annotations, cfg.MinScale),
		MaxScale:        maxScale.or(annotations, cfg.MaxScale),
		InitialScale:    initialScale.or(annotations, cfg.InitialScale),
		ActivationScale: activationScale.or(annotations, 1),
		Window:          window.or(annotations, cfg.StableWindow),
		PanicThreshold:  panicThreshold.or(annotations, cfg.PanicThresholdPercentage) / 100,
		ScaleDownDelay:  scaleDownDelay.or(annotations, cfg.ScaleDownDelay),
		Retention:       retention.or(annotations, cfg.ScaleToZeroRetention),
		Weighted:        aggregation.or(annotations, linear) != linear,
	}
	s.Metric = metricOf(annotations, s.Class)
	s.RawTarget, s.HasTarget = target.lookup(annotations)
	s.Target = podTarget(annotations, s.Metric, float64(containerConcurrency), cfg)

	panicSeconds := s.Window.Seconds() * panicWindow.or(annotations, cfg.PanicWindowPercentage) / 100
	s.PanicWindow = time.Duration(max(1, math.Round(panicSeconds))) * time.Second

	if s.InitialScale == 0 && !cfg.AllowZeroInitialScale {
		s.InitialScale = cfg.InitialScale
	}
	if s.MaxScale == 0 {
		s.MaxScale = cfg.MaxScaleLimit
	}
	if s.MaxScale > 0 {
		s.MinScale = min(s.MinScale, s.MaxScale)
		s.InitialScale = min(s.InitialScale, s.MaxScale)
		s.ActivationScale = min(s.ActivationScale, s.MaxScale)
	}
	return s
}

func metricOf(annotations map[string]string, class string) string {
	name, given := metric.lookup(annotations)
	switch {
	case given && classHasMetric(class, name):
		return name
	case class == keys.ClassHPA:
		return MetricCPU
	}
	return MetricConcurrency
}

func classHasMetric(class, name string) bool {
	switch class {
	case keys.ClassKPA:
		return name == MetricConcurrency || name == MetricRPS
	case keys.ClassHPA:
		return len(content.IsPathSegmentName(name)) == 0 // The API server would refuse the HPA.
	}
	return true
}

func podTarget(annotations map[string]string, metric string, limit float64, cfg *config.Autoscaler) float64 {
	capacity, share := target.or(annotations, cfg.ConcurrencyTarget), cfg.ConcurrencyUtilization
	if metric == MetricRPS {
		capacity, share = target.or(annotations, cfg.RPSTarget), rpsUtilization
	} else if limit > 0 {
		capacity = min(target.or(annotations, limit), limit)
	}
	if percent, ok := utilization.lookup(annotations); ok {
		share = percent / 100
	}
	return max(config.MinTarget, capacity*share)
}

func parseMetric(s string) (string, error) {
	if name, err := config.OneOf(MetricConcurrency, MetricRPS, MetricCPU, MetricMemory)(s); err == nil {
		return name, nil
	}
	return config.Clean(s), nil
}
