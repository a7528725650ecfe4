package queue

import (
	"maps"
	"slices"
	"sync"
)

// Budget bounds the requests that all Queues hold.
type Budget struct {
	total, perRevision int

	mu       sync.Mutex
	held     int
	byTenant map[string]int
	queues   map[rerouter]struct{}
}

// rerouter is a Queue of any type.
type rerouter interface{ Reroute() }

// NewBudget returns a Budget for this many requests in all, and for one Revision.
func NewBudget(total, perRevision int) *Budget {
	return &Budget{total: total, perRevision: perRevision, byTenant: map[string]int{}, queues: map[rerouter]struct{}{}}
}

// take admits one more request to a Revision that already holds queued of them.
//
// The more requests a tenant and its Revision hold, the more of the total they must leave free. One
// Revision can use half of the total and one tenant two thirds, so there is some left for the others.
func (b *Budget) take(q rerouter, tenant string, queued int) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	if queued >= b.perRevision || b.byTenant[tenant]+queued >= 2*(b.total-b.held) {
		return false
	}
	b.held++
	b.queues[q] = struct{}{}
	b.byTenant[tenant]++
	return true
}

// Reroute lets go of the requests that have Moved, in every Queue.
func (b *Budget) Reroute() {
	b.mu.Lock()
	queues := slices.Collect(maps.Keys(b.queues))
	b.mu.Unlock()
	for _, q := range queues {
		q.Reroute()
	}
}

// give returns one request of a Revision that still holds queued of them.
func (b *Budget) give(q rerouter, tenant string, queued int) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.held--
	if queued == 0 {
		delete(b.queues, q)
	}
	if b.byTenant[tenant]--; b.byTenant[tenant] == 0 {
		delete(b.byTenant, tenant)
	}
}
