// Package revision gives a Revision its Deployment, PodAutoscaler and ServerlessService, says why its
// pods do not serve, and cuts short the long back-offs of Kubernetes once their cause has gone.
package revision

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	deploymentinformer "knative.dev/pkg/client/injection/kube/informers/apps/v1/deployment/filtered"
	podinformer "knative.dev/pkg/client/injection/kube/informers/core/v1/pod/filtered"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config/live"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/api/statuscas"
	"ebbtide.dev/serving/internal/kube/nodes"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/digests"
	"ebbtide.dev/serving/internal/serving/routed"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/client/injection/client"
	painformer "ebbtide.dev/serving/pkg/client/injection/informers/autoscaling/v1alpha1/podautoscaler"
	sksinformer "ebbtide.dev/serving/pkg/client/injection/informers/networking/v1alpha1/serverlessservice"
	configurationinformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/configuration"
	revisioninformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/revision"
	revisionreconciler "ebbtide.dev/serving/pkg/client/injection/reconciler/serving/v1/revision"
)

// NewController returns the controller of Revisions.
func NewController(ctx context.Context, configMaps configmap.Watcher) *controller.Impl {
	revisions, autoscalers, services := revisioninformer.Get(ctx), painformer.Get(ctx), sksinformer.Get(ctx)
	deployments, pods := deploymentinformer.Get(ctx, keys.RevisionUID), podinformer.Get(ctx, keys.RevisionUID)

	r := &reconciler{
		kube:           kubeclient.Get(ctx),
		client:         client.Get(ctx),
		configurations: configurationinformer.Get(ctx).Lister(),
		deployments:    deployments.Lister(),
		autoscalers:    autoscalers.Lister(),
		services:       services.Lister(),
		pods:           watch.ByLabel[*corev1.Pod](pods, keys.RevisionUID),
		routes:         routed.NewRoutes(ctx),
		nodes:          nodes.Get(ctx),
		reports:        report.AggregatorFrom(ctx),
	}
	impl := reconcile.Wrap(ctx, revisions, revisionreconciler.NewImpl(statuscas.With(ctx), r, func(impl *controller.Impl) controller.Options {
		return controller.Options{ConfigStore: live.NewStore(ctx, configMaps, func(string) { impl.GlobalResync(revisions.Informer()) })}
	}))
	r.resolver = digests.NewResolver(ctx, r.kube, impl.EnqueueKey)

	watch.SameName(revisions, impl)
	watch.SameName(autoscalers, impl)
	watch.SameName(services, impl)
	watch.Label(deployments, keys.Revision, impl)
	watch.Label(pods, keys.Revision, impl)
	r.nodes.WatchPods(pods, func(pod *corev1.Pod) { watch.Enqueue(impl, pod.Namespace, pod.Labels[keys.Revision]) })
	routed.WatchRevisions(ctx, func(namespace string, names ...string) { watch.Enqueue(impl, namespace, names...) })

	byUID := watch.ByUID[*v1.Revision](revisions)
	r.reports.Watch(report.Watcher{
		Members: func() { watch.EnqueueIf(revisions, impl, r.dependsOnMembers) },
		Revision: func(uid types.UID, before, after report.Revision) {
			for _, revision := range byUID.Get(string(uid)) {
				// The sums do not change when a second gateway reaches a pod, which a Revision may be waiting for.
				if before.Reached != after.Reached || after.Reached && !conditions.Ready(revision).IsTrue() {
					impl.Enqueue(revision)
				}
			}
		},
	})
	return impl
}

// dependsOnMembers reports whether a gateway that comes or goes may change a Revision's status. Gateways say nothing
// of a Revision with no pod, and one that is Ready with all its pods stays so while any gateway reaches it.
func (r *reconciler) dependsOnMembers(revision *v1.Revision) bool {
	ready, wanted := ptr.Deref(revision.Status.ActualReplicas, 0), ptr.Deref(revision.Status.DesiredReplicas, 0)
	if ready == 0 && len(r.podsOf(revision)) == 0 {
		return false
	}
	return !conditions.Ready(revision).IsTrue() || ready < wanted || !r.reports.Revision(revision.UID).Reached
}
