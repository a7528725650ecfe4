// Package orders decides when a certificate may be ordered. It reads neither the cluster nor the clock.
//
// A certificate authority has quotas that all tenants share. So a namespace may use at most half of what the others have
// left of each: with 50 certificates a week, the first gets up to 25, a second then up to 13, and so on.
package orders

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"golang.org/x/net/publicsuffix"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"ebbtide.dev/serving/internal/api/config"
	"ebbtide.dev/serving/internal/crd/apis/certificates/v1alpha1"
)

const (
	week        = 7 * 24 * time.Hour
	orderWindow = 3 * time.Hour

	// maxNewHosts and maxFailure keep a ledger well below the size of an object, even with no quota.
	maxNewHosts = 2000
	maxFailure  = 300
)

// backoff is the wait after the first attempt, the second, and so on. It allows four in an hour, where Let's Encrypt
// allows five failed validations. The first wait is short, since a change of leader can cost an attempt.
var backoff = [...]time.Duration{15 * time.Second, 4 * time.Minute, 30 * time.Minute, 2 * time.Hour, 6 * time.Hour}

// Ledger is the content of an OrderLedger. Its methods never change it.
type Ledger []v1alpha1.HostOrders

// Order is what is to be ordered.
type Order struct {
	Namespace, Host string
	// Replaces is the serial number of the host's certificate from this authority, or "" if it has none.
	Replaces string
}

// Wait is why an order may not be placed yet.
type Wait struct {
	// Until is the earliest time at which the answer can be another.
	Until time.Time
	// Quota describes the quota that is used up. If it is "", the order is backing off.
	Quota string
	// Failure is the authority's word on the last attempt, if it is known.
	Failure string
}

// Check returns nil if the order may be placed now.
func (l Ledger) Check(order Order, quota config.Quota, now time.Time) *Wait {
	if i := l.index(order); i >= 0 {
		last, attempts := l[i], int32(1)
		if last.Replaces == order.Replaces {
			attempts = min(max(last.Attempts, 1), int32(len(backoff)))
		}
		until := latest(last).Add(backoff[attempts-1])
		if last.RetryAfter != nil && last.RetryAfter.After(until) {
			until = last.RetryAfter.Time
		}
		if now.Before(until) {
			return &Wait{Until: until, Failure: last.Failure}
		}
	}

	if until := l.exhausted(order, quota.OrdersPerThreeHours, orderWindow, now, func(h v1alpha1.HostOrders) []metav1.Time { return h.Ordered }); !until.IsZero() {
		return &Wait{Until: until, Quota: fmt.Sprintf("the %d orders in three hours (orders-per-three-hours)", quota.OrdersPerThreeHours)}
	}
	if order.Replaces != "" || l.Counts(order, now) {
		return nil // An authority's weekly quota is for new hosts.
	}
	domain := registeredDomain(order.Host)
	underDomain := func(h v1alpha1.HostOrders) []metav1.Time {
		if registeredDomain(h.Host) != domain {
			return nil
		}
		return firstOrdered(h)
	}
	if until := l.exhausted(order, quota.CertificatesPerWeek, week, now, underDomain); !until.IsZero() {
		return &Wait{Until: until, Quota: fmt.Sprintf("the %d new certificates a week under %s (certificates-per-week)", quota.CertificatesPerWeek, domain)}
	}
	if until := l.exhausted(order, maxNewHosts, week, now, firstOrdered); !until.IsZero() {
		return &Wait{Until: until, Quota: fmt.Sprintf("the %d new hosts a week that Ebbtide keeps track of", maxNewHosts)}
	}
	return nil
}

// exhausted returns the zero time if the order's namespace has some of its share left, and otherwise when the oldest use
// stops counting.
func (l Ledger) exhausted(order Order, limit int32, window time.Duration, now time.Time, uses func(v1alpha1.HostOrders) []metav1.Time) (until time.Time) {
	var own, others int32
	for _, h := range l {
		for _, use := range uses(h) {
			end := use.Add(window)
			if !now.Before(end) {
				continue
			}
			if until.IsZero() || end.Before(until) {
				until = end
			}
			if h.Namespace == order.Namespace {
				own++
			} else {
				others++
			}
		}
	}
	if limit == config.Disabled || own < limit-others-own {
		return time.Time{}
	}
	return until
}

// Paused returns nil unless the authority has asked to hear no more of the order's host for now.
func (l Ledger) Paused(order Order, now time.Time) *Wait {
	if i := l.index(order); i >= 0 && l[i].RetryAfter != nil && now.Before(l[i].RetryAfter.Time) {
		return &Wait{Until: l[i].RetryAfter.Time, Failure: l[i].Failure}
	}
	return nil
}

// Counts reports whether the order's host already counts against its domain's weekly quota.
func (l Ledger) Counts(order Order, now time.Time) bool {
	i := l.index(order)
	return i >= 0 && l[i].FirstOrdered != nil && now.Sub(l[i].FirstOrdered.Time) < week
}

// Enter returns the ledger with an order that is placed now, and without what no longer matters.
func (l Ledger) Enter(order Order, now time.Time) Ledger {
	// Times are stored in whole seconds. Rounding up keeps every wait at least as long as it should be.
	stamp := metav1.NewTime(now.Add(time.Second - 1).Truncate(time.Second))
	entry := v1alpha1.HostOrders{Namespace: order.Namespace, Host: order.Host, Replaces: order.Replaces, Attempts: 1}
	if i := l.index(order); i >= 0 {
		entry.FirstOrdered = l[i].FirstOrdered
		entry.Ordered = slices.DeleteFunc(slices.Clone(l[i].Ordered), func(t metav1.Time) bool { return now.Sub(t.Time) >= orderWindow })
		if l[i].Replaces == order.Replaces {
			entry.Attempts = l[i].Attempts + 1
		}
	}
	if order.Replaces == "" && !l.Counts(order, now) {
		entry.FirstOrdered = &stamp
	}
	entry.Ordered = append(entry.Ordered, stamp)

	return append(slices.DeleteFunc(slices.Clone(l), func(h v1alpha1.HostOrders) bool {
		return h.Namespace == order.Namespace && h.Host == order.Host || isSpent(h, now)
	}), entry)
}

// isSpent reports whether an entry holds nothing back any more.
func isSpent(h v1alpha1.HostOrders, now time.Time) bool {
	keep := orderWindow
	if h.Failure != "" || h.Attempts > 1 {
		keep = 2 * backoff[len(backoff)-1]
	}
	return now.Sub(latest(h)) >= keep && (h.FirstOrdered == nil || now.Sub(h.FirstOrdered.Time) >= week) &&
		(h.RetryAfter == nil || now.After(h.RetryAfter.Time))
}

// Fail returns the ledger with the failure of the latest order for a host. RetryAfter may be zero.
func (l Ledger) Fail(order Order, failure string, retryAfter time.Time) Ledger {
	i := l.index(order)
	if i < 0 {
		return l
	}
	l = slices.Clone(l)
	l[i].Failure = strings.ToValidUTF8(failure[:min(len(failure), maxFailure)], "")
	if !retryAfter.IsZero() {
		l[i].RetryAfter = new(metav1.NewTime(retryAfter.Add(time.Second - 1).Truncate(time.Second)))
	}
	return l
}

func (l Ledger) index(order Order) int {
	return slices.IndexFunc(l, func(h v1alpha1.HostOrders) bool { return h.Namespace == order.Namespace && h.Host == order.Host })
}

func latest(h v1alpha1.HostOrders) time.Time { return h.Ordered[len(h.Ordered)-1].Time }

func firstOrdered(h v1alpha1.HostOrders) []metav1.Time {
	if h.FirstOrdered == nil {
		return nil
	}
	return []metav1.Time{*h.FirstOrdered}
}

// registeredDomain returns the part of a host that was bought from a registrar, by which authorities count.
func registeredDomain(host string) string {
	host = strings.TrimPrefix(host, "*.")
	domain, _ := publicsuffix.EffectiveTLDPlusOne(host) // A host that is itself a public suffix stands for itself.
	return cmp.Or(domain, host)
}

// RenewalTime is when a certificate is renewed: with a third of its life left.
func RenewalTime(notBefore, notAfter time.Time) time.Time {
	return notAfter.Add(-notAfter.Sub(notBefore) / 3)
}

// OverdueTime is when a certificate should have been renewed, by any issuer: with a quarter of its life left.
func OverdueTime(notBefore, notAfter time.Time) time.Time {
	return notAfter.Add(-notAfter.Sub(notBefore) / 4)
}
