package config

import (
	"errors"
	"math"
	"time"

	"ebbtide.dev/serving/internal/api/keys"
)

// Bounds that hold for a key and for the annotation that overrides it.
const (
	MinTarget = 0.01
	MinWindow = 6 * time.Second
	MaxWindow = time.Hour
)

// Autoscaler is config-autoscaler. Use annotations.Scaling for what a Revision can override.
type Autoscaler struct {
	Class string

	ConcurrencyTarget float64
	// ConcurrencyUtilization is a fraction.
	ConcurrencyUtilization float64
	RPSTarget              float64

	MinScale int32
	// MaxScale and MaxScaleLimit are 0 for no limit.
	MaxScale              int32
	MaxScaleLimit         int32
	InitialScale          int32
	AllowZeroInitialScale bool

	StableWindow             time.Duration
	PanicWindowPercentage    float64
	PanicThresholdPercentage float64
	MaxScaleUpRate           float64
	MaxScaleDownRate         float64
	ScaleDownDelay           time.Duration

	EnableScaleToZero      bool
	ScaleToZeroGracePeriod time.Duration
	ScaleToZeroRetention   time.Duration
}

func readAutoscaler(r *reader) *Autoscaler {
	target := Float(MinTarget, math.Inf(1))
	a := &Autoscaler{
		Class:                    read(r, "pod-autoscaler-class", keys.ClassKPA, Class),
		ConcurrencyTarget:        read(r, "container-concurrency-target-default", 100, target),
		ConcurrencyUtilization:   read(r, "container-concurrency-target-percentage", 0.7, utilization),
		RPSTarget:                read(r, "requests-per-second-target-default", 200, target),
		MinScale:                 read(r, "min-scale", 0, Count),
		MaxScale:                 read(r, "max-scale", 0, Count),
		MaxScaleLimit:            read(r, "max-scale-limit", 0, Count),
		InitialScale:             read(r, "initial-scale", 1, Count),
		AllowZeroInitialScale:    read(r, "allow-zero-initial-scale", false, Bool),
		StableWindow:             read(r, "stable-window", time.Minute, Seconds(MinWindow, MaxWindow)),
		PanicWindowPercentage:    read(r, "panic-window-percentage", 10, Percent(1, 100)),
		PanicThresholdPercentage: readOrWarn(r, "panic-threshold-percentage", 200, Percent(1, math.Inf(1))),
		MaxScaleUpRate:           read(r, "max-scale-up-rate", 1000, rate),
		MaxScaleDownRate:         read(r, "max-scale-down-rate", 2, rate),
		ScaleDownDelay:           read(r, "scale-down-delay", 0, Seconds(0, Unbounded)),
		EnableScaleToZero:        read(r, "enable-scale-to-zero", true, Bool),
		ScaleToZeroGracePeriod:   read(r, "scale-to-zero-grace-period", 30*time.Second, Duration(time.Nanosecond, Unbounded)),
		ScaleToZeroRetention:     read(r, "scale-to-zero-pod-retention-period", 0, Duration(0, Unbounded)),
	}
	r.ignore("there is no activator, and the gateway is always in the path", "target-burst-capacity", "activator-capacity")

	if a.InitialScale == 0 && !a.AllowZeroInitialScale {
		r.fail("initial-scale", "0 needs allow-zero-initial-scale to be true")
	}
	if a.MaxScale > 0 && a.MinScale > a.MaxScale {
		r.fail("min-scale", "%d is above max-scale, %d", a.MinScale, a.MaxScale)
	}
	if a.MaxScaleLimit > 0 && a.MaxScale > a.MaxScaleLimit {
		r.fail("max-scale", "%d is above max-scale-limit, %d", a.MaxScale, a.MaxScaleLimit)
	}
	return a
}

func utilization(s string) (float64, error) {
	f, err := Percent(0, 100)(s)
	if err != nil || f == 0 {
		return 0, errors.New("must be a number above 0 and up to 100")
	}
	if f > 1 || s[len(s)-1] == '%' {
		f /= 100
	}
	return f, nil
}

func rate(s string) (float64, error) {
	f, err := Float(1, math.Inf(1))(s)
	if err != nil || f == 1 {
		return 0, errors.New("must be a number above 1")
	}
	return f, nil
}
