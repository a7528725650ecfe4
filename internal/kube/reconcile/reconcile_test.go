package reconcile_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"go.uber.org/zap"
	"go.uber.org/zap/zapcore"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/client-go/kubernetes/fake"
	fakekube "knative.dev/pkg/client/injection/kube/client/fake"
	serviceinformer "knative.dev/pkg/client/injection/kube/informers/core/v1/service/fake"
	"knative.dev/pkg/controller"
	"knative.dev/pkg/logging"
	"knative.dev/pkg/reconciler"
	rtesting "knative.dev/pkg/reconciler/testing"

	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/kube/watch"
)

type fakeReconciler struct {
	reconciler.LeaderAwareFuncs
	reconcile func(ctx context.Context, key string) error
}

func (f *fakeReconciler) Reconcile(ctx context.Context, key string) error {
	return f.reconcile(ctx, key)
}

// fixture is a running controller of core Services.
type fixture struct {
	*testing.T
	kube *fake.Clientset
	impl *controller.Impl
	// logged counts warnings and errors.
	logged atomic.Int32
}

func start(t *testing.T, each func(ctx context.Context, key string) error, objects ...runtime.Object) *fixture {
	ctx, cancel, informers := rtesting.SetupFakeContextWithCancel(t)
	f := &fixture{T: t, kube: fakekube.Get(ctx)}
	for _, obj := range objects {
		f.must(f.kube.Tracker().Add(obj))
	}
	core := zapcore.NewCore(zapcore.NewJSONEncoder(zapcore.EncoderConfig{}), zapcore.AddSync(io.Discard), zap.WarnLevel)
	logger := zap.New(core, zap.Hooks(func(zapcore.Entry) error { f.logged.Add(1); return nil })).Sugar()

	services := serviceinformer.Get(ctx)
	f.impl = reconcile.Wrap(ctx, services, controller.NewContext(ctx, &fakeReconciler{reconcile: each}, controller.ControllerOptions{Logger: logger}))
	watch.SameName(services, f.impl)
	stopped, err := rtesting.RunAndSyncInformers(ctx, informers...)
	f.must(err)
	var running sync.WaitGroup
	running.Go(stopped)
	running.Go(func() { _ = f.impl.Run(ctx) })
	t.Cleanup(func() { cancel(); running.Wait() })
	synctest.Wait()
	return f
}

func (f *fixture) must(err error) {
	if f.Helper(); err != nil {
		f.Fatal(err)
	}
	synctest.Wait()
}

func (f *fixture) enqueue(namespace string, count int) {
	for i := range count {
		f.impl.EnqueueKey(types.NamespacedName{Namespace: namespace, Name: strconv.Itoa(i)})
	}
	synctest.Wait()
}

// counter counts reconciles by key.
type counter struct {
	mu     sync.Mutex
	counts map[string]int
}

func (c *counter) add(key string, n int) int {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.counts == nil {
		c.counts = map[string]int{}
	}
	c.counts[key] += n
	return c.counts[key]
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
				note := func() time.Duration {
					mu.Lock()
					defer mu.Unlock()
					longest, last = max(longest, time.Since(last)), time.Now()
					return longest
				}
				start(t, func(context.Context, string) error { note(); return fail() }).enqueue("ns", 1)
				time.Sleep(5 * time.Minute)
				if got := note(); got != 30*time.Second {
					t.Errorf("longest gap between reconciles = %v, want 30s", got)
				}
			})
		})
	}
}

func TestTerminatingNamespace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var calls counter
		service := func(namespace, name string) *corev1.Service {
			return &corev1.Service{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: name}}
		}
		finalizing := service("going", "finalizing")
		finalizing.DeletionTimestamp = new(metav1.Now())
		f := start(t, func(_ context.Context, key string) error { calls.add(key, 1); return nil },
			&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "going", DeletionTimestamp: new(metav1.Now())}},
			&corev1.Namespace{ObjectMeta: metav1.ObjectMeta{Name: "staying"}},
			service("going", "a"), service("going", "b"), finalizing, service("staying", "a"), service("unknown", "a"))
		want := func(when string, counts map[string]int) {
			t.Helper()
			for key, want := range counts {
				if got := calls.add(key, 0); got != want {
					t.Errorf("%s, %s was reconciled %d times, want %d", when, key, got, want)
				}
			}
		}
		time.Sleep(61 * time.Second) // Between two rechecks.
		want("At first", map[string]int{"going/a": 0, "going/b": 0, "going/finalizing": 1, "staying/a": 1, "unknown/a": 1})

		f.must(f.kube.CoreV1().Services("going").Delete(t.Context(), "a", metav1.DeleteOptions{}))
		want("After its deletion", map[string]int{"going/a": 1})

		// This stands for a Service in a new namespace of the same name, whose event came before the namespace's.
		f.must(f.kube.CoreV1().Namespaces().Delete(t.Context(), "going", metav1.DeleteOptions{}))
		time.Sleep(6 * time.Second)
		want("Once the terminating namespace is gone", map[string]int{"going/b": 1})
	})
}

func TestAnErrorIsLoggedOnceUnlessTheNamespaceIsTerminating(t *testing.T) {
	refusal := apierrors.NewForbidden(corev1.Resource("services"), "app", errors.New("the namespace is being terminated"))
	refusal.ErrStatus.Details.Causes = []metav1.StatusCause{{Type: corev1.NamespaceTerminatingCause}}
	for err, want := range map[error]int32{errors.New("no"): 1, fmt.Errorf("create Service: %w", refusal): 0} {
		synctest.Test(t, func(t *testing.T) {
			f := start(t, func(ctx context.Context, _ string) error {
				logging.FromContext(ctx).With("targetMethod", "ReconcileKind").Errorw("Returned an error") // As generated code does.
				return err
			})
			if f.enqueue("ns", 1); f.logged.Load() != want {
				t.Errorf("%q was logged %d times, want %d", err, f.logged.Load(), want)
			}
		})
	}
}

func TestABusyNamespaceDelaysNoOther(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var calls counter
		f := start(t, func(_ context.Context, key string) error { calls.add(key, 1); time.Sleep(time.Second); return nil })
		for _, namespace := range []string{"busy", "busy", "busier", "busiest"} {
			f.enqueue(namespace, 500)
		}
		if f.enqueue("other", 1); calls.add("other/0", 0) != 1 {
			t.Error("The other namespace has to wait")
		}

		// The 8 keys that were running when they were enqueued again run twice. That makes 508, on 8 workers.
		time.Sleep(64 * time.Second)
		total := 0
		for i := range 500 {
			total += calls.add(fmt.Sprint("busy/", i), 0)
		}
		if total != 508 {
			t.Errorf("The busy namespace had %d reconciles, want 508", total)
		}
	})
}

func TestNoChangeIsLostWhileNamespacesCompete(t *testing.T) {
	for seed := range uint64(20) {
		synctest.Test(t, func(t *testing.T) {
			var unseen, running counter
			f := start(t, func(_ context.Context, key string) error {
				namespace, name, _ := strings.Cut(key, "/")
				unseen.add(key, -unseen.add(key, 0))
				if n := running.add(namespace, 1); n > 8 {
					t.Errorf("seed %d: %s has %d workers", seed, namespace, n)
				}
				time.Sleep(time.Duration(len(name)) * 100 * time.Millisecond)
				running.add(namespace, -1)
				return nil
			})
			r, changed := rand.New(rand.NewPCG(seed, 0)), sets.New[string]()
			for range 500 {
				key := types.NamespacedName{Namespace: strconv.Itoa(r.IntN(1 + int(seed%6))), Name: strconv.Itoa(r.IntN(40))}
				changed.Insert(key.String())
				unseen.add(key.String(), 1)
				f.impl.EnqueueKey(key)
				time.Sleep(time.Duration(r.IntN(8)) * time.Millisecond)
			}
			time.Sleep(time.Minute)
			for key := range changed {
				if unseen.add(key, 0) != 0 {
					t.Errorf("seed %d: %s was not reconciled after its last change", seed, key)
				}
			}
		})
	}
}

func TestOneNamespacesFailuresDelayNoOthersRetry(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var calls counter
		f := start(t, func(_ context.Context, key string) error { calls.add(key, 1); return errors.New("no") })
		f.enqueue("failing", 500)
		f.enqueue("other", 1)
		time.Sleep(time.Second)
		if synctest.Wait(); calls.add("other/0", 0) < 2 {
			t.Error("The other namespace's failure was not retried within a second")
		}
	})
}
