package labeler

import (
	"context"
	"fmt"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/ptr"
	"knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/serving/routed"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	servingclient "ebbtide.dev/serving/pkg/client/clientset/versioned/typed/serving/v1"
)

type configurationLabeler struct {
	client    servingclient.ServingV1Interface
	revisions watch.Index[*v1.Revision]
	index     routed.Routes
}

func (l *configurationLabeler) ReconcileKind(ctx context.Context, configuration *v1.Configuration) reconciler.Event {
	ns := configuration.Namespace
	var routes []string
	if service := configuration.Labels[keys.Service]; service != "" {
		routes = append(routes, service)
	}
	for _, route := range l.index.Following(ns, configuration.Name) {
		routes = append(routes, route.Name)
	}
	for _, revision := range l.revisions.Get(watch.Key(ns, configuration.Name)) {
		routes = append(routes, routesOn(revision)...)
	}

	value := routesAnnotation(routes)
	if ptr.Deref(value, "") == configuration.Annotations[keys.Routes] {
		return nil
	}
	patch := child.MetadataPatch(configuration, nil, map[string]*string{keys.Routes: value})
	_, err := l.client.Configurations(ns).Patch(ctx, configuration.Name, types.MergePatchType, patch, metav1.PatchOptions{})
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("annotate with its Routes: %w", err)
	}
	return nil
}
