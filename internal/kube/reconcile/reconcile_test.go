package reconcile_test

import (
	"context"
	"errors"
	"fmt"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	clienttesting "k8s.io/client-go/testing"
	"knative.dev/pkg/configmap"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/injection"
	"knative.dev/pkg/reconciler"
	rtesting "knative.dev/pkg/reconciler/testing"

	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/serving/reconcilertest"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
	routeinformer "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route"
	_ "ebbtide.dev/serving/pkg/client/injection/informers/serving/v1/route/fake"
	routereconciler "ebbtide.dev/serving/pkg/client/injection/reconciler/serving/v1/route"
)

type passes struct{ each func() error }

func (p *passes) ReconcileKind(context.Context, *v1.Route) reconciler.Event { return p.each() }

func controllerOf(each func() error) injection.ControllerConstructor {
	return func(ctx context.Context, _ configmap.Watcher) *controller.Impl {
		impl := reconcile.Wrap(routereconciler.NewImpl(reconcile.WithStatusCAS(ctx), &passes{each}))
		watch.SameName(routeinformer.Get(ctx), impl)
		return impl
	}
}

var route = &v1.Route{ObjectMeta: metav1.ObjectMeta{Namespace: "ns", Name: "app"}}

func TestStatusThatLosesTheRaceIsNotWrittenOverTheWinner(t *testing.T) {
	written := route.DeepCopy()
	written.GetConditionSet().Manage(written.GetStatus()).InitializeConditions()

	reconcilertest.Run(t, rtesting.TableTest{{
		Name:    "one attempt, no error and no event",
		Key:     "ns/app",
		Objects: []runtime.Object{route},
		WithReactors: []clienttesting.ReactionFunc{func(action clienttesting.Action) (bool, runtime.Object, error) {
			return action.Matches("update", "routes"), nil, apierrors.NewConflict(v1.Resource("routes"), "app", errors.New("changed"))
		}},
		WantStatusUpdates: []clienttesting.UpdateActionImpl{{Object: written}},
	}}, controllerOf(func() error { return nil }))
}

func TestFailuresAreRetriedAtLeastEvery30Seconds(t *testing.T) {
	for name, fail := range map[string]func() error{
		"error": func() error { return errors.New("no") },
		"panic": func() error { panic("no") },
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var mu sync.Mutex
				var longest time.Duration
				last := time.Now()
				note := func() {
					mu.Lock()
					defer mu.Unlock()
					longest, last = max(longest, time.Since(last)), time.Now()
				}
				ctx, impl, _ := reconcilertest.Start(t, controllerOf(func() error { note(); return fail() }), route)
				ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
				defer cancel()
				if err := impl.Run(ctx); err != nil {
					t.Fatal("Run() =", err)
				}
				note()
				if longest != 30*time.Second {
					t.Errorf("longest gap between passes = %v, want 30s", longest)
				}
			})
		})
	}
}

func TestNothingIsRetriedInANamespaceThatIsBeingDeleted(t *testing.T) {
	refusal := apierrors.NewForbidden(corev1.Resource("services"), "app", errors.New("the namespace is being terminated"))
	refusal.ErrStatus.Details.Causes = []metav1.StatusCause{{Type: corev1.NamespaceTerminatingCause}}
	failed := route.DeepCopy() // So that no status write brings a pass of its own.
	failed.GetConditionSet().Manage(failed.GetStatus()).InitializeConditions()

	synctest.Test(t, func(t *testing.T) {
		var count atomic.Int32
		ctx, impl, _ := reconcilertest.Start(t, controllerOf(func() error {
			count.Add(1)
			return fmt.Errorf("create Service: %w", refusal)
		}), failed)
		ctx, cancel := context.WithTimeout(ctx, 5*time.Minute)
		defer cancel()
		time.AfterFunc(time.Minute, func() { impl.Enqueue(failed) })
		time.AfterFunc(time.Millisecond, func() { count.Store(0) }) // How often the start enqueues it is not the point.
		if err := impl.Run(ctx); err != nil {
			t.Fatal("Run() =", err)
		}
		if got := count.Load(); got != 1 {
			t.Errorf("passes after one event = %d, want 1", got)
		}
	})
}
