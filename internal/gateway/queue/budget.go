package queue

import (
	"maps"
	"slices"
	"sync"
)

// Budget bounds the requests that all Pools hold.
type Budget struct {
	total, perRevision int

	mu       sync.Mutex
	held     int
	byTenant map[string]int
	queues   map[queue]struct{}
}

// queue is a Pool, whatever its pods hold.
type queue interface{ Reroute() }

// NewBudget returns a Budget for this many requests in all, and for one Revision.
func NewBudget(total, perRevision int) *Budget {
	return &Budget{total: total, perRevision: perRevision, byTenant: map[string]int{}, queues: map[queue]struct{}{}}
}

// take admits one more request to a Revision that already holds queued of them.
//
// The more a tenant and its Revision hold, the more room they must leave free. One Revision can thus
// take half of the total and one tenant two thirds, and whoever holds nothing finds room.
func (b *Budget) take(q queue, tenant string, queued int) bool {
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

// Reroute lets go of the requests that have Moved, in every Pool.
func (b *Budget) Reroute() {
	b.mu.Lock()
	queues := slices.Collect(maps.Keys(b.queues))
	b.mu.Unlock()
	for _, q := range queues {
		q.Reroute()
	}
}

// give returns one request of a Revision that still holds queued of them.
func (b *Budget) give(q queue, tenant string, queued int) {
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
