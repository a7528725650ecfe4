package proxy

import (
	"testing"
	"testing/synctest"
	"time"
)

// Each request finds the timer as the one before left it: running, stopped, or set for much later.
func TestSharedTimerKeepsEachRequestsOwnTimeout(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		x := &Exchange{ctx: t.Context(), conn: &clientConn{}}
		x.conn.fastPath.Store(true)
		for i, request := range []struct {
			timeout, takes time.Duration
			want           bool
		}{
			{timeout: 2 * time.Millisecond, takes: time.Millisecond},
			{timeout: time.Hour, takes: time.Minute},
			{timeout: time.Second, takes: time.Second, want: true},
			{timeout: time.Hour, takes: time.Millisecond},
			{timeout: time.Millisecond, takes: time.Millisecond, want: true},
		} {
			f := &forwarding{x: x, opts: Options{Arrival: time.Now(), Timeouts: Timeouts{Total: request.timeout}}}
			f.watch()
			time.Sleep(request.takes)
			synctest.Wait()
			f.unwatch()
			if got := f.interruption().isTimeout(); got != request.want {
				t.Errorf("Request %d timed out: %t, want %t", i, got, request.want)
			}
		}
	})
}
