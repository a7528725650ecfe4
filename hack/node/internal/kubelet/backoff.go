package kubelet

import (
	"context"
	"time"
)

// backoff doubles a delay up to a limit.
type backoff struct{ delay, limit time.Duration }

func (b *backoff) next() time.Duration {
	delay := b.delay
	b.delay = min(2*delay, b.limit)
	return delay
}

func mountBackoff() *backoff { return &backoff{500 * time.Millisecond, 122 * time.Second} }
func pullBackoff() *backoff  { return &backoff{10 * time.Second, 300 * time.Second} }

// crashBackoff restarts a container at once after its first exit. A run of ten minutes resets the back-off.
type crashBackoff struct{ later *backoff }

func (b *crashBackoff) next(ranFor time.Duration) time.Duration {
	if b.later == nil || ranFor > 10*time.Minute {
		b.later = &backoff{10 * time.Second, 300 * time.Second}
		return 0
	}
	return b.later.next()
}

// resyncDelay is how long a kubelet waits after any other failure to start a pod.
const resyncDelay = 10 * time.Second

// sleep reports whether the time passed before the context ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err() == nil
}

// signal wakes one goroutine. Several calls of raise before it looks count as one.
type signal chan struct{}

func newSignal() signal { return make(signal, 1) }

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}
