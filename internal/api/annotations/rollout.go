package annotations

import (
	"errors"
	"strconv"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/util/intstr"

	"ebbtide.dev/serving/internal/api/config"
)

// The annotations that steer rollouts.
const (
	RolloutDurationKey = "serving.knative.dev/rollout-duration"
	// RolloutDurationAlias is the older spelling of RolloutDurationKey.
	RolloutDurationAlias = "serving.knative.dev/rolloutDuration"

	RolloutStrategyKey = EbbtidePrefix + "rollout-strategy"
	MaxSurgeKey        = EbbtidePrefix + "max-surge"
	MaxUnavailableKey  = EbbtidePrefix + "max-unavailable"
	MaxErrorRateKey    = EbbtidePrefix + "max-error-rate"

	StreamGracePeriodKey = EbbtidePrefix + "stream-grace-period"
)

const defaultStreamGracePeriod = 30 * time.Second

// Strategy is how one Revision takes over from another.
type Strategy string

// The strategies.
const (
	StrategyDefault  Strategy = "Default"
	StrategyRolling  Strategy = "Rolling"
	StrategyRecreate Strategy = "Recreate"
)

var (
	rolloutDuration = define(RolloutDurationKey, config.Seconds(0, config.Unbounded), RolloutDurationAlias)
	strategy        = define(RolloutStrategyKey, config.OneOf(StrategyDefault, StrategyRolling, StrategyRecreate))
	maxSurge        = define(MaxSurgeKey, parsePods)
	maxUnavailable  = define(MaxUnavailableKey, parsePods)
	maxErrorRate    = define(MaxErrorRateKey, parseErrorRate)
	streamGrace     = define(StreamGracePeriodKey, config.Seconds(0, 24*time.Hour))
)

// RolloutSettings is a Service's or Route's annotations laid over config-network.
type RolloutSettings struct {
	Strategy Strategy
	// Duration is 0 under any strategy but the default one.
	Duration time.Duration

	// MaxSurge and MaxUnavailable are each a count or a percent, and never both zero.
	MaxSurge       intstr.IntOrString
	MaxUnavailable intstr.IntOrString

	// MaxErrorRate is a fraction, or 0 if errors end no rollout.
	MaxErrorRate float64

	// StreamGracePeriod is how long streams may delay the rollout. It is 0 under the default strategy.
	StreamGracePeriod time.Duration
}

// Rollout returns the settings of the Service, Configuration or Route with these annotations.
func Rollout(annotations map[string]string, cfg *config.Network) RolloutSettings {
	s := RolloutSettings{
		Strategy:       strategy.or(annotations, StrategyDefault),
		MaxSurge:       maxSurge.or(annotations, onePod),
		MaxUnavailable: maxUnavailable.or(annotations, noPods),
		MaxErrorRate:   maxErrorRate.or(annotations, 0),
	}
	if s.Strategy == StrategyDefault {
		s.Duration = rolloutDuration.or(annotations, cfg.RolloutDuration)
	} else {
		s.StreamGracePeriod = streamGrace.or(annotations, defaultStreamGracePeriod)
	}
	if s.MaxSurge == noPods && s.MaxUnavailable == noPods {
		s.MaxSurge = onePod
	}
	return s
}

var noPods, onePod = intstr.FromInt32(0), intstr.FromInt32(1)

func parsePods(s string) (intstr.IntOrString, error) {
	number, percent := strings.CutSuffix(config.Clean(s), "%")
	n, err := config.Count(number)
	switch {
	case err != nil || percent && n > 100:
		return noPods, errors.New("must be a number of pods, such as 2, or a whole percent up to 100%")
	case percent && n > 0:
		return intstr.FromString(strconv.Itoa(int(n)) + "%"), nil
	}
	return intstr.FromInt32(n), nil
}

func parseErrorRate(s string) (float64, error) {
	whole := 1.0
	number, percent := strings.CutSuffix(config.Clean(s), "%")
	if percent {
		whole = 100
	}
	// Without a percent sign, 1 would be 100%, which no rate exceeds. The user more likely meant 1%.
	rate, err := config.Float(0, whole)(number)
	if err != nil || rate == whole {
		return 0, errors.New("must be a percent below 100%, such as 5%, or a fraction below 1, such as 0.05")
	}
	return rate / whole, nil
}
