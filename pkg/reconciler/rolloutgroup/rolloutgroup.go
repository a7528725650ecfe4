package rolloutgroup

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"
	"knative.dev/pkg/controller"
	pkgreconciler "knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/api/conditions"
	"ebbtide.dev/serving/internal/kube/child"
	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/arbiter"
	"ebbtide.dev/serving/internal/zones/caches"
	"ebbtide.dev/serving/internal/zones/metrics"
	"ebbtide.dev/serving/internal/zones/scaler"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
	groupreconciler "ebbtide.dev/serving/pkg/client/injection/reconciler/zones/v1alpha1/rolloutgroup"
	listers "ebbtide.dev/serving/pkg/client/listers/zones/v1alpha1"
)

type reconciler struct {
	caches  *caches.Caches
	ledgers listers.DisruptionLedgerLister
	arbiter *arbiter.Arbiter
	scaler  groupScaler
}

type groupScaler interface {
	Scale(context.Context, *v1alpha1.RolloutGroup, *zones.View) map[string]scaler.Outcome
	Forget(types.NamespacedName)
}

var (
	_ groupreconciler.Interface         = (*reconciler)(nil)
	_ pkgreconciler.OnDeletionInterface = (*reconciler)(nil)
)

// ReconcileKind makes one pass over a group.
func (r *reconciler) ReconcileKind(ctx context.Context, group *v1alpha1.RolloutGroup) pkgreconciler.Event {
	before := group.DeepCopy()
	conditions.ResetIfStale(group)

	cached := r.cachedView(group)
	awaited := r.awaitedSet(ctx, group, cached)
	if len(cached.Group(group.Name)) == 0 && awaited == "" {
		markEmpty(group)
		return r.remove(ctx, group)
	}

	// The two steps are independent. Scaling returns no error, so that it can never stop a rollout.
	scaled := r.scaler.Scale(ctx, group, cached)
	view, step, err := r.update(ctx, group, cached)
	if len(step.Replace) > 0 && err == nil {
		group.Status.WaitingSince = nil
	}
	err = errors.Join(err, r.recordRevisions(ctx, view.Group(group.Name)))

	r.report(group, view, awaited, step.Verdict, scaled)
	recordEvents(ctx, before, group)
	metrics.Pass(keyOf(group), time.Since(cached.Now), err != nil || step.Verdict.Reason == zones.ReasonNotOnDelete)
	return reconcile.Result(err, cached.RequeueAfter(time.Now()), view.RequeueAfter(time.Now()))
}

func (r *reconciler) cachedView(group *v1alpha1.RolloutGroup) *zones.View {
	ledger, _ := r.ledgers.DisruptionLedgers(group.Namespace).Get(zones.LedgerName) // Absent is empty.
	return r.caches.View(group.Namespace, ledger, zones.InGroup(group.Name))
}

// update deletes the outdated pods that may go now. It returns the freshest view that it had.
func (r *reconciler) update(ctx context.Context, group *v1alpha1.RolloutGroup, cached *zones.View) (*zones.View, zones.Step, error) {
	step := cached.Roll(group.Name, group.Status.Zones)
	defer func() {
		for _, decision := range step.Decisions {
			metrics.Decision(decision)
		}
	}()
	if len(step.Replace) == 0 {
		return cached, step, nil
	}

	ctx, cancel := context.WithTimeout(ctx, arbiter.ActTimeout)
	defer cancel()
	fresh, err := r.arbiter.Decide(ctx, group.Namespace, zones.InGroup(group.Name), func(v *zones.View) bool {
		step = v.Roll(group.Name, group.Status.Zones)
		return len(step.Replace) > 0
	})
	if err != nil {
		step = zones.Step{Verdict: conditions.Unknown(arbiter.ReasonUnreadable, "Could not %v. Trying again.", err)}
		return r.cachedView(group), step, err // Roll has left reservations in cached that were never stored.
	}
	var errs []error
	for _, pod := range step.Replace {
		errs = append(errs, r.replace(ctx, group, pod))
	}
	if first := cmp.Or(errs...); first != nil {
		step.Verdict = conditions.Unknown(conditions.ReasonWriteFailed, "Could not %v. Trying again.", first)
	}
	return fresh, step, errors.Join(errs...)
}

func (r *reconciler) replace(ctx context.Context, group *v1alpha1.RolloutGroup, pod *zones.Pod) error {
	only := &metav1.Preconditions{UID: &pod.UID}
	if pod.Health >= zones.PartlyServing {
		only.ResourceVersion = &pod.ResourceVersion // It was chosen for what is down in it, so that must not have recovered.
	}
	err := r.arbiter.Kube.CoreV1().Pods(pod.Namespace).Delete(ctx, pod.Name, metav1.DeleteOptions{Preconditions: only})
	switch {
	case apierrors.IsNotFound(err), apierrors.IsConflict(err):
		return nil // That change starts another pass.
	case err != nil:
		return fmt.Errorf("delete pod %s: %w", pod.Name, err)
	}
	controller.GetEventRecorder(ctx).Eventf(group, corev1.EventTypeNormal, "Replacing", "Deleted pod %s to update it", pod.Name)
	return nil
}

// recordRevisions sets status.currentRevision of each finished zone. Under OnDelete, Kubernetes does not.
func (r *reconciler) recordRevisions(ctx context.Context, members []*zones.Zone) error {
	ctx, cancel := context.WithTimeout(ctx, arbiter.ActTimeout)
	defer cancel()
	var errs []error
	for _, z := range members {
		set := z.Set
		if !z.Settled() || set.Status.CurrentRevision == set.Status.UpdateRevision || !zones.IsOnDelete(set) {
			continue
		}
		patch := fmt.Appendf(nil, `{"metadata":{"resourceVersion":%q},"status":{"currentRevision":%q}}`, set.ResourceVersion, set.Status.UpdateRevision)
		_, err := r.arbiter.Kube.AppsV1().StatefulSets(set.Namespace).Patch(ctx, set.Name, types.MergePatchType, patch, metav1.PatchOptions{}, "status")
		if err != nil && !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) {
			errs = append(errs, fmt.Errorf("record the current revision of %s: %w", set.Name, err))
		}
	}
	return errors.Join(errs...)
}

// ObserveDeletion is called for any key that has no RolloutGroup, so this is also where we create one.
func (r *reconciler) ObserveDeletion(ctx context.Context, key types.NamespacedName) error {
	sets := r.caches.SetsIn(key.Namespace)
	i := slices.IndexFunc(sets, func(set *appsv1.StatefulSet) bool {
		return zones.GroupOf(set) == key.Name && set.DeletionTimestamp == nil
	})
	if i < 0 {
		r.forget(key)
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, arbiter.ActTimeout)
	defer cancel()
	_, err := r.arbiter.Client.ZonesV1alpha1().RolloutGroups(key.Namespace).Create(ctx, zones.NewGroup(sets[i]), metav1.CreateOptions{})
	if err != nil && !apierrors.IsAlreadyExists(err) && !apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause) {
		return fmt.Errorf("create RolloutGroup: %w", err)
	}
	return nil
}

// remove deletes a group that has no sets, or whose namespace is no longer served.
func (r *reconciler) remove(ctx context.Context, group *v1alpha1.RolloutGroup) error {
	ctx, cancel := context.WithTimeout(ctx, arbiter.ActTimeout)
	defer cancel()
	if r.caches.Scope.Has(group.Namespace) {
		fresh, err := r.arbiter.Read(ctx, group.Namespace, zones.InGroup(group.Name))
		if err != nil || len(fresh.Group(group.Name)) > 0 {
			return err
		}
	}
	err := r.arbiter.Client.ZonesV1alpha1().RolloutGroups(group.Namespace).Delete(ctx, group.Name, child.IfUnchanged(group))
	if err != nil && !apierrors.IsNotFound(err) && !apierrors.IsConflict(err) {
		return fmt.Errorf("delete RolloutGroup: %w", err)
	}
	return nil
}

func (r *reconciler) forget(key types.NamespacedName) {
	r.scaler.Forget(key)
	metrics.ForgetGroup(key)
}

func keyOf(group *v1alpha1.RolloutGroup) types.NamespacedName {
	return types.NamespacedName{Namespace: group.Namespace, Name: group.Name}
}
