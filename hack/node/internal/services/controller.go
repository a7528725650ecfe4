// Package services stands in for kube-proxy and a cloud's load balancer.
// The whole Service range must be routed to the node as local addresses.
package services

import (
	"context"
	"errors"
	"log/slog"
	"net/netip"
	"time"

	corev1 "k8s.io/api/core/v1"
	discoveryv1 "k8s.io/api/discovery/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/client-go/informers"
	"k8s.io/client-go/kubernetes"
	corelisters "k8s.io/client-go/listers/core/v1"
	discoverylisters "k8s.io/client-go/listers/discovery/v1"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"
)

// Controller keeps one forwarder for each Service port that has an endpoint.
// A port without one has no listener, and so refuses connections.
type Controller struct {
	client     kubernetes.Interface
	services   corelisters.ServiceLister
	slices     discoverylisters.EndpointSliceLister
	queue      workqueue.TypedDelayingInterface[cache.ObjectName]
	forwarders map[cache.ObjectName]map[netip.AddrPort]*forwarder
}

// NewController must be called before the factory is started.
func NewController(client kubernetes.Interface, factory informers.SharedInformerFactory) (*Controller, error) {
	services, slices := factory.Core().V1().Services(), factory.Discovery().V1().EndpointSlices()
	c := &Controller{
		client:     client,
		services:   services.Lister(),
		slices:     slices.Lister(),
		queue:      workqueue.NewTypedDelayingQueue[cache.ObjectName](),
		forwarders: map[cache.ObjectName]map[netip.AddrPort]*forwarder{},
	}
	handler := cache.ResourceEventHandlerFuncs{
		AddFunc:    c.enqueue,
		UpdateFunc: func(_, obj any) { c.enqueue(obj) },
		DeleteFunc: c.enqueue,
	}
	_, servicesErr := services.Informer().AddEventHandler(handler)
	_, slicesErr := slices.Informer().AddEventHandler(handler)
	return c, errors.Join(servicesErr, slicesErr)
}

func (c *Controller) enqueue(obj any) {
	switch obj := obj.(type) {
	case cache.DeletedFinalStateUnknown:
		c.enqueue(obj.Obj)
	case *corev1.Service:
		c.queue.Add(cache.MetaObjectToName(obj))
	case *discoveryv1.EndpointSlice:
		c.queue.Add(cache.NewObjectName(obj.Namespace, obj.Labels[discoveryv1.LabelServiceName]))
	}
}

// Run works until the context ends.
func (c *Controller) Run(ctx context.Context) {
	context.AfterFunc(ctx, c.queue.ShutDown)
	for {
		key, done := c.queue.Get()
		if done {
			return
		}
		if err := c.sync(ctx, key); err != nil {
			slog.Warn("Cannot serve a Service", "service", key, "error", err)
			c.queue.AddAfter(key, time.Second)
		}
		c.queue.Done(key)
	}
}

func (c *Controller) sync(ctx context.Context, key cache.ObjectName) error {
	service, err := c.services.Services(key.Namespace).Get(key.Name)
	if apierrors.IsNotFound(err) {
		return c.listen(key, nil)
	}
	if err != nil {
		return err
	}
	if service.Spec.ClusterIP == "" || service.Spec.ClusterIP == corev1.ClusterIPNone {
		return c.listen(key, nil) // Avoids a search through every slice of the namespace.
	}
	slices, err := c.slices.EndpointSlices(key.Namespace).List(labels.SelectorFromSet(labels.Set{discoveryv1.LabelServiceName: key.Name}))
	if err != nil {
		return err
	}
	return errors.Join(c.listen(key, routes(service, slices)), c.publishIngress(ctx, service))
}

func (c *Controller) listen(key cache.ObjectName, want map[netip.AddrPort][]netip.AddrPort) error {
	var errs []error
	kept := map[netip.AddrPort]*forwarder{}
	for addr, f := range c.forwarders[key] {
		if backends, ok := want[addr]; ok {
			f.backends.Store(&backends)
			kept[addr] = f
		} else {
			errs = append(errs, f.listener.Close())
		}
	}
	for addr, backends := range want {
		if kept[addr] != nil {
			continue
		}
		if f, err := forward(addr, backends); err != nil {
			errs = append(errs, err)
		} else {
			kept[addr] = f
		}
	}
	if len(kept) == 0 {
		delete(c.forwarders, key)
	} else {
		c.forwarders[key] = kept
	}
	return errors.Join(errs...)
}

func (c *Controller) publishIngress(ctx context.Context, service *corev1.Service) error {
	if service.Spec.Type != corev1.ServiceTypeLoadBalancer || len(service.Status.LoadBalancer.Ingress) > 0 {
		return nil
	}
	service = service.DeepCopy()
	service.Status.LoadBalancer.Ingress = []corev1.LoadBalancerIngress{{IP: service.Spec.ClusterIP}}
	_, err := c.client.CoreV1().Services(service.Namespace).UpdateStatus(ctx, service, metav1.UpdateOptions{})
	return err
}
