package annotations

import (
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"k8s.io/apimachinery/pkg/util/intstr"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
)

type set = map[string]string

func TestScaling(t *testing.T) {
	for _, tc := range []struct {
		name        string
		annotations set
		limit       int64
		want        func(*ScalingSettings)
	}{
		{"defaults", nil, 0, func(*ScalingSettings) {}},
		{"bad values mean the default", set{MinScaleKey: "-1", WindowKey: "soon", MetricKey: "cpu", InitialScaleKey: "0"}, 0, func(*ScalingSettings) {}},
		{"the limit is the capacity", nil, 500, func(s *ScalingSettings) { s.Target = 350 }},
		{"the limit caps the target", set{TargetKey: "50", UtilizationKey: "50%"}, 10, func(s *ScalingSettings) {
			s.RawTarget, s.HasTarget, s.Target = 50, true, 5
		}},
		{"the limit does not cap a rate", set{MetricKey: "RPS"}, 10, func(s *ScalingSettings) { s.Metric, s.Target = MetricRPS, 140 }},
		{"the dashed form wins", set{MinScaleKey: " 2", AutoscalingPrefix + "minScale": "3", AutoscalingPrefix + "maxScale": "4"}, 0,
			func(s *ScalingSettings) { s.MinScale, s.MaxScale = 2, 4 }},
		{"windows", set{WindowKey: "6s", PanicThresholdKey: "150", AggregationKey: "weightedExponential"}, 0, func(s *ScalingSettings) {
			s.Window, s.PanicWindow, s.PanicThreshold, s.Weighted = 6*time.Second, time.Second, 1.5, true
		}},
		{"the HPA class", set{keys.Class: keys.ClassHPA}, 0, func(s *ScalingSettings) { s.Class, s.Metric = keys.ClassHPA, MetricCPU }},
	} {
		t.Run(tc.name, func(t *testing.T) {
			want := ScalingSettings{
				Class: keys.ClassKPA, Metric: MetricConcurrency, Target: 70, InitialScale: 1, ActivationScale: 1,
				Window: time.Minute, PanicWindow: 6 * time.Second, PanicThreshold: 2,
			}
			tc.want(&want)
			if diff := cmp.Diff(want, Scaling(tc.annotations, tc.limit, config.Default().Autoscaler), cmpopts.EquateApprox(1e-9, 0)); diff != "" {
				t.Errorf("Scaling() (-want +got):\n%s", diff)
			}
		})
	}
}

func TestMaxScaleLimitBoundsARevisionWithNoMaxScale(t *testing.T) {
	cfg := config.Default().Autoscaler
	cfg.MaxScaleLimit = 5
	if got := Scaling(set{MinScaleKey: "9"}, 0, cfg); got.MinScale != 5 || got.MaxScale != 5 {
		t.Errorf("scale is %d to %d, want 5 to 5", got.MinScale, got.MaxScale)
	}
}

func TestRollout(t *testing.T) {
	cfg := config.Default().Network
	cfg.RolloutDuration = time.Minute
	for _, tc := range []struct {
		annotations set
		want        RolloutSettings
	}{
		{nil, RolloutSettings{StrategyDefault, time.Minute, onePod, noPods, 0, 0}},
		{set{RolloutDurationAlias: "0s", MaxErrorRateKey: "0.05"}, RolloutSettings{StrategyDefault, 0, onePod, noPods, 0.05, 0}},
		{set{RolloutStrategyKey: "recreate", MaxErrorRateKey: "5 %"}, RolloutSettings{StrategyRecreate, 0, onePod, noPods, 0.05, 30 * time.Second}},
		{set{RolloutStrategyKey: "Recreate", StreamGracePeriodKey: " 0s"}, RolloutSettings{StrategyRecreate, 0, onePod, noPods, 0, 0}},
		{set{RolloutStrategyKey: "ROLLING", MaxSurgeKey: "0%", MaxUnavailableKey: " 25%"}, RolloutSettings{StrategyRolling, 0, noPods, intstr.FromString("25%"), 0, 30 * time.Second}},
	} {
		if diff := cmp.Diff(tc.want, Rollout(tc.annotations, cfg)); diff != "" {
			t.Errorf("Rollout(%v) (-want +got):\n%s", tc.annotations, diff)
		}
	}
}

func TestSingleValues(t *testing.T) {
	cfg := config.Default()
	for i, pair := range [][2]any{
		{ProgressDeadline(set{ProgressDeadlineKey: "15s"}, cfg.Deployment), 15 * time.Second},
		{ProgressDeadline(set{ProgressDeadlineKey: "0s"}, cfg.Deployment), 10 * time.Minute},
		{TerminationDelay(nil), 10 * time.Second},
		{ProgressDeadline(set{StartupBudgetKey: " 15M "}, config.Default().Deployment), 15 * time.Minute},
		{TerminationDelay(set{TerminationDelayKey: "0"}), time.Duration(0)},
		{GiveUpAfter(nil, set{GiveUpAfterKey: "1h"}), time.Hour},
		{GiveUpAfter(set{GiveUpAfterKey: "Never"}, set{GiveUpAfterKey: "1h"}), time.Duration(0)},
		{FullDuplex(set{FullDuplexKey: "Enabled"}), true},
		{NoGC(set{NoGCKey: "True"}), true},
		{HTTPProtocol(set{NetworkingPrefix + "httpOption": "Redirected"}, cfg.Network), config.HTTPRedirected},
	} {
		if pair[0] != pair[1] {
			t.Errorf("row %d = %v, want %v", i, pair[0], pair[1])
		}
	}
}

func TestValidate(t *testing.T) {
	limited := config.Default()
	limited.Autoscaler.MaxScaleLimit = 100
	for _, tc := range []struct {
		place            Place
		annotations      set
		refusal, warning string
	}{
		{OnTemplate, set{MinScaleKey: "1", MaxScaleKey: "2", TerminationDelayKey: "0s", GiveUpAfterKey: "never", "example.com/any": "x"}, "", ""},
		{OnTemplate, set{keys.Class: "keda.example.com", MetricKey: "queue/lag"}, "", ""},
		{OnService, set{RolloutStrategyKey: "Rolling", MaxSurgeKey: "0", MaxUnavailableKey: "1", MaxErrorRateKey: "5%", RolloutDurationKey: "0s"}, "", ""},
		{OnRoute, set{RolloutStrategyKey: "Default", RolloutDurationKey: "1m", MaxErrorRateKey: "5%", ServiceMinScaleKey: "2"}, "", ""},
		{OnRevision, set{keys.AwaitsRollout: "true"}, "", ""},

		{OnTemplate, set{keys.Class: "new.knative.dev"}, "must be one of", ""},
		{OnTemplate, set{keys.Class: keys.ClassHPA, MetricKey: "queue/lag", TargetKey: "1"}, "with no / or %", ""},
		{OnTemplate, set{ProgressDeadlineKey: "soon"}, "with a unit", ""},
		{OnService, set{HTTPProtocolKey: "redirect"}, "enabled, redirected", ""},
		{OnTemplate, set{MetricKey: "cpu"}, "other metrics need", ""},
		{OnTemplate, set{MinScaleKey: "3", AutoscalingPrefix + "maxScale": "2"}, "2: autoscaling.knative.dev/maxScale", ""},
		{OnTemplate, set{MaxScaleKey: "0"}, "max-scale-limit", ""},
		{OnTemplate, set{ActivationScaleKey: "3", MaxScaleKey: "2"}, "must lie between", ""},
		{OnRevision, set{InitialScaleKey: "0"}, "allow-zero-initial-scale", ""},
		{OnTemplate, set{PanicThresholdKey: "100"}, "from 110 to 1000", ""},
		{OnTemplate, set{TerminationDelayKey: "1.5s"}, "whole number of seconds", ""},
		{OnTemplate, set{NetworkingPrefix + "visibility": "cluster-local"}, "belong on a Service or a Route", ""},
		{OnTemplate, set{keys.Drain: "x"}, "controller alone", ""},
		{OnTemplate, set{RolloutStrategyKey: "Recreate"}, "belongs on a Service", ""},
		{OnService, set{MinScaleKey: "1"}, "belong on spec.template.metadata", ""},
		{OnService, set{TerminationDelayKey: "1s"}, "belongs on spec.template.metadata", ""},
		{OnService, set{EbbtidePrefix + "max-surg": "1"}, "ebbtide.dev/max-surge, ", ""},
		{OnService, set{RolloutStrategyKey: "BlueGreen"}, "Default, Rolling, Recreate", ""},
		{OnService, set{RolloutStrategyKey: "Rolling", MaxSurgeKey: "0%"}, "raise one of them", ""},
		{OnService, set{MaxUnavailableKey: "1"}, "needs ebbtide.dev/rollout-strategy: Rolling", ""},
		{OnService, set{RolloutStrategyKey: "Recreate", RolloutDurationKey: "1m"}, "cannot be combined", ""},
		{OnService, set{StreamGracePeriodKey: "1m"}, "needs ebbtide.dev/rollout-strategy: Rolling or Recreate", ""},
		{OnService, set{RolloutStrategyKey: "Recreate", StreamGracePeriodKey: "-1s"}, StreamGracePeriodKey, ""},
		{OnService, set{MaxErrorRateKey: "5"}, "such as 5%", ""},
		{OnRoute, set{RolloutStrategyKey: "Rolling"}, "belongs on a Service", ""},
		{OnDomainMapping, set{EbbtidePrefix + "x": ""}, "no key under", ""},

		{OnTemplate, set{AutoscalingPrefix + "target-burst-capacity": "-1"}, "", "always in the path"},
		{OnTemplate, set{NoGCKey: "always"}, "", `"always" has no effect; it must be true or false`},
		{OnTemplate, set{FullDuplexKey: "allowed"}, "", `"allowed" has no effect`},
		{OnTemplate, set{AggregationKey: "median"}, "", `"median" has no effect`},
		{OnRevision, set{ProgressDeadlineKey: "soon"}, "", `"soon" has no effect`},
		{OnTemplate, set{MinScaleKey: "1", AutoscalingPrefix + "minScale": "many"}, "", `"many" is ignored`},
		{OnTemplate, set{AutoscalingPrefix + "speed": "1"}, "", "not known"},
		{OnTemplate, set{AutoscalingPrefix + "minscale": "1"}, "", "did you mean " + MinScaleKey},
		{OnTemplate, set{"serving.knative.dev/max-scale": "1"}, "", "did you mean " + MaxScaleKey},
		{OnTemplate, set{"serving.knative.dev/progressDeadline": "1m"}, "", "did you mean " + ProgressDeadlineKey},
		{OnService, set{"serving.knative.dev/visibility": "cluster-local"}, "", "use the label " + keys.Visibility},
		{OnTemplate, set{MinScaleKey: "1", AutoscalingPrefix + "minScale": "3"}, "", `"3" is ignored`},
		{OnTemplate, set{MinScaleKey: "1", AutoscalingPrefix + "minScale": "1", "example.com/min-scale": "2"}, "", ""},
		{OnTemplate, set{MinScaleKey: "101"}, "", "lowered to 100"},
		{OnTemplate, set{HTTPProtocolKey: "redirected"}, "", "belongs on a Service"},
		{OnTemplate, set{keys.Class: keys.ClassHPA, ScaleDownDelayKey: "1m"}, "", "no effect with the class"},
		{OnTemplate, set{keys.Class: keys.ClassHPA, MetricKey: "memory"}, "", "no effect without"},
		{OnService, set{ProgressDeadlineKey: "1m"}, "", "belongs on spec.template.metadata"},
	} {
		findings := Validate(tc.annotations, tc.place, limited)
		for level, want := range map[apis.DiagnosticLevel]string{apis.ErrorLevel: tc.refusal, apis.WarningLevel: tc.warning} {
			if got := findings.Filter(level).Error(); (got == "") != (want == "") || !strings.Contains(got, want) {
				t.Errorf("%v on %v: %v is %q, want %q", tc.annotations, tc.place, level, got, want)
			}
		}
	}
}

func TestBlankValueCountsAsAbsent(t *testing.T) {
	cfg := config.Default()
	read := func(a set) []any {
		return []any{Scaling(a, 0, cfg.Autoscaler), Rollout(a, cfg.Network), TerminationDelay(a), HTTPProtocol(a, cfg.Network)}
	}
	for _, r := range rules {
		for _, key := range r.names {
			for _, blank := range []string{"", " \r\n"} {
				a, firstPlace := set{key: blank}, r.places&-r.places
				findings := Validate(a, firstPlace, cfg)
				if findings.Filter(apis.ErrorLevel) != nil || !strings.Contains(findings.Error(), "is blank") {
					t.Errorf("%q on %v gives %q, want only a warning", a, firstPlace, findings.Error())
				}
				if diff := cmp.Diff(read(nil), read(a)); diff != "" {
					t.Errorf("%q (-absent +blank):\n%s", a, diff)
				}
			}
		}
	}
	if got := Scaling(set{MinScaleKey: "", AutoscalingPrefix + "minScale": "2"}, 0, cfg.Autoscaler).MinScale; got != 2 {
		t.Errorf("MinScale = %d beside a blank dashed key, want the alias's 2", got)
	}
}

func TestReadersGiveUsableSettingsForAnyInput(t *testing.T) {
	rng, cfg := rand.New(rand.NewPCG(2, 2)), config.Default()
	var names []string
	for _, r := range rules {
		names = append(names, r.names...)
	}
	values := []string{"", "0", "0%", "1", "3", "200", "-1", "1e309", "NaN", "6s", "1h", "999999999999", "rps", "Rolling", keys.ClassHPA, "\xff"}
	for range 5000 {
		a := set{}
		for range rng.IntN(20) {
			a[names[rng.IntN(len(names))]] = values[rng.IntN(len(values))]
		}
		s := Scaling(a, rng.Int64N(3), cfg.Autoscaler)
		if !(s.Target >= config.MinTarget) || s.PanicWindow < time.Second || s.PanicWindow > s.Window || s.MinScale < 0 ||
			s.InitialScale < 1 || s.MaxScale > 0 && max(s.MinScale, s.InitialScale, s.ActivationScale) > s.MaxScale {
			t.Fatalf("Scaling(%q) = %+v", a, s)
		}
		if r := Rollout(a, cfg.Network); r.MaxSurge == noPods && r.MaxUnavailable == noPods || !(r.MaxErrorRate >= 0 && r.MaxErrorRate < 1) {
			t.Fatalf("Rollout(%q) = %+v", a, r)
		}
	}
}
