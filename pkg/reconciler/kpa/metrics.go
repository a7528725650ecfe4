package kpa

import (
	"context"

	"k8s.io/apimachinery/pkg/types"

	"ebbtide.dev/serving/internal/metrics"
	"ebbtide.dev/serving/internal/serving/autoscaler"
)

// These names are Knative's.
var (
	desiredPods = revisionGauge("autoscaler_desired_pods", "Pods that the load calls for, before any bound.")
	panicMode   = revisionGauge("autoscaler_panic_mode", "1 while the autoscaler panics.")

	concurrencyGauges = loadGauges{
		stable: revisionGauge("autoscaler_stable_request_concurrency", "Mean open requests over the stable window."),
		panic:  revisionGauge("autoscaler_panic_request_concurrency", "Mean open requests over the panic window."),
		target: revisionGauge("autoscaler_target_concurrency_per_pod", "Open requests that one pod should carry."),
	}
	rpsGauges = loadGauges{
		stable: revisionGauge("autoscaler_stable_requests_per_second", "Mean request rate over the stable window."),
		panic:  revisionGauge("autoscaler_panic_requests_per_second", "Mean request rate over the panic window."),
		target: revisionGauge("autoscaler_target_requests_per_second", "Request rate that one pod should carry."),
	}
)

type loadGauges struct{ stable, panic, target *metrics.Family }

func revisionGauge(name, help string) *metrics.Family {
	return metrics.Gauge(name, help, metrics.ByRevision()...)
}

// lastDecision is a decision and its inputs.
type lastDecision struct {
	revision metrics.Revision
	byRPS    bool
	target   float64
	seen     autoscaler.Observation
	autoscaler.Decision
}

type leader interface {
	IsLeaderFor(types.NamespacedName) bool
}

func (r *reconciler) publishDecisions(ctx context.Context, l leader) {
	metrics.PublishLegacy(ctx, func(sink metrics.Sink) { r.writeDecisions(sink, l) })
}

func (r *reconciler) writeDecisions(sink metrics.Sink, l leader) {
	for name, stored := range r.deciders.Range {
		// A replica that has lost its lease keeps its deciders until their next event.
		d := stored.(*decider).last.Load()
		if d == nil || !l.IsLeaderFor(name.(types.NamespacedName)) || d.Pods == 0 && d.seen == (autoscaler.Observation{}) {
			continue
		}
		labels, gauges, panicking := d.revision.Labels(), concurrencyGauges, 0.0
		if d.byRPS {
			gauges = rpsGauges
		}
		if d.Panicking {
			panicking = 1
		}
		sink.Value(desiredPods, float64(d.Pods), labels...)
		sink.Value(panicMode, panicking, labels...)
		sink.Value(gauges.stable, d.seen.Stable, labels...)
		sink.Value(gauges.panic, d.seen.Panic, labels...)
		sink.Value(gauges.target, d.target, labels...)
	}
}
