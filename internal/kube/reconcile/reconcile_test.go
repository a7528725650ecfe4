package reconcile_test

import (
	"context"
	"errors"
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/zap"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/logging"
	"knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/kube/reconcile"
)

var key = types.NamespacedName{Namespace: "ns", Name: "app"}

type fakeReconciler struct {
	reconciler.LeaderAwareFuncs
	reconcile func() error
}

func (f *fakeReconciler) Reconcile(context.Context, string) error { return f.reconcile() }

// run enqueues key once, and runs a wrapped controller for five minutes of synctest's time.
func run(t *testing.T, each func() error) {
	ctx, cancel := context.WithTimeout(logging.WithLogger(t.Context(), zap.NewNop().Sugar()), 5*time.Minute)
	defer cancel()
	impl := reconcile.Wrap(controller.NewContext(ctx, &fakeReconciler{reconcile: each}, controller.ControllerOptions{Logger: logging.FromContext(ctx)}))
	impl.EnqueueKey(key)
	if err := impl.Run(ctx); err != nil {
		t.Fatal("Run() =", err)
	}
}

func TestFailuresAreRetriedAtLeastEvery30Seconds(t *testing.T) {
	for name, fail := range map[string]func() error{
		"error": func() error { return errors.New("no") },
		"panic": func() error { panic("no") },
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var longest time.Duration
				last := time.Now()
				note := func() { longest, last = max(longest, time.Since(last)), time.Now() }
				run(t, func() error { note(); return fail() })
				if note(); longest != 30*time.Second {
					t.Errorf("longest gap between reconciles = %v, want 30s", longest)
				}
			})
		})
	}
}

func TestNothingIsRetriedInANamespaceThatIsBeingDeleted(t *testing.T) {
	refusal := apierrors.NewForbidden(corev1.Resource("services"), "app", errors.New("the namespace is being terminated"))
	refusal.ErrStatus.Details.Causes = []metav1.StatusCause{{Type: corev1.NamespaceTerminatingCause}}
	synctest.Test(t, func(t *testing.T) {
		count := 0
		run(t, func() error { count++; return fmt.Errorf("create Service: %w", refusal) })
		if count != 1 {
			t.Errorf("reconciles after one event = %d, want 1", count)
		}
	})
}
