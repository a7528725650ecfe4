package kubelet

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"sync"
	"sync/atomic"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/hack/node/internal/podspec"
	"ebbtide.dev/serving/hack/node/internal/sandbox"
	"ebbtide.dev/serving/hack/node/internal/volumes"
)

// killAnnotation, on a pod, is a fault for tests: each change of its value kills the running containers with SIGKILL.
const killAnnotation = "test.ebbtide.dev/kill"

// pod is the worker of one pod.
type pod struct {
	node    *Kubelet
	dir     string
	object  atomic.Pointer[corev1.Pod] // The latest seen.
	volumes *volumes.Set
	network *sandbox.Network // Set before any container starts.

	deleted, graceOver        context.Context // Done once the pod is deleted, and once its grace period ends.
	markDeleted, endGrace     context.CancelFunc
	statusStale, volumesStale signal

	mu    sync.Mutex
	state podState
	// processes holds the latest process of each container.
	processes map[string]*sandbox.Process
}

func newPod(k *Kubelet, object *corev1.Pod) *pod {
	p := &pod{
		node:         k,
		dir:          filepath.Join(k.PodsDir, string(object.UID)),
		statusStale:  newSignal(),
		volumesStale: newSignal(),
		state:        newPodState(object, k.IP),
		processes:    map[string]*sandbox.Process{},
	}
	p.volumes = volumes.NewSet(filepath.Join(p.dir, "volumes"), k.readSource, k.client.CoreV1())
	p.deleted, p.markDeleted = context.WithCancel(context.Background())
	p.graceOver, p.endGrace = context.WithCancel(context.Background())
	return p
}

func (p *pod) update(object *corev1.Pod) {
	before := p.object.Swap(object)
	// A second delete may shorten the grace period.
	if grace := object.DeletionGracePeriodSeconds; grace != nil && (before == nil || !ptr.Equal(grace, before.DeletionGracePeriodSeconds)) {
		p.terminateWithin(time.Duration(*grace) * time.Second)
	}
	if before != nil && before.Annotations[killAnnotation] != object.Annotations[killAnnotation] {
		p.killContainers()
	}
	p.statusStale.raise()
	p.volumesStale.raise()
}

func (p *pod) setProcess(container string, process *sandbox.Process) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.processes[container] = process
}

func (p *pod) killContainers() {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, process := range p.processes {
		process.Kill()
	}
}

func (p *pod) terminateWithin(grace time.Duration) {
	p.markDeleted()
	time.AfterFunc(grace, p.endGrace)
}

// change updates the pod's state, and has its status reported.
func (p *pod) change(f func(*podState)) {
	p.mu.Lock()
	defer p.mu.Unlock()
	f(&p.state)
	p.statusStale.raise()
}

// addressed returns the pod with its IP addresses, which the stored status may not have yet.
func (p *pod) addressed() *corev1.Pod {
	object := *p.object.Load()
	object.Status.HostIP, object.Status.PodIP = p.node.IP, p.network.Addr.String()
	return &object
}

func (p *pod) warn(reason, message string) {
	p.node.events.Event(p.object.Load(), corev1.EventTypeWarning, reason, message)
}

// run takes the pod through its whole life.
func (p *pod) run(ctx context.Context) {
	reportCtx, stopReporting := context.WithCancel(ctx)
	var reporter sync.WaitGroup
	reporter.Go(func() { p.keepReporting(reportCtx) })

	var err error
	if p.mountVolumes(p.deleted) && p.createSandbox(p.deleted) {
		go p.refreshVolumes(reportCtx)
		p.runContainers(p.deleted)
		err = p.network.Close()
	}
	p.change((*podState).finish)

	<-p.deleted.Done() // Until then a finished pod keeps its logs.
	stopReporting()
	reporter.Wait()
	p.reportAndDelete(ctx)
	if err := errors.Join(err, os.RemoveAll(p.dir)); err != nil {
		slog.Warn("Cannot clean up after a pod", "dir", p.dir, "error", err)
	}
}

// mountVolumes says why it is waiting in Events alone: the status stays ContainerCreating, with no message.
func (p *pod) mountVolumes(ctx context.Context) bool {
	for retry := mountBackoff(); ctx.Err() == nil; sleep(ctx, retry.next()) {
		errs := p.volumes.Sync(ctx, p.object.Load())
		if len(errs) == 0 {
			return true
		}
		for _, err := range errs {
			if ctx.Err() == nil {
				p.warn("FailedMount", err.Error())
			}
		}
	}
	return false
}

func (p *pod) refreshVolumes(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case <-p.volumesStale:
		case <-time.After(time.Minute): // Service account tokens need renewing.
		}
		for _, err := range p.volumes.Sync(ctx, p.object.Load()) {
			if p.deleted.Err() == nil {
				p.warn("FailedMount", err.Error())
			}
		}
	}
}

func (p *pod) createSandbox(ctx context.Context) bool {
	for ; ctx.Err() == nil; sleep(ctx, resyncDelay) {
		var err error
		if p.network, err = p.node.Bridge.NewNetwork(); err == nil {
			if err = p.writeSharedFiles(); err == nil {
				p.change(func(s *podState) { s.podIP = p.network.Addr.String() })
				return true
			}
			err = errors.Join(err, p.network.Close())
		}
		p.warn("FailedCreatePodSandBox", err.Error())
	}
	return false
}

func (p *pod) writeSharedFiles() error {
	object, shm := p.addressed(), filepath.Join(p.dir, "shm")
	return errors.Join(
		os.MkdirAll(shm, 0o755),
		os.Chmod(shm, 0o777|os.ModeSticky),
		os.WriteFile(filepath.Join(p.dir, "hosts"), []byte(podspec.Hosts(object)), 0o644),
		os.WriteFile(filepath.Join(p.dir, "hostname"), []byte(podspec.Hostname(object)+"\n"), 0o644),
		os.WriteFile(filepath.Join(p.dir, "resolv.conf"), []byte(podspec.ResolvConf(object, p.node.DNS)), 0o644),
	)
}

func (p *pod) sharedMounts(readOnly bool) []sandbox.Mount {
	mounts := []sandbox.Mount{{Source: filepath.Join(p.dir, "shm"), Target: "/dev/shm"}}
	for _, name := range []string{"hosts", "hostname", "resolv.conf"} {
		mounts = append(mounts, sandbox.Mount{Source: filepath.Join(p.dir, name), Target: "/etc/" + name, ReadOnly: readOnly})
	}
	return mounts
}

// runContainers returns when every container has exited and none will be restarted. Sidecars are stopped last.
func (p *pod) runContainers(ctx context.Context) {
	spec := &p.object.Load().Spec
	sidecarCtx, stopSidecars := context.WithCancel(context.WithoutCancel(ctx))
	var sidecars, apps sync.WaitGroup
	defer sidecars.Wait()
	defer stopSidecars()

	for i := range spec.InitContainers {
		c := newContainer(p, &spec.InitContainers[i])
		if isSidecar(c.spec) {
			sidecars.Go(func() { c.run(sidecarCtx, corev1.RestartPolicyAlways) })
			select {
			case <-c.started:
			case <-ctx.Done():
				return
			}
			continue
		}
		policy := corev1.RestartPolicyOnFailure
		if spec.RestartPolicy == corev1.RestartPolicyNever {
			policy = corev1.RestartPolicyNever
		}
		if succeeded := c.run(ctx, policy); !succeeded || ctx.Err() != nil {
			return
		}
	}
	p.change(func(s *podState) { s.initialized = true })

	for i := range spec.Containers {
		apps.Go(func() { newContainer(p, &spec.Containers[i]).run(ctx, spec.RestartPolicy) })
	}
	apps.Wait()
}

func isSidecar(c *corev1.Container) bool {
	return ptr.Deref(c.RestartPolicy, "") == corev1.ContainerRestartPolicyAlways
}
