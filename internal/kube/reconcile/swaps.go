package reconcile

import (
	"context"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/cache"
)

// These need only cover the writes whose watch events are still on their way.
const (
	rememberedVersions = 256
	rememberFor        = 5 * time.Second
)

// swaps remembers the versions of objects that a status write has replaced, or found replaced. A pass
// often starts before the cache has seen the last one's write, and its own could only conflict.
type swaps struct{ outdated *cache.LRUExpireCache }

func newSwaps() swaps { return swaps{cache.NewLRUExpireCache(rememberedVersions)} }

type version struct {
	uid             types.UID
	resourceVersion string
}

// swap writes obj's status, unless obj is out of date or gone, which is no error.
func swap[T metav1.Object](ctx context.Context, s swaps, obj T, opts metav1.UpdateOptions, update func(context.Context, T, metav1.UpdateOptions) (T, error)) (T, error) {
	from := version{obj.GetUID(), obj.GetResourceVersion()}
	if _, doomed := s.outdated.Get(from); doomed {
		return obj, nil
	}
	written, err := update(ctx, obj, opts)
	switch {
	case apierrors.IsNotFound(err):
	case err != nil && !apierrors.IsConflict(err):
		return written, err
	case from.resourceVersion == "":
	case err != nil || written.GetResourceVersion() != from.resourceVersion: // A write that changes nothing keeps the version.
		s.outdated.Add(from, nil, rememberFor)
	}
	return written, nil
}
