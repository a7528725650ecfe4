// Package objectwatch watches single objects for as long as a reconciler reads them. It is for kinds that we cannot
// cache whole, because they are too many, are secret, or are not known in advance.
package objectwatch

import (
	"context"
	"errors"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/fields"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/tools/cache"
	"knative.dev/pkg/controller"
)

// syncTimeout limits how long a reconcile waits for an object's first list.
const syncTimeout = 5 * time.Second

// Key identifies what is read. Kind is any text that tells one client from another.
type Key struct{ Kind, Namespace, Name string }

// Tracker records which objects each reconciled object (a "reader") has read, and enqueues it when one changes.
type Tracker struct {
	ctx     context.Context
	enqueue func(reader types.NamespacedName)

	mu      sync.Mutex
	objects map[Key]*watched
	reads   map[types.NamespacedName]sets.Set[Key]
}

type watched struct {
	readers sets.Set[types.NamespacedName]
	// watch is nil until a reader needs one.
	watch *objectInformer
}

type objectInformer struct {
	informer cache.SharedIndexInformer
	ctx      context.Context
	stop     context.CancelCauseFunc
}

// New returns a Tracker whose watches end with ctx.
func New(ctx context.Context, enqueue func(reader types.NamespacedName)) *Tracker {
	return &Tracker{ctx: ctx, enqueue: enqueue, objects: map[Key]*watched{}, reads: map[types.NamespacedName]sets.Set[Key]{}}
}

// Pass is one reconcile of a reader.
type Pass struct {
	tracker *Tracker
	reader  types.NamespacedName
	read    sets.Set[Key]
}

// Begin starts a pass, which must be ended.
func (t *Tracker) Begin(reader types.NamespacedName) *Pass { return &Pass{t, reader, sets.New[Key]()} }

// End stops tracking what the reader read in its previous pass but not in this one.
func (p *Pass) End() {
	t := p.tracker
	t.mu.Lock()
	defer t.mu.Unlock()
	for key := range t.reads[p.reader].Difference(p.read) {
		s := t.objects[key]
		if s.readers.Delete(p.reader); len(s.readers) == 0 {
			if s.watch != nil {
				s.watch.stop(nil)
			}
			delete(t.objects, key)
		}
	}
	if t.reads[p.reader] = p.read; len(p.read) == 0 {
		delete(t.reads, p.reader)
	}
}

// Forget stops tracking everything that a reader has read.
func (t *Tracker) Forget(reader types.NamespacedName) { t.Begin(reader).End() }

// Note tracks an object that the caller is about to read from a shared cache. That cache's handler must call
// Changed.
func (p *Pass) Note(key Key) {
	t := p.tracker
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.objects[key] == nil {
		t.objects[key] = &watched{readers: sets.New[types.NamespacedName]()}
	}
	t.objects[key].readers.Insert(p.reader)
	p.read.Insert(key)
}

// Changed enqueues the readers of key.
func (t *Tracker) Changed(key Key) {
	var readers []types.NamespacedName
	t.mu.Lock()
	if s := t.objects[key]; s != nil {
		readers = s.readers.UnsortedList()
	}
	t.mu.Unlock()
	for _, reader := range readers {
		t.enqueue(reader)
	}
}

// Client is a client for the key's namespace, whose lists are of type L.
type Client[L runtime.Object] interface {
	List(ctx context.Context, opts metav1.ListOptions) (L, error)
	Watch(ctx context.Context, opts metav1.ListOptions) (watch.Interface, error)
}

// Get returns the object, which must not be changed, or nil if there is none.
// Only the first Get of a key calls the API server.
func Get[T any, P interface {
	*T
	runtime.Object
}, L runtime.Object](p *Pass, key Key, client Client[L]) (P, error) {
	name := fields.OneTermEqualSelector(metav1.ObjectNameField, key.Name).String()
	store, err := p.synced(key, P(new(T)), listWatch(name, "", client))
	if err != nil {
		return nil, err
	}
	obj, _, err := store.GetByKey(cache.NewObjectName(key.Namespace, key.Name).String())
	typed, _ := obj.(P)
	return typed, err
}

// Labelled is Get for all the objects on which a label has the key's Name as its value. They come in no order.
func Labelled[T any, P interface {
	*T
	runtime.Object
}, L runtime.Object](p *Pass, key Key, label string, client Client[L]) (found []P, _ error) {
	store, err := p.synced(key, P(new(T)), listWatch("", label+"="+key.Name, client))
	if err != nil {
		return nil, err
	}
	for _, obj := range store.List() {
		found = append(found, obj.(P))
	}
	return found, nil
}

func (p *Pass) synced(key Key, example runtime.Object, source cache.ListerWatcher) (cache.Store, error) {
	p.Note(key)
	w := p.tracker.informerFor(key, example, source)
	if !w.informer.HasSynced() {
		select {
		case <-w.informer.HasSyncedChecker().Done():
		case <-w.ctx.Done():
			return nil, context.Cause(w.ctx)
		case <-time.After(syncTimeout):
			return nil, errors.New("the API server has not answered yet")
		}
	}
	return w.informer.GetStore(), nil
}

func (t *Tracker) informerFor(key Key, example runtime.Object, source cache.ListerWatcher) *objectInformer {
	t.mu.Lock()
	defer t.mu.Unlock()
	s := t.objects[key]
	if s.watch != nil && s.watch.ctx.Err() == nil {
		return s.watch
	}

	informer := cache.NewSharedIndexInformer(source, example, 0, nil)
	ctx, stop := context.WithCancelCause(t.ctx)
	// Neither call fails before the informer runs.
	_, _ = informer.AddEventHandler(controller.HandleAll(func(any) { t.Changed(key) }))
	_ = informer.SetWatchErrorHandlerWithContext(func(ctx context.Context, r *cache.Reflector, err error) {
		if r.LastSyncResourceVersion() == "" && !informer.HasSynced() {
			stop(err) // Get returns this error, and the reader's retry starts a new informer.
		} else {
			cache.DefaultWatchErrorHandler(ctx, r, err)
		}
	})
	go informer.RunWithContext(ctx)
	s.watch = &objectInformer{informer, ctx, stop}
	return s.watch
}

// plainListWatch lists and then watches: for one object a streamed list gains nothing.
type plainListWatch struct{ *cache.ListWatch }

func (plainListWatch) IsWatchListSemanticsUnSupported() bool { return true }

func listWatch[L runtime.Object](byField, byLabel string, client Client[L]) cache.ListerWatcher {
	return plainListWatch{&cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, opts metav1.ListOptions) (runtime.Object, error) {
			opts.FieldSelector, opts.LabelSelector = byField, byLabel
			return client.List(ctx, opts)
		},
		WatchFuncWithContext: func(ctx context.Context, opts metav1.ListOptions) (watch.Interface, error) {
			opts.FieldSelector, opts.LabelSelector = byField, byLabel
			return client.Watch(ctx, opts)
		},
	}}
}
