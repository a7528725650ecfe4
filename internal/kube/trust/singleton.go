package trust

import (
	"context"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/logging"
	"knative.dev/pkg/reconciler"
)

// singleton is a controller with one key, whose leader runs pass.
type singleton struct {
	reconciler.LeaderAwareFuncs

	impl *controller.Impl
	key  types.NamespacedName
	pass func(context.Context) error
}

func newSingleton(ctx context.Context, name string, key types.NamespacedName, pass func(context.Context) error) *singleton {
	s := &singleton{key: key, pass: pass}
	s.PromoteFunc = func(bucket reconciler.Bucket, enqueue func(reconciler.Bucket, types.NamespacedName)) error {
		enqueue(bucket, key)
		return nil
	}
	s.impl = controller.NewContext(ctx, s, controller.ControllerOptions{
		WorkQueueName: name,
		Logger:        logging.FromContext(ctx).Named(name),
		RateLimiter:   workqueue.NewTypedItemExponentialFailureRateLimiter[any](10*time.Millisecond, 10*time.Second),
	})
	return s
}

// watch starts a pass at each event of the named object.
func (s *singleton) watch(informer cache.SharedIndexInformer, name string) {
	_, _ = informer.AddEventHandler(cache.FilteringResourceEventHandler{ // Fails only once the informer has stopped.
		FilterFunc: controller.FilterWithName(name),
		Handler:    controller.HandleAll(s.impl.EnqueueSentinel(s.key)),
	})
}

// Reconcile implements controller.Reconciler.
func (s *singleton) Reconcile(ctx context.Context, key string) error {
	if !s.IsLeaderFor(s.key) {
		return controller.NewSkipKey(key)
	}
	ctx, cancel := context.WithTimeout(ctx, reconciler.DefaultTimeout)
	defer cancel()
	return s.pass(ctx)
}
