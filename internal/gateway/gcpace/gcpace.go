// Package gcpace trades a bounded amount of memory for fewer garbage collections, while there is load.
//
// Go collects whenever the heap has doubled, which for a busy gateway with a few MiB of live data is
// dozens of times a second. A fixed GOGC would multiply a large heap too, and cost memory at rest.
package gcpace

import (
	"context"
	"os"
	"runtime/debug"
	"runtime/metrics"
	"time"
)

const (
	interval = time.Second

	// headroom is the garbage that may gather between collections under load.
	headroom = 32 << 20
	// busyBytes is how much is allocated in an interval by about two thousand requests a second.
	busyBytes = 4 << 20

	// These two are the runtime's.
	defaultPercent = 100
	minHeap        = 4 << 20
)

// Run adjusts the collector until ctx ends. It does nothing if GOGC is set.
func Run(ctx context.Context) {
	if os.Getenv("GOGC") != "" {
		return
	}
	samples := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}, {Name: "/gc/heap/live:bytes"}}
	metrics.Read(samples)
	for current, tick := defaultPercent, time.Tick(interval); ; {
		select {
		case <-ctx.Done():
			return
		case <-tick:
		}
		before := samples[0].Value.Uint64()
		metrics.Read(samples)
		if next := percent(samples[0].Value.Uint64()-before, samples[1].Value.Uint64()); next != current {
			current = next
			debug.SetGCPercent(next)
		}
	}
}

// percent is the GOGC for a heap of live bytes, after an interval in which so many were allocated.
// It moves in hundreds, since each change stops the world.
func percent(allocated, live uint64) int {
	if allocated < busyBytes {
		return defaultPercent
	}
	return defaultPercent * int(max(1, headroom/max(live, minHeap)))
}
