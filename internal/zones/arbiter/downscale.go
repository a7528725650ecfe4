package arbiter

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"knative.dev/pkg/logging"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
)

// Reasons why a downscale that the rules allow was not approved.
const (
	ReasonPrepareFailed = "PrepareFailed"
	ReasonUnreadable    = "StateUnreadable"
)

// ReasonNotPrepared remarks on an approved downscale that removes crash-looping pods.
const ReasonNotPrepared = "NotPrepared"

// Downscale is a request to shrink a set.
type Downscale struct {
	Namespace, Name string
	To              int32
	// StillWanted is optional. It sees the fresh view, and can withdraw the request.
	StillWanted func(*zones.View, *zones.Zone) conditions.Verdict
}

// ApproveDownscale checks a downscale, reserves its pods and prepares them. If the verdict is True, the caller
// writes the new size. If it cannot, it passes holder to Abandon, or lets the reservations expire.
func (a *Arbiter) ApproveDownscale(ctx context.Context, d Downscale) (holder string, verdict conditions.Verdict) {
	holder = rand.Text()[:12]
	var prepare []*zones.Pod
	_, err := a.Decide(ctx, d.Namespace, zones.WithItsGroup(d.Name), func(v *zones.View) bool {
		z := v.Zone(d.Name)
		prepare, verdict = nil, conditions.True()
		switch {
		case z == nil:
			verdict = conditions.Unknown(conditions.ReasonOutOfDate, "it no longer exists")
		case d.StillWanted != nil:
			verdict = d.StillWanted(v, z)
		}
		if !verdict.IsTrue() || d.To >= z.Replicas() {
			return false
		}
		if verdict = v.CheckDownscale(z, d.To); verdict.IsTrue() {
			prepare = v.ReserveDownscale(z, d.To, holder)
		}
		return verdict.IsTrue()
	})
	if err != nil {
		return holder, conditions.Unknown(ReasonUnreadable, "%v", err)
	}
	if len(prepare) > 0 {
		skipped, err := a.Pods.Prepare(ctx, prepare[0].Zone.Prepare.Value, prepare)
		if err != nil {
			a.Abandon(ctx, d.Namespace, holder)
			return holder, conditions.False(ReasonPrepareFailed, "its pods could not be prepared: %v", err)
		}
		if len(skipped) > 0 {
			verdict = conditions.TrueBecause(ReasonNotPrepared, "these pods cannot stay up, and go although they are not prepared: %.200s", strings.Join(skipped, ", "))
		}
	}
	return holder, verdict
}

// Abandon releases a downscale's reservations without waiting for them to expire. SyncLedger then cancels the
// preparation of its pods.
func (a *Arbiter) Abandon(ctx context.Context, namespace, holder string) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	if _, err := a.updateLedger(ctx, namespace, func(v *zones.View) { v.Abandon(holder) }); err != nil {
		logging.FromContext(ctx).Warnw("An abandoned downscale's reservations are left to expire", "error", err)
	}
}

// LedgerNeedsSync reports whether SyncLedger has work to do. It modifies v, so pass a view from the caches.
func LedgerNeedsSync(v *zones.View) bool {
	return len(v.StartCancellations()) > 0 || v.LedgerChanged() || len(v.UnannotatedDownscales()) > 0
}

// SyncLedger brings a namespace's ledger up to date. It cancels the preparations for downscales that did not happen,
// and annotates the sets that did shrink.
func (a *Arbiter) SyncLedger(ctx context.Context, namespace string) (*zones.View, error) {
	ctx, cancel := context.WithTimeout(ctx, ActTimeout)
	defer cancel()
	var due []*zones.Pod
	view, err := a.updateLedger(ctx, namespace, func(v *zones.View) { due = v.StartCancellations() })
	if err != nil {
		return nil, err
	}
	var errs []error
	if len(due) > 0 {
		errs = append(errs, a.cancel(ctx, view, due))
	}
	for _, size := range view.UnannotatedDownscales() {
		errs = append(errs, a.annotate(ctx, namespace, size))
	}
	return view, errors.Join(errs...)
}

func (a *Arbiter) cancel(ctx context.Context, started *zones.View, due []*zones.Pod) error {
	// The ledger blocks new preparations for a time counted from the view. The calls must end within that time,
	// however long the ledger took to store.
	callCtx, cancel := context.WithDeadline(ctx, started.Now.Add(zones.CancelTimeout))
	defer cancel()
	byZone := map[*zones.Zone][]*zones.Pod{}
	for _, p := range due {
		byZone[p.Zone] = append(byZone[p.Zone], p)
	}
	failed := map[types.UID]bool{}
	for z, pods := range byZone {
		if z.Prepare.Value == nil {
			continue // The set no longer says where to call.
		}
		for i, err := range a.Pods.Cancel(callCtx, z.Prepare.Value, pods) {
			if failed[pods[i].UID] = err != nil; err != nil {
				logging.FromContext(ctx).Warnw("A pod may still be prepared for a downscale", "error", err)
			}
		}
	}
	_, err := a.updateLedger(ctx, due[0].Namespace, func(v *zones.View) {
		for _, p := range due {
			v.FinishCancellation(p.Reference(), !failed[p.UID])
		}
	})
	return err
}

// annotate runs after the downscale is stored. Writing to the set during admission would make the downscale
// conflict.
func (a *Arbiter) annotate(ctx context.Context, namespace string, size v1alpha1.Size) error {
	patch, err := json.Marshal(map[string]any{"metadata": map[string]any{
		"uid":         size.UID,
		"annotations": map[string]string{zones.AnnotationLastDownscale: size.ShrunkAt.UTC().Format(time.RFC3339)},
	}})
	if err == nil {
		_, err = a.Kube.AppsV1().StatefulSets(namespace).Patch(ctx, size.Set, types.MergePatchType, patch, metav1.PatchOptions{})
	}
	if err != nil {
		return fmt.Errorf("annotate %s with its last downscale: %w", size.Set, err)
	}
	return nil
}
