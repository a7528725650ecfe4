// Package gc deletes the Revisions that no Route has led to for a while, as config-gc says.
//
// Another controller owns a Configuration's status, so this one opts out of status updates and with
// them of the bump of observedGeneration.
package gc

import (
	"context"

	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/config/live"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/serving/routed"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/client/injection/client"
	configurationinformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/configuration"
	revisioninformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/revision"
	routeinformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route"
	serviceinformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/service"
	configurationreconciler "ebbtide.dev/serving/pkg/client/injection/reconciler/serving/v1/configuration"
)

// NewController returns the controller that collects each Configuration's old Revisions.
func NewController(ctx context.Context, configMaps configmap.Watcher) *controller.Impl {
	configurations, revisions, services := configurationinformer.Get(ctx), revisioninformer.Get(ctx), serviceinformer.Get(ctx)
	r := &collector{
		client:    client.Get(ctx).ServingV1(),
		services:  services.Lister(),
		revisions: watch.ByLabel[*v1.Revision](revisions, keys.Configuration),
		routes:    routed.NewRoutes(ctx),
	}
	impl := reconcile.Wrap(ctx, configurations, configurationreconciler.NewImpl(ctx, r, func(impl *controller.Impl) controller.Options {
		store := live.NewStore(ctx, configMaps, func(name string) {
			if name == config.GCName {
				impl.GlobalResync(configurations.Informer())
			}
		})
		return controller.Options{SkipStatusUpdates: true, AgentName: "revision-gc", ConfigStore: store}
	}))

	watch.SameName(configurations, impl)
	watch.SameName(services, impl)
	watch.Label(revisions, keys.Configuration, impl)
	watch.Each(routeinformer.Get(ctx), func(route *v1.Route) {
		for _, name := range routed.Named(route) {
			if revision, err := revisions.Lister().Revisions(route.Namespace).Get(name); err == nil {
				watch.Enqueue(impl, route.Namespace, revision.Labels[keys.Configuration])
			}
		}
	})
	return impl
}
