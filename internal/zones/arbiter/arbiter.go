// Package arbiter makes the decisions of package zones safe among replicas that share no memory.
//
// A decision reads the namespace's ledger, then its sets and pods, all from the API server, and holds
// only if the ledger can be written back unchanged by others. A reservation leaves the ledger only
// after its effect was seen. So each decision sees every earlier one, in the ledger or in the pods.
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

	"ebbtide.dev/serving/internal/zones"
	"ebbtide.dev/serving/internal/zones/podcall"
	"ebbtide.dev/serving/pkg/apis/zones/v1alpha1"
	"ebbtide.dev/serving/pkg/client/clientset/versioned"
)

// ActTimeout bounds the time from asking for a reservation to having used it, and is well within a
// reservation's life.
const ActTimeout = 25 * time.Second

// Each lost race means that another decision was made, so few are lost in a row.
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
func (a *Arbiter) Read(ctx context.Context, namespace string, focus zones.Focus) (*zones.View, error) {
	return a.Decide(ctx, namespace, focus, func(*zones.View) bool { return false })
}

// Decide calls decide with a fresh view and, if it returns true, stores the view's ledger. After a lost
// race it starts over, so decide must have no effect but on the view and on its own results.
func (a *Arbiter) Decide(ctx context.Context, namespace string, focus zones.Focus, decide func(*zones.View) (store bool)) (*zones.View, error) {
	ledgers := a.Client.ZonesV1alpha1().DisruptionLedgers(namespace)
	for range attempts {
		ledger, err := ledgers.Get(ctx, zones.LedgerName, metav1.GetOptions{})
		absent := apierrors.IsNotFound(err)
		if absent {
			ledger = &v1alpha1.DisruptionLedger{ObjectMeta: metav1.ObjectMeta{Namespace: namespace, Name: zones.LedgerName}}
		} else if err != nil {
			return nil, fmt.Errorf("read the DisruptionLedger: %w", err)
		}
		view, err := a.observe(ctx, ledger, focus)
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

// Amend is Decide for bookkeeping: it stores the ledger if that differs from the stored one.
func (a *Arbiter) Amend(ctx context.Context, namespace string, amend func(*zones.View)) (*zones.View, error) {
	return a.Decide(ctx, namespace, zones.InLedger, func(v *zones.View) bool {
		amend(v)
		return v.LedgerChanged()
	})
}

func (a *Arbiter) observe(ctx context.Context, ledger *v1alpha1.DisruptionLedger, focus zones.Focus) (*zones.View, error) {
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
	}, focus)
}

// Budgets returns the budgets in force in a namespace. Without their CRD, or the right to list them, there are none.
func (a *Arbiter) Budgets(ctx context.Context, namespace string) ([]*zones.Budget, error) {
	list, err := a.Client.RolloutOperatorV1().ZoneAwarePodDisruptionBudgets(namespace).List(ctx, metav1.ListOptions{})
	if apierrors.IsNotFound(err) || apierrors.IsForbidden(err) {
		return nil, nil
	} else if err != nil {
		return nil, fmt.Errorf("list ZoneAwarePodDisruptionBudgets: %w", err)
	}
	var budgets []*zones.Budget
	for i := range list.Items {
		if budget, _ := a.Compiler.Compile(&list.Items[i]); budget != nil {
			budgets = append(budgets, budget)
		}
	}
	return budgets, nil
}

func trimAll[T any](items []T, trim func(*T) *T) []*T {
	trimmed := make([]*T, len(items))
	for i := range items {
		trimmed[i] = trim(&items[i])
	}
	return trimmed
}
