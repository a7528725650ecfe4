package service

import (
	"context"
	"errors"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/api/equality"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"knative.dev/pkg/apis"
	"knative.dev/pkg/controller"
	pkgreconciler "knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/events"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/child"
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
}

// quietStart is how long after its creation a Service's status skips the steps on the way to Ready.
// They follow each other within milliseconds, and each would be an API write.
const quietStart = 3 * time.Second

func (r *reconciler) ReconcileKind(ctx context.Context, service *v1.Service) pkgreconciler.Event {
	left := time.Until(service.CreationTimestamp.Add(quietStart))
	// More than quietStart is left only if the API server's clock is ahead of ours.
	if left <= 0 || left > quietStart || !conditions.Observed(service) || !isUnderWay(service) {
		return r.reconcile(ctx, service)
	}
	stored := service.Status.DeepCopy()
	if err := r.reconcile(ctx, service); err != nil || !isUnderWay(service) || equality.Semantic.DeepEqual(stored, &service.Status) {
		return err
	}
	service.Status = *stored
	return controller.NewRequeueAfter(left)
}

func isUnderWay(service *v1.Service) bool {
	return service.Status.GetCondition(apis.ConditionReady).IsUnknown()
}

func (r *reconciler) reconcile(ctx context.Context, service *v1.Service) error {
	conditions.ResetIfStale(service)
	before := conditions.Get(service, apis.ConditionReady)
	parent := child.ParentOf(service, r.client.Services(service.Namespace))

	configuration, configurationErr := r.syncConfiguration(ctx, parent, resources.MakeConfiguration(service))
	configured := syncVerdict(service, v1.ServiceConditionConfigurationsReady, configurationErr)
	if configurationErr == nil {
		service.Status.ConfigurationStatusFields = configuration.Status.ConfigurationStatusFields
		configured = conditions.Ready(configuration)
	}

	var route *v1.Route
	var routeErr error
	routable := ownNameVerdict(service, configuration)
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

// syncVerdict lets a condition stand through a conflict, so that editing a label cannot make Ready flap.
func syncVerdict(service *v1.Service, condition apis.ConditionType, err error) conditions.Verdict {
	if child.IsStaleCache(err) {
		return conditions.Get(service, condition)
	}
	return conditions.OfChild(err)
}

func (r *reconciler) syncConfiguration(ctx context.Context, parent child.Parent, want *v1.Configuration) (*v1.Configuration, error) {
	ns := want.Namespace
	return child.Sync(ctx, parent, r.configurations.Configurations(ns), r.client.Configurations(ns), want, func(have *v1.Configuration) {
		// Once the Configuration exists, this mark is the labeler's.
		delete(want.Annotations, keys.Routes)
		if routes, marked := have.Annotations[keys.Routes]; marked {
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

// confirm reads both children afresh before the Service turns Ready. After a change and its undoing,
// a cached child from before both would match the spec and be Ready, while the real one is neither.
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
