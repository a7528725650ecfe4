package kpa

import (
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/api/annotations"
	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/metrics"
	"ebbtide.dev/serving/internal/serving/autoscaler"
	"ebbtide.dev/serving/internal/serving/drain"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
)

// decider is what one PodAutoscaler keeps in memory between passes.
type decider struct {
	uid types.UID
	*autoscaler.Decider
	settling drain.Settling
	refused  refusedGrowth
	// last is for scrapes, and is nil until the first decision.
	last atomic.Pointer[lastDecision]
}

func policyOf(pa *v1alpha1.PodAutoscaler, settings annotations.ScalingSettings, cfg *config.Autoscaler) autoscaler.Policy {
	policy := autoscaler.Policy{
		Target:          settings.Target,
		UpRate:          cfg.MaxScaleUpRate,
		Window:          settings.Window,
		PanicThreshold:  settings.PanicThreshold,
		ActivationScale: settings.ActivationScale,
	}
	if pa.Spec.Reachability != v1alpha1.ReachabilityUnreachable {
		policy.DownRate, policy.ScaleDownDelay = cfg.MaxScaleDownRate, settings.ScaleDownDelay
	}
	return policy
}

// measure returns how many pods the load calls for, and when to measure again, or 0.
func (r *reconciler) measure(d *decider, pa *v1alpha1.PodAutoscaler, settings annotations.ScalingSettings, policy autoscaler.Policy,
	ready int32, now time.Time) (int32, time.Duration) {
	mean := r.history.Mean
	if settings.Weighted {
		mean = r.history.WeightedMean
	}
	key := string(revisionUID(pa))
	stable, panicked := mean(key, now, settings.Window), mean(key, now, settings.PanicWindow)
	seen := autoscaler.Observation{Stable: stable.Concurrency, Panic: panicked.Concurrency, Ready: ready}
	if settings.Metric == annotations.MetricRPS {
		seen.Stable, seen.Panic = stable.Requests, panicked.Requests
	}
	decision := d.Decide(now, seen, policy)
	d.last.Store(&lastDecision{metrics.RevisionOf(pa), settings.Metric == annotations.MetricRPS, policy.Target, seen, decision})

	// Whatever the metric says, and however lately it came, an open request needs a pod.
	if stable != (autoscaler.Load{}) || loadOf(r.reports.Revision(revisionUID(pa))) != (autoscaler.Load{}) {
		return max(decision.Pods, settings.ActivationScale), autoscaler.Tick
	}
	if decision.Settled {
		return decision.Pods, 0
	}
	return decision.Pods, autoscaler.Tick
}

func (r *reconciler) deciderOf(pa *v1alpha1.PodAutoscaler, policy autoscaler.Policy, ready int32, now time.Time) *decider {
	if stored, ok := r.deciders.Load(nameOf(pa)); ok && stored.(*decider).uid == pa.UID {
		return stored.(*decider)
	}
	fresh := &decider{uid: pa.UID, Decider: &autoscaler.Decider{}}
	if conditions.Get(pa, conditionActive).IsTrue() {
		// Another process asked for these pods, on load that this one may not have seen.
		fresh.Decider = autoscaler.Resume(now, ready, policy)
	}
	r.deciders.Store(nameOf(pa), fresh)
	return fresh
}
