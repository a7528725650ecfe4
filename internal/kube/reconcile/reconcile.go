// Package reconcile holds what all our controllers share. A controller for a kind is built as
//
//	impl := reconcile.Wrap(generated.NewImpl(statuscas.With(ctx), r, options))
//
// and any other as a Singleton.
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

	"ebbtide.dev/serving/internal/kube/requeue"
)

const (
	// maxBackoff is the longest wait before a failed reconcile is retried, so that a repair is noticed soon.
	maxBackoff = 30 * time.Second

	// A reconcile mostly waits for the API server, so it pays to have more workers than cores.
	workers = 8
)

// Wrap limits a controller's back-off, and turns a panic in a reconcile into an error for that object.
func Wrap(impl *controller.Impl) *controller.Impl {
	impl.Concurrency = workers
	impl.Reconciler = &guarded{leaderAware: impl.Reconciler.(leaderAware), impl: impl}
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
	if isRequeue, _ := controller.IsRequeueKey(err); isRequeue {
		g.impl.WorkQueue().Forget(name.AsNamespacedName())
	} else {
		// A generated controller's back-off cannot be set, but its queue keeps the earlier of two delays.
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
	return g.leaderAware.Reconcile(ctx, key)
}
