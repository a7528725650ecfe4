// Package reconcile gives a generated controller what all of ours share. Every constructor has the form
//
//	impl := reconcile.Wrap(generated.NewImpl(reconcile.WithStatusCAS(ctx), r, options))
package reconcile

import (
	"context"
	"fmt"
	"runtime/debug"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/client-go/tools/cache"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/reconciler"
)

const (
	// maxBackoff keeps a failing object's retries close enough together to notice a repair soon.
	maxBackoff = 30 * time.Second

	// Passes mostly wait for the API server, so more workers than cores pay.
	workers = 8
)

// Wrap caps a controller's back-off and keeps one object's panic from ending the process.
func Wrap(impl *controller.Impl) *controller.Impl {
	impl.Concurrency = workers
	impl.Reconciler = &guarded{generated: impl.Reconciler.(generated), impl: impl}
	return impl
}

// Result is how a pass ends: with its error if it has one, else with a wake-up after the shortest
// positive delay. The two are never joined, as a requeue would hide the error.
func Result(err error, delays ...time.Duration) error {
	if err != nil {
		return err
	}
	var soonest time.Duration
	for _, delay := range delays {
		if delay > 0 && (soonest == 0 || delay < soonest) {
			soonest = delay
		}
	}
	if soonest == 0 {
		return nil
	}
	return controller.NewRequeueAfter(soonest)
}

type generated interface {
	controller.Reconciler
	reconciler.LeaderAware
}

type guarded struct {
	generated
	impl *controller.Impl
}

func (g *guarded) Reconcile(ctx context.Context, key string) error {
	err := g.recovering(ctx, key)
	if err == nil || controller.IsSkipKey(err) || controller.IsPermanentError(err) {
		return err
	}
	if apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause) {
		// The children of a namespace that is being deleted may go first. Their parent follows.
		return controller.NewPermanentError(err)
	}
	name, parseErr := cache.ParseObjectName(key)
	if parseErr != nil {
		return controller.NewPermanentError(parseErr)
	}
	if requeue, _ := controller.IsRequeueKey(err); requeue {
		g.impl.WorkQueue().Forget(name.AsNamespacedName())
	} else {
		// The queue keeps the earlier of this time and its own back-off, which it offers no way to set.
		g.impl.EnqueueKeyAfter(name.AsNamespacedName(), maxBackoff)
	}
	return err
}

func (g *guarded) recovering(ctx context.Context, key string) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("panic: %v\n%s", p, debug.Stack())
		}
	}()
	return g.generated.Reconcile(ctx, key)
}
