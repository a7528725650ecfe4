package scaler

import (
	"context"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"knative.dev/pkg/logging"

	"ebbtide.dev/serving/internal/api/conditions"
)

// pollInterval is for references of kinds that we do not watch, and for those that cannot be read.
const pollInterval = 5 * time.Second

// syncReference reads the size that the zone's reference asks for, and tells it the size that the zone has.
func (p *zonePass) syncReference(ctx context.Context) (int32, conditions.Verdict) {
	ref := p.zone.Mirror
	scale, err := p.references.scale(ctx, p.zone.Set.Namespace, ref)
	if _, isWatched := watched[ref.GroupKind]; err != nil || !isWatched {
		p.view.RequeueAt(p.view.Now.Add(pollInterval))
	}
	if err != nil {
		return 0, conditions.False(ReasonReferenceUnreadable,
			"the scale of %.128q, which it mirrors, cannot be read: %.300s", ref.String()+"/"+ref.Name, err.Error())
	}
	p.writeBack(ctx, scale)
	return scale.wanted, conditions.True()
}

func (p *zonePass) mirror(ctx context.Context) Outcome {
	z := p.zone
	target, read := p.syncReference(ctx)
	if !read.IsTrue() {
		return Outcome{z.Replicas(), read}
	}
	if z.Force != nil {
		target = *z.Force
	}
	to, verdict := p.delayed(ctx, target)
	if to != z.Replicas() {
		verdict = p.resize(ctx, to, nil) // The reference has just been read.
	}
	return Outcome{target, verdict}
}

// writeBack writes the zone's current size, not its target, to the mirrored object's status for its autoscaler.
func (p *zonePass) writeBack(ctx context.Context, scale referenceScale) {
	z := p.zone
	// Zones that mirror the same object differ in size for a while. Only the largest writes, or they would keep
	// overwriting each other.
	for _, other := range p.view.Group(z.Group) {
		if other.Mirror != nil && *other.Mirror == *z.Mirror && other.Replicas() > z.Replicas() {
			return
		}
	}
	// The status of a Deployment or a StatefulSet belongs to its own controller.
	if !z.Mirror.WriteBack || z.Mirror.Group == "apps" || scale.reported == z.Replicas() || p.view.Before(p.writeBackAt) {
		return
	}
	patch := fmt.Appendf(nil, `{"status":{"replicas":%d}}`, z.Replicas())
	_, err := scale.client.Patch(ctx, z.Mirror.Name, types.MergePatchType, patch, metav1.PatchOptions{}, "status")
	// The pause also limits the write rate if a set of another group mirrors the same object.
	p.writeBackAt = time.Now().Add(minBackoff)
	if err != nil {
		logging.FromContext(ctx).Warnw("Could not write a zone's size back to the object it mirrors", "statefulset", z.Name(), "error", err)
		p.writeBackAt = time.Now().Add(maxBackoff)
		p.view.RequeueAt(p.writeBackAt)
	}
}
