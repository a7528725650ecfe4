package ratelimit

import (
	"net/netip"
	"sync"
	"time"

	"k8s.io/apimachinery/pkg/types"
	"k8s.io/utils/lru"

	"ebbtide.dev/serving/internal/api/annotations"
)

const (
	// maxClients bounds one namespace's table. When it is full, the client that was seen longest ago is forgotten.
	maxClients = 20_000

	// ipv6ClientBits is the network that one subscriber gets, and can take any address from.
	ipv6ClientBits = 64
)

// Clients counts the requests of each client at this gateway. Each namespace has a table of its own, so that a flood
// of addresses at one tenant cannot make the gateway forget another's clients. The zero value is ready for use.
type Clients struct {
	tables sync.Map // namespace → *clientTable
}

type clientTable struct {
	mu     sync.Mutex
	counts *lru.Cache // client → *count
}

type client struct {
	route   types.UID
	address netip.Addr
}

// Admit counts a client's request to a Route. If that is over the limit, it says how soon to try again.
func (c *Clients) Admit(now time.Time, namespace string, route types.UID, address netip.Addr, rate annotations.Rate) (retryAfter time.Duration, ok bool) {
	found, exists := c.tables.Load(namespace)
	if !exists {
		found, _ = c.tables.LoadOrStore(namespace, &clientTable{counts: lru.New(maxClients)})
	}
	if address.Is6() && !address.IsPrivate() { // The pods of one node share a private network.
		address = netip.PrefixFrom(address, ipv6ClientBits).Masked().Addr()
	}
	table, key := found.(*clientTable), client{route, address}
	table.mu.Lock()
	defer table.mu.Unlock()
	counted, exists := table.counts.Get(key)
	if !exists {
		counted = &count{}
		table.counts.Add(key, counted)
	}
	return counted.(*count).admit(now, float64(rate.Requests), rate.Period)
}

// Forget frees a namespace's table.
func (c *Clients) Forget(namespace string) { c.tables.Delete(namespace) }
