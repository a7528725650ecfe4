package status

import (
	"context"
	"errors"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/tools/cache"

	"ebbtide.dev/serving/internal/cli/cluster"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
	servinginformers "ebbtide.dev/serving/pkg/client/informers/externalversions/serving/v1"
	zonesinformers "ebbtide.dev/serving/pkg/client/informers/externalversions/zones/v1alpha1"
)

// Watch calls show with all the rows, at the start and after each change, until show returns false or ctx ends. It
// retries after a lost connection, but fails if access is refused.
func Watch(ctx context.Context, client cluster.Client, q Query, show func([]Row) bool) error {
	ctx, stop := context.WithCancelCause(ctx)
	defer stop(nil)

	changed := make(chan struct{}, 1)
	notify := func(any) {
		select {
		case changed <- struct{}{}:
		default:
		}
	}
	var synced []cache.InformerSynced
	start := func(wanted bool, informer cache.SharedIndexInformer) cache.Store {
		if wanted {
			_, handlerErr := informer.AddEventHandler(cache.ResourceEventHandlerFuncs{AddFunc: notify, UpdateFunc: func(_, obj any) { notify(obj) }, DeleteFunc: notify})
			if err := errors.Join(handlerErr, informer.SetWatchErrorHandler(func(_ *cache.Reflector, err error) {
				if cluster.IsMissingOrForbidden(err) || apierrors.IsUnauthorized(err) {
					stop(err)
				}
			})); err != nil {
				stop(err)
			}
			synced = append(synced, informer.HasSynced)
			go informer.RunWithContext(ctx)
		}
		return informer.GetStore()
	}
	api, namespace := client.Ebbtide, client.Namespace
	services := start(q.services, servinginformers.NewFilteredServiceInformer(api, namespace, 0, nil, selecting(q.own)))
	routes := start(q.services, servinginformers.NewFilteredRouteInformer(api, namespace, 0, nil, selecting(q.own)))
	revisions := start(q.services, servinginformers.NewFilteredRevisionInformer(api, namespace, 0, nil, selecting(q.children)))
	groups := start(q.groups, zonesinformers.NewFilteredRolloutGroupInformer(api, namespace, 0, nil, selecting(q.own)))
	var entrances []cache.Store
	for _, kind := range q.entrances {
		entrances = append(entrances, start(true, newEntranceInformer(client, kind, q)))
	}
	if !cache.WaitForCacheSync(ctx.Done(), synced...) {
		return context.Cause(ctx)
	}

	for show(objects{
		stored[v1.Service](services), stored[v1.Route](routes), stored[v1.Revision](revisions), stored[v1alpha1.RolloutGroup](groups),
		stored[unstructured.Unstructured](entrances...),
	}.rows(q)) {
		select {
		case <-changed:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
	return nil
}

func selecting(want metav1.ListOptions) func(*metav1.ListOptions) {
	return func(options *metav1.ListOptions) {
		options.FieldSelector, options.LabelSelector = want.FieldSelector, want.LabelSelector
		// An informer's first list takes any cached state, which may show the Ready from before the user's change.
		if options.ResourceVersion == "0" {
			options.ResourceVersion = ""
		}
	}
}

func stored[T any](stores ...cache.Store) []*T {
	var all []*T
	for _, store := range stores {
		for _, obj := range store.List() {
			all = append(all, obj.(*T))
		}
	}
	return all
}
