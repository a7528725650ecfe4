package kpa

import (
	"testing"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/apis"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/config"
	rt "ebbtide.dev/serving/internal/serving/reconcilertest"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

func TestChooseTarget(t *testing.T) {
	const yes, no, unknown = corev1.ConditionTrue, corev1.ConditionFalse, corev1.ConditionUnknown
	since := func(status corev1.ConditionStatus, ago time.Duration) *apis.Condition {
		return &apis.Condition{Status: status, LastTransitionTime: apis.VolatileTime{Inner: rt.Ago(ago)}}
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
		edit func(*situation)
		want outcome
	}{
		{"follows the demand", func(s *situation) { s.demand = 5 }, outcome{5, yes, true, 0}},
		{"up to max-scale", func(s *situation) { s.demand, s.settings.MaxScale = 5, 3 }, outcome{3, yes, true, 0}},
		{"is queued below min-scale", func(s *situation) { s.settings.MinScale = 4 }, outcome{4, unknown, true, 0}},
		{"min-scale is part of the launch", func(s *situation) { s.settings.MinScale, s.ready, s.initialized = 4, 3, false }, outcome{4, unknown, false, 0}},
		{"initial-scale holds until reached", func(s *situation) { s.settings.InitialScale, s.initialized = 3, false }, outcome{3, unknown, false, 0}},
		{"and no longer", func(s *situation) { s.settings.InitialScale, s.demand = 3, 1 }, outcome{1, yes, true, 0}},
		{"initial-scale 0 needs no pod", func(s *situation) {
			s.settings.InitialScale, s.replicas, s.ready, s.initialized, s.active = 0, 0, 0, false, since(unknown, 0)
		}, outcome{0, no, true, 0}},
		{"a floor from the spec counts", func(s *situation) { s.spec.MinPods, s.ready = 2, 2 }, outcome{2, yes, true, 0}},
		{"a cap overrides every floor", func(s *situation) { s.settings.MinScale, s.spec.MinPods, s.spec.MaxPods = 4, 4, ptr.To[int32](1) }, outcome{1, yes, true, 0}},
		{"min-scale ends with the last Route", func(s *situation) {
			s.settings.MinScale, s.spec.Reachability = 4, v1alpha1.ReachabilityUnreachable
		}, outcome{1, no, true, 0}},
		{"scale to zero can be off", func(s *situation) { s.config.EnableScaleToZero = false }, outcome{1, yes, true, 0}},
		{"a start is seen through", func(s *situation) { s.ready, s.active = 0, since(unknown, time.Hour) }, outcome{1, unknown, true, time.Minute}},
		{"the last pod stays for a window", func(s *situation) { s.active = since(yes, 45*time.Second) }, outcome{1, yes, true, 15 * time.Second}},
		{"then turns inactive", func(*situation) {}, outcome{1, no, true, 0}},
		{"waits out a grace period that is longer than the window", func(s *situation) {
			s.settings.Window, s.active = 6*time.Second, since(no, 20*time.Second)
		}, outcome{1, no, true, 4 * time.Second}},
		{"or a longer retention", func(s *situation) { s.active, s.settings.Retention = since(no, 40*time.Second), time.Minute }, outcome{1, no, true, 20 * time.Second}},
		{"and goes", func(s *situation) { s.active = since(no, 0) }, outcome{0, no, true, 0}},
		{"nothing goes while a gateway is unheard", func(s *situation) { s.replicas, s.ready, s.allHeard = 6, 6, false }, outcome{6, yes, true, 0}},
	} {
		t.Run(tc.name, func(t *testing.T) {
			cfg := config.Default().Autoscaler
			s := situation{now: rt.Now, config: cfg, settings: annotations.Scaling(nil, 0, cfg),
				replicas: 1, ready: 1, active: since(yes, time.Hour), initialized: true, allHeard: true}
			tc.edit(&s)
			target := chooseTarget(s)
			if got := (outcome{target.pods, target.active.Status, target.initialized, target.recheck}); got != tc.want {
				t.Errorf("chooseTarget() = %+v, want %+v", got, tc.want)
			}
		})
	}
}
