package autoscaler

import (
	"math/rand/v2"
	"testing"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

func TestScaleLimitsKeepEveryRule(t *testing.T) {
	for seed := range uint64(2000) {
		rng := rand.New(rand.NewPCG(seed, 0))
		s := Scalable{KeepOne: rng.IntN(2) == 0, ReadyPods: rng.Int32N(5), WasInitialized: rng.IntN(2) == 0}
		s.Settings.MinScale, s.Settings.MaxScale, s.Settings.InitialScale = rng.Int32N(5), rng.Int32N(5), rng.Int32N(5)
		s.Settings.Class = []string{keys.ClassKPA, keys.ClassHPA}[rng.IntN(2)]
		s.Spec.Reachability = []v1alpha1.ReachabilityType{"", v1alpha1.ReachabilityUnreachable}[rng.IntN(2)]
		quota, routed := []int32{0, 1, 3, NoLimit}[rng.IntN(4)], s.Spec.Reachability == ""
		s.Spec.MinPods, s.Spec.MaxPods = rng.Int32N(3), ToMaxPods(quota)

		got := ScaleLimits(s)
		atLeast := func(pods int32) bool { return got.Min >= min(pods, got.Max) }
		for rule, holds := range map[string]bool{
			"nothing exceeds the quota":        max(got.Min, got.Start) <= got.Max && got.Max <= quota && got.MaxWithSurge == quota,
			"max-scale holds unless it is 0":   got.Max == min(quota, s.Settings.MaxScale) && s.Settings.MaxScale > 0 || got.Max == quota && s.Settings.MaxScale == 0,
			"minPods holds":                    atLeast(s.Spec.MinPods),
			"min-scale holds while routed":     !routed || atLeast(s.Settings.MinScale),
			"and no longer":                    routed || got.Min <= s.Spec.MinPods,
			"initial-scale holds until it has": !routed || got.Initialized || atLeast(s.Settings.InitialScale),
			"an HPA keeps a pod while routed":  !routed || s.Settings.Class != keys.ClassHPA || atLeast(1),
		} {
			if !holds {
				t.Fatalf("seed %d: %q is broken: ScaleLimits(%+v) = %+v", seed, rule, s, got)
			}
		}
	}
}
