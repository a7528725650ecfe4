// Package scaler gives each zone of a group the size of its leader or of the object that it mirrors.
package scaler

import (
	"context"
	"fmt"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/dynamic"
	"knative.dev/pkg/controller"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/arbiter"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

// Reasons why a zone does not have the size that it should, besides those of package zones.
const (
	ReasonScaling             = "Scaling"
	ReasonReferenceUnreadable = "ReferenceUnreadable"
	ReasonDelayed             = "DownscaleDelayed"
)

const (
	minBackoff = time.Second
	maxBackoff = 30 * time.Second
)

// Outcome is where the scaling of a zone stands.
type Outcome struct {
	// Target is the size that the zone should have, as far as that is known.
	Target  int32
	Verdict conditions.Verdict
}

// Scaler scales groups. Its state only saves calls, so it is safe to lose.
type Scaler struct {
	arbiter    *arbiter.Arbiter
	references *references

	mu     sync.Mutex
	groups map[types.NamespacedName]map[types.UID]*setState
}

// setState is what a Scaler remembers of one set. A failed attempt writes the ledger, which triggers the next
// reconcile at once. So we cannot rely on the work queue's back-off, and keep our own.
type setState struct {
	failed  attempt
	verdict conditions.Verdict
	backoff time.Duration
	retryAt time.Time

	writeBackAt time.Time
	delay       delayState
}

type attempt struct {
	generation int64
	to         int32
}

// New returns a Scaler.
func New(a *arbiter.Arbiter, client dynamic.Interface) *Scaler {
	return &Scaler{
		arbiter:    a,
		references: &references{client: client, discovery: a.Kube.Discovery(), resources: map[schema.GroupKind]schema.GroupVersionResource{}},
		groups:     map[types.NamespacedName]map[types.UID]*setState{},
	}
}

// Forget drops what is remembered of a group.
func (s *Scaler) Forget(group types.NamespacedName) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.groups, group)
}

func (s *Scaler) statesOf(group types.NamespacedName, members []*zones.Zone) map[types.UID]*setState {
	s.mu.Lock()
	defer s.mu.Unlock()
	states := map[types.UID]*setState{}
	for _, z := range members {
		if states[z.Set.UID] = s.groups[group][z.Set.UID]; states[z.Set.UID] == nil {
			states[z.Set.UID] = &setState{}
		}
	}
	s.groups[group] = states
	return states
}

// Scale moves each zone as near to its target as is allowed now, and returns the outcomes by name. A failure is
// reported in that zone's outcome, and the retry is requested through the view's RequeueAt.
func (s *Scaler) Scale(ctx context.Context, group *v1alpha1.RolloutGroup, v *zones.View) map[string]Outcome {
	members := v.Group(group.Name)
	states := s.statesOf(types.NamespacedName{Namespace: group.Namespace, Name: group.Name}, members)
	outcomes := map[string]Outcome{}
	for _, z := range members {
		ctx, cancel := context.WithTimeout(ctx, 2*arbiter.ActTimeout)
		outcomes[z.Name()] = (&zonePass{Scaler: s, group: group, view: v, zone: z, setState: states[z.Set.UID]}).scale(ctx)
		cancel()
	}
	return outcomes
}

// zonePass scales one zone during one reconcile.
type zonePass struct {
	*Scaler
	*setState
	group *v1alpha1.RolloutGroup
	view  *zones.View
	zone  *zones.Zone
}

func (p *zonePass) scale(ctx context.Context) Outcome {
	switch z := p.zone; {
	case z.Set.DeletionTimestamp != nil:
	case z.Leader != "":
		return p.follow(ctx)
	case z.Mirror != nil:
		return p.mirror(ctx)
	}
	return Outcome{p.zone.Replicas(), conditions.True()}
}

// follow gives the zone its leader's size. If it has a reference too, the leader alone decides, or the two would undo
// each other's changes. The reference is still told the size, and the delay applies as it does to any mirror.
func (p *zonePass) follow(ctx context.Context) Outcome {
	target, verdict := p.view.FollowerSize(p.zone)
	to, delay, reference := target, conditions.True(), conditions.True()
	if p.zone.Mirror != nil {
		_, reference = p.syncReference(ctx)
		to, delay = p.delayed(ctx, target)
	}
	switch {
	case !verdict.IsTrue():
	case to == p.zone.Replicas():
		verdict = delay
	default:
		verdict = p.resize(ctx, to, func(v *zones.View, z *zones.Zone) bool {
			fresh, verdict := v.FollowerSize(z)
			return fresh == target && verdict.IsTrue()
		})
	}
	if verdict.IsTrue() {
		verdict = reference
	}
	return Outcome{target, verdict}
}

var stale = conditions.Unknown(conditions.ReasonOutOfDate, "the latest change is still being applied")

// resize scales the zone, provided that a fresh view has the same settings and satisfies wanted, which may be nil.
func (p *zonePass) resize(ctx context.Context, to int32, wanted func(*zones.View, *zones.Zone) bool) conditions.Verdict {
	z := p.zone
	if to < z.Replicas() {
		if refusal := p.view.CheckDownscale(z, to); !refusal.IsTrue() {
			free := p.view.SizeWithoutDownPods(z)
			if free <= to || free == z.Replicas() || !p.view.CheckDownscale(z, free).IsTrue() {
				return refusal
			}
			to = free
		}
	}

	this := attempt{z.Set.Generation, to}
	if this != p.failed {
		p.backoff = 0
	} else if p.view.Before(p.retryAt) {
		return p.verdict
	}
	verdict := p.write(ctx, to, func(v *zones.View, fresh *zones.Zone) conditions.Verdict {
		if !z.Unchanged(fresh) || (wanted != nil && !wanted(v, fresh)) {
			return stale
		}
		return conditions.True()
	})
	if verdict.IsTrue() {
		controller.GetEventRecorder(ctx).Eventf(p.group, corev1.EventTypeNormal, "Scaled", "Scaled %s from %d to %d", z.Name(), z.Replicas(), to)
		return conditions.Unknown(ReasonScaling, "it is going to %d replicas", to)
	}
	if verdict.Reason == conditions.ReasonOutOfDate || verdict.Reason == zones.ReasonWaitingForZone {
		// Only the caches were behind, and nothing was written. The next pass may try at once.
		p.view.RequeueAt(time.Now().Add(minBackoff))
		return verdict
	}
	p.backoff = min(max(2*p.backoff, minBackoff), maxBackoff)
	p.failed, p.verdict, p.retryAt = this, verdict, time.Now().Add(p.backoff)
	p.view.RequeueAt(p.retryAt)
	return verdict
}

func (p *zonePass) write(ctx context.Context, to int32, wanted func(*zones.View, *zones.Zone) conditions.Verdict) conditions.Verdict {
	ctx, cancel := context.WithTimeout(ctx, arbiter.ActTimeout)
	defer cancel()
	set := p.zone.Set
	fresh, err := p.arbiter.Read(ctx, set.Namespace, zones.WithItsGroup(set.Name))
	if err != nil {
		return conditions.Unknown(arbiter.ReasonUnreadable, "%v", err)
	}
	if verdict := wanted(fresh, fresh.Zone(set.Name)); !verdict.IsTrue() {
		return verdict
	}
	if to > p.zone.Replicas() {
		return writeVerdict(p.patch(ctx, to))
	}

	// A dry run finds out whether another webhook or policy refuses the downscale, before any pod is prepared.
	if err := p.patch(ctx, to, metav1.DryRunAll); err != nil {
		return writeVerdict(err)
	}
	holder, verdict := p.arbiter.ApproveDownscale(ctx, arbiter.Downscale{Namespace: set.Namespace, Name: set.Name, To: to, StillWanted: wanted})
	if !verdict.IsTrue() {
		return verdict
	}
	switch err = p.patch(ctx, to); {
	case arbiter.IsRefusal(err):
		p.arbiter.Abandon(ctx, set.Namespace, holder) // After any other error the write may still be stored.
	case err == nil && verdict.Reason == arbiter.ReasonNotPrepared:
		controller.GetEventRecorder(ctx).Eventf(p.group, corev1.EventTypeWarning, verdict.Reason, "In %s %s", set.Name, verdict.Message)
	}
	return writeVerdict(err)
}

// patch is conditional on the generation. Preparing the pods may change the set's status, and with it the resource
// version.
func (p *zonePass) patch(ctx context.Context, to int32, dryRun ...string) error {
	set := p.zone.Set
	patch := fmt.Appendf(nil,
		`[{"op":"test","path":"/metadata/uid","value":%q},{"op":"test","path":"/metadata/generation","value":%d},{"op":"replace","path":"/spec/replicas","value":%d}]`,
		set.UID, set.Generation, to)
	_, err := p.arbiter.Kube.AppsV1().StatefulSets(set.Namespace).Patch(ctx, set.Name, types.JSONPatchType, patch, metav1.PatchOptions{DryRun: dryRun})
	return err
}

func writeVerdict(err error) conditions.Verdict {
	switch {
	case err == nil:
		return conditions.True()
	case arbiter.IsRefusal(err):
		return conditions.False(conditions.ReasonWriteFailed, "its new size was refused, and is tried again: %v", err)
	}
	return conditions.Unknown(conditions.ReasonWriteFailed, "its new size could not be written, and is tried again: %v", err)
}
