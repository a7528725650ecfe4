package reconcile

import (
	"context"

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

// WithStatusCAS returns a context in which a generated reconciler's status write is a compare-and-swap.
//
// Left alone, the generated code answers a conflict by writing its status over the newer object, so a
// pass on a stale cache, or an old leader's last one, would undo stored state such as a rollout's.
// Here the loser is dropped instead. That is safe because the winning write's watch event starts
// another pass, provided the controller enqueues on every update of its own kind.
func WithStatusCAS(ctx context.Context) context.Context {
	return context.WithValue(ctx, client.Key{}, clientset{client.Get(ctx), newSwaps()})
}

type clientset struct {
	versioned.Interface
	swaps
}

type servingV1 struct {
	v1client.ServingV1Interface
	swaps
}

func (c clientset) ServingV1() v1client.ServingV1Interface {
	return servingV1{c.Interface.ServingV1(), c.swaps}
}

type services struct {
	v1client.ServiceInterface
	swaps
}

func (g servingV1) Services(ns string) v1client.ServiceInterface {
	return services{g.ServingV1Interface.Services(ns), g.swaps}
}

func (c services) UpdateStatus(ctx context.Context, obj *v1.Service, opts metav1.UpdateOptions) (*v1.Service, error) {
	return swap(ctx, c.swaps, obj, opts, c.ServiceInterface.UpdateStatus)
}

type configurations struct {
	v1client.ConfigurationInterface
	swaps
}

func (g servingV1) Configurations(ns string) v1client.ConfigurationInterface {
	return configurations{g.ServingV1Interface.Configurations(ns), g.swaps}
}

func (c configurations) UpdateStatus(ctx context.Context, obj *v1.Configuration, opts metav1.UpdateOptions) (*v1.Configuration, error) {
	return swap(ctx, c.swaps, obj, opts, c.ConfigurationInterface.UpdateStatus)
}

type revisions struct {
	v1client.RevisionInterface
	swaps
}

func (g servingV1) Revisions(ns string) v1client.RevisionInterface {
	return revisions{g.ServingV1Interface.Revisions(ns), g.swaps}
}

func (c revisions) UpdateStatus(ctx context.Context, obj *v1.Revision, opts metav1.UpdateOptions) (*v1.Revision, error) {
	return swap(ctx, c.swaps, obj, opts, c.RevisionInterface.UpdateStatus)
}

type routes struct {
	v1client.RouteInterface
	swaps
}

func (g servingV1) Routes(ns string) v1client.RouteInterface {
	return routes{g.ServingV1Interface.Routes(ns), g.swaps}
}

func (c routes) UpdateStatus(ctx context.Context, obj *v1.Route, opts metav1.UpdateOptions) (*v1.Route, error) {
	return swap(ctx, c.swaps, obj, opts, c.RouteInterface.UpdateStatus)
}

type servingV1beta1 struct {
	v1beta1client.ServingV1beta1Interface
	swaps
}

func (c clientset) ServingV1beta1() v1beta1client.ServingV1beta1Interface {
	return servingV1beta1{c.Interface.ServingV1beta1(), c.swaps}
}

type domainMappings struct {
	v1beta1client.DomainMappingInterface
	swaps
}

func (g servingV1beta1) DomainMappings(ns string) v1beta1client.DomainMappingInterface {
	return domainMappings{g.ServingV1beta1Interface.DomainMappings(ns), g.swaps}
}

func (c domainMappings) UpdateStatus(ctx context.Context, obj *v1beta1.DomainMapping, opts metav1.UpdateOptions) (*v1beta1.DomainMapping, error) {
	return swap(ctx, c.swaps, obj, opts, c.DomainMappingInterface.UpdateStatus)
}

type autoscaling struct {
	autoscalingclient.AutoscalingV1alpha1Interface
	swaps
}

func (c clientset) AutoscalingV1alpha1() autoscalingclient.AutoscalingV1alpha1Interface {
	return autoscaling{c.Interface.AutoscalingV1alpha1(), c.swaps}
}

type podAutoscalers struct {
	autoscalingclient.PodAutoscalerInterface
	swaps
}

func (g autoscaling) PodAutoscalers(ns string) autoscalingclient.PodAutoscalerInterface {
	return podAutoscalers{g.AutoscalingV1alpha1Interface.PodAutoscalers(ns), g.swaps}
}

func (c podAutoscalers) UpdateStatus(ctx context.Context, obj *autoscalingv1alpha1.PodAutoscaler, opts metav1.UpdateOptions) (*autoscalingv1alpha1.PodAutoscaler, error) {
	return swap(ctx, c.swaps, obj, opts, c.PodAutoscalerInterface.UpdateStatus)
}

type networking struct {
	networkingclient.NetworkingV1alpha1Interface
	swaps
}

func (c clientset) NetworkingV1alpha1() networkingclient.NetworkingV1alpha1Interface {
	return networking{c.Interface.NetworkingV1alpha1(), c.swaps}
}

type serverlessServices struct {
	networkingclient.ServerlessServiceInterface
	swaps
}

func (g networking) ServerlessServices(ns string) networkingclient.ServerlessServiceInterface {
	return serverlessServices{g.NetworkingV1alpha1Interface.ServerlessServices(ns), g.swaps}
}

func (c serverlessServices) UpdateStatus(ctx context.Context, obj *networkingv1alpha1.ServerlessService, opts metav1.UpdateOptions) (*networkingv1alpha1.ServerlessService, error) {
	return swap(ctx, c.swaps, obj, opts, c.ServerlessServiceInterface.UpdateStatus)
}
