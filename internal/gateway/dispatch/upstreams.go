package dispatch

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"

	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/protocol/report"
)

// upstreams holds the connection pools to other gateways and to core Services, while they are used.
type upstreams struct {
	entries sync.Map // upstreamKey → *upstreamEntry
}

type upstreamKey struct {
	address  string
	protocol proxy.Protocol
	identity *report.Identity // Nil unless it is a gateway.
}

type upstreamEntry struct {
	upstream *proxy.Upstream
	used     atomic.Bool
}

func (u *upstreams) get(key upstreamKey) *proxy.Upstream {
	found, ok := u.entries.Load(key)
	if !ok {
		config := proxy.UpstreamConfig{Address: key.address, Protocol: key.protocol}
		if key.identity != nil {
			config.Peer, config.TLS = true, key.identity.TLS()
		}
		found, _ = u.entries.LoadOrStore(key, &upstreamEntry{upstream: proxy.NewUpstream(config)})
	}
	entry := found.(*upstreamEntry)
	if !entry.used.Load() {
		entry.used.Store(true)
	}
	return entry.upstream
}

// CloseUnused closes the connections to gateways and core Services that are no longer used, until ctx ends.
func (d *Dispatcher) CloseUnused(ctx context.Context) {
	wait.Until(func() {
		for key, value := range d.upstreams.entries.Range {
			if entry := value.(*upstreamEntry); !entry.used.Swap(false) {
				d.upstreams.entries.Delete(key)
				entry.upstream.Close()
			}
		}
	}, time.Minute, ctx.Done())
}
