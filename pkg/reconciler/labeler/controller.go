// Package labeler records on Revisions and Configurations which Routes lead to them, and sets a Revision's
// routingState label and rejected annotation. All are derived from the Routes that exist, so a deleted Route needs no finalizer.
//
// Each kind has another controller that owns its status, so these two opt out of status updates and
// with them of the bump of observedGeneration.
package labeler

import (
	"context"

	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/serving/routed"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/client/injection/client"
	configurationinformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/configuration"
	revisioninformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/revision"
	routeinformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route"
	configurationreconciler "ebbtide.dev/serving/pkg/client/injection/reconciler/serving/v1/configuration"
	revisionreconciler "ebbtide.dev/serving/pkg/client/injection/reconciler/serving/v1/revision"
)

func withoutStatus(*controller.Impl) controller.Options {
	return controller.Options{SkipStatusUpdates: true, AgentName: "labeler"}
}

// NewRevisionController returns the controller that labels Revisions.
func NewRevisionController(ctx context.Context, _ configmap.Watcher) *controller.Impl {
	revisions, routes := revisioninformer.Get(ctx), routeinformer.Get(ctx)
	impl := reconcile.Wrap(ctx, revisions, revisionreconciler.NewImpl(ctx, &revisionLabeler{
		client:         client.Get(ctx).ServingV1(),
		configurations: configurationinformer.Get(ctx).Lister(),
		routes:         routes.Lister(),
		index:          routed.NewRoutes(ctx),
	}, withoutStatus))

	watch.SameName(revisions, impl)
	routed.WatchRevisions(ctx, func(namespace string, names ...string) { watch.Enqueue(impl, namespace, names...) })

	// The annotation can still list a Route that no longer mentions the Revision, so we watch those Routes too.
	listing := watch.NewIndex(revisions, "routes", func(revision *v1.Revision) []string {
		var routes []string
		for _, route := range routesOn(revision) {
			routes = append(routes, watch.Key(revision.Namespace, route))
		}
		return routes
	})
	watch.Each(routes, func(route *v1.Route) {
		for _, revision := range listing.Get(watch.Key(route.Namespace, route.Name)) {
			impl.Enqueue(revision)
		}
	})
	return impl
}

// NewConfigurationController returns the controller that labels Configurations.
func NewConfigurationController(ctx context.Context, _ configmap.Watcher) *controller.Impl {
	revisions, routes := revisioninformer.Get(ctx), routeinformer.Get(ctx)
	impl := reconcile.Wrap(ctx, configurationinformer.Get(ctx), configurationreconciler.NewImpl(ctx, &configurationLabeler{
		client:    client.Get(ctx).ServingV1(),
		revisions: watch.ByLabel[*v1.Revision](revisions, keys.Configuration),
		index:     routed.NewRoutes(ctx),
	}, withoutStatus))

	watch.SameName(configurationinformer.Get(ctx), impl)
	watch.Label(revisions, keys.Configuration, impl)
	watch.Each(routes, func(route *v1.Route) { watch.Enqueue(impl, route.Namespace, routed.Followed(route)...) })
	return impl
}
