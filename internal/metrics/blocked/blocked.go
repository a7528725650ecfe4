// Package blocked publishes how long objects have not been Ready.
package blocked

import (
	"cmp"
	"context"
	"maps"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/tools/cache"
	"knative.dev/pkg/apis"
	duckv1 "knative.dev/pkg/apis/duck/v1"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/api/keys"
	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/metrics"
	v1 "ebbtide.dev/serving/pkg/apis/serving/v1"
)

var blockedSeconds = metrics.Gauge("ebbtide_blocked_seconds", "How long an object has not been Ready, with its present reason.",
	"kind", "namespace_name", "name", "status", "reason")

// Leader is the part of a reconciler that knows which objects this replica is to report.
type Leader interface {
	IsLeaderFor(types.NamespacedName) bool
}

// Publish serves the metric, for the informers' objects by kind, until ctx ends. It must be called
// before they start.
func Publish(ctx context.Context, leader Leader, informers map[string]watch.Informer) {
	var b notReadyObjects
	for kind, informer := range informers {
		if _, err := informer.Informer().AddEventHandler(b.handler(kind, time.Now)); err != nil {
			panic(err) // The informer has stopped.
		}
	}
	metrics.Publish(ctx, func(sink metrics.Sink) { b.write(sink, leader.IsLeaderFor, time.Now()) })
}

// notReadyObjects remembers when each object stopped being Ready. Its status does not say, because
// lastTransitionTime changes with the message. Every replica tracks this, so that a new leader already knows.
type notReadyObjects struct {
	mu  sync.Mutex
	all map[objectKey]notReady
}

type objectKey struct {
	kind string
	types.NamespacedName
}

type notReady struct {
	uid            types.UID
	since          time.Time
	status, reason string
}

func (b *notReadyObjects) handler(kind string, now func() time.Time) cache.ResourceEventHandler {
	keyOf := func(obj any) objectKey {
		name, _ := cache.DeletionHandlingObjectToName(obj) // It fails only for what has no metadata.
		return objectKey{kind, name.AsNamespacedName()}
	}
	return cache.ResourceEventHandlerFuncs{
		AddFunc: func(obj any) {
			b.observe(keyOf(obj), obj.(duckv1.KRShaped), earliestKnown(obj.(duckv1.KRShaped), now()))
		},
		UpdateFunc: func(_, obj any) { b.observe(keyOf(obj), obj.(duckv1.KRShaped), now()) },
		DeleteFunc: func(obj any) { b.forget(keyOf(obj)) },
	}
}

// observe records an object's state. It uses since only if the object was not already recorded.
func (b *notReadyObjects) observe(key objectKey, obj duckv1.KRShaped, since time.Time) {
	ready := conditions.Ready(obj)
	// An old Revision that has failed stays failed, but blocks nothing.
	if ready.IsTrue() || obj.GetLabels()[keys.RoutingState] == keys.RoutingStateReserve {
		b.forget(key)
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if known, ok := b.all[key]; ok && known.uid == obj.GetUID() {
		since = known.since
	}
	if b.all == nil {
		b.all = map[objectKey]notReady{}
	}
	b.all[key] = notReady{obj.GetUID(), since, string(ready.Status), cmp.Or(ready.Reason, conditions.ReasonOutOfDate)}
}

func (b *notReadyObjects) forget(key objectKey) {
	b.mu.Lock()
	defer b.mu.Unlock()
	delete(b.all, key)
}

// earliestKnown returns the earliest time since which an object's own status shows it not to be Ready.
func earliestKnown(obj duckv1.KRShaped, now time.Time) time.Time {
	var neverReady bool
	switch obj := obj.(type) {
	case *v1.Revision:
		neverReady = obj.Status.FirstReadyTime == nil
	case *v1.Configuration:
		neverReady = obj.Status.LatestReadyRevisionName == ""
	case *v1.Service:
		neverReady = obj.Status.LatestReadyRevisionName == ""
	}
	earliest := now
	consider := func(t time.Time) {
		if !t.IsZero() && t.Before(earliest) {
			earliest = t
		}
	}
	if neverReady {
		consider(obj.GetCreationTimestamp().Time)
	}
	for _, c := range obj.GetStatus().Conditions {
		if c.Severity == apis.ConditionSeverityError && !c.IsTrue() {
			consider(c.LastTransitionTime.Inner.Time)
		}
	}
	return earliest
}

func (b *notReadyObjects) write(sink metrics.Sink, leads func(types.NamespacedName) bool, now time.Time) {
	b.mu.Lock()
	all := maps.Clone(b.all)
	b.mu.Unlock()
	for key, blocked := range all {
		if leads(key.NamespacedName) {
			sink.Value(blockedSeconds, now.Sub(blocked.since).Seconds(), key.kind, key.Namespace, key.Name, blocked.status, blocked.reason)
		}
	}
}
