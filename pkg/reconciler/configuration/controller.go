// Package configuration makes a Revision of each version of a Configuration's template.
package configuration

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
	configurationreconciler "ebbtide.dev/serving/pkg/client/injection/reconciler/serving/v1/configuration"
	"ebbtide.dev/serving/pkg/reconciler/configuration/resources"
)

// NewController returns the controller of Configurations.
func NewController(ctx context.Context, _ configmap.Watcher) *controller.Impl {
	configurations, revisions := configurationinformer.Get(ctx), revisioninformer.Get(ctx)
	impl := reconcile.Wrap(ctx, configurations, configurationreconciler.NewImpl(statuscas.With(ctx), &reconciler{
		client:          client.Get(ctx).ServingV1(),
		revisions:       revisions.Lister(),
		byConfiguration: watch.ByLabel[*v1.Revision](revisions, keys.Configuration),
	}))

	watch.SameName(configurations, impl)
	watch.Label(revisions, keys.Configuration, impl)

	// Another Configuration's Revision may hold the name that a Configuration wants.
	wanting := watch.NewIndex(configurations, "revision", func(c *v1.Configuration) []string {
		return []string{watch.Key(c.Namespace, resources.RevisionName(c))}
	})
	watch.Each(revisions, func(revision *v1.Revision) {
		for _, configuration := range wanting.Get(watch.Key(revision.Namespace, revision.Name)) {
			impl.Enqueue(configuration)
		}
	})
	return impl
}
