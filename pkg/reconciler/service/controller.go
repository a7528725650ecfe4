// Package service keeps a Service's Configuration and Route in step with it, and sums up their status.
package service

import (
	"context"

	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/api/statuscas"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/client/injection/client"
	configurationinformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/configuration"
	revisioninformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/revision"
	routeinformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route"
	serviceinformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/service"
	servicereconciler "ebbtide.dev/serving/pkg/client/injection/reconciler/serving/v1/service"
)

// NewController returns the controller of Services.
func NewController(ctx context.Context, _ configmap.Watcher) *controller.Impl {
	configurations, routes, revisions := configurationinformer.Get(ctx), routeinformer.Get(ctx), revisioninformer.Get(ctx)
	r := &reconciler{
		client:         client.Get(ctx).ServingV1(),
		configurations: configurations.Lister(),
		routes:         routes.Lister(),
		revisions:      watch.ByLabel[*v1.Revision](revisions, keys.Configuration),
	}
	impl := reconcile.Wrap(ctx, serviceinformer.Get(ctx), servicereconciler.NewImpl(statuscas.With(ctx), r))

	watch.SameName(serviceinformer.Get(ctx), impl)
	// Watch by name, not by owner, so that a Service also learns when another object stops holding that name.
	watch.SameName(configurations, impl)
	watch.SameName(routes, impl)
	watch.Each(revisions, func(revision *v1.Revision) {
		if name := revision.Labels[keys.Configuration]; r.hasOrphanedRoute(revision.Namespace, name) {
			watch.Enqueue(impl, revision.Namespace, name)
		}
	})
	return impl
}
