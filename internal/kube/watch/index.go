package watch

import (
	"cmp"
	"slices"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/cache"
)

// Index finds cached objects by a key, so that no pass has to scan a namespace.
type Index[T metav1.Object] struct {
	name    string
	indexer cache.Indexer
}

// NewIndex adds an index to an informer, or shares the one that has this name already.
func NewIndex[T metav1.Object](informer Informer, name string, keys func(T) []string) Index[T] {
	indexer := informer.Informer().GetIndexer()
	if _, exists := indexer.GetIndexers()[name]; !exists {
		must(informer.Informer().AddIndexers(cache.Indexers{
			name: func(obj any) ([]string, error) { return keys(obj.(T)), nil },
		}))
	}
	return Index[T]{name: name, indexer: indexer}
}

// ByLabel indexes objects under Key(their namespace, the label's value).
func ByLabel[T metav1.Object](informer Informer, label string) Index[T] {
	return NewIndex(informer, "label:"+label, func(obj T) []string {
		if value := obj.GetLabels()[label]; value != "" {
			return []string{Key(obj.GetNamespace(), value)}
		}
		return nil
	})
}

// ByUID indexes objects under their UID.
func ByUID[T metav1.Object](informer Informer) Index[T] {
	return NewIndex(informer, "uid", func(obj T) []string { return []string{string(obj.GetUID())} })
}

// Key scopes a value to a namespace, so that one tenant's objects never answer for another's.
func Key(namespace, value string) string { return namespace + "/" + value }

// Get returns the objects under a key, sorted by namespace and name. They must not be changed.
func (i Index[T]) Get(key string) []T {
	found, err := i.indexer.ByIndex(i.name, key)
	must(err)
	return Sorted[T](found)
}

// Sorted converts what a cache returned, and sorts it by namespace and name.
func Sorted[T metav1.Object](found []any) []T {
	objects := make([]T, len(found))
	for n, obj := range found {
		objects[n] = obj.(T)
	}
	slices.SortFunc(objects, func(a, b T) int {
		return cmp.Or(cmp.Compare(a.GetNamespace(), b.GetNamespace()), cmp.Compare(a.GetName(), b.GetName()))
	})
	return objects
}

// Pointers gives the items of a fresh list the form that an Index returns.
func Pointers[T any](items []T) []*T {
	pointers := make([]*T, len(items))
	for i := range items {
		pointers[i] = &items[i]
	}
	return pointers
}
