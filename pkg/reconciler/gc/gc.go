package gc

import (
	"context"
	"errors"
	"fmt"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/sets"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/serving/routed"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	servingclient "ebbtide.dev/serving/pkg/client/clientset/versioned/typed/serving/v1"
	listers "ebbtide.dev/serving/pkg/client/listers/serving/v1"
)

// batch bounds the deletions of one pass, so that our read from the API server is still recent at the
// last of them. Each deletion's watch event brings the next pass.
const batch = 10

type collector struct {
	client    servingclient.ServingV1Interface
	services  listers.ServiceLister
	revisions watch.Index[*v1.Revision]
	routes    routed.Routes
}

func (c *collector) ReconcileKind(ctx context.Context, configuration *v1.Configuration) reconciler.Event {
	policy := config.FromContext(ctx).GC
	expired, recheck := choose(c.cached(configuration), policy, time.Now())
	if len(expired) == 0 {
		return reconcile.Result(nil, recheck)
	}

	seen, err := c.fresh(ctx, configuration)
	if err != nil {
		return fmt.Errorf("read afresh: %w", err)
	}
	expired, recheck = choose(seen, policy, time.Now())
	var errs []error
	for _, revision := range expired[:min(batch, len(expired))] {
		errs = append(errs, c.delete(ctx, configuration, revision))
	}
	return reconcile.Result(errors.Join(errs...), recheck)
}

func (c *collector) cached(configuration *v1.Configuration) observed {
	seen := observed{
		configuration: configuration,
		revisions:     c.revisions.Get(watch.Key(configuration.Namespace, configuration.Name)),
		named:         sets.New[string](),
	}
	routes := sets.New[*v1.Route]()
	for _, revision := range seen.revisions {
		routes.Insert(c.routes.Concerning(revision)...)
	}
	for route := range routes {
		seen.named.Insert(routed.Named(route)...)
	}
	if service, err := c.services.Services(configuration.Namespace).Get(configuration.Name); err == nil {
		seen.notePins(service)
	}
	return seen
}

// fresh reads from the API server. A pin is copied from the Service to the Route, so we read in that order:
// a pin that is being copied is then seen in at least one of them.
func (c *collector) fresh(ctx context.Context, cached *v1.Configuration) (observed, error) {
	ns, seen := cached.Namespace, observed{named: sets.New[string]()}
	service, err := c.client.Services(ns).Get(ctx, cached.Name, metav1.GetOptions{})
	if err == nil {
		seen.notePins(service)
	} else if !apierrors.IsNotFound(err) {
		return observed{}, err
	}

	if seen.configuration, err = c.client.Configurations(ns).Get(ctx, cached.Name, metav1.GetOptions{}); apierrors.IsNotFound(err) {
		return observed{}, nil
	} else if err != nil {
		return observed{}, err
	}

	routes, err := c.client.Routes(ns).List(ctx, metav1.ListOptions{})
	if err != nil {
		return observed{}, err
	}
	for i := range routes.Items {
		seen.named.Insert(routed.Named(&routes.Items[i])...)
	}

	revisions, err := c.client.Revisions(ns).List(ctx, metav1.ListOptions{LabelSelector: labels.Set{keys.Configuration: cached.Name}.String()})
	if err != nil {
		return observed{}, err
	}
	seen.revisions = watch.Pointers(revisions.Items)
	return seen, nil
}

func (c *collector) delete(ctx context.Context, configuration *v1.Configuration, revision *v1.Revision) error {
	err := c.client.Revisions(revision.Namespace).Delete(ctx, revision.Name, child.IfUnchanged(revision))
	switch {
	case err == nil:
		controller.GetEventRecorder(ctx).Eventf(configuration, corev1.EventTypeNormal, "RevisionCollected",
			"Deleted the inactive Revision %q, as %s asks.", revision.Name, config.GCName)
	case !apierrors.IsNotFound(err) && !apierrors.IsConflict(err):
		return fmt.Errorf("delete Revision %q: %w", revision.Name, err)
	}
	return nil
}
