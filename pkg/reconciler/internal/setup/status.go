package setup

import (
	"context"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	autoscalingv1alpha1 "ebbtide.dev/serving/pkg/apis/autoscaling/v1alpha1"
	networkingv1alpha1 "ebbtide.dev/serving/pkg/apis/networking/v1alpha1"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	"ebbtide.dev/serving/pkg/apis/serving/v1beta1"
	"ebbtide.dev/serving/pkg/client/clientset/versioned"
	autoscalingclient "ebbtide.dev/serving/pkg/client/clientset/versioned/typed/autoscaling/v1alpha1"
	networkingclient "ebbtide.dev/serving/pkg/client/clientset/versioned/typed/networking/v1alpha1"
	v1client "ebbtide.dev/serving/pkg/client/clientset/versioned/typed/serving/v1"
	v1beta1client "ebbtide.dev/serving/pkg/client/clientset/versioned/typed/serving/v1beta1"
	"ebbtide.dev/serving/pkg/client/injection/client"
)

// SwapStatus returns a context in which a generated reconciler's status write is a compare-and-swap.
//
// Left alone, the generated code answers a conflict by writing its status over the newer object, so a
// pass on a stale cache, or an old leader's last one, would undo stored state such as a rollout's.
// Here the loser is dropped instead. That is safe because the winning write's watch event starts
// another pass, provided the controller enqueues on every update of its own kind.
func SwapStatus(ctx context.Context) context.Context {
	return context.WithValue(ctx, client.Key{}, clientset{client.Get(ctx)})
}

func dropIfLost[T any](written T, err error) (T, error) {
	if apierrors.IsConflict(err) || apierrors.IsNotFound(err) {
		return written, nil
	}
	return written, err
}

type clientset struct{ versioned.Interface }

type servingV1 struct{ v1client.ServingV1Interface }

func (c clientset) ServingV1() v1client.ServingV1Interface { return servingV1{c.Interface.ServingV1()} }

type services struct{ v1client.ServiceInterface }

func (g servingV1) Services(ns string) v1client.ServiceInterface {
	return services{g.ServingV1Interface.Services(ns)}
}

func (c services) UpdateStatus(ctx context.Context, obj *v1.Service, opts metav1.UpdateOptions) (*v1.Service, error) {
	return dropIfLost(c.ServiceInterface.UpdateStatus(ctx, obj, opts))
}

type configurations struct {
	v1client.ConfigurationInterface
}

func (g servingV1) Configurations(ns string) v1client.ConfigurationInterface {
	return configurations{g.ServingV1Interface.Configurations(ns)}
}

func (c configurations) UpdateStatus(ctx context.Context, obj *v1.Configuration, opts metav1.UpdateOptions) (*v1.Configuration, error) {
	return dropIfLost(c.ConfigurationInterface.UpdateStatus(ctx, obj, opts))
}

type revisions struct{ v1client.RevisionInterface }

func (g servingV1) Revisions(ns string) v1client.RevisionInterface {
	return revisions{g.ServingV1Interface.Revisions(ns)}
}

func (c revisions) UpdateStatus(ctx context.Context, obj *v1.Revision, opts metav1.UpdateOptions) (*v1.Revision, error) {
	return dropIfLost(c.RevisionInterface.UpdateStatus(ctx, obj, opts))
}

type routes struct{ v1client.RouteInterface }

func (g servingV1) Routes(ns string) v1client.RouteInterface {
	return routes{g.ServingV1Interface.Routes(ns)}
}

func (c routes) UpdateStatus(ctx context.Context, obj *v1.Route, opts metav1.UpdateOptions) (*v1.Route, error) {
	return dropIfLost(c.RouteInterface.UpdateStatus(ctx, obj, opts))
}

type servingV1beta1 struct {
	v1beta1client.ServingV1beta1Interface
}

func (c clientset) ServingV1beta1() v1beta1client.ServingV1beta1Interface {
	return servingV1beta1{c.Interface.ServingV1beta1()}
}

type domainMappings struct {
	v1beta1client.DomainMappingInterface
}

func (g servingV1beta1) DomainMappings(ns string) v1beta1client.DomainMappingInterface {
	return domainMappings{g.ServingV1beta1Interface.DomainMappings(ns)}
}

func (c domainMappings) UpdateStatus(ctx context.Context, obj *v1beta1.DomainMapping, opts metav1.UpdateOptions) (*v1beta1.DomainMapping, error) {
	return dropIfLost(c.DomainMappingInterface.UpdateStatus(ctx, obj, opts))
}

type autoscaling struct {
	autoscalingclient.AutoscalingV1alpha1Interface
}

func (c clientset) AutoscalingV1alpha1() autoscalingclient.AutoscalingV1alpha1Interface {
	return autoscaling{c.Interface.AutoscalingV1alpha1()}
}

type podAutoscalers struct {
	autoscalingclient.PodAutoscalerInterface
}

func (g autoscaling) PodAutoscalers(ns string) autoscalingclient.PodAutoscalerInterface {
	return podAutoscalers{g.AutoscalingV1alpha1Interface.PodAutoscalers(ns)}
}

func (c podAutoscalers) UpdateStatus(ctx context.Context, obj *autoscalingv1alpha1.PodAutoscaler, opts metav1.UpdateOptions) (*autoscalingv1alpha1.PodAutoscaler, error) {
	return dropIfLost(c.PodAutoscalerInterface.UpdateStatus(ctx, obj, opts))
}

type networking struct {
	networkingclient.NetworkingV1alpha1Interface
}

func (c clientset) NetworkingV1alpha1() networkingclient.NetworkingV1alpha1Interface {
	return networking{c.Interface.NetworkingV1alpha1()}
}

type serverlessServices struct {
	networkingclient.ServerlessServiceInterface
}

func (g networking) ServerlessServices(ns string) networkingclient.ServerlessServiceInterface {
	return serverlessServices{g.NetworkingV1alpha1Interface.ServerlessServices(ns)}
}

func (c serverlessServices) UpdateStatus(ctx context.Context, obj *networkingv1alpha1.ServerlessService, opts metav1.UpdateOptions) (*networkingv1alpha1.ServerlessService, error) {
	return dropIfLost(c.ServerlessServiceInterface.UpdateStatus(ctx, obj, opts))
}
