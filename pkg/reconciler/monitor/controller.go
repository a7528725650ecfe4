// Package monitor publishes the state of objects as metrics. Every replica knows every object, but only one may
// report it. So this is a controller, which writes nothing, just to take part in leader election.
package monitor

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	podinformer "knative.dev/pkg/client/injection/kube/informers/core/v1/pod/filtered"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/metrics"
	"ebbtide.dev/serving/internal/metrics/blocked"
	"ebbtide.dev/serving/internal/protocol/report"
	painformer "ebbtide.dev/serving/pkg/client/injection/informers/autoscaling/v1alpha1/podautoscaler"
	configurationinformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/configuration"
	revisioninformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/revision"
	routeinformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route"
	serviceinformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/service"
	mappinginformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1beta1/domainmapping"
	autoscalinglisters "ebbtide.dev/serving/pkg/client/listers/autoscaling/v1alpha1"
)

var gateways = metrics.Gauge("ebbtide_controller_gateways", "Gateways that this controller replica has heard from lately.")

type monitor struct {
	reconciler.LeaderAwareFuncs

	autoscalers autoscalinglisters.PodAutoscalerLister
	pods        watch.Index[*corev1.Pod]
	reports     *report.Aggregator
	usage       *usage
}

// NewController publishes the metrics until ctx ends.
func NewController(ctx context.Context, _ configmap.Watcher) *controller.Impl {
	return new(monitor).start(ctx)
}

func (m *monitor) start(ctx context.Context) *controller.Impl {
	m.autoscalers, m.reports = painformer.Get(ctx).Lister(), report.AggregatorFrom(ctx)
	m.pods = watch.ByLabel[*corev1.Pod](podinformer.Get(ctx, keys.RevisionUID), keys.RevisionUID)
	m.usage = newUsage(podinformer.Get(ctx, keys.RevisionUID), painformer.Get(ctx), m.IsLeaderFor)
	blocked.Publish(ctx, m, map[string]watch.Informer{
		"Service":       serviceinformer.Get(ctx),
		"Configuration": configurationinformer.Get(ctx),
		"Revision":      revisioninformer.Get(ctx),
		"Route":         routeinformer.Get(ctx),
		"DomainMapping": mappinginformer.Get(ctx),
	})
	metrics.Publish(ctx, m.write)
	metrics.PublishLegacy(ctx, m.writeLegacyPods)
	return reconcile.Singleton{Name: "monitor", Leadership: &m.LeaderAwareFuncs}.Build(ctx)
}

func (m *monitor) write(sink metrics.Sink) {
	m.writePods(sink)
	m.usage.write(sink)
	sink.Value(gateways, float64(len(m.reports.Members())))
}
