package annotations

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"time"

	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
)

// The annotations that keep a Revision's last idle pod, with a lower CPU request.
const (
	StandbyKey    = EbbtidePrefix + "standby"
	StandbyCPUKey = EbbtidePrefix + "standby-cpu"
)

// StandbyAlways is the period of a standby that does not end.
const StandbyAlways = config.Unbounded

const (
	defaultStandbyMilliCPU = 10
	maxStandbyMilliCPU     = 1_000_000
)

var (
	standbyPeriod = define(StandbyKey, parseStandbyPeriod)
	standbyCPU    = define(StandbyCPUKey, parseMilliCPU)
)

// StandbySettings says how a Revision keeps its last idle pod.
type StandbySettings struct {
	// Period is how long the pod stays after it would have gone. It is 0 if standby is off.
	Period time.Duration
	// MilliCPU is the most that each of its containers requests meanwhile.
	MilliCPU int64
}

// Standby returns the settings of the template, Revision or PodAutoscaler with these annotations.
func Standby(annotations map[string]string) StandbySettings {
	return StandbySettings{Period: standbyPeriod.or(annotations, 0), MilliCPU: standbyCPU.or(annotations, defaultStandbyMilliCPU)}
}

func validateStandby(a map[string]string, cfg *config.Autoscaler) *apis.FieldError {
	switch scaling := Scaling(a, 0, cfg); {
	case standbyPeriod.spelling(a) == "" && standbyCPU.spelling(a) != "":
		return warning(StandbyCPUKey, "has no effect without %s", StandbyKey)
	case Standby(a).Period == 0:
	case scaling.Class != keys.ClassKPA:
		// An HPA divides usage by the request, so it would take an idle pod for an overloaded one.
		return standbyPeriod.conflict(a, "needs the class %s, as %s would not restore the CPU request; remove one of them", keys.ClassKPA, scaling.Class)
	case scaling.MinScale > 0:
		return warning(StandbyKey, "has no effect while min-scale is %d, as those pods stay at full size", scaling.MinScale)
	case !cfg.EnableScaleToZero:
		return warning(StandbyKey, "has no effect while enable-scale-to-zero is off in %s, as the last pod stays at full size", config.AutoscalerName)
	}
	return nil
}

func parseStandbyPeriod(s string) (time.Duration, error) {
	switch strings.ToLower(config.Clean(s)) {
	case "always":
		return StandbyAlways, nil
	case "never":
		return 0, nil
	}
	period, err := config.Seconds(0, config.Unbounded)(s)
	if err != nil {
		return 0, fmt.Errorf("%w, or always, or never", err)
	}
	return period, nil
}

// parseMilliCPU reads cores or millicores. It refuses 0, because a resize cannot remove a request.
func parseMilliCPU(s string) (int64, error) {
	unit := 1000.0
	number, milli := strings.CutSuffix(strings.ToLower(config.Clean(s)), "m")
	if milli {
		unit = 1
	}
	amount, err := config.Float(1/unit, maxStandbyMilliCPU/unit)(number)
	if err != nil {
		return 0, errors.New("must be an amount of CPU from 1m to 1000, such as 10m or 0.05")
	}
	return int64(math.Round(amount * unit)), nil
}
