// Package kpa scales a Revision with its load, down to zero and back, replaces its unhealthy
// pods, keeps an idle pod on standby if asked to, and drains each pod before it goes.
package kpa

import (
	"cmp"
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	deploymentinformer "knative.dev/pkg/client/injection/kube/informers/apps/v1/deployment/filtered"
	podinformer "knative.dev/pkg/client/injection/kube/informers/core/v1/pod/filtered"
	serviceinformer "knative.dev/pkg/client/injection/kube/informers/core/v1/service"
	sliceinformer "knative.dev/pkg/client/injection/kube/informers/discovery/v1/endpointslice/filtered"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"

	"ebbtide.dev/serving/internal/api/config/live"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/api/statuscas"
	"ebbtide.dev/serving/internal/kube/nodes"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/autoscaler"
	"ebbtide.dev/serving/internal/serving/drain"
	"ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	"ebbtide.dev/serving/pkg/client/injection/client"
	painformer "ebbtide.dev/serving/pkg/client/injection/informers/autoscaling/v1alpha1/podautoscaler"
	sksinformer "ebbtide.dev/serving/pkg/client/injection/informers/networking/v1alpha1/serverlessservice"
	pareconciler "ebbtide.dev/serving/pkg/client/injection/reconciler/autoscaling/v1alpha1/podautoscaler"
)

// leadersTurn is how long the other controller replicas wait before they wake a Revision themselves. If all
// tried at once, the losers' calls would slow the API server just when a request is waiting for it.
const leadersTurn = 200 * time.Millisecond

// NewController returns the controller of PodAutoscalers of the KPA class.
func NewController(ctx context.Context, configMaps configmap.Watcher) *controller.Impl {
	autoscalers, serverless := painformer.Get(ctx), sksinformer.Get(ctx)
	services, slices := serviceinformer.Get(ctx), sliceinformer.Get(ctx, keys.RevisionUID)
	deployments, pods := deploymentinformer.Get(ctx, keys.RevisionUID), podinformer.Get(ctx, keys.RevisionUID)

	r := &reconciler{
		kube:        kubeclient.Get(ctx),
		client:      client.Get(ctx).AutoscalingV1alpha1(),
		deployments: deployments.Lister(),
		serverless:  serverless.Lister(),
		services:    services.Lister(),
		slices:      watch.ByLabel[*discoveryv1.EndpointSlice](slices, discoveryv1.LabelServiceName),
		pods:        watch.ByLabel[*corev1.Pod](pods, keys.RevisionUID),
		observer:    drain.Observer{Gateways: report.AggregatorFrom(ctx), IsNodeLost: nodes.Get(ctx).IsLost},
		reports:     report.AggregatorFrom(ctx),
	}
	var store *live.Store
	var leads leader
	impl := reconcile.Wrap(ctx, autoscalers, pareconciler.NewImpl(statuscas.With(ctx), r, keys.ClassKPA, func(impl *controller.Impl) controller.Options {
		store = live.NewStore(ctx, configMaps, func(string) { impl.GlobalResync(autoscalers.Informer()) })
		leads = impl.Reconciler.(leader)
		r.publishDecisions(ctx, leads)
		return controller.Options{ConfigStore: store}
	}))

	watch.SameName(autoscalers, impl)
	watch.SameName(serverless, impl)
	watch.Label(deployments, keys.Revision, impl)
	watch.Label(pods, keys.Revision, impl)
	// Ready pods are counted from the private Service. Only the first of them changes anything else
	// that is watched, so without these two a Revision with a min-scale could wait for ever.
	watch.Label(services, keys.Revision, impl)
	watch.Label(slices, keys.Revision, impl)
	enqueueOwner := func(pod *corev1.Pod) { watch.Enqueue(impl, pod.Namespace, pod.Labels[keys.Revision]) }
	nodes.Get(ctx).WatchPods(pods, enqueueOwner)

	byRevision := watch.NewIndex(autoscalers, "revision", func(pa *v1alpha1.PodAutoscaler) []string { return []string{string(revisionUID(pa))} })
	podsByUID := watch.ByUID[*corev1.Pod](pods)
	r.reports.Watch(report.Watcher{
		Members: func() { watch.EnqueueIf(autoscalers, impl, r.dependsOnMembers) },
		Pod: func(uid types.UID) {
			for _, pod := range podsByUID.Get(string(uid)) {
				enqueueOwner(pod)
			}
		},
		// Every replica keeps the windows, so that a new leader has them warm.
		Revision: func(uid types.UID, before, after report.Revision) {
			found := byRevision.Get(string(uid))
			var window time.Duration
			for _, pa := range found {
				window = max(window, settingsOf(pa, store.Load()).Window)
			}
			r.history.Record(string(uid), time.Now(), loadOf(after), cmp.Or(window, store.Load().Autoscaler.StableWindow))

			// Only the start of load needs a pass from here. While there is load, each pass requeues itself.
			if loadOf(before) == (autoscaler.Load{}) && loadOf(after) != (autoscaler.Load{}) || before.Held == 0 && after.Held > 0 {
				for _, pa := range found {
					if leads.IsLeaderFor(nameOf(pa)) {
						impl.Enqueue(pa)
					} else {
						impl.EnqueueAfter(pa, leadersTurn)
					}
				}
			}
		},
	})
	return impl
}

// dependsOnMembers reports whether a PodAutoscaler has anything to scale down or drain, which waits for every gateway.
func (r *reconciler) dependsOnMembers(pa *v1alpha1.PodAutoscaler) bool {
	deployment, _ := r.deployments.Deployments(pa.Namespace).Get(pa.Spec.ScaleTargetRef.Name)
	return deployment != nil && ptr.Deref(deployment.Spec.Replicas, 1) > 0 || len(r.pods.Get(watch.Key(pa.Namespace, string(revisionUID(pa))))) > 0
}

// loadOf counts a held request from its arrival, when the mean over the last second does not yet.
func loadOf(revision report.Revision) autoscaler.Load {
	return autoscaler.Load{Concurrency: max(revision.Concurrency, float64(revision.Held)), Requests: revision.Requests}
}

func revisionUID(pa *v1alpha1.PodAutoscaler) types.UID { return types.UID(pa.Labels[keys.RevisionUID]) }
