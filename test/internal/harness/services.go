package harness

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/util/wait"
	"k8s.io/client-go/util/retry"
	"knative.dev/pkg/apis"

	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	servingv1 "ebbtide.dev/serving/pkg/client/clientset/versioned/typed/serving/v1"
	servingv1beta1 "ebbtide.dev/serving/pkg/client/clientset/versioned/typed/serving/v1beta1"
)

// Services is the client for this namespace's Knative Services.
func (e *Env) Services() servingv1.ServiceInterface {
	return e.Ebbtide.ServingV1().Services(e.Namespace)
}

// Configurations is the client for this namespace's Configurations.
func (e *Env) Configurations() servingv1.ConfigurationInterface {
	return e.Ebbtide.ServingV1().Configurations(e.Namespace)
}

// Revisions is the client for this namespace's Revisions.
func (e *Env) Revisions() servingv1.RevisionInterface {
	return e.Ebbtide.ServingV1().Revisions(e.Namespace)
}

// Routes is the client for this namespace's Routes.
func (e *Env) Routes() servingv1.RouteInterface { return e.Ebbtide.ServingV1().Routes(e.Namespace) }

// DomainMappings is the client for this namespace's DomainMappings.
func (e *Env) DomainMappings() servingv1beta1.DomainMappingInterface {
	return e.Ebbtide.ServingV1beta1().DomainMappings(e.Namespace)
}

// Create creates NewService(name, options...).
func (e *Env) Create(name string, options ...Option) *v1.Service {
	e.T.Helper()
	return Create(e, e.Services(), e.NewService(name, options...))
}

// CreateReady is Create and then WaitReady.
func (e *Env) CreateReady(name string, options ...Option) *v1.Service {
	e.T.Helper()
	return e.WaitReady(e.Create(name, options...).Name)
}

// Update applies the options to the stored Service.
func (e *Env) Update(name string, options ...Option) *v1.Service {
	e.T.Helper()
	return Edit(e, e.Services(), name, func(service *v1.Service) {
		for _, option := range options {
			option(service)
		}
	})
}

// UpdateReady is Update and then WaitReady.
func (e *Env) UpdateReady(name string, options ...Option) *v1.Service {
	e.T.Helper()
	return e.WaitReady(e.Update(name, options...).Name)
}

// WaitReady returns the Service once it is Ready at its current generation.
func (e *Env) WaitReady(name string) *v1.Service {
	e.T.Helper()
	return WaitFor(e, e.Services(), name, IsReady)
}

// WaitFalse returns the Service once it is Ready=False at its current generation, with each of
// words in its reason or message.
func (e *Env) WaitFalse(name string, words ...string) *v1.Service {
	e.T.Helper()
	return WaitFor(e, e.Services(), name, func(s *v1.Service) error { return IsFalse(s, apis.ConditionReady, words...) })
}

// Editor is the Get and Update of any typed client.
type Editor[T any] interface {
	Getter[T]
	Update(ctx context.Context, object T, options metav1.UpdateOptions) (T, error)
}

var onConflict = wait.Backoff{Steps: 50, Duration: retry.DefaultRetry.Duration, Jitter: 1}

// TryEdit reads, changes and writes an object, again if it meets a conflict.
func TryEdit[T any](e *Env, client Editor[T], name string, change func(T)) (object T, err error) {
	err = retry.RetryOnConflict(onConflict, func() error {
		if object, err = client.Get(e.Ctx, name, metav1.GetOptions{}); err != nil {
			return err
		}
		change(object)
		object, err = client.Update(e.Ctx, object, metav1.UpdateOptions{})
		return err
	})
	return object, err
}

// Edit is a TryEdit that must succeed.
func Edit[T any](e *Env, client Editor[T], name string, change func(T)) T {
	e.T.Helper()
	object, err := TryEdit(e, client, name, change)
	e.Must(err)
	return object
}

// Creator is the Create of any typed client.
type Creator[T any] interface {
	Create(ctx context.Context, object T, options metav1.CreateOptions) (T, error)
}

// Create creates an object of any kind, and returns it as stored.
func Create[T any](e *Env, client Creator[T], object T) T {
	e.T.Helper()
	object, err := client.Create(e.Ctx, object, metav1.CreateOptions{})
	e.Must(err)
	return object
}
