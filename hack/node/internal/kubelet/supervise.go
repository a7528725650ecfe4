package kubelet

import (
	"cmp"
	"context"
	"fmt"
	"sync"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/hack/node/internal/probes"
	"ebbtide.dev/serving/hack/node/internal/sandbox"
)

// minimumGrace is what a kubelet leaves between SIGTERM and SIGKILL, however long preStop took.
const minimumGrace = 2 * time.Second

// supervisor probes one run of a container, and stops it.
type supervisor struct {
	*container
	process *sandbox.Process
	since   time.Time
	target  probes.Target
	hooks   corev1.Lifecycle
}

func newSupervisor(c *container, process *sandbox.Process, since time.Time) *supervisor {
	return &supervisor{
		container: c,
		process:   process,
		since:     since,
		target:    probes.Target{IP: c.pod.network.Addr.String(), Ports: c.spec.Ports, Exec: process.Exec},
		hooks:     ptr.Deref(c.spec.Lifecycle, corev1.Lifecycle{}),
	}
}

// supervise returns once the process has ended. It stops it if it turns unhealthy or the context ends.
func (s *supervisor) supervise(ctx context.Context) {
	// Readiness is probed to the very end, also while the pod terminates. Liveness is not.
	running, markExited := context.WithCancel(context.WithoutCancel(ctx))
	wanted, cancel := context.WithCancel(ctx)
	var background sync.WaitGroup
	defer background.Wait()
	background.Go(func() {
		<-s.process.Exited()
		markExited()
		cancel()
	})

	failed := s.spec.StartupProbe
	if s.startUp(wanted) {
		s.change(func(status *corev1.ContainerStatus) {
			status.Started, status.Ready = new(true), s.spec.ReadinessProbe == nil && !s.isPlainInit()
		})
		s.started.raise()
		background.Go(func() { s.followReadiness(running) })
		s.awaitLivenessFailure(wanted)
		failed = s.spec.LivenessProbe
	}
	if running.Err() != nil {
		return
	}

	grace := s.pod.object.Load().Spec.TerminationGracePeriodSeconds
	if failed != nil && ctx.Err() == nil {
		grace = cmp.Or(failed.TerminationGracePeriodSeconds, grace)
	}
	graceCtx, endGrace := context.WithCancel(running)
	defer endGrace()
	defer context.AfterFunc(s.pod.graceOver, endGrace)()
	if s.pod.deleted.Err() == nil {
		defer time.AfterFunc(time.Duration(ptr.Deref(grace, 30))*time.Second, endGrace).Stop()
	}
	s.stop(running, graceCtx)
}

func (s *supervisor) startUp(ctx context.Context) bool {
	if hook := s.hooks.PostStart; hook != nil {
		if err := s.target.RunHook(ctx, hook); err != nil {
			s.pod.warn("FailedPostStartHook", err.Error())
			return false
		}
	}
	if probe := s.spec.StartupProbe; probe != nil {
		for passed := range probes.Verdicts(ctx, probe, s.since, s.check(ctx, "Startup", probe)) {
			return passed
		}
		return false
	}
	return true
}

func (s *supervisor) followReadiness(ctx context.Context) {
	if probe := s.spec.ReadinessProbe; probe != nil {
		for ready := range probes.Verdicts(ctx, probe, s.since, s.check(ctx, "Readiness", probe)) {
			s.change(func(status *corev1.ContainerStatus) { status.Ready = ready })
		}
	}
}

// awaitLivenessFailure returns when the liveness probe fails or the context ends.
func (s *supervisor) awaitLivenessFailure(ctx context.Context) {
	if probe := s.spec.LivenessProbe; probe != nil {
		for alive := range probes.Verdicts(ctx, probe, s.since, s.check(ctx, "Liveness", probe)) {
			if !alive {
				return
			}
		}
	}
	<-ctx.Done()
}

func (s *supervisor) check(ctx context.Context, kind string, probe *corev1.Probe) func() error {
	return func() error {
		err := s.target.Check(ctx, probe)
		if err != nil && ctx.Err() == nil {
			s.pod.warn("Unhealthy", fmt.Sprintf("%s probe failed: %v", kind, err))
		}
		return err
	}
}

// stop runs preStop, then sends SIGTERM, then SIGKILL. Both contexts end when the process does.
func (s *supervisor) stop(running, grace context.Context) {
	s.pod.node.events.Event(s.pod.object.Load(), corev1.EventTypeNormal, "Killing", "Stopping container "+s.spec.Name)
	if hook := s.hooks.PreStop; hook != nil && grace.Err() == nil {
		if err := s.target.RunHook(grace, hook); err != nil {
			s.pod.warn("FailedPreStopHook", err.Error())
		}
	}
	s.process.Terminate()
	sleep(running, minimumGrace)
	<-grace.Done()
	s.process.Kill()
	<-running.Done()
}
