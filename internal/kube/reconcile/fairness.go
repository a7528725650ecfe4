package reconcile

import (
	"sync"

	"k8s.io/apimachinery/pkg/types"
)

// workerLimiter keeps one namespace from occupying all of a controller's workers.
//
// A work queue is first in, first out, so a tenant that changes 500 objects would make every other
// tenant wait for all of them. Instead, a key whose namespace already has workersPerNamespace workers
// is set aside, and the worker moves on. That also limits how many of the namespace's API calls can be
// ahead of another tenant's at the client's rate limiter.
type workerLimiter struct {
	enqueue func(types.NamespacedName)

	mu         sync.Mutex
	namespaces map[string]*namespaceWork
}

type namespaceWork struct {
	// workers counts the running reconciles, and the keys that have been promised a worker.
	workers int
	// waiting holds the keys that were set aside, oldest first.
	waiting []types.NamespacedName
	// promised has an entry for each key that was set aside. It turns true when the key is enqueued again.
	promised map[types.NamespacedName]bool
}

// acquire reports whether key may be reconciled now, and then release must follow. If not, key is
// enqueued again when its turn comes.
func (l *workerLimiter) acquire(key types.NamespacedName) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	work := l.namespaces[key.Namespace]
	if work == nil {
		work = &namespaceWork{promised: map[types.NamespacedName]bool{}}
		l.namespaces[key.Namespace] = work
	}
	switch promised, setAside := work.promised[key]; {
	case promised:
		delete(work.promised, key)
	case setAside:
		return false
	case work.workers < workersPerNamespace:
		work.workers++
	default:
		work.waiting, work.promised[key] = append(work.waiting, key), false
		return false
	}
	return true
}

// release promises the worker to the namespace's oldest waiting key, so that no newer key overtakes it.
func (l *workerLimiter) release(namespace string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	work := l.namespaces[namespace]
	if len(work.waiting) > 0 {
		next := work.waiting[0]
		work.waiting, work.promised[next] = work.waiting[1:], true
		l.enqueue(next)
	} else if work.workers--; work.workers == 0 {
		delete(l.namespaces, namespace)
	}
}
