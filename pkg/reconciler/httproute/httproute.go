package httproute

import (
	"context"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/kubernetes"
	corelisters "k8s.io/client-go/listers/core/v1"
	gwv1 "sigs.k8s.io/gateway-api/apis/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/api/config/live"
	routingv1alpha1 "ebbtide.dev/serving/internal/crd/apis/routing/v1alpha1"
	crdversioned "ebbtide.dev/serving/internal/crd/client/clientset/versioned"
	routinglisters "ebbtide.dev/serving/internal/crd/client/listers/routing/v1alpha1"
	"ebbtide.dev/serving/internal/kube/objectwatch"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/protocol/report"
	"ebbtide.dev/serving/internal/serving/certificates"
	"ebbtide.dev/serving/internal/serving/gatewayapi"
	"ebbtide.dev/serving/internal/serving/hosts"
	"ebbtide.dev/serving/pkg/client/clientset/versioned"
	networkinglisters "ebbtide.dev/serving/pkg/client/listers/networking/v1alpha1"
	listers "ebbtide.dev/serving/pkg/client/listers/serving/v1"
)

type reconciler struct {
	gatewayapi.Caches
	kube      kubernetes.Interface
	client    versioned.Interface
	crdClient crdversioned.Interface

	resolved     routinglisters.ResolvedRouteLister
	domainClaims networkinglisters.ClusterDomainClaimLister
	routes       listers.RouteLister
	services     corelisters.ServiceLister
	namespaces   reconcile.Namespaces

	settings     *live.Store
	tracker      *objectwatch.Tracker
	hostClaims   *hosts.Claims
	certificates *certificates.Provisioner
	admins       certificates.Admins
	reports      *report.Aggregator
}

// pass is one reconcile of an HTTPRoute that exists.
type pass struct {
	*reconciler
	route *gwv1.HTTPRoute
	// stored is nil if the route has no ResolvedRoute yet.
	stored *routingv1alpha1.ResolvedRoute
	cfg    *config.Config
	reads  *objectwatch.Pass
	// err gathers the failures that did not stop the pass.
	err error
	// endpointsUnknown means that one of them was the read of a backend's EndpointSlices.
	endpointsUnknown bool
}

func (r *reconciler) reconcile(ctx context.Context, key types.NamespacedName, route *gwv1.HTTPRoute) error {
	ctx = r.settings.ToContext(ctx)
	stored, _ := r.resolved.ResolvedRoutes(key.Namespace).Get(key.Name) // The only error is that there is none.
	p := &pass{reconciler: r, route: route, stored: stored, cfg: config.FromContext(ctx), reads: r.tracker.Begin(key)}
	defer p.reads.End()
	if route == nil || route.DeletionTimestamp != nil {
		return p.withdraw(ctx)
	}

	want := &routingv1alpha1.ResolvedRoute{
		ObjectMeta: metav1.ObjectMeta{Namespace: route.Namespace, Name: route.Name, OwnerReferences: []metav1.OwnerReference{{
			APIVersion: kind.GroupVersion().String(), Kind: kind.Kind, Name: route.Name, UID: route.UID, Controller: new(true),
		}}},
		Spec: routingv1alpha1.ResolvedRouteSpec{Created: route.CreationTimestamp},
	}
	parents := p.attach(ctx, want)
	found := findings{backends: newBackends(p)}
	if len(parents) > 0 { // Otherwise it is another controller's, and nothing of it is worth watching.
		want.Spec.Rules, found.problems = gatewayapi.Rules(route, found.backends.resolve)
	}
	if p.endpointsUnknown && stored != nil {
		return p.err // What gateways have is better than a backend with no addresses.
	}
	secured, recheck := p.secure(ctx, want)

	served, current := p.publish(ctx, want)
	if current {
		found.served = conditions.Worst(secured, served)
		if found.served.IsTrue() && secured.Reason != certificates.ReasonTLSNotEnabled {
			found.served = secured
		}
		p.err = errors.Join(p.err, p.updateStatus(ctx, parents, want, found))
	}
	return reconcile.Result(p.err, recheck)
}

// publish stores what gateways are to serve, and says whether they do. Current is false if the cache is behind, and a watch
// event is about to bring another pass.
func (p *pass) publish(ctx context.Context, want *routingv1alpha1.ResolvedRoute) (_ conditions.Verdict, current bool) {
	client := p.crdClient.RoutingV1alpha1().ResolvedRoutes(want.Namespace)
	var err error
	written := p.stored
	switch {
	case len(want.Spec.Hosts) == 0:
		err = p.withdraw(ctx)
	case p.stored == nil:
		written, err = client.Create(ctx, want, metav1.CreateOptions{})
	case equality.Semantic.DeepEqual(p.stored.Spec, want.Spec) && metav1.IsControlledBy(p.stored, p.route):
		return hosts.Served(p.reports, p.stored.UID, p.stored.Generation, wasReady(p.route)), true
	default:
		next := p.stored.DeepCopy()
		next.OwnerReferences, next.Spec = want.OwnerReferences, want.Spec
		written, err = client.Update(ctx, next, metav1.UpdateOptions{})
	}
	switch {
	case apierrors.IsConflict(err), apierrors.IsAlreadyExists(err):
		return conditions.Pending(), false
	case err != nil:
		err = fmt.Errorf("write ResolvedRoute %q: %w", want.Name, err)
		p.err = errors.Join(p.err, err)
		return conditions.OfChild(err), true
	case len(want.Spec.Hosts) == 0:
		return conditions.True(), true // Another condition has the cause.
	}
	return hosts.Served(p.reports, written.UID, written.Generation, false), true
}

// withdraw deletes the ResolvedRoute, unless the API server has a newer HTTPRoute than the cache.
func (p *pass) withdraw(ctx context.Context) error {
	if p.stored == nil {
		return nil
	}
	fresh, err := p.Routes.Client(p.stored.Namespace).Get(ctx, p.stored.Name, metav1.GetOptions{})
	if apierrors.IsNotFound(err) || err == nil && p.route != nil && fresh.GetUID() == p.route.UID && fresh.GetGeneration() == p.route.Generation {
		err = p.crdClient.RoutingV1alpha1().ResolvedRoutes(p.stored.Namespace).Delete(ctx, p.stored.Name, *metav1.NewPreconditionDeleteOptions(string(p.stored.UID)))
	}
	if err != nil && !apierrors.IsNotFound(err) {
		return fmt.Errorf("delete ResolvedRoute %q: %w", p.stored.Name, err)
	}
	return nil
}
