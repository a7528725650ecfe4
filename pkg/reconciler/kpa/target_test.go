package kpa

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/serving/autoscaler"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

func TestChooseTarget(t *testing.T) {
	const yes, no, unknown = corev1.ConditionTrue, corev1.ConditionFalse, corev1.ConditionUnknown
	since := func(status corev1.ConditionStatus, ago time.Duration) *apis.Condition {
		return &apis.Condition{Status: status, LastTransitionTime: apis.VolatileTime{Inner: rt.Ago(ago)}}
	}
	type given struct {
		situation
		autoscaler.Scalable
	}
	type outcome struct {
		pods        int32
		active      corev1.ConditionStatus
		initialized bool
		recheck     time.Duration
	}
	// Each row starts from one ready pod that has been active for an hour and has no demand.
	for _, tc := range []struct {
		name string
		edit func(*given)
		want outcome
	}{
		{"follows the demand", func(s *given) { s.demand = 5 }, outcome{5, yes, true, 0}},
		{"up to max-scale", func(s *given) { s.demand, s.Settings.MaxScale = 5, 3 }, outcome{3, yes, true, 0}},
		{"is queued below min-scale", func(s *given) { s.Settings.MinScale = 4 }, outcome{4, unknown, true, 0}},
		{"min-scale is part of the launch", func(s *given) { s.Settings.MinScale, s.ready, s.WasInitialized = 4, 3, false }, outcome{4, unknown, false, 0}},
		{"initial-scale holds until reached", func(s *given) { s.Settings.InitialScale, s.WasInitialized = 3, false }, outcome{3, unknown, false, 0}},
		{"and no longer", func(s *given) { s.Settings.InitialScale, s.demand = 3, 1 }, outcome{1, yes, true, 0}},
		{"initial-scale 0 needs no pod", func(s *given) {
			s.Settings.InitialScale, s.replicas, s.ready, s.WasInitialized, s.active = 0, 0, 0, false, since(unknown, 0)
		}, outcome{0, no, true, 0}},
		{"a minimum from the spec counts", func(s *given) { s.Spec.MinPods, s.ready = 2, 2 }, outcome{2, yes, true, 0}},
		{"a quota overrides every minimum", func(s *given) { s.Settings.MinScale, s.Spec.MinPods, s.Spec.MaxPods = 4, 4, ptr.To[int32](1) }, outcome{1, yes, true, 0}},
		{"min-scale ends with the last Route", func(s *given) {
			s.Settings.MinScale, s.Spec.Reachability = 4, v1alpha1.ReachabilityUnreachable
		}, outcome{1, no, true, 0}},
		{"scale to zero can be off", func(s *given) { s.KeepOne = true }, outcome{1, yes, true, 0}},
		{"a start is seen through", func(s *given) { s.ready, s.active = 0, since(unknown, time.Hour) }, outcome{1, unknown, true, time.Minute}},
		{"the last pod stays for a window", func(s *given) { s.active = since(yes, 45*time.Second) }, outcome{1, yes, true, 15 * time.Second}},
		{"then turns inactive", func(*given) {}, outcome{1, no, true, 0}},
		{"waits out a grace period that is longer than the window", func(s *given) {
			s.Settings.Window, s.active = 6*time.Second, since(no, 20*time.Second)
		}, outcome{1, no, true, 4 * time.Second}},
		{"or a longer retention", func(s *given) { s.active, s.Settings.Retention = since(no, 40*time.Second), time.Minute }, outcome{1, no, true, 20 * time.Second}},
		{"and goes", func(s *given) { s.active = since(no, 0) }, outcome{0, no, true, 0}},
		{"a replacement does not take a pod's place while a gateway is unheard", func(s *given) {
			s.replicas, s.ready, s.lastTarget, s.surge, s.allHeard = 6, 6, 6, 1, false
		}, outcome{6, yes, true, 0}},
		{"nothing goes while a gateway is unheard", func(s *given) { s.replicas, s.ready, s.allHeard = 6, 6, false }, outcome{6, yes, true, 0}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			cfg := config.Default().Autoscaler
			s := given{
				situation{now: rt.Now, gracePeriod: cfg.ScaleToZeroGracePeriod, replicas: 1, ready: 1, active: since(yes, time.Hour), allHeard: true},
				autoscaler.Scalable{Settings: annotations.Scaling(nil, 0, cfg), WasInitialized: true},
			}
			tc.edit(&s)
			s.ReadyPods, s.settings, s.routed = s.ready, s.Settings, s.Spec.Reachability != v1alpha1.ReachabilityUnreachable
			s.limits = autoscaler.ScaleLimits(s.Scalable)
			target := chooseTarget(s.situation)
			if got := (outcome{target.pods, target.active.Status, s.limits.Initialized, target.recheck}); got != tc.want {
				t.Errorf("chooseTarget() = %+v, want %+v", got, tc.want)
			}
		})
	}
}
