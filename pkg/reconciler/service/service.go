package service

import (
	"context"
	"errors"
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/apis"
	pkgreconciler "knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/events"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/internal/kube/watch"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	servingclient "ebbtide.dev/serving/pkg/client/clientset/versioned/typed/serving/v1"
	listers "ebbtide.dev/serving/pkg/client/listers/serving/v1"
	"ebbtide.dev/serving/pkg/reconciler/service/resources"
)

const (
	reasonTrafficNotMigrated = "TrafficNotMigrated"
	reasonRevisionNameTaken  = "RevisionNameTaken"
)

type reconciler struct {
	client         servingclient.ServingV1Interface
	configurations listers.ConfigurationLister
	routes         listers.RouteLister
	// revisions is by the name of their Configuration.
	revisions watch.Index[*v1.Revision]
}

func (r *reconciler) ReconcileKind(ctx context.Context, service *v1.Service) pkgreconciler.Event {
	conditions.ResetIfStale(service)
	before := conditions.Get(service, apis.ConditionReady)
	parent := child.ParentOf(service, r.client.Services(service.Namespace)).Adopting(keys.Service)

	configuration, configurationErr := r.syncConfiguration(ctx, parent, resources.MakeConfiguration(service))
	configured := syncVerdict(service, v1.ServiceConditionConfigurationsReady, configurationErr)
	if configurationErr == nil {
		service.Status.ConfigurationStatusFields = configuration.Status.ConfigurationStatusFields
		configured = conditions.Ready(configuration)
	}

	var route *v1.Route
	var routeErr error
	routable := ownNameVerdict(service, configuration)
	if routable.IsTrue() && r.awaitsRevisions(service, configuration) {
		routable = conditions.Pending()
	}
	if routable.IsTrue() {
		route, routeErr = r.syncRoute(ctx, parent, resources.MakeRoute(service))
		routable = syncVerdict(service, v1.ServiceConditionRoutesReady, routeErr)
	} else if child.IsStaleCache(configurationErr) {
		routable = conditions.Get(service, v1.ServiceConditionRoutesReady)
	}
	if route != nil {
		service.Status.RouteStatusFields = *route.Status.RouteStatusFields.DeepCopy()
		routable = routeVerdict(route, configured, service.Status.ConfigurationStatusFields)
	}

	var confirmErr error
	if configured.IsTrue() && routable.IsTrue() && !before.IsTrue() {
		routable, confirmErr = r.confirm(ctx, configuration, route)
	}

	conditions.Set(service, v1.ServiceConditionConfigurationsReady, configured)
	conditions.Set(service, v1.ServiceConditionRoutesReady, routable)
	events.ReadyChanged(ctx, service, before)
	return errors.Join(configurationErr, routeErr, confirmErr)
}

// syncVerdict leaves a condition as it is after a write conflict, so that editing a label cannot make Ready flap.
func syncVerdict(service *v1.Service, condition apis.ConditionType, err error) conditions.Verdict {
	if child.IsStaleCache(err) {
		return conditions.Get(service, condition)
	}
	return conditions.OfChild(err)
}

func (r *reconciler) syncConfiguration(ctx context.Context, parent child.Parent, want *v1.Configuration) (*v1.Configuration, error) {
	ns := want.Namespace
	return child.Sync(ctx, parent, r.configurations.Configurations(ns), r.client.Configurations(ns), want, func(have *v1.Configuration) {
		// Once the Configuration exists, the labeler owns this annotation.
		delete(want.Annotations, keys.Routes)
		if routes, found := have.Annotations[keys.Routes]; found {
			want.Annotations[keys.Routes] = routes
		}
		have.Labels, have.Annotations, have.Spec = want.Labels, want.Annotations, want.Spec
	})
}

func (r *reconciler) syncRoute(ctx context.Context, parent child.Parent, want *v1.Route) (*v1.Route, error) {
	ns := want.Namespace
	return child.Sync(ctx, parent, r.routes.Routes(ns), r.client.Routes(ns), want, func(have *v1.Route) {
		have.Labels, have.Annotations, have.Spec = want.Labels, want.Annotations, want.Spec
	})
}

// ownNameVerdict holds the Route back until a Revision that the user named is known to be this
// template's. The Route could otherwise send traffic to another Revision of that name.
func ownNameVerdict(service *v1.Service, configuration *v1.Configuration) conditions.Verdict {
	name := service.Spec.Template.Name
	switch {
	case name == "":
		return conditions.True()
	case configuration == nil, !conditions.Observed(configuration):
		return conditions.Pending()
	case configuration.Status.LatestCreatedRevisionName == name:
		return conditions.True()
	case conditions.Ready(configuration).IsFalse():
		return conditions.False(reasonRevisionNameTaken,
			"Revision %q could not be made from this template, so traffic was left as it is. Choose another name.", name)
	}
	return conditions.Pending()
}

// confirm reads both children from the API server before the Service turns Ready. If the user changes
// the spec and then changes it back, a cached child from before both edits matches the spec and is Ready,
// although the real child is still catching up.
func (r *reconciler) confirm(ctx context.Context, configuration *v1.Configuration, route *v1.Route) (conditions.Verdict, error) {
	if configuration == nil || route == nil {
		return conditions.Pending(), nil
	}
	freshConfiguration, configurationErr := r.client.Configurations(route.Namespace).Get(ctx, route.Name, metav1.GetOptions{})
	freshRoute, routeErr := r.client.Routes(route.Namespace).Get(ctx, route.Name, metav1.GetOptions{})
	if err := errors.Join(configurationErr, routeErr); err != nil {
		return conditions.Pending(), fmt.Errorf("confirm readiness: %w", err)
	}
	if freshConfiguration.ResourceVersion != configuration.ResourceVersion || freshRoute.ResourceVersion != route.ResourceVersion {
		return conditions.Pending(), nil
	}
	return conditions.True(), nil
}
