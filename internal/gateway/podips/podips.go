// Package podips tells which namespace a request comes from, by its source address.
package podips

import (
	"context"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/client-go/tools/cache"

	"ebbtide.dev/serving/internal/kube/podstatus"
)

const (
	// statusLag is how long a pod may send requests before the API server has its address.
	statusLag = 3 * time.Second
	// maxWaiting bounds the requests that wait for that. Any more are judged at once.
	maxWaiting = 1000
)

// Table maps addresses to the namespaces of the pods that have them. The zero value is ready for use.
type Table struct {
	mu        sync.RWMutex
	addresses map[cache.ObjectName][]netip.Addr
	// holders has several pods for an address from when it is used again until the old pod's end is known.
	holders map[netip.Addr][]cache.ObjectName
	// changed, unless it is nil, is closed at the next change.
	changed chan struct{}

	waiting atomic.Int32
}

// Set takes in a pod's state, or with nil its deletion.
func (t *Table) Set(name cache.ObjectName, pod *corev1.Pod) {
	var addresses []netip.Addr
	// A pod in the host's network has its node's address, which stands for no namespace.
	if pod != nil && !pod.Spec.HostNetwork && !podstatus.HasEnded(pod) {
		for _, ip := range pod.Status.PodIPs {
			if address, err := netip.ParseAddr(ip.IP); err == nil {
				addresses = append(addresses, address)
			}
		}
	}

	t.mu.Lock()
	defer t.mu.Unlock()
	if slices.Equal(t.addresses[name], addresses) {
		return
	}
	if t.addresses == nil {
		t.addresses, t.holders = map[cache.ObjectName][]netip.Addr{}, map[netip.Addr][]cache.ObjectName{}
	}
	for _, address := range t.addresses[name] {
		if t.holders[address] = slices.DeleteFunc(t.holders[address], func(n cache.ObjectName) bool { return n == name }); len(t.holders[address]) == 0 {
			delete(t.holders, address)
		}
	}
	for _, address := range addresses {
		t.holders[address] = append(t.holders[address], name)
	}
	if t.addresses[name] = addresses; addresses == nil {
		delete(t.addresses, name)
	}
	if t.changed != nil {
		close(t.changed)
		t.changed = nil
	}
}

// Allows reports whether an address is that of a pod in an allowed namespace. It is not sure if no pod has the
// address, or if several do and not all are allowed.
func (t *Table) Allows(address netip.Addr, namespaces []string) (allowed, sure bool) {
	t.mu.RLock()
	defer t.mu.RUnlock()
	holders, inside := t.holders[address], 0
	for _, pod := range holders {
		if slices.Contains(namespaces, pod.Namespace) {
			inside++
		}
	}
	allowed = inside > 0 && inside == len(holders)
	return allowed, allowed || inside == 0 && len(holders) > 0
}

// Await is Allows that waits a few seconds to be sure, since a new pod can call before its address is known.
func (t *Table) Await(ctx context.Context, address netip.Addr, namespaces []string) bool {
	defer t.waiting.Add(-1)
	patience := statusLag
	if t.waiting.Add(1) > maxWaiting {
		patience = 0
	}
	for expired := time.After(patience); ; {
		changed := t.nextChange()
		if allowed, sure := t.Allows(address, namespaces); sure {
			return allowed
		}
		select {
		case <-changed:
		case <-expired:
			return false
		case <-ctx.Done():
			return false
		}
	}
}

func (t *Table) nextChange() <-chan struct{} {
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.changed == nil {
		t.changed = make(chan struct{})
	}
	return t.changed
}
