package disruptionledger

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/types"
	pkgreconciler "knative.dev/pkg/reconciler"

	"ebbtide.dev/serving/internal/kube/reconcile"
	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/arbiter"
	"ebbtide.dev/serving/internal/zones/caches"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
	ledgerreconciler "ebbtide.dev/serving/pkg/client/injection/reconciler/zones/v1alpha1/disruptionledger"
)

type reconciler struct {
	caches  *caches.Caches
	arbiter *arbiter.Arbiter
}

var (
	_ ledgerreconciler.Interface        = (*reconciler)(nil)
	_ pkgreconciler.OnDeletionInterface = (*reconciler)(nil)
)

// ReconcileKind brings a namespace's ledger up to date. It never deletes an empty one. A slow decision that found no
// ledger relies on its Create failing if any other decision has been stored since.
func (r *reconciler) ReconcileKind(ctx context.Context, ledger *v1alpha1.DisruptionLedger) pkgreconciler.Event {
	if ledger.Name != zones.LedgerName {
		return nil
	}
	return r.syncLedger(ctx, ledger.Namespace, ledger)
}

// ObserveDeletion is called for any namespace that has no ledger, and creates one if there are sizes to keep.
func (r *reconciler) ObserveDeletion(ctx context.Context, key types.NamespacedName) error {
	return r.syncLedger(ctx, key.Namespace, nil)
}

func (r *reconciler) syncLedger(ctx context.Context, namespace string, ledger *v1alpha1.DisruptionLedger) error {
	if !r.caches.Scope.Has(namespace) {
		return nil
	}
	view := r.caches.View(namespace, ledger, zones.InLedger)
	if arbiter.LedgerNeedsSync(view) {
		var err error
		if view, err = r.arbiter.SyncLedger(ctx, namespace); apierrors.HasStatusCause(err, corev1.NamespaceTerminatingCause) {
			return nil
		} else if err != nil {
			return err
		}
	}
	return reconcile.Result(nil, view.RequeueAfter(time.Now()))
}
