// Package gatewayclass makes Ebbtide's GatewayClass and the shared Gateway as soon as the cluster has those kinds, and
// keeps the status of every class that names Ebbtide. It never changes either's spec, so an admin may.
package gatewayclass

import (
	"context"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/api/equality"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/system"
	gwv1 "sigs.k8s.io/gateway-api/apis/v1"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/serving/gatewayapi"
)

// NewController returns the controller, which has one key.
func NewController(ctx context.Context, _ configmap.Watcher) *controller.Impl {
	r, key := reconciler{gatewayapi.CachesFrom(ctx)}, types.NamespacedName{Name: keys.SharedGateway}
	impl := reconcile.Singleton{Name: "gatewayclass", Key: key, OnLeader: r.reconcile}.Build(ctx)
	enqueue := func() { impl.EnqueueKey(key) }

	r.Classes.OnInstalledChange(enqueue)
	r.Gateways.OnInstalledChange(enqueue)
	watch.Each(r.Classes, func(*gwv1.GatewayClass) { enqueue() })
	watch.Each(r.Gateways, func(gateway *gwv1.Gateway) {
		if gatewayapi.IsShared(gateway) {
			enqueue()
		}
	})
	return impl
}

type reconciler struct{ gatewayapi.Caches }

func (r reconciler) reconcile(ctx context.Context) error {
	var errs []error
	note := func(what string, err error) {
		// AlreadyExists and Conflict mean that a cache is behind, so a watch event follows. NotFound must be retried: the
		// kind may be installed again before the informer notices that it was gone, and then no event follows.
		if err != nil && !apierrors.IsAlreadyExists(err) && !apierrors.IsConflict(err) {
			errs = append(errs, fmt.Errorf("%s: %w", what, err))
		}
	}
	classes := r.Classes.List(metav1.NamespaceAll)
	if r.Classes.Installed() && r.Classes.Get("", keys.SharedGateway) == nil {
		note("create the GatewayClass", r.Classes.Create(ctx, makeClass()))
	}
	if r.Gateways.Installed() && r.Gateways.Get(system.Namespace(), keys.SharedGateway) == nil {
		note("create the shared Gateway", r.Gateways.Create(ctx, makeGateway()))
	}
	for _, class := range classes {
		next := class.DeepCopy()
		gatewayapi.SetCondition(&next.Status.Conditions, gwv1.GatewayClassConditionStatusAccepted, class.Generation, gatewayapi.CheckClass(class))
		if gatewayapi.IsOurs(class) && !equality.Semantic.DeepEqual(class.Status, next.Status) {
			note("update the status of GatewayClass "+class.Name, r.Classes.UpdateStatus(ctx, next))
		}
	}
	return errors.Join(errs...)
}

func meta(kind, namespace string) (metav1.TypeMeta, metav1.ObjectMeta) {
	return metav1.TypeMeta{APIVersion: gwv1.GroupVersion.String(), Kind: kind},
		metav1.ObjectMeta{Namespace: namespace, Name: keys.SharedGateway, Labels: map[string]string{"app.kubernetes.io/name": "ebbtide"}}
}

func makeClass() *gwv1.GatewayClass {
	class := &gwv1.GatewayClass{Spec: gwv1.GatewayClassSpec{ControllerName: keys.GatewayController}}
	class.TypeMeta, class.ObjectMeta = meta("GatewayClass", "")
	return class
}

func makeGateway() *gwv1.Gateway {
	all := &gwv1.AllowedRoutes{Namespaces: &gwv1.RouteNamespaces{From: new(gwv1.NamespacesFromAll)}}
	automatic := &gwv1.ListenerTLSConfig{Options: map[gwv1.AnnotationKey]gwv1.AnnotationValue{gatewayapi.AutomaticCertificates: "automatic"}}
	gateway := &gwv1.Gateway{Spec: gwv1.GatewaySpec{
		GatewayClassName: keys.SharedGateway,
		Listeners: []gwv1.Listener{
			{Name: "http", Port: 80, Protocol: gwv1.HTTPProtocolType, AllowedRoutes: all},
			{Name: "https", Port: 443, Protocol: gwv1.HTTPSProtocolType, AllowedRoutes: all, TLS: automatic},
		},
	}}
	gateway.TypeMeta, gateway.ObjectMeta = meta(gatewayapi.KindGateway, system.Namespace())
	return gateway
}
