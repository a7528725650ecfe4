package gateway

import (
	"sync"
	"sync/atomic"
	"time"

	"ebbtide.dev/serving/internal/gateway/proxy"
	"ebbtide.dev/serving/internal/protocol/report"
)

const sweepInterval = time.Minute

// upstreams holds the connection pools to other gateways and to core Services, while they are used.
type upstreams struct {
	entries sync.Map // upstreamKey → *upstreamEntry
	swept   time.Time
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

func (u *upstreams) sweep(now time.Time) {
	if now.Sub(u.swept) < sweepInterval {
		return
	}
	u.swept = now
	for key, value := range u.entries.Range {
		if entry := value.(*upstreamEntry); !entry.used.Swap(false) {
			u.entries.Delete(key)
			entry.upstream.Close()
		}
	}
}
