package probes

import (
	"context"
	"iter"
	"time"

	corev1 "k8s.io/api/core/v1"
)

// noticeDelay is about how long a kubelet takes to see that a container has started.
const noticeDelay = 500 * time.Millisecond

// Verdicts runs check at the probe's period until the context ends. It yields
// true or false each time that the last results meet the probe's threshold.
func Verdicts(ctx context.Context, probe *corev1.Probe, started time.Time, check func() error) iter.Seq[bool] {
	return func(yield func(bool) bool) {
		next := started.Add(max(seconds(probe.InitialDelaySeconds), noticeDelay))
		var passes, failures int32
		for sleep(ctx, time.Until(next)) {
			next = time.Now().Add(seconds(probe.PeriodSeconds))
			if check() == nil {
				passes, failures = passes+1, 0
			} else {
				passes, failures = 0, failures+1
			}
			if ctx.Err() != nil {
				return
			}
			if decided := passes >= probe.SuccessThreshold || failures >= probe.FailureThreshold; decided && !yield(passes > 0) {
				return
			}
		}
	}
}

func seconds(n int32) time.Duration { return time.Duration(n) * time.Second }

// sleep reports whether the time passed before the context ended.
func sleep(ctx context.Context, d time.Duration) bool {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
	return ctx.Err() == nil
}
