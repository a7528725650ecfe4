// Package probe finds out when a pod can take requests, sooner than the kubelet reports it.
package probe

import (
	"context"
	"time"

	corev1 "k8s.io/api/core/v1"
)

const (
	// The pause between tries is a twentieth of the time waited so far, so probing adds at most 5% to
	// any start, and a pod that never starts costs one try a second.
	minPause   = 3 * time.Millisecond
	maxPause   = time.Second
	pauseShare = 20
	// idlePause replaces minPause while no request waits, to leave the starting pod more CPU.
	idlePause = 50 * time.Millisecond

	// A new pod's network may drop the first SYN, which the kernel would repeat only after a second.
	minConnectTimeout = 100 * time.Millisecond
	maxConnectTimeout = 3 * time.Second
	// connectOnceTimeout leaves room for one lost SYN.
	connectOnceTimeout = 2500 * time.Millisecond

	defaultFailureThreshold = 3
)

// Plan says how to probe one pod.
type Plan struct {
	IP string
	// Port is the serving port, which must accept connections whatever Probe says.
	Port int32
	// ProxyPort, if not zero, is that of a proxy in the pod which passes requests on to Port. It must accept too.
	ProxyPort int32

	// Probe is nil, or one that CanRun accepts. Its host field is ignored.
	Probe *corev1.Probe
	// Delay is what is left of the probe's initial delay.
	Delay time.Duration
	// ProbeFor, if not zero, is how long Probe counts. After that the port alone decides.
	ProbeFor time.Duration

	// Continue keeps probing a pod that has passed, so as to notice if it fails again.
	Continue bool
	// Awaited reports whether a request is waiting for a pod.
	Awaited func() bool
}

// Run probes until the pod passes or, under Continue, until ctx ends. It calls report with nil when
// the pod passes, and with the cause when one that had passed fails.
func (p Plan) Run(ctx context.Context, report func(error)) {
	p.run(ctx, report, func(waited time.Duration) error {
		connectCtx, cancel := context.WithTimeout(ctx, min(max(waited/4, minConnectTimeout), maxConnectTimeout))
		defer cancel()
		if err := connect(connectCtx, p.address(p.Port)); err != nil {
			return err
		}
		if p.ProxyPort != 0 {
			if err := connect(connectCtx, p.address(p.ProxyPort)); err != nil {
				return err
			}
		}
		if p.Probe == nil || (p.ProbeFor > 0 && waited >= p.ProbeFor) {
			return nil
		}
		return p.check(ctx)
	})
}

func (p Plan) run(ctx context.Context, report func(error), try func(waited time.Duration) error) {
	var probe corev1.Probe
	if p.Probe != nil {
		probe = *p.Probe
	}
	if probe.FailureThreshold <= 0 {
		probe.FailureThreshold = defaultFailureThreshold
	}
	period := time.Duration(probe.PeriodSeconds) * time.Second

	began := time.Now().Add(p.Delay)
	var passed bool
	var streak int32 // How many tries in a row have contradicted passed.
	for pause := p.Delay; sleep(ctx, pause); {
		err := try(time.Since(began))
		if ctx.Err() != nil {
			return
		}
		if streak++; passed == (err == nil) {
			streak = 0
		}
		if (passed && streak >= probe.FailureThreshold) || (!passed && streak >= max(probe.SuccessThreshold, 1)) {
			passed, streak = !passed, 0
			report(err)
		}

		switch pause = min(max(time.Since(began)/pauseShare, minPause), maxPause); {
		case passed && !p.Continue:
			return
		case passed:
			pause = max(period, maxPause)
		case streak == 0 && !p.Awaited():
			pause = max(pause, idlePause)
		case streak > 0:
			// A successThreshold asks for a pod that stays well for some periods.
			pause = max(period, pause)
		}
	}
}

func sleep(ctx context.Context, d time.Duration) (awake bool) {
	if d > 0 {
		select {
		case <-ctx.Done():
		case <-time.After(d):
		}
	}
	return ctx.Err() == nil
}
