package gcpace

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"testing"
	"testing/synctest"
	"time"
)

func TestPercent(t *testing.T) {
	const mib = 1 << 20
	for _, tc := range []struct {
		name            string
		allocated, live uint64
		want            int
	}{
		{"at rest", mib, 3 * mib, 100},
		{"busy before the first collection", 50 * mib, 0, 800},
		{"busy", 50 * mib, 10 * mib, 300},
		{"busy with a heap that has the headroom anyway", 50 * mib, 200 * mib, 100},
	} {
		if got := percent(tc.allocated, tc.live); got != tc.want {
			t.Errorf("%s: percent() = %d, want %d", tc.name, got, tc.want)
		}
	}
}

func TestRunFollowsTheLoad(t *testing.T) {
	t.Setenv("GOGC", "")
	defer debug.SetGCPercent(debug.SetGCPercent(defaultPercent))
	synctest.Test(t, func(t *testing.T) {
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go Run(ctx)
		synctest.Wait()
		after := func(allocating int) uint64 {
			runtime.KeepAlive(make([]byte, allocating))
			runtime.GC()
			time.Sleep(interval)
			synctest.Wait()
			gogc := []metrics.Sample{{Name: "/gc/gogc:percent"}}
			metrics.Read(gogc)
			return gogc[0].Value.Uint64()
		}
		if busy, idle := after(busyBytes), after(0); busy <= defaultPercent || idle != defaultPercent {
			t.Errorf("GOGC is %d under load and then %d, want more than 100 and then 100", busy, idle)
		}
	})
}
