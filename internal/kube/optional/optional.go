// Package optional watches a kind whose CustomResourceDefinition may be installed or removed at any time. While the
// kind is absent its informer is synced and empty, so a reconciler treats it like any other.
//
// The process needs the right to watch that one CustomResourceDefinition.
package optional

import (
	"context"
	"sync/atomic"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/apis/meta/internalversion"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/cache"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/injection"
	"knative.dev/pkg/injection/clients/dynamicclient"
	"knative.dev/pkg/logging"
)

var definitions = schema.GroupVersionResource{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions"}

// Object is a pointer to an API type. The type need only have the fields that its user reads.
type Object[T any] interface {
	*T
	runtime.Object
	metav1.Object
}

// Informer caches all objects of one optional kind.
type Informer[T any, P Object[T]] struct {
	client   dynamic.Interface
	resource schema.GroupVersionResource
	informer cache.SharedIndexInformer

	installed atomic.Bool
	observers []func()
}

// Register has sharedmain start an Informer for the resource, and returns the function that gets it from a context.
// Call it once for a resource, in the declaration of a package's variable.
func Register[T any, P Object[T]](resource schema.GroupVersionResource) func(context.Context) *Informer[T, P] {
	key := &resource
	inject := func(ctx context.Context) (context.Context, controller.Informer) {
		i := New[T, P](dynamicclient.Get(ctx), resource)
		return context.WithValue(ctx, key, i), i.informer
	}
	injection.Default.RegisterInformer(inject)
	injection.Fake.RegisterInformer(inject)
	return func(ctx context.Context) *Informer[T, P] { return ctx.Value(key).(*Informer[T, P]) }
}

// New returns an Informer that has not been started.
func New[T any, P Object[T]](client dynamic.Interface, resource schema.GroupVersionResource) *Informer[T, P] {
	i := &Informer[T, P]{client: client, resource: resource}
	source := plainListWatch{&cache.ListWatch{ListWithContextFunc: i.list, WatchFuncWithContext: i.watch}}
	i.informer = cache.NewSharedIndexInformer(source, P(new(T)), 0, cache.Indexers{cache.NamespaceIndex: cache.MetaNamespaceIndexFunc})
	return i
}

// Informer returns the underlying informer.
func (i *Informer[T, P]) Informer() cache.SharedIndexInformer { return i.informer }

// Installed reports whether the cluster served the kind when it was last listed.
func (i *Informer[T, P]) Installed() bool { return i.installed.Load() }

// OnInstalledChange adds a function to call when Installed changes. It must be called before the informer starts.
func (i *Informer[T, P]) OnInstalledChange(observe func()) {
	i.observers = append(i.observers, observe)
}

// Get returns a cached object, which must not be changed, or nil.
func (i *Informer[T, P]) Get(namespace, name string) P {
	obj, _, _ := i.informer.GetStore().GetByKey(cache.NewObjectName(namespace, name).String()) // A store never fails.
	typed, _ := obj.(P)
	return typed
}

// List returns the cached objects of a namespace, or of all. They must not be changed.
func (i *Informer[T, P]) List(namespace string) (found []P) {
	_ = cache.ListAllByNamespace(i.informer.GetIndexer(), namespace, labels.Everything(), func(obj any) { found = append(found, obj.(P)) }) // Nor does this.
	return found
}

// ListLive is List that asks the API server.
func (i *Informer[T, P]) ListLive(ctx context.Context, namespace string) (found []P, _ error) {
	list, err := i.Client(namespace).List(ctx, metav1.ListOptions{})
	if apierrors.IsNotFound(err) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	for n := range list.Items {
		if obj, ok := i.convert(ctx, &list.Items[n]); ok {
			found = append(found, obj)
		}
	}
	return found, nil
}

// Create creates an object, whose apiVersion and kind must be set.
func (i *Informer[T, P]) Create(ctx context.Context, obj P) error {
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(obj)
	if err == nil {
		_, err = i.Client(obj.GetNamespace()).Create(ctx, &unstructured.Unstructured{Object: content}, metav1.CreateOptions{})
	}
	return err
}

// UpdateStatus replaces the status of an object that came from the cache, unless the object has changed since.
func (i *Informer[T, P]) UpdateStatus(ctx context.Context, obj P) error {
	content, err := runtime.DefaultUnstructuredConverter.ToUnstructured(obj)
	if err == nil {
		_, err = i.Client(obj.GetNamespace()).UpdateStatus(ctx, &unstructured.Unstructured{Object: content}, metav1.UpdateOptions{})
	}
	return err
}

// Client returns the client for a namespace's objects.
func (i *Informer[T, P]) Client(namespace string) dynamic.ResourceInterface {
	return i.client.Resource(i.resource).Namespace(namespace)
}

func (i *Informer[T, P]) list(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
	found, err := i.Client(metav1.NamespaceAll).List(ctx, options)
	if err != nil && !apierrors.IsNotFound(err) {
		return nil, err
	}
	if installed := err == nil; i.installed.Swap(installed) != installed {
		for _, observe := range i.observers {
			observe()
		}
	}
	list := &internalversion.List{}
	if err != nil {
		return list, nil //nolint:nilerr // An absent kind has no objects.
	}
	list.ResourceVersion, list.Continue = found.GetResourceVersion(), found.GetContinue()
	for n := range found.Items {
		if obj, ok := i.convert(ctx, &found.Items[n]); ok {
			list.Items = append(list.Items, obj)
		}
	}
	return list, nil
}

func (i *Informer[T, P]) watch(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
	if !i.Installed() {
		return i.awaitDefinition(ctx)
	}
	events, err := i.Client(metav1.NamespaceAll).Watch(ctx, options)
	if apierrors.IsNotFound(err) {
		return nil, errListAgain
	} else if err != nil {
		return nil, err
	}
	return watch.Filter(events, func(event watch.Event) (_ watch.Event, keep bool) {
		obj, isObject := event.Object.(*unstructured.Unstructured)
		if !isObject || event.Type == watch.Error {
			return event, true
		}
		event.Object, keep = i.convert(ctx, obj)
		return event, keep
	}), nil
}

// errListAgain is the one error at which an informer lists again and logs nothing.
var errListAgain = apierrors.NewResourceExpired("the CustomResourceDefinition has changed")

// awaitDefinition returns a watch that fails as soon as the kind's definition exists or changes.
func (i *Informer[T, P]) awaitDefinition(ctx context.Context) (watch.Interface, error) {
	name := fields.OneTermEqualSelector(metav1.ObjectNameField, i.resource.GroupResource().String())
	events, err := i.client.Resource(definitions).Watch(ctx, metav1.ListOptions{FieldSelector: name.String()})
	if err != nil {
		return nil, err
	}
	return watch.Filter(events, func(watch.Event) (watch.Event, bool) {
		return watch.Event{Type: watch.Error, Object: &errListAgain.ErrStatus}, true
	}), nil
}

// convert leaves out an object that does not fit the type, so that it cannot hide all the others.
func (i *Informer[T, P]) convert(ctx context.Context, from *unstructured.Unstructured) (_ P, ok bool) {
	obj := P(new(T))
	err := runtime.DefaultUnstructuredConverter.FromUnstructured(from.Object, obj)
	if err != nil {
		logging.FromContext(ctx).Warnf("Cannot read %s %s: %v", from.GetKind(), cache.MetaObjectToName(from), err)
	}
	return obj, err == nil
}

// plainListWatch lists and then watches, since only a list can stand in for a kind that is absent.
type plainListWatch struct{ *cache.ListWatch }

func (plainListWatch) IsWatchListSemanticsUnSupported() bool { return true }
