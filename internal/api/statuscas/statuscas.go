// Package statuscas makes the status write of a generated reconciler a compare-and-swap.
//
// On a conflict, the generated code reads the newer object and writes its own status over it. A reconcile
// that ran on a stale cache, or on a replica that has just lost its Lease, would then undo stored state
// such as a rollout's. We drop the losing write instead. That is safe as long as the controller watches
// its own kind, because the winning write then triggers another reconcile.
package statuscas

import (
	"context"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/cache"

	"ebbtide.dev/serving/pkg/client/clientset/versioned"
	"ebbtide.dev/serving/pkg/client/injection/client"
)

// With returns the context to pass to a generated NewImpl.
func With(ctx context.Context) context.Context {
	return context.WithValue(ctx, client.Key{}, clientset{client.Get(ctx), newWriter()})
}

// clientset overrides UpdateStatus for every kind. Its methods are generated.
type clientset struct {
	versioned.Interface
	writer
}

// writer remembers which versions of objects are known to be outdated. A reconcile often starts before
// the cache has seen the previous one's write. Its own write could only conflict, so we do not send it.
type writer struct{ outdated *cache.LRUExpireCache }

// A version need only be remembered until the watch event of the write that replaced it has arrived.
const (
	rememberedVersions = 256
	rememberFor        = 5 * time.Second
)

func newWriter() writer { return writer{cache.NewLRUExpireCache(rememberedVersions)} }

type version struct {
	uid             types.UID
	resourceVersion string
}

// compareAndSwap writes obj's status. It is not an error if obj is outdated or has been deleted.
func compareAndSwap[T metav1.Object](ctx context.Context, w writer, obj T, opts metav1.UpdateOptions, update func(context.Context, T, metav1.UpdateOptions) (T, error)) (T, error) {
	from := version{obj.GetUID(), obj.GetResourceVersion()}
	if _, outdated := w.outdated.Get(from); outdated {
		return obj, nil
	}
	written, err := update(ctx, obj, opts)
	switch {
	case apierrors.IsNotFound(err):
	case err != nil && !apierrors.IsConflict(err):
		return written, err
	case from.resourceVersion == "":
	case err != nil || written.GetResourceVersion() != from.resourceVersion: // A write that changes nothing keeps the version.
		w.outdated.Add(from, nil, rememberFor)
	}
	return written, nil
}
