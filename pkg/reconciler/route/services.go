package route

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/sets"
	"knative.dev/pkg/kmap"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/internal/kube/watch"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/reconciler/route/resources"
)

// nameConflictPoll is how often a Route checks whether a core Service that holds its name has gone.
const nameConflictPoll = 5 * time.Second

// syncServices keeps one core Service for the Route and one for each tag that it serves.
func (r *reconciler) syncServices(ctx context.Context, route *v1.Route, namer resources.Namer) (conditions.Verdict, error) {
	if route.Status.Routing == nil {
		return conditions.True(), nil
	}
	client := r.kube.CoreV1().Services(route.Namespace)
	parent := child.ParentOf(route, r.client.ServingV1().Routes(route.Namespace)).Adopting(keys.Route)

	var verdicts []conditions.Verdict
	var errs []error
	wanted := sets.New[string]()
	for _, tag := range resources.Tags(route.Status.Traffic) {
		names, err := namer.Names(tag)
		if err != nil {
			return namingFailed(err), nil
		}
		wanted.Insert(names.Service)
		want := resources.MakeService(route, names.Service)
		_, err = child.Sync(ctx, parent, r.services.Services(route.Namespace), client, want, func(have *corev1.Service) {
			if have.Annotations[keys.KnativeServes] != "" {
				return
			}
			// Keys are never removed, because others write here too, such as a user who sets a tag's visibility.
			have.Labels, have.Annotations = kmap.Union(have.Labels, want.Labels), kmap.Union(have.Annotations, want.Annotations)
			have.Spec.Type, have.Spec.ExternalName, have.Spec.Ports = want.Spec.Type, want.Spec.ExternalName, want.Spec.Ports
		})
		if errors.As(err, new(*child.NotOwnedError)) {
			err = r.takeFromRevision(ctx, want, err)
		}
		// A write conflict on a Service that exists, as after an edit of a label, must not make Ready flap.
		if _, missing := r.services.Services(route.Namespace).Get(names.Service); missing != nil || !child.IsStaleCache(err) {
			verdicts = append(verdicts, conditions.OfChild(err))
		}
		if !errors.As(err, new(*child.NotOwnedError)) {
			errs = append(errs, err)
		}
	}

	for _, service := range r.ownServices(route) {
		if !wanted.Has(service.Name) && metav1.IsControlledBy(service, route) {
			errs = append(errs, r.deleteService(ctx, route, service))
		}
	}
	return conditions.Worst(verdicts...), errors.Join(errs...)
}

// takeFromRevision takes over the core Service that gives a Revision its own name, since a Route's name matters
// more. If anything else holds the name, it returns notOwned.
func (r *reconciler) takeFromRevision(ctx context.Context, want *corev1.Service, notOwned error) error {
	have, err := r.services.Services(want.Namespace).Get(want.Name)
	if err != nil || have.Spec.Type != corev1.ServiceTypeExternalName {
		return notOwned
	}
	if owner := metav1.GetControllerOf(have); owner == nil || owner.Kind != "ServerlessService" {
		return notOwned
	}
	want = want.DeepCopy()
	want.ResourceVersion = have.ResourceVersion
	if _, err := r.kube.CoreV1().Services(want.Namespace).Update(ctx, want, metav1.UpdateOptions{}); err != nil {
		return fmt.Errorf("update Service %q: %w", want.Name, err)
	}
	return nil
}

func (r *reconciler) deleteService(ctx context.Context, route *v1.Route, service *corev1.Service) error {
	fresh, err := r.client.ServingV1().Routes(route.Namespace).Get(ctx, route.Name, metav1.GetOptions{})
	if err == nil && fresh.ResourceVersion == route.ResourceVersion {
		err = r.kube.CoreV1().Services(service.Namespace).Delete(ctx, service.Name, *metav1.NewPreconditionDeleteOptions(string(service.UID)))
	}
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("delete Service %q: %w", service.Name, err)
	}
	return nil
}

// ownServices includes those that are back from a backup, and are still to be adopted.
func (r *reconciler) ownServices(route *v1.Route) []*corev1.Service {
	parent := child.Parent{Object: route}.Adopting(keys.Route)
	return slices.DeleteFunc(r.servicesByRoute.Get(watch.Key(route.Namespace, route.Name)), func(s *corev1.Service) bool { return !parent.Claims(s) })
}

// privateServices returns the names of the core Services that a user has labelled cluster-local.
func (r *reconciler) privateServices(route *v1.Route) sets.Set[string] {
	private := sets.New[string]()
	for _, service := range r.ownServices(route) {
		if resources.IsClusterLocal(service.Labels) {
			private.Insert(service.Name)
		}
	}
	return private
}
