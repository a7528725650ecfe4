package arbiter

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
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

// Downscale is the wish to shrink a set.
type Downscale struct {
	Namespace, Name string
	To              int32
	// StillWanted, if given, can withdraw the wish in the light of the fresh view.
	StillWanted func(*zones.View, *zones.Zone) conditions.Verdict
}

// ApproveDownscale checks a downscale, reserves its pods and prepares them. If the verdict is True, the
// caller writes the new size, or else abandons the returned holder's reservations or lets them expire.
func (a *Arbiter) ApproveDownscale(ctx context.Context, d Downscale) (holder string, verdict conditions.Verdict) {
	holder = rand.Text()[:12]
	var prepare []*zones.Pod
	_, err := a.Decide(ctx, d.Namespace, zones.Around(d.Name), func(v *zones.View) bool {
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
		if err := a.Pods.Prepare(ctx, prepare[0].Zone.Prepare.Value, prepare); err != nil {
			a.Abandon(ctx, d.Namespace, holder)
			return holder, conditions.False(ReasonPrepareFailed, "its pods could not be prepared: %v", err)
		}
	}
	return holder, verdict
}

// Abandon gives up an approved downscale at once, rather than when its reservations expire. Tidy then
// tells the pods that were prepared.
func (a *Arbiter) Abandon(ctx context.Context, namespace, holder string) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), 2*time.Second)
	defer cancel()
	if _, err := a.Amend(ctx, namespace, func(v *zones.View) { v.Abandon(holder) }); err != nil {
		logging.FromContext(ctx).Warnw("An abandoned downscale's reservations are left to expire", "error", err)
	}
}

// Untidy reports whether Tidy has work. It is meant for a view from the caches, which it spoils.
func Untidy(v *zones.View) bool {
	return len(v.ClaimCancellations()) > 0 || v.LedgerChanged() || len(v.Unstamped()) > 0
}

// Tidy brings a namespace's ledger up to date, cancels the preparations of downscales that did not
// happen, and stamps the sets of those that did.
func (a *Arbiter) Tidy(ctx context.Context, namespace string) (*zones.View, error) {
	ctx, cancel := context.WithTimeout(ctx, ActTimeout)
	defer cancel()
	var due []*zones.Pod
	view, err := a.Amend(ctx, namespace, func(v *zones.View) { due = v.ClaimCancellations() })
	if err != nil {
		return nil, err
	}
	var errs []error
	if len(due) > 0 {
		errs = append(errs, a.cancel(ctx, view, due))
	}
	for _, size := range view.Unstamped() {
		errs = append(errs, a.stamp(ctx, namespace, size))
	}
	return view, errors.Join(errs...)
}

func (a *Arbiter) cancel(ctx context.Context, claimed *zones.View, due []*zones.Pod) error {
	// The calls must be over before the claim is, however long it took to store it.
	callCtx, cancel := context.WithDeadline(ctx, claimed.Now.Add(zones.CancelTimeout))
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
	_, err := a.Amend(ctx, due[0].Namespace, func(v *zones.View) {
		for _, p := range due {
			v.FinishCancellation(p.Reference(), !failed[p.UID])
		}
	})
	return err
}

// stamp comes after the downscale because a write to the set during its admission would make it conflict.
func (a *Arbiter) stamp(ctx context.Context, namespace string, size v1alpha1.Size) error {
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
