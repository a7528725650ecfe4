package caches

import (
	"context"
	"sync/atomic"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"

	"ebbtide.dev/serving/internal/kube/watch"
)

// Informer is an informer of one kind.
type Informer[T metav1.Object] struct {
	cache.SharedIndexInformer
	absent, forbidden atomic.Bool
}

func trimmed[T metav1.Object](informer cache.SharedIndexInformer, trim func(T) T) *Informer[T] {
	must(informer.SetTransform(func(obj any) (any, error) {
		if typed, ok := obj.(T); ok {
			return trim(typed), nil
		}
		return obj, nil
	}))
	return &Informer[T]{SharedIndexInformer: informer}
}

// optional lets the process start without the kind. The informer keeps trying.
func (i *Informer[T]) optional() *Informer[T] {
	must(i.SetWatchErrorHandlerWithContext(func(ctx context.Context, r *cache.Reflector, err error) {
		if apierrors.IsNotFound(err) {
			i.absent.Store(true)
		} else if apierrors.IsForbidden(err) {
			i.forbidden.Store(true)
		}
		cache.DefaultWatchErrorHandler(ctx, r, err)
	}))
	return i
}

// HasSynced is also true of an optional kind that cannot be listed.
func (i *Informer[T]) HasSynced() bool {
	return i.SharedIndexInformer.HasSynced() || i.absent.Load() || i.forbidden.Load()
}

// Informer makes this look like a generated informer.
func (i *Informer[T]) Informer() cache.SharedIndexInformer { return i }

// SetTransform ignores the caller's transform, because the informer's own drops more.
func (*Informer[T]) SetTransform(cache.TransformFunc) error { return nil }

// All returns every object, sorted. They must not be changed.
func (i *Informer[T]) All() []T { return watch.Sorted[T](i.GetStore().List()) }

// In returns a namespace's objects, sorted. They must not be changed.
func (i *Informer[T]) In(namespace string) []T { return i.indexed(cache.NamespaceIndex, namespace) }

// Get returns one object, or nil. It must not be changed.
func (i *Informer[T]) Get(namespace, name string) T {
	obj, _, err := i.GetStore().GetByKey(cache.NewObjectName(namespace, name).String())
	must(err)
	typed, _ := obj.(T)
	return typed
}

func (i *Informer[T]) indexed(index, key string) []T {
	found, err := i.GetIndexer().ByIndex(index, key)
	must(err)
	return watch.Sorted[T](found)
}

func trimMeta[T metav1.Object](obj T) T {
	obj.SetAnnotations(nil)
	return dropManagedFields(obj)
}

// dropManagedFields leaves an object that is safe to write back.
func dropManagedFields[T metav1.Object](obj T) T {
	obj.SetManagedFields(nil)
	return obj
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
