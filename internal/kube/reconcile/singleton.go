package reconcile

import (
	"cmp"
	"context"
	"time"

	admissionv1 "k8s.io/api/admission/v1"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/logging"
	"knative.dev/pkg/reconciler"
)

// Singleton describes a controller whose work queue has a single key. Only Name is required.
type Singleton struct {
	// Name also names the Lease. Replicas of adjacent releases must share that, so never change it.
	Name string
	// Key is what callers enqueue. It decides which leader election bucket the work belongs to.
	Key types.NamespacedName
	// OnEveryReplica and then OnLeader make up one reconcile.
	OnEveryReplica, OnLeader func(context.Context) error
	// Leadership is kept up to date, for callers that ask IsLeaderFor themselves.
	Leadership *reconciler.LeaderAwareFuncs
	// Webhook is served by sharedmain, which looks for webhooks among its controllers.
	Webhook Webhook
}

// Webhook is knative.dev/pkg's AdmissionController. Importing that would register an informer factory.
type Webhook interface {
	Path() string
	Admit(context.Context, *admissionv1.AdmissionRequest) *admissionv1.AdmissionResponse
}

// Build returns the controller. It enqueues the key whenever this replica becomes the leader.
func (s Singleton) Build(ctx context.Context) *controller.Impl {
	r := &singleton{s, cmp.Or(s.Leadership, new(reconciler.LeaderAwareFuncs))}
	r.PromoteFunc = func(bucket reconciler.Bucket, enqueue func(reconciler.Bucket, types.NamespacedName)) error {
		enqueue(bucket, s.Key)
		return nil
	}
	impl := guard(controller.NewContext(ctx, r, controller.ControllerOptions{
		WorkQueueName: s.Name,
		Logger:        logging.FromContext(ctx).Named(s.Name),
		RateLimiter:   workqueue.NewTypedItemExponentialFailureRateLimiter[any](10*time.Millisecond, 10*time.Second),
		Concurrency:   1,
	}), func(cache.ObjectName) bool { return false })
	if s.Webhook != nil {
		impl.Reconciler = struct {
			leaderAware
			Webhook
		}{impl.Reconciler.(leaderAware), s.Webhook}
	}
	return impl
}

type singleton struct {
	Singleton
	*reconciler.LeaderAwareFuncs
}

func (s *singleton) Reconcile(ctx context.Context, _ string) (err error) {
	ctx, cancel := context.WithTimeout(ctx, reconciler.DefaultTimeout)
	defer cancel()
	if s.OnEveryReplica != nil {
		err = s.OnEveryReplica(ctx)
	}
	if s.OnLeader != nil && s.IsLeaderFor(s.Key) {
		err = cmp.Or(err, s.OnLeader(ctx))
	}
	return err
}
