package zones

import (
	"slices"
	"strconv"
	"time"

	corev1 "k8s.io/api/core/v1"

	"ebbtide.dev/serving/internal/kube/podstatus"
)

const (
	annotationDefaultContainer = "kubectl.kubernetes.io/default-container"
	// crashLoopReset is how long a container must run before the kubelet forgets its crashes.
	crashLoopReset = 10 * time.Minute
)

// stuckReasons are the waiting reasons of a container that cannot start or stay up.
var stuckReasons = []string{
	"CrashLoopBackOff", "ImagePullBackOff", "ErrImagePull", "ErrImageNeverPull", "InvalidImageName",
	"CreateContainerConfigError", "CreateContainerError", "RunContainerError",
}

// containerStatuses includes the init containers, since a sidecar is one.
func containerStatuses(pod *corev1.Pod) []corev1.ContainerStatus {
	return slices.Concat(pod.Status.InitContainerStatuses, pod.Status.ContainerStatuses)
}

func isReady(c corev1.ContainerStatus) bool { return c.Ready && c.State.Running != nil }

func isStuck(c corev1.ContainerStatus) bool {
	return c.State.Waiting != nil && slices.Contains(stuckReasons, c.State.Waiting.Reason)
}

// isCrashing is also true between a repeated crash and the kubelet's report of its back-off.
func isCrashing(c corev1.ContainerStatus) bool {
	return isStuck(c) || (c.State.Terminated != nil && !c.Ready && c.RestartCount > 0)
}

// readyContainers names the containers that run and are ready. A Pending pod can have some.
func readyContainers(pod *corev1.Pod) []string {
	if podstatus.HasEnded(pod) {
		return nil
	}
	var names []string
	for _, c := range filter(containerStatuses(pod), isReady) {
		names = append(names, c.Name)
	}
	return names
}

// mainIsDown goes by the container that kubectl takes for the main one. That is a guess, so it never decides whether a
// pod is in use.
func (p *Pod) mainIsDown() bool {
	name := p.Annotations[annotationDefaultContainer]
	if all := p.Spec.Containers; len(all) > 0 && !slices.ContainsFunc(all, func(c corev1.Container) bool { return c.Name == name }) {
		name = all[0].Name
	}
	return !slices.Contains(p.readyContainers, name)
}

// mayBeLost reports whether no container explains why a pod is unready. The container statuses of a pod on a lost
// node stay as they were, and only its Ready condition changes.
func (p *Pod) mayBeLost() bool {
	return !slices.ContainsFunc(containerStatuses(p.Pod), func(c corev1.ContainerStatus) bool { return !c.Ready })
}

// CrashesOn reports whether the container that takes calls on a port is crash-looping or cannot start. If no container
// declares the port, it has to go by whether the connection was refused.
func (p *Pod) CrashesOn(port string, refused bool) bool {
	crashing := filter(containerStatuses(p.Pod), isCrashing)
	for _, c := range p.Spec.Containers {
		if slices.ContainsFunc(c.Ports, func(p corev1.ContainerPort) bool { return strconv.Itoa(int(p.ContainerPort)) == port }) {
			return slices.ContainsFunc(crashing, func(status corev1.ContainerStatus) bool { return status.Name == c.Name })
		}
	}
	return len(crashing) > 0 && (refused || len(p.readyContainers) == 0)
}

// MayCrashAgain reports whether a container was restarted so lately that it may be in a crash loop.
func (p *Pod) MayCrashAgain(now time.Time) bool {
	return slices.ContainsFunc(p.Status.ContainerStatuses, func(c corev1.ContainerStatus) bool {
		return c.RestartCount > 0 && c.State.Running != nil && now.Sub(c.State.Running.StartedAt.Time) < crashLoopReset
	})
}
