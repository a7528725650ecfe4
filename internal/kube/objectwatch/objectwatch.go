// Package objectwatch watches single objects for as long as something reads them. It is for kinds that are
// too many or too secret to cache whole, or that are not known in advance.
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

// syncTimeout bounds how long a pass waits for its first sight of an object.
const syncTimeout = 5 * time.Second

// Key identifies what is read. Kind is any text that tells one client from another.
type Key struct{ Kind, Namespace, Name string }

// Follower knows which reader has read what, and wakes it when that changes.
type Follower struct {
	ctx  context.Context
	wake func(reader types.NamespacedName)

	mu       sync.Mutex
	subjects map[Key]*subject
	reads    map[types.NamespacedName]sets.Set[Key]
}

type subject struct {
	readers sets.Set[types.NamespacedName]
	// feed is nil until a reader needs one.
	feed *feed
}

type feed struct {
	informer cache.SharedIndexInformer
	ctx      context.Context
	stop     context.CancelCauseFunc
}

// New returns a Follower whose watches end with ctx.
func New(ctx context.Context, wake func(reader types.NamespacedName)) *Follower {
	return &Follower{ctx: ctx, wake: wake, subjects: map[Key]*subject{}, reads: map[types.NamespacedName]sets.Set[Key]{}}
}

// Pass is one reconcile of a reader.
type Pass struct {
	follower *Follower
	reader   types.NamespacedName
	read     sets.Set[Key]
}

// Begin starts a pass, which must be ended.
func (f *Follower) Begin(reader types.NamespacedName) *Pass { return &Pass{f, reader, sets.New[Key]()} }

// End lets go of what the reader read before, but not in this pass.
func (p *Pass) End() {
	f := p.follower
	f.mu.Lock()
	defer f.mu.Unlock()
	for key := range f.reads[p.reader].Difference(p.read) {
		s := f.subjects[key]
		if s.readers.Delete(p.reader); len(s.readers) == 0 {
			if s.feed != nil {
				s.feed.stop(nil)
			}
			delete(f.subjects, key)
		}
	}
	if f.reads[p.reader] = p.read; len(p.read) == 0 {
		delete(f.reads, p.reader)
	}
}

// Forget lets go of all that a reader has read.
func (f *Follower) Forget(reader types.NamespacedName) { f.Begin(reader).End() }

// Note records a read from a shared cache, and must come before it. That cache's handler calls Changed.
func (p *Pass) Note(key Key) {
	f := p.follower
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.subjects[key] == nil {
		f.subjects[key] = &subject{readers: sets.New[types.NamespacedName]()}
	}
	f.subjects[key].readers.Insert(p.reader)
	p.read.Insert(key)
}

// Changed wakes the readers of key.
func (f *Follower) Changed(key Key) {
	var readers []types.NamespacedName
	f.mu.Lock()
	if s := f.subjects[key]; s != nil {
		readers = s.readers.UnsortedList()
	}
	f.mu.Unlock()
	for _, reader := range readers {
		f.wake(reader)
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
	p.Note(key)
	feed := p.follower.feedOf(key, P(new(T)), listWatch(key.Name, client))
	if !feed.informer.HasSynced() {
		select {
		case <-feed.informer.HasSyncedChecker().Done():
		case <-feed.ctx.Done():
			return nil, context.Cause(feed.ctx)
		case <-time.After(syncTimeout):
			return nil, errors.New("the API server has not answered yet")
		}
	}
	obj, _, err := feed.informer.GetStore().GetByKey(cache.NewObjectName(key.Namespace, key.Name).String())
	typed, _ := obj.(P)
	return typed, err
}

func (f *Follower) feedOf(key Key, example runtime.Object, source cache.ListerWatcher) *feed {
	f.mu.Lock()
	defer f.mu.Unlock()
	s := f.subjects[key]
	if s.feed != nil && s.feed.ctx.Err() == nil {
		return s.feed
	}

	informer := cache.NewSharedIndexInformer(source, example, 0, nil)
	ctx, stop := context.WithCancelCause(f.ctx)
	// Neither call fails before the informer runs.
	_, _ = informer.AddEventHandler(controller.HandleAll(func(any) { f.Changed(key) }))
	_ = informer.SetWatchErrorHandlerWithContext(func(ctx context.Context, r *cache.Reflector, err error) {
		if r.LastSyncResourceVersion() == "" && !informer.HasSynced() {
			stop(err) // The reader hears why, and its own retry starts another feed.
		} else {
			cache.DefaultWatchErrorHandler(ctx, r, err)
		}
	})
	go informer.RunWithContext(ctx)
	s.feed = &feed{informer, ctx, stop}
	return s.feed
}

// plainListWatch lists and then watches: for one object a streamed list gains nothing.
type plainListWatch struct{ *cache.ListWatch }

func (plainListWatch) IsWatchListSemanticsUnSupported() bool { return true }

func listWatch[L runtime.Object](name string, client Client[L]) cache.ListerWatcher {
	selector := fields.OneTermEqualSelector(metav1.ObjectNameField, name).String()
	return plainListWatch{&cache.ListWatch{
		ListWithContextFunc: func(ctx context.Context, opts metav1.ListOptions) (runtime.Object, error) {
			opts.FieldSelector = selector
			return client.List(ctx, opts)
		},
		WatchFuncWithContext: func(ctx context.Context, opts metav1.ListOptions) (watch.Interface, error) {
			opts.FieldSelector = selector
			return client.Watch(ctx, opts)
		},
	}}
}
