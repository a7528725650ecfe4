// Package headstart keeps reconcilers out of the way while a request waits for a Revision's first pod.
//
// A pod's start is a dozen watch events in a tenth of a second. A pass for each, and the status writes
// that follow, would compete with the very writes that the request is waiting for.
package headstart

import (
	"maps"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"knative.dev/pkg/controller"

	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/protocol/report"
)

// Length is how long a head start lasts, and so the most that it delays a pass.
const Length = 250 * time.Millisecond

// Clock knows which Revisions have a head start.
type Clock struct {
	mu   sync.Mutex
	ends map[types.UID]time.Time
}

// New returns a Clock that starts when a request is held for a Revision of which no pod has been reached.
func New(reports *report.Aggregator) *Clock {
	c := &Clock{ends: map[types.UID]time.Time{}}
	reports.Watch(report.Watcher{Revision: func(uid types.UID, before, after report.Revision) {
		if before.Held == 0 && after.Held > 0 && !after.Reached {
			c.start(uid)
		}
	}})
	return c
}

func (c *Clock) start(revision types.UID) {
	c.mu.Lock()
	defer c.mu.Unlock()
	now := time.Now()
	maps.DeleteFunc(c.ends, func(_ types.UID, end time.Time) bool { return !end.After(now) })
	if _, running := c.ends[revision]; !running {
		c.ends[revision] = now.Add(Length)
	}
}

// Left returns what remains of a Revision's head start, or 0.
func (c *Clock) Left(revision types.UID) time.Duration {
	c.mu.Lock()
	defer c.mu.Unlock()
	return max(0, time.Until(c.ends[revision]))
}

// Enqueue enqueues a Revision's name, once its head start is over.
func (c *Clock) Enqueue(impl *controller.Impl, name types.NamespacedName, revision types.UID) {
	if left := c.Left(revision); left > 0 {
		impl.EnqueueKeyAfter(name, left)
	} else {
		impl.EnqueueKey(name)
	}
}

// Watch does that for the Revision that each object's labels name.
func (c *Clock) Watch(informer watch.Informer, impl *controller.Impl) {
	watch.Each(informer, func(obj metav1.Object) {
		if labels := obj.GetLabels(); labels[keys.Revision] != "" {
			c.Enqueue(impl, types.NamespacedName{Namespace: obj.GetNamespace(), Name: labels[keys.Revision]}, types.UID(labels[keys.RevisionUID]))
		}
	})
}
