package harness

import (
	"context"
	"slices"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"
)

// ListWatcher is the List and Watch of any typed client.
type ListWatcher[L metav1.ListInterface] interface {
	List(ctx context.Context, options metav1.ListOptions) (L, error)
	Watch(ctx context.Context, options metav1.ListOptions) (watch.Interface, error)
}

// Change is one watch event, and when it arrived.
type Change[T any] struct {
	Type   watch.EventType
	Object T
	At     time.Time
}

// History holds every change since Record.
type History[T any] struct {
	mu      sync.Mutex
	changes []Change[T]
}

// Record collects, until the test ends, every later change to the objects that match a label
// selector. It also returns the list from which the changes start.
func Record[T any, L metav1.ListInterface](e *Env, client ListWatcher[L], selector string) (*History[T], L) {
	e.T.Helper()
	list, err := client.List(e.Ctx, metav1.ListOptions{LabelSelector: selector})
	e.Must(err)
	watcher, err := watchtools.NewRetryWatcherWithContext(e.Ctx, list.GetResourceVersion(), &cache.ListWatch{
		WatchFuncWithContext: func(ctx context.Context, options metav1.ListOptions) (watch.Interface, error) {
			options.LabelSelector = selector
			return client.Watch(ctx, options)
		},
	})
	e.Must(err)

	history, done := &History[T]{}, make(chan struct{})
	go func() {
		defer close(done)
		for event := range watcher.ResultChan() {
			object, ok := event.Object.(T)
			if !ok {
				e.T.Errorf("The watch broke, so changes were missed: %v", event.Object)
				return
			}
			history.mu.Lock()
			history.changes = append(history.changes, Change[T]{Type: event.Type, Object: object, At: time.Now()})
			history.mu.Unlock()
		}
	}()
	e.T.Cleanup(func() {
		watcher.Stop()
		<-done
	})
	return history, list
}

// Changes returns the changes so far, oldest first.
func (h *History[T]) Changes() []Change[T] {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.changes)
}
