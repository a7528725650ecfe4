package kubelet

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/utils/ptr"

	"ebbtide.dev/serving/hack/node/internal/images"
	"ebbtide.dev/serving/hack/node/internal/podspec"
	"ebbtide.dev/serving/hack/node/internal/sandbox"
)

const idScheme = "stand-in://"

// container starts and restarts one container of a pod.
type container struct {
	pod     *pod
	spec    *corev1.Container
	started signal // Raised when a run passes its startup probe.
	pulls   *backoff
}

func newContainer(p *pod, spec *corev1.Container) *container {
	return &container{pod: p, spec: spec, started: newSignal(), pulls: pullBackoff()}
}

func (c *container) change(f func(*corev1.ContainerStatus)) {
	c.pod.change(func(s *podState) { f(s.containers[c.spec.Name]) })
}

// enter moves on to a new state, and remembers a terminated one as the last.
func enter(status *corev1.ContainerStatus, state corev1.ContainerState) {
	if status.State.Terminated != nil {
		status.LastTerminationState = status.State
	}
	status.State = state
}

func (c *container) wait(reason, message string) {
	c.change(func(s *corev1.ContainerStatus) { enter(s, waiting(reason, message)) })
}

// run returns when the policy allows no restart or the context has ended. It reports whether the last run succeeded.
func (c *container) run(ctx context.Context, policy corev1.RestartPolicy) bool {
	var crashes crashBackoff
	for ctx.Err() == nil {
		image := c.awaitImage(ctx)
		if image == nil {
			break
		}
		id := strings.ToLower(rand.Text())
		spec, err := c.configure(ctx, id, image)
		if err != nil {
			c.wait("CreateContainerConfigError", err.Error())
			c.pod.warn("Failed", "Error: "+err.Error())
			sleep(ctx, resyncDelay)
			continue
		}

		end := c.runOnce(ctx, id, image, spec)
		done := policy == corev1.RestartPolicyNever || policy == corev1.RestartPolicyOnFailure && end.ExitCode == 0
		c.change(func(s *corev1.ContainerStatus) {
			s.State, s.Started = corev1.ContainerState{Terminated: end}, new(false)
			s.Ready = done && end.ExitCode == 0 && c.isPlainInit() // An init container is ready once it is complete.
		})
		if done || ctx.Err() != nil {
			return end.ExitCode == 0
		}
		if delay := crashes.next(end.FinishedAt.Sub(end.StartedAt.Time)); delay > 0 {
			object := c.pod.object.Load()
			what := fmt.Sprintf("restarting failed container=%s pod=%s_%s(%s)", c.spec.Name, object.Name, object.Namespace, object.UID)
			c.wait("CrashLoopBackOff", fmt.Sprintf("back-off %s %s", delay, what))
			c.pod.warn("BackOff", "Back-off "+what)
			sleep(ctx, delay)
		}
	}
	return false
}

func (c *container) isPlainInit() bool {
	for _, init := range c.pod.object.Load().Spec.InitContainers {
		if init.Name == c.spec.Name {
			return !isSidecar(&init)
		}
	}
	return false
}

// configure resolves everything that a run refers to.
func (c *container) configure(ctx context.Context, id string, image *images.Image) (*sandbox.Spec, error) {
	object, node := c.pod.addressed(), c.pod.node
	vars, err := podspec.Env(ctx, object, c.spec, map[string]string{
		"KUBERNETES_SERVICE_HOST":       node.APIService,
		"KUBERNETES_SERVICE_PORT":       "443",
		"KUBERNETES_SERVICE_PORT_HTTPS": "443",
	}, node.readSource)
	if err != nil {
		return nil, err
	}
	command, err := podspec.Command(object, c.spec, &image.Config, vars)
	if err != nil {
		return nil, err
	}
	mounts, err := c.pod.volumes.Mounts(object, c.spec, vars)
	if err != nil {
		return nil, err
	}
	readOnly := c.spec.SecurityContext != nil && ptr.Deref(c.spec.SecurityContext.ReadOnlyRootFilesystem, false)
	mounts = append(c.pod.sharedMounts(readOnly), mounts...)
	return &sandbox.Spec{
		Command:      command,
		Hostname:     podspec.Hostname(object),
		Root:         filepath.Join(c.pod.dir, id+".root"),
		ReadOnlyRoot: readOnly,
		Mounts:       append(mounts, sandbox.Mount{Source: c.pod.messageFile(id), Target: c.spec.TerminationMessagePath}),
		InitBinary:   node.InitBinary,
		LogFile:      c.pod.logFile(id),
	}, nil
}

// runOnce starts the container, and returns how it ended.
func (c *container) runOnce(ctx context.Context, id string, image *images.Image, spec *sandbox.Spec) *corev1.ContainerStateTerminated {
	defer os.RemoveAll(spec.Root)
	end := &corev1.ContainerStateTerminated{ContainerID: idScheme + id, StartedAt: now()}

	var process *sandbox.Process
	err := errors.Join(image.CopyTo(spec.Root), createForAll(c.pod.messageFile(id)), createForAll(spec.LogFile))
	if err == nil {
		process, err = c.pod.network.Start(spec)
	}
	c.change(func(s *corev1.ContainerStatus) {
		if s.ContainerID != "" {
			s.RestartCount++
		}
		s.ContainerID, s.ImageID = end.ContainerID, image.ID
		enter(s, corev1.ContainerState{Running: &corev1.ContainerStateRunning{StartedAt: end.StartedAt}})
	})
	if err != nil {
		c.pod.warn("Failed", "Error: "+err.Error())
		end.ExitCode, end.Reason, end.Message, end.FinishedAt = 128, "StartError", err.Error(), now()
		return end
	}
	c.pod.setProcess(c.spec.Name, process)
	c.pod.node.events.Event(c.pod.object.Load(), corev1.EventTypeNormal, "Started", "Started container "+c.spec.Name)

	newSupervisor(c, process, time.Now()).supervise(ctx)

	end.ExitCode, end.Reason, end.FinishedAt = int32(process.Wait()), "Completed", now()
	if end.ExitCode != 0 {
		end.Reason = "Error"
	}
	fallBack := end.ExitCode != 0 && c.spec.TerminationMessagePolicy == corev1.TerminationMessageFallbackToLogsOnError
	end.Message = terminationMessage(c.pod.messageFile(id), spec.LogFile, fallBack)
	return end
}

// createForAll makes a file that any user of a container may open for writing.
func createForAll(path string) error {
	return errors.Join(os.WriteFile(path, nil, 0o600), os.Chmod(path, 0o666))
}
