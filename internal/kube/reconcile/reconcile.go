// Package reconcile holds what all our controllers share. A controller for a kind is built as
//
//	impl := reconcile.Wrap(ctx, informer, generated.NewImpl(statuscas.With(ctx), r, options))
//
// One for a kind with no generated reconciler is a Foreign, and one with a single key is a Singleton. Importing this
// package starts a watch on Namespaces.
package reconcile

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
	"k8s.io/client-go/util/workqueue"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/logging"
	"knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/kube/requeue"
	"ebbtide.dev/serving/internal/kube/watch"
)

const (
	// maxBackoff is the longest wait before a failed reconcile is retried, so that a repair is noticed soon.
	maxBackoff = 30 * time.Second

	// A reconcile mostly waits for the API server, so it pays to have more workers than cores.
	workers             = 32
	workersPerNamespace = 8

	// terminatingRecheck is how often a key in a terminating namespace is looked at again, which makes no
	// call. The namespace may have been deleted and created anew without our cache showing it yet.
	terminatingRecheck = 5 * time.Second
)

// Wrap adds to a controller the rules that hold for all of them. The informer is that of its own kind.
//   - An object in a terminating namespace is not reconciled, except to finalize it.
//   - One namespace cannot take all the workers, nor delay another's retries.
//   - A failure is logged once, and retried within maxBackoff.
//   - A panic fails the one reconcile, not the process.
func Wrap(ctx context.Context, informer watch.Informer, impl *controller.Impl) *controller.Impl {
	impl.Concurrency = workers
	return guard(impl, awaitingDeletion(ctx, informer.Informer().GetStore()))
}

func guard(impl *controller.Impl, skip func(cache.ObjectName) bool) *controller.Impl {
	impl.Reconciler = &guarded{
		leaderAware: impl.Reconciler.(leaderAware),
		impl:        impl,
		skip:        skip,
		limiter:     workerLimiter{enqueue: impl.EnqueueKey, namespaces: map[string]*namespaceWork{}},
		backoff:     workqueue.NewTypedItemExponentialFailureRateLimiter[types.NamespacedName](time.Second, maxBackoff),
	}
	return impl
}

// Result is what a reconcile returns: err if there is one, and otherwise a requeue after the soonest of
// the delays. It never joins the two, because knative.dev/pkg would see the requeue and ignore the error.
func Result(err error, delays ...time.Duration) error {
	if delay := requeue.Soonest(delays...); err == nil && delay > 0 {
		return controller.NewRequeueAfter(delay)
	}
	return err
}

type leaderAware interface {
	controller.Reconciler
	reconciler.LeaderAware
}

type guarded struct {
	leaderAware
	impl    *controller.Impl
	skip    func(cache.ObjectName) bool
	limiter workerLimiter
	backoff workqueue.TypedRateLimiter[types.NamespacedName]
}

func (g *guarded) Reconcile(ctx context.Context, key string) error {
	name, err := cache.ParseObjectName(key)
	if err != nil {
		return controller.NewPermanentError(err)
	}
	queueKey := name.AsNamespacedName()
	if !g.limiter.acquire(queueKey) {
		return controller.NewSkipKey(key)
	}
	defer g.limiter.release(name.Namespace)

	if g.skip(name) {
		err = controller.NewRequeueAfter(terminatingRecheck)
	} else if err = g.recovering(withoutDuplicateErrors(ctx), key); apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause) {
		err = controller.NewRequeueAfter(terminatingRecheck) // The API server knew before our cache did.
	}

	if isRequeue, _ := controller.IsRequeueKey(err); isRequeue || err == nil || controller.IsSkipKey(err) || controller.IsPermanentError(err) {
		g.impl.WorkQueue().Forget(queueKey)
		g.backoff.Forget(queueKey)
	} else {
		// A generated controller's back-off cannot be set. It grows to 1000 s, and allows 10 retries a second
		// for all tenants together. But the queue keeps the earlier of two delays, so we add our own.
		g.impl.EnqueueKeyAfter(queueKey, g.backoff.When(queueKey))
	}
	return err
}

func (g *guarded) recovering(ctx context.Context, key string) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	return g.leaderAware.Reconcile(ctx, key)
}

// withoutDuplicateErrors stops a generated reconciler from logging the error that it is about to return.
// The controller logs that error too, and only after we have decided whether it is worth it.
func withoutDuplicateErrors(ctx context.Context) context.Context {
	return logging.WithLogger(ctx, logging.FromContext(ctx).WithOptions(zap.WrapCore(func(core zapcore.Core) zapcore.Core {
		return duplicateFilter{core}
	})))
}

type duplicateFilter struct{ zapcore.Core }

func (f duplicateFilter) With(fields []zapcore.Field) zapcore.Core {
	return duplicateFilter{f.Core.With(fields)}
}

func (f duplicateFilter) Check(entry zapcore.Entry, checked *zapcore.CheckedEntry) *zapcore.CheckedEntry {
	if entry.Message == "Returned an error" {
		return checked
	}
	return f.Core.Check(entry, checked)
}
