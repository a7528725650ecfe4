package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"time"

	"golang.org/x/sync/errgroup"
	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	servingv1 "ebbtide.dev/serving/pkg/client/clientset/versioned/typed/serving/v1"
	"ebbtide.dev/serving/test/internal/harness"
)

// creators is how many Services of a batch are on their way to Ready at one time.
const creators = 16

func (r *rig) services() servingv1.ServiceInterface {
	return r.Ebbtide.ServingV1().Services(r.namespace)
}

// createReady creates a Service, and returns it once a watch shows it Ready.
func (r *rig) createReady(ctx context.Context, name string, options ...harness.Option) (*v1.Service, error) {
	ctx, cancel := context.WithTimeout(ctx, harness.Patience)
	defer cancel()
	service := &v1.Service{ObjectMeta: metav1.ObjectMeta{Name: name}}
	service.Spec.Template.Spec.Containers = []corev1.Container{{Image: r.image}}
	for _, option := range options {
		option(service)
	}
	service, err := r.services().Create(ctx, service, metav1.CreateOptions{})
	if err != nil {
		return nil, err
	}
	// The API server may end a watch at any time.
	for ctx.Err() == nil {
		watcher, err := r.services().Watch(ctx, metav1.ListOptions{FieldSelector: "metadata.name=" + name, ResourceVersion: service.ResourceVersion})
		if err != nil {
			return nil, err
		}
		for event := range watcher.ResultChan() {
			if changed, ok := event.Object.(*v1.Service); ok {
				if service = changed; harness.IsReady(service) == nil {
					watcher.Stop()
					return service, nil
				}
			}
		}
	}
	return nil, fmt.Errorf("wait for the Service %s: %w: %w", name, ctx.Err(), harness.IsReady(service))
}

// createMany creates n Services, and returns once all are Ready.
func (r *rig) createMany(ctx context.Context, prefix string, n int, options ...harness.Option) ([]*v1.Service, error) {
	start := time.Now()
	services := make([]*v1.Service, n)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(creators)
	for i := range n {
		group.Go(func() (err error) {
			services[i], err = r.createReady(ctx, fmt.Sprintf("%s-%d", prefix, i), options...)
			if err == nil && (i+1)%500 == 0 && i+1 < n {
				log.Printf("  %d of %d Services", i+1, n)
			}
			return err
		})
	}
	if err := group.Wait(); err != nil {
		return nil, err
	}
	log.Printf("  %d Services were Ready in %v", n, time.Since(start).Round(100*time.Millisecond))
	return services, nil
}

var atZero = harness.WithAutoscaling("initial-scale", "0")

// allowingZero turns on allow-zero-initial-scale, which atZero needs, while a line runs.
func allowingZero(measure measurer) measurer {
	return func(ctx context.Context, r *rig) (_ []row, err error) {
		restore, err := r.Configure(context.WithoutCancel(ctx), "config-autoscaler", map[string]string{"allow-zero-initial-scale": "true"})
		if restore != nil {
			defer func() { err = errors.Join(err, restore()) }()
		}
		if err != nil {
			return nil, err
		}
		return measure(ctx, r)
	}
}

// createBare creates a Deployment of the app that Ebbtide knows nothing of. Its pods are labelled app=<name>.
func (r *rig) createBare(ctx context.Context, name string, replicas int32) error {
	labels := map[string]string{"app": name}
	_, err := r.Kube.AppsV1().Deployments(r.namespace).Create(ctx, &appsv1.Deployment{
		ObjectMeta: metav1.ObjectMeta{Name: name},
		Spec: appsv1.DeploymentSpec{
			Replicas: &replicas,
			Selector: &metav1.LabelSelector{MatchLabels: labels},
			Template: corev1.PodTemplateSpec{
				ObjectMeta: metav1.ObjectMeta{Labels: labels},
				Spec:       corev1.PodSpec{Containers: []corev1.Container{{Name: "app", Image: r.image}}},
			},
		},
	}, metav1.CreateOptions{})
	return err
}
