// Package arbiter makes the decisions of package zones safe among replicas that share no memory.
//
// A decision reads the namespace's ledger, and then its sets and pods, all from the API server. It counts only if
// the ledger can then be written with a compare-and-swap. A reservation is removed from the ledger only after its
// effect was seen in the pods. So each decision sees every earlier one, either in the ledger or in the pods.
package arbiter

import (
	"context"
	"errors"
	"fmt"
	"time"

	appsv1 "k8s.io/api/apps/v1"
	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/kubernetes"

	"ebbtide.dev/serving/internal/kube/watch"
	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/podcall"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
	"ebbtide.dev/serving/pkg/client/clientset/versioned"
)

// ActTimeout limits the time from asking for a reservation to acting on it. It is well below a reservation's
// lifetime.
const ActTimeout = 25 * time.Second

// Each conflict means that another decision succeeded, so many in a row are unlikely.
const attempts = 10

// ErrContended means that other decisions kept coming first.
var ErrContended = errors.New("too many other disruptions are being decided in this namespace")

// Arbiter decides on fresh reads.
type Arbiter struct {
	Kube     kubernetes.Interface
	Client   versioned.Interface
	Compiler *zones.BudgetCompiler
	Pods     podcall.Caller
}

// Read returns a fresh view.
func (a *Arbiter) Read(ctx context.Context, namespace string, selects zones.SetFilter) (*zones.View, error) {
	return a.Decide(ctx, namespace, selects, func(*zones.View) bool { return false })
}

// Decide calls decide with a fresh view and, if it returns true, stores the view's ledger. After a conflict it
// starts again, so decide must change nothing except the view and its own results.
func (a *Arbiter) Decide(ctx context.Context, namespace string, selects zones.SetFilter, decide func(*zones.View) (store bool)) (*zones.View, error) {
	ledgers := a.Client.ZonesV1alpha1().DisruptionLedgers(namespace)
	for range attempts {
		ledger, err := ledgers.Get(ctx, zones.LedgerName, metav1.GetOptions{})
		absent := apierrors.IsNotFound(err)
		if absent {
			ledger = &v1alpha1.DisruptionLedger{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: zones.LedgerName}}
		} else if err != nil {
			return nil, fmt.Errorf("read the DisruptionLedger: %w", err)
		}
		view, err := a.observe(ctx, ledger, selects)
		if err != nil {
			return nil, err
		}
		if !decide(view) {
			return view, nil
		}

		ledger.Spec = view.Ledger
		if absent {
			_, err = ledgers.Create(ctx, ledger, metav1.CreateOptions{})
		} else {
			_, err = ledgers.Update(ctx, ledger, metav1.UpdateOptions{})
		}
		switch {
		case err == nil:
			return view, nil
		case !apierrors.IsConflict(err) && !apierrors.IsAlreadyExists(err) && (absent || !apierrors.IsNotFound(err)):
			return nil, fmt.Errorf("write the DisruptionLedger: %w", err)
		}
	}
	return nil, fmt.Errorf("write the DisruptionLedger: %w", ErrContended)
}

// updateLedger is like Decide, but stores the ledger whenever it has changed.
func (a *Arbiter) updateLedger(ctx context.Context, namespace string, update func(*zones.View)) (*zones.View, error) {
	return a.Decide(ctx, namespace, zones.InLedger, func(v *zones.View) bool {
		update(v)
		return v.LedgerChanged()
	})
}

func (a *Arbiter) observe(ctx context.Context, ledger *v1alpha1.DisruptionLedger, selects zones.SetFilter) (*zones.View, error) {
	now := time.Now()
	sets, err := a.Kube.AppsV1().StatefulSets(ledger.Namespace).List(ctx, metav1.ListOptions{})
	if err != nil {
		return nil, fmt.Errorf("list StatefulSets: %w", err)
	}
	budgets, err := a.Budgets(ctx, ledger.Namespace)
	if err != nil {
		return nil, err
	}
	return zones.Observe(now, zones.Source{
		Ledger: ledger.Spec, Sets: trimAll(sets.Items, zones.TrimSet), Budgets: budgets,
		Pods: func(set *appsv1.StatefulSet) ([]*corev1.Pod, error) {
			selector, err := metav1.LabelSelectorAsSelector(set.Spec.Selector)
			if err != nil {
				return nil, fmt.Errorf("read the selector of %s: %w", set.Name, err)
			}
			pods, err := a.Kube.CoreV1().Pods(set.Namespace).List(ctx, metav1.ListOptions{LabelSelector: selector.String()})
			if err != nil {
				return nil, fmt.Errorf("list the pods of %s: %w", set.Name, err)
			}
			return trimAll(pods.Items, zones.TrimPod), nil
		},
	}, selects)
}

// Budgets returns the budgets in force in a namespace. Without their CRD, or the right to list them, there are none.
func (a *Arbiter) Budgets(ctx context.Context, namespace string) ([]*zones.Budget, error) {
	list, err := a.Client.RolloutOperatorV1().ZoneAwarePodDisruptionBudgets(namespace).List(ctx, metav1.ListOptions{})
	if apierrors.IsNotFound(err) || apierrors.IsForbidden(err) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("list ZoneAwarePodDisruptionBudgets: %w", err)
	}
	return a.Compiler.InForce(watch.Pointers(list.Items)), nil
}

// IsRefusal reports whether a write was turned down, and so is certain not to be stored.
func IsRefusal(err error) bool {
	return apierrors.IsForbidden(err) || apierrors.IsBadRequest(err) || apierrors.IsInvalid(err)
}

func trimAll[T any](items []T, trim func(*T) *T) []*T {
	trimmed := make([]*T, len(items))
	for i := range items {
		trimmed[i] = trim(&items[i])
	}
	return trimmed
}
