// Package route resolves a Route's targets, rolls traffic between them, and stores the result for
// gateways to serve.
package route

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	kubeclient "knative.dev/pkg/client/injection/kube/client"
	deploymentinformer "knative.dev/pkg/client/injection/kube/informers/apps/v1/deployment/filtered"
	podinformer "knative.dev/pkg/client/injection/kube/informers/core/v1/pod/filtered"
	serviceinformer "knative.dev/pkg/client/injection/kube/informers/core/v1/service"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	pkgreconciler "knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config/live"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/api/statuscas"
	"ebbtide.dev/serving/internal/kube/nodes"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/hostclaim"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/autoscaler"
	"ebbtide.dev/serving/internal/serving/certificates"
	"ebbtide.dev/serving/internal/serving/hosts"
	"ebbtide.dev/serving/internal/serving/rollout"
	"ebbtide.dev/serving/internal/serving/routed"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/client/injection/client"
	painformer "ebbtide.dev/serving/pkg/client/injection/informers/autoscaling/v1alpha1/podautoscaler"
	configurationinformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/configuration"
	revisioninformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/revision"
	routeinformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route"
	routereconciler "ebbtide.dev/serving/pkg/client/injection/reconciler/serving/v1/route"
)

// NewController returns the controller of Routes.
func NewController(ctx context.Context, configMaps configmap.Watcher) *controller.Impl {
	routes, configurations, revisions := routeinformer.Get(ctx), configurationinformer.Get(ctx), revisioninformer.Get(ctx)
	services, autoscalers := serviceinformer.Get(ctx), painformer.Get(ctx)
	deployments, pods := deploymentinformer.Get(ctx, keys.RevisionUID), podinformer.Get(ctx, keys.RevisionUID)

	r := &reconciler{
		kube:            kubeclient.Get(ctx),
		client:          client.Get(ctx),
		configurations:  configurations.Lister(),
		revisions:       revisions.Lister(),
		services:        services.Lister(),
		routes:          routed.NewRoutes(ctx),
		routeLister:     routes.Lister(),
		servicesByRoute: watch.ByLabel[*corev1.Service](services, keys.Route),
		byConfiguration: newByConfiguration(revisions, autoscalers, deployments, pods),
		nodes:           nodes.Get(ctx),
		reports:         report.AggregatorFrom(ctx),
	}
	impl := reconcile.Wrap(ctx, routes, routereconciler.NewImpl(statuscas.With(ctx), r, func(impl *controller.Impl) controller.Options {
		return controller.Options{
			ConfigStore: live.NewStore(ctx, configMaps, func(string) { impl.GlobalResync(routes.Informer()) }),
			PromoteFunc: func(pkgreconciler.Bucket) { r.leadingSince.Store(new(time.Now())) },
		}
	}))
	r.claims = hosts.NewClaims(ctx, hostclaim.Route, impl.EnqueueKey)
	r.certificates = certificates.NewProvisioner(ctx, v1.SchemeGroupVersion.WithKind("Route"), impl.EnqueueKey, func() { impl.GlobalResync(routes.Informer()) })
	enqueue := func(found []*v1.Route) {
		for _, route := range found {
			impl.Enqueue(route)
		}
	}

	watch.SameName(routes, impl)
	watch.Label(services, keys.Route, impl)
	asking := watch.NewIndex(routes, "auth-service", authServiceOf)
	for _, informer := range []watch.Informer{routes, services} {
		watch.Each(informer, func(obj metav1.Object) { enqueue(asking.Get(watch.Key(obj.GetNamespace(), obj.GetName()))) })
	}
	watch.Each(configurations, func(c *v1.Configuration) { enqueue(r.routes.Following(c.Namespace, c.Name)) })
	watch.Each(revisions, func(revision *v1.Revision) { enqueue(r.routes.Concerning(revision)) })

	// Only Rolling and Recreate count pods.
	enqueueCounting := func(obj metav1.Object) {
		configuration := obj.GetLabels()[keys.Configuration]
		for _, route := range r.routes.Following(obj.GetNamespace(), configuration) {
			if state := routed.RolloutOf(route, configuration); state == nil || state.Exclusive {
				impl.Enqueue(route)
			}
		}
	}
	for _, informer := range []watch.Informer{autoscalers, deployments, pods} {
		watch.Each(informer, enqueueCounting)
	}
	r.nodes.WatchPods(pods, func(pod *corev1.Pod) { enqueueCounting(pod) })

	byUID := watch.ByUID[*v1.Route](routes)
	r.reports.Watch(report.Watcher{
		Route: func(uid types.UID) {
			for _, route := range byUID.Get(string(uid)) {
				if r.dependsOnGateways(route) {
					impl.Enqueue(route)
				}
			}
		},
		Members: func() { watch.EnqueueIf(routes, impl, r.dependsOnGateways) },
		Revision: func(uid types.UID, _, after report.Revision) {
			r.history.Record(string(uid), time.Now(), autoscaler.Load(after.Load), 2*rollout.ErrorWindow)
		},
	})
	return impl
}

// dependsOnGateways reports whether the gateways' present state may change a Route's status. Once all of them have
// served the Route, only the loss of the last one does that, or one that cannot enforce its policy.
func (r *reconciler) dependsOnGateways(route *v1.Route) bool {
	if !conditions.Current(route, v1.RouteConditionIngressReady).IsTrue() || hosts.NoGateway(r.reports) {
		return true
	}
	routing := route.Status.Routing
	return routing != nil && routing.Policy != nil && !hosts.Enforced(r.reports).IsTrue()
}
