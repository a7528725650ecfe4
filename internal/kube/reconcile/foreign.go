package reconcile

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/logging"
	"knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/kube/watch"
)

// Foreign describes a controller for a kind that has no generated reconciler, because its type is another project's.
type Foreign[T metav1.Object] struct {
	// Name also names the Lease. Replicas of adjacent releases must share that, so never change it.
	Name     string
	Informer watch.Informer
	// Reconcile runs on the leader. It gets the cached object, which it must not change, or nil if there is none.
	Reconcile func(ctx context.Context, key types.NamespacedName, obj T) error
	// NotLeading, if set, runs on the other replicas.
	NotLeading func(key types.NamespacedName)
}

// Build returns the controller, with the rules of Wrap. It enqueues each object that changes, and all of them when this
// replica becomes the leader.
func (f Foreign[T]) Build(ctx context.Context) *controller.Impl {
	r := &foreign[T]{kind: f}
	r.PromoteFunc = func(bucket reconciler.Bucket, enqueue func(reconciler.Bucket, types.NamespacedName)) error {
		for _, obj := range f.Informer.Informer().GetStore().List() {
			enqueue(bucket, cache.MetaObjectToName(obj.(metav1.Object)).AsNamespacedName())
		}
		return nil
	}
	impl := Wrap(ctx, f.Informer, controller.NewContext(ctx, r, controller.ControllerOptions{WorkQueueName: f.Name, Logger: logging.FromContext(ctx).Named(f.Name)}))
	watch.SameName(f.Informer, impl)
	return impl
}

type foreign[T metav1.Object] struct {
	reconciler.LeaderAwareFuncs
	kind Foreign[T]
}

func (f *foreign[T]) Reconcile(ctx context.Context, key string) error {
	name, _ := cache.ParseObjectName(key) // Wrap has checked it.
	if !f.IsLeaderFor(name.AsNamespacedName()) {
		if f.kind.NotLeading != nil {
			f.kind.NotLeading(name.AsNamespacedName())
		}
		return controller.NewSkipKey(key)
	}
	ctx, cancel := context.WithTimeout(ctx, reconciler.DefaultTimeout)
	defer cancel()
	cached, _, _ := f.kind.Informer.Informer().GetStore().GetByKey(name.String()) // A store never fails.
	obj, _ := cached.(T)
	return f.kind.Reconcile(ctx, name.AsNamespacedName(), obj)
}
