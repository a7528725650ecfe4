// Package watch connects informers to work queues. Its handlers see every add, update and delete,
// both sides of an update, and the last state of an object that was deleted during a gap in the watch.
package watch

import (
	"fmt"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
	"knative.dev/pkg/controller"
)

// Informer is any typed informer.
type Informer interface {
	Informer() cache.SharedIndexInformer
}

// Each calls handle for every state of every object. It must be called before the informer starts.
func Each[T metav1.Object](informer Informer, handle func(T)) {
	handleUpdates(informer, handle, func(_, _ metav1.Object) bool { return true })
}

func handleUpdates[T metav1.Object](informer Informer, handle func(T), matters func(before, after metav1.Object) bool) {
	each := func(obj any) {
		if tombstone, ok := obj.(cache.DeletedFinalStateUnknown); ok {
			obj = tombstone.Obj
		}
		if typed, ok := obj.(T); ok {
			handle(typed)
		}
	}
	must(informer.Informer().SetTransform(shrink))
	_, err := informer.Informer().AddEventHandler(cache.ResourceEventHandlerFuncs{
		AddFunc: each,
		UpdateFunc: func(before, after any) {
			if matters(before.(metav1.Object), after.(metav1.Object)) {
				each(before)
				each(after)
			}
		},
		DeleteFunc: each,
	})
	must(err)
}

// Specs is Each that passes over an update which leaves the generation as it is, such as one of the status.
func Specs[T metav1.Object](informer Informer, handle func(T)) {
	handleUpdates(informer, handle, func(before, after metav1.Object) bool {
		return before.GetGeneration() != after.GetGeneration() || before.GetUID() != after.GetUID()
	})
}

// SameName enqueues each object's own name.
func SameName(informer Informer, impl *controller.Impl) {
	Each(informer, func(obj metav1.Object) { Enqueue(impl, obj.GetNamespace(), obj.GetName()) })
}

// Label enqueues the name that an object's label holds.
func Label(informer Informer, label string, impl *controller.Impl) {
	Each(informer, func(obj metav1.Object) { Enqueue(impl, obj.GetNamespace(), obj.GetLabels()[label]) })
}

// EnqueueIf enqueues those of an informer's objects that match. It is safe to choose by their cached status: a pass
// that is about to change the status is followed by another, which sees whatever the caller has seen.
func EnqueueIf[T metav1.Object](informer Informer, impl *controller.Impl, match func(T) bool) {
	impl.FilteredGlobalResync(func(obj any) bool { return match(obj.(T)) }, informer.Informer())
}

// Enqueue enqueues those of the names that are not empty.
func Enqueue(impl *controller.Impl, namespace string, names ...string) {
	for _, name := range names {
		if name != "" {
			impl.EnqueueKey(types.NamespacedName{Namespace: namespace, Name: name})
		}
	}
}

// shrink makes an object smaller before it is cached. It drops only the managed fields, which are about half of it.
// An update without them leaves them as they are, so the result is safe to write back.
func shrink(obj any) (any, error) {
	if meta, ok := obj.(metav1.Object); ok && meta.GetManagedFields() != nil {
		meta.SetManagedFields(nil)
	}
	return shared(obj), nil
}

func must(err error) {
	if err != nil {
		panic(fmt.Errorf("informer wired after it started: %w", err))
	}
}
