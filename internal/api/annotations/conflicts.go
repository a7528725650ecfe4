package annotations

import (
	"k8s.io/apimachinery/pkg/util/intstr"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
)

func validateScaling(a map[string]string, cfg *config.Autoscaler) *apis.FieldError {
	var errs *apis.FieldError
	scaler := class.or(a, cfg.Class)
	switch name, given := metric.lookup(a); {
	case !given || classHasMetric(scaler, name):
	case scaler == keys.ClassHPA:
		errs = errs.Also(metric.conflict(a, "must be %s, %s or the name of a pod metric, with no / or %%", MetricCPU, MetricMemory))
	default:
		errs = errs.Also(metric.conflict(a, "must be %s or %s; other metrics need %s: %s",
			MetricConcurrency, MetricRPS, keys.Class, keys.ClassHPA))
	}
	if scaler == keys.ClassHPA {
		if metric.or(a, MetricCPU) != MetricCPU && target.spelling(a) == "" {
			errs = errs.Also(warning(MetricKey, "has no effect without %s", TargetKey))
		}
		for _, name := range []string{
			utilization.spelling(a), activationScale.spelling(a), panicWindow.spelling(a), panicThreshold.spelling(a),
			scaleDownDelay.spelling(a), retention.spelling(a), aggregation.spelling(a),
		} {
			if name != "" {
				errs = errs.Also(warning(name, "has no effect with the class %s", keys.ClassHPA))
			}
		}
	}

	least := minScale.or(a, 0)
	most, bounded := maxScale.lookup(a)
	if most > 0 && most < least {
		errs = errs.Also(maxScale.conflict(a, "must be 0, for no limit, or at least min-scale, %d", least))
	}
	if limit := Scaling(a, 0, cfg).MaxScale; most == 0 && limit > 0 && least > limit {
		errs = errs.Also(warning(minScale.spelling(a), "of %d is lowered to %d, the most that %s allows", least, limit, config.AutoscalerName))
	}
	if limit := cfg.MaxScaleLimit; bounded && limit > 0 && (most == 0 || most > limit) {
		errs = errs.Also(maxScale.conflict(a, "must be from 1 to %d, the max-scale-limit in %s", limit, config.AutoscalerName))
	}
	if n, ok := activationScale.lookup(a); ok && (n < least || most > 0 && n > most) {
		errs = errs.Also(activationScale.conflict(a, "must lie between min-scale, %d, and max-scale, %d", least, most))
	}
	if initialScale.or(a, 1) == 0 && !cfg.AllowZeroInitialScale {
		errs = errs.Also(initialScale.conflict(a, "0 needs allow-zero-initial-scale in %s", config.AutoscalerName))
	}
	return errs
}

func validateRollout(a map[string]string, place Place) *apis.FieldError {
	chosen := strategy.or(a, StrategyDefault)
	if place != OnService {
		if chosen != StrategyDefault {
			return strategy.conflict(a, "%s belongs on a Service, as it steers both pods and traffic", chosen)
		}
		return nil
	}

	var errs *apis.FieldError
	if chosen != StrategyDefault && rolloutDuration.or(a, 0) > 0 {
		errs = errs.Also(rolloutDuration.conflict(a, "cannot be combined with the strategy %s; remove one of them", chosen))
	}
	if chosen == StrategyDefault && streamGrace.spelling(a) != "" {
		errs = errs.Also(streamGrace.conflict(a, "needs %s: %s or %s", RolloutStrategyKey, StrategyRolling, StrategyRecreate))
	}
	if chosen != StrategyRolling {
		for _, s := range []setting[intstr.IntOrString]{maxSurge, maxUnavailable} {
			if s.spelling(a) != "" {
				errs = errs.Also(s.conflict(a, "needs %s: %s", RolloutStrategyKey, StrategyRolling))
			}
		}
	} else if maxSurge.or(a, onePod) == noPods && maxUnavailable.or(a, noPods) == noPods {
		errs = errs.Also(maxSurge.conflict(a, "with %s at 0 as well no pod could be exchanged; raise one of them", MaxUnavailableKey))
	}
	return errs
}

// ValidateStrategyClass refuses a Service's strategy if its template's autoscaler cannot follow it.
// The path is relative to the Service's annotations.
func ValidateStrategyClass(service, template map[string]string, cfg *config.Autoscaler) *apis.FieldError {
	if scaler := class.or(template, cfg.Class); scaler != keys.ClassKPA && strategy.or(service, StrategyDefault) != StrategyDefault {
		return strategy.conflict(service, "needs the class %s, and the template has %s; use %s", keys.ClassKPA, scaler, StrategyDefault)
	}
	return nil
}
