package hostcertificate

import (
	"context"
	"crypto/sha256"
	"fmt"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/util/retry"
	"knative.dev/pkg/system"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/crd/apis/certificates/v1alpha1"
	typed "ebbtide.dev/serving/internal/crd/client/clientset/versioned/typed/certificates/v1alpha1"
	listers "ebbtide.dev/serving/internal/crd/client/listers/certificates/v1alpha1"
	"ebbtide.dev/serving/internal/serving/orders"
)

// ledgers keeps an OrderLedger for each authority.
type ledgers struct {
	client typed.OrderLedgerInterface
	lister listers.OrderLedgerNamespaceLister
	// writing spares this process's workers from conflicting with each other.
	writing sync.Mutex
}

func ledgerName(authority string) string {
	sum := sha256.Sum256([]byte(authority))
	return fmt.Sprintf("orders-%x", sum[:8])
}

func (l *ledgers) cached(authority string) orders.Ledger {
	if ledger, err := l.lister.Get(ledgerName(authority)); err == nil {
		return ledger.Hosts
	}
	return nil
}

// reserve enters an order if it may be placed now, and otherwise returns why not. Of two passes that try for one host
// at once, on any replicas, one gets to wait.
func (l *ledgers) reserve(ctx context.Context, authority string, order orders.Order, quota config.Quota) (wait *orders.Wait, _ error) {
	err := l.update(ctx, authority, func(ledger orders.Ledger) orders.Ledger {
		if wait = ledger.Check(order, quota, time.Now()); wait != nil {
			return nil
		}
		return ledger.Enter(order, time.Now())
	})
	return wait, err
}

// update reads a ledger afresh, and writes what change returns unless that is nil.
func (l *ledgers) update(ctx context.Context, authority string, change func(orders.Ledger) orders.Ledger) error {
	l.writing.Lock()
	defer l.writing.Unlock()
	raced := func(err error) bool { return apierrors.IsConflict(err) || apierrors.IsAlreadyExists(err) }
	err := retry.OnError(retry.DefaultRetry, raced, func() error {
		ledger, err := l.client.Get(ctx, ledgerName(authority), metav1.GetOptions{})
		absent := apierrors.IsNotFound(err)
		if absent {
			ledger = &v1alpha1.OrderLedger{ObjectMeta: metav1.ObjectMeta{Namespace: system.Namespace(), Name: ledgerName(authority)}, Authority: authority}
		} else if err != nil {
			return err
		}
		switch ledger.Hosts = change(ledger.Hosts); {
		case ledger.Hosts == nil:
			return nil
		case absent:
			_, err = l.client.Create(ctx, ledger, metav1.CreateOptions{})
		default:
			_, err = l.client.Update(ctx, ledger, metav1.UpdateOptions{})
		}
		return err
	})
	if err != nil {
		return fmt.Errorf("write the OrderLedger: %w", err)
	}
	return nil
}
