// Package members keeps a report stream open to every gateway pod, on every controller replica, and
// has the leader keep the Secret that secures those streams.
package members

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	coreinformers "k8s.io/client-go/informers/core/v1"
	corelisters "k8s.io/client-go/listers/core/v1"
	"k8s.io/client-go/tools/cache"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/logging"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/nodes"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/protocol/report"
)

// NewController feeds report.AggregatorFrom(ctx) until ctx ends.
func NewController(ctx context.Context, _ configmap.Watcher) *controller.Impl {
	kube, namespace := kubeclient.Get(ctx), system.Namespace()
	logger := logging.FromContext(ctx).Named("members")

	// Injected informers cannot be narrowed to one namespace and selector.
	pods := coreinformers.NewFilteredPodInformer(kube, namespace, 0, cache.Indexers{}, func(o *metav1.ListOptions) {
		o.LabelSelector = keys.GatewayPods
	})
	secrets := coreinformers.NewFilteredSecretInformer(kube, namespace, 0, cache.Indexers{}, func(o *metav1.ListOptions) {
		o.FieldSelector = "metadata.name=" + report.IdentitySecret
	})

	r := &Reconciler{
		key:     types.NamespacedName{Namespace: namespace, Name: report.IdentitySecret},
		kube:    kube,
		pods:    corelisters.NewPodLister(pods.GetIndexer()),
		secrets: corelisters.NewSecretLister(secrets.GetIndexer()),
		synced:  func() bool { return pods.HasSynced() && secrets.HasSynced() },
		nodes:   nodes.Get(ctx),
		streams: newStreams(ctx, report.AggregatorFrom(ctx), logger),
	}
	impl := reconcile.Singleton{
		Name: "members", Key: r.key, Leadership: &r.LeaderAwareFuncs,
		OnEveryReplica: func(ctx context.Context) error { return r.Reconcile(ctx, r.key.String()) },
	}.Build(ctx)

	r.nodes.OnChange(func(string) { impl.EnqueueKey(r.key) })
	for _, informer := range []cache.SharedIndexInformer{pods, secrets} {
		if _, err := informer.AddEventHandler(controller.HandleAll(impl.EnqueueSentinel(r.key))); err != nil {
			logger.Panicw("Cannot watch the gateways", "error", err)
		}
		go informer.RunWithContext(ctx)
	}
	go func() {
		if cache.WaitForCacheSync(ctx.Done(), r.synced) {
			impl.EnqueueKey(r.key)
		}
	}()
	return impl
}
