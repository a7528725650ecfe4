package orders

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"ebbtide.dev/serving/internal/api/config"
)

var (
	start        = time.Date(2030, 1, 1, 0, 0, 0, 0, time.UTC)
	letsEncrypts = config.Default().ACME.Quota
)

// fill orders new hosts for a namespace until it must wait, and returns how many it got.
func fill(l *Ledger, namespace, domain string, quota config.Quota) (n int) {
	for ; ; n++ {
		order := Order{Namespace: namespace, Host: fmt.Sprintf("app-%d.%s.%s", n, namespace, domain)}
		if l.Check(order, quota, start) != nil {
			return n
		}
		*l = l.Enter(order, start)
	}
}

func TestANamespaceGetsHalfOfWhatIsLeft(t *testing.T) {
	var l Ledger
	for i, want := range []int{25, 13, 6, 3, 2, 1, 0} {
		if got := fill(&l, fmt.Sprint("ns", i), "example.co.uk", letsEncrypts); got != want {
			t.Errorf("Namespace %d got %d, want %d", i, got, want)
		}
	}
	if got := fill(&l, "ns0", "other.co.uk", letsEncrypts); got != 25 {
		t.Errorf("Under another domain it got %d", got)
	}

	late := Order{Namespace: "late", Host: "*.late.example.co.uk"}
	if wait := l.Check(late, letsEncrypts, start.Add(time.Hour)); wait == nil || !wait.Until.Equal(start.Add(week)) || !strings.Contains(wait.Quota, "under example.co.uk") {
		t.Errorf("Check() = %+v", wait)
	}
	if wait := l.Check(late, letsEncrypts, start.Add(week)); wait != nil {
		t.Errorf("After a week, Check() = %+v", wait)
	}
	if late.Replaces = "1"; l.Check(late, letsEncrypts, start) != nil {
		t.Error("A renewal has to wait for the weekly quota")
	}
	if got := fill(new(Ledger), "ns", "example.com", config.Quota{CertificatesPerWeek: config.Disabled, OrdersPerThreeHours: 300}); got != 150 {
		t.Errorf("With no weekly quota it got %d", got)
	}
}

func TestBackoff(t *testing.T) {
	order, now := Order{Namespace: "ns", Host: "example.com"}, start
	var l Ledger
	for _, want := range []time.Duration{15 * time.Second, 4 * time.Minute, 30 * time.Minute, 2 * time.Hour, 6 * time.Hour, 6 * time.Hour} {
		l = l.Enter(order, now).Fail(order, "caa: no", time.Time{})
		wait := l.Check(order, letsEncrypts, now)
		if wait == nil || wait.Until.Sub(now) != want || wait.Failure != "caa: no" {
			t.Fatalf("Check() = %+v at %v, want a wait of %v", wait, now, want)
		}
		now = wait.Until
	}

	order.Replaces = "1"
	l = l.Enter(order, now)
	if wait := l.Check(order, letsEncrypts, now); wait.Until.Sub(now) != 15*time.Second || wait.Failure != "" {
		t.Errorf("After a success, Check() = %+v", wait)
	}
	if wait := l.Fail(order, "rateLimited", now.Add(48*time.Hour)).Check(order, letsEncrypts, now); wait.Until.Sub(now) != 48*time.Hour {
		t.Errorf("After a Retry-After, Check() = %+v", wait)
	}
}

// Tenants order as fast as they are let, and most orders fail. The oracle keeps every order, and counts as an authority does.
func TestNoHistoryBreaksAQuota(t *testing.T) {
	quota := config.Quota{CertificatesPerWeek: 10, OrdersPerThreeHours: 16}
	type placed struct {
		Order
		at time.Time
	}
	for seed := range uint64(30) {
		rng, now := rand.New(rand.NewPCG(seed, 0)), start
		var l Ledger
		var history []placed
		serials := map[string]string{}
		for range 3000 {
			now = now.Add(time.Duration(rng.ExpFloat64() * float64([]time.Duration{time.Second, time.Minute, 30 * time.Minute}[rng.IntN(3)])))
			namespace := fmt.Sprint("ns", rng.IntN(3))
			order := Order{Namespace: namespace, Host: fmt.Sprintf("h%d.%s.example.com", rng.IntN(2+int(seed)), namespace)}
			order.Replaces = serials[order.Host]
			if wait := l.Check(order, quota, now); wait != nil {
				if !wait.Until.After(now) || wait.Until.Sub(now) > week+time.Second {
					t.Fatalf("Seed %d: at %v the wait is %+v", seed, now, wait)
				}
				continue
			}
			l, history = l.Enter(order, now), append(history, placed{order, now})
			if rng.IntN(5) == 0 {
				serials[order.Host] = fmt.Sprint(len(history))
			} else {
				l = l.Fail(order, "no", time.Time{})
			}

			var orders, ownOrders, attempts int
			for _, p := range history {
				if age := now.Sub(p.at); age < 3*time.Hour {
					if orders++; p.Namespace == namespace {
						ownOrders++
					}
					if age < time.Hour && p.Order == order {
						attempts++
					}
				}
			}
			// A host is new from its first order, and again if it still has no certificate a week later.
			counted, own := map[string]time.Time{}, 0
			for _, p := range history {
				if first, seen := counted[p.Host]; p.Replaces == "" && (!seen || p.at.Sub(first) > week) {
					counted[p.Host] = p.at
				}
			}
			for host, first := range counted {
				if now.Sub(first) >= week {
					delete(counted, host)
				} else if strings.Contains(host, namespace) {
					own++
				}
			}
			if orders > 16 || ownOrders > 8 || attempts > 4 || len(counted) > 10 || own > 5 {
				t.Fatalf("Seed %d: %d orders in three hours, %d of them by one namespace; %d attempts in an hour; %d new hosts in a week, %d of one namespace",
					seed, orders, ownOrders, attempts, len(counted), own)
			}
		}
		if len(history) < 50 {
			t.Errorf("Seed %d: only %d orders were allowed", seed, len(history))
		}
		if l = l.Enter(Order{Namespace: "ns", Host: "last.test"}, now.Add(week+time.Second)); len(l) != 1 {
			t.Errorf("Seed %d: after a week %d entries are left", seed, len(l))
		}
	}
}
