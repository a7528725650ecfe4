package status

import (
	"context"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"

	"ebbtide.dev/serving/internal/cli/cluster"
)

// listableEntrances leaves a kind out silently. Gateway API is often absent, and the view role does not cover it.
func listableEntrances(ctx context.Context, client cluster.Client) (kinds []string) {
	for kind, resource := range cluster.EntranceKinds {
		if _, err := client.Dynamic.Resource(resource).Namespace(client.Namespace).List(ctx, metav1.ListOptions{Limit: 1}); !cluster.IsMissingOrForbidden(err) {
			kinds = append(kinds, kind)
		}
	}
	return kinds
}

func listEntrances(ctx context.Context, client cluster.Client, q Query) (all []*unstructured.Unstructured, _ error) {
	for _, kind := range q.entrances {
		list, err := client.Dynamic.Resource(cluster.EntranceKinds[kind]).Namespace(client.Namespace).List(ctx, q.own)
		if err != nil {
			return nil, fmt.Errorf("list %ss: %w", kind, err)
		}
		all = append(all, pointers(list.Items)...)
	}
	return all, nil
}

func newEntranceInformer(client cluster.Client, kind string, q Query) cache.SharedIndexInformer {
	resource, narrow := client.Dynamic.Resource(cluster.EntranceKinds[kind]).Namespace(client.Namespace), selecting(q.own)
	source := &cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
			narrow(&options)
			return resource.List(ctx, options)
		},
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			narrow(&options)
			return resource.Watch(ctx, options)
		},
	}
	return cache.NewSharedIndexInformer(cache.ToListWatcherWithWatchListSemantics(source, client.Dynamic), &unstructured.Unstructured{}, 0, nil)
}

// entranceRows includes an unlisted one only if it was asked for by name.
func entranceRows(objects []*unstructured.Unstructured, byName bool) (rows []Row) {
	for _, obj := range objects {
		e, err := cluster.EntranceOf(obj)
		if err != nil || e.Unlisted && !byName {
			continue
		}
		row := Row{
			Kind: e.Kind, Namespace: e.Namespace, Name: e.Name, Ready: e.Ready.Status, Reason: e.Ready.Reason, Message: e.Ready.Message,
			URL: e.URL, Traffic: Traffic(e.Traffic),
		}
		for _, backend := range e.Backends {
			row.Backends = append(row.Backends, cluster.ShortName(backend.Kind, backend.Name))
		}
		rows = append(rows, row)
	}
	return rows
}
