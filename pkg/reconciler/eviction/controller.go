// Package eviction holds back the eviction of a Revision's pod until another serves in its place and it
// has drained. The KPA starts the replacement, and cancels an eviction that is abandoned.
package eviction

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/util/cache"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	podinformer "knative.dev/pkg/client/injection/kube/informers/core/v1/pod/filtered"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/nodes"
	"ebbtide.dev/serving/internal/kube/trust"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/drain"
	painformer "ebbtide.dev/serving/pkg/client/injection/informers/autoscaling/v1alpha1/podautoscaler"
)

const configurationName = "eviction.webhook.ebbtide.dev"

// NewController returns the controller through which sharedmain serves the eviction webhook.
func NewController(ctx context.Context, _ configmap.Watcher) *controller.Impl {
	return trust.NewController(ctx, configurationName, newGuard(ctx))
}

func newGuard(ctx context.Context) *guard {
	pods := podinformer.Get(ctx, keys.RevisionUID)
	return &guard{
		kube:        kubeclient.Get(ctx),
		pods:        pods.Lister(),
		byRevision:  watch.ByLabel[*corev1.Pod](pods, keys.RevisionUID),
		autoscalers: painformer.Get(ctx).Lister(),
		observer:    drain.Observer{Gateways: report.AggregatorFrom(ctx), IsNodeLost: nodes.Get(ctx).IsLost},
		firstAsked:  cache.NewExpiring(),
	}
}
